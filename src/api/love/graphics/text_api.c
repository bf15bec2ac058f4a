// Text: passages that are set once and drawn many times. A short one joins the batch. A long one is kept on the GPU, as
// is one under a shader, which may look at its vertices before they are transformed.
#include "api/love/binding.h"
#include "api/love/graphics/passage.h"
#include "api/love/graphics/vertices.h"
#include "api/love/math/transform.h"
#include "base/memory.h"

typedef struct {
    Passage passage;
    Measure measure;
    Affine placement;
    Extent extent;
} Piece;

typedef struct {
    Drawable drawable;
    LoveFont *font;
    unsigned font_edition; // In which the pieces were set.
    Piece *pieces;
    size_t count, capacity;
    size_t made; // Pieces from `count` up to this are spare, and keep their memory.
    size_t letter_count;
    Buffer *buffer;
    size_t buffer_size;
    unsigned buffer_edition; // The atlas edition in which the buffer holds; 0 once the text has changed.
} LoveText;

enum { MOST_BATCHED_LETTERS = 128, MOST_BUFFERED_LETTERS = 1 << 22 };

static const Enum align_enum = ENUM("align mode", "left", "center", "right", "justify");

static void finish_text(void *object) {
    LoveText *text = object;
    for (size_t i = 0; i < text->made; i++) {
        passage_free(&text->pieces[i].passage);
    }
    free(text->pieces);
    buffer_destroy(text->buffer);
    object_release(text->font);
}

static const ObjectType text_type = {.name = "Text", .parent = &drawable_type, .finish = finish_text};

static void set_again(LoveText *text) {
    for (size_t i = 0; i < text->count; i++) {
        Piece *piece = &text->pieces[i];
        piece->extent = passage_set(&piece->passage, text->font, piece->measure);
    }
    text->font_edition = text->font->edition;
    text->buffer_edition = 0;
}

static void fill_buffer(LoveText *text) {
    static Vertex *vertices;
    static size_t capacity;
    RESERVE(vertices, capacity, 4 * text->letter_count);
    unsigned edition = atlas.edition;
    Vertex *end = vertices;
    for (size_t i = 0; end && i < text->count; i++) {
        end = passage_write(&text->pieces[i].passage, text->pieces[i].placement, end);
    }
    size_t size = end ? (size_t)(end - vertices) * sizeof(Vertex) : 0;
    // A buffer that is replaced whole need not wait for the draws that use it.
    if (size != text->buffer_size) {
        buffer_destroy(text->buffer);
        text->buffer = size > 0 ? buffer_create(BUFFER_VERTICES, size, BUFFER_DYNAMIC) : NULL;
        text->buffer_size = text->buffer ? size : 0;
    }
    if (text->buffer) {
        buffer_renew(text->buffer, vertices, size);
        text->buffer_edition = edition;
    }
}

static bool can_draw_from_buffer(LoveText *text) {
    // Once the glyphs have made the atlas start again, they are all in it for the second try.
    for (int tries = 0; tries < 2 && text->buffer_edition != atlas.edition; tries++) {
        fill_buffer(text);
    }
    return text->buffer_edition == atlas.edition;
}

// The batch brings its own filters, so nothing else sets the atlas's.
static void sample_atlas_as(const Sampling *wanted) {
    static Sampling present;
    static unsigned edition;
    if (edition != atlas.edition || present.shrunk != wanted->shrunk || present.enlarged != wanted->enlarged ||
        present.anisotropy != wanted->anisotropy) {
        present = *wanted;
        edition = atlas.edition;
        texture_set_sampling(atlas.texture, wanted);
    }
}

static bool draw_from_buffer(const LoveText *text, Affine at) {
    Attribute attributes[VERTEX_ATTRIBUTES];
    vertex_describe(text->buffer, attributes);
    sample_atlas_as(&text->font->sampling);
    return graphics_draw(&(Draw){.primitive = PRIMITIVE_QUADS,
                                 .attributes = attributes,
                                 .attribute_count = COUNT_OF(attributes),
                                 .count = (int)(text->buffer_size / sizeof(Vertex)),
                                 .texture = atlas.texture},
                         NULL, at);
}

static bool draw_text(Drawable *drawable, Affine at) {
    LoveText *text = (LoveText *)drawable;
    if (text->font_edition != text->font->edition) {
        set_again(text);
    }
    if (!passage_can_be_drawn()) {
        return false;
    }
    bool wants_buffer = text->letter_count > (graphics.state.shader ? 0 : MOST_BATCHED_LETTERS);
    if (wants_buffer && text->letter_count <= MOST_BUFFERED_LETTERS && can_draw_from_buffer(text)) {
        return draw_from_buffer(text, at);
    }
    for (size_t i = 0; i < text->count; i++) {
        passage_draw(&text->pieces[i].passage, text->font, affine_product(at, text->pieces[i].placement));
    }
    return true;
}

