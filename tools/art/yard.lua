-- Textures for the 3D lesson: a wooden crate, and ground that repeats without a seam.
local palette = require("palette")
local Picture = require("picture")

local SIZE, BATTEN = 32, 4
local GRASS = { 0x4f7d3c, 0x578843, 0x60924a }

math.randomseed(24)

local crate = Picture.paint(SIZE, SIZE, function(x, y)
    local from_edge, from_brace = math.min(x, y, SIZE - 1 - x, SIZE - 1 - y), math.abs(x - y)
    if from_edge == 0 or (from_edge >= BATTEN and (from_edge == BATTEN or from_brace == 3)) then
        return palette.stone[3]
    elseif from_edge < BATTEN or from_brace < 3 then
        local is_nail = from_edge == 2 and (from_brace == 0 or x + y == SIZE - 1)
        return is_nail and palette.steel[2] or palette.stone[math.random() < 0.1 and 5 or 6]
    end
    return palette.stone[(x % 6 == 4 or math.random() < 0.06) and 4 or 5]
end)

local grass = Picture.paint(SIZE, SIZE, function(x, y)
    local mown = (x < SIZE / 2) == (y < SIZE / 2) and 1 or 2
    return GRASS[mown + (math.random() < 0.25 and 1 or 0)]
end)

return { crate = crate, grass = grass }
