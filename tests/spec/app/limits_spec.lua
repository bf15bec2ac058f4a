local picture = require("support.picture")
local scorch = require("support.scorch")

-- The sanitizers reserve far more addresses than any cap would leave them.
local is_sanitized = scorch.shell("ldd " .. scorch.quote(scorch.program)):find("libasan")
local capped = scorch.write(scorch.folder() .. "/capped",
    ('#!/bin/sh\n%s\nexec %s "$@"\n'):format(is_sanitized and "" or "ulimit -v 1048576", scorch.quote(scorch.program)))
scorch.shell("chmod +x " .. capped)

local function play(path, args)
    return scorch.play(path, { program = capped, args = args, env = { LP_NUM_THREADS = 2 } })
end

local function bomb(script)
    local folder = scorch.folder({ ["main.lua"] = script })
    scorch.shell(("cd %s && truncate -s 300M big && zip -qm4 bomb.love main.lua big"):format(folder))
    return folder .. "/bomb.love"
end

describe("with 1 GiB of memory", function()
    it("a picture is refused by the size in its header", function()
        local bmp = "BM" .. ("\0"):rep(8) .. "\54\0\0\0\40\0\0\0\48\117\0\0\48\117\0\0\1\0\24\0" .. ("\0"):rep(99)
        local folder = scorch.folder({
            ["a.bmp"] = bmp, ["fine.png"] = picture.make(2, 2, "ff0000"),
            ["main.singe"] = 'spriteLoad("fine.png")\nspriteLoad("a.bmp")',
        })
        assert.matches("^2:spriteLoad: .* past the limit for a picture", play(folder).headline)
    end)

    it("a zip bomb is neither run nor mounted", function()
        local path = bomb("print('ran')")
        local run = play(path)
        assert.same({ 2, "" }, { run.status, run.stdout })
        assert.matches("past the limit for an archive of its size: it would unpack to more than 256 MiB", run.stderr)
        assert.equal("false\n", play(scorch.folder({ ["bomb.zip"] = scorch.read(path), ["main.lua"] = [[
            print(love.filesystem.mount(love.filesystem.newFileData("bomb.zip"), "bomb"))
        ]] })).stdout)
    end)

    it("an archive's folders may be 100 deep, and no more", function()
        local function nested(depth)
            local folder = scorch.folder({ ["main.lua"] = "print('ran')", [("a/"):rep(depth) .. "file"] = "" })
            scorch.shell(("cd %s && zip -qr deep.love main.lua a"):format(folder))
            return folder .. "/deep.love"
        end
        assert.equal("ran\n", play(nested(100)).stdout)
        local doubled = nested(3)
        assert.equal("ran\n", play(scorch.write(doubled, (scorch.read(doubled):gsub("a/file", "a//ile")))).stdout)
        local run = play(nested(101))
        assert.same({ 2, "" }, { run.status, run.stdout })
        assert.matches("past the limit for an archive: its folders are more than 100 deep", run.stderr)
    end)

    it("a save that is nested a million deep is set aside", function()
        local saves = scorch.folder({ ["save.json"] = ("["):rep(1e6) .. ("]"):rep(1e6) })
        local run = play(scorch.folder({ ["main.singe"] = "print(saveGet('a', 7))" }), { "--data-dir", saves })
        assert.same({ 0, "7\n" }, { run.status, run.stdout })
        assert.matches("maximum parsing depth", run.stderr)
    end)

    if not is_sanitized then
        it("what is within its limit, but too large for the machine, is an error that the game can catch", function()
            local run = play(scorch.folder({ ["main.lua"] = [[
                print(pcall(love.image.newImageData, 16000, 16000))
                print(pcall(love.data.newByteData, 1e9))
                print(pcall(love.sound.newSoundData, 2.5e8))
            ]] }))
            assert.same({ 0, 3 }, { run.status, select(2, run.stdout:gsub("false\tIt needs %d+ MiB", "")) })
        end)
    end
end)
