local love = require("support.love")
local scorch = require("support.scorch")

local function zip(files)
    local path = scorch.folder() .. "/game.love"
    scorch.shell(("cd %s && zip -qr %s ."):format(scorch.folder(files), path))
    return path
end

local function play(path, arguments, env)
    local run = scorch.execute({ "--headless", "--frames", 1, path, unpack(arguments or {}) }, { env = env })
    assert.same({ 0, "" }, { run.status, run.stderr })
    return run.stdout
end

describe("love.filesystem", function()
    it("reads, writes and lists as LÖVE does", function()
        love.same([[
            local fs = love.filesystem
            fs.setIdentity("spec")
            love.setDeprecationOutput = love.setDeprecationOutput and love.setDeprecationOutput(false)
            local function info(...)
                local found = fs.getInfo(...)
                return found and { found.type, found.type == "file" and found.size, type(found.modtime) }
            end
            for _, name in ipairs({ "a.txt", "/a.txt", "//sub//b.txt", "sub", "sub/", "", "/", "none", "./a.txt",
                "sub/../a.txt", "../a.txt", "sub\\b.txt", "c:a", "a.txt/x" }) do
                show(name, info(name), info(name, "file"), info(name, "directory"), fs.getDirectoryItems(name))
                show((fs.read(name)), fs.exists(name), fs.isFile(name), fs.isDirectory(name), fs.isSymlink(name))
            end
            show(fs.read("none"))
            show(fs.read("../a.txt"))
            for _, size in ipairs({ 0, 2, 2.9, 99, -1, -2 }) do show(fs.read("a.txt", size)) end
            show(fs.read("data", "a.txt", 3))
            show(fs.read("string", "a.txt"))
            show(fs.getSize("a.txt"), fs.getLastModified("none"))
            local own = {}
            show(fs.getInfo("a.txt", own) == own, fs.getInfo("a.txt", "file", own) == own, own.size)

            show(fs.write("a.txt", "saved"), fs.read("a.txt"))
            show(fs.getRealDirectory("a.txt") == fs.getSaveDirectory(), fs.getRealDirectory("none"))
            show(fs.getRealDirectory("sub") == fs.getSource(), fs.getSaveDirectory():match("/love/spec$"))
            show(fs.append("a.txt", 12), fs.append("a.txt", "xyz", 1), fs.append("new", ""), fs.read("a.txt"))
            show(fs.write("d", love.data.newByteData("bytes"), 4), fs.read("d"))
            show(fs.write("D", "twin"), fs.read("d"), fs.read("D"))
            for _, name in ipairs({ "no/where", "../out", "a:b", "sub/x", "d/x" }) do
                show(fs.write(name, "x"))
                show(fs.append(name, "x"))
            end
            show(fs.write("n", "x", -1))
            fs.remove("n")
            show(fs.createDirectory("x/y/z"), fs.createDirectory("x"), fs.createDirectory("../x"),
                fs.write("x/y/f", ""))
            show(fs.write("x/y", ""))
            show(fs.remove("x"), fs.remove("x/y/z"), fs.remove("x/y/f"), fs.remove("none"), fs.remove("sub/b.txt"))
            show(fs.getDirectoryItems(""), fs.remove("a.txt"), fs.read("a.txt"))

            fs.write("a.txt", "hidden")
            fs.setIdentity("spec", true)
            show(fs.getIdentity(), fs.read("a.txt"), fs.read("d"))
            fs.setIdentity("other")
            show(fs.getIdentity(), fs.read("d"))
            fs.setIdentity("")
            show(fs.write("x", "x"))
            show(fs.isFused(), fs.areSymlinksEnabled(), fs.getUserDirectory(), fs.getWorkingDirectory():sub(1, 1))
            local ffi, working = require("ffi"), fs.getWorkingDirectory()
            ffi.cdef("int chdir(const char *);")
            show(ffi.C.chdir("/usr"), fs.getWorkingDirectory() == working)
            show(fs.getSource():sub(1, #fs.getSourceBaseDirectory()) == fs.getSourceBaseDirectory())
            for _, call in ipairs({ { "read" }, { "read", "a.txt", "b" }, { "write", "x" }, { "write", "x", {} },
                { "getInfo", "x", "fil" }, { "lines" }, { "lines", "none" }, { "setSource", "." }, { "init", "x" },
                { "newFileData", {} }, { "newFileData", "none" }, { "newFileData", {}, "x" }, { "mount", "x" } }) do
                local done, result, problem = pcall(fs[call[1] ], unpack(call, 2))
                show(call[1], done, result and result:gsub("expected one of.*", ""):gsub(" to '.-'", ""), problem)
            end
        ]], { files = { ["a.txt"] = "hello", ["sub/b.txt"] = "bee" } })
    end)

    it("has LÖVE's File and FileData", function()
        love.same([[
            local fs = love.filesystem
            fs.setIdentity("spec")
            local function state(f) show(f:getMode(), f:isOpen(), f:isEOF(), f:tell()) end
            local f = fs.newFile("lines.tar.txt")
            show(f, f:getFilename(), f:getExtension(), f:getSize(), f:typeOf("Object"), f:getBuffer())
            state(f)
            show(f:read(3), f:read(3), f:close(), f:seek(0), f:open("c"), f:write("x"))
            show(f:open("r"), f:open("w"), f:read(3))
            state(f)
            show(f:seek(-1), f:seek(5), f:read("data", 2), f:flush())
            show(f:read())
            state(f)
            show(f:read())
            show(f:read(-5))
            show(f:seek(99), f:tell(), f:isEOF(), f:read())
            f:seek(2)
            for line in f:lines() do show(line, f:tell()) end
            state(f)
            for line in f:lines() do show(line) end
            for line in fs.lines("lines.tar.txt") do show(line) end
            for line in fs.lines("empty") do show(line) end
            for line in fs.lines("blank") do show(line) end
            try(function() for _ in f:lines() do f:close() end end)
            show(fs.newFile("none", "r"))
            show(fs.newFile("none"):getSize())
            show(fs.newFile("no/where"):open("w"))

            f = fs.newFile("out", "w")
            show(f:write("abcdef"), fs.read("out"), f:tell(), f:seek(2), f:write("XYZ", 1), f:getSize(), f:read())
            state(f)
            show(f:setBuffer("full", 100), f:setBuffer("line", -1), f:getBuffer())
            show(f:write("1\n"), fs.read("out"), f:flush(), fs.read("out"))
            show(f:setBuffer("line", 100), f:write("2"), fs.read("out"), f:write("\n"), fs.read("out"))
            show(f:close(), f:open("a"), f:write(fs.newFileData("tail", "t")), f:tell(), f:close(), fs.read("out"))
            show(f:open("w"), f:setBuffer("full", 1e5), f:write(("long"):rep(5000)), f:write("er"), f:seek(9))
            show(f:write("+"), f:tell(), f:setBuffer("none"), f:write("-"), f:close(), (fs.read("out")):sub(1, 20))
            show(f:getSize(), (fs.read("out")):sub(-9), fs.write("out", "anew"))
            local reader = fs.newFile("out", "r")
            show(reader:read(), reader:isEOF(), fs.append("out", "+"), reader:isEOF(), reader:read())

            for _, data in ipairs({ fs.newFileData("a\0b", "x/y.z"), fs.newFileData("out"), fs.newFileData(f),
                fs.newFileData("", ""), fs.newFileData(love.data.newByteData("q"), "n"):clone() }) do
                show(data, data:getFilename(), data:getExtension(), data:getSize(), data:getString(),
                    data:typeOf("Data"))
            end
        ]], { files = { ["lines.tar.txt"] = "one\r\n\ntwo\rthree\n\r\nlast\r", empty = "", blank = "\n\r\r\n\0\n" } })
    end)

    it("mounts archives and finds modules as LÖVE does", function()
        love.same([[
            local fs = love.filesystem
            fs.setIdentity("spec")
            local data = fs.newFileData("pack.zip")
            show(fs.mount("pack.zip", "m"), fs.mount("none.zip", "m"), fs.mount("", "m"), fs.mount("/etc", "m"))
            show(fs.mount(data, "m/n"), fs.read("m/n/a.txt"), fs.getDirectoryItems("m"),
                fs.getRealDirectory("m/n/a.txt"))
            local open = fs.newFile("m/n/a.txt", "r")
            show(open:read(1), open:seek(99), open:seek(3), open:read(), fs.unmount(data), open:close(),
                fs.unmount(data))
            show(fs.unmount(data), fs.getInfo("m"), fs.mount(love.data.newByteData("no zip"), "bad", "m"))
            show(fs.mount(love.data.newByteData(data), "named", "", true), collectgarbage(), fs.read("a.txt"))
            show(require("inner.module"), fs.unmount("named"))
            show(fs.write("saved.zip", data), fs.mount("saved.zip", ""), fs.read("a.txt"), fs.unmount("saved.zip"))
            show(fs.createDirectory("f"), fs.write("f/a.txt", "f"), fs.mount("f", "g"), fs.read("g/a.txt"),
                fs.unmount("f"))

            show(require("lib.one"), require("lib/one"), require("lib"), require("compiled"), fs.getRequirePath())
            show(fs.load("lib/one.lua")("argument"), fs.load("none.lua"))
            try(function() fs.load("broken.lua") end)
            try(function() require("broken") end)
            show(select(2, pcall(require, "no.such")):match("^.-LOVE paths"))
            fs.setRequirePath("?.txt;lib/?.lua")
            fs.setCRequirePath("native/??;?.x")
            show(fs.getRequirePath(), fs.getCRequirePath(), require("one"))
            package.cpath = ""
            show(require("lfs").attributes(fs.getSource(), "mode"))
        ]], { files = {
            ["a.txt"] = "own", ["lib/one.lua"] = "\239\187\191return ...",
            ["lib/init.lua"] = "#!/bin/lua\nreturn 'init'",
            ["broken.lua"] = "\nif", ["compiled.lua"] = string.dump(function() return "bytecode" end),
            ["pack.zip"] = scorch.read(zip({ ["a.txt"] = "packed", ["inner/module.lua"] = "return 7" })),
            ["native/lfs.so"] = scorch.read(package.searchpath("lfs", package.cpath)),
        } })
    end)

    it("shows the folders that lead to a mount, and hides links if asked, as LÖVE does", function()
        local source = [[
            local fs = love.filesystem
            fs.setIdentity("spec")
            show(fs.createDirectory("f/g"), fs.write("f/a", "a"), fs.mount("f", "x/y/z"), fs.mount("f/g", "x/yz"))
            for _, name in ipairs({ "x", "x/y", "x/y/z", "x/y/z/a", "x/y/za", "x/yz", "xy" }) do
                local info = fs.getInfo(name) or {}
                show(name, info.type, type(info.modtime), fs.getDirectoryItems(name), (fs.read(name)))
            end
            local open = fs.newFile("x/y/z/a", "r")
            show(fs.unmount("f"), open:close(), fs.unmount("f"), fs.getDirectoryItems("x"))
            local save = fs.getSaveDirectory()
            assert(os.execute(("cd %s && ln -s f linked && ln -s a f/link && ln -s none f/broken"):format(save)))
            for _, enabled in ipairs({ true, false }) do
                fs.setSymlinksEnabled(enabled)
                for _, name in ipairs({ "f", "f/a", "f/link", "f/broken", "linked/a", "linked/g" }) do
                    show(name, (fs.getInfo(name) or {}).type, fs.getDirectoryItems(name), (fs.read(name)))
                end
            end
        ]]
        love.same(source, { args = { "--trust" } })
    end)

    it("gives the right bytes after any run of seeks and reads, from a folder or an archive", function()
        local numbers = {}
        for i = 1, 9000 do
            numbers[i] = i
        end
        local files = { data = table.concat(numbers, "\n"), ["main.lua"] = [[
            local whole, file, position = love.filesystem.read("data"), love.filesystem.newFile("data", "r"), 0
            for _ = 1, 3000 do
                local step, size = math.random(10), math.random(0, 2 ^ math.random(14))
                if step <= 3 then
                    position = step == 1 and math.random(0, #whole) or math.max(position - size, 0)
                    assert(file:seek(position))
                elseif step == 4 then
                    assert(file:lines()() == "1")
                else
                    local piece = whole:sub(position + 1, position + size)
                    assert(file:read(size) == piece)
                    position = position + #piece
                end
                assert(file:tell() == position and file:isEOF() == (position == #whole))
            end
            print("right")
        ]] }
        for _, path in ipairs({ scorch.folder(files), zip(files) }) do
            assert.equal("right\n", play(path, { "--seed", 1 }))
        end
    end)

    it("forgives letter case, in a folder and in a wrapped archive", function()
        local files = {
            ["Game/Art/Ärger.TXT"] = "art", ["Game/Lib/Init.lua"] = "return 'lib'",
            ["Game/twin"] = "lower", ["Game/TWIN"] = "upper",
            ["Game/Main.lua"] = [[
                local fs = love.filesystem
                print(fs.read("art/ärger.txt"), require("lib"), fs.getInfo("ART").type, fs.getDirectoryItems("art")[1])
                print(fs.read("twin"), fs.read("TWIN"), fs.getInfo("art/none"), fs.getInfo("saves/slot"))
                assert(fs.createDirectory("Saves") and fs.write("saves/Slot", "1") and fs.append("SAVES/Slot", "2"))
                print(fs.read("saves/slot"), fs.remove("saves/slot"), fs.remove("saves/Slot"), fs.getInfo("saves/slot"))
            ]],
        }
        for _, path in ipairs({ scorch.folder(files), zip(files) }) do
            assert.equal("art\tlib\tdirectory\tÄrger.TXT\nlower\tupper\tnil\tnil\n12\tfalse\ttrue\tnil\n", play(path))
        end
    end)

    it("keeps saves where LÖVE does, or in --data-dir, and makes no folder until it must", function()
        local home, chosen = scorch.folder(), scorch.folder() .. "/new/saves"
        local game = scorch.folder({ ["my.game.v2/main.lua"] = [[
            love.filesystem.write("count", (love.filesystem.read("count") or 0) + 1)
        ]] }) .. "/my.game.v2"
        play(scorch.folder({ ["main.lua"] = "love.filesystem.read('x')" }), {}, { XDG_DATA_HOME = home })
        assert.equal("", scorch.shell("ls -A " .. home))
        for count = 1, 2 do
            play(game, {}, { XDG_DATA_HOME = home })
            play(game, { "--data-dir", chosen }, { XDG_DATA_HOME = home })
            assert.equal(tostring(count), scorch.read(home .. "/love/my_game/count"))
            assert.equal(tostring(count), scorch.read(chosen .. "/count"))
        end
    end)

    it("stores what a File has buffered even if the game exits, and writes to a pipe", function()
        local saves = scorch.folder()
        scorch.shell(("cd %s && mkfifo pipe"):format(saves))
        local reader = io.popen(("timeout 60 cat %s/pipe"):format(saves))
        play(scorch.folder({ ["main.lua"] = [[
            for _, name in ipairs({ "log", "pipe" }) do
                _G[name] = love.filesystem.newFile(name, "w")
                assert(_G[name]:write("first ") and _G[name]:setBuffer("full", 100) and _G[name]:write("last"))
            end
            os.exit(0)
        ]] }), { "--data-dir", saves })
        assert.same({ "first last", "first last" }, { scorch.read(saves .. "/log"), reader:read("*a") })
        reader:close()
    end)

    it("keeps the old contents when a write fails part of the way", function()
        local saves = scorch.folder({ slot = "old", [".scorch-replacement-1"] = "left by a crash" })
        local game = scorch.folder({ ["main.lua"] = [[
            local ffi = require("ffi")
            ffi.cdef("int setrlimit(int, const uint64_t *); void *signal(int, intptr_t);")
            local SIGXFSZ, IGNORE, RLIMIT_FSIZE = 25, 1, 1
            ffi.C.signal(SIGXFSZ, IGNORE)
            ffi.C.setrlimit(RLIMIT_FSIZE, ffi.new("uint64_t[2]", 4096, 4096))
            print(love.filesystem.write("slot", ("x"):rep(9999)))
            print(table.concat(love.filesystem.getDirectoryItems(""), " "))
        ]] })
        assert.equal("nil\tCould not open file slot (File too large)\nmain.lua slot\n",
            play(game, { "--data-dir", saves }))
        assert.equal("old", scorch.read(saves .. "/slot"))
    end)

    it("refuses a huge file, a pipe, and sizes past the end of what is written", function()
        local game = scorch.folder({ ["main.lua"] = [[
            local fs = love.filesystem
            print(fs.read("huge"))
            print(select(2, fs.read("huge", 5)), fs.read("pipe"))
            print(fs.write("short", "abc", 1e9), fs.read("short"), fs.remove(""), fs.getInfo(("a/"):rep(1e5)))
        ]] })
        scorch.shell(("cd %s && truncate -s 2G huge && mkfifo pipe"):format(game))
        assert.equal("nil\t'huge' is larger than the limit of 1 GiB.\n5\tnil\tCould not open file pipe (not a file)\n"
            .. "true\tabc\tfalse\tnil\n", play(game))
    end)
end)
