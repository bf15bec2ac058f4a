#include "gfx/font.h"

#include <math.h>

#include "base/embed.h"
#include "base/memory.h"
#include "base/numbers.h"

EMBED(built_in_typeface, BUILT_IN_TYPEFACE)

// The table of pairs is kept sparse, so that nearly every pair is in the first place tried. At its largest it forgets.
enum { FEWEST_PLACES = 64, MOST_PLACES = 1 << 18, PLACES_A_PAIR = 8, SPACES_A_TAB = 4 };

typedef Glyph *GlyphPage[GLYPHS_A_PAGE];

int font_units(const Font *font, int pixels) {
    return (int)clamp(floorf((float)pixels / font->scale + 0.5f), -GLYPH_FARTHEST, GLYPH_FARTHEST);
}

Font *font_of_typeface(Typeface *typeface, Hinting hinting, float scale) {
    Font *font = NEW(Font);
    font->typeface = typeface_retain(typeface);
    font->hinting = hinting;
    font->crisp_hinting = HINTING_MONO;
    font->scale = scale;
    font->ascent = font_units(font, typeface->ascent);
    font->height = larger_int(1, font->ascent - font_units(font, typeface->descent));
    font->references = 1;
    if (typeface->has_kerning) {
        font->pairs = allocate(FEWEST_PLACES * sizeof(KnownPair));
        font->pair_mask = FEWEST_PLACES - 1;
    }
    return font;
}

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

// Takes over the reference, and passes NULL on.
static Font *create(Typeface *typeface) {
    Font *font = typeface ? font_of_typeface(typeface, HINTING_NORMAL, 1) : NULL;
    typeface_release(typeface);
    return font;
}

Font *font_create(Bytes file, int size) {
    if (is_cut_off(text_of_bytes(file))) {
        free(file.data);
        fail("The file is cut off.");
        return NULL;
    }
    return create(typeface_adopt(file, size));
}

Font *font_create_built_in(int size) {
    return create(typeface_open(built_in_typeface(), true, size));
}

Font *font_fit(FittedFont *fitted, int size) {
    size = clamp_int(size, 1, FONT_LARGEST);
    if (!fitted->font || size != fitted->size) {
        font_release(fitted->font);
        *fitted = (FittedFont){font_create_built_in(size), size};
    }
    return fitted->font;
}

void font_follow_sdl_ttf(Font *font) {
    font->crisp_hinting = HINTING_NORMAL_UNSMOOTHED;
    font->kerning_fraction = 6;
    font->height = larger_int(1, font->typeface->span);
}

Font *font_retain(Font *font) {
    font->references++;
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
    if (!font || --font->references > 0) {
        return;
    }
    for (int style = 0; style < GLYPH_STYLE_COUNT; style++) {
        struct GlyphTable *table = &font->others[style];
        for (size_t i = 0; i < table->count; i++) {
            if (table->pages[i]) {
                release_page(*table->pages[i]);
                free(table->pages[i]);
            }
        }
        free(table->pages);
        release_page(font->ascii[style]);
    }
    typeface_release(font->typeface);
    free(font->pairs);
    free(font);
}

static int margin_of(GlyphStyle style) {
    return style == GLYPHS_OUTLINE || style == GLYPHS_FRAMED;
}

// The bitmap with a pixel more all round: clear for a frame, and for an outline solid wherever it touches ink.
static Bitmap widened(Bitmap plain, GlyphStyle style, Color background) {
    Bitmap bitmap = bitmap_create(plain.width + 2, plain.height + 2);
    for (int i = 0; i < bitmap.width * bitmap.height; i++) {
        bitmap.pixels[i] = background;
    }
    if (style == GLYPHS_FRAMED) {
        pixels_paste(bitmap_as_pixels(bitmap), 1, 1, bitmap_as_pixels(plain),
                     (Region){0, 0, plain.width, plain.height});
        return bitmap;
    }
    for (int y = 0; y < plain.height; y++) {
        for (int x = 0; x < plain.width; x++) {
            for (int i = 0; color_channel(*bitmap_at(plain, x, y), ALPHA) && i < 9; i++) {
                *bitmap_at(bitmap, x + i % 3, y + i / 3) = COLOR_WHITE;
            }
        }
    }
    return bitmap;
}

// May take over the plain one's pixels, which are then NULL.
static Bitmap styled(Bitmap *plain, GlyphStyle style, Color background) {
    if (margin_of(style)) {
        return widened(*plain, style, background);
    }
    Bitmap bitmap = *plain;
    plain->pixels = NULL;
    for (int i = 0, count = style == GLYPHS_SMOOTH ? 0 : bitmap.width * bitmap.height; i < count; i++) {
        bitmap.pixels[i] = color_channel(bitmap.pixels[i], ALPHA) ? COLOR_WHITE : background;
    }
    return bitmap;
}

