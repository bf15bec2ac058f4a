// Turns what Assimp read into a Model.
#include <ctype.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "base/path.h"
#include "files/files.h"
#include "scene3d/assimp.h"
#include "scene3d/model.h"

enum { MOST_VERTICES = 1 << 24 };

typedef struct {
    const struct aiScene *scene;
    const char *name;
    Model *model;
    const char **limb_names;
    size_t limb_room, name_room, piece_room;
    Material **materials;
} Import;

static void matrix_of(const struct aiMatrix4x4 *by_rows, mat4 matrix) {
    memcpy(matrix, by_rows, sizeof(mat4));
    glm_mat4_transpose(matrix);
}

static void add_limb(Import *import, const struct aiNode *node, int parent) {
    Model *model = import->model;
    int limb = model->limb_count++;
    RESERVE(model->limbs, import->limb_room, model->limb_count);
    RESERVE(import->limb_names, import->name_room, model->limb_count);
    model->limbs[limb].parent = parent;
    matrix_of(&node->mTransformation, model->limbs[limb].rest);
    import->limb_names[limb] = node->mName.data;
    for (unsigned i = 0; i < node->mNumMeshes; i++) {
        if (import->scene->mMeshes[node->mMeshes[i]]->mPrimitiveTypes & aiPrimitiveType_TRIANGLE) {
            RESERVE(model->pieces, import->piece_room, model->piece_count + 1);
            model->pieces[model->piece_count++] = (Piece){(int)node->mMeshes[i], limb};
        }
    }
    for (unsigned i = 0; i < node->mNumChildren; i++) {
        add_limb(import, node->mChildren[i], limb);
    }
}

// The root, if there is none of that name.
static int limb_named(const Import *import, const struct aiString *name) {
    int limb = import->model->limb_count - 1;
    while (limb > 0 && strcmp(import->limb_names[limb], name->data) != 0) {
        limb--;
    }
    return limb;
}

// glTF writes names as parts of a web address, and an OBJ from Windows has backslashes.
static void make_plain(char *name) {
    char *plain = name;
    for (const char *at = name; *at; at++) {
        if (at[0] == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            *plain++ = (char)strtol((char[]){at[1], at[2], 0}, NULL, 16);
            at += 2;
        } else {
            *plain++ = *at == '\\' ? '/' : *at;
        }
    }
    *plain = 0;
}

static bool read_texture(const Import *import, const char *given, Material *material) {
    size_t number = given[0] == '*' ? strtoul(given + 1, NULL, 10) : SIZE_MAX;
    if (number < import->scene->mNumTextures) {
        const struct aiTexture *inside = import->scene->mTextures[number];
        return material_decode_texture(material, (Text){(const char *)inside->pcData, inside->mWidth});
    }
    char *folder = path_folder(import->name), *name = path_join(folder, given);
    if (files_kind(name) == PATH_MISSING) {
        make_plain(name + strlen(name) - strlen(given));
    }
    Bytes file;
    bool done = files_read(name, &file) && (material_decode_texture(material, text_of_bytes(file)) ||
                                            fail("Its texture '%s' will not load. %s", name, failure()));
    free(file.data);
    free(name);
    free(folder);
    return done;
}

static Color color_of(const float parts[4], bool linear) {
    Color color = 0;
    for (int i = RED; i <= ALPHA; i++) {
        color |= (Color)lround(pow(clamp(parts[i], 0, 1), linear && i != ALPHA ? 1 / 2.2 : 1) * 255) << 8 * i;
    }
    return color;
}

static bool is_gltf(const Import *import) {
    return !path_has_extension(import->name, ".obj");
}

