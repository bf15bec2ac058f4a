-- The air hockey table, and what is drawn over the films.
local Picture = require("picture")
local palette = require("palette")
local shade = require("shade")

local LEFT, TOP, RIGHT, BOTTOM, GOAL = 12, 28, 348, 228, 36
local MIDDLE_X, MIDDLE_Y = (LEFT + RIGHT) / 2, (TOP + BOTTOM) / 2

local function length(x, y)
    return math.sqrt(x * x + y * y)
end

local rink = Picture.paint(360, 240, function(x, y)
    local across, down = math.abs(x + 0.5 - MIDDLE_X), math.abs(y + 0.5 - MIDDLE_Y)
    local outside = math.max(across - (RIGHT - MIDDLE_X), down - (BOTTOM - MIDDLE_Y))
    local team = x < MIDDLE_X and palette.fire[3] or palette.ice[2]
    if outside > 0 and down < GOAL + 3 then
        return down < GOAL and palette.ink or team
    elseif outside > 0 then
        return palette.steel[({ 5, 4, 3, 3, 2, 1 })[math.ceil(outside)]] or palette.violet[2]
    elseif math.abs(length(across - (RIGHT - MIDDLE_X), down) - GOAL - 8) < 1 or math.abs(across - 64) < 1 then
        return team
    elseif across < 1 or math.abs(length(across, down) - 30) < 1 then
        return palette.blue[6]
    elseif x % 12 == 6 and y % 12 == 8 then
        return palette.blue[2]
    end
    return shade.dither(palette.blue, 0.78 - length(across, down) / 620, x, y)
end)

-- A disc seen from above; `slope` says how it falls away at each part of its radius.
local function disc(radius, ramp, slope)
    return Picture.paint(2 * radius + 2, 2 * radius + 2, function(x, y)
        local across, down = x - radius - 0.5, y - radius - 0.5
        local far = length(across, down)
        local tilt = slope(far / radius) / far
        return far < radius and shade.pick(ramp, 0.35 + 0.55 * shade.light(across * tilt, down * tilt, 1)) or nil
    end):outlined(palette.ink)
end

local function bat(ramp)
    return disc(14, ramp, function(part) return part < 0.45 and part * 4 or part < 0.75 and -0.9 or 1 end)
end

-- Left, right, up, down and fire.
local prompts = Picture.strip(5, function(time)
    local frame = math.floor(time * 5 + 1.5)
    return Picture.paint(40, 40, function(x, y)
        local across, down = x - 19.5, y - 19.5
        local ahead, aside = ({ -across, across, -down, down, 0 })[frame], math.abs(frame < 3 and down or across)
        local is_inked = ahead > 0 and aside < 18 - ahead or ahead <= 0 and ahead > -17 and aside < 7
        if frame == 5 then
            is_inked = length(across, down) < 14 + 4.5 * math.cos(8 * math.atan2(down, across))
        end
        return is_inked and shade.dither(palette.fire, (frame == 5 and 0.8 or 1) - y / 110, x, y) or nil
    end):outlined(0xffffff):outlined(palette.ink)
end)

local heart = Picture.paint(13, 12, function(x, y)
    local across = math.abs(x - 6)
    local is_inked = length(across - 2.6, y - 3.4) < 2.8 or y >= 4 and across <= 10 - y and across < 6
    return is_inked and palette.fire[length(x - 3, y - 3) < 1.1 and 6 or 3] or nil
end):outlined(palette.ink)

local bullet = Picture.paint(8, 18, function(x, y)
    local is_inked = x >= 1 and x <= 6 and y <= 16 and (y >= 6 or length(x - 3.5, (y - 6) * 0.6) < 3.1)
    local ramp = y < 7 and palette.steel or palette.fire
    return is_inked and ramp[#ramp - (x == 2 and 0 or (x > 4 or y == 14) and 2 or 1)] or nil
end):outlined(palette.ink)

local sights = Picture.paint(27, 27, function(x, y)
    local far, is_on_axis = length(x - 13, y - 13), x == 13 or y == 13
    return (math.abs(far - 9) < 0.6 or is_on_axis and far > 4 and far < 13) and 0xffffff or nil
end):outlined(palette.ink)

return {
    rink = rink, ["red-bat"] = bat({ unpack(palette.fire, 1, 4) }), ["blue-bat"] = bat(palette.ice),
    puck = disc(7, { unpack(palette.fire, 4) }, function(part) return part > 0.7 and 1.5 or 0 end),
    prompts = prompts, heart = heart, bullet = bullet, sights = sights,
}
