-- Input, the window, time, files and threads.
local ffi = require("ffi")
local props = require("props")

ffi.cdef([[
    int SDL_JoystickAttachVirtual(int type, int axes, int buttons, int hats);
    typedef struct { uint32_t type, time; int64_t device, finger; float x, y, dx, dy, pressure, rest[4]; } FingerEvent;
    int SDL_PushEvent(FingerEvent *event);
]])
local GAME_CONTROLLER, FINGER_DOWN = 1, 0x700

local function gamepad()
    if love.joystick.getJoystickCount() == 0 then
        ffi.C.SDL_JoystickAttachVirtual(GAME_CONTROLLER, 6, 15, 1)
        love.graphics.present()
        love.event.pump()
    end
    local joystick = love.joystick.getJoysticks()[1]
    local guid = "03000000010000000100000001000000"
    local mapping = guid .. ",Pad,a:b0,b:b1,leftx:a0,platform:Linux"
    love.joystick.loadGamepadMappings(mapping)
    return joystick, { guid = guid, mapping = mapping }
end

local function finger()
    if not love.touch.getTouches()[1] then
        ffi.C.SDL_PushEvent(ffi.new("FingerEvent", FINGER_DOWN, 0, 1, 1, 0.5, 0.5, 0, 0, 1))
        love.graphics.present()
        love.event.pump()
    end
    return { id = love.touch.getTouches()[1] }
end

local function files(n)
    local prose = props.prose(10 * n):gsub(", ", ",\n")
    love.filesystem.createDirectory("pack")
    love.filesystem.write("notes.txt", prose)
    love.filesystem.write("level.lua", ("return {%s}"):format(("12,"):rep(n)))
    return { prose = prose, drain = function(lines) repeat until not lines() end }
end

local function open_file(mode)
    return function(n)
        local values = files(n)
        return love.filesystem.newFile("notes.txt", mode), values
    end
end

local function rewind(file) file:seek(0) end

local function channel()
    return love.thread.newChannel(), { record = { x = 1, y = 2, name = "ship" }, count = function(it) return it end }
end

local function thread() return love.thread.newThread("local a = ...\nreturn a") end

