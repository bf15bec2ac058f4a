-- A scrolling three-layer tile map, one tile at a time, with no culling by the game.
local art = require("art")
local sheet, scroll = art.disc(64, 0.3, 0.7, 0.4), 0

return {
    update = function(dt) scroll = (scroll + 90 * dt) % 800 end,
    draw = function()
        local left = -math.floor(scroll)
        for layer = 1, 3 do
            for row = 0, 37 do
                for column = 0, 99 do
                    local tile = (row * layer + column) % 16
                    spriteDrawGrid(sheet, left + column * 16, row * 16,
                        tile % 4 * 16, math.floor(tile / 4) * 16, 16, 16)
                end
            end
        end
    end,
}
