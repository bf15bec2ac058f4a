local classic = require("support.classic")
local models = require("support.models")
local picture = require("support.picture")
local scorch = require("support.scorch")
local sound = require("support.sound")
local video = require("support.video")

local function pack(folder, ...)
    return scorch.execute({ "pack", ... }, { cwd = folder })
end

local function pack_well(folder, ...)
    local run = pack(folder, ...)
    assert.same({ 0, "" }, { run.status, run.stderr })
end

local function names_in(zip)
    return (scorch.shell("unzip -Z1 " .. scorch.quote(zip)):gsub("scorch.manifest\n", ""):gsub("\n", " "))
end

local function output_of(game, options)
    local run = scorch.play(game, options)
    assert.same({ 0, "" }, { run.status, run.stderr })
    return run.stdout
end

local film = video.numbered("mp4", "-c:v libx264", { frames = 10 })

local FULL_GAME = {
    ["Ma fusée/main.singe"] = video.SHOWN .. [[
        discLoad("video/film.mp4") discSearch(7) modelLoad("box.obj") soundPlay(soundLoad("tone.wav"))
        saveSet("runs", saveGet("runs", 0) + 1)
        function onShutdown()
            print(require("lib.word"), SWITCH_LEFT ~= nil, shown(), require("cjson").encode({ saveGet("runs") }))
        end]],
    ["Ma fusée/lib/word.singe"] = "return 'word'",
    ["Ma fusée/other.singe"] = "error('not this one')",
    ["Ma fusée/singe/other/other.singe"] = "error('nor this')",
    ["Ma fusée/video/film.mp4"] = film,
    ["Ma fusée/box.obj"] = models.boxes({ 0, 0, 0, 1, 1, 1 }),
    ["Ma fusée/tone.wav"] = sound.tone(),
}

