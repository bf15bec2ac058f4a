-- Noise, light and dithering: what turns a formula into pixel art.
local shade = {}

local BAYER = { [0] = 0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5 }

---A number from 0 to 1 that depends only on three whole numbers.
---@param x integer
---@param y integer
---@param seed integer
---@return number
function shade.hash(x, y, seed)
    local value = (x * 7919ULL + y * 104729ULL + seed * 1299709ULL + 1) * 0x9e3779b97f4a7c15ULL
    value = bit.bxor(value, bit.rshift(value, 29)) * 0xbf58476d1ce4e5b9ULL
    return tonumber(bit.rshift(value, 40)) / 2 ^ 24
end

local function blend(from, to, amount)
    return from + (to - from) * amount * amount * (3 - 2 * amount)
end

---Soft clouds from 0 to 1, with features about 1 across. They repeat every 4 units of y, so that a sky can scroll.
---@param x number
---@param y number
---@param seed integer
---@return number
function shade.clouds(x, y, seed)
    local sum = 0
    for octave = 0, 3 do
        local scale = 2 ^ octave
        local column, row = math.floor(x * scale), math.floor(y * scale)
        local function along(at_row)
            local wrapped = at_row % (4 * scale)
            local left = shade.hash(column, wrapped, seed + octave)
            return blend(left, shade.hash(column + 1, wrapped, seed + octave), x * scale - column)
        end
        sum = sum + blend(along(row), along(row + 1), y * scale - row) / scale
    end
    return sum / 1.875
end

---How brightly a surface is lit, from -1 to 1. The sun is at the upper left in every picture.
---@param x number the surface's normal; z points at the player
---@param y number
---@param z number
---@return number
function shade.light(x, y, z)
    return (-0.55 * x - 0.62 * y + 0.56 * z) / math.sqrt(x * x + y * y + z * z)
end

---@param ramp integer[]
---@param level number 0 for the darkest colour, 1 for the lightest
---@return integer colour
function shade.pick(ramp, level)
    return ramp[math.max(1, math.min(#ramp, math.floor(level * #ramp) + 1))]
end

---As pick, but neighbouring colours meet in a woven band.
---@param ramp integer[]
---@param level number
---@param x integer
---@param y integer
---@return integer colour
function shade.dither(ramp, level, x, y)
    return shade.pick(ramp, level + (BAYER[y % 4 * 4 + x % 4] / 15 - 0.5) * 0.6 / #ramp)
end

return shade
