#include "gfx/font.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_BITMAP_H

#include "base/embed.h"
#include "base/memory.h"
#include "base/numbers.h"

EMBED(built_in_typeface, BUILT_IN_TYPEFACE)

enum { LARGEST_GLYPH = 2048 };

typedef Glyph *GlyphPage[GLYPHS_A_PAGE];

typedef struct {
    GlyphPage **pages; // Indexed by code point; ASCII is in the Font itself.
    size_t count;
} GlyphTable;

struct FontInsides {
    int references;
    uint8_t *file; // FreeType reads from it for as long as the face lives.
    FT_Face face;
    GlyphTable glyphs[GLYPH_STYLE_COUNT];
};

static FT_Library library;
static int font_count;

// FreeType opens a TrueType file whose last tables are missing, and then finds no glyphs in it.
static bool is_cut_off(Text file) {
    enum { HEADER = 12, RECORD = 16 };
    const uint8_t *bytes = (const uint8_t *)file.chars;
    if (file.length < 4 || (memcmp(bytes, "\0\1\0\0", 4) != 0 && memcmp(bytes, "OTTO", 4) != 0)) {
        return false;
    }
    size_t tables = file.length < HEADER ? 1 : (size_t)bytes[4] << 8 | bytes[5];
    if (file.length < HEADER + tables * RECORD) {
        return true;
    }
    for (size_t i = 0; i < tables; i++) {
        uint32_t extent[2]; // The table's offset and length, most significant byte first.
        memcpy(extent, bytes + HEADER + i * RECORD + 8, sizeof extent);
        if ((uint64_t)__builtin_bswap32(extent[0]) + __builtin_bswap32(extent[1]) > file.length + 3) {
            return true;
        }
    }
    return false;
}

static FT_Face open_face(Text file, int size) {
    FT_Face face = NULL;
    if (file.length == 0 || is_cut_off(file)) {
        fail(file.length == 0 ? "The file is empty." : "The file is cut off.");
    } else if (FT_New_Memory_Face(library, (const FT_Byte *)file.chars, (FT_Long)file.length, 0, &face) != 0) {
        fail("It is not a font, or is damaged. Scorch reads TrueType and OpenType.");
    } else if (FT_Set_Pixel_Sizes(face, 0, (FT_UInt)size) != 0) {
        fail("The font does not come in size %d.", size);
        FT_Done_Face(face);
        face = NULL;
    }
    return face;
}

static void leave_library(void) {
    if (--font_count == 0) {
        FT_Done_FreeType(library);
    }
}

static int whole_pixels(FT_Pos sixty_fourths) {
    return (int)((sixty_fourths + 32) >> 6);
}

static Font *create(Text file, int size) {
    if (font_count++ == 0) {
        FT_Init_FreeType(&library);
    }
    FT_Face face = open_face(file, size);
    if (!face) {
        leave_library();
        return NULL;
    }
    Font *font = NEW(Font);
    font->insides = NEW(struct FontInsides);
    font->insides->references = 1;
    font->insides->face = face;
    font->ascent = whole_pixels(face->size->metrics.ascender);
    font->height = larger_int(1, font->ascent - whole_pixels(face->size->metrics.descender));
    if (FT_HAS_KERNING(face)) {
        font->ascii_kerning = allocate(KERNED_AHEAD * sizeof *font->ascii_kerning);
        for (int i = 0; i < KERNED_AHEAD * KERNED_AHEAD; i++) {
            font->ascii_kerning[i / KERNED_AHEAD][i % KERNED_AHEAD] = KERNING_UNKNOWN;
        }
    }
    return font;
}

Font *font_create(Bytes file, int size) {
    Font *font = create((Text){(const char *)file.data, file.size}, size);
    if (font) {
        font->insides->file = file.data;
    } else {
        free(file.data);
    }
    return font;
}

Font *font_create_built_in(int size) {
    return create(built_in_typeface(), size);
}

Font *font_retain(Font *font) {
    font->insides->references++;
    return font;
}

static void release_page(GlyphPage page) {
    for (int i = 0; i < GLYPHS_A_PAGE; i++) {
        if (page[i]) {
            picture_release(&page[i]->picture);
            free(page[i]);
        }
    }
}

void font_release(Font *font) {
    if (!font || --font->insides->references > 0) {
        return;
    }
    for (int style = 0; style < GLYPH_STYLE_COUNT; style++) {
        GlyphTable *table = &font->insides->glyphs[style];
        for (size_t i = 0; i < table->count; i++) {
            if (table->pages[i]) {
                release_page(*table->pages[i]);
                free(table->pages[i]);
            }
        }
        free(table->pages);
        release_page(font->ascii[style]);
    }
    FT_Done_Face(font->insides->face);
    leave_library();
    free(font->insides->file);
    free(font->insides);
    free(font->ascii_kerning);
    free(font);
}

