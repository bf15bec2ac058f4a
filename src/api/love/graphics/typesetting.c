// Breaks a passage into lines and places its letters. Every rounding is LÖVE's, since layouts depend on them.
#include "api/love/graphics/passage.h"
#include "base/numbers.h"

enum { LARGEST_EXTENT = 1 << 30 };

void passage_find_glyphs(Passage *passage, const LoveFont *font) {
    uint32_t previous = 0;
    Letter *letter = passage->letters;
    for (size_t left = passage->count; left > 0; left--, letter++) {
        uint32_t codepoint = letter->codepoint;
        if (codepoint == '\n') {
            *letter = (Letter){.codepoint = codepoint};
            previous = 0;
            continue;
        }
        Glyph *glyph = love_font_glyph(font, codepoint);
        letter->kerning = (int16_t)love_font_kerning(font, previous, codepoint);
        letter->advance = (int16_t)glyph->advance;
        letter->glyph = glyph->picture.bitmap.pixels ? glyph : NULL;
        previous = codepoint;
    }
}

// A line breaks after its last space, or else before the letter that does not fit. A letter that is too wide even by
// itself is left out, and its line is empty.
Line passage_line_at(const Passage *passage, size_t start, float limit) {
    const Letter *letters = passage->letters;
    int64_t room = limit == limit ? (int64_t)floor(clamp(limit, -0x1p60, 0x1p60)) : INT64_MAX;
    int64_t width = start < passage->count ? -letters[start].kerning : 0;
    int64_t inked = 0, inked_before_space = 0; // Widths, up to the last letter that is not a space.
    size_t after_space = start, i = start;
    for (; i < passage->count && letters[i].codepoint != '\n'; i++) {
        bool is_space = letters[i].codepoint == ' ';
        width += letters[i].kerning + letters[i].advance;
        if (width > room && !is_space) {
            return after_space > start ? (Line){start, after_space, after_space, (float)inked_before_space}
                                       : (Line){start, i, i + (i == start), (float)inked};
        }
        after_space = is_space ? i + 1 : after_space;
        inked_before_space = is_space ? inked : inked_before_space;
        inked = is_space ? inked : width;
    }
    return (Line){start, i, i + 1, (float)inked};
}

// Gives where the pen ends.
static float place_line(Passage *passage, Line line, float x, float y, float extra_space) {
    Letter *letters = passage->letters;
    if (line.start < line.end) {
        letters[line.start].kerning = 0;
    }
    bool stretches = extra_space != 0;
    int64_t pen = 0;
    for (size_t i = line.start; i < line.end; i++) {
        pen += letters[i].kerning;
        letters[i].x = x + (float)pen;
        letters[i].y = y;
        pen += letters[i].advance;
        if (stretches && letters[i].codepoint == ' ') {
            x = floorf(x + (float)pen + extra_space);
            pen = 0;
        }
    }
    if (line.end < passage->count && line.next > line.end) {
        letters[line.end].glyph = NULL;
    }
    return x + (float)pen;
}

static Extent extent_of(float width, float height) {
    return (Extent){(int)clamp(width, 0, LARGEST_EXTENT), (int)clamp(height, -LARGEST_EXTENT, LARGEST_EXTENT)};
}

static float first_baseline(const LoveFont *font) {
    return font->cache->typeface->is_sheet ? 0 : (float)font->baseline;
}

static Extent set_unwrapped(Passage *passage, const LoveFont *font) {
    float step = floorf((float)font->height * font->line_height + 0.5f), y = 0, widest = 0;
    for (size_t start = 0;; y += step) {
        size_t end = start;
        while (end < passage->count && passage->letters[end].codepoint != '\n') {
            end++;
        }
        float width = place_line(passage, (Line){start, end, end, 0}, 0, y + first_baseline(font), 0);
        widest = (float)larger(width, widest);
        if (end == passage->count) {
            return extent_of(widest, width > 0 ? y + step : y);
        }
        start = end + 1;
    }
}

static float share_among_spaces(const Passage *passage, Line line, float slack) {
    int spaces = 0;
    for (size_t i = line.start; i < line.end; i++) {
        spaces += passage->letters[i].codepoint == ' ';
    }
    return slack > 0 && spaces > 0 ? slack / (float)spaces : 0;
}

Extent passage_set(Passage *passage, const LoveFont *font, Measure measure) {
    passage_find_glyphs(passage, font);
    if (measure.align == ALIGN_UNWRAPPED) {
        return set_unwrapped(passage, font);
    }
    float limit = measure.limit < 0 ? 0 : measure.limit, y = 0, widest = 0;
    for (Line line = {0}; line.next <= passage->count; y += (float)font->height * font->line_height) {
        line = passage_line_at(passage, line.next, limit);
        float slack = limit - line.width;
        float x = measure.align == ALIGN_RIGHT ? floorf(slack) : measure.align == ALIGN_CENTER ? floorf(slack / 2) : 0;
        float extra_space = measure.align == ALIGN_JUSTIFY ? share_among_spaces(passage, line, slack) : 0;
        place_line(passage, line, x, floorf(y) + first_baseline(font), extra_space);
        widest = (float)larger(line.width, widest);
    }
    return extent_of(widest, y);
}
