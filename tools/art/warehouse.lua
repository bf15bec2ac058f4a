-- The game of crates, as one strip: floor, wall, mark, crate, crate on a mark, robot.
local figure = require("figure")
local palette = require("palette")
local shade = require("shade")

local ball, box = figure.ball, figure.box
local fire, gold, ice, steel = palette.fire, palette.gold, palette.ice, palette.steel
local SIZE = 24

local function floor(x, y)
    local is_rivet = (x == 3 or x == SIZE - 5) and (y == 3 or y == SIZE - 5)
    return (x == SIZE - 1 or y == SIZE - 1) and palette.blue[3] or is_rivet and steel[2] or steel[1]
end

local function bricks(x, y)
    local along = (x + math.floor(y / 6) % 2 * 6) % 12
    if y % 6 == 5 or along == 11 then
        return palette.stone[1]
    end
    return y % 6 == 0 and palette.stone[4] or palette.stone[shade.hash(x, y, 9) < 0.12 and 2 or 3]
end

local function mark(x, y)
    local from_edge = math.min(x, y, SIZE - 2 - x, SIZE - 2 - y)
    return (from_edge == 5 or from_edge == 6) and ((x + y) % 6 < 4 and gold[3] or palette.ink) or nil
end

local function crate(ramp)
    return figure.of(SIZE, SIZE, { box(2, 2, SIZE - 4, SIZE - 4, function(x, y)
        local from_edge = math.min(x, y, SIZE - 1 - x, SIZE - 1 - y)
        local from_brace = math.min(math.abs(x - y), math.abs(x + y - SIZE + 1))
        if from_edge == 2 then
            return ramp[(x == 2 or y == 2) and 4 or 2]
        elseif from_edge == 5 then
            return ramp[1]
        end
        return ramp[(from_edge < 5 or from_brace < 2) and 3 or 2]
    end) }):outlined(palette.ink)
end

local robot = figure.of(SIZE, SIZE, {
    box(5, 19, 5, 4, steel[3]), box(14, 19, 5, 4, steel[3]), box(11, 2, 2, 4, steel[4]), box(11, 1, 2, 2, fire[3]),
    ball(3.5, 15, 2.5, 3, ice), ball(20.5, 15, 2.5, 3, ice), ball(12, 13, 8.5, 8.5, { steel[3], steel[4], steel[5] }),
    box(7, 9, 10, 6, palette.ink), box(6, 10, 12, 4, palette.ink), box(8, 10, 2, 3, ice[3]), box(14, 10, 2, 3, ice[3]),
    box(10, 17, 4, 1, fire[3]),
}):outlined(palette.ink)

return {
    warehouse = figure.strip {
        figure.of(SIZE, SIZE, { floor }), figure.of(SIZE, SIZE, { bricks }), figure.of(SIZE, SIZE, { floor, mark }),
        crate(gold), crate { unpack(palette.leaf, 2) }, robot,
    },
}
