-- One SpriteBatch of 20,000 that is filled again each frame, and 300 small ones that are only moved.
local art = require("art")
local sheet, quad = art.disc(16, 0.9, 0.6, 0.2), love.graphics.newQuad(4, 4, 8, 8, 16, 16)
local movers, crowd = art.movers(20000), love.graphics.newSpriteBatch(sheet, 20000, "stream")
local ships, hull = art.movers(300), love.graphics.newSpriteBatch(sheet, 12, "static")
for i = 0, 11 do
    hull:add(quad, i % 4 * 8, math.floor(i / 4) * 8)
end

return {
    update = function(dt)
        art.move(movers, dt)
        art.move(ships, dt)
    end,
    draw = function()
        crowd:clear()
        for _, m in ipairs(movers) do
            crowd:add(quad, m.x, m.y)
        end
        love.graphics.draw(crowd)
        for _, m in ipairs(ships) do
            love.graphics.draw(hull, m.x, m.y)
        end
    end,
}
