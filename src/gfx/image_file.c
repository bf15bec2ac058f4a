// PNG goes through libspng, which is faster than SDL2_image's libpng and does not write to standard error.
#include "gfx/image_file.h"

#include <SDL_image.h>
#include <spng.h>

#include "base/memory.h"
#include "gfx/compressed_file.h"
#include "gfx/exr_file.h"
#include "gfx/radiance_file.h"
#include "platform/disk.h"

static ImageFile still(Bitmap bitmap) {
    ImageFile image = {NEW(ImageFrame), 1};
    image.frames[0].bitmap = bitmap;
    return image;
}

static bool fail_as_cut_off(void) {
    return fail("The file is cut off.");
}

static bool is_png(Text contents) {
    return contents.length >= 4 && memcmp(contents.chars, "\x89PNG", 4) == 0;
}

// Pixels that need not become a Bitmap may have any shape.
static bool pixels_size_is_allowed(uint32_t width, uint32_t height, bool is_deep) {
    double size = (double)width * height * (is_deep ? 8 : 4);
    return size <= 1 << 30 ? memory_has_room(size)
                           : fail("%ux%u is past the limit for a picture: 1024 MiB.", width, height);
}

static bool decode_png(Text contents, bool is_for_bitmap, Pixels *pixels) {
    spng_ctx *png = spng_ctx_new(0);
    spng_set_png_buffer(png, contents.chars, contents.length);
    struct spng_ihdr header;
    int error = spng_get_ihdr(png, &header);
    bool is_deep = !error && !is_for_bitmap && header.bit_depth == 16;
    if (!error && !(is_for_bitmap ? bitmap_size_is_allowed(header.width, header.height)
                                  : pixels_size_is_allowed(header.width, header.height, is_deep))) {
        spng_ctx_free(png);
        return false;
    }
    *pixels = (Pixels){0};
    if (!error) {
        *pixels = pixels_create((int)header.width, (int)header.height, is_deep ? PIXEL_RGBA16 : PIXEL_RGBA8);
        error = spng_decode_image(png, pixels->bytes, pixels_size(*pixels), is_deep ? SPNG_FMT_RGBA16 : SPNG_FMT_RGBA8,
                                  SPNG_DECODE_TRNS);
    }
    spng_ctx_free(png);
    if (error) {
        free(pixels->bytes);
        return error == SPNG_IO_EOF ? fail_as_cut_off() : fail("The PNG is damaged (%s).", spng_strerror(error));
    }
    return true;
}

// SDL2_image tells neither a picture's size before it decodes it nor that a JPEG or GIF ended early. So while it works
// we watch what it allocates, and whether it reads past the end.
static _Thread_local struct {
    size_t budget; // 0 when nothing is being decoded.
    bool over_budget, past_the_end;
    size_t (*read)(SDL_RWops *, void *, size_t, size_t);
} watch;

static void *watched_malloc(size_t size) {
    enum { LARGE = 1 << 16 };
    if (watch.budget && size >= LARGE) {
        watch.over_budget |= size >= watch.budget || !memory_has_room((double)size);
        if (watch.over_budget) {
            return NULL;
        }
        watch.budget -= size;
    }
    return malloc(size ? size : 1);
}

__attribute__((constructor)) static void install_watch(void) {
    SDL_SetMemoryFunctions(watched_malloc, calloc, realloc, free);
}

static size_t watched_read(SDL_RWops *source, void *into, size_t size, size_t count) {
    size_t got = watch.read(source, into, size, count);
    watch.past_the_end |= got == 0 && size * count > 0;
    return got;
}

static IMG_Animation *load_frames(Text contents, bool *known) {
    SDL_RWops *source = SDL_RWFromConstMem(contents.chars, (int)contents.length);
    bool may_end_quietly = IMG_isJPG(source) || IMG_isGIF(source) || memcmp(contents.chars, "\xFF\xD8", 2) == 0;
    watch.budget = (size_t)2 * BITMAP_MOST_PIXELS * sizeof(Color);
    watch.over_budget = watch.past_the_end = false;
    watch.read = source->read;
    source->read = watched_read;
    IMG_Animation *animation = IMG_LoadAnimation_RW(source, false);
    *known = animation || may_end_quietly || !strstr(IMG_GetError(), "Unsupported image format");
    bool cut_off = *known && watch.past_the_end && (may_end_quietly || !animation);
    if (!*known) {
        // TGA has no signature, so it is tried only when asked for.
        animation = IMG_LoadAnimationTyped_RW(source, false, "TGA");
    }
    watch.budget = 0;
    SDL_RWclose(source);

    if (watch.over_budget) {
        fail("It is past the limit for a picture: 8192x8192 pixels in all.");
    } else if (cut_off) {
        fail_as_cut_off();
    } else if (animation && animation->count > 0) {
        return animation;
    } else if (*known) {
        fail("The picture is damaged (%s).", IMG_GetError());
    } else {
        fail("It is not a picture. Scorch reads PNG, JPEG, GIF, BMP, TGA and WebP.");
    }
    IMG_FreeAnimation(animation);
    return NULL;
}

