// Coloured text on its way to the screen: it is read, then set in a font, and then drawn any number of times. A passage
// starts as all zeros, and keeps its memory when it is cleared.
#pragma once

#include "api/love/graphics/font.h"
#include "api/love/unread.h"

enum { PASSAGE_MOST_BYTES = 1 << 22 };

typedef struct {
    uint32_t codepoint;
    int16_t kerning; // With the letter before.
    int16_t advance;
    Glyph *glyph; // NULL if there is nothing to draw.
    float x, y;   // Of the pen.
} Letter;

// The letters up to `end` that no earlier span covers.
typedef struct {
    size_t end;
    Rgba color;
    bool is_white;
} Span;

typedef struct {
    Letter *letters;
    size_t count, capacity;
    Span *spans;
    size_t span_count, span_capacity;
    size_t bytes_read;
} Passage;

typedef enum { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT, ALIGN_JUSTIFY, ALIGN_UNWRAPPED } Align;

typedef struct {
    Align align;
    float limit; // The width to wrap at.
} Measure;

#define UNWRAPPED ((Measure){.align = ALIGN_UNWRAPPED})

typedef struct {
    int width, height;
} Extent;

typedef struct {
    size_t start, end; // Of its letters.
    size_t next;       // Where the next line starts; past the passage's count after the last.
    float width;       // Without the spaces at its end.
} Line;

// The passage for text that is used at once and not kept.
extern Passage passing_text;

void passage_free(Passage *passage);

// Replaces the passage with white text. Fails for bad UTF-8.
bool passage_read(Passage *passage, const char *text);
// Replaces it with an argument that is a string, or a list of colours and strings.
bool unread_passage(const Arguments *arguments, int place, Passage *passage);
// The same, and raises LÖVE's errors.
void love_check_passage(lua_State *L, int index, Passage *passage);

// Finds each letter's glyph and kerning, which passage_line_at needs.
void passage_find_glyphs(Passage *passage, const LoveFont *font);
Line passage_line_at(const Passage *passage, size_t start, float limit);
// Finds each letter's glyph and place.
Extent passage_set(Passage *passage, const LoveFont *font, Measure measure);

// Fails if the current shader wants another kind of texture.
bool passage_can_be_drawn(void);
// In the current colour. `at` includes the current transform.
void passage_draw(const Passage *passage, const LoveFont *font, Affine at);
// Writes up to four vertices a letter, in the passage's own colours, and gives their end. NULL if a glyph is not in the
// atlas.
Vertex *passage_write(const Passage *passage, Affine at, Vertex *vertices);
