#include "scene3d/instances.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "scene3d/scene.h"

typedef struct {
    Instance instance;
    size_t run;
} Entry;

// A run in the making. Those of one mesh make a chain that starts at Mesh3.group; the numbers count from 1.
typedef struct {
    Run3 run;
    int earlier;
    double distance;
} Group;

static Instances gathered;

// Every array keeps its room from frame to frame.
static struct {
    Entry *entries;
    Group *groups;
    size_t *order; // Of the groups.
    Instance *sorted;
    mat4 *above, *pose; // The frames of the nodes on the way down to this one, and of a model's limbs.
    size_t entry_count, group_count, buffer_size;
    size_t entry_room, group_room, order_room, sorted_room, above_room, pose_room, run_room, bone_room, light_room;
    vec3 low, high;
} work;

static void copy_rows(mat4 matrix, float rows[3][4]) {
    for (int i = 0; i < 12; i++) {
        rows[i / 4][i % 4] = matrix[i % 4][i / 4];
    }
}

static Color multiplied(Color a, Color b) {
    Color product = 0;
    for (int channel = RED; b != COLOR_WHITE && channel <= ALPHA; channel++) {
        product |= (Color)(color_channel(a, channel) * color_channel(b, channel) / 255) << 8 * channel;
    }
    return b == COLOR_WHITE ? a : product;
}

static Group *group_for(Run3 run, vec3 place) {
    bool stands_alone = run.see_through || run.bone_count > 0;
    for (int number = stands_alone ? 0 : run.mesh->group; number; number = work.groups[number - 1].earlier) {
        Group *group = &work.groups[number - 1];
        if (group->run.texture == run.texture && group->run.casts_shadow == run.casts_shadow) {
            return group;
        }
    }
    RESERVE(work.groups, work.group_room, work.group_count + 1);
    double distance = vec3_length(vec3_sub((Vec3){place[0], place[1], place[2]}, scene.eye));
    work.groups[work.group_count++] = (Group){run, run.mesh->group, run.see_through ? distance : 0};
    run.mesh->group = stands_alone ? run.mesh->group : (int)work.group_count;
    return &work.groups[work.group_count - 1];
}

static void include_ball(vec3 centre, float radius) {
    for (int i = 0; i < 3 && isfinite(centre[i] + radius); i++) {
        work.low[i] = smaller(work.low[i], centre[i] - radius);
        work.high[i] = larger(work.high[i], centre[i] + radius);
    }
}

static float longest_axis(mat4 frame) {
    return sqrtf(larger(glm_vec3_norm2(frame[0]), larger(glm_vec3_norm2(frame[1]), glm_vec3_norm2(frame[2]))));
}

static void add(const Node *node, Mesh3 *mesh, const Material *own, mat4 frame, int bone_count) {
    const Material *material = node->material ? node->material : own ? own : &PLAIN_MATERIAL;
    Color color = node->material && node->has_stock_color ? material->color : multiplied(node->color, material->color);
    bool see_through = color_channel(color, ALPHA) < 255;
    Group *group = group_for((Run3){mesh, material->texture, see_through, !see_through && !node->casts_no_shadow,
                                    .first_bone = gathered.bone_count - (size_t)bone_count, .bone_count = bone_count},
                             frame[3]);
    group->run.count++;
    RESERVE(work.entries, work.entry_room, work.entry_count + 1);
    Entry *entry = &work.entries[work.entry_count++];
    *entry = (Entry){
        {.surface = {material->repeats[0], material->repeats[1], material->shine, material->glow}, .color = color},
        (size_t)(group - work.groups)};
    copy_rows(frame, entry->instance.rows);
    include_ball(frame[3], bone_count ? 0 : mesh->reach * longest_axis(frame));
}

static void add_stock(const Node *node, StockMesh which, mat4 frame, double lift, double height) {
    mat4 sized;
    glm_translate_to(frame, (vec3){0, lift, 0}, sized);
    glm_scale(sized, (vec3){node->size.x, height, node->size.z});
    add(node, mesh3_stock(which), NULL, sized, 0);
}

