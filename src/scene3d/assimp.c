#include "scene3d/assimp.h"

#include <assimp/cfileio.h>
#include <assimp/postprocess.h>
#include <stdio.h>

#include "base/memory.h"
#include "base/memory_file.h"
#include "base/path.h"
#include "files/files.h"
#include "platform/libraries.h"
#include "platform/rehearsal.h"

struct Assimp assimp;

bool assimp_load(void) {
    static void *library;
    library = library ? library : libraries_load("libassimp.so.5");
#define FIND(name) &&(assimp.name = libraries_find(library, #name))
    return library ASSIMP_FUNCTIONS(FIND);
}

typedef struct {
    struct aiFile file;
    MemoryFile memory;
} OpenFile;

static MemoryFile *memory_of(struct aiFile *file) {
    return &((OpenFile *)file)->memory;
}

static size_t read_file(struct aiFile *file, char *into, size_t size, size_t count) {
    return size ? memory_file_read(memory_of(file), into, size * count) / size : 0;
}

static size_t tell(struct aiFile *file) {
    return (size_t)memory_of(file)->offset;
}

static size_t size_of(struct aiFile *file) {
    return memory_of(file)->bytes.size;
}

static enum aiReturn seek(struct aiFile *file, size_t offset, enum aiOrigin origin) {
    size_t position = offset + (origin == aiOrigin_SET ? 0 : origin == aiOrigin_CUR ? tell(file) : size_of(file));
    if (position > size_of(file)) {
        return aiReturn_FAILURE;
    }
    memory_of(file)->offset = (int64_t)position;
    return aiReturn_SUCCESS;
}

static struct aiFile *open_file(struct aiFileIO *system, const char *name, const char *mode) {
    (void)system, (void)mode;
    Bytes contents;
    if (!files_read(name, &contents)) {
        return NULL;
    }
    OpenFile *open = NEW(OpenFile);
    *open =
        (OpenFile){{.ReadProc = read_file, .TellProc = tell, .FileSizeProc = size_of, .SeekProc = seek}, {contents, 0}};
    return &open->file;
}

static void close_file(struct aiFileIO *system, struct aiFile *file) {
    (void)system;
    free(memory_of(file)->bytes.data);
    free(file);
}

static const struct aiScene *import(const char *name) {
    const unsigned steps = aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_SortByPType |
                           aiProcess_JoinIdenticalVertices | aiProcess_GenNormals | aiProcess_LimitBoneWeights |
                           aiProcess_SplitByBoneCount | aiProcess_FlipUVs;
    struct aiFileIO system = {open_file, close_file, NULL};
    return assimp.aiImportFileEx(name, steps, &system);
}

static void rehearse(const void *name) {
    assimp.aiReleaseImport(import(name));
}

bool assimp_names_model(const char *name) {
    return path_has_extension_in(name, ".gltf .glb .obj");
}

const struct aiScene *assimp_import(const char *name) {
    if (!assimp_names_model(name)) {
        fail("It is not a model. Scorch reads .gltf, .glb and .obj files.");
        return NULL;
    }
    if (!assimp_load()) {
        return NULL;
    }
    // Assimp trusts the numbers in a file, and some damage crashes it.
    if (!rehearsal_survives(rehearse, name)) {
        fail("The model is damaged (its parts do not fit together).");
        return NULL;
    }
    const struct aiScene *scene = import(name);
    if (!scene) {
        const char *reason = assimp.aiGetErrorString();
        fail("The model is damaged (%.*s).", (int)strcspn(reason, "\r\n"), reason);
    }
    return scene;
}
