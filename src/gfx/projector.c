#include "gfx/projector.h"

#include "base/embed.h"
#include "base/memory.h"
#include "gfx/batch.h"
#include "gfx/driver.h"
#include "gfx/state.h"

EMBED(projector_source, "gfx/projector.glsl")

static bool fit_texture(Projector *projector, int index, Plane plane) {
    Texture *old = projector->textures[index];
    if (old && old->width == plane.width && old->height == plane.height) {
        return true;
    }
    Texture *texture = texture_size_is_allowed(plane.width, plane.height)
                           ? texture_create_as((TextureSetup){TEXTURE_2D, PIXEL_R8, plane.width, plane.height,
                                                              .slices = 1, .levels = 1})
                           : NULL;
    if (texture) {
        texture_set_sampling(texture, &projector->sampling);
        texture_destroy(old);
        projector->textures[index] = texture;
    }
    return texture != NULL;
}

bool projector_load(Projector *projector, const Planes *planes) {
    batch_flush();
    for (int i = 0; i < PLANE_COUNT; i++) {
        Plane plane = planes->plane[i];
        if (!fit_texture(projector, i, plane)) {
            return false;
        }
        Pixels pixels = {plane.width, plane.height, PIXEL_R8, (uint8_t *)plane.bytes};
        texture_write_pixels(projector->textures[i], 0, 0, 0, 0, pixels, plane.stride);
    }
    return true;
}

void projector_set_sampling(Projector *projector, Sampling sampling) {
    batch_flush();
    projector->sampling = sampling;
    for (int i = 0; i < PLANE_COUNT && projector->textures[i]; i++) {
        texture_set_sampling(projector->textures[i], &sampling);
    }
}

static void set_color_planes(Program *program, const Texture *cb, const Texture *cr) {
    program_set_texture(program, program_uniform(program, "CbPlane")->unit, cb);
    program_set_texture(program, program_uniform(program, "CrPlane")->unit, cr);
}

static Patch patch_shown(const Projector *projector) {
    const Texture *texture = projector->textures[PLANE_Y];
    Region part = projector->part;
    float across = texture->texel_width, down = texture->texel_height;
    return part.width > 0 && part.height > 0 ? (Patch){texture, part.x * across, part.y * down,
                                                       (part.x + part.width) * across, (part.y + part.height) * down}
                                             : patch_of(texture);
}

bool projector_draw(Projector *projector, ColorMatrix matrix, Region where) {
    if (!projector->program) {
        const char *code = projector_source().chars;
        projector->program = program_create((const char *[]){code, code}, driver.is_embedded, &(Stage){0});
    }
    Program *program = projector->program;
    if (!program) {
        return fail("The graphics driver could not build the shader for video: %s", failure());
    }
    UniformValue weights[sizeof matrix / sizeof(float)];
    memcpy(weights, &matrix, sizeof weights);
    program_set(program, program_uniform(program, "Weights"), weights, COUNT_OF(matrix.row));
    set_color_planes(program, projector->textures[PLANE_CB], projector->textures[PLANE_CR]);

    GfxState outer = gfx_state(), state = outer;
    state.program = program;
    state.blend = BLEND_REPLACE;
    gfx_set_state(state);
    batch_rectangle(patch_shown(projector), FILTER_OWN, where.x, where.y, where.width, where.height, COLOR_WHITE);
    batch_flush();
    gfx_set_state(outer);
    // The next picture may replace the textures.
    set_color_planes(program, NULL, NULL);
    return true;
}

void projector_release(Projector *projector) {
    for (int i = 0; i < PLANE_COUNT; i++) {
        texture_destroy(projector->textures[i]);
    }
    program_destroy(projector->program);
    *projector = (Projector){0};
}