static Bitmap bitmap_of(const FT_Bitmap *rendered, GlyphStyle style) {
    FT_Bitmap grey;
    FT_Bitmap_Init(&grey);
    FT_Bitmap_Convert(library, rendered, &grey, 1);
    int margin = style == GLYPHS_OUTLINE;
    Bitmap bitmap = bitmap_create((int)grey.width + 2 * margin, (int)grey.rows + 2 * margin);
    for (int i = 0; i < bitmap.width * bitmap.height; i++) {
        bitmap.pixels[i] = color_with_alpha(COLOR_WHITE, 0);
    }
    for (int y = 0; y < (int)grey.rows; y++) {
        for (int x = 0; x < (int)grey.width; x++) {
            int ink = grey.buffer[y * grey.pitch + x] * 255 / larger_int(1, grey.num_grays - 1);
            for (int i = 0; ink && i < (margin ? 9 : 1); i++) {
                *bitmap_at(bitmap, x + i % 3, y + i / 3) =
                    color_with_alpha(COLOR_WHITE, style == GLYPHS_SMOOTH ? ink : 255);
            }
        }
    }
    FT_Bitmap_Done(library, &grey);
    return bitmap;
}

// A glyph that cannot be rendered comes out blank.
static Glyph *render(Font *font, GlyphStyle style, uint32_t codepoint) {
    FT_Face face = font->insides->face;
    Glyph *glyph = NEW(Glyph);
    bool is_control = codepoint < ' ';
    FT_UInt index = FT_Get_Char_Index(face, is_control ? ' ' : codepoint);
    bool crisp = style == GLYPHS_CRISP || style == GLYPHS_OUTLINE;
    if (FT_Load_Glyph(face, index, crisp ? FT_LOAD_TARGET_MONO : FT_LOAD_DEFAULT) != 0) {
        return glyph;
    }
    FT_GlyphSlot slot = face->glyph;
    glyph->advance = is_control && codepoint != '\t' ? 0 : clamp_int(whole_pixels(slot->advance.x), 0, LARGEST_GLYPH);
    if (slot->bitmap.width + 2 > LARGEST_GLYPH || slot->bitmap.rows + 2 > LARGEST_GLYPH ||
        FT_Render_Glyph(slot, crisp ? FT_RENDER_MODE_MONO : FT_RENDER_MODE_NORMAL) != 0 || slot->bitmap.width == 0 ||
        slot->bitmap.rows == 0) {
        return glyph;
    }
    int margin = style == GLYPHS_OUTLINE;
    glyph->picture = picture_of(bitmap_of(&slot->bitmap, style));
    glyph->left = slot->bitmap_left - margin;
    glyph->top = font->ascent - slot->bitmap_top - margin;
    return glyph;
}

static Glyph **slot_for(Font *font, GlyphStyle style, uint32_t codepoint) {
    size_t page = codepoint / GLYPHS_A_PAGE;
    if (page == 0) {
        return &font->ascii[style][codepoint];
    }
    GlyphTable *table = &font->insides->glyphs[style];
    if (page >= table->count) {
        table->pages = reallocate(table->pages, (page + 1) * sizeof(GlyphPage *));
        memset(table->pages + table->count, 0, (page + 1 - table->count) * sizeof(GlyphPage *));
        table->count = page + 1;
    }
    if (!table->pages[page]) {
        table->pages[page] = NEW(GlyphPage);
    }
    return &(*table->pages[page])[codepoint % GLYPHS_A_PAGE];
}

Glyph *font_find_glyph(Font *font, GlyphStyle style, uint32_t codepoint) {
    Glyph **slot = slot_for(font, style, codepoint);
    if (!*slot) {
        *slot = render(font, style, codepoint);
    }
    return *slot;
}

int font_find_kerning(Font *font, uint32_t left, uint32_t right) {
    FT_Face face = font->insides->face;
    FT_Vector pair = {0};
    FT_Get_Kerning(face, FT_Get_Char_Index(face, left), FT_Get_Char_Index(face, right), FT_KERNING_DEFAULT, &pair);
    int kerning = clamp_int(whole_pixels(pair.x), -LARGEST_GLYPH, LARGEST_GLYPH);
    if ((left | right) < KERNED_AHEAD) {
        font->ascii_kerning[left][right] = (int16_t)kerning;
    }
    return kerning;
}
