-- Lua's libraries as Hypseus has them, on top of those of a strict script.
local engine = ...
local error, pcall, select, type, unpack = error, pcall, select, type, unpack
local ceil, floor, plain_tonumber = math.ceil, math.floor, tonumber

-- Wherever Hypseus wants a number, anything that is not one, and does not spell one, is 0. Each function here says so
-- for itself, since to call a helper would double its time in the interpreter.

function tonumber(value, base)
    if base == nil or base == 10 then
        return plain_tonumber(value) or 0
    end
    return plain_tonumber(value, base)
end

local UNARY = "abs acos asin atan ceil cos cosh deg exp floor frexp log log10 modf rad randomseed"
    .. " sin sinh sqrt tan tanh"
for name in UNARY:gmatch("%w+") do
    local plain = math[name]
    math[name] = function(x)
        return plain(plain_tonumber(x) or 0)
    end
end

for name in ("atan2 fmod ldexp pow"):gmatch("%w+") do
    local plain = math[name]
    math[name] = function(x, y)
        return plain(plain_tonumber(x) or 0, plain_tonumber(y) or 0)
    end
end

for name in ("max min"):gmatch("%w+") do
    local plain = math[name]
    math[name] = function(best, ...)
        best = plain_tonumber(best) or 0
        local count, second, third = select("#", ...), ...
        if count == 1 then
            return (plain(best, plain_tonumber(second) or 0))
        elseif count == 2 then
            return (plain(best, plain_tonumber(second) or 0, plain_tonumber(third) or 0))
        end
        for i = 1, count do
            best = plain(best, plain_tonumber((select(i, ...))) or 0)
        end
        return best
    end
end

local random = math.random

function math.random(...)
    local count, low, high = select("#", ...), ...
    if count == 0 then
        return (random())
    elseif count == 1 then
        low, high = 1, low
    end
    low, high = plain_tonumber(low) or 0, plain_tonumber(high) or 0
    if low % 1 ~= 0 or high % 1 ~= 0 then
        -- math.modf would not be compiled.
        low, high = low < 0 and ceil(low) or floor(low), high < 0 and ceil(high) or floor(high)
    end
    if low > high then
        error(("bad argument #%d to 'random' (interval is empty)"):format(count), 2)
    end
    return (random(low, high))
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
            values[count] = plain_tonumber(values[count]) or 0
        end
    end
    return format(template, unpack(values, 1, count))
end

function string.rep(text, count)
    return (rep(text, plain_tonumber(count) or 0))
end

function string.sub(text, first, last)
    return (sub(text, plain_tonumber(first) or 0, last == nil and -1 or plain_tonumber(last) or 0))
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

local md5 = { sum = engine.md5_sum, hexsum = engine.md5_hexsum }

local preloaded = { lfs = lfs, md5 = md5, random = _G.random, cjson = require("cjson"), lpeg = require("lpeg") }
for name, library in pairs(preloaded) do
    _G[name], package.loaded[name] = library, library
end
