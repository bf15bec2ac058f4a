-- The backdrop, far to near: a nebula, stars and a planet. The first two join up top to bottom, so they can scroll.
local Picture = require("picture")
local palette = require("palette")
local shade = require("shade")

local WIDTH, HEIGHT = 360, 240

local function nebula(x, y)
    if shade.hash(x, y, 20) < 0.0028 then
        return shade.pick(palette.steel, 0.65 * shade.hash(x, y, 21) ^ 2)
    end
    local u, v = x / 80, y / HEIGHT * 4
    u, v = u + 0.9 * shade.clouds(u, v, 30), v + 0.9 * shade.clouds(u, v, 40) -- Stirred, the clouds draw out in wisps.
    local across = x / WIDTH - 0.5 + 0.12 * math.sin(y / HEIGHT * 2 * math.pi)
    local violet = shade.clouds(u, v, 50) * 1.8 - 0.25 - 2.0 * math.abs(across - 0.22)
    local blue = shade.clouds(u, v, 60) * 0.95 - 0.15 - 1.4 * math.abs(across + 0.3)
    local is_violet = shade.dither({ false, true }, 0.5 + 3 * (violet - blue), x, y)
    return shade.dither(is_violet and palette.violet or palette.blue, 0.08 + math.max(violet, blue), x, y)
end

-- Points, and a few crosses with arms of one or two pixels.
local function stars(x, y)
    for _, offset in ipairs { { 0, 0 }, { 1, 0 }, { 0, 1 }, { 2, 0 }, { 0, 2 } } do
        for side = -1, 1, 2 do
            local luck = shade.hash(x + side * offset[1], (y + side * offset[2]) % HEIGHT, 70)
            local distance = offset[1] + offset[2]
            if luck < 0.0006 / 3.5 ^ distance then
                return ({ palette.steel[4], palette.steel[2], palette.steel[1] })[distance + 1]
            end
        end
    end
end

-- A ringed gas giant, kept dim so that nobody takes it for something to shoot.
local function planet(column, row)
    local x, y = (column - 63.5) / 30, (row - 35.5) / 30
    local along, up = 0.94 * x - 0.34 * y, 0.34 * x + 0.94 * y
    local on_globe = x * x + y * y < 1
    local ring = math.sqrt(along ^ 2 + (up / 0.26) ^ 2)
    if ring > 1.35 and ring < 2.05 and math.abs(ring - 1.78) > 0.05 and (up > 0 or not on_globe) then
        local in_shadow = up < 0.12 and along > 0 and along < 1.3
        return shade.dither(palette.violet, in_shadow and 0.3 or 0.85 - 0.15 * x - 0.25 * (ring - 1.35), column, row)
    elseif on_globe then
        local z = math.sqrt(1 - x * x - y * y)
        local bands = shade.clouds(along * 0.7, (up - 0.26 * z) * 4, 80) - 0.5
        return shade.dither(palette.blue, 0.3 + shade.light(x, y, z) * (0.6 + 0.8 * bands), column, row)
    end
end

return {
    planet = Picture.paint(128, 72, planet),
    space = Picture.paint(WIDTH, HEIGHT, nebula),
    stars = Picture.paint(WIDTH, HEIGHT, stars),
}
