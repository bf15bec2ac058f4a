#include "scene3d/model.h"

#include "base/memory.h"

Model *model_retain(Model *model) {
    if (model) {
        model->references++;
    }
    return model;
}

static void release_motion(Motion *motion) {
    for (int i = 0; i < motion->limb_count * KEY_KINDS; i++) {
        free(motion->limbs[i / KEY_KINDS].keys[i % KEY_KINDS]);
    }
    free(motion->limbs);
    free(motion->name);
}

void model_release(Model *model) {
    if (!model || --model->references > 0) {
        return;
    }
    for (int i = 0; i < model->skin_count; i++) {
        mesh3_release(&model->skins[i].mesh);
        material_release(model->skins[i].material);
        free(model->skins[i].bones);
    }
    for (int i = 0; i < model->motion_count; i++) {
        release_motion(&model->motions[i]);
    }
    free(model->limbs);
    free(model->skins);
    free(model->pieces);
    free(model->motions);
    free(model->rest_pose);
    free(model);
}

static void sample(const LimbMotion *limb, int kind, float seconds, vec4 value) {
    Key *keys = limb->keys[kind];
    int before = 0, after = limb->counts[kind] - 1;
    while (after - before > 1) {
        int middle = (before + after) / 2;
        *(keys[middle].seconds <= seconds ? &before : &after) = middle;
    }
    float span = keys[after].seconds - keys[before].seconds;
    float share = span > 0 ? glm_clamp_zo((seconds - keys[before].seconds) / span) : 0;
    if (kind != KEYS_TURN) {
        glm_vec4_lerp(keys[before].value, keys[after].value, share, value);
        return;
    }
    // A turn and its negative are the same; the nearer of the two gives the short way round.
    vec4 to;
    glm_vec4_scale(keys[after].value, glm_vec4_dot(keys[before].value, keys[after].value) < 0 ? -1 : 1, to);
    glm_quat_slerp(keys[before].value, to, share, value);
    glm_quat_normalize(value);
}

void model_pose(const Model *model, const Motion *motion, float seconds, mat4 *pose) {
    for (int i = 0; i < model->limb_count; i++) {
        glm_mat4_copy(model->limbs[i].rest, pose[i]);
    }
    for (int i = 0; motion && i < motion->limb_count; i++) {
        vec4 values[KEY_KINDS];
        for (int kind = 0; kind < KEY_KINDS; kind++) {
            sample(&motion->limbs[i], kind, seconds, values[kind]);
        }
        vec4 *matrix = pose[motion->limbs[i].limb];
        glm_quat_mat4(values[KEYS_TURN], matrix);
        glm_scale(matrix, values[KEYS_SCALE]);
        glm_vec3_copy(values[KEYS_POSITION], matrix[3]);
    }
    for (int i = 1; i < model->limb_count; i++) {
        glm_mat4_mul(pose[model->limbs[i].parent], pose[i], pose[i]);
    }
}

void model_bone_matrix(const Skin *skin, int bone, mat4 *pose, mat4 matrix) {
    glm_mat4_mul(pose[skin->bones[bone].limb], skin->bones[bone].from_mesh, matrix);
}

static void place_at_rest(const Model *model, Piece piece, MeshVertex *vertex, vec3 place) {
    const Skin *skin = &model->skins[piece.skin];
    if (skin->bone_count == 0) {
        glm_mat4_mulv3(model->rest_pose[piece.limb], vertex->position, 1, place);
        return;
    }
    glm_vec3_zero(place);
    for (int i = 0; i < 4; i++) {
        mat4 matrix;
        vec3 moved;
        model_bone_matrix(skin, vertex->bones[i], model->rest_pose, matrix);
        glm_mat4_mulv3(matrix, vertex->position, 1, moved);
        glm_vec3_muladds(moved, vertex->weights[i] / (float)UINT16_MAX, place);
    }
}

void model_measure(Model *model) {
    model->rest_pose = allocate((size_t)model->limb_count * sizeof(mat4));
    model_pose(model, NULL, 0, model->rest_pose);
    glm_vec3_fill(model->low, INFINITY);
    glm_vec3_fill(model->high, -INFINITY);
    for (const Piece *piece = model->pieces; piece < model->pieces + model->piece_count; piece++) {
        const Mesh3 *mesh = &model->skins[piece->skin].mesh;
        for (int i = 0; i < mesh->vertex_count; i++) {
            vec3 place;
            place_at_rest(model, *piece, &mesh->vertices[i], place);
            glm_vec3_minv(model->low, place, model->low);
            glm_vec3_maxv(model->high, place, model->high);
        }
    }
}

void model_flatten(const Model *model, double scale, Vec3 **points, size_t *point_count, uint32_t **corners,
                   size_t *triangle_count) {
    size_t corner_count = 0, point_room = 0, corner_room = 0;
    *points = NULL, *corners = NULL, *point_count = 0;
    for (const Piece *piece = model->pieces; piece < model->pieces + model->piece_count; piece++) {
        const Mesh3 *mesh = &model->skins[piece->skin].mesh;
        bool mirrored = model->skins[piece->skin].bone_count == 0 && glm_mat4_det(model->rest_pose[piece->limb]) < 0;
        RESERVE(*points, point_room, *point_count + (size_t)mesh->vertex_count);
        RESERVE(*corners, corner_room, corner_count + (size_t)mesh->corner_count);
        for (int i = 0; i < mesh->corner_count; i++) {
            (*corners)[corner_count++] =
                (uint32_t)*point_count + mesh->corners[mirrored ? mesh->corner_count - 1 - i : i];
        }
        for (int i = 0; i < mesh->vertex_count; i++) {
            vec3 place;
            place_at_rest(model, *piece, &mesh->vertices[i], place);
            (*points)[(*point_count)++] = vec3_scale((Vec3){place[0], place[1], place[2]}, scale);
        }
    }
    *triangle_count = corner_count / 3;
}
