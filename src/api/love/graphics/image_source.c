#include "api/love/graphics/image_source.h"

#include <ctype.h>

#include "api/love/binding.h"
#include "api/love/filesystem/file_data.h"
#include "api/love/image/compressed_data.h"
#include "api/love/image/image_data.h"
#include "base/memory.h"

static struct Gathered {
    ImagePiece *pieces;
    size_t count, capacity;
    Object **held; // References to what the pieces' bytes belong to.
    size_t held_count, held_capacity;
    int density;
} gathered;

void image_source_clear(void) {
    for (size_t i = 0; i < gathered.held_count; i++) {
        object_release(gathered.held[i]);
    }
    free(gathered.held);
    free(gathered.pieces);
    gathered = (struct Gathered){0};
}

// Takes over the reference.
static void *hold(void *object) {
    RESERVE(gathered.held, gathered.held_capacity, gathered.held_count + 1);
    return gathered.held[gathered.held_count++] = object;
}

static void add(int slice, int level, Pixels pixels) {
    RESERVE(gathered.pieces, gathered.capacity, gathered.count + 1);
    gathered.pieces[gathered.count++] = (ImagePiece){slice, level, pixels};
}

static int density_in(const char *name) {
    const char *mark = strrchr(name, '@');
    char *end = NULL;
    long density = mark ? strtol(mark + 1, &end, 10) : 0;
    bool ends_there = density > 0 && tolower((unsigned char)end[0]) == 'x' && (!end[1] || end[1] == '.');
    return ends_there && density <= BITMAP_LONGEST_SIDE ? (int)density : 1;
}

// An ImageData or a CompressedImageData.
static Object *take_picture(lua_State *L, int index) {
    if (love_is(L, index, &compressed_image_data_type)) {
        return hold(object_retain(love_check(L, index, &compressed_image_data_type)));
    }
    if (love_is(L, index, &image_data_type) || !love_is_data(L, index)) {
        return hold(object_retain(love_check(L, index, &image_data_type)));
    }
    Data *file = hold(love_take_data(L, index));
    const char *name = file_data_name(file);
    gathered.density = name && gathered.count == 0 ? density_in(name) : gathered.density;
    Text contents = data_text(file);
    void *picture =
        compressed_file_is_known(contents) ? (void *)compressed_data_parse(contents) : image_data_decode(file);
    if (!picture) {
        love_raise(L);
        __builtin_unreachable();
    }
    return hold(picture);
}

static void add_picture(Object *picture, int slice, int level, bool with_mipmaps) {
    if (object_is_a(picture, &image_data_type)) {
        add(slice, level, ((ImageData *)picture)->pixels);
        return;
    }
    const CompressedFile *file = &((CompressedImageData *)picture)->picture;
    for (int i = 0; i < (with_mipmaps ? file->level_count : 1); i++) {
        add(slice, level + i, file->levels[i]);
    }
}

static bool add_faces(const ImageData *image, int level) {
    ImageData *faces[CUBE_FACES];
    if (!image_data_cut_cube(image, faces)) {
        return false;
    }
    for (int face = 0; face < CUBE_FACES; face++) {
        add_picture(hold(faces[face]), face, level, false);
    }
    return true;
}

// A row or a column of squares.
static bool add_squares(const ImageData *image) {
    int width = image->pixels.width, height = image->pixels.height, side = smaller_int(width, height);
    if (larger_int(width, height) % side != 0) {
        return fail("Cannot extract volume layers from source ImageData.");
    }
    for (int i = 0; i < larger_int(width, height) / side; i++) {
        Region square = {width > height ? i * side : 0, width > height ? 0 : i * side, side, side};
        add_picture(hold(image_data_cut(image, square)), i, 0, false);
    }
    return true;
}

static bool read_one(lua_State *L, TextureKind kind, bool with_mipmaps) {
    Object *picture = take_picture(L, 1);
    if (object_is_a(picture, &image_data_type) && (kind == TEXTURE_CUBE || kind == TEXTURE_VOLUME)) {
        return kind == TEXTURE_CUBE ? add_faces((ImageData *)picture, 0) : add_squares((ImageData *)picture);
    }
    add_picture(picture, 0, 0, with_mipmaps);
    return true;
}

// An empty list is to fail as its first item would.
static int length_of(lua_State *L, int index) {
    return larger_int((int)lua_objlen(L, index), 1);
}

static Object *take_item(lua_State *L, int list, int item) {
    lua_rawgeti(L, list, item + 1);
    Object *picture = take_picture(L, lua_gettop(L));
    lua_pop(L, 1);
    return picture;
}

