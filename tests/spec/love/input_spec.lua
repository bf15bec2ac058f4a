local desktop = require("support.desktop")
local scorch = require("support.scorch")

local TELL = [[
    local function tell(...)
        local words = { ... }
        for index = 1, select("#", ...) do
            local word = words[index]
            words[index] = type(word) == "userdata" and (getmetatable(word) and word:type() or "id") or tostring(word)
        end
        print(table.concat(words, " "))
    end
    for name in pairs(love.handlers) do
        love[name] = function(...) tell(name, ...) end
    end
]]

local function game(main)
    return scorch.folder({
        ["main.lua"] = TELL .. main,
        ["conf.lua"] = "function love.conf(t) t.window.width, t.window.height, t.window.resizable = 200, 100, true end",
    })
end

-- What a game hears of an input file, which must be the same again from the recording of that run.
local function heard(input, main, frames, dropped)
    local path, recording = game(main or ""), scorch.folder() .. "/input"
    local run = scorch.play(path, { input = input, frames = frames or 2, args = { "--record", recording },
        game_args = { dropped } })
    assert.same({ 0, "" }, { run.status, run.stderr })
    assert.equal(run.stdout, scorch.play(path, { input = scorch.read(recording), frames = false,
        game_args = { dropped } }).stdout)
    return run.stdout
end

