// What `scorch pack` notes in a Singe game, so that it runs the same under any file name and beside any other files.
// docs/shipping.md has the format.
#pragma once

#include "runtime/options.h"

#define MANIFEST_FILE "scorch.manifest"

typedef struct {
    char *name, *script;
    Dialect dialect;
} Manifest;

// These two are for the caller to free. The first makes a name fit for a file and for a manifest.
char *manifest_name_for(const char *name);
char *manifest_format(Manifest manifest);
// From the open game's files. A game that has none gives all zeros.
bool manifest_read(Manifest *manifest);
void manifest_release(Manifest *manifest);
