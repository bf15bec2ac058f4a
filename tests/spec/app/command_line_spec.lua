local desktop = require("support.desktop")
local picture = require("support.picture")
local scorch = require("support.scorch")

local function script(source)
    return scorch.folder({ ["game.singe"] = source }) .. "/game.singe"
end

describe("the command line", function()
    it("has --help and --version", function()
        assert.matches("^Usage: scorch.*%-%-screenshot FILE%.png", scorch.execute({ "--help" }).stdout)
        assert.matches("^Scorch %d+%.%d+%.%d+\n$", scorch.execute({ "--version" }).stdout)
    end)

    it("names what is wrong with it, and exits with 2", function()
        local game = script("print('ran')")
        local odd = scorch.folder({ ["a.singe"] = "", ["b.singe"] = "\137PNG\r\n\26\n\0\0", ["c.txt"] = "text",
            ["d.singe"] = "\255\254x\0" })
        for complaint, arguments in pairs({
            ["Did you mean --headless?"] = { "--headles", game },
            ["--frames needs a whole number from 0 up, got '-1'"] = { "--frames", "-1", game },
            ["--seed needs a whole number, got '1.5'"] = { "--seed=1.5", game },
            ["--input needs a value"] = { game, "--input" },
            ["--timeout needs a number of seconds"] = { "--timeout", "soon", game },
            ["Expected one game"] = { game, game },
            ["there is no folder 'missing'"] = { "--screenshot", "missing/shot.png", game },
            ["could destroy a game"] = { "--headless", "--record", game, game },
            ["'nowhere.singe': No such file"] = { "nowhere.singe" },
            ["'a.singe' is empty"] = { odd .. "/a.singe" },
            ["'b.singe' is not a script"] = { "--headless", odd .. "/b.singe" },
            ["it is not a .singe script"] = { odd .. "/c.txt" },
            ["saved as UTF-16"] = { "--headless", odd .. "/d.singe" },
            ["holds several scripts"] = { odd },
            ["holds neither"] = { scorch.folder() },
            ["Could not read 'nothing.txt'"] = { "--headless", "--input", "nothing.txt", game },
            ["There is no display"] = { game },
        }) do
            local run = scorch.execute(arguments)
            assert.same({ 2, "" }, { run.status, run.stdout }, complaint)
            assert.matches(complaint, run.stderr, 1, true)
        end
        assert.equal("print('ran')", scorch.read(game))
    end)

    it("runs a script as people save it, from anywhere, and as a folder or a zip", function()
        local name = "Mon jeu d'été"
        local folder = scorch.folder({
            [name .. "/Première Partie.SINGE"] = "\239\187\191local s = spriteLoad('art\\\\é.png')\r\n\r\n"
                .. "local function width()\r\n  return spriteGetWidth(s)\r\nend\r\n"
                .. "print(width(), dofile('./lib/a.singe'), require('lib.b'), io.lines('data.txt')())\r\n",
            [name .. "/art/é.png"] = picture.make(3, 2, "ffffff"),
            [name .. "/lib/a.singe"] = "\239\187\191return 'a'\r\n",
            [name .. "/lib/b.lua"] = "#!/usr/bin/lua\nreturn ...",
            [name .. "/data.txt"] = "line",
        })
        scorch.shell(("cd %s && zip -qr game.zip ."):format(folder))
        for _, given in ipairs({
            { folder .. "/" .. name .. "/Première Partie.SINGE", "/" },
                { "Première Partie.SINGE", folder .. "/" .. name },
            { name .. "/", folder }, { ".", folder .. "/" .. name }, { "game.zip", folder },
        }) do
            local run = scorch.play(given[1], { cwd = given[2] })
            assert.same({ 0, "3\ta\tlib.b\tline\n", "" }, { run.status, run.stdout, run.stderr })
        end
    end)

    it("leaves os.time its nil for a date out of range", function()
        local run = scorch.succeed("print(os.time({ year = 2 ^ 31 - 1, month = 2 ^ 31 - 1, day = 1 }))")
        assert.equal("nil\n", run.stdout)
    end)

    it("runs exactly --frames updates and then onShutdown, on clocks that keep to the frames", function()
        local source = [[
            local frames, started = 0, os.time()
            function onOverlayUpdate() frames = frames + 1 end
            function onShutdown() print(frames, os.clock(), os.time() - started) end
        ]]
        assert.equal("0\t0\t0\n", scorch.succeed(source, { frames = 0 }).stdout)
        assert.equal("150\t2.5\t2\n", scorch.succeed(source, { frames = 150 }).stdout)
    end)

    it("lets a script that waits on the clock go on", function()
        scorch.succeed("local start = os.clock() repeat until os.clock() > start + 1")
    end)

    it("fixes the random numbers, the date and the order of pairs with --seed", function()
        local source = [[
            local set = { one = 1, two = 2, three = 3, four = 4, five = 5 }
            for i = 6, 500 do set[{}], set["key" .. i] = i, -i end
            for _, value in pairs(set) do io.write(value, " ") end
            print(math.random(1e9), os.date(), os.time())
        ]]
        local first = scorch.succeed(source, { seed = 5 }).stdout
        assert.equal(first, scorch.succeed(source, { seed = 5 }).stdout)
        assert.not_equal(first:match("%d+\t.*"), scorch.succeed(source, { seed = 6 }).stdout:match("%d+\t.*"))
    end)

    it("gives the same picture and sound twice", function()
        local function play()
            local lesson = scorch.root .. "/learn/11-hitting-things"
            return scorch.play(lesson .. ".singe",
                { input = scorch.read(lesson .. ".input"), frames = 300, screenshot = true, audio = true })
        end
        local first, second = play(), play()
        assert.equal(44 + 300 * 735 * 4, #first.wav)
        assert.is_true(first.png == second.png and first.wav == second.wav)
    end)

    it("orders pairs alike wherever the kernel happens to put the heap", function()
        local source = "local t = {} for i = 1, 50 do t['key' .. i] = true end for key in pairs(t) do io.write(key) end"
        local first = scorch.succeed(source).stdout
        for _ = 1, 30 do
            assert.equal(first, scorch.succeed(source).stdout)
        end
    end)

    it("orders pairs alike after much has been compiled, and flushed", function()
        local source = [[
            local util, t, bytes = require("jit.util"), {}, 0
            local function count(what, trace) bytes = bytes + (what == "stop" and #util.tracemc(trace) or 0) end
            jit.attach(count, "trace")
            for round = 1, 300 do
                loadstring("for i = 1, 99 do " .. ("x = math.sin(i + (x or 0)) "):rep(60) .. "end")()
                t["key" .. round] = true
                if round == 150 then jit.flush() end
            end
            for key in pairs(t) do io.write(key) end
            assert(bytes > 600e3, bytes)
        ]]
        local first = scorch.succeed(source).stdout
        for _ = 1, 4 do
            assert.equal(first, scorch.succeed(source).stdout)
        end
    end)

    it("squares alike with the JIT on and off", function()
        assert.equal("0.01 inf 0 0.125 1.4142135623731\n", scorch.succeed([[
            jit.off()
            for _ = 1, 1e5 do
                local x = (math.random() - 0.5) * 10 ^ math.random(-170, 170)
                assert(x ^ 2 == x * x and math.pow(x, 2) == x * x)
            end
            local tenth, huge, zero, two = -0.1, 1e200, 0, 2
            print(table.concat({ tenth ^ 2, huge ^ 2, (-zero) ^ 2, two ^ -3, two ^ 0.5 }, " "))
        ]]).stdout)
    end)

    it("exits as the game asks, with its files written", function()
        local run = scorch.run("function onOverlayUpdate() if x then os.exit(7) end x = 1 overlayPlot(1, 1) end",
            { frames = 5, screenshot = true })
        assert.same({ 7, "ffffff" }, { run.status, run.picture:at(1, 1) })
        assert.equal("1\nbye\n", scorch.succeed([[
            function onOverlayUpdate() singeQuit() debugPrint(1) end
            function onShutdown() debugPrint("bye") end
        ]], { frames = false }).stdout)
    end)

    it("ends a game at --timeout with its line, wherever it is", function()
        for line, source in pairs({
            [2] = "while true do\npcall(function() while true do end end) end",
            [3] = "function onOverlayUpdate()\n\n for _ = 1, 1e5 do x = math.sin(x or 1) end end",
            [4] = "\n\n\nstring.find(('a'):rep(5000), 'a-a-a-a-a-b')",
            [0] = "kept = newproxy(true) getmetatable(kept).__gc = function() while true do end end singeQuit()",
        }) do
            local run = scorch.run(source, { frames = false, args = { "--timeout", "1" } })
            assert.same({ 1, line .. ":timeout:  The game was still running after 1 second(s)." },
                { run.status, run.headline })
        end
    end)

    it("ends a stuck game on Ctrl-C", function()
        local game = desktop.start({ "--headless", script("print('up') while true do end") })
        game:wait_for("up")
        assert.equal(130, game:interrupt())
        assert.equal("scorch: The game was not answering, so it has been ended.\n", game:read("stderr"))
    end)

    it("quits in good order on Ctrl-C", function()
        local game = desktop.start({ "--headless", script("print('up') function onShutdown() print('down') end") })
        game:wait_for("up")
        assert.equal(0, game:interrupt())
        assert.equal("up\ndown\n", game:read("stdout"))
    end)
end)

describe("a game's writing", function()
    local COUNT = [[
        local count = tonumber(io.lines("count.txt")()) + 1
        io.output("count.txt") io.write(count) io.close()
        local log = assert(io.open("logs/runs.txt", "a")) log:write("x") log:close()
        print(count, io.open("logs/runs.txt"):read("*a"))
    ]]

    local function counter(name)
        return scorch.folder({ [name .. "/main.singe"] = COUNT, [name .. "/count.txt"] = "10",
            [name .. "/logs/runs.txt"] = ">" })
            .. "/" .. name
    end

    it("goes to --data-dir, and is read back from there", function()
        local game, args = counter("game"), { "--data-dir", scorch.folder() .. "/new/place" }
        assert.equal("11\t>x\n", scorch.play(game, { args = args }).stdout)
        assert.equal("12\t>xx\n", scorch.play(game, { args = args }).stdout)
        assert.equal("10", scorch.read(game .. "/count.txt"))
    end)

    -- What the next run finds in a file that this code has written over.
    local function scores_after(code)
        local options = { args = { "--data-dir", scorch.folder() }, files = { ["scores.txt"] = "old" } }
        local run = scorch.run([[local C = require("ffi").C
            require("ffi").cdef("int raise(int); int setrlimit(int, void *);")
            local file = assert(io.open("scores.txt", "w"))
        ]] .. code, options)
        return scorch.succeed('io.write(io.open("scores.txt"):read("*a"))', options).stdout, run
    end

    it("leaves the old file whole when the game is killed in the middle", function()
        assert.equal("old", (scores_after("file:write(('x'):rep(100000)) C.raise(9)")))
    end)

    it("leaves the old file whole when the disk is full, and says so", function()
        local scores, run = scores_after([[
            local FILE_SIZE = 1
            C.setrlimit(FILE_SIZE, require("ffi").new("int64_t[2]", 4096, 4096))
            file:write(("x"):rep(65536))
            print(file:close())
        ]])
        assert.equal("old", scores)
        assert.matches("^nil\t.*scores.txt", run.stdout)
    end)

    for _, ending in ipairs({
        "", "os.exit()", "file:flush() C.raise(9)", "io.close(file) C.raise(9)",
        "file = nil collectgarbage() C.raise(9)", "io.open('scores.txt') C.raise(9)",
    }) do
        it("is stored after '" .. ending .. "'", function()
            assert.equal("new", (scores_after("file:write('new') " .. ending)))
        end)
    end

    it("is kept apart from that of a game with the same name, and follows a game that moves", function()
        local one, other, options = counter("game"), counter("game"), { env = { XDG_DATA_HOME = scorch.folder() } }
        assert.equal("11\t>x\n", scorch.play(one, options).stdout)
        assert.equal("11\t>x\n", scorch.play(other, options).stdout)
        assert.equal("12\t>xx\n", scorch.play(other, options).stdout)
        local moved = scorch.folder() .. "/game"
        assert(os.rename(other, moved))
        assert.equal("13\t>xxx\n", scorch.play(moved, options).stdout)
        assert.equal("12\t>xx\n", scorch.play(one, options).stdout)
    end)

    it("is kept apart in the same way when the games are zips", function()
        local one, other, options = counter("game"), counter("game"), { env = { XDG_DATA_HOME = scorch.folder() } }
        scorch.shell(("for game in %s %s; do cd $game && zip -qr ../game.zip .; done"):format(one, other))
        assert.equal("11\t>x\n", scorch.play(one .. ".zip", options).stdout)
        assert.equal("11\t>x\n", scorch.play(other .. ".zip", options).stdout)
        local moved = scorch.folder() .. "/game.zip"
        assert(os.rename(other .. ".zip", moved))
        assert.equal("12\t>xx\n", scorch.play(moved, options).stdout)
        assert.equal("12\t>xx\n", scorch.play(one .. ".zip", options).stdout)
    end)
end)