static Bitmap bitmap_of(SDL_Surface *surface) {
    Bitmap bitmap = bitmap_create(surface->w, surface->h);
    SDL_Surface *view = SDL_CreateRGBSurfaceWithFormatFrom(bitmap.pixels, bitmap.width, bitmap.height, 32,
                                                           bitmap.width * (int)sizeof(Color), SDL_PIXELFORMAT_RGBA32);
    SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(surface, NULL, view, NULL);
    SDL_FreeSurface(view);
    return bitmap;
}

static Decoding decode_frames(Text contents, ImageFile *image) {
    if (contents.length < 4) {
        fail(contents.length == 0 ? "The file is empty." : "The file is cut off.");
        return IMAGE_UNKNOWN;
    }
    bool known = false;
    IMG_Animation *animation = load_frames(contents, &known);
    if (!animation) {
        return known ? IMAGE_REFUSED : IMAGE_UNKNOWN;
    }
    bool allowed = animation->w > 0 && animation->h > 0 ? bitmap_size_is_allowed(animation->w, animation->h)
                                                        : fail("The picture has no pixels.");
    if (allowed) {
        *image = (ImageFile){allocate((size_t)animation->count * sizeof(ImageFrame)), animation->count};
        for (int i = 0; i < animation->count; i++) {
            image->frames[i] = (ImageFrame){bitmap_of(animation->frames[i]), animation->delays[i]};
        }
    }
    IMG_FreeAnimation(animation);
    return allowed;
}

bool image_file_decode(Text contents, ImageFile *image) {
    if (!is_png(contents)) {
        return decode_frames(contents, image) == IMAGE_DECODED;
    }
    Pixels pixels;
    if (!decode_png(contents, true, &pixels)) {
        return false;
    }
    *image = still((Bitmap){pixels.width, pixels.height, (Color *)pixels.bytes});
    return true;
}

static Bitmap keep_first_frame(ImageFile image) {
    Bitmap first = image.frames[0].bitmap;
    for (int i = 1; i < image.count; i++) {
        free(image.frames[i].bitmap.pixels);
    }
    free(image.frames);
    return first;
}

bool image_file_decode_still(Text contents, Bitmap *bitmap) {
    ImageFile image = {0};
    bool decoded = image_file_decode(contents, &image);
    *bitmap = decoded ? keep_first_frame(image) : (Bitmap){0};
    return decoded;
}

bool image_file_read_still(const char *path, Bitmap *bitmap) {
    *bitmap = (Bitmap){0};
    Bytes file;
    bool decoded = disk_read(path, &file) && image_file_decode_still(text_of_bytes(file), bitmap);
    free(file.data);
    return decoded;
}

Decoding image_file_decode_pixels(Text contents, Pixels *pixels) {
    if (is_png(contents)) {
        return decode_png(contents, false, pixels);
    }
    if (compressed_file_is_plain_dds(contents)) {
        return compressed_file_decode_plain_dds(contents, pixels);
    }
    if (radiance_file_is_known(contents)) {
        return radiance_file_decode(contents, pixels);
    }
    if (exr_file_is_known(contents)) {
        return exr_file_decode(contents, pixels);
    }
    ImageFile image = {0};
    Decoding decoding = decode_frames(contents, &image);
    if (decoding == IMAGE_DECODED) {
        *pixels = bitmap_as_pixels(keep_first_frame(image));
    }
    return decoding;
}

bool image_file_encode_png(Pixels pixels, Bytes *file) {
    spng_ctx *png = spng_ctx_new(SPNG_CTX_ENCODER);
    spng_set_option(png, SPNG_ENCODE_TO_BUFFER, true);
    spng_set_option(png, SPNG_IMG_COMPRESSION_LEVEL, 4); // Several times as fast as the default, and little larger.
    spng_set_option(png, SPNG_IMG_COMPRESSION_STRATEGY, 0);
    spng_set_ihdr(png, &(struct spng_ihdr){.width = (uint32_t)pixels.width,
                                           .height = (uint32_t)pixels.height,
                                           .bit_depth = pixels.format == PIXEL_RGBA16 ? 16 : 8,
                                           .color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA});
    int error = spng_encode_image(png, pixels.bytes, pixels_size(pixels), SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
    file->data = error ? NULL : spng_get_png_buffer(png, &file->size, &error);
    spng_ctx_free(png);
    return file->data || fail("Could not encode a PNG (%s).", spng_strerror(error));
}

Bytes image_file_encode_tga(Pixels pixels) {
    enum { HEADER = 18, TRUE_COLOR = 2, TOP_ROW_FIRST = 0x20 };
    const uint8_t header[HEADER] = {
        [2] = TRUE_COLOR,
        [7] = 32,
        [12] = pixels.width & 255,
        pixels.width >> 8,
        pixels.height & 255,
        pixels.height >> 8,
        32,
        TOP_ROW_FIRST,
    };
    Bytes file = {allocate(HEADER + pixels_size(pixels)), HEADER + pixels_size(pixels)};
    memcpy(file.data, header, HEADER);
    pixels.bytes = memcpy(file.data + HEADER, pixels.bytes, pixels_size(pixels));
    pixels_swap_red_and_blue(pixels);
    return file;
}

bool image_file_write_png(const char *path, Bitmap bitmap) {
    Bytes file = {0};
    bool written =
        image_file_encode_png(bitmap_as_pixels(bitmap), &file) && disk_write_atomically(path, file.data, file.size);
    free(file.data);
    return written;
}
