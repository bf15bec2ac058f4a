// Each line is a tag and then fields, as in `char id=65 x=0 y=12` and `page id=0 file="letters.png"`.
#include "api/love/font/sheets.h"
#include "base/memory.h"
#include "base/numbers.h"

typedef struct {
    GlyphSheet sheet;
    const char *name;
    int line_height, base;
    bool is_unicode;
} Reading;

bool bmfont_is_known(Text contents) {
    return contents.length > 4 && memcmp(contents.chars, "info", 4) == 0;
}

static bool starts_with(const char *line, const char *word, char following) {
    size_t length = strlen(word);
    return strncmp(line, word, length) == 0 && line[length] == following;
}

// Where the value starts, or "".
static const char *field(const char *line, const char *key) {
    bool is_quoted = false;
    for (; *line; line++) {
        is_quoted ^= *line == '"';
        if (*line == ' ' && !is_quoted && starts_with(line + 1, key, '=')) {
            return line + strlen(key) + 2;
        }
    }
    return "";
}

static int number(const char *line, const char *key) {
    enum { LARGEST = 1 << 29 };
    const char *value = field(line, key);
    return (int)clamp((double)strtol(value + (*value == '"'), NULL, 10), -LARGEST, LARGEST);
}

static bool has_page(const GlyphSheet *sheet, int page) {
    return page >= 0 && (size_t)page < sheet->page_count && sheet->pages[page].pixels;
}

static bool set_page(GlyphSheet *sheet, int page, const ImageData *image) {
    if (image->pixels.format != PIXEL_RGBA8) {
        return fail("Only 32-bit RGBA images are supported in BMFonts.");
    }
    glyph_sheet_set_page(sheet, page, image_data_to_bitmap(image));
    return true;
}

static bool read_page(Reading *reading, const char *line) {
    int page = number(line, "id");
    if (page < 0 || page >= BMFONT_MOST_PAGES) {
        return fail("Page %d is past the limit for a BMFont: %d pages.", page, BMFONT_MOST_PAGES);
    }
    if (has_page(&reading->sheet, page)) {
        return true;
    }
    const char *value = field(line, "file"), *slash = strrchr(reading->name, '/');
    bool is_quoted = *value == '"';
    value += is_quoted;
    char *name = format_text("%.*s%.*s", slash ? (int)(slash + 1 - reading->name) : 0, reading->name,
                             (int)strcspn(value, is_quoted ? "\"" : " "), value);
    FileData *file = file_data_read(name);
    ImageData *image = file ? image_data_decode(&file->data) : NULL;
    bool is_set = image && set_page(&reading->sheet, page, image);
    object_release(image);
    object_release(file);
    free(name);
    return is_set;
}

static bool read_line(Reading *reading, const char *line) {
    if (starts_with(line, "info", ' ')) {
        reading->is_unicode = number(line, "unicode") > 0;
    } else if (starts_with(line, "common", ' ')) {
        reading->line_height = number(line, "lineHeight");
        reading->base = number(line, "base");
    } else if (starts_with(line, "char", ' ')) {
        Region part = {number(line, "x"), number(line, "y"), larger_int(number(line, "width"), 0),
                       larger_int(number(line, "height"), 0)};
        glyph_sheet_add(&reading->sheet, (uint32_t)number(line, "id"),
                        (SheetCell){.page = number(line, "page"),
                                    .part = part,
                                    .left = number(line, "xoffset"),
                                    .top = -number(line, "yoffset"),
                                    .advance = number(line, "xadvance")});
    } else if (starts_with(line, "kerning", ' ')) {
        glyph_sheet_add_kerning(&reading->sheet, (uint32_t)number(line, "first"), (uint32_t)number(line, "second"),
                                number(line, "amount"));
    }
    return !starts_with(line, "page", ' ') || read_page(reading, line);
}

static bool check_cell(const Reading *reading, const SheetCell *cell) {
    unsigned id = (unsigned)cell->entry.key;
    if (!reading->is_unicode && id > 127) {
        return fail("Invalid BMFont character id (only unicode and ASCII are supported)");
    }
    if (!has_page(&reading->sheet, cell->page)) {
        return fail("Invalid BMFont character page id: %d", cell->page);
    }
    Bitmap page = reading->sheet.pages[cell->page];
    Region part = cell->part;
    if (part.x < 0 || part.y < 0 || part.x >= page.width || part.y >= page.height) {
        return fail("Invalid coordinates for BMFont character %u.", id);
    }
    if (part.x + part.width > page.width) {
        return fail("Invalid width %d for BMFont character %u.", part.width, id);
    }
    return part.y + part.height <= page.height || fail("Invalid height %d for BMFont character %u.", part.height, id);
}

Typeface *bmfont_read(const FileData *file, ImageData *const *images, int image_count) {
    Reading reading = {.name = file->name};
    bool is_good = true;
    for (int i = 0; is_good && i < image_count; i++) {
        is_good = set_page(&reading.sheet, i, images[i]);
    }
    char *lines = copy_text((const char *)file->data.bytes);
    for (char *rest = lines; is_good && rest;) {
        is_good = read_line(&reading, strsep(&rest, "\r\n"));
    }
    free(lines);
    is_good = is_good && (reading.sheet.cell_count > 0 || fail("Invalid BMFont file (no character definitions?)"));
    int tallest = 0;
    for (size_t i = 0; is_good && i < reading.sheet.cell_count; i++) {
        is_good = check_cell(&reading, &reading.sheet.cells[i]);
        tallest = larger_int(tallest, reading.sheet.cells[i].part.height);
    }
    if (!is_good) {
        glyph_sheet_free(&reading.sheet);
        return NULL;
    }
    return typeface_of_sheet(reading.sheet, reading.line_height ? reading.line_height : tallest, reading.base);
}