describe("input in a LÖVE game", function()
    it("types as a keyboard would", function()
        assert.equal([[
keypressed a a false
textinput a
keypressed lshift lshift false
keypressed 1 1 false
textinput !
keypressed 1 1 true
textinput !
keypressed lctrl lctrl false
keypressed z w false
textinput é"
textedited ka 0 2
keyreleased a a
false true true false true
quit
]], heard([[
            1 down A
            1 down Left Shift
            1 down 1
            1 repeat 1
            1 down Left Ctrl
            1 down Z at W
            1 text "é\""
            1 edit "ka" 0 2
            1 up A
        ]], [[
            local keyboard = love.keyboard
            keyboard.setKeyRepeat(true)
            function love.update()
                tell(keyboard.isDown("a"), keyboard.isDown("a", "b", "c", "z"), keyboard.isDown({ "z" }),
                    keyboard.isScancodeDown("z"), keyboard.isScancodeDown("a", "w"))
            end
        ]], 1))
    end)

    it("has the mouse, fingers, the window and dropped files", function()
        local folder = scorch.folder({ ["note.txt"] = "hello" })
        assert.equal([[
mousemoved 10 20 0 0 false
mousemoved 10 20 -3 4 true
mousepressed 10 20 2 false 2
wheelmoved 0 -1
touchpressed id 5 6 0 0 1
touchmoved id 8 6 3 0 0.5
focus false
resize 300 120
hello
directorydropped ]] .. folder .. [[

quit
true false 300 9 8 6
pasted 2
quit
]], heard(([[
            1 move 10 20
            1 move 10 20 by -3 4 touch
            1 down MouseRight 2
            1 wheel 0 -1
            1 touch down 7 5 6
            1 touch move 7 8 6 0.5
            1 window unfocused
            1 resize 300 120
            1 place 9 9
            1 drop "FOLDER/note.txt"
            1 drop "FOLDER"
            1 close
            1 answer clipboard "pasted"
            1 answer button "2"
        ]]):gsub("FOLDER", folder), [[
            function love.filedropped(file) print((file:read())) end
            function love.quit() print("quit") return true end
            function love.update()
                tell(love.mouse.isDown(2), love.window.hasFocus(), love.graphics.getWidth(), love.window.getPosition(),
                    love.touch.getPosition(love.touch.getTouches()[1]))
                tell(love.system.getClipboardText(), love.window.showMessageBox("", "", { "a", "b" }))
            end
        ]], 1, folder))
    end)

    it("tells what a gamepad's controls are bound to, as that changes", function()
        local run = scorch.play(scorch.folder({ ["main.lua"] = [[
            function love.joystickadded(stick)
                local guid = stick:getGUID()
                print(stick:getGamepadMapping("a"))
                love.joystick.setGamepadMapping(guid, "a", "button", 3)
                print(stick:getGamepadMapping("a"))
                love.joystick.setGamepadMapping(guid, "a", "hat", 1, "ld")
                love.joystick.setGamepadMapping(guid, "triggerleft", "axis", 2)
                print(stick:getGamepadMapping("a"))
                print(stick:getGamepadMapping("triggerleft"))
            end
            function love.joystickremoved(stick) print(stick:getGamepadMapping("a")) end
        ]] }), { frames = 3, input = [[
            1 connect Pad0 "03000000010000000100000001000000 0 0 2 4 1 10 20 1 Old Stick"
            2 disconnect Pad0
        ]] })
        assert.equal("\nbutton\t3\nhat\t1\tld\naxis\t2\n\n", run.stdout .. run.stderr)
    end)

    it("has gamepads and plain joysticks", function()
        assert.equal([[
joystickadded Joystick
gamepadpressed Joystick b
joystickpressed Joystick 2
gamepadaxis Joystick leftx -1
joystickaxis Joystick 1 -1
gamepadpressed Joystick dpup
joystickhat Joystick 1 u
joystickadded Joystick
joystickpressed Joystick 4
joystickhat Joystick 1 ld
Gamepad 1 true true -1 u false true 0.5
Old Stick 2 false false 0 ld true false 0
joystickremoved Joystick
Old Stick 1 false false 0 ld true false 0
quit
]], heard([[
            1 down Pad0 b
            1 axis Pad0 leftx -32768
            1 down Pad0 dpup
            1 connect Pad3 "0123456789abcdef0123456789abcdef 0 0 2 4 1 10 20 1 Old Stick"
            1 down Pad3 4
            1 hat Pad3 1 ld
            2 disconnect Pad0
        ]], [[
            function love.update()
                for _, stick in ipairs(love.joystick.getJoysticks()) do
                    tell(stick:getName(), stick:getConnectedIndex(), stick:isGamepad(), stick:isGamepadDown("a", "b"),
                        stick:getAxis(1), stick:getHat(1), stick:isDown(3, 4), stick:setVibration(0.5),
                        (stick:getVibration()))
                end
            end
        ]]))
    end)

    it("takes time steps from the file", function()
        assert.equal("0.25 0.75\nkeypressed f1 f1 false\n0.125 0.875\nquit\n",
            heard("1 step 0.5\n1 step 0.25\n2 down F1\n2 step 0.125",
                "function love.update(dt) tell(dt, love.timer.getTime()) end"))
    end)

    it("replays from a window to the same output and last frame", function()
        local out, path = scorch.folder(), game([[
            local things, x = {}, 0
            function love.load()
                love.keyboard.setKeyRepeat(true)
                tell(love.window.getDesktopDimensions())
            end
            function love.update(dt)
                x = x + (love.keyboard.isDown("right") and 100 * dt or 0)
                things[{ love.math.random(1000) }], things["at" .. love.timer.getTime()] = dt, love.timer.getFPS()
            end
            function love.draw() love.graphics.print(love.timer.getTime(), x, love.mouse.getY()) end
            function love.keyreleased(key)
                if key == "escape" then love.event.quit(3) end
                if key == "m" then love.window.setMode(320, 200, { msaa = 4 }) end
            end
            function love.quit()
                for key, value in pairs(things) do tell(type(key) == "table" and key[1] or key, value) end
            end
        ]])
        local played = desktop.open({ path, "--record", out .. "/input", "--screenshot", out .. "/played.png" })
        played:x(("windowsize --sync WINDOW 260 140 mousemove --window WINDOW 30 40"):gsub("WINDOW", played.window))
        played:wait_for("resize 260 140\n")
        played:x("click 1 keydown Right sleep 0.2 keyup Right key shift+h key m sleep 0.1 key Escape")
        assert.equal(3, played:status())
        assert.matches("^1400 1000\n.*mousepressed 30 40 1 false 1\n.*textinput H\n", played:read("stdout"))

        local again = scorch.execute({ path, "--headless", "--input", out .. "/input", "--screenshot",
            out .. "/again.png" })
        assert.same({ 3, played:read("stdout") }, { again.status, again.stdout })
        assert.is_true(scorch.read(out .. "/played.png") == scorch.read(out .. "/again.png"))
    end)

    it("gives way to the error screen, whatever the game was drawing with", function()
        local failed = desktop.open({ game([[
            love.window.setMode(700, 500, { msaa = 4 })
            function love.draw()
                love.graphics.setScissor(0, 0, 1, 1)
                love.graphics.setCanvas(love.graphics.newCanvas(2, 2))
                love.graphics.nothing()
            end
        ]]) })
        failed:wait_to_see("the marked line", function(seen) return seen:find("5c2430") > 1000 end)
        failed:x("key Escape")
        assert.equal(1, failed:status())
    end)
end)
