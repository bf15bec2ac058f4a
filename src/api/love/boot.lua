-- Starts a LÖVE game as its conf.lua asks, runs it, and returns its exit status or "restart".
---@class Engine
---@field source string The path of the game's folder or archive.
---@field arguments string[]
---@field warn fun(text: string)
---@field report fun(error: any) Writes the report of an error that is being raised.
---@field note_frames fun(error: any): any Notes where it is being raised, for a later report.
---@field show_report fun() Has the latest report shown in the window, once the game has ended.
---@field end_if_unattended fun(): boolean Makes this frame the last, if nobody could see an error screen.
---@field is_over fun(): boolean
---@field is_unwinding fun(): boolean
---@field begin_frame fun() For a game without love.event, and
---@field present fun() for one without love.graphics.
---@field set_gamma_correct fun(on: any)
local engine, define_callbacks = ...

local love = require("love")
-- The game may replace any global.
local error, ipairs, pairs, rawget, require, tostring = error, ipairs, pairs, rawget, require, tostring
local find, sort, type, xpcall = string.find, table.sort, type, xpcall

-- In the order in which they start.
local MODULES = {
    "data", "thread", "timer", "event", "keyboard", "joystick", "mouse", "touch", "sound", "system", "audio", "image",
    "video", "font", "window", "graphics", "math", "physics",
}

local WINDOW_SETTINGS = {
    "fullscreen", "fullscreentype", "vsync", "msaa", "stencil", "depth", "resizable", "minwidth", "minheight",
    "borderless", "centered", "display", "highdpi", "usedpiscale", "x", "y",
}

---@return table
local function default_conf()
    local conf = {
        title = "Untitled", version = love._version, identity = false, appendidentity = false, gammacorrect = false,
        console = false, externalstorage = false, accelerometerjoystick = true,
        audio = { mixwithsystem = true, mic = false },
        window = {
            width = 800, height = 600, minwidth = 1, minheight = 1, fullscreen = false, fullscreentype = "desktop",
            display = 1, vsync = 1, msaa = 0, borderless = false, resizable = false, centered = true, highdpi = false,
            usedpiscale = true,
        },
        modules = {},
    }
    for _, name in ipairs(MODULES) do
        conf.modules[name] = true
    end
    return conf
end

---@param conf table
local function open_window(conf)
    local settings = {}
    for _, name in ipairs(WINDOW_SETTINGS) do
        settings[name] = conf.window[name]
    end
    love.window.setTitle(conf.window.title or conf.title)
    if not love.window.setMode(conf.window.width, conf.window.height, settings) then
        error("Could not set window mode", 0)
    end
    if conf.window.icon and not love.image then
        error("If an icon is set in love.conf, love.image must be loaded!", 0)
    elseif conf.window.icon then
        love.window.setIcon(love.image.newImageData(conf.window.icon))
    end
end

---@param version string
local function check_version(version)
    if not version:match("^11%f[%D]") then
        engine.warn(("This game was made for LÖVE %s, and Scorch runs those made for 11."):format(version))
    end
end

-- Lua does not mind a callback such as love.keyPressed, which would never be called.
local function check_spelling()
    local slips, handlers = {}, love.handlers or {}
    for name, value in pairs(love) do
        local meant = type(name) == "string" and type(value) == "function" and name:lower()
        local is_callback = meant == "load" or meant == "update" or meant == "draw" or rawget(handlers, meant)
        slips[#slips + 1] = is_callback and rawget(love, meant) == nil and name or nil
    end
    sort(slips)
    for _, name in ipairs(slips) do
        engine.warn(("The engine will never call love.%s. Did you mean love.%s?"):format(name, name:lower()))
    end
end

function love.boot()
    require("love.data")
    require("love.filesystem")
end

function love.init()
    local filesystem, conf = love.filesystem, default_conf()
    if filesystem.getInfo("conf.lua") then
        require("conf")
    end
    if love.conf then
        love.conf(conf)
    end
    love._setGammaCorrect(conf.gammacorrect)
    for _, name in ipairs(MODULES) do
        if conf.modules[name] then
            require("love." .. name)
        end
    end
    if love.event then
        love.createhandlers()
    end
    check_version(tostring(conf.version))
    if conf.window and conf.modules.window then
        open_window(conf)
    end
    filesystem.setIdentity(conf.identity or filesystem.getIdentity(), conf.appendidentity)
    require("main")
    check_spelling()
end

-- What is called again and again until it returns a status: the game's frame, or its error screen's.
local turn
local has_failed, is_unattended = false, false

---@param message any
local function report(message)
    if not engine.is_unwinding() then
        engine.report(message)
    end
end

---@return integer
local function end_with_report()
    engine.show_report()
    return 1
end

---@param message any
---@return function
function love.errhand(message)
    if not has_failed then
        report(message)
    end
    return end_with_report
end

---@param message any
local function on_error(message)
    report(message)
    if has_failed or engine.is_unwinding() then
        turn = not engine.is_unwinding() and end_with_report or nil
        return
    end
    has_failed, is_unattended, turn = true, engine.end_if_unattended(), end_with_report
    local handled, screen = xpcall(love.errorhandler or love.errhand or error, report, message)
    if handled then
        turn = screen
    end
end

local HANDLED = {}

---The game's handler runs where the error was raised, so that it can make a traceback, unless the stack is full there.
---@param message any
---@return any
local function on_raise(message)
    if type(message) == "string" and find(message, "stack overflow", 1, true) then
        return engine.note_frames(message)
    end
    on_error(message)
    return HANDLED
end

---@param work function
---@return boolean returned, any result
local function attempt(work)
    local returned, result = xpcall(work, on_raise)
    if not returned and result ~= HANDLED then
        on_error(result)
    end
    return returned, result
end

---@return any status
local function play()
    if attempt(love.boot) and attempt(love.init) then
        local returned, frame = attempt(love.run)
        if returned and type(frame) ~= "function" then
            return frame or 0 -- The love.run of versions before 11 is the whole loop.
        end
        turn = returned and frame or turn
    end
    while type(turn) == "function" and not engine.is_unwinding() do
        local is_last = is_unattended
        local returned, status = attempt(turn)
        if returned and status then
            return status
        elseif is_last then
            break
        end
    end
    return has_failed and 1 or 0
end

love._exe = true -- It is a program, and not a library that some other one has loaded.

-- The last two mean something only on telephones.
love._setGammaCorrect = engine.set_gamma_correct
love._setAudioMixWithSystem, love._requestRecordingPermission = function() return false end, function() end

_G.arg = { [-2] = "love", [-1] = "embedded boot.lua", engine.source, unpack(engine.arguments) }
define_callbacks(love, engine)

local status = play()
if status == "restart" and (is_unattended or engine.is_over()) then
    return has_failed and 1 or 0
end
return status
