#include "gfx/image_file.h"

#include <SDL_image.h>

#include "base/memory.h"
#include "gfx/compressed_file.h"
#include "gfx/exr_file.h"
#include "gfx/gif_file.h"
#include "gfx/jpeg_file.h"
#include "gfx/png_file.h"
#include "gfx/radiance_file.h"
#include "platform/disk.h"

static ImageFile still(Bitmap bitmap) {
    ImageFile image = {NEW(ImageFrame), 1};
    image.frames[0].bitmap = bitmap;
    return image;
}

enum { BUDGET = sizeof(Color) * 2 * BITMAP_MOST_PIXELS };

// SDL2_image tells neither a picture's size before it decodes it nor that a GIF ended early. So while it works we watch
// what it allocates, and whether it reads past the end.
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
    bool may_end_quietly = IMG_isGIF(source);
    watch.budget = BUDGET;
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
        fail("The file is cut off.");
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

// The watch would stop a long GIF too, but only after seconds of work. Our own copy of the frames needs room as well.
static bool has_room_for_gif(Text contents) {
    double size = gif_file_decoded_size(contents);
    return size < BUDGET ? memory_has_room(2 * size)
                         : fail("It is past the limit for a GIF: about 100 million pixels in all its frames.");
}

static Decoding decode_frames(Text contents, ImageFile *image) {
    if (contents.length < 4) {
        fail(contents.length == 0 ? "The file is empty." : "The file is cut off.");
        return IMAGE_UNKNOWN;
    }
    if (!has_room_for_gif(contents)) {
        return IMAGE_REFUSED;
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
    bool is_png = png_file_is_known(contents);
    if (!is_png && !jpeg_file_is_known(contents)) {
        return decode_frames(contents, image) == IMAGE_DECODED;
    }
    Bitmap bitmap;
    if (!(is_png ? png_file_decode_bitmap : jpeg_file_decode)(contents, &bitmap)) {
        return false;
    }
    *image = still(bitmap);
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
    if (png_file_is_known(contents)) {
        return png_file_decode(contents, pixels);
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
    Decoding decoding =
        jpeg_file_is_known(contents) ? image_file_decode(contents, &image) : decode_frames(contents, &image);
    if (decoding == IMAGE_DECODED) {
        *pixels = bitmap_as_pixels(keep_first_frame(image));
    }
    return decoding;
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
