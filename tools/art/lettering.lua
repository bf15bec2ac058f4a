-- The large words: titles, GAME OVER and the like.
local Picture = require("picture")
local palette = require("palette")
local shade = require("shade")

-- A letter is pen strokes on a grid 4 wide and 6 high. Each pair of digits is a point; a space lifts the pen.
local LETTERS = {
    A = "060110304146 0444",
    C = "401001051646",
    D = "00304145360600",
    E = "40000646 0333",
    G = "4010010516464323",
    I = "1030 2026 1636",
    K = "0006 402303 2346",
    L = "000646",
    M = "0600234046",
    N = "06004640",
    O = "103041453616050110",
    P = "06003041423303",
    R = "06003041423303 2346",
    S = "40100102133344453606",
    T = "0040 2026",
    U = "000516364540",
    V = "0003264340",
    W = "0006234640",
}
local ADVANCE, SLANT, PEN, DEPTH = 6.6, 0.2, 0.88, 3

local function distance_to_line(x, y, x1, y1, x2, y2)
    local dx, dy = x2 - x1, y2 - y1
    local along = math.max(0, math.min(1, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy)))
    return math.sqrt((x - x1 - along * dx) ^ 2 + (y - y1 - along * dy) ^ 2)
end

local function is_inked(text, x, y)
    local index = math.floor((x + 1.3) / ADVANCE)
    for stroke in (index >= 0 and LETTERS[text:sub(index + 1, index + 1)] or ""):gmatch("%d+") do
        for at = 1, #stroke - 3, 2 do
            if distance_to_line(x - index * ADVANCE, y, stroke:match("(.)(.)(.)(.)", at)) < PEN then
                return true
            end
        end
    end
    return false
end

-- Slanted letters with a bright top edge and a dark side below. `scale` is the pixels in a step of the grid.
local function words(text, scale, ramp)
    local margin = math.ceil(PEN * scale) + 1
    local width = math.ceil(((#text - 1) * ADVANCE + 4 + 6 * SLANT) * scale) + 2 * margin
    local function inked(x, y)
        local down = (y + 0.5 - margin) / scale
        return is_inked(text, (x + 0.5 - margin) / scale - (6 - down) * SLANT, down)
    end
    return Picture.paint(width, 6 * scale + 2 * margin + DEPTH, function(x, y)
        if inked(x, y) then
            return inked(x, y - 1) and shade.dither(ramp, 0.88 - 0.5 * (y - margin) / (6 * scale), x, y) or ramp[#ramp]
        end
        for depth = 1, DEPTH do
            if inked(x, y - depth) then
                return ramp[1]
            end
        end
    end):outlined(palette.ink)
end

return {
    ["game-over"] = words("GAME OVER", 3, palette.fire),
    moles = words("MOLES", 4, palette.fire),
    ["time-up"] = words("TIME UP", 3, palette.fire),
    title = words("ROCK STORM", 4, palette.fire),
    ["well-done"] = words("WELL DONE", 3, palette.fire),
}
