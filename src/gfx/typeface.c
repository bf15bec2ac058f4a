#include "gfx/typeface.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_BITMAP_H
#include FT_SIZES_H

#include "base/memory.h"
#include "base/numbers.h"
#include "platform/thread.h"

enum { LARGEST_GLYPH = 2 * TYPEFACE_LARGEST };

typedef struct File {
    struct File *next;
    Text contents; // FreeType reads from them for as long as the face lives.
    char *copy;
    FT_Face face;
    struct Insides *sizes;
    _Atomic bool has_latin[256]; // Set for those that have been found, which then need no lock.
} File;

typedef struct Insides {
    Typeface typeface;
    int references;
    GlyphSheet sheet;
    File *file; // NULL for a sheet.
    struct Insides *next;
    int pixels_per_em;
    FT_Size size;
} Insides;

// Guards FreeType, the lists and the counts of references.
static Monitor *lock;
static FT_Library library;
static File *files;

__attribute__((constructor)) static void create_lock(void) {
    lock = monitor_create();
}

static void close_if_unused(File *file) {
    if (file->sizes) {
        return;
    }
    File **link = &files;
    while (*link != file) {
        link = &(*link)->next;
    }
    *link = file->next;
    FT_Done_Face(file->face);
    free(file->copy);
    free(file);
    if (!files) {
        FT_Done_FreeType(library);
    }
}

// If the contents lie in `*block`, that is kept in place of a copy, and becomes NULL.
static File *open_file(Text contents, bool lasts, uint8_t **block) {
    for (File *file = files; file; file = file->next) {
        if (file->contents.length == contents.length &&
            (file->contents.chars == contents.chars ||
             memcmp(file->contents.chars, contents.chars, contents.length) == 0)) {
            return file;
        }
    }
    if (!files) {
        FT_Init_FreeType(&library);
    }
    File *file = NEW(File);
    if (*block) {
        file->copy = (char *)*block;
        *block = NULL;
    } else if (!lasts) {
        contents.chars = file->copy = memcpy(reallocate(NULL, contents.length), contents.chars, contents.length);
    }
    file->contents = contents;
    file->next = files;
    files = file;
    if (FT_New_Memory_Face(library, (const FT_Byte *)contents.chars, (FT_Long)contents.length, 0, &file->face) != 0) {
        close_if_unused(file);
        fail("It is not a font, or is damaged. Scorch reads TrueType and OpenType.");
        return NULL;
    }
    return file;
}

static int whole_pixels(FT_Pos sixty_fourths) {
    return (int)clamp((double)(sixty_fourths >> 6), -GLYPH_FARTHEST, GLYPH_FARTHEST);
}

static Insides *open_size(File *file, int pixels_per_em) {
    for (Insides *insides = file->sizes; insides; insides = insides->next) {
        if (insides->pixels_per_em == pixels_per_em) {
            insides->references++;
            return insides;
        }
    }
    FT_Size size = NULL;
    if (FT_New_Size(file->face, &size) != 0 || FT_Activate_Size(size) != 0 ||
        FT_Set_Pixel_Sizes(file->face, 0, (FT_UInt)pixels_per_em) != 0) {
        FT_Done_Size(size);
        close_if_unused(file);
        fail("The font does not come in size %d.", pixels_per_em);
        return NULL;
    }
    FT_Pos span = FT_IS_SCALABLE(file->face)
                      ? FT_MulFix(file->face->ascender - file->face->descender, size->metrics.y_scale)
                      : size->metrics.height;
    Insides *insides = NEW(Insides);
    *insides =
        (Insides){.references = 1, .file = file, .next = file->sizes, .pixels_per_em = pixels_per_em, .size = size};
    insides->typeface = (Typeface){
        .height = whole_pixels(size->metrics.height),
        .ascent = whole_pixels(size->metrics.ascender),
        .descent = whole_pixels(size->metrics.descender),
        .span = whole_pixels(span + 63),
        .widest_advance = whole_pixels(size->metrics.max_advance),
        .glyph_count = (int)file->face->num_glyphs,
        .has_kerning = FT_HAS_KERNING(file->face),
    };
    return file->sizes = insides;
}

static Typeface *open_typeface(Text contents, bool lasts, uint8_t **block, int size) {
    if (contents.length == 0) {
        fail("The file is empty.");
        return NULL;
    }
    if (size > TYPEFACE_LARGEST) {
        fail("%d pixels is past the limit for a font's size, which is %d.", size, TYPEFACE_LARGEST);
        return NULL;
    }
    monitor_enter(lock);
    File *file = open_file(contents, lasts, block);
    Insides *insides = file ? open_size(file, size) : NULL;
    monitor_leave(lock);
    return (Typeface *)insides;
}

Typeface *typeface_open(Text contents, bool lasts, int size) {
    return open_typeface(contents, lasts, &(uint8_t *){NULL}, size);
}

Typeface *typeface_adopt(Bytes file, int size) {
    Typeface *typeface = open_typeface(text_of_bytes(file), true, &file.data, size);
    free(file.data);
    return typeface;
}

Typeface *typeface_of_sheet(GlyphSheet sheet, int height, int ascent) {
    Insides *insides = NEW(Insides);
    glyph_sheet_finish(&sheet);
    insides->references = 1;
    insides->sheet = sheet;
    insides->typeface = (Typeface){.height = height,
                                   .ascent = ascent,
                                   .glyph_count = (int)sheet.cell_count,
                                   .has_kerning = sheet.pair_count > 0,
                                   .is_sheet = true};
    return &insides->typeface;
}