static bool read_material(Import *import, unsigned index) {
    const struct aiMaterial *from = import->scene->mMaterials[index];
    float color[4] = {1, 1, 1, 1}, roughness = 0.7f;
    assimp.aiGetMaterialFloatArray(from, AI_MATKEY_COLOR_DIFFUSE, color, &(unsigned){3});
    assimp.aiGetMaterialFloatArray(from, AI_MATKEY_OPACITY, &color[ALPHA], &(unsigned){1});
    if (is_gltf(import)) {
        assimp.aiGetMaterialFloatArray(from, AI_MATKEY_ROUGHNESS_FACTOR, &roughness, &(unsigned){1});
    }
    Material *material = import->materials[index] = material_create(color_of(color, is_gltf(import)));
    material->shine = 1 - clamp(roughness, 0, 1);
    struct aiString texture;
    return assimp.aiGetMaterialTexture(from, aiTextureType_DIFFUSE, 0, &texture, NULL, NULL, NULL, NULL, NULL, NULL) !=
               aiReturn_SUCCESS ||
           read_texture(import, texture.data, material);
}

static void add_weight(MeshVertex *vertex, int bone, float weight) {
    for (int i = 0; i < 4; i++) {
        if (vertex->weights[i] == 0) {
            vertex->bones[i] = (uint8_t)bone;
            vertex->weights[i] = (uint16_t)lround(clamp(weight, 0, 1) * UINT16_MAX);
            return;
        }
    }
}

static void read_bones(const Import *import, const struct aiMesh *from, Skin *skin) {
    skin->bone_count = (int)from->mNumBones;
    skin->bones = allocate(from->mNumBones * sizeof(Bone));
    for (int i = 0; i < skin->bone_count; i++) {
        const struct aiBone *bone = from->mBones[i];
        skin->bones[i].limb = limb_named(import, &bone->mName);
        matrix_of(&bone->mOffsetMatrix, skin->bones[i].from_mesh);
        for (const struct aiVertexWeight *hold = bone->mWeights; hold && hold < bone->mWeights + bone->mNumWeights;
             hold++) {
            if (hold->mVertexId < from->mNumVertices) {
                add_weight(&skin->mesh.vertices[hold->mVertexId], i, hold->mWeight);
            }
        }
    }
}

static bool read_skin(const Import *import, const struct aiMesh *from, Skin *skin) {
    if (from->mNumVertices > MOST_VERTICES || from->mNumFaces > MOST_VERTICES || from->mNumBones > MOST_BONES) {
        return fail("A mesh may have %d vertices or triangles, and this has more.", MOST_VERTICES);
    }
    Mesh3 *mesh = &skin->mesh;
    *mesh = mesh3_create((int)from->mNumVertices, 3 * (int)from->mNumFaces);
    for (unsigned i = 0; i < from->mNumVertices; i++) {
        MeshVertex *vertex = &mesh->vertices[mesh->vertex_count++];
        memcpy(vertex->position, &from->mVertices[i], sizeof vertex->position);
        if (from->mNormals) {
            memcpy(vertex->normal, &from->mNormals[i], sizeof vertex->normal);
        }
        if (from->mTextureCoords[0]) {
            memcpy(vertex->uv, &from->mTextureCoords[0][i], sizeof vertex->uv);
        }
        vertex->color = from->mColors[0] ? color_of((const float *)&from->mColors[0][i], is_gltf(import)) : COLOR_WHITE;
        if (!isfinite(glm_vec3_norm(vertex->position))) {
            return fail("The model is damaged (a vertex is not at any place).");
        }
    }
    for (const struct aiFace *face = from->mFaces; face < from->mFaces + from->mNumFaces; face++) {
        for (int i = 0; face->mNumIndices == 3 && i < 3; i++) {
            mesh->corners[mesh->corner_count++] = face->mIndices[i];
        }
    }
    mesh3_measure(mesh);
    skin->material = material_retain(import->materials[from->mMaterialIndex]);
    read_bones(import, from, skin);
    return true;
}

static Key *vector_keys(const struct aiVectorKey *from, unsigned count, double ticks_a_second, float absent,
                        int *kept) {
    *kept = count > 0 ? (int)count : 1;
    Key *keys = allocate((size_t)*kept * sizeof(Key));
    glm_vec3_fill(keys[0].value, absent);
    for (unsigned i = 0; i < count; i++) {
        keys[i] = (Key){from[i].mTime / ticks_a_second, {from[i].mValue.x, from[i].mValue.y, from[i].mValue.z}};
    }
    return keys;
}

