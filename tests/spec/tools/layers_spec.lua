local scorch = require("support.scorch")

local function check(files)
    local root = scorch.folder(files)
    return scorch.execute({ scorch.root .. "/tools/layers.lua", "." }, { program = "luajit", cwd = root })
end

describe("the check of the layering", function()
    it("passes includes that run downwards", function()
        local run = check({
            ["app/main.c"] = '#include <stdio.h>\n#include "api/love/love.h"\n',
            ["api/love/love.h"] = '#include "gfx/texture.h"\n',
            ["api/love/love.c"] = '#include <lua.h>\n#include "api/love/love.h"\n#include "api/kit/kit.h"\n',
            ["api/singe/classic/stage.c"] = '#include "api/singe/overlay.h"\n',
            ["gfx/image_file.c"] = "#include <SDL_image.h>\n",
        })
        assert.same({ 0, "" }, { run.status, run.stderr })
    end)

    for _, case in ipairs({
        { "gfx/batch.c", '"runtime/run.h"', "runtime, which is not below gfx" },
        { "api/love/loop.c", '"api/singe/singe.h"', "api/singe, which is not below api/love" },
        { "api/singe/singe.c", '"api/love/love.h"', "api/love, which is not below api/singe" },
        { "api/singe/classic/stage.c", '"api/love/love.h"', "api/love, which is not below api/singe" },
        { "api/singe/strict.c", '"api/singe/classic/stage.h"', "its own folder alone" },
        { "base/path.c", '"base/../app/game.h"', "no layer" },
        { "physics2d/world.cpp", "<lua.h>", "brings in Lua" },
        { "app/main.c", '"script/script.h"', "brings in Lua" },
        { "gfx/font.c", "<SDL.h>", "brings in SDL" },
        { "scene3d/scene.c", "<epoxy/gl.h>", "brings in OpenGL" },
        { "video/disc.c", "<AL/al.h>", "brings in OpenAL" },
        { "files/files.c", "<sys/stat.h>", "brings in the operating system" },
        { "files/files.c", "<netdb.h>", "no library" },
    }) do
        local path, header, complaint = unpack(case)
        it(("refuses %s in %s"):format(header, path), function()
            local run = check({ [path] = "\n#include " .. header .. "\n", ["script/script.h"] = "#include <lua.h>\n" })
            assert.equal(1, run.status)
            assert.matches(path .. ":2: " .. header:sub(2, -2), run.stderr, 1, true)
            assert.matches(complaint, run.stderr, 1, true)
        end)
    end

    it("refuses a folder that has no place", function()
        assert.matches("net/link.c: .* no layer", check({ ["net/link.c"] = "" }).stderr)
    end)
end)
