#include "scene3d/scene.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "gfx/batch.h"
#include "gfx/driver.h"
#include "gfx/state.h"
#include "scene3d/instances.h"
#include "scene3d/lighting.h"
#include "scene3d/shading.h"

#define HIGH_SKY COLOR(74, 128, 204, 255)
#define LOW_SKY COLOR(200, 220, 238, 255)

enum { SAMPLES = 4 };

struct Scene3 scene;

static struct {
    Texture *samples, *depth;
    Canvas *drawn, *merged;
    bool over_something;
} film;

void scene_start(void) {
    scene = (struct Scene3){.eye = {0, 5, 12},
                            .target = {0, 1.5, 0},
                            .degrees = 50,
                            .sun = {-0.32, -0.85, -0.3},
                            .sun_color = COLOR(255, 244, 224, 255),
                            .ambient = COLOR(150, 160, 180, 255),
                            .sun_strength = 1,
                            .shadows = true};
}

static void release_film(void) {
    canvas_destroy(film.drawn);
    canvas_destroy(film.merged);
    texture_destroy(film.samples);
    texture_destroy(film.depth);
    film = (__typeof__(film)){0};
}

void scene_stop(void) {
    release_film();
    lighting_release();
    instances_release();
    shading_release();
    mesh3_release_stock();
    scene.in_use = false;
}

static bool load_film(int width, int height) {
    if (film.drawn && film.merged->texture->width == width && film.merged->texture->height == height) {
        return true;
    }
    release_film();
    TextureSetup setup = {.format = PIXEL_RGBA8,
                          .width = width,
                          .height = height,
                          .slices = 1,
                          .levels = 1,
                          .is_write_only = true,
                          .samples = smaller_int(SAMPLES, driver.most_samples)};
    film.samples = texture_create_as(setup);
    setup.format = PIXEL_DEPTH24;
    film.depth = texture_create_as(setup);
    film.merged = canvas_create(width, height);
    film.drawn = film.samples && film.depth
                     ? canvas_assemble(&(Attachment){.texture = film.samples}, 1, (Attachment){.texture = film.depth})
                     : NULL;
    scene.is_stale = true;
    return film.drawn != NULL;
}

static Stance camera(void) {
    return (Stance){scene.eye, turn_facing(vec3_sub(scene.target, scene.eye))};
}

static double half_height(void) {
    return tan(scene.degrees * M_PI / 360);
}

Vec3 scene_ray_through(double across, double down, double shape) {
    return vec3_unit(turn_apply(camera().turn,
                                (Vec3){(2 * across - 1) * half_height() * shape, (1 - 2 * down) * half_height(), -1}));
}

Vec3 scene_from_camera(Vec3 place) {
    return stance_to_local(camera(), place);
}

void scene_project(Vec3 from_camera, double shape, double *across, double *down) {
    *across = 0.5 - from_camera.x / from_camera.z / half_height() / shape / 2;
    *down = 0.5 + from_camera.y / from_camera.z / half_height() / 2;
}

static void draw_sky(int width, int height) {
    Vertex *corner = batch_quads(texture_white(TEXTURE_2D), FILTER_EITHER, 1);
    corner[0] = (Vertex){0, 0, 0, 0, HIGH_SKY};
    corner[1] = (Vertex){width, 0, 0, 0, HIGH_SKY};
    corner[2] = (Vertex){width, height, 0, 0, LOW_SKY};
    corner[3] = (Vertex){0, height, 0, 0, LOW_SKY};
}

static bool draw(int width, int height) {
    const Instances *instances = instances_gather();
    if (!instances || !shading_start() || !lighting_prepare(instances)) {
        return false;
    }
    GfxState state = gfx_state_for_window(width, height);
    state.canvas = film.drawn;
    gfx_set_state(state);
    gfx_clear(scene.has_background ? scene.background : COLOR_CLEAR);
    gfx_clear_depth_and_stencil(&(float){1}, NULL);
    if (!scene.has_background && !film.over_something) {
        draw_sky(width, height);
    }
    mat4 lens, view;
    double farthest = vec3_length(vec3_sub(instances->centre, scene.eye)) + instances->reach;
    glm_perspective(glm_rad(scene.degrees), (float)width / height, SCENE_NEAREST, clamp(farthest + 1, 10, 1e5), lens);
    shading_view(camera(), lens, view);
    shading_draw(state, view, instances, false);
    canvas_resolve(film.merged->texture, film.samples);
    return true;
}

void scene_paint(Region where, bool over_something) {
    static bool warned;
    GfxState outer = gfx_state();
    bool drawn = load_film(where.width, where.height);
    if (drawn && (scene.is_stale || over_something != film.over_something)) {
        film.over_something = over_something;
        drawn = draw(where.width, where.height);
        scene.is_stale = !drawn;
    }
    if (drawn) {
        GfxState state = outer;
        state.blend = BLEND_PREMULTIPLIED;
        gfx_set_state(state);
        batch_rectangle(patch_of(film.merged->texture), FILTER_NEAREST, where.x, where.y, where.width, where.height,
                        COLOR_WHITE);
    } else if (!warned) {
        warned = true;
        warn("The 3D scene cannot be drawn. %s", failure());
    }
    gfx_set_state(outer);
}