// A volume lists the slices of each level, and the others list the levels of each slice.
static void read_list_of_lists(lua_State *L, TextureKind kind) {
    if (kind == TEXTURE_CUBE && length_of(L, 1) != CUBE_FACES) {
        luaL_error(L, "Cubemap images must have 6 faces.");
    }
    for (int outer = 0; outer < length_of(L, 1); outer++) {
        lua_rawgeti(L, 1, outer + 1);
        int list = lua_gettop(L);
        luaL_checktype(L, list, LUA_TTABLE);
        for (int inner = 0; inner < length_of(L, list); inner++) {
            bool by_level = kind == TEXTURE_VOLUME;
            add_picture(take_item(L, list, inner), by_level ? inner : outer, by_level ? outer : inner, false);
        }
        lua_pop(L, 1);
    }
}

// Of levels for a plain image, or for a cube whose pictures are each a cross or a strip; else of slices.
static bool read_list(lua_State *L, TextureKind kind, bool with_mipmaps) {
    bool of_cubes = false;
    for (int i = 0; i < length_of(L, 1); i++) {
        Object *picture = take_item(L, 1, i);
        bool is_plain = object_is_a(picture, &image_data_type);
        const ImageData *image = (ImageData *)picture;
        of_cubes |= i == 0 && kind == TEXTURE_CUBE && is_plain && image->pixels.width != image->pixels.height;
        if (kind == TEXTURE_2D) {
            add_picture(picture, 0, i, false);
        } else if (!of_cubes || !is_plain) {
            add_picture(picture, i, 0, with_mipmaps);
        } else if (!add_faces(image, i)) {
            return false;
        }
    }
    return true;
}

static bool piece_fits(const ImagePiece *piece, const TextureSetup *setup) {
    int width = texture_side_at(setup->width, piece->level), height = texture_side_at(setup->height, piece->level);
    bool is_width = piece->pixels.width != width;
    if (is_width || piece->pixels.height != height) {
        return fail("%s of image data (slice %d, mipmap level %d) is incorrect (expected %d, got %d)",
                    is_width ? "Width" : "Height", piece->slice + 1, piece->level + 1, is_width ? width : height,
                    is_width ? piece->pixels.width : piece->pixels.height);
    }
    return piece->pixels.format == setup->format ||
           fail("All Image slices and mipmaps must have the same pixel format.");
}

static bool levels_are_whole(const TextureSetup *setup) {
    int slices[MOST_MIPMAPS] = {0};
    for (const ImagePiece *piece = gathered.pieces; piece < gathered.pieces + gathered.count; piece++) {
        if (!piece_fits(piece, setup)) {
            return false;
        }
        slices[piece->level]++;
    }
    for (int level = 0; level < setup->levels; level++) {
        int expected = texture_slices_at(setup, level);
        if (slices[level] != expected) {
            return setup->kind != TEXTURE_VOLUME
                       ? fail("All Image layers must have the same mipmap count.")
                       : fail("Invalid number of image data layers in mipmap level %d (expected %d, got %d)", level + 1,
                              expected, slices[level]);
        }
    }
    return true;
}

static bool measure(TextureKind kind, TextureSetup *setup) {
    if (gathered.count == 0) {
        return fail("At least one ImageData or CompressedImageData is required!");
    }
    Pixels first = gathered.pieces[0].pixels;
    *setup = (TextureSetup){kind, first.format, first.width, first.height, .slices = 0};
    for (const ImagePiece *piece = gathered.pieces; piece < gathered.pieces + gathered.count; piece++) {
        setup->slices += piece->level == 0;
        setup->levels = larger_int(setup->levels, piece->level + 1);
    }
    if (kind == TEXTURE_CUBE && setup->slices != CUBE_FACES) {
        return fail("Cube textures must have exactly 6 sides.");
    }
    if (setup->levels != 1 && setup->levels != texture_all_levels(setup)) {
        return fail("Image does not have all required mipmap levels (expected %d, got %d)", texture_all_levels(setup),
                    setup->levels);
    }
    if (kind == TEXTURE_CUBE && setup->width != setup->height) {
        return fail("Cube images must have equal widths and heights for each cube face.");
    }
    return levels_are_whole(setup);
}

static bool is_list_of_lists(lua_State *L) {
    lua_rawgeti(L, 1, 1);
    bool answer = lua_istable(L, -1);
    lua_pop(L, 1);
    return answer;
}

ImageSource image_source_read(lua_State *L, TextureKind kind, bool with_mipmaps) {
    image_source_clear();
    bool read = true;
    if (!lua_istable(L, 1)) {
        read = read_one(L, kind, with_mipmaps);
    } else if (kind != TEXTURE_2D && is_list_of_lists(L)) {
        read_list_of_lists(L, kind);
    } else {
        read = read_list(L, kind, with_mipmaps);
    }
    ImageSource source = {gathered.pieces, gathered.count, .density = larger_int(gathered.density, 1)};
    if (!read || !measure(kind, &source.setup)) {
        image_source_clear();
        love_raise(L);
    }
    return source;
}
