-- The game of pairs: a table, nine faces and a back, and a fuse with its spark.
local Picture = require("picture")
local figure = require("figure")
local palette = require("palette")
local shade = require("shade")

local ball, box, polygon, star = figure.ball, figure.box, figure.polygon, figure.star
local fire, gold, ice, leaf, steel, stone = palette.fire, palette.gold, palette.ice, palette.leaf, palette.steel,
    palette.stone
local RED = { fire[1], fire[2], fire[3], fire[4] }
local PLUM = { palette.violet[5], palette.violet[6], 0x8f4ba8, 0xc58ae0 }
local WIDTH, HEIGHT = 40, 52

local function crescent(x, y)
    return not ball(21, 12, 10, 10, 0)(x, y) and ball(16, 16, 13, 13, { steel[2], steel[3], steel[4] })(x, y) or nil
end

local function petals()
    local parts = {}
    for petal = 1, 6 do
        local angle = petal * math.pi / 3
        parts[petal] = ball(16 + 8.5 * math.sin(angle), 16 + 8.5 * math.cos(angle), 5.5, 5.5, palette.rose)
    end
    parts[7] = ball(16, 16, 5, 5, gold)
    return parts
end

local function grapes()
    local parts = { box(15, 2, 2, 7, stone[3]), ball(21, 5, 5, 2.5, leaf) }
    for row = 3, 1, -1 do
        for column = 1, row do
            table.insert(parts, ball(16 + 8 * (column - (row + 1) / 2), 33 - 7 * row, 4.8, 4.8, PLUM))
        end
    end
    return parts
end

-- Each differs from the rest in both shape and colour.
local FACES = {
    { box(15, 3, 2, 8, stone[2]), ball(21, 6, 5, 2.5, leaf), ball(12, 19, 9, 10.5, RED), ball(20, 19, 9, 10.5, RED) },
    { star(16, 17, 15.5, 7, 5, gold[2]), star(15.5, 16.5, 13.5, 6, 5, gold[3]), star(15, 16, 6, 3, 5, gold[4]) },
    { crescent },
    petals(),
    grapes(),
    {
        box(14, 24, 4, 6, stone[3]), polygon({ 16, 10, 30, 26, 2, 26 }, leaf[2]),
        polygon({ 16, 5, 27, 19, 5, 19 }, leaf[3]), polygon({ 16, 1, 23, 12, 9, 12 }, leaf[4]),
    },
    {
        polygon({ 8, 5, 24, 5, 31, 13, 16, 29, 1, 13 }, ice[2]), polygon({ 8, 5, 24, 5, 31, 13, 1, 13 }, ice[3]),
        polygon({ 10, 13, 22, 13, 16, 29 }, ice[3]), polygon({ 16, 5, 22, 13, 10, 13 }, ice[4]),
    },
    {
        polygon({ 20, 16, 31, 7, 28, 16, 31, 25 }, fire[3]), polygon({ 9, 10, 17, 3, 19, 11 }, fire[3]),
        ball(13, 16, 12, 8.5, { fire[3], fire[4], fire[4], fire[5] }), box(6, 13, 2, 3, palette.ink),
    },
    {
        ball(16, 22, 5, 8, { stone[4], stone[5], stone[6] }),
        box(0, 0, 32, 18, ball(16, 17, 14, 14, { stone[1], stone[2], stone[3], stone[4] })),
        ball(10, 11, 2.5, 2.5, stone[6]), ball(18, 7, 2, 2, stone[6]), ball(23, 13, 2.5, 2.5, stone[6]),
    },
}

local function card(inside)
    return figure.of(WIDTH, HEIGHT, {
        box(2, 1, WIDTH - 4, HEIGHT - 2, steel[4]), box(1, 2, WIDTH - 2, HEIGHT - 4, steel[4]),
        box(2, 1, WIDTH - 4, HEIGHT - 4, steel[5]), box(1, 2, WIDTH - 2, HEIGHT - 6, steel[5]), inside,
    }):outlined(palette.ink)
end

local frames = {}
for index, parts in ipairs(FACES) do
    frames[index] = card(figure.at(figure.of(32, 32, parts):outlined(palette.ink), 4, 9))
end
frames[#frames + 1] = card(figure.at(figure.of(WIDTH, HEIGHT, {
    box(4, 4, WIDTH - 8, HEIGHT - 10, function(x, y)
        return fire[((x + y) % 6 == 2 or (x - y) % 6 == 1) and 3 or 2]
    end),
    star(20, 25, 12, 6.5, 4, fire[1]), star(20, 25, 9, 4, 4, gold[3]),
}), 0, 0))

local function felt(x, y)
    if y < 30 or y >= 208 then
        local edge = y == 29 or y == 208
        return edge and gold[2] or shade.dither({ stone[1], stone[2], stone[3] },
            0.1 + 0.6 * shade.clouds(x / 70, y / 2.5, 8), x, y)
    end
    return shade.dither(palette.felt, 0.95 - ((x - 180) / 220) ^ 2 - ((y - 118) / 170) ^ 2, x, y)
end

local function spark(time)
    local reach = 6 + 1.5 * math.sin(time * 2 * math.pi)
    return figure.of(16, 16, {
        star(8, 8, reach, 2.5, 5 + time * 4, fire[4]), star(8, 8, reach - 2, 2, 5 + time * 4, fire[5]),
        ball(8, 8, 2, 2, fire[6]),
    })
end

return {
    cards = figure.strip(frames),
    felt = Picture.paint(360, 240, felt),
    fuse = Picture.paint(340, 4, function(x, y) return stone[(x + y) % 4 == 0 and 3 or 6 - math.floor(y / 1.5)] end),
    spark = Picture.strip(4, spark),
}
