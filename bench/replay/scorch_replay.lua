-- Goes ahead of a game's conf.lua. It plays the input file $INPUT to the game, with seeds and clocks that are the same
-- on every engine, and prints the main thread's CPU time a frame over the frames that follow.
local ffi = require("ffi")

local MEASURED_FRAMES = tonumber(os.getenv("FRAMES")) or 600
local BUTTONS = { mouseleft = 1, mouseright = 2, mousemiddle = 3 }
local WINDOW_EVENTS = { focus = true, mousefocus = true, mousemoved = true, resize = true, visible = true }
local THREAD_CLOCK = 3

ffi.cdef([[
    int replay_clock(int clock, long *time) asm("clock_gettime");
    void replay_exit(int status) asm("_exit");
]])

local function cpu_milliseconds()
    local time = ffi.new("long[2]")
    ffi.C.replay_clock(THREAD_CLOCK, time)
    return tonumber(time[0]) * 1e3 + tonumber(time[1]) / 1e6
end

-- The game may replace any global.
local getinfo, sethook, stderr, traceback, unpack = debug.getinfo, debug.sethook, io.stderr, debug.traceback, unpack

local function finish(status, message)
    stderr:write("\n", message, "\n")
    ffi.C.replay_exit(status)
end

local events, last_input = {}, 1
for frame, what, rest in os.getenv("INPUT"):lower():gmatch("(%d+) (%a+) ?([^\n]*)") do
    frame = tonumber(frame)
    events[frame] = events[frame] or {}
    table.insert(events[frame], { what, (rest:gsub("^([lr])%a+t (%a+)$", "%1%2")) }) -- "left shift" is "lshift".
    last_input = math.max(last_input, frame)
end

-- Time creeps on within a frame only for a game that is waiting for it.
local frame, creep = 1, 0

local function now()
    creep = creep + 1e-7
    return (frame - 1) / 60 + (creep > 0.002 and creep or 0)
end

local function constant(value)
    return function() return value end
end

local function fix_clocks()
    local timer, time, date, step, sleep = love.timer, os.time, os.date, love.timer.step, love.timer.sleep
    os.time = function(parts) return parts and time(parts) or 1700000000 + math.floor(frame / 60) end
    os.date = function(format, when) return date(format or "%c", when or os.time()) end
    os.clock, timer.getTime = now, now
    timer.getDelta, timer.getAverageDelta, timer.getFPS = constant(1 / 60), constant(1 / 60), constant(60)
    timer.step = function()
        step()
        return 1 / 60
    end
    timer.sleep = function(seconds) creep = creep + math.max(seconds, 0) end
    return sleep
end

-- Without a display, LÖVE's window has no focus, no refresh rate and no cursors.
local function fix_desktop()
    local window, get_mode = love.window, love.window.getMode
    window.hasFocus, window.hasMouseFocus = constant(true), constant(true)
    window.getMode = function()
        local width, height, flags = get_mode()
        flags.refreshrate = 60
        return width, height, flags
    end
    for _, name in ipairs(love.mouse and { "getSystemCursor", "newCursor", "setCursor" } or {}) do
        love.mouse[name] = constant(nil)
    end
    if love.system then
        love.system.openURL = constant(false)
    end
end

local function play_input()
    local held, x, y, pumped = {}, 0, 0, 0
    local pump, push, poll, mouse = love.event.pump, love.event.push, love.event.poll, love.mouse or {}
    local function is_down(key, other, ...)
        if type(key) == "table" then
            return is_down(unpack(key))
        end
        return held[key] or other ~= nil and is_down(other, ...)
    end
    love.keyboard.isDown, love.keyboard.isScancodeDown, mouse.isDown = is_down, is_down, is_down
    mouse.getX, mouse.getY = function() return x end, function() return y end
    mouse.getPosition = function() return x, y end

    local function deliver(what, name)
        local button, down = BUTTONS[name], what == "down"
        held[button or name] = down
        if what == "move" then
            local from_x, from_y = x, y
            x, y = tonumber(name:match("^%d+")), tonumber(name:match("%d+$"))
            push("mousemoved", x, y, x - from_x, y - from_y, false)
        elseif button then
            push(down and "mousepressed" or "mousereleased", x, y, button, false, 1)
        elseif down or what == "up" then
            push(down and "keypressed" or "keyreleased", name, name, false)
        end
        if down and #name == 1 then
            push("textinput", name)
        end
    end
    -- The first ones differ between the engines.
    local function drop_window_events()
        local kept = {}
        for name, a, b, c, d, e, f in poll() do
            kept[#kept + 1] = not WINDOW_EVENTS[name] and { name, a, b, c, d, e, f } or nil
        end
        for _, event in ipairs(kept) do
            push(unpack(event, 1, 7))
        end
    end
    love.event.pump = function()
        pump()
        if frame < 4 then
            drop_window_events()
        end
        for place = 1, pumped < frame and events[frame] and #events[frame] or 0 do
            deliver(unpack(events[frame][place]))
        end
        pumped = frame
    end
end

---One more frame is played to count the game's calls of its own functions, which shows whether two runs did the same.
local function count_frames(sleep)
    local present, started, spent, calls = love.graphics.present, 0, 0, 0
    local pause = tonumber(os.getenv("INPUT"):match("# pause ([%d.]+)"))
    love.graphics.present = function()
        present()
        if frame < last_input and pause then
            sleep(pause)
        elseif frame == last_input then
            started = cpu_milliseconds()
        elseif frame == last_input + MEASURED_FRAMES then
            spent = cpu_milliseconds() - started
            jit.off()
            jit.flush()
            sethook(function() calls = calls + (getinfo(2, "S").source:find("^@") and 1 or 0) end, "c")
        elseif frame > last_input + MEASURED_FRAMES then
            finish(0, ("cpu_ms=%.5f calls=%d"):format(spent / MEASURED_FRAMES, calls))
        end
        frame, creep = frame + 1, 0
    end
end

-- No error screen, the game's or the engine's, may take the place of the game.
local function fail(message)
    finish(1, ("In frame %d: %s"):format(frame, traceback(tostring(message), 2)))
end

local handlers = { errorhandler = fail, errhand = fail }
love.errorhandler, love.errhand = nil, nil
setmetatable(love, {
    __index = handlers,
    __newindex = function(_, name, value) rawset(love, name, not handlers[name] and value or nil) end,
})

package.preload.main = function(...)
    math.randomseed(1)
    if love.math then
        love.math.setRandomSeed(1)
    end
    love.setDeprecationOutput(false)
    fix_desktop()
    play_input()
    count_frames(fix_clocks())
    return assert(love.filesystem.load("main.lua"))(...)
end
