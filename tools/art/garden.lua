-- The game of moles: a lawn, a hole, the animals that come out of it and a mallet.
local figure = require("figure")
local palette = require("palette")
local shade = require("shade")

local ball, box, polygon = figure.ball, figure.box, figure.polygon
local ink, leaf, stone, steel = palette.ink, palette.leaf, palette.stone, palette.steel

local function grass(x, y)
    local tuft = shade.hash(x, y, 1) < 0.006 or shade.hash(x, y + 1, 1) < 0.006 or shade.hash(x - 1, y + 2, 1) < 0.006
    local mown = math.floor((x - 180) / (y + 130) * 9) % 2
    local shadow = math.max(0, 62 - y) / 40
    return shade.dither(leaf, 0.5 + 0.1 * mown + 0.14 * shade.clouds(x / 50, y / 30, 2) - shadow - (tuft and 0.2 or 0),
        x, y)
end

local function flowers(x, y)
    for _, offset in ipairs { { 0, 0 }, { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } } do
        if shade.hash(x + offset[1], y + offset[2], 3) < 0.0007 then
            return offset[1] == offset[2] and palette.gold[3] or steel[5]
        end
    end
end

local function hedge(x, y)
    local top = 22 - 7 * math.abs(math.sin(x / 17)) - 8 * shade.clouds(x / 30, 0, 4)
    return y > top and shade.dither(leaf, 0.1 + 0.5 * shade.clouds(x / 7, y / 6, 5) - (y - top) / 120, x, y)
        or shade.dither(palette.day, 0.4 + y / 40, x, y)
end

local function fence(x, y)
    local across = x % 12
    if across < 8 and y > 27 + math.abs(across - 3.5) then
        return across == 7 and steel[3] or y > 48 and steel[4] or steel[5]
    end
    return (y == 36 or y == 37 or y == 45 or y == 46) and steel[3] or nil
end

local lawn = figure.of(360, 240, { grass, box(0, 62, 360, 178, flowers), box(0, 0, 360, 52, hedge),
    box(0, 0, 360, 53, fence) })

-- The first frame goes behind the animal, and the second in front of it.
local function hole()
    local mound = ball(28, 13, 27, 11, { stone[1], stone[2], stone[3], stone[3], stone[4] })
    local whole = figure.of(56, 26, {
        function(x, y) return mound(x + math.floor(shade.hash(x, y, 6) * 2), y) end,
        ball(28, 11, 20, 6.5, stone[1]), ball(28, 12, 18, 5, ink),
    }):outlined(leaf[1])
    local lip = figure.of(56, 26, { box(0, 12, 56, 14, function(x, y)
        return whole:get(x, y) ~= ink and whole:get(x, y) or nil
    end) })
    return figure.strip { whole, lip }
end

local function face(parts, dazed)
    for _, x in ipairs { 12, 21 } do
        if dazed then
            table.insert(parts, figure.at(figure.of(5, 5, { figure.drawn("x...x .x.x. ..x.. .x.x. x...x",
                { x = ink }) }), x - 1, 12))
        else
            table.insert(parts, box(x, 13, 3, 4, ink))
            table.insert(parts, box(x, 13, 1, 2, steel[5]))
        end
    end
    if dazed then
        table.insert(parts, figure.star(6, 7, 5, 2.2, 5, palette.gold[4]))
        table.insert(parts, figure.star(30, 5, 4.5, 2, 5, palette.gold[4]))
    end
    return figure.of(36, 40, parts):outlined(ink)
end

local function mole(fur, dazed)
    return face({
        ball(18, 30, 14, 26, fur), ball(18, 38, 8, 10, { fur[3], fur[4] }),
        box(16, 24, 4, 4, steel[5]), box(18, 24, 1, 4, steel[4]), ball(18, 22, 7, 3.6, { stone[5], stone[6] }),
        ball(18, 19.5, 3.6, 2.8, palette.rose), ball(7, 31, 4, 3, palette.rose), ball(29, 31, 4, 3, palette.rose),
    }, dazed)
end

local function hedgehog(dazed)
    return face({
        figure.star(18, 20, 18, 12, 15, palette.fire[2]), figure.star(18, 21, 15, 10, 12, palette.fire[3]),
        ball(18, 34, 14, 13, { palette.fire[1], palette.fire[2], palette.fire[3] }),
        ball(18, 35, 8, 11, { stone[4], stone[5] }), ball(18, 18, 9.5, 8.5, { stone[3], stone[4], stone[5] }),
        ball(18, 21, 2.5, 2, ink), ball(9, 31, 3, 2.5, stone[6]), ball(27, 31, 3, 2.5, stone[6]),
    }, dazed)
end

-- The pointer is at 12, 28: where the head comes down.
local function mallet()
    local red = palette.fire
    local raised = figure.of(44, 44, {
        polygon({ 20, 12, 23, 9, 42, 33, 39, 36 }, stone[5]), polygon({ 6, 15, 22, 1, 30, 11, 14, 25 }, red[3]),
        polygon({ 6, 15, 22, 1, 24, 4, 8, 18 }, red[4]), polygon({ 6, 15, 9, 12, 17, 22, 14, 25 }, steel[5]),
        polygon({ 19, 4, 22, 1, 30, 11, 27, 14 }, steel[5]),
    })
    local down = figure.of(44, 44, {
        figure.star(12, 31, 11, 5, 8, palette.gold[4]), polygon({ 16, 18, 43, 29, 42, 33, 16, 22 }, stone[5]),
        box(6, 10, 13, 21, red[3]), box(6, 10, 3, 21, red[4]), box(6, 10, 13, 3, steel[5]), box(6, 28, 13, 3, steel[5]),
    })
    return figure.strip { raised:outlined(ink), down:outlined(ink) }
end

local FUR = { stone[1], stone[2], stone[3], stone[4] }

return {
    ["gold-mole"] = figure.strip { mole(palette.gold, false), mole(palette.gold, true) },
    hedgehog = figure.strip { hedgehog(false), hedgehog(true) },
    hole = hole(),
    lawn = lawn,
    mallet = mallet(),
    mole = figure.strip { mole(FUR, false), mole(FUR, true) },
}
