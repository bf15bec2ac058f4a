// PNG goes through libspng, which is faster than SDL2_image's libpng and does not write to standard error.
#include "gfx/image_file.h"

#include <SDL_image.h>
#include <spng.h>

#include "base/memory.h"
#include "platform/disk.h"

static ImageFile still(Bitmap bitmap) {
    ImageFile image = {NEW(ImageFrame), 1};
    image.frames[0].bitmap = bitmap;
    return image;
}

static bool fail_as_cut_off(void) {
    return fail("The file is cut off.");
}

static bool decode_png(Text contents, ImageFile *image) {
    spng_ctx *png = spng_ctx_new(0);
    spng_set_png_buffer(png, contents.chars, contents.length);
    struct spng_ihdr header;
    int error = spng_get_ihdr(png, &header);
    if (!error && !bitmap_size_is_allowed(header.width, header.height)) {
        spng_ctx_free(png);
        return false;
    }
    Bitmap bitmap = {0};
    if (!error) {
        bitmap = bitmap_create((int)header.width, (int)header.height);
        size_t size = (size_t)header.width * header.height * sizeof(Color);
        error = spng_decode_image(png, bitmap.pixels, size, SPNG_FMT_RGBA8, SPNG_DECODE_TRNS);
    }
    spng_ctx_free(png);
    if (error) {
        free(bitmap.pixels);
        return error == SPNG_IO_EOF ? fail_as_cut_off() : fail("The PNG is damaged (%s).", spng_strerror(error));
    }
    *image = still(bitmap);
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
        watch.over_budget |= size >= watch.budget;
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

static IMG_Animation *load_frames(Text contents) {
    SDL_RWops *source = SDL_RWFromConstMem(contents.chars, (int)contents.length);
    bool may_end_quietly = IMG_isJPG(source) || IMG_isGIF(source) || memcmp(contents.chars, "\xFF\xD8", 2) == 0;
    watch.budget = (size_t)2 * BITMAP_MOST_PIXELS * sizeof(Color);
    watch.over_budget = watch.past_the_end = false;
    watch.read = source->read;
    source->read = watched_read;
    IMG_Animation *animation = IMG_LoadAnimation_RW(source, false);
    bool known = animation || may_end_quietly || !strstr(IMG_GetError(), "Unsupported image format");
    bool cut_off = known && watch.past_the_end && (may_end_quietly || !animation);
    if (!known) {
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
    } else if (known) {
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

bool image_file_decode(Text contents, ImageFile *image) {
    if (contents.length < 4) {
        return contents.length == 0 ? fail("The file is empty.") : fail_as_cut_off();
    }
    if (memcmp(contents.chars, "\x89PNG", 4) == 0) {
        return decode_png(contents, image);
    }
    IMG_Animation *animation = load_frames(contents);
    if (!animation) {
        return false;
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

bool image_file_write_png(const char *path, Bitmap bitmap) {
    spng_ctx *png = spng_ctx_new(SPNG_CTX_ENCODER);
    spng_set_option(png, SPNG_ENCODE_TO_BUFFER, true);
    spng_set_ihdr(png, &(struct spng_ihdr){.width = (uint32_t)bitmap.width,
                                           .height = (uint32_t)bitmap.height,
                                           .bit_depth = 8,
                                           .color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA});
    size_t size = (size_t)bitmap.width * (size_t)bitmap.height * sizeof(Color);
    int error = spng_encode_image(png, bitmap.pixels, size, SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
    void *encoded = error ? NULL : spng_get_png_buffer(png, &size, &error);
    spng_ctx_free(png);
    bool written = encoded ? disk_write_atomically(path, encoded, size)
                           : fail("Could not write '%s': %s.", path, spng_strerror(error));
    free(encoded);
    return written;
}
