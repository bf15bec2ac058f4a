-- The ship, its flame, its shot and the small ship that counts a life.
local Picture = require("picture")
local palette = require("palette")
local shade = require("shade")

-- A letter is a ramp and a step on it.
local LEGEND = {}
for ramp, letters in pairs { steel = "12345", fire = "qrRSYW", ice = "bcCw" } do
    for step = 1, #letters do
        LEGEND[letters:sub(step, step)] = { ramp = palette[ramp], step = step }
    end
end

local SHIP = [[
................
...............S
...............R
..............SR
..............55
.............554
.............53c
............553C
............53cw
...........553cC
...........553cC
.Y........5553bc
.S........5S543b
.SR......55R5543
.SR.....555R5555
.SRR...5545R5545
.SRRR.55545R5545
.SRRr3555RRr5535
.SRRr3444Rrr4434
.SRrr23333333323
.SRr.....2222..2
.Rr......3543...
.r.......2332...
................
]]

local LIFE = [[
......
.....S
.....5
....5C
....5c
.S.555
.SR555
.SR343
.R..Y.
......
]]

local SHOT = [[
.w
w5
w5
Cw
Cw
Cw
cC
cC
.c
.b
]]

-- Makes a picture from its left half. The right half, away from the sun, is `shadow` steps darker.
local function mirrored(half, shadow)
    local rows = {}
    for row in half:gmatch("%S+") do
        rows[#rows + 1] = row .. row:reverse()
    end
    local width = #rows[1]
    return Picture.paint(width, #rows, function(x, y)
        local paint = LEGEND[rows[y + 1]:sub(x + 1, x + 1)]
        return paint and paint.ramp[math.max(1, paint.step - (x < width / 2 and 0 or shadow))]
    end)
end

-- As wide as the ship, so that a game draws it at the ship's own x.
local function flame(time)
    local length = 8 + 2.4 * math.sin(time * 2 * math.pi + 0.6)
    return Picture.paint(32, 10, function(x, y)
        local from_nozzle = math.abs(math.abs(x - 15.5) - 5)
        local heat = 1.1 - y / length - (from_nozzle / 2.3) ^ 2
        return heat > 0.08 and shade.pick(palette.fire, 0.25 + heat * 0.75) or nil
    end)
end

return {
    flame = Picture.strip(4, flame),
    life = mirrored(LIFE, 1):outlined(palette.ink),
    ship = mirrored(SHIP, 1):outlined(palette.ink),
    shot = mirrored(SHOT, 0),
}