describe("scorch pack", function()
    it("makes a file that stays the same strict game under any name, and keeps its saves", function()
        local folder, elsewhere = scorch.folder(FULL_GAME), scorch.folder(classic.with_disc({}))
        local options = { frames = 2, env = { XDG_DATA_HOME = scorch.folder() } }
        pack_well(folder, "Ma fusée/main.singe")
        assert.equal("word\ttrue\t7\t[1]\n", output_of(folder .. "/Ma fusée.scorch", options))
        output_of(scorch.write(scorch.folder() .. "/Ma fusée.singe", "saveSet('runs', 50)"), options)
        scorch.write(folder .. "/Ma fusée/lib/word.singe", "return 'changed'")
        pack_well(folder, "Ma fusée/main.singe", "--output", elsewhere .. "/game.zip")
        assert.equal("changed\ttrue\t7\t[2]\n", output_of(elsewhere .. "/game.zip", options))
    end)

    it("makes a .love file of a LÖVE game", function()
        local folder = scorch.folder({ ["game/main.lua"] = "print(love.filesystem.getInfo('empty').type)" })
        scorch.shell(("mkdir %s/game/empty"):format(folder))
        pack_well(folder, "game/main.lua")
        assert.equal("directory\n", output_of(folder .. "/game.love"))
    end)

    it("packs a laserdisc game with its disc and its framework, or says why it cannot", function()
        local folder = scorch.folder(classic.with_disc({
            ["singe/game/game.singe"] = "dofile('singe/Framework/hello.singe') print(SWITCH_LEFT, vldpGetWidth())",
            ["singe/Framework/hello.singe"] = "print('hello')",
        }, "singe/game/"))
        local elsewhere = scorch.folder()
        pack_well(elsewhere, folder .. "/singe/game")
        assert.equal("hello\nnil\t128\n", output_of(elsewhere .. "/game.scorch"))
        scorch.write(folder .. "/singe/game/game.txt", "../../vldp\n0 film.m2v")
        assert.matches("is outside the game", pack(elsewhere, folder .. "/singe/game").stderr)
    end)

    it("gives the same bytes for the same files, and leaves out litter and its own output", function()
        local files = { ["game/main.singe"] = "print(1)", ["game/art/a.txt"] = "a" }
        local clean = scorch.folder(files)
        for name in (".git/HEAD .luarc.json main.singe~ art/#a.txt# art/.a.txt.swp Thumbs.db"):gmatch("%S+") do
            files["game/" .. name] = "litter"
        end
        local used = scorch.folder(files) .. "/game"
        scorch.shell(("cd %s && touch -d 2011-01-01 main.singe && chmod 700 art/a.txt"):format(used))
        pack_well(clean, "game")
        pack_well(used, ".", "--output=art/old")
        for _, zone in ipairs({ "Asia/Tokyo", "America/Lima" }) do
            assert.equal(0, scorch.execute({ "pack", "." }, { cwd = used, env = { TZ = zone } }).status)
            assert.is_true(scorch.read(clean .. "/game.scorch") == scorch.read(used .. "/game.scorch"))
        end
        assert.equal("art/a.txt main.singe ", names_in(used .. "/game.scorch"))
    end)

    it("follows links out of the game only when asked to, and says so either way", function()
        local folder = scorch.folder({ ["game/main.singe"] = "print(1)", ["game/art/a"] = "a", ["game-2/secret"] = "" })
        scorch.shell(("cd %s/game && ln -s art also && ln -s ../game-2 out && ln -s .. art/loop && ln -s no broken && "
            .. "mkfifo pipe"):format(folder))
        local run = pack(folder, "game")
        assert.equal("also/a art/a main.singe ", names_in(folder .. "/game.scorch"))
        for _, name in ipairs({ "out", "art/loop", "broken", "pipe" }) do
            assert.matches(("'%s' is left out"):format(name), run.stderr, 1, true)
        end
        assert.matches("'out' is taken from outside the game", pack(folder, "game", "--follow-links").stderr)
        assert.equal("also/a art/a main.singe out/secret ", names_in(folder .. "/game.scorch"))
    end)

    it("takes from a folder of many games only what the script names", function()
        local files = {
            ["mine.singe"] = [[-- "comment.png"
                local a, b, c = require("lib.maps"), "art/ship.png", "walk/" .. n, ("level%d.txt"):format(n), "finished"
                modelLoad "models/box.obj" discLoad("disc.txt") spriteLoad("../outside.png") print("theirs")]],
            ["lib/maps.lua"] = "return 'sound/beep.wav'",
            ["models/box.obj"] = "mtllib box.mtl\nv 0.5 1 1", ["models/box.mtl"] = "map_Kd -s 1 1 1 old wood.png",
            ["disc.txt"] = "video\n0 film.mp4",
        }
        local WANTED = "art/ship.png disc.txt level1.txt lib/maps.lua mine.singe models/box.mtl models/box.obj "
            .. "models/old wood.png sound/beep.wav video/film-fr.ogg video/film.mp4 walk/1.png "
        for name in ([[art/ship.png art/rock.png comment.png level1.txt levels.doc sound/beep.wav walk/1.png
            theirs.singe video/film.mp4 video/film-fr.ogg video/other.mp4 finished/a.singe]]):gmatch("%S+") do
            files[name] = "x"
        end
        files["models/old wood.png"] = picture.make(1, 1, "ffffff")
        local folder = scorch.folder()
        for name, contents in pairs(files) do
            scorch.write(folder .. "/workshop/" .. name, contents)
        end
        scorch.write(folder .. "/outside.png", "x")
        assert.matches("'../outside.png' is left out", pack(folder, "workshop/mine.singe").stderr, 1, true)
        assert.equal(WANTED, names_in(folder .. "/mine.scorch"))
    end)

    it("overwrites nothing but its own output, and leaves that whole when it fails", function()
        local folder = scorch.folder({ ["game/main.singe"] = "print(1)", ["mine.zip"] = "mine", ["x-linux/a"] = "" })
        pack_well(folder, "game")
        local before = scorch.read(folder .. "/game.scorch")
        for complaint, arguments in pairs({
            ["'mine.zip' is there already"] = { "game", "--output", "mine.zip" },
            ["'x-linux' is there already"] = { "game", "--standalone", "--output", "x-linux" },
            ["a name for a script"] = { "game", "--output", "new.singe" },
            ["There is no folder"] = { "game", "--output", "no/game.scorch" },
            ["one file already"] = { "game.scorch" },
            ["--output needs a value"] = { "game", "--output" },
            ["No such file"] = { "missing" },
        }) do
            local run = pack(folder, unpack(arguments))
            assert.equal(2, run.status, complaint)
            assert.matches(complaint, run.stderr, 1, true)
        end
        scorch.write(folder .. "/game/film.mp4", ("x"):rep(100000))
        assert.matches("Cannot pack.*\n1\n", scorch.shell(("cd %s; ulimit -f 20; %s 2>&1; echo $?"):format(folder,
            scorch.command({ "pack", "game" }))))
        assert.is_true(before == scorch.read(folder .. "/game.scorch"))
        assert.equal("game\ngame.scorch\nmine.zip\nx-linux\n", scorch.shell("ls -A " .. folder))
    end)

    it("reads a manifest that an editor has saved in its own way", function()
        local manifest = "format 1\nname a\nscript é.singe\ndialect classic\n"
        for _, saved in ipairs({
            "\239\187\191" .. manifest:gsub("\n", " \r\n"), (manifest:gsub("\n", "\r")),
            "\255\254" .. manifest:gsub("é", "\233"):gsub(".", "%0\0"),
        }) do
            local folder = scorch.folder({ ["é.singe"] = "print(SWITCH_LEFT)", ["scorch.manifest"] = saved })
            assert.equal("nil\n", output_of(folder))
        end
    end)

    it("refuses a damaged manifest", function()
        for manifest, complaint in pairs({
            ["format 2\nname a\nscript main.singe"] = "a later version",
            ["format 1\nname ../a\nscript main.singe"] = "is damaged",
            ["format 1\nname a\nscript gone.singe"] = "is not there",
            ["format 1\nname a\nscript main.singe\ndialect clasic"] = "the line 'dialect",
            [""] = "is damaged",
        }) do
            local run = scorch.play(scorch.folder({ ["main.singe"] = "print(1)", ["scorch.manifest"] = manifest }))
            assert.equal(2, run.status)
            assert.matches(complaint, run.stderr)
        end
    end)
end)