static void add_capsule(const Node *node, mat4 frame) {
    double shaft = node->size.y - node->size.x;
    add_stock(node, MESH_SPHERE, frame, shaft / 2, node->size.x);
    add_stock(node, MESH_SPHERE, frame, -shaft / 2, node->size.x);
    add_stock(node, MESH_CYLINDER, frame, 0, larger(shaft, 1e-6));
}

static void add_model(const Node *node, mat4 unsized) {
    Model *model = node->model;
    mat4 frame, *pose = model->rest_pose;
    glm_scale_to(unsized, (vec3){node->size.x, node->size.y, node->size.z}, frame);
    if (node->playing.motion) {
        RESERVE(work.pose, work.pose_room, model->limb_count);
        model_pose(model, node->playing.motion, node->playing.seconds, pose = work.pose);
    }
    include_ball(frame[3], 1.5f * larger(glm_vec3_norm(model->low), glm_vec3_norm(model->high)) * longest_axis(frame));
    for (const Piece *piece = model->pieces; piece < model->pieces + model->piece_count; piece++) {
        Skin *skin = &model->skins[piece->skin];
        mat4 matrix;
        RESERVE(gathered.bones, work.bone_room, gathered.bone_count + (size_t)skin->bone_count);
        for (int bone = 0; bone < skin->bone_count; bone++) {
            model_bone_matrix(skin, bone, pose, matrix);
            copy_rows(matrix, gathered.bones[gathered.bone_count++]);
        }
        glm_mat4_mul(frame, skin->bone_count ? GLM_MAT4_IDENTITY : pose[piece->limb], matrix);
        add(node, &skin->mesh, skin->material, matrix, skin->bone_count);
    }
}

static void add_node(const Node *node, mat4 frame) {
    static const StockMesh meshes[] = {
        [LOOK_BOX] = MESH_BOX, [LOOK_SPHERE] = MESH_SPHERE, [LOOK_CYLINDER] = MESH_CYLINDER, [LOOK_PLANE] = MESH_PLANE};
    switch (node->look) {
    case LOOK_NONE:
        break;
    case LOOK_CAPSULE:
        add_capsule(node, frame);
        break;
    case LOOK_MODEL:
        add_model(node, frame);
        break;
    case LOOK_POINT_LIGHT:
    case LOOK_SPOT_LIGHT:
        RESERVE(gathered.lights, work.light_room, gathered.light_count + 1);
        gathered.lights[gathered.light_count++] = (Light3){
            node, {frame[3][0], frame[3][1], frame[3][2]}, vec3_unit((Vec3){-frame[2][0], -frame[2][1], -frame[2][2]})};
        break;
    default:
        add_stock(node, meshes[node->look], frame, 0, node->size.y);
    }
}

static void walk_tree(void) {
    size_t depth = 0;
    for (const Node *node = nodes_first(), *next; node; node = next) {
        RESERVE(work.above, work.above_room, depth + 1);
        if (!node->hidden) {
            Stance stance = node->stance;
            vec4 *frame = work.above[depth];
            glm_quat_mat4((versor){stance.turn.x, stance.turn.y, stance.turn.z, stance.turn.w}, frame);
            glm_scale(frame, (vec3){node->scale.x, node->scale.y, node->scale.z});
            glm_vec3_copy((vec3){stance.position.x, stance.position.y, stance.position.z}, frame[3]);
            if (depth > 0) {
                glm_mul(work.above[depth - 1], frame, frame);
            }
            add_node(node, frame);
        }
        next = node_after(node, node->hidden);
        depth += next && next->parent == node;
        for (const Node *above = node; next && next->parent != node && above->parent != next->parent;
             above = above->parent) {
            depth--;
        }
    }
}

