// Assimp is large, so it is loaded only when a game opens a model. It reads through the game's own files.
#pragma once

#include <assimp/cimport.h>
#include <assimp/material.h>
#include <assimp/scene.h>
#include <stdbool.h>

#define ASSIMP_FUNCTIONS(X)                                                                                            \
    X(aiGetErrorString) X(aiGetMaterialFloatArray) X(aiGetMaterialTexture) X(aiImportFileEx) X(aiReleaseImport)

#define ASSIMP_FIELD(name) __typeof__(name) *(name);

extern struct Assimp { ASSIMP_FUNCTIONS(ASSIMP_FIELD) } assimp;

bool assimp_load(void);
bool assimp_names_model(const char *name);
// As triangles with normals. Give it back with assimp.aiReleaseImport.
const struct aiScene *assimp_import(const char *name);
