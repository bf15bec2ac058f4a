-- Lua's libraries as Hypseus has them, on top of those of a strict script.
local engine = ...
local error, pcall, select, type, unpack = error, pcall, select, type, unpack
local floor, modf, plain_tonumber = math.floor, math.modf, tonumber

---Wherever Hypseus wants a number, anything that is not one, and does not spell one, is 0.
---@param value any
---@return number
local function number(value)
    return plain_tonumber(value) or 0
end

function tonumber(value, base)
    if base == nil or base == 10 then
        return number(value)
    end
    return plain_tonumber(value, base)
end

local UNARY = "abs acos asin atan ceil cos cosh deg exp floor frexp log log10 modf rad randomseed"
    .. " sin sinh sqrt tan tanh"
for name in UNARY:gmatch("%w+") do
    local plain = math[name]
    math[name] = function(x)
        return plain(number(x))
    end
end

for name in ("atan2 fmod ldexp pow"):gmatch("%w+") do
    local plain = math[name]
    math[name] = function(x, y)
        return plain(number(x), number(y))
    end
end

for name in ("max min"):gmatch("%w+") do
    local plain = math[name]
    math[name] = function(best, ...)
        best = number(best)
        if select("#", ...) == 1 then
            return (plain(best, number((...))))
        end
        for i = 1, select("#", ...) do
            best = plain(best, number((select(i, ...))))
        end
        return best
    end
end

local fraction = math.random

function math.random(...)
    local count, low, high = select("#", ...), ...
    if count == 0 then
        return (fraction())
    elseif count == 1 then
        low, high = 1, low
    end
    low, high = modf(number(low)), modf(number(high))
    if low > high then
        error(("bad argument #%d to 'random' (interval is empty)"):format(count), 2)
    end
    return floor(fraction() * (high - low + 1)) + low
end

local format, rep, sub = string.format, string.rep, string.sub

function string.format(template, ...)
    local fits, text = pcall(format, template, ...)
    if fits then
        return text
    end
    local values, count = { ... }, 0
    for conversion in (type(template) == "string" and template or ""):gmatch("%%[-+ #%d.]*(.)") do
        count = count + (conversion == "%" and 0 or 1)
        if conversion:find("[cdiouxXeEfgG]") then
            values[count] = number(values[count])
        end
    end
    return format(template, unpack(values, 1, count))
end

function string.rep(text, count)
    return (rep(text, number(count)))
end

function string.sub(text, first, last)
    return (sub(text, number(first), last == nil and -1 or number(last)))
end

string.gfind, math.mod = string.gmatch, math.fmod

-- Games time their menus by it, so it is the time of day rather than the processor's.
local clock = os.clock
local started = os.time() - floor(clock())

function os.clock()
    return started + clock()
end

local plain_dofile = dofile

function dofile(name)
    local framework = type(name) == "string" and name:match("^singe/(Framework[^/]*)/")
    if framework and not engine.examine("singe/" .. framework) then
        error(("There is no file '%s'.\nPut the folder %s beside the game's."):format(name, framework), 2)
    end
    plain_dofile(name)
end

local lfs = {}

function lfs.dir(folder)
    local names, index = engine.list(folder), -2
    names[-1], names[0] = ".", ".."
    return function()
        index = index + 1
        return names[index]
    end
end

function lfs.attributes(name, wanted)
    local mode, size, modified = engine.examine(name)
    if not mode then
        return nil, ("cannot obtain information from file '%s'"):format(name)
    end
    local attributes = { mode = mode, size = size, modification = modified }
    if type(wanted) == "string" then
        return attributes[wanted]
    end
    return attributes
end

local md5 = { sum = engine.md5 }

function md5.hexsum(message)
    return (engine.md5(message):gsub(".", function(byte)
        return format("%02x", byte:byte())
    end))
end

local preloaded = { lfs = lfs, md5 = md5, random = _G.random, cjson = require("cjson"), lpeg = require("lpeg") }
for name, library in pairs(preloaded) do
    _G[name], package.loaded[name] = library, library
end