static int compare_groups(const void *first, const void *second) {
    const Group *a = &work.groups[*(const size_t *)first], *b = &work.groups[*(const size_t *)second];
    if (a->run.see_through != b->run.see_through) {
        return a->run.see_through ? 1 : -1;
    }
    return a->distance != b->distance ? (a->distance < b->distance ? 1 : -1) : (a > b) - (a < b);
}

static int compare_lights(const void *first, const void *second) {
    const Light3 *a = first, *b = second;
    double nearer = vec3_length(vec3_sub(a->place, scene.eye)) - vec3_length(vec3_sub(b->place, scene.eye));
    return nearer != 0 ? (nearer > 0 ? 1 : -1) : a->node->tag > b->node->tag ? 1 : -1;
}

static void add_run(Run3 run) {
    Run3 *last = gathered.run_count > 0 ? &gathered.runs[gathered.run_count - 1] : NULL;
    if (last && last->see_through && last->mesh == run.mesh && last->texture == run.texture && run.bone_count == 0) {
        last->count += run.count;
    } else {
        RESERVE(gathered.runs, work.run_room, gathered.run_count + 1);
        gathered.runs[gathered.run_count++] = run;
    }
}

static void lay_out_runs(void) {
    RESERVE(work.order, work.order_room, work.group_count + 1);
    size_t *order = work.order;
    for (size_t i = 0; i < work.group_count; i++) {
        order[i] = i;
    }
    qsort(order, work.group_count, sizeof *order, compare_groups);
    size_t first = 0;
    for (size_t i = 0; i < work.group_count; i++) {
        Run3 *run = &work.groups[order[i]].run;
        run->mesh->group = 0;
        run->first = first;
        first += run->count;
        add_run(*run);
    }
    RESERVE(work.sorted, work.sorted_room, work.entry_count + 1);
    for (const Entry *entry = work.entries; entry < work.entries + work.entry_count; entry++) {
        work.sorted[work.groups[entry->run].run.first++] = entry->instance;
    }
}

// Writing the whole of a buffer spares the driver a wait, so it is kept to about the size that is needed.
static bool upload(void) {
    size_t needed = (work.entry_count + 1) * sizeof(Instance);
    if (!gathered.buffer || needed > work.buffer_size || 4 * needed < work.buffer_size) {
        buffer_destroy(gathered.buffer);
        size_t room = work.entry_count + work.entry_count / 4 + 1;
        RESERVE(work.sorted, work.sorted_room, room);
        gathered.buffer = buffer_create(BUFFER_VERTICES, work.buffer_size = room * sizeof(Instance), BUFFER_STREAM);
    }
    if (gathered.buffer) {
        buffer_renew(gathered.buffer, work.sorted, work.buffer_size);
    }
    return gathered.buffer != NULL;
}

const Instances *instances_gather(void) {
    work.entry_count = work.group_count = gathered.run_count = gathered.bone_count = gathered.light_count = 0;
    glm_vec3_fill(work.low, FLT_MAX);
    glm_vec3_fill(work.high, -FLT_MAX);
    walk_tree();
    lay_out_runs();
    if (gathered.light_count > 1) {
        qsort(gathered.lights, gathered.light_count, sizeof(Light3), compare_lights);
    }
    Vec3 low = {work.low[0], work.low[1], work.low[2]}, high = {work.high[0], work.high[1], work.high[2]};
    gathered.centre = vec3_between(low, high, 0.5);
    gathered.reach = low.x <= high.x ? vec3_length(vec3_sub(high, low)) / 2 : 0;
    return upload() ? &gathered : NULL;
}

void instances_release(void) {
    buffer_destroy(gathered.buffer);
    void *arrays[] = {gathered.runs, gathered.bones, gathered.lights, work.entries, work.groups,
                      work.sorted,   work.above,     work.pose,       work.order};
    for (size_t i = 0; i < COUNT_OF(arrays); i++) {
        free(arrays[i]);
    }
    gathered = (Instances){0};
    work = (__typeof__(work)){0};
}