Typeface *typeface_retain(Typeface *typeface) {
    monitor_enter(lock);
    ((Insides *)typeface)->references++;
    monitor_leave(lock);
    return typeface;
}

static void close_size(Insides *insides) {
    Insides **link = &insides->file->sizes;
    while (*link != insides) {
        link = &(*link)->next;
    }
    *link = insides->next;
    FT_Done_Size(insides->size);
    close_if_unused(insides->file);
}

void typeface_release(Typeface *typeface) {
    Insides *insides = (Insides *)typeface;
    monitor_enter(lock);
    if (insides && --insides->references == 0) {
        if (insides->file) {
            close_size(insides);
        }
        glyph_sheet_free(&insides->sheet);
        free(insides);
    }
    monitor_leave(lock);
}

static const GlyphSheet *sheet_of(const Typeface *typeface) {
    return &((const Insides *)typeface)->sheet;
}

// The caller leaves the lock.
static FT_Face enter_face(const Typeface *typeface) {
    const Insides *insides = (const Insides *)typeface;
    monitor_enter(lock);
    FT_Activate_Size(insides->size);
    return insides->file->face;
}

bool typeface_has(const Typeface *typeface, uint32_t codepoint) {
    if (typeface->is_sheet) {
        return glyph_sheet_has(sheet_of(typeface), codepoint);
    }
    File *file = ((const Insides *)typeface)->file;
    bool is_latin = codepoint < COUNT_OF(file->has_latin);
    if (is_latin && file->has_latin[codepoint]) {
        return true;
    }
    HOLD(lock);
    bool has = FT_Get_Char_Index(file->face, codepoint) != 0;
    if (is_latin) {
        file->has_latin[codepoint] = has;
    }
    return has;
}

static Bitmap bitmap_of(const FT_Bitmap *rendered) {
    FT_Bitmap grey;
    FT_Bitmap_Init(&grey);
    FT_Bitmap_Convert(library, rendered, &grey, 1);
    Bitmap bitmap = bitmap_create((int)grey.width, (int)grey.rows);
    int step = 255 / clamp_int(grey.num_grays - 1, 1, 255);
    for (int y = 0; y < bitmap.height; y++) {
        for (int x = 0; x < bitmap.width; x++) {
            *bitmap_at(bitmap, x, y) = color_with_alpha(COLOR_WHITE, grey.buffer[y * grey.pitch + x] * step);
        }
    }
    FT_Bitmap_Done(library, &grey);
    return bitmap;
}

static Region outline_of(FT_Glyph_Metrics metrics) {
    int left = whole_pixels(metrics.horiBearingX), top = whole_pixels(-metrics.horiBearingY);
    return (Region){left, top, whole_pixels(metrics.horiBearingX + metrics.width + 63) - left,
                    whole_pixels(metrics.height - metrics.horiBearingY + 63) - top};
}

GlyphImage typeface_render(const Typeface *typeface, uint32_t codepoint, Hinting hinting) {
    static const FT_Int32 loading[] = {FT_LOAD_TARGET_NORMAL, FT_LOAD_TARGET_LIGHT, FT_LOAD_TARGET_MONO,
                                       FT_LOAD_NO_HINTING, FT_LOAD_TARGET_NORMAL};
    if (typeface->is_sheet) {
        return glyph_sheet_render(sheet_of(typeface), codepoint);
    }
    GlyphImage image = {0};
    bool is_crisp = hinting == HINTING_MONO || hinting == HINTING_NORMAL_UNSMOOTHED;
    FT_Face face = enter_face(typeface);
    FT_GlyphSlot slot = face->glyph;
    if (FT_Load_Char(face, codepoint, loading[hinting]) == 0) {
        image.advance = whole_pixels(slot->advance.x);
        if (slot->bitmap.width <= LARGEST_GLYPH && slot->bitmap.rows <= LARGEST_GLYPH &&
            FT_Render_Glyph(slot, is_crisp ? FT_RENDER_MODE_MONO : FT_RENDER_MODE_NORMAL) == 0) {
            image = (GlyphImage){bitmap_of(&slot->bitmap), slot->bitmap_left, slot->bitmap_top, image.advance,
                                 outline_of(slot->metrics)};
        }
    }
    monitor_leave(lock);
    return image;
}

static FT_Pos kerning_of(const Typeface *typeface, uint32_t left, uint32_t right, FT_Kerning_Mode mode) {
    FT_Face face = enter_face(typeface);
    FT_Vector pair = {0};
    FT_Get_Kerning(face, FT_Get_Char_Index(face, left), FT_Get_Char_Index(face, right), mode, &pair);
    monitor_leave(lock);
    return pair.x;
}

int typeface_kerning(const Typeface *typeface, uint32_t left, uint32_t right) {
    return typeface->is_sheet ? glyph_sheet_kerning(sheet_of(typeface), left, right)
                              : whole_pixels(kerning_of(typeface, left, right, FT_KERNING_DEFAULT));
}

int typeface_fine_kerning(const Typeface *typeface, uint32_t left, uint32_t right) {
    return (int)clamp((double)kerning_of(typeface, left, right, FT_KERNING_UNFITTED), INT16_MIN, INT16_MAX);
}
