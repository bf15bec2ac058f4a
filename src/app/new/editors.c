#include "app/new/editors.h"

#include "base/embed.h"
#include "base/memory.h"
#include "platform/tree.h"

EMBED(editorconfig, "app/new/starter/editorconfig")
EMBED(vscode_settings, "app/new/starter/vscode-settings.json")
EMBED(love_luarc, "app/new/starter/love.luarc.json")
EMBED(singe_luarc, "app/new/starter/singe.luarc.json")

// tools/reference/stubs.lua makes these.
EMBED(bump_stub, "reference/bump.lua")
EMBED(cjson_stub, "reference/cjson.lua")
EMBED(kit_stub, "reference/kit.lua")
EMBED(lfs_stub, "reference/lfs.lua")
EMBED(love_stub, "reference/love.lua")
EMBED(lpeg_stub, "reference/lpeg.lua")
EMBED(re_stub, "reference/re.lua")
EMBED(singe_stub, "reference/singe.lua")

static const struct {
    const char *name;
    Text (*contents)(void);
    enum { BOTH, LOVE, SINGE } games;
} FILES[] = {
    {".editorconfig", editorconfig, BOTH},    {".vscode/settings.json", vscode_settings, BOTH},
    {".scorch/bump.lua", bump_stub, BOTH},    {".luarc.json", love_luarc, LOVE},
    {".scorch/love.lua", love_stub, LOVE},    {".scorch/kit.lua", kit_stub, LOVE},
    {".luarc.json", singe_luarc, SINGE},      {".scorch/singe.lua", singe_stub, SINGE},
    {".scorch/cjson.lua", cjson_stub, SINGE}, {".scorch/lfs.lua", lfs_stub, SINGE},
    {".scorch/lpeg.lua", lpeg_stub, SINGE},   {".scorch/re.lua", re_stub, SINGE},
};

bool editors_set_up(const char *folder, bool for_love) {
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        bool is_wanted = FILES[i].games == BOTH || FILES[i].games == (for_love ? LOVE : SINGE);
        if (is_wanted && !tree_create(folder, FILES[i].name, FILES[i].contents(), false)) {
            return false;
        }
    }
    return true;
}