// Makes a piece of passing_text, and gives its number.
static int add_piece(LoveText *text, Measure measure, Affine placement) {
    if (text->count == text->made) {
        RESERVE(text->pieces, text->capacity, text->made + 1);
        text->pieces[text->made++] = (Piece){0};
    }
    Piece *piece = &text->pieces[text->count++];
    Passage spare = piece->passage;
    *piece = (Piece){passing_text, measure, placement, {0}};
    passing_text = spare;
    piece->extent = passage_set(&piece->passage, text->font, measure);
    text->letter_count += piece->passage.count;
    text->buffer_edition = 0;
    return (int)text->count;
}

/// Text:clear()
static void clear(LoveText *text) {
    text->count = text->letter_count = 0;
}

static void replace_pieces(LoveText *text, Measure measure) {
    clear(text);
    if (passing_text.bytes_read > 0 || passing_text.span_count > 1) {
        add_piece(text, measure, affine_translation(0, 0));
    }
}

/// newText(...)
static int new_text(lua_State *L) {
    bool has_text = !lua_isnoneornil(L, 2);
    if (!graphics_need_window()) {
        return love_raise(L);
    }
    if (has_text) {
        love_check(L, 1, &font_type);
        love_check_passage(L, 2, &passing_text);
    }
    LoveFont *font = love_check(L, 1, &font_type);
    LoveText *text = NEW_OBJECT(LoveText, &text_type);
    text->drawable.draw = draw_text;
    text->font = object_retain(font);
    text->font_edition = font->edition;
    if (has_text) {
        replace_pieces(text, UNWRAPPED);
    }
    love_push_new(L, text);
    return 1;
}

// Reads a method's text into passing_text, and gives its object.
static LoveText *check_self_and_text(lua_State *L) {
    love_check(L, 1, &text_type);
    love_check_passage(L, 2, &passing_text);
    return love_check(L, 1, &text_type); // Reading may collect garbage, and so run a game's finalisers.
}

static Measure check_measure(lua_State *L) {
    float limit = (float)luaL_checknumber(L, 3);
    return (Measure){love_check_enum(L, 4, &align_enum), limit};
}

static int add_at_arguments(lua_State *L, Measure measure, int index) {
    LoveText *text = check_self_and_text(L);
    Matrix matrix = love_check_placement(L, index, index + 2);
    lua_pushinteger(L, add_piece(text, measure, affine_of_matrix(&matrix)));
    return 1;
}

static bool replace_with_string(LoveText *text, const char *string, Measure measure) {
    if (!passage_read(&passing_text, string)) {
        return false;
    }
    replace_pieces(text, measure);
    return true;
}

/// Text:set(string: string)
static Outcome set_string(LoveText *text, const char *string) {
    return replace_with_string(text, string, UNWRAPPED);
}

/// Text:set(...)
static int set_any(lua_State *L) {
    replace_pieces(check_self_and_text(L), UNWRAPPED);
    return 0;
}

/// Text:setf(string: string, limit, align: Align)
static Outcome setf_string(LoveText *text, const char *string, double limit, Align align) {
    return replace_with_string(text, string, (Measure){align, (float)limit});
}

/// Text:setf(...)
static int setf_any(lua_State *L) {
    Measure measure = check_measure(L);
    replace_pieces(check_self_and_text(L), measure);
    return 0;
}

/// Text:add(string: string, x = 0, y = 0, angle = 0, sx = 1, sy = sx, ox = 0, oy = 0, kx = 0, ky = 0) -> index: integer
static Outcome add_string(LoveText *text, const char *string, double x, double y, double angle, double sx, double sy,
                          double ox, double oy, double kx, double ky, int *index) {
    if (!passage_read(&passing_text, string)) {
        return false;
    }
    *index = add_piece(text, UNWRAPPED, affine_placement(x, y, angle, sx, sy, ox, oy, kx, ky));
    return true;
}

/// Text:add(...)
static int add_any(lua_State *L) {
    return add_at_arguments(L, UNWRAPPED, 3);
}

/// Text:addf(...)
static int addf(lua_State *L) {
    return add_at_arguments(L, check_measure(L), 5);
}

/// Text:getFont() -> font: Font
static LoveFont *get_font(LoveText *text) {
    return text->font;
}

/// Text:setFont(font: Font)
static void set_font(LoveText *text, LoveFont *font) {
    OBJECT_ASSIGN(text->font, font);
    set_again(text);
}

// Of a piece by its number, or else of the last.
static Extent extent_of(const LoveText *text, int index) {
    size_t place = (index > 0 ? (size_t)index : text->count) - 1;
    return place < text->count ? text->pieces[place].extent : (Extent){0};
}

/// Text:getWidth(index: integer = 0) -> width: integer
static int get_width(LoveText *text, int index) {
    return extent_of(text, index).width;
}

/// Text:getHeight(index: integer = 0) -> height: integer
static int get_height(LoveText *text, int index) {
    return extent_of(text, index).height;
}

/// Text:getDimensions(index: integer = 0) -> width: integer, height: integer
static void get_dimensions(LoveText *text, int index, int *width, int *height) {
    *width = get_width(text, index);
    *height = get_height(text, index);
}

#include "api/love/graphics/text_api.bindings.h"
