local picture = require("support.picture")
local scorch = require("support.scorch")

local SMALL = "function love.conf(t) t.window.width, t.window.height = 40, 30 %s end"

-- Options, besides those of scorch.play: `conf`, more for love.conf to do, and `files`.
local function play(main, options)
    options = options or {}
    local files = options.files or {}
    files["main.lua"], files["conf.lua"] = main, SMALL:format(options.conf or "")
    return scorch.play(scorch.folder(files), options)
end

local function output(main, options)
    local run = play(main, options)
    assert.same({ 0, "" }, { run.status, run.stderr })
    return run.stdout
end

describe("a LÖVE game's loop", function()
    it("hears quit, and no error, if it steps the timer before it pumps", function()
        assert.equal("quit\n", output([[
            local function frame()
                love.timer.step()
                love.event.pump()
                for name in love.event.poll() do
                    if name == "quit" then print(name) return 0 end
                end
                love.graphics.present()
            end
            function love.run() return function() return select(2, xpcall(frame, print)) end end
        ]], { frames = 3 }))
    end)

    it("has frames of exactly 1/60 s, never waits, and cannot refuse to quit", function()
        assert.equal("load\tx\t--y\ntrue\t0\t60\ntrue\t1\t60\ntrue\t2\t60\nquit\n", output([[
            function love.load(arguments) print("load", unpack(arguments)) end
            function love.update(dt)
                love.timer.sleep(1000)
                love.event.pump()
                print(dt == 1 / 60 and os.clock() == love.timer.getTime(), os.clock() * 60, love.timer.getFPS())
            end
            function love.quit() print("quit") return true end
        ]], { frames = false, args = { "--frames", 3, "--", "x", "--y" }, seed = 1 }))
    end)

    it("follows conf.lua, with modules off and the window put off or never opened", function()
        local count = "local n = 0 function love.update() n = n + 1 end function love.quit() print(n) end "
        assert.equal("nil\tnil\n5\n", output(count .. "print(love.physics, love.graphics)",
            { frames = 5, conf = "t.window, t.modules.graphics, t.modules.physics = false t.version = '11.5'" }))
        assert.equal("5\n", output(count, { frames = 5, conf = "t.modules.event, t.modules.timer = false" }))
        local run = play([[
            print(love.window.isOpen())
            love.window.setMode(1300, 20)
            love.graphics.setBackgroundColor(0, 1, 0)
        ]], { conf = "t.window = nil", screenshot = true })
        assert.same({ "false\n", 1300, 26000 }, { run.stdout, run.picture.width, (run.picture:find("00ff00")) })
    end)

    it("may be the game's own, in any shape", function()
        local prelude = [[
            local frames, event, timer = 0, love.event, love.timer
            local function present() frames = frames + 1 love.graphics.present() end
            local function is_told_to_quit()
                event.pump()
                for name in event.poll() do
                    if name == "quit" and not love.quit() then return true end
                end
            end
            function love.quit() timer.step() print(frames) end
            function love.run() ]]
        for _, loop in ipairs({
            "while not is_told_to_quit() do timer.step() present() end",
            "while true do present() coroutine.yield() end",
            "while true do pcall(timer.step) pcall(present) end",
            "return function() timer.step() is_told_to_quit() is_told_to_quit() present() end",
            [[ local due = 0
               return function()
                   if is_told_to_quit() then return 0 end
                   due = due + timer.step()
                   if due > 0.1 then due = 0 present() end
               end ]],
            [[ return function()
                   if is_told_to_quit() then return 0 end
                   local start = timer.getTime()
                   while timer.getTime() < start + 0.5 do timer.sleep(0.001) end
                   present()
               end ]],
        }) do
            assert.matches("^[45]\n$", output(prelude .. loop .. " end", { frames = 4 }), nil, nil, loop)
        end
        assert.equal("keypressed\nquit\n", output([[
            function love.run() print((love.event.wait())) print((love.event.wait())) end
        ]], { frames = 9, input = "5 down F1" }))
    end)

    it("quits with a status, and restarts afresh", function()
        assert.equal(7, play("function love.update() love.event.quit(7) end", { frames = false }).status)
        assert.equal("nil\tfalse\t40\nnil\tfalse\t40\nnil\tfalse\t40\n", output([[
            print(seen, love.keyboard.hasKeyRepeat(), love.graphics.getWidth())
            seen = true
            love.keyboard.setKeyRepeat(true)
            love.window.setMode(50, 50)
            require("scorch.kit").timerAfter(1000, error)
            function love.keypressed() love.event.quit("restart") end
        ]], { frames = 30, input = "3 down A\n9 down B" }))
    end)

    it("keeps tail calls, and runs bytecode", function()
        local module = string.dump(assert(loadstring("return 42")))
        assert.equal("42\t0\n", output([[
            local function count(n) if n == 0 then return math.abs(n) end return count(n - 1) end
            print(require("compiled"), count(1e6))
        ]], { files = { ["compiled.lua"] = module } }))
    end)

    it("has the kit and bump", function()
        local data = scorch.folder()
        local options = { frames = 7, args = { "--data-dir", data }, files = {
            ["dot.png"] = picture.make(8, 8, function(x, y) return x == 5 and y == 2 and "ffffffff" or "00000000" end),
        } }
        local main = [[
            local kit, frame = require("scorch.kit"), 0
            local image, pixels = love.graphics.newImage("dot.png"), love.image.newImageData("dot.png")
            print(kit.collideSprites(image, 0, 0, pixels, 0, 0), kit.collideSprites(image, 0, 0, pixels, 1, 0),
                kit.spriteGetBounds(love.graphics.newImage("dot.png", { mipmaps = true })))
            print(kit.saveGet("runs", 0), require("bump").newWorld():countItems())
            kit.saveSet("runs", kit.saveGet("runs", 0) + 1)
            kit.timerEvery(50, function() print(frame) end)
            function love.update() frame = frame + 1 end
        ]]
        assert.equal("true\tfalse\t5\t2\t1\t1\n0\t0\n2\n5\n", output(main, options))
        assert.matches("\n1\t0\n", output(main, options))
    end)
end)

