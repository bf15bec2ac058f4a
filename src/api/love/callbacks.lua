-- What a game finds in `love` on the main thread, and may replace: the loop, the events' handlers and the arguments.
local love, engine = ...

local collectgarbage, error, ipairs, pairs, setmetatable, tostring =
    collectgarbage, error, ipairs, pairs, setmetatable, tostring

-- How many arguments each callback is given.
local CALLBACKS = {
    keypressed = 3, keyreleased = 2, textinput = 1, textedited = 3,
    mousemoved = 5, mousepressed = 5, mousereleased = 5, wheelmoved = 2,
    touchpressed = 6, touchreleased = 6, touchmoved = 6,
    joystickpressed = 2, joystickreleased = 2, joystickaxis = 3, joystickhat = 3,
    joystickadded = 1, joystickremoved = 1, gamepadpressed = 2, gamepadreleased = 2, gamepadaxis = 3,
    focus = 1, mousefocus = 1, visible = 1, resize = 2, displayrotated = 2,
    filedropped = 1, directorydropped = 1, threaderror = 2,
}

local CALL_WITH = {
    function(callback, a) return callback(a) end,
    function(callback, a, b) return callback(a, b) end,
    function(callback, a, b, c) return callback(a, b, c) end,
    [5] = function(callback, a, b, c, d, e) return callback(a, b, c, d, e) end,
    [6] = function(callback, a, b, c, d, e, f) return callback(a, b, c, d, e, f) end,
}

function love.createhandlers()
    local handlers = { quit = function() end }
    for name, count in pairs(CALLBACKS) do
        handlers[name] = function(...)
            if love[name] then
                return CALL_WITH[count](love[name], ...)
            end
        end
    end
    function handlers.lowmemory()
        if love.lowmemory then
            love.lowmemory()
        end
        collectgarbage()
        collectgarbage()
    end
    love.handlers = setmetatable(handlers, { __index = function(_, name) error("Unknown event: " .. name) end })
end

---@param thread userdata
---@param message string
function love.threaderror(thread, message)
    error(("Thread error (%s)\n\n%s"):format(tostring(thread), message), 0)
end

---@return any status Set if the game is to end.
local function handle_events()
    if not love.event then
        return engine.begin_frame()
    end
    love.event.pump()
    for name, a, b, c, d, e, f in love.event.poll() do
        if name == "quit" and not (love.quit and love.quit()) then
            return a or 0
        end
        love.handlers[name](a, b, c, d, e, f)
    end
end

---@return any status
local function play_frame()
    local status = handle_events()
    if status then
        return status
    end
    local dt = love.timer and love.timer.step() or 0
    if love.update then
        love.update(dt)
    end
    if love.graphics and love.graphics.isActive() then
        love.graphics.origin()
        love.graphics.clear(love.graphics.getBackgroundColor())
        if love.draw then
            love.draw()
        end
        love.graphics.present()
    else
        engine.present()
    end
    if love.timer then
        love.timer.sleep(0.001)
    end
end

---@return function
function love.run()
    if love.load then
        love.load(love.arg.parseGameArguments(arg), arg)
    end
    if love.timer then
        love.timer.step()
    end
    return play_frame
end

-- Scorch has read its own options by now. `arg` has the game, and then the game's own arguments.
love.arg = {
    options = { console = { a = 0 }, fused = { a = 0 }, game = { a = 1, set = true, arg = { engine.source } } },
    optionIndices = { true },
}

---@param arguments string[]
---@return string program, integer index
function love.arg.getLow(arguments)
    local lowest = math.huge
    for index in pairs(arguments) do
        lowest = math.min(lowest, index)
    end
    return arguments[lowest], lowest
end

---@param arguments string[]
---@return string[]
function love.arg.parseGameArguments(arguments)
    local own = {}
    local _, lowest = love.arg.getLow(arguments)
    local place = lowest
    for index = lowest, #arguments do
        if not love.arg.optionIndices[index] then
            own[place], place = arguments[index], place + 1
        end
    end
    return own
end

---@param option { a: integer, set?: boolean, arg?: string[] }
---@param first integer
---@return integer taken
function love.arg.parseOption(option, first)
    option.set, option.arg = true, option.a > 0 and {} or nil
    for offset = 0, option.a - 1 do
        option.arg[offset + 1], love.arg.optionIndices[first + offset] = arg[first + offset], true
    end
    return option.a
end

function love.arg.parseOptions()
    for index, word in ipairs(arg) do
        local option = love.arg.options[word:match("^%-%-(.+)")]
        if option and not option.set then
            love.arg.optionIndices[index] = true
            love.arg.parseOption(option, index + 1)
        end
    end
end

love.path = {
    normalslashes = function(path) return path:gsub("\\", "/") end,
    endslash = function(path) return (path:gsub("/?$", "/", 1)) end,
    abs = function(path) return (path:match("^[/\\]") or path:match("^%a:")) ~= nil end,
    leaf = function(path) return love.path.normalslashes(path):match("^.+/(.*)$") or path end,
}

---@param path string
---@return string
function love.path.getFull(path)
    local folder = love.path.abs(path) and "" or love.path.endslash(love.filesystem.getWorkingDirectory())
    return (love.path.normalslashes(folder .. path):gsub("/%.$", ""))
end
