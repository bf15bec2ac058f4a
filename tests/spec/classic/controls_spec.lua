local scorch = require("support.scorch")

local GAME = [[
local function say(...) io.stdout:write(table.concat({ ... }, " "), "; ") end
function onInputPressed(switch, device) say("+" .. switch, device) end
function onInputReleased(switch, device) say("-" .. switch, device) end
function onMouseMoved(...) say(...) end
function onOverlayUpdate() return 1 end
]]

local function play(flags, files, input, source)
    files["singe/g/g.singe"] = GAME .. (source or "")
    local home = scorch.folder(files)
    local args = { "singe", "vldp", "-homedir", home, "-nojoymouse" }
    for word in flags:gmatch("%S+") do
        args[#args + 1] = word
    end
    local run = scorch.play(home .. "/singe/g/g.singe", { args = args, input = input, frames = 9 })
    run.home = home
    return run
end

local KEYMAP = [[
# Keys
[KEYBOARD]
KEY_UP      = SDLK_w     SDLK_KP_8   0    -002
KEY_COIN1   = 99         0           103  ; the second joystick's third button
key_start1=SDLK_RSHIFT 0 101
KEY_BUTTON1 = SDLK_SPACE SDLK_LEFTBRACKET
END

[MOUSE]
MOUSE_BUTTON1 = KEY_BUTTON2
END
]]
local PRESSES = "1 down W\n2 down Keypad 8\n3 down Up\n4 down C\n5 down Right Shift\n6 down Space\n6 down [\n"
    .. "7 down Left\n8 down MouseLeft\n"
local HEARD = "+0 -1; +0 -1; +9 -1; +4 -1; +6 -1; +6 -1; +1 -1; +7 -1; "

describe("hypinput.ini", function()
    for how, contents in pairs({
        ["with line feeds"] = KEYMAP,
        ["by Notepad"] = "\239\187\191" .. KEYMAP:gsub("\n", "\r\n"),
        ["as UTF-16"] = "\255\254" .. KEYMAP:gsub("\n", "\r\n"):gsub(".", "%0\0"),
        ["with carriage returns alone, and no headings"] = KEYMAP:gsub("%[%u+%]", ""):gsub("\n", "\r"),
    }) do
        it("is read when saved " .. how, function()
            local run = play("", { ["hypinput.ini"] = contents }, PRESSES)
            assert.same({ HEARD, "" }, { run.stdout, run.stderr })
        end)
    end

    it("may have another name, which must exist", function()
        assert.equal(HEARD, play("-keymapfile mine.ini", { ["mine.ini"] = KEYMAP }, PRESSES).stdout)
        local run = play("-keymapfile mine.ini", {}, "1 down Up")
        assert.equal("+0 -1; ", run.stdout)
        assert.matches("mine.ini", run.stderr)
    end)

    it("wires a joystick's own buttons, axes and hat", function()
        local input = "1 down Pad0 3\n2 down Pad1 3\n3 axis Pad0 2 -30000\n4 axis Pad0 2 0\n5 hat Pad0 1 lu\n"
            .. "6 disconnect Pad0\n7 down Pad0 a\n"
        assert.equal("+9 -1; +0 -1; -0 -1; +0 -1; +1 -1; -0 -1; -1 -1; ",
            play("", { ["hypinput.ini"] = KEYMAP }, input).stdout)
        assert.equal("+2 -1; ", play("-tiphat", { ["hypinput.ini"] = KEYMAP }, "1 hat Pad0 1 u").stdout)
    end)

    it("wires two gamepads by name", function()
        local keymap = "KEY_DOWN = 0 0 BUTTON_DPAD_DOWN AXIS_RIGHT_DOWN 0 0\nKEY_COIN2 = 0 0 0 0 BUTTON_Y\n"
            .. "KEY_BUTTON3 = 0 0 AXIS_TRIGGER_LEFT\nGAMEPAD = TRUE\nMANYMOUSE = true"
        local input = "1 axis Pad0 righty 30000\n2 down Pad1 dpdown\n3 down Pad0 y\n4 down Pad1 y\n"
            .. "5 axis Pad1 lefttrigger 32767\n6 down Pad0 a"
        assert.equal("+2 0; +2 1; +10 1; +8 1; ", play("", { ["hypinput.ini"] = keymap }, input).stdout)
    end)

    it("leaves gamepads alone if it names no button", function()
        assert.equal("+6 -1; ", play("", { ["hypinput.ini"] = "KEY_UP = SDLK_UP 0 0 -002" }, "1 down Pad0 a").stdout)
    end)

    it("names a wrong line, and uses the rest", function()
        local run = play("", { ["hypinput.ini"] = "KEY_UP = SDLK_NOPE 0 0\nKEY_JUMP = 1\nKEY_DOWN = SDLK_s 0 0" },
            "1 down Up\n2 down S")
        assert.equal("+0 -1; +2 -1; ", run.stdout)
        assert.matches("hypinput.ini:1: There is no key 'SDLK_NOPE'.*:2: There is no switch 'KEY_JUMP'", run.stderr)
    end)

    it("never stops a game, whatever it holds", function()
        math.randomseed(13)
        local noise = { "", "-", "9999999999999999999999", "\0", "=", "\n", "SDLK_", "BUTTON_", " 2147483647 ", "KEY_" }
        for _ = 1, 3 do
            local damaged = KEYMAP:rep(60):gsub(".", function()
                return math.random(25) == 1 and noise[math.random(#noise)] or nil
            end)
            assert.equal(0, play("", { ["hypinput.ini"] = damaged }, PRESSES .. "9 down Pad1 3").status)
        end
    end)
end)

describe("a gamepad", function()
    it("ends the game with Start while Coin is held", function()
        assert.equal("+9 -1; ", play("", {}, "1 down Pad0 back\n2 down Pad0 start\n4 down Up").stdout)
    end)
end)

describe("several mice", function()
    local INPUT = '1 answer mice "2"\n1 move 1 1\n2 move 30 40 Mouse1\n3 move 5 6\n4 move 32 41 Mouse1\n'
        .. "5 down MouseLeft Mouse1\n6 wheel 0 1 Mouse1\n7 unplug Mouse1\n"
    local ASKS = "say(mouseHowMany()) function onShutdown() say(mouseGetPosition(1)) end"

    it("each have their number and their place, in a recording too", function()
        local recording = scorch.folder() .. "/recording.txt"
        local heard = "2; 30 40 0 0 1; 5 6 4 5 0; 32 41 2 1 1; +8 1; -23 1; -25 1; 32 41; "
        assert.equal(heard, play("-manymouse --record " .. recording, {}, INPUT, ASKS).stdout)
        assert.equal(heard, play("-manymouse", {}, scorch.read(recording), ASKS).stdout)
    end)

    it("are one pointer without -manymouse", function()
        assert.equal("-1; +8 -1; ", play("", {}, "1 down MouseLeft", "say(mouseHowMany())").stdout)
    end)
end)