static LimbMotion read_limb_motion(const Import *import, const struct aiNodeAnim *from, double ticks_a_second) {
    LimbMotion limb = {.limb = limb_named(import, &from->mNodeName)};
    limb.keys[KEYS_POSITION] =
        vector_keys(from->mPositionKeys, from->mNumPositionKeys, ticks_a_second, 0, &limb.counts[KEYS_POSITION]);
    limb.keys[KEYS_SCALE] =
        vector_keys(from->mScalingKeys, from->mNumScalingKeys, ticks_a_second, 1, &limb.counts[KEYS_SCALE]);
    limb.counts[KEYS_TURN] = larger_int((int)from->mNumRotationKeys, 1);
    Key *turns = limb.keys[KEYS_TURN] = allocate((size_t)limb.counts[KEYS_TURN] * sizeof(Key));
    glm_quat_identity(turns[0].value);
    for (unsigned i = 0; i < from->mNumRotationKeys; i++) {
        struct aiQuatKey key = from->mRotationKeys[i];
        turns[i] = (Key){key.mTime / ticks_a_second, {key.mValue.x, key.mValue.y, key.mValue.z, key.mValue.w}};
    }
    return limb;
}

static Motion read_motion(const Import *import, const struct aiAnimation *from, unsigned index) {
    double ticks_a_second = from->mTicksPerSecond > 0 ? from->mTicksPerSecond : 25;
    Motion motion = {from->mName.length ? copy_text(from->mName.data) : format_text("%u", index + 1),
                     clamp(from->mDuration / ticks_a_second, 0, 1e6), allocate(from->mNumChannels * sizeof(LimbMotion)),
                     (int)from->mNumChannels};
    for (int i = 0; i < motion.limb_count; i++) {
        motion.limbs[i] = read_limb_motion(import, from->mChannels[i], ticks_a_second);
    }
    return motion;
}

static bool convert(Import *import) {
    const struct aiScene *scene = import->scene;
    Model *model = import->model;
    if (scene->mRootNode) {
        add_limb(import, scene->mRootNode, -1);
    }
    if (!import->limb_names || model->piece_count == 0) {
        return fail("The model has no triangles.");
    }
    bool sound = true;
    for (unsigned i = 0; sound && i < scene->mNumMaterials; i++) {
        sound = read_material(import, i);
    }
    model->skins = allocate(scene->mNumMeshes * sizeof(Skin));
    for (unsigned i = 0; sound && i < scene->mNumMeshes; i++) {
        sound = read_skin(import, scene->mMeshes[i], &model->skins[model->skin_count++]);
    }
    model->motions = allocate(scene->mNumAnimations * sizeof(Motion));
    for (unsigned i = 0; sound && i < scene->mNumAnimations; i++) {
        model->motions[model->motion_count++] = read_motion(import, scene->mAnimations[i], i);
    }
    if (sound) {
        model_measure(model);
    }
    return sound &&
           (isfinite(glm_vec3_distance(model->low, model->high)) || fail("The model is damaged (it has no size)."));
}

Model *model_load(const char *name) {
    Bytes file;
    if (!files_read(name, &file)) {
        return NULL;
    }
    free(file.data);
    const struct aiScene *scene = file.size > 0 || fail("The file is empty.") ? assimp_import(name) : NULL;
    Model *model = NULL;
    if (scene) {
        Import import = {scene, name, NEW(Model), .materials = allocate(scene->mNumMaterials * sizeof(Material *))};
        import.model->references = 1;
        model = convert(&import) ? model_retain(import.model) : NULL;
        model_release(import.model);
        for (unsigned i = 0; i < scene->mNumMaterials; i++) {
            material_release(import.materials[i]);
        }
        free(import.materials);
        free(import.limb_names);
        assimp.aiReleaseImport(scene);
    }
    if (!model) {
        fail("Could not load '%s'. %s", name, failure());
    }
    return model;
}
