-- love.math's conversions of whole colours, and its random integers, which compiled code rounds faster than C.
local love_math, methods_of, shortcut = ...
local floor, max, min, type = math.floor, math.max, math.min, type

---@param channel number
---@return integer
local function to_byte(channel)
    return floor(min(max(channel, 0), 1) * 255 + 0.5)
end

---@param byte number
---@return number
local function from_byte(byte)
    return min(max(floor(byte + 0.5) / 255, 0), 1)
end

---Makes a function of a colour, given as numbers or as a table. The compiler takes `convert` for a constant only while
---there are at most two of these.
---@param convert fun(channel: number): number
---@return fun(r: number|number[], g?: number, b?: number, a?: number): number, number?, number?, number?
local function by_channel(convert)
    return function(r, g, b, a)
        if type(r) == "table" then
            r, g, b, a = r[1], r[2], r[3], r[4]
        end
        return r and convert(r), g and convert(g), b and convert(b), a and convert(a)
    end
end

love_math.colorToBytes, love_math.colorFromBytes = by_channel(to_byte), by_channel(from_byte)

for name, private in pairs({ gammaToLinear = "_toLinear", linearToGamma = "_toGamma" }) do
    local convert = love_math[private]
    love_math[private] = nil
    shortcut(love_math, name, function()
        return function(r, g, b, a)
            if type(r) == "table" then
                r, g, b, a = r[1], r[2], r[3], r[4]
            end
            return r and convert(r), g and convert(g), b and convert(b), a
        end
    end)
end

---@param low any
---@param high any
---@return boolean
local function are_bounds(low, high)
    return type(low) == "number" and (high == nil or type(high) == "number") or low == nil and high == nil
end

---@param unit number
---@param low? number
---@param high? number
---@return number
local function within(unit, low, high)
    return high and floor(unit * (high - low + 1)) + low or low and floor(unit * low) + 1 or unit
end

shortcut(love_math, "random", function(random)
    return function(low, high)
        if are_bounds(low, high) then
            return (within(random(), low, high))
        end
        return random(low, high)
    end
end)

shortcut(methods_of("RandomGenerator"), "random", function(random)
    return function(generator, low, high)
        if type(generator) == "userdata" and are_bounds(low, high) then
            return (within(random(generator), low, high))
        end
        return random(generator, low, high)
    end
end)