// Control characters are blank, but for the framed style, which shows whatever the typeface has for all but a tab.
static GlyphImage render_plain(const Font *font, GlyphStyle style, uint32_t codepoint, bool is_blank) {
    Hinting hinting = style == GLYPHS_CRISP || style == GLYPHS_OUTLINE ? font->crisp_hinting : font->hinting;
    GlyphImage image = typeface_render(font->typeface, is_blank ? ' ' : codepoint, hinting);
    if (is_blank) {
        image.bitmap.width = 0;
        image.advance *= codepoint != '\t' ? 0 : style == GLYPHS_FRAMED ? SPACES_A_TAB : 1;
    }
    uint8_t *bytes = (uint8_t *)image.bitmap.pixels;
    for (int i = 0; font->in_linear_light && i < 4 * image.bitmap.width * image.bitmap.height; i++) {
        bytes[i] = i % 4 == ALPHA ? bytes[i] : (uint8_t)lroundf(color_to_linear(bytes[i] / 255.0f) * 255);
    }
    return image;
}

static Glyph *render(const Font *font, GlyphStyle style, uint32_t codepoint) {
    bool has = typeface_has(font->typeface, codepoint);
    bool is_blank = style == GLYPHS_FRAMED ? codepoint == '\t' && !has : codepoint < ' ';
    GlyphImage image = render_plain(font, style, codepoint, is_blank);
    Glyph *glyph = NEW(Glyph);
    glyph->advance = font_units(font, image.advance);
    glyph->is_missing = !has && !is_blank;
    if (image.bitmap.width > 0 && image.bitmap.height > 0) {
        bool is_sheet = font->typeface->is_sheet;
        glyph->picture =
            picture_of(styled(&image.bitmap, style, is_sheet ? COLOR_CLEAR : color_with_alpha(COLOR_WHITE, 0)));
        int margin = margin_of(style);
        glyph->left = image.left - margin;
        glyph->top = (is_sheet ? 0 : font->typeface->ascent) - image.top - margin;
        glyph->outline = image.outline;
        glyph->outline.y += font->typeface->ascent;
        // As in LÖVE, the margin is a unit wide on the left and above, and a pixel on the other two sides.
        glyph->box.left = image.left / font->scale - margin;
        glyph->box.top = -image.top / font->scale - margin;
        glyph->box.width = (image.bitmap.width + margin) / font->scale + margin;
        glyph->box.height = (image.bitmap.height + margin) / font->scale + margin;
    }
    free(image.bitmap.pixels);
    return glyph;
}

static Glyph **slot_for(Font *font, GlyphStyle style, uint32_t codepoint) {
    size_t page = codepoint / GLYPHS_A_PAGE;
    if (page == 0) {
        return &font->ascii[style][codepoint];
    }
    struct GlyphTable *table = &font->others[style];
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

// The pair's place, or the free one where it belongs.
static KnownPair *place_for(const Font *font, uint64_t key) {
    unsigned place = font_pair_place(font, key);
    while (font->pairs[place] && font->pairs[place] >> KERNING_BITS != key) {
        place = (place + 1) & font->pair_mask;
    }
    return &font->pairs[place];
}

static void make_room_for_pairs(Font *font) {
    KnownPair *old = font->pairs;
    unsigned old_places = font->pair_mask + 1, places = old_places < MOST_PLACES ? 2 * old_places : old_places;
    font->pairs = allocate(places * sizeof(KnownPair));
    font->pair_mask = places - 1;
    font->pair_count = 0;
    for (unsigned i = 0; places > old_places && i < old_places; i++) {
        if (old[i]) {
            *place_for(font, old[i] >> KERNING_BITS) = old[i];
            font->pair_count++;
        }
    }
    free(old);
}

int font_find_kerning(Font *font, uint32_t left, uint32_t right) {
    if (font->pair_count * PLACES_A_PAIR > font->pair_mask) {
        make_room_for_pairs(font);
    }
    uint64_t key = font_pair_key(left, right);
    KnownPair *pair = place_for(font, key);
    if (!*pair) {
        int kerning = font->kerning_fraction ? typeface_fine_kerning(font->typeface, left, right)
                                             : font_units(font, typeface_kerning(font->typeface, left, right));
        *pair = key << KERNING_BITS | (uint16_t)kerning;
        font->pair_count++;
    }
    return (int16_t)*pair;
}