return {
    { of = "keyboard.", make = props.module("keyboard"),
        'isDown("left")', 'isDown("left", "a")', 'isDown("left", "a", "kp4", "h")', 'isScancodeDown("w")',
        'getKeyFromScancode("w")', 'getScancodeFromKey("w")', "setKeyRepeat(on)", "hasKeyRepeat", "setTextInput(true)",
        "hasTextInput", "hasScreenKeyboard" },
    { of = "mouse.", make = props.module("mouse"),
        "getX", "getY", "getPosition", "isDown(1)", "isVisible", "isGrabbed", "getRelativeMode", "getCursor",
        "isCursorSupported" },
    { of = "mouse.", make = props.module("mouse"), usual = 10,
        "setPosition(x, y)", "setX(x)", "setY(y)", "setVisible(true)", "setGrabbed(false)", "setRelativeMode(false)",
        "setCursor" },
    { of = "joystick.", make = props.module("joystick", function() return select(2, gamepad()) end), usual = 10,
        "getJoysticks", "getJoystickCount", "getGamepadMappingString(guid)", "loadGamepadMappings(mapping)",
        'setGamepadMapping(guid, "a", "button", 1)', "saveGamepadMappings" },
    { of = "Joystick:", make = gamepad, usual = 100,
        "isConnected", "getConnectedIndex", "getID", "getName", "getGUID", "getDeviceInfo", "getAxisCount",
        "getButtonCount", "getHatCount", "getAxis(1)", "getAxes", "getHat(1)", "isDown(1)", "isGamepad",
        'getGamepadAxis("leftx")', 'isGamepadDown("a")', 'isGamepadDown("a", "b")', "isVibrationSupported",
        "setVibration(t, t)", "getVibration", 'getGamepadMapping("a")', "getGamepadMappingString" },
    { of = "touch.", make = props.module("touch", finger), "getTouches", "getPosition(id)", "getPressure(id)" },
    { of = "event.", make = props.module("event"), usual = 10,
        "pump", "poll", 'push("moved", x, y); poll_i', "quit; clear" },
    { of = "timer.", make = props.module("timer"), usual = 100,
        "getTime", "step", "getDelta", "getAverageDelta", "getFPS" },
    { of = "window.", make = props.module("window"), usual = 100,
        "getMode", "getFullscreen", "isOpen", "getDisplayCount", "getDisplayName(1)", "getDisplayOrientation",
        "getDesktopDimensions", "getFullscreenModes", "isDisplaySleepEnabled", "getPosition", "getSafeArea",
        "getDPIScale", "getNativeDPIScale", "toPixels(x)", "toPixels(x, y)", "fromPixels(x)", "isMinimized",
        "isMaximized", "isVisible", "hasFocus", "hasMouseFocus", "getTitle", "getIcon", "getVSync" },
    { of = "window.", make = props.module("window", { icon = props.pixels(32) }), usual = 10,
        "setTitle(i)", "setIcon(icon)", "setVSync(0)", "setPosition(0, 0)", "setDisplaySleepEnabled(false)",
        "requestAttention" },
    { of = "system.", make = props.module("system"), usual = 10,
        "getOS", "getProcessorCount", "getPowerInfo", 'setClipboardText("seed")', "getClipboardText", "vibrate",
        "hasBackgroundMusic" },
    { of = "filesystem.", make = props.module("filesystem", files), usual = 10,
        'getInfo("main.lua")', 'getInfo("notes.txt")', 'getInfo("media/missing.png")', 'exists("main.lua")',
        'isFile("main.lua")', 'isDirectory("media")', 'isSymlink("media")', 'getLastModified("main.lua")',
        'getSize("main.lua")', 'getDirectoryItems("media")', 'getRealDirectory("main.lua")',
        'createDirectory("slot"); remove("slot")', 'newFile("main.lua")', 'newFile("main.lua", "r"):close()',
        'mount("pack", "mods"); unmount("pack")', "isFused", "getIdentity", 'setIdentity("scorch-bench")',
        "getSaveDirectory", "getSource", "getSourceBaseDirectory", "getWorkingDirectory", "getUserDirectory",
        "getAppdataDirectory", "getExecutablePath", "setSymlinksEnabled(true)", "areSymlinksEnabled", "getRequirePath",
        'setRequirePath("?.lua")', "getCRequirePath", 'setCRequirePath("??")' },
    { of = "filesystem.", make = props.module("filesystem", files), once = true,
        'read("notes.txt")', 'write("notes.txt", prose)', 'append("notes.txt", "line")', 'load("level.lua")',
        'newFileData("notes.txt"):release()', 'drain(it.lines("notes.txt"))' },
    { of = "File:", make = open_file("r"), usual = 100, after = rewind,
        "getFilename", "getExtension", "getMode", "isOpen", "getSize", "read(8)", "isEOF", "tell", "seek(i)",
        "getBuffer" },
    { of = "File:", make = open_file("r"), usual = 10, 'close; open("r")', "seek(0); lines()()" },
    { of = "File:", make = open_file("w"), usual = 10, after = rewind,
        'write("A line of a log")', 'write("A line"); flush', 'setBuffer("full", 4096)' },
    { of = "Channel:", make = channel, usual = 100,
        "push(x); pop", 'push("A message"); demand', "push(record); pop", "push(x); peek; clear", "pop", "getCount",
        "hasRead(i)", "supply(x, 0); pop", "performAtomic(count)" },
    { of = "thread.", make = props.module("thread"), usual = 100,
        "newChannel", 'getChannel("jobs")', [[newThread("local a = ...\nreturn a")]] },
    { of = "Thread:", make = thread, "isRunning", "getError" },
    { of = "Thread:", make = thread, usual = 1, "start(x); wait" },
}
