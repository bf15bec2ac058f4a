-- LÖVE has no kit, so there the collision tests are those of by_hand.lua, and the other rows have no peer.
local props = require("props")

local has_kit, kit = pcall(require, "scorch.kit")

local function make(n)
    return has_kit and kit or require("by_hand"), {
        hexagon = props.ring(6, 280, 300), small = props.ring(6, 20, 30), ring = props.ring(n, 280, 300),
        image = props.image(), record = { level = 3, name = "Ada" }, target = { x = 9 }, thing = { x = 0 },
        nothing = function() end,
    }
end

return {
    { of = "kit.", make = make, note = "mostly misses",
        "collideRects(x, y, 20, 20, 300, 200, 20, 20)", "overlapRects(x, y, 20, 20, 300, 200, 20, 20)",
        "collidePointRect(x, y, 300, 200, 20, 20)", "collideCircles(x, y, 9, 300, 200, 9)",
        "overlapCircles(x, y, 9, 300, 200, 9)", "collidePointCircle(x, y, 300, 200, 9)",
        "collideRectCircle(x, y, 20, 20, 300, 200, 9)", "collideSegments(x, y, x + 20, y + 9, 300, 200, 290, 230)",
        "collideSegmentRect(x, y, x + 20, y + 9, 300, 200, 20, 20)",
        "collideSegmentCircle(x, y, x + 20, y + 9, 300, 200, 9)", "sweepRects(x, y, 9, 9, 5, 3, 300, 200, 20, 20)",
        "sweepPointRect(x, y, 5, 3, 300, 200, 20, 20)", "sweepCircles(x, y, 9, 5, 3, 300, 200, 9)" },
    { of = "kit.", make = make, note = "half hits",
        "collideRects(x, y, 20, 20, 140, 110, 540, 400)", "collideCircles(x, y, 9, 400, 300, 270)",
        "sweepRects(x, y, 9, 9, 400 - x, 300 - y, 0, 100, 800, 99)", "collidePointPolygon(x, y, hexagon)" },
    { of = "kit.", make = make, usual = 100, "collidePolygons(small, hexagon)" },
    { of = "kit.", make = make, usual = 40, once = true, "collidePointPolygon(300, 290, ring)" },
    has_kit and { of = "kit.", make = make, usual = 100,
        "collideSprites(image, 0, 0, image, x / 20, y / 20)", "spriteGetBounds(image)", 'saveSet("best", i)',
        'saveSet("player", record); saveGet("player")', 'saveDelete("best")', "saveClear", "statsEnable(false)",
        "statsGet", "it.timerCancel(it.timerAfter(x, nothing))", "it.timerCancel(it.timerEvery(x + 1, nothing))",
        'it.tweenCancel(it.tweenValue(0, 1, x, "quadIn", nothing))', "it.tweenCancel(it.tweenTo(thing, target, x))",
    } or nil,
    has_kit and { of = "kit.", make = make, once = true, 'saveSet("ring", ring); saveFlush' } or nil,
}