describe("scorch pack --standalone", function()
    -- Gives what the game printed, and the loader's account of the files that it started.
    local function play(launcher)
        local log = scorch.folder() .. "/log"
        local command = scorch.command({ "--headless", "--frames", 2 }, { LD_DEBUG = "libs", LD_DEBUG_OUTPUT = log })
        local from, to = command:find(scorch.quote(scorch.program), 1, true)
        local output = scorch.shell(command:sub(1, from - 1) .. scorch.quote(launcher) .. command:sub(to + 1))
        return output, scorch.shell(("grep -h 'calling init' %s.*"):format(log))
    end

    it("makes a folder that can be moved, and that has what is loaded late and every licence", function()
        local folder = scorch.folder(FULL_GAME)
        pack_well(folder, "--standalone", "Ma fusée/main.singe")
        local moved = folder .. "/who: me?"
        assert(os.rename(folder .. "/Ma fusée-linux", moved))
        local output, loaded = play(moved .. "/Ma fusée")
        assert.equal("word\ttrue\t7\t[1]\n", output)
        for _, library in ipairs({ "libSDL2-", "libopenal", "libavcodec", "libx264", "libassimp" }) do
            assert.matches(moved .. "/engine/lib/" .. library, loaded, 1, true)
        end
        assert.not_matches("/usr/lib/[^\n]*lua", loaded)
        for package in ("libavcodec59 libassimp5 lua-cjson libluajit-5.1-dev fonts-dejavu-core"):gmatch("%S+") do
            assert.matches("Copyright", scorch.read(("%s/licences/%s.txt"):format(moved, package)))
            assert.matches("\n" .. package .. " ", scorch.read(moved .. "/licences/INDEX.txt"), 1, true)
        end
    end)

    it("takes only what the game needs, and replaces its earlier folder but for what was added", function()
        local folder = scorch.folder({ ["game/main.lua"] = "print(type(require('ssl').wrap))" })
        pack_well(folder .. "/game", "--standalone", ".")
        local made = folder .. "/game/game-linux"
        assert.equal("function\n", (play(made .. "/play")))
        scorch.write(made .. "/CREDITS", "mine")
        scorch.write(folder .. "/game/main.lua", "print('second')")
        pack_well(folder .. "/game", "--standalone", ".")
        assert.equal("second\n", (play(made .. "/play")))
        assert.equal("mine", scorch.read(made .. "/CREDITS"))
        assert.equal("main.lua\n", scorch.shell(("ls -A %s/game/game"):format(made)))
        assert.equal("", scorch.shell(("find %s -name 'libav*' -o -name 'libassimp*' -o -name 'libssl*' -o "
            .. "-name 'libc.so*'"):format(made)))
    end)
end)
