#include "scene3d/lighting.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "scene3d/scene.h"
#include "scene3d/shading.h"

// In a scene larger than this, in metres each way, the sun's shadows cover only what is in front of the camera.
static const double SUN_REACH = 30;

// With the sky's light, a white surface that faces the sun is just white.
static const double SUN_BRIGHTNESS = 0.8, LAMP_BRIGHTNESS = 2.5;

static struct {
    Texture *texture;
    Canvas *canvases[MOST_SHADOW_MAPS];
    mat4 views[MOST_SHADOW_MAPS];
    int count;
} maps;

void lighting_release(void) {
    shading_set_shadows(NULL);
    for (int i = 0; i < MOST_SHADOW_MAPS; i++) {
        canvas_destroy(maps.canvases[i]);
        maps.canvases[i] = NULL;
    }
    texture_destroy(maps.texture);
    maps.texture = NULL;
}

static int side_for(int map_count) {
    return map_count <= 2 ? 2048 : 1024;
}

static bool make_room_for_maps(int count) {
    if (maps.texture && maps.texture->setup.slices >= count) {
        return true;
    }
    lighting_release();
    int side = side_for(count);
    maps.texture = texture_create_as((TextureSetup){
        .kind = TEXTURE_ARRAY, .format = PIXEL_DEPTH24, .width = side, .height = side, .slices = count, .levels = 1});
    bool made = maps.texture != NULL;
    for (int i = 0; made && i < count; i++) {
        made = (maps.canvases[i] = canvas_assemble(NULL, 0, (Attachment){maps.texture, i, 0})) != NULL;
    }
    if (made) {
        texture_set_sampling(
            maps.texture,
            &(Sampling){.between_levels = SMOOTHING_NONE, .compares = true, .compare = COMPARE_GREATER_OR_EQUAL});
        shading_set_shadows(maps.texture);
    } else {
        lighting_release();
    }
    return made;
}

static void light_of(Color color, double strength, float light[3]) {
    for (int channel = RED; channel <= BLUE; channel++) {
        light[channel] = pow(color_channel(color, channel) / 255.0, 2.2) * strength;
    }
}

// Returns a texel's width in metres. The map grows in steps and moves by whole texels, or its edges would crawl.
static double aim_sun(const Instances *instances, int side) {
    Stance eye = {instances->centre, turn_facing(scene.sun)};
    double reach = pow(1.25, ceil(log(larger(instances->reach, 0.1)) / log(1.25)));
    double widest = larger(SUN_REACH, 1.2 * vec3_length(vec3_sub(scene.target, scene.eye)));
    if (reach > widest) {
        reach = pow(1.25, ceil(log(widest) / log(1.25)));
        eye.position = vec3_along(scene.eye, vec3_unit(vec3_sub(scene.target, scene.eye)), 0.7 * reach);
    }
    double texel = 2 * reach / side,
           depth = smaller(instances->reach + vec3_length(vec3_sub(eye.position, instances->centre)), 20 * reach) + 1;
    Vec3 in_light = turn_apply(turn_inverse(eye.turn), eye.position);
    eye.position =
        turn_apply(eye.turn, (Vec3){round(in_light.x / texel) * texel, round(in_light.y / texel) * texel, in_light.z});
    mat4 lens;
    glm_ortho(-reach, reach, -reach, reach, -depth, depth, lens);
    shading_view(eye, lens, maps.views[0]);
    return texel;
}

// Returns the first of its maps, or -1 if it is to have none.
static int aim_lamp(const Light3 *light) {
    static const Vec3 sides[] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
    const Node *node = light->node;
    bool is_point = node->look == LOOK_POINT_LIGHT;
    int count = is_point ? (int)COUNT_OF(sides) : 1;
    if (!scene.shadows || node->casts_no_shadow || maps.count + count > MOST_SHADOW_MAPS) {
        return -1;
    }
    mat4 lens;
    // A little wider than the light, since a map fades out at its edge.
    glm_perspective(glm_rad(is_point ? 96 : smaller(node->lamp.degrees + 6, 172)), 1, node->lamp.range / 200,
                    node->lamp.range, lens);
    for (int i = 0; i < count; i++) {
        shading_view((Stance){light->place, turn_facing(is_point ? sides[i] : light->direction)}, lens,
                     maps.views[maps.count++]);
    }
    return maps.count - count;
}

static int describe_lamps(const Instances *instances) {
    vec4 places[MOST_LAMPS], lights[MOST_LAMPS], ways[MOST_LAMPS];
    int count = instances->light_count < MOST_LAMPS ? (int)instances->light_count : MOST_LAMPS;
    for (int i = 0; i < count; i++) {
        const Light3 *light = &instances->lights[i];
        Lamp lamp = light->node->lamp;
        float edge = light->node->look == LOOK_POINT_LIGHT ? -2 : cosf(glm_rad(lamp.degrees / 2));
        glm_vec4_copy((vec4){light->place.x, light->place.y, light->place.z, lamp.range}, places[i]);
        glm_vec4_copy((vec4){light->direction.x, light->direction.y, light->direction.z, edge}, ways[i]);
        light_of(light->node->color, lamp.strength * LAMP_BRIGHTNESS, lights[i]);
        lights[i][3] = aim_lamp(light);
    }
    shading_set("lamp_place", places, count);
    shading_set("lamp_light", lights, count);
    shading_set("lamp_way", ways, count);
    return count;
}

static void draw_map(int map, const Instances *instances) {
    GfxState state = gfx_state_for_window(maps.texture->width, maps.texture->height);
    state.canvas = maps.canvases[map];
    gfx_set_state(state);
    gfx_clear_depth_and_stencil(&(float){1}, NULL);
    shading_draw(state, maps.views[map], instances, true);
}

bool lighting_prepare(const Instances *instances) {
    maps.count = 1;
    int lamp_count = describe_lamps(instances);
    if (!make_room_for_maps(maps.count)) {
        return false;
    }
    bool sun_casts = scene.shadows && scene.sun_strength > 0;
    double sun_texel = aim_sun(instances, maps.texture->width);
    for (int map = sun_casts ? 0 : 1; map < maps.count; map++) {
        draw_map(map, instances);
    }
    vec3 ambient, sun;
    Vec3 way = vec3_unit(scene.sun);
    light_of(scene.ambient, 1, ambient);
    light_of(scene.sun_color, scene.sun_strength * SUN_BRIGHTNESS, sun);
    shading_set("eye", (vec3){scene.eye.x, scene.eye.y, scene.eye.z}, 1);
    shading_set("ambient", ambient, 1);
    shading_set("sun_way", (vec3){way.x, way.y, way.z}, 1);
    shading_set("sun_light", sun, 1);
    shading_set("counts", (vec4){lamp_count, maps.texture->texel_width, sun_casts ? sun_texel : 0}, 1);
    shading_set("shadow_views", maps.views, maps.count);
    return true;
}
