-- The bundled bump, or the bump.lua that $LIBRARY names. A world has n items, at the same density at both sizes.
local bump = os.getenv("LIBRARY") and dofile(os.getenv("LIBRARY")) or require("bump")

local function kind(_, other)
    return other.is_coin and "cross" or "slide"
end

local function is_wall(item)
    return item.is_wall
end

-- Walls stand in a grid, with an item in the clear beside each. u and v are that item's place.
local function crowd(n)
    local world, items, u, v, side = bump.newWorld(32), {}, {}, {}, math.ceil(math.sqrt(n))
    for i = 1, n do
        local place = i * 7919 % n
        u[i], v[i] = place % side * 64 + 36, math.floor(place / side) * 64 + 6
        world:add({ is_wall = true }, u[i] - 36, v[i] - 6, 24, 24)
        items[i] = world:add({}, u[i], v[i], 10, 10)
    end
    return world, {
        items = items, u = u, v = v, spare = {}, kind = kind, is_wall = is_wall, slide = bump.responses.slide,
    }
end

return {
    { of = "world:", make = crowd,
        "getRect(items[i])", "hasItem(items[i])", "toCell(x, y)", "toWorld(i, 3)", 'addResponse("glide", slide)',
        "add(spare, u[i], v[i] + 30, 10, 10); remove(spare)", "queryPoint(u[i] + 5, v[i] + 5)",
        "queryRect(u[i], v[i], 100, 100)", "queryRect(u[i], v[i], 100, 100, is_wall)",
        "querySegment(u[i] - 5, v[i], u[i] + 150, v[i] + 70)",
        "querySegmentWithCoords(u[i] - 5, v[i], u[i] + 150, v[i] + 70)",
        "project(items[i], u[i], v[i], 10, 10, u[i] - 20, v[i])" },
    { of = "world:", make = crowd, note = "there and back",
        "update(items[i], u[i] + 3, v[i] + t); update(items[i], u[i], v[i])",
        "update(items[i], u[i], v[i], 10, 10 + t); update(items[i], u[i], v[i], 10, 10)",
        "move(items[i], u[i] + 3, v[i] + t); move(items[i], u[i], v[i])",
        "move(items[i], u[i] - 20, v[i] + t); move(items[i], u[i], v[i])",
        "move(items[i], u[i] - 20, v[i] + t, kind); move(items[i], u[i], v[i], kind)" },
    { of = "world:", make = crowd, "check(items[i], u[i] + 3, v[i] + t)", "check(items[i], u[i] - 20, v[i] + t)" },
    { of = "world:", make = crowd, once = true, "getItems", "countItems", "countCells",
        "update(items[1], u[1], v[1]); countCells" },
    { of = "bump.", make = function() return bump end, usual = 100, "newWorld(32)" },
    { of = "rect.", make = function() return bump.rect end,
        "containsPoint(300, 200, 200, 200, x, y)", "isIntersecting(x, y, 20, 20, 300, 200, 200, 200)",
        "getDiff(x, y, 20, 20, 300, 200, 200, 200)", "getNearestCorner(300, 200, 200, 200, x, y)",
        "getSquareDistance(x, y, 20, 20, 300, 200, 200, 200)",
        "getSegmentIntersectionIndices(300, 200, 200, 200, x, y, 400, 300)",
        "detectCollision(x, y, 20, 20, 300, 200, 200, 200, 400, 300)" },
}
