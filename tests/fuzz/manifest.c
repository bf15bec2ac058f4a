// The file in which `scorch pack` names a game.
#include "app/manifest.h"

#include <unistd.h>

#include "fuzz.h"

void fuzz_manifest(Text input) {
    const char *name = fuzz_file(input);
    EXPECT(access(MANIFEST_FILE, F_OK) == 0 || link(name, MANIFEST_FILE) == 0);
    Manifest manifest;
    if (manifest_read(&manifest)) {
        EXPECT(manifest.name[0] && manifest.name[0] != '.' && !strchr(manifest.name, '/'));
        EXPECT(!strchr(manifest.script, '/'));
    }
    manifest_release(&manifest);
}
