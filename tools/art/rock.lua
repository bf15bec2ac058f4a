-- The tumbling rock, and the explosion that ends it.
local Picture = require("picture")
local palette = require("palette")
local shade = require("shade")

local cos, sin = math.cos, math.sin
local TURN = 2 * math.pi

-- Longitude, latitude and radius, in radians.
local CRATERS = {
    { 0.2, 0.35, 0.42 }, { 1.2, -0.45, 0.34 }, { 1.9, 0.45, 0.28 }, { 2.8, -0.15, 0.48 }, { 3.7, 0.75, 0.32 },
    { 4.2, -0.65, 0.28 }, { 4.8, 0.1, 0.38 }, { 5.8, -0.55, 0.3 }, { 1.0, 1.15, 0.26 }, { 2.4, -1.15, 0.26 },
}

-- How far the ground stands above a perfect ball, in the direction (x, y, z) as the player sees it.
local function ground(x, y, z, spin)
    local length = math.sqrt(x * x + y * y + z * z)
    x, y, z = (0.87 * x + 0.5 * y) / length, (0.87 * y - 0.5 * x) / length, z / length -- The axis leans.
    y, z = y * cos(spin) - z * sin(spin), y * sin(spin) + z * cos(spin)
    local height = 0.045 * (sin(4 * x + 3 * z + 1) + sin(5 * y - 2 * x) * cos(3 * z))
    for _, crater in ipairs(CRATERS) do
        local longitude, latitude, radius = unpack(crater)
        local nearness = x * sin(latitude) + cos(latitude) * (y * sin(longitude) + z * cos(longitude))
        local out = math.acos(math.max(-1, math.min(1, nearness))) / radius
        height = height + radius * (out < 1 and 0.42 * out * out - 0.34 or 0.08 * math.max(0, 3 - 2 * out))
    end
    return height
end

local function rock(time)
    local spin, step = time * TURN, 0.05
    return Picture.paint(24, 24, function(column, row)
        local x, y = (column - 11.5) / 11.2, (row - 11.5) / 11.2
        if math.sqrt(x * x + y * y) > math.min(1, 0.98 + 0.75 * ground(x, y, 0, spin)) then
            return nil
        end
        local z = math.sqrt(1 - x * x - y * y)
        local height = ground(x, y, z, spin)
        local slope_x = (ground(x + step, y, z, spin) - ground(x - step, y, z, spin)) / (2 * step)
        local slope_y = (ground(x, y + step, z, spin) - ground(x, y - step, z, spin)) / (2 * step)
        local light = shade.light(x - 1.7 * slope_x, y - 1.7 * slope_y, z)
        return shade.pick(palette.stone, 0.4 + 0.46 * light + 1.1 * height)
    end):outlined(palette.ink)
end

-- Where piece number `index` is once it has flown up to `reach` pixels, and a number from 0 to 1 of its own.
local function scatter(index, count, reach)
    local angle = (index + 0.7 * shade.hash(index, count, 1)) / count * TURN
    local distance = reach * (0.65 + 0.35 * shade.hash(index, count, 2))
    return distance * cos(angle), distance * sin(angle), shade.hash(index, count, 3)
end

-- Chips of rock and sparks, which fly ahead of the fire.
local function debris(x, y, time)
    for index = 1, 16 do
        local chip_x, chip_y, luck = scatter(index, 16, 12 + 11 * math.sqrt(time))
        local radius = (1.2 + 2.2 * luck) * (1.1 - time * 0.7)
        if math.abs(x - chip_x) + math.abs(y - chip_y) < radius then
            local lit = 0.55 - 0.3 * (x - chip_x + y - chip_y) / radius
            return luck > 0.5 and shade.pick(palette.stone, lit) or shade.pick(palette.fire, 1.1 - 0.6 * time)
        end
    end
end

-- Round puffs that swell, cool from white through red to smoke, and are eaten away from the middle.
local function fireball(x, y, time)
    local from_middle = math.sqrt(x * x + y * y)
    local depth = 1 - from_middle / math.max(0.1, 10 - 20 * time)
    for index = 1, 9 do
        local puff_x, puff_y, luck = scatter(index, 9, 4 + 12 * math.sqrt(time))
        local radius = (4.5 + 3.5 * luck) * sin(math.pi * (0.3 + 0.66 * time))
        depth = math.max(depth, 1 - math.sqrt((x - puff_x) ^ 2 + (y - puff_y) ^ 2) / radius)
    end
    if depth > 0 and from_middle > 24 * (time - 0.35) then
        local heat = 0.62 - 0.95 * time + 0.55 * depth + 0.4 * math.max(0, 1 - from_middle / 10)
        return heat > 0.1 and shade.pick(palette.fire, heat) or shade.pick(palette.steel, depth * 0.5)
    end
end

local function shock_wave(x, y, time)
    if time < 0.3 and math.abs(math.sqrt(x * x + y * y) - 13 - 40 * time) < 1 - 2 * time then
        return shade.pick(palette.fire, 1 - 2 * time)
    end
end

local function explosion(time)
    return Picture.paint(48, 48, function(column, row)
        local x, y = column - 23.5, row - 23.5
        return fireball(x, y, time) or debris(x, y, time) or shock_wave(x, y, time)
    end)
end

return { explosion = Picture.strip(12, explosion), rock = Picture.strip(24, rock) }