describe("an error in a LÖVE game", function()
    it("is reported with its line and a hint, and the last whole frame is kept", function()
        local run = play([[
            function love.draw()
                love.graphics.clear(love.timer.getTime() > 0 and 0 or 1, 0, 0)
                if love.timer.getTime() > 0 then love.graphics.setColour(1, 1, 1) end
            end
        ]], { frames = false, screenshot = true })
        assert.same({ 1, "3:draw:  attempt to call field 'setColour' (a nil value)." }, { run.status, run.headline })
        assert.matches("\n> +3 | .*Did you mean love.graphics.setColor%?", run.stderr)
        assert.equal(1200, (run.picture:find("ff0000")))
    end)

    it("gets the hint that fits", function()
        local files = {
            ["ship.png"] = picture.make(2, 2, "ffffff"), ["art/explosion.ogg"] = "", ["lib/timer/init.lua"] = "",
        }
        for line, hint in pairs({
            ["image.getWidth()"] = "with a colon, as in image:getWidth()",
            ["image:getWidht()"] = "Did you mean getWidth?",
            ["love.graphics:draw(image)"] = "called with a dot",
            ["love.graphics.draw(imag)"] = "Did you mean image?",
            ["love.window.getPixelScale()"] = "Use love.window.getDPIScale.",
            ["love.window.getHeight()"] = "Did you mean love.graphics.getHeight?",
            ["love.touch.getTouches()"] = "switched off in conf.lua",
            ["love.keyboard.isDown('Left')"] = 'That key is called "left".',
            ["love.graphics.newImage('shop.png')"] = "Did you mean ship.png?",
            ["love.audio.newSource('arts/explosion.ogg', 'static')"] = "Did you mean art/explosion.ogg?",
            ["love.filesystem.lines('art/explosion.flac')"] = "Did you mean art/explosion.ogg?",
            ["require 'lib.tiner'"] = 'Did you mean require "lib.timer"?',
            ["require 'timer'"] = 'Did you mean require "lib.timer"?',
            ["x += 1"] = "Lua has no +=.",
            ["local function f() love.graphics.setColor(1, 1, 1) f() end f()"] = "runaway recursion",
        }) do
            local run = play("local image = love.graphics.newImage('ship.png')\n" .. line,
                { files = files, conf = "t.modules.touch = false" })
            assert.same({ 1, "2:" }, { run.status, run.headline:sub(1, 2) })
            assert.matches(hint, run.stderr, 1, true)
        end
        assert.matches("never call love.keyPressed", play("function love.keyPressed() end").stderr)
    end)

    it("reaches the game's own handler in LÖVE's words, whose screen is shown once", function()
        for _, handler in ipairs({
            "function love.errorhandler(message) tell(message) return show end",
            "function love.errhand(message) tell(message) while true do love.event.pump() show() end end",
            "function love.errorhandler(message) tell(message) return function() show() return 'restart' end end",
            "local old = love.errhand function love.errhand(message) tell(message) show() return old(message) end",
        }) do
            local run = play([[
                function love.update() love.graphics.setColor() end
                function love.quit() print("quit") end
                function tell(message) print(message, debug.traceback():match("in function '(setColor)'")) end
                function show() love.graphics.clear(0, 0, 1) love.graphics.present() end
            ]] .. handler, { frames = false, screenshot = true })
            assert.equal(1, run.status, handler)
            assert.equal("main.lua:1: bad argument #1 to 'setColor' (number expected, got no value)\tsetColor\n",
                run.stdout)
            assert.equal(1, select(2, run.stderr:gsub("In main.lua", "")))
            assert.equal(1200, (run.picture:find("0000ff")))
        end
    end)

    it("may be in conf.lua or in the handler, or be that time is up", function()
        assert.matches("In conf.lua, line 1", play("", { conf = "t.window.size.x = 1" }).stderr)
        local twice = play("function love.errorhandler() error('second') end error('first')")
        assert.equal(1, twice.status)
        assert.matches("first.*second", twice.stderr)
        local stuck = play("function love.update()\nwhile true do end end", { args = { "--timeout", 1.5 } })
        assert.equal(1, stuck.status)
        assert.matches("^%d:timeout:", stuck.headline)
    end)
end)
