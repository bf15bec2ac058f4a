-- 2,000 each of circles, outlined rectangles and lines.
local art = require("art")
local movers = art.movers(2000)

return {
    update = function(dt) art.move(movers, dt) end,
    draw = function()
        for i, m in ipairs(movers) do
            colorForeground(i % 3 / 2 * 255, i % 5 / 4 * 255, 255)
            overlayCircle(m.x, m.y, 6)
            overlayBox(m.x - 8, m.y - 8, m.x + 8, m.y + 8)
            overlayLine(m.x, m.y, m.x + m.dx / 5, m.y + m.dy / 5)
        end
    end,
}
