#include "scene3d/shading.h"

#include "base/embed.h"
#include "base/memory.h"
#include "gfx/driver.h"

EMBED(shader_source, "scene3d/scene.glsl")

enum { WITH_BONES = 1, FOR_SHADOW = 2, VARIANTS = 4 };

static Program *programs[VARIANTS];

bool shading_start(void) {
    for (int variant = 0; variant < VARIANTS; variant++) {
        if (programs[variant]) {
            continue;
        }
        char *code = format_text("#define BONES %d\n#define SHADOW %d\n#define LAMPS %d\n#define MAPS %d\n%s",
                                 variant & WITH_BONES ? MOST_BONES : 0, variant & FOR_SHADOW, MOST_LAMPS,
                                 MOST_SHADOW_MAPS, shader_source().chars);
        programs[variant] = program_create((const char *[]){code, code}, driver.is_embedded, &(Stage){0});
        free(code);
        if (!programs[variant]) {
            return false;
        }
    }
    return true;
}

void shading_release(void) {
    for (int variant = 0; variant < VARIANTS; variant++) {
        if (programs[variant]) {
            program_destroy(programs[variant]);
            programs[variant] = NULL;
        }
    }
}

static void set(Program *program, const char *name, const void *floats, int count) {
    Uniform *uniform = program_uniform(program, name);
    if (uniform && count > 0) {
        program_set(program, uniform, floats, count);
    }
}

void shading_set(const char *name, const void *floats, int count) {
    set(programs[0], name, floats, count);
    set(programs[WITH_BONES], name, floats, count);
}

void shading_set_shadows(const Texture *maps) {
    for (int variant = 0; variant <= WITH_BONES && programs[variant]; variant++) {
        program_set_texture(programs[variant], program_uniform(programs[variant], "shadow_maps")->unit, maps);
    }
}

void shading_view(Stance eye, mat4 lens, mat4 view) {
    Turn turn = eye.turn;
    glm_quat_look((vec3){eye.position.x, eye.position.y, eye.position.z}, (versor){turn.x, turn.y, turn.z, turn.w},
                  view);
    glm_mat4_mul(lens, view, view);
    // A canvas has its top row first.
    for (int column = 0; column < 4; column++) {
        view[column][1] = -view[column][1];
    }
}

#define OF_VERTEX(name, field, type, components)                                                                       \
    { name, mesh->vertex_buffer, offsetof(MeshVertex, field), sizeof(MeshVertex), type, components, false }
#define OF_INSTANCE(name, field, type)                                                                                 \
    { name, instances, run->first * sizeof(Instance) + offsetof(Instance, field), sizeof(Instance), type, 4, true }

static void draw_run(const Run3 *run, const Buffer *instances) {
    const Mesh3 *mesh = run->mesh;
    const Attribute attributes[] = {
        OF_VERTEX(ATTRIBUTE_NAME_POSITION, position, ATTRIBUTE_FLOAT, 3),
        OF_VERTEX(ATTRIBUTE_NAME_UV, uv, ATTRIBUTE_FLOAT, 2),
        OF_VERTEX(ATTRIBUTE_NAME_COLOR, color, ATTRIBUTE_BYTE, 4),
        OF_VERTEX("vertex_normal", normal, ATTRIBUTE_FLOAT, 3),
        OF_VERTEX("vertex_bones", bones, ATTRIBUTE_BYTE, 4),
        OF_VERTEX("vertex_weights", weights, ATTRIBUTE_UNORM16, 4),
        OF_INSTANCE("row_x", rows[0], ATTRIBUTE_FLOAT),
        OF_INSTANCE("row_y", rows[1], ATTRIBUTE_FLOAT),
        OF_INSTANCE("row_z", rows[2], ATTRIBUTE_FLOAT),
        OF_INSTANCE("instance_surface", surface, ATTRIBUTE_FLOAT),
        OF_INSTANCE("instance_color", color, ATTRIBUTE_BYTE),
    };
    gfx_draw(&(Draw){PRIMITIVE_TRIANGLES, attributes, COUNT_OF(attributes), .indices = mesh->corner_buffer,
                     .wide_indices = true, .count = mesh->corner_count, .instances = (int)run->count,
                     .cull = mesh->is_closed ? CULL_BACK : CULL_NONE, .texture = run->texture});
}

void shading_draw(GfxState target, mat4 view, const Instances *instances, bool for_shadow) {
    target.depth_test = COMPARE_LESS_OR_EQUAL;
    for (const Run3 *run = instances->runs; run < instances->runs + instances->run_count; run++) {
        if ((run->casts_shadow || !for_shadow) && mesh3_upload(run->mesh)) {
            target.program = programs[(run->bone_count > 0 ? WITH_BONES : 0) + (for_shadow ? FOR_SHADOW : 0)];
            target.depth_writes = !run->see_through;
            target.blend = run->see_through ? BLEND_ALPHA : BLEND_REPLACE;
            gfx_set_state(target);
            set(target.program, "view", view, 1);
            set(target.program, "bones", run->bone_count ? instances->bones[run->first_bone] : NULL,
                3 * run->bone_count);
            draw_run(run, instances->buffer);
        }
    }
}
