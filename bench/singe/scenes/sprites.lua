-- 20,000 moving sprites of one image, each with its own draw call.
local art = require("art")
local image, movers = art.disc(8, 1, 0.6, 0.2), art.movers(20000)

return {
    update = function(dt) art.move(movers, dt) end,
    draw = function()
        for _, m in ipairs(movers) do
            spriteDraw(image, m.x, m.y)
        end
    end,
}
