#include "app/stubs.h"

#include "base/embed.h"
#include "base/memory.h"
#include "base/path.h"
#include "platform/disk.h"

EMBED(bump_stub, "reference/bump.lua")
EMBED(cjson_stub, "reference/cjson.lua")
EMBED(kit_stub, "reference/kit.lua")
EMBED(lfs_stub, "reference/lfs.lua")
EMBED(love_stub, "reference/love.lua")
EMBED(lpeg_stub, "reference/lpeg.lua")
EMBED(re_stub, "reference/re.lua")
EMBED(singe_stub, "reference/singe.lua")

static bool write_stub(const char *folder, const char *name, Text contents) {
    char *path = path_join(folder, name);
    bool written = disk_write_atomically(path, contents.chars, contents.length);
    free(path);
    return written;
}

bool stubs_write(const char *folder, bool for_love) {
    if (!disk_make_folder(folder) || !write_stub(folder, "bump.lua", bump_stub())) {
        return false;
    }
    if (for_love) {
        return write_stub(folder, "love.lua", love_stub()) && write_stub(folder, "kit.lua", kit_stub());
    }
    return write_stub(folder, "singe.lua", singe_stub()) && write_stub(folder, "cjson.lua", cjson_stub()) &&
           write_stub(folder, "lfs.lua", lfs_stub()) && write_stub(folder, "lpeg.lua", lpeg_stub()) &&
           write_stub(folder, "re.lua", re_stub());
}
