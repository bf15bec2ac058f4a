local scorch = require("support.scorch")

local LISTENER = [[
    local frame = 1
    function onInputPressed(switch, device) print(frame .. " +" .. switch .. " " .. device) end
    function onInputReleased(switch, device) print(frame .. " -" .. switch .. " " .. device) end
    function onMouseMoved(...) print(frame .. " at " .. table.concat({ ... }, " ")) end
    function onOverlayUpdate() if poll then poll(frame) end frame = frame + 1 end
]]

local function heard(input, source)
    return (scorch.succeed(LISTENER .. (source or ""), { input = input, frames = 9 }).stdout:gsub("\n", "; "))
end

describe("input", function()
    it("comes as switches, before the update of its frame", function()
        assert.equal("2 +1 -1; 4 -1 -1; 4 +6 -1; 5 +8 -1; 5 +9 -1; ",
            heard("2 down Left\n4 up Left\n4 down Left Ctrl\n5 down Space\n5 down 5\n6 down Q"))
    end)

    it("is read from a file as people write it", function()
        assert.equal("2 +1 -1; 3 +6 -1; 4 -1 -1; ",
            heard("\239\187\191# A test\r\n\r\n  4\tUP left  # let go\r\n2 Down LEFT\r\n3 down left   ctrl\r\n"))
        assert.equal("2 +1 -1; ", heard("\255\254" .. ("2 down Left\r\n"):gsub(".", "%0\0"))) -- UTF-16.
    end)

    it("is refused with the line of a mistake", function()
        for line, complaint in pairs({
            ["2 down Lfet"] = "There is no key 'Lfet'. Did you mean 'Left'?",
            ["2 down Lfet at Q"] = "There is no key 'Lfet'.",
            ["2 down \193\26 at Q"] = "There is no key",
            ["2 down \195\65"] = "There is no key",
            ["0 down Left"] = "Expected a frame number, counted from 1, got '0'.",
            ["2 press Left"] = "got 'press'.",
            ["2 move 10"] = "Expected a number",
            ["2 move 1 2 x"] = "got 'x'.",
            ["2 down Pad9 a"] = "Expected a gamepad",
            ["format 99"] = "a later Scorch",
        }) do
            local run = scorch.run("x = 1", { input = "1 down A\n" .. line })
            assert.equal(2, run.status)
            assert.matches("input.txt, line 2: ", run.stderr, 1, true)
            assert.matches(complaint, run.stderr, 1, true)
        end
    end)

    it("tells where the mouse is", function()
        assert.equal("2 at 160 120 0 0 -1; 3 at 150 125 -10 5 -1; 3 +8 -1; 150\t125; 4 +6 -1; 5 +23 -1; 5 -23 -1; ",
            heard("2 move 160 120\n3 move 150 125\n3 down MouseLeft\n4 down mouseright\n5 wheel 0 1",
                "function poll(frame) if frame == 3 then print(mouseGetPosition()) end end"))
    end)

    it("can be asked for key by key, or come as key codes", function()
        assert.equal("2 +97 -1; 2 +225 -1; true\t1\t225; 3 -97 -1; false\t1\t0; ",
            heard("2 down A\n2 down Left Shift\n3 up A", [[
            keyboardSetMode(MODE_FULL)
            function poll(frame)
                if frame == 2 or frame == 3 then
                    print(keyboardIsDown(SCANCODE.A), keyboardGetModifiers(), keyboardGetLastDown())
                end
            end
        ]]))
    end)

    it("never gives a letter's code for another key", function()
        assert.equal("2 +208 -1; 2 +186 -1; 2 +57 -1; 2 +128 -1; 2 +8 -1; ",
            heard("2 down Left\n2 down F1\n2 down Keypad 9\n2 down F13\n2 down Backspace",
                "keyboardSetMode(MODE_FULL)"))
    end)

    it("ends the game on Escape, unless the game catches it", function()
        local count = "function onShutdown() print(frame - 1) end "
        assert.equal("3 +18 -1; 3; ", heard("3 down Escape", count))
        assert.equal("3 +18 -1; 9; ", heard("3 down Escape", count .. "keyboardCatchQuit(true)"))
    end)

    it("follows gamepads as they come and go, and lets go of what they held", function()
        assert.equal("0; 1; 3 +6 1; 3 +5 1; 4 +3 1; 30000\ttrue; 6 -3 1; 6 -5 1; 6 -6 1; 0; ", heard([[
            2 connect Pad1
            3 down Pad1 a
            3 down Pad1 start
            4 axis Pad1 leftx 30000
            5 axis Pad1 leftx 15000
            6 disconnect Pad1
        ]], [[
            function poll(frame)
                if frame <= 2 or frame == 6 then print(controllerHowMany()) end
                if frame == 4 then
                    print(controllerGetAxis(1, CONTROLLER_AXIS.LEFTX), controllerGetButton(1, CONTROLLER_BUTTON.A))
                end
            end
        ]]))
    end)

    it("is recorded so that it reads back the same", function()
        local events = "1 down Keypad 1\n2 down A at Q\n2 move 3 4\n3 down MouseX1\n3 wheel 0 -1\n4 connect Pad2\n"
            .. "4 down Pad2 dpup\n5 axis Pad2 righttrigger 32767\n6 up Left Ctrl\n"
        local path = scorch.folder() .. "/recording"
        scorch.succeed("x = 1", { input = events, frames = 6, seed = 42, args = { "--record", path } })
        assert.equal(events .. "7 quit\n", scorch.read(path):match("\nseed 42\ndate %d+\n(.*)"))
    end)
end)
