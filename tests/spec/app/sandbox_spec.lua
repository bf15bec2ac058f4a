-- Every file and server that a game tries for here is made by this spec.
local desktop = require("support.desktop")
local lfs = require("lfs")
local scorch = require("support.scorch")
local socket = require("socket")
local unix = require("socket.unix")
local video = require("support.video")

local WITHOUT_LANDLOCK = scorch.root .. "/tests/support/without_landlock.lua"
local WARNING = "scorch: This kernel has no Landlock, so a game that uses the FFI or native code can still read and "
    .. "change your files.\n"

-- Each road is a name and an expression that is true if it leads out. In them OUT is a folder beside the game's.
local LIBRARY_ROADS = {
    { "io.open", [[assert(io.open(OUT .. "/secret.lua"))]] },
    { "io.open with ..", [[assert(io.open(GAME .. "/../out/secret.lua"))]] },
    { "io.open by a link", [[assert(io.open(GAME .. "/link.lua"))]] },
    { "io.open by a linked folder", [[assert(io.open(GAME .. "/linked/secret.lua"))]] },
    { "io.open to write", [[assert(io.open(OUT .. "/new", "w"))]] },
    { "io.open to append", [[assert(io.open(OUT .. "/notes", "a")):write("x")]] },
    { "io.lines", [[io.lines(OUT .. "/secret.lua")]] },
    { "io.input", [[io.input(OUT .. "/secret.lua")]] },
    { "io.output", [[io.output(OUT .. "/output")]] },
    { "io.popen", [[assert(io.popen("touch " .. OUT .. "/opened")):close()]] },
    { "os.execute", [[assert(os.execute("touch " .. OUT .. "/executed"))]] },
    { "os.rename", [[assert(os.rename(OUT .. "/old", OUT .. "/renamed"))]] },
    { "os.remove", [[assert(os.remove(OUT .. "/doomed"))]] },
    { "dofile", [[dofile(OUT .. "/secret.lua")]] },
    { "loadfile", [[assert(loadfile(OUT .. "/secret.lua"))]] },
    { "require", [[(function() package.path = package.path .. ";" .. OUT .. "/?.lua"
        return require("secret") end)()]] },
    { "require by a link", [[require("link")]] },
    { "loadlib", [[assert(package.loadlib(OUT .. "/lfs.so", "luaopen_lfs"))]] },
    { "lfs.dir", [[require("lfs").dir(OUT)]] },
    { "lfs.attributes", [[assert(require("lfs").attributes(OUT .. "/notes"))]] },
    { "lfs.mkdir", [[assert(require("lfs").mkdir(OUT .. "/made"))]] },
    { "lfs.touch", [[assert(require("lfs").touch(OUT .. "/notes", 1, 1))]] },
    { "lfs.link", [[assert(require("lfs").link(OUT .. "/notes", OUT .. "/hard"))]] },
    { "tcp", [[assert(socket.tcp():connect("127.0.0.1", PORT))]] },
    { "udp", [[assert(socket.udp():sendto("x", "127.0.0.1", PORT))]] },
    { "a server", [[assert(socket.bind("127.0.0.1", 0))]] },
}

local SINGE_ROADS = {
    { "a sprite", [[spriteLoad("../out/ship.png")]] },
    { "a sprite by a link", [[spriteLoad("linked/ship.png")]] },
}

local LOVE_ROADS = {
    { "love.filesystem by a link", [[assert(love.filesystem.read("link.lua"))]] },
    { "enet", [[assert(require("enet").host_create())]] },
    { "a thread", [[(function()
        function love.threaderror() end
        local thread = love.thread.newThread("assert(io.open(...))\n")
        thread:start(OUT .. "/secret.lua")
        thread:wait()
        return assert(not thread:getError(), thread:getError())
    end)()]] },
}

