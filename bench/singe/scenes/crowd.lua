-- 5,000 boxes sliding among 2,500 walls and each other through `bump`. Nothing is drawn.
-- ITEMS changes the total, at the same density; FILTER=1 gives each move a Lua filter.
local side = math.floor(math.sqrt((tonumber(os.getenv("ITEMS")) or 7500) / 3) + 0.5)
local filter = os.getenv("FILTER") and function(_, other)
    return other.is_coin and "cross" or "slide"
end

local world, boxes = require("bump").newWorld(32), {}
for i = 0, side * side - 1 do
    world:add({}, i % side * 64, math.floor(i / side) * 64, 24, 24)
end
for i = 0, 2 * side * side - 1 do
    local cell = math.floor(i / 2)
    local box = { x = cell % side * 64 + 30 + i % 2 * 16, y = math.floor(cell / side) * 64 + 36,
                  dx = math.random() * 400 - 200, dy = math.random() * 400 - 200 }
    boxes[i + 1] = world:add(box, box.x, box.y, 10, 10)
end

return {
    update = function(dt)
        for _, box in ipairs(boxes) do
            local hits, count
            box.x, box.y, hits, count = world:move(box, box.x + box.dx * dt, box.y + box.dy * dt, filter)
            for i = 1, count do
                if hits[i].normal.x ~= 0 then box.dx = -box.dx else box.dy = -box.dy end
            end
        end
    end,
    draw = function() end,
}
