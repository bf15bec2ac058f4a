-- The platform game: a sky, hills that repeat from side to side, a strip of tiles and a fox.
local Picture = require("picture")
local figure = require("figure")
local palette = require("palette")
local shade = require("shade")

local ball, box, polygon = figure.ball, figure.box, figure.polygon
local fire, gold, ink, leaf, steel, stone = palette.fire, palette.gold, palette.ink, palette.leaf, palette.steel,
    palette.stone
local WIDTH, HEIGHT, TILE = 360, 240, 16

local function sky(x, y)
    local cloud = shade.clouds(x / 70, y / 18, 12) - math.abs(y - 60) / 220
    if cloud > 0.54 then
        return cloud > 0.58 and steel[5] or palette.day[#palette.day]
    end
    return shade.dither(palette.day, y / 170, x, y)
end

-- Whole numbers of waves fit the width, so the ends join.
local function ridge(level, waves, ramp)
    return function(x, y)
        local top = level
        for count, height in pairs(waves) do
            top = top + height * math.sin(x / WIDTH * 2 * math.pi * count + count)
        end
        return y > top and shade.dither(ramp, 1 - (y - top) / 40, x, y) or nil
    end
end

local function earth(x, y)
    local pebble = shade.hash(math.floor(x / 2), math.floor(y / 2), 13)
    return stone[pebble < 0.07 and 4 or pebble < 0.2 and 2 or 3]
end

local function turf(x, y)
    local depth = 4 + math.floor(1.5 * math.sin(x * math.pi / 4) + 1)
    return y == 0 and leaf[1] or y < 3 and leaf[5] or y < depth and leaf[4] or y == depth and leaf[2] or nil
end

local function thing(parts)
    return figure.of(TILE, TILE, parts):outlined(ink)
end

local function spike(left)
    return function(x, y)
        return polygon({ left, 16, left + 2.5, 7, left + 5, 16 }, steel[x < left + 3 and 5 or 3])(x, y)
    end
end

local function lamp(glass)
    return thing { box(7, 8, 2, 8, steel[2]), box(5, 3, 6, 5, glass), box(4, 2, 8, 1, steel[2]),
        box(6, 1, 4, 1, steel[2]), box(5, 8, 6, 1, steel[2]) }
end

local tiles = figure.strip {
    figure.of(TILE, TILE, { earth, turf }),
    figure.of(TILE, TILE, { earth }),
    figure.of(TILE, TILE, { box(0, 0, 16, 6, ink), box(0, 1, 16, 4, stone[5]), box(0, 1, 16, 1, stone[6]),
        box(15, 1, 1, 4, stone[3]), box(2, 3, 1, 1, stone[2]), box(12, 3, 1, 1, stone[2]) }),
    thing { ball(8, 8, 5, 6, gold), box(7, 5, 2, 6, gold[2]) },
    thing { spike(0.5), spike(5.5), spike(10.5) },
    thing { box(6, 11, 4, 5, stone[6]), box(0, 0, 16, 13, ball(8, 12, 7, 6, { fire[2], fire[3], fire[3] })),
        box(4, 9, 2, 2, steel[5]), box(8, 7, 2, 2, steel[5]), box(11, 10, 2, 2, steel[5]) },
    lamp(steel[3]),
    lamp(gold[4]),
    thing { box(3, 1, 2, 15, steel[5]), polygon({ 5, 1, 15, 5, 5, 10 }, fire[3]) },
}

local HEAD = [[
................
.....d....d.....
.....od..od.....
.....oooooo.....
....oooooooo....
....ooookook....
....wwookookok..
.....wwwwwwww...
]]

-- Standing, two strides and a leap.
local BODIES = {
    ".ww...rrrrr..... .woo.ooowwo..... ..oooooowwo..... ...ooooowwo..... .....oooooo..... .....oo..oo....."
        .. " .....dd..dd..... .....dd..dd.....",
    "......rrrrr..... ...rrooowwo..... .wooooooowoo.... .wwoooooww.d.... .....oooooo..... ....oo....oo...."
        .. " ...dd......dd... ................",
    "......rrrrr..... .ww.rooowwo..... .wooooodwwo..... ..oooooowwo..... .....oooooo..... ......oooo......"
        .. " ......dddd...... .......dd.......",
    "..rr..rrrrr.d... ....rooowwoo.... ...ooooowwo..... ..oooooowwo..... .woo.oooooood... .ww.oo.....dd..."
        .. " ...dd........... ................",
}
local LEGEND = { o = fire[4], w = steel[5], d = stone[2], k = ink, r = palette.ice[2] }

local poses = {}
for index, body in ipairs(BODIES) do
    local pose = thing { figure.drawn(HEAD .. body, LEGEND) }
    poses[index] = pose
    poses[index + #BODIES] = Picture.paint(TILE, TILE, function(x, y) return pose:get(TILE - 1 - x, y) end)
end

return {
    daylight = Picture.paint(WIDTH, HEIGHT, sky),
    fox = figure.strip(poses),
    hills = figure.of(WIDTH, HEIGHT, {
        ridge(135, { [2] = 16, [5] = 9, [11] = 3 }, { 0x8fb8dc, 0xa3c8e6 }),
        ridge(178, { [1] = 8, [3] = 12, [7] = 3 }, { 0x62a8ac, 0x74b8b0, 0x8ac8b8 }),
    }),
    tiles = tiles,
}
