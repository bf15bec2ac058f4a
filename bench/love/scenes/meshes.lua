-- A ribbon of 4,000 vertices that are all set each frame, and 2,000 draws of a shaded hexagon.
local art = require("art")
local movers, ribbon, corners, time = art.movers(2000), love.graphics.newMesh(4000, "strip", "stream"), {}, 0
for i = 1, 6 do
    corners[i] = { 8 * math.cos(i * math.pi / 3), 8 * math.sin(i * math.pi / 3), 0, 0, i / 6, 1 - i / 6, 1 }
end
local hexagon = love.graphics.newMesh(corners, "fan", "static")

return {
    update = function(dt)
        art.move(movers, dt)
        time = time + dt
        for i = 1, 4000 do
            ribbon:setVertex(i, i / 5, 300 + (i / 20 + time * 40) % 100 + i % 2 * 20, 0, 0, 1, i / 4000, 0, 1)
        end
    end,
    draw = function()
        love.graphics.draw(ribbon)
        for _, m in ipairs(movers) do
            love.graphics.draw(hexagon, m.x, m.y)
        end
    end,
}