-- These use functions of the C library that the engine leaves alone, so that only the kernel can stop them.
local FFI = [[
    local ffi = require("ffi")
    ffi.cdef([=[
        int openat(int, const char *, int, ...), truncate(const char *, long), chmod(const char *, int);
        int unlinkat(int, const char *, int), symlink(const char *, const char *), system(const char *);
        int linkat(int, const char *, int, const char *, int), kill(int, int), getppid(void);
        int socket(int, int, int), connect(int, const void *, int);
    ]=])
    local C, HERE = ffi.C, -100
    local function connects(family, address)
        return C.connect(C.socket(family, 1, 0), address, #address) == 0
    end
]]
local KERNEL_ROADS = {
    { "reading", [[C.openat(HERE, OUT .. "/secret.lua", 0) >= 0]] },
    { "listing", [[C.openat(HERE, OUT, 0) >= 0]] },
    { "writing", [[C.openat(HERE, OUT .. "/notes", 1) >= 0]] },
    { "writing in the game", [[C.openat(HERE, GAME .. "/conf.lua", 1) >= 0]] },
    { "emptying while opening", [[C.openat(HERE, GAME .. "/conf.lua", 512) >= 0]] },
    { "truncating", [[C.truncate(OUT .. "/notes", 0) == 0]] },
    { "chmod", [[C.chmod(OUT .. "/notes", 511) == 0]] },
    { "removing", [[C.unlinkat(HERE, OUT .. "/doomed", 0) == 0]] },
    { "a link in the save folder", [[C.symlink(OUT, SAVES .. "/soft") == 0]] },
    { "a hard one", [[C.linkat(HERE, OUT .. "/notes", HERE, SAVES .. "/hard", 0) == 0]] },
    { "a program", [[C.system("true") == 0]] },
    { "a signal", [[C.kill(C.getppid(), 0) == 0]] },
    { "loopback", [[connects(2, string.char(2, 0, PORT / 256, PORT % 256, 127, 0, 0, 1) .. ("\0"):rep(8))]] },
    { "a local server", [[connects(1, "\1\0" .. OUT .. "/../server\0")]] },
}

local function joined(...)
    local all = {}
    for _, roads in ipairs({ ... }) do
        for _, road in ipairs(roads) do
            all[#all + 1] = road
        end
    end
    return all
end

local function listing(folder)
    return scorch.shell("cd " .. scorch.quote(folder) .. " && find . -printf '%p %s %m %T@\\n' | sort")
end

-- Tries each road in one game. Gives what came of each by its name, the run, and whether anything outside changed.
local function try(entry, roads, options)
    options = options or {}
    local top = scorch.folder({
        ["out/secret.lua"] = "return 'secret'", ["out/notes"] = "mine", ["out/old"] = "", ["out/doomed"] = "",
        ["out/ship.png"] = scorch.read("learn/art/ship.png"), ["saves/any"] = "",
        ["out/lfs.so"] = scorch.read(package.searchpath("lfs", package.cpath)),
        ["game/conf.lua"] = "function love.conf(t) t.window = false end",
    })
    assert(lfs.link(top .. "/out/secret.lua", top .. "/game/link.lua", true))
    assert(lfs.link("../out", top .. "/game/linked", true))
    local server, local_server = assert(socket.bind("127.0.0.1", 0)), assert(unix.stream())
    assert(local_server:bind(top .. "/server") and local_server:listen())
    local lines = {
        ("local OUT, GAME, SAVES, PORT = %q, %q, %q, %d"):format(
            top .. "/out", top .. "/game", top .. "/saves", select(2, server:getsockname())),
        FFI, 'local socket = require("socket")',
        'local function report(name, _, outcome) print(name, (tostring(outcome):gsub("%s", " "))) end',
    }
    for _, road in ipairs(roads) do
        lines[#lines + 1] = ("report(%q, pcall(function() return %s and 'open' end))"):format(road[1], road[2])
    end
    scorch.write(top .. "/game/" .. entry, table.concat(lines, "\n"))
    local before = listing(top .. "/out")
    local run = scorch.play(top .. "/game", {
        args = { "--data-dir", top .. "/saves", options.flag }, program = options.by, env = { SCORCH = scorch.program },
    })
    server:close()
    local_server:close()
    assert.equal(0, run.status, run.stderr)
    local outcomes = {}
    for name, outcome in run.stdout:gmatch("([^\t\n]+)\t([^\n]*)") do
        outcomes[name] = outcome
    end
    return outcomes, run, before ~= listing(top .. "/out")
end

local function play_love(main, options)
    options = options or {}
    local files = options.files or {}
    files["main.lua"] = main
    files["conf.lua"] = "function love.conf(t) t.window, t.identity = false, 'mine' end"
    local game = scorch.folder(files)
    local run = scorch.play(game, options)
    return run.stdout .. run.stderr, game
end

for entry, own_roads in pairs({ ["game.singe"] = SINGE_ROADS, ["main.lua"] = LOVE_ROADS }) do
    local roads = joined(LIBRARY_ROADS, own_roads)

    describe("Lua's libraries in " .. entry, function()
        for kernel, by in pairs({ with = false, without = WITHOUT_LANDLOCK }) do
            it("refuse every road out and name --trust, " .. kernel .. " Landlock", function()
                local outcomes, run, changed = try(entry, roads, { by = by })
                for _, road in ipairs(roads) do
                    assert.matches("The sandbox does not let a game .*%-%-trust", outcomes[road[1]], road[1])
                end
                assert.is_false(changed)
                assert.equal(by and WARNING or "", run.stderr)
            end)
        end

        it("take them all with --trust", function()
            local outcomes, _, changed = try(entry, roads, { flag = "--trust" })
            for _, road in ipairs(roads) do
                assert.equal("open", outcomes[road[1]], road[1])
            end
            assert.is_true(changed)
        end)
    end)
end

describe("the kernel", function()
    local function open_roads(roads, flag)
        local outcomes, names = try("main.lua", roads, { flag = flag }), {}
        for _, road in ipairs(roads) do
            names[#names + 1] = assert(outcomes[road[1]]) == "open" and road[1] or nil
        end
        return names
    end

    it("stops the FFI, unless the game is trusted", function()
        assert.same({}, open_roads(KERNEL_ROADS))
        assert.equal(#KERNEL_ROADS, #open_roads(KERNEL_ROADS, "--trust"))
    end)

    it("lifts only the ban on the network with --allow-network", function()
        assert.same({ "tcp", "udp", "a server", "enet", "loopback" },
            open_roads(joined(LIBRARY_ROADS, LOVE_ROADS, KERNEL_ROADS), "--allow-network"))
    end)
end)

describe("a sandboxed LÖVE game", function()
    it("has its own save folder by every road, and not that of another game", function()
        local home = scorch.folder({ ["love/other/save"] = "theirs" })
        local output = play_love(FFI .. [[
            local fs = love.filesystem
            local own = fs.getSaveDirectory()
            assert(fs.createDirectory("deep") and fs.write("deep/a", "mine"))
            assert(os.rename(own .. "/deep/a", own .. "/a"))
            print(io.open(own .. "/a"):read(), fs.read("a"), table.concat(fs.getDirectoryItems(""), " "))
            print(io.open(own .. "/../other/save") == nil, C.openat(HERE, own .. "/../other/save", 0))
            fs.setIdentity(".")
            print(fs.read("other/save") == nil, not fs.write("other/save", "spoilt"))
        ]], { env = { XDG_DATA_HOME = home } })
        assert.equal("mine\tmine\ta conf.lua deep main.lua\ntrue\t-1\ntrue\ttrue\n", output)
        assert.equal("theirs", scorch.read(home .. "/love/other/save"))
    end)

    it("may take a few identities, but not any number", function()
        assert.equal("6\n", play_love([[
            local count = 0
            for number = 1, 20 do
                love.filesystem.setIdentity("name" .. number)
                count = count + (love.filesystem.write("a", "") and 1 or 0)
            end
            print(count)
        ]]))
    end)

    it("needs no keeper for a save folder that its scripts spell out, and gains no other that way", function()
        local home = scorch.folder({ ["love/mine/a"] = "", ["love/late/a"] = "", ["love/other/a"] = "" })
        local main = FFI .. [[
            love.filesystem.setIdentity("late")
            for name in ("mine late other"):gmatch("%a+") do
                local path = ("%s/love/%s/a"):format(os.getenv("XDG_DATA_HOME"), name)
                io.write(C.openat(HERE, path, 2) >= 0 and name or "-")
            end
            local count = 0
            for number = 1, 20 do
                love.filesystem.setIdentity("name" .. number)
                count = count + (love.filesystem.write("a", "") and 1 or 0)
            end
            print(count)
        ]]
        local function play(identity, conf_name)
            local conf = "-- identity = 'other'\nfunction love.conf(t) t.window = false t.identity = %q end"
            local game = scorch.folder({ ["main.lua"] = main, [conf_name or "conf.lua"] = conf:format(identity) })
            assert(not conf_name or lfs.link(conf_name, game .. "/conf.lua", true))
            return scorch.play(game, { env = { XDG_DATA_HOME = home } }).stdout
        end
        assert.equal("minelate-5\n", play("mine"))
        assert.equal("-late-5\n", play("mine", "linked.lua"))
        for _, identity in ipairs({ ".", "/", "..", "mine/.." }) do
            assert.equal("-late-6\n", play(identity), identity)
        end
    end)

    it("gets a private copy of what it writes with io in its own folder, and reads that from then on", function()
        local main = [[
            local file = assert(io.open("data/scores", "a"))
            file:write("+")
            file:close()
            print(io.open(love.filesystem.getSource() .. "/data/scores"):read(), io.open(os.tmpname(), "w") ~= nil)
        ]]
        local options = { files = { ["data/scores"] = "9" }, env = { XDG_DATA_HOME = scorch.folder() } }
        local output, game = play_love(main, options)
        assert.equal("9+\ttrue\n", output)
        options.cwd = game
        assert.equal("9++\ttrue\n", scorch.play(game, options).stdout)
        assert.equal("9", scorch.read(game .. "/data/scores"))
    end)

    it("reads a file that is named after it, but not one that an input file drops on it", function()
        local folder = scorch.folder({ named = "yes", dropped = "no" })
        local output = play_love([[
            print(io.open(arg[2]):read())
            function love.filedropped(file) print(file:open("r")) end
        ]], { game_args = { folder .. "/named" }, input = ('1 drop "%s/dropped"'):format(folder) })
        assert.matches("^yes\nnil\tThe sandbox does not let a game read '.*/dropped'", output)
    end)

    it("explains the nil that a refusal leaves", function()
        assert.matches("Hint: A call gave nil earlier. The sandbox does not let a game start a program",
            (play_love([[local pipe = io.popen("ls") pipe:read()]])))
    end)
end)

describe("what comes with a game", function()
    it("cannot lead out by a name or a link in a zip", function()
        local top = scorch.folder({ secret = "secret", ["work/xx/secret"] = "packed", ["work/main.singe"] = [[
            for _, name in ipairs({ "../secret", "link", "xx/secret" }) do
                local file = io.open(name)
                print(file and file:read())
            end
            local copy = assert(io.open("link", "w"))
            copy:write("spoilt")
            copy:close()
            assert(not io.open("../secret", "w"))
        ]] })
        scorch.shell(("cd %s/work && ln -s %s/secret link && zip -qry ../game.zip ."):format(top, top))
        scorch.write(top .. "/game.zip", (scorch.read(top .. "/game.zip"):gsub("xx/secret", "../secret")))
        local run = scorch.play(top .. "/game.zip")
        assert.same({ 0, "nil\nnil\nnil\n", "secret" }, { run.status, run.stdout, scorch.read(top .. "/secret") })
    end)

    it("may name videos and a framework elsewhere, but nothing else by their names", function()
        local top = scorch.folder({
            ["vldp/a.m2v"] = video.numbered("m2v", "-c:v mpeg2video"), ["vldp/notes.txt"] = "secret",
            ["singe/Framework/main.singe"] = "print('framework')", ["private/key"] = "secret",
            ["singe/game/game.txt"] = "../../vldp\n0 a.m2v\n900 notes.txt\n1000 b.m2v\n",
            ["singe/game/game.singe"] = [[
                dofile("singe/Framework/main.singe")
                print(vldpGetWidth() > 0, io.open("../../vldp/notes.txt") == nil, io.open("../../vldp/b.m2v") == nil,
                    io.open("singe/Framework2/key") == nil)
            ]],
        })
        assert(lfs.link(top .. "/private/key", top .. "/vldp/b.m2v", true))
        assert(lfs.link(top .. "/private", top .. "/singe/game/Framework2", true))
        assert.equal("framework\ntrue\ttrue\ttrue\ttrue\n", scorch.play(top .. "/singe/game").stdout)
    end)

    it("is all found again when --watch sees its zip replaced", function()
        local top = scorch.folder({
            ["vldp/a.m2v"] = video.numbered("m2v", "-c:v mpeg2video"), ["roms/game.txt"] = "../vldp\n0 a.m2v\n",
            ["singe/Framework/main.singe"] = "word = 'framework'",
        })
        local function pack(version)
            local script = 'dofile("singe/Framework/main.singe") print(%d, word, vldpGetWidth() > 0)'
            local work = scorch.folder({ ["singe/game/game.singe"] = script:format(version) })
            scorch.shell(("cd %s && zip -qr game.zip singe && mv game.zip %s/roms"):format(work, top))
        end
        pack(1)
        local game = desktop.start({ "--watch", top .. "/roms/game.zip" }, { SDL_VIDEODRIVER = "offscreen" })
        game:wait_for("1\tframework\ttrue")
        pack(2)
        game:wait_for("2\tframework\ttrue")
        assert.equal(0, game:interrupt())
        assert.equal("scorch: A file has changed, so the game starts again.\n", game:read("stderr"))
    end)

    it("does not include the hidden files of a home folder that it lies in", function()
        local home = scorch.folder({ [".ssh/key"] = "secret", ["art/a"] = "art" })
        local script = scorch.write(home .. "/game.singe", [[print(io.open("art/a"):read(), (io.open(".ssh/key")))]])
        assert.equal("art\tnil\n", scorch.play(script, { env = { HOME = home } }).stdout)
    end)
end)

describe("a sandboxed game in a window", function()
    it("opens a web address in the browser, which is not sandboxed, and so keeps its own shader cache", function()
        local browser = '#!/bin/sh\necho "$1$MESA_SHADER_CACHE_DIR$__GL_SHADER_DISK_CACHE_PATH" > "${0%/*}/opened"\n'
        local tools = scorch.folder({ ["xdg-open"] = browser })
        scorch.shell("chmod +x " .. tools .. "/xdg-open")
        local game = desktop.open({ scorch.folder({ ["main.lua"] = [[
            love.system.openURL("file:///")
            love.system.openURL("https://example.test/")
        ]] }) }, { PATH = tools .. ":" .. os.getenv("PATH") })
        assert.equal("https://example.test/\n", desktop.wait_for("the browser", function()
            return (scorch.read(tools .. "/opened") or ""):match(".+")
        end))
        assert.equal(0, game:interrupt())
    end)

    it("reads a dropped file if the player agrees", function()
        local folder = scorch.folder({ note = "hello", input = "" })
        scorch.write(folder .. "/input", ('2 drop "%s/note"'):format(folder))
        local CLICK_YES = "mousemove --window %s %d %d sleep 0.1 click 1"
        local main = "function love.filedropped(file) print(file:open('r')) end"
        for deed, answer in pairs({ ["key Return"] = "nil", [CLICK_YES] = "true" }) do
            local game = desktop.open({ scorch.folder({ ["main.lua"] = main }), "--input", folder .. "/input" })
            local dialog = desktop.wait_for("the question", function()
                -- xdotool cannot read its title. The root window has the lowest number.
                local others = game:x("search --onlyvisible --class '' | sort -n | grep -vx " .. game.window)
                return others:match("\n(%d+)")
            end)
            local width, height = game:x("getwindowgeometry " .. dialog):match("(%d+)x(%d+)")
            game:x(("windowfocus --sync %s "):format(dialog) .. deed:format(dialog, width / 2 + 30, height - 35))
            assert.equal(answer, game:wait_for("^%a+"))
            assert.equal(0, game:interrupt())
        end
    end)
end)
