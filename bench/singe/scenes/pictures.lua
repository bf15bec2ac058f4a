-- 20,000 moving sprites that alternate between eight images.
local art = require("art")
local images, movers = {}, art.movers(20000)
for i = 1, 8 do
    images[i] = art.disc(8, i / 8, 0.6, 1 - i / 8)
end

return {
    update = function(dt) art.move(movers, dt) end,
    draw = function()
        for i, m in ipairs(movers) do
            spriteDraw(images[i % 8 + 1], m.x, m.y)
        end
    end,
}
