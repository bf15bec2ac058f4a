-- 500 moving boxes, each tested against every other. With BY_HAND set, by the test that a learner would write.
local art = require("art")
local movers = art.movers(500)

local function by_hand(x1, y1, width1, height1, x2, y2, width2, height2)
    return x1 <= x2 + width2 and x2 <= x1 + width1 and y1 <= y2 + height2 and y2 <= y1 + height1
end

local hit = os.getenv("BY_HAND") and by_hand or collideRects
for _, m in ipairs(movers) do
    m.size, m.hits = math.random(8, 32), 0
end

return {
    update = function(dt)
        art.move(movers, dt)
        for _, a in ipairs(movers) do
            for _, b in ipairs(movers) do
                if hit(a.x, a.y, a.size, a.size, b.x, b.y, b.size, b.size) then
                    a.hits = a.hits + 1
                end
            end
        end
    end,
    draw = function() end,
}
