-- Properties of bump that spec/kit/bump_spec.lua checks inside the engine. Each takes a number of rounds.
local bump = require("bump")
local abs, random = math.abs, math.random

local SIZES = { 1, 16, 0.1, 1 / 3, 0.7, math.pi, 1e-9, 1e-13 / 3, 1e6, 1e6 / 3, 1e12 / 7 }

local function pick(list)
    return list[random(#list)]
end

local function between(low, high)
    return low + random() * (high - low)
end

local function always(name)
    return function()
        return name
    end
end

local SOLID = { always("slide"), always("touch"), always("bounce"), always("spring") }

local function new_world()
    local world = bump.newWorld(pick({ 1, 64, 1000 }))
    world:addResponse("spring", function(...)
        return bump.responses.bounce(...)
    end)
    return world
end

-- Whether the box, shrunk by `margin` all round, is in anything but the mover.
local function is_in_a_solid(world, x, y, w, h, margin)
    return world:queryRect(x + margin, y + margin, w - 2 * margin, h - 2 * margin, function(item)
        return item ~= "mover"
    end)[1] ~= nil
end

local properties = {}

-- In a closed room of scattered tiles, no point on any leg of a move is in a solid, and the mover never gets out.
function properties.solids_hold(rounds)
    for _ = 1, rounds do
        local world, size, origin = new_world(), pick(SIZES), pick({ 0, -6, 1000 })
        for row = 0, 11 do
            for column = 0, 11 do
                if row % 11 == 0 or column % 11 == 0 or (row > 2 and random(5) == 1) then
                    world:add({}, (origin + column) * size, (origin + row) * size, size, size)
                end
            end
        end
        local x, y = (origin + 1) * size, (origin + 1) * size
        local w, h = pick({ 1, 0.5, between(0.01, 1.5) }) * size, pick({ 1, 0.5, between(0.01, 1.5) }) * size
        world:add("mover", x, y, w, h)
        for _ = 1, 25 do
            local kind = random(#SOLID)
            local speed = size * pick({ 1e-12, 0.5, 1, 7, kind <= 2 and 10 ^ random(2, 30) or 9 })
            local whole = random(2) == 1
            local run, rise = whole and random(-2, 2) or between(-2, 2), whole and random(-2, 2) or between(-2, 2)
            local end_x, end_y, cols, count = world:move("mover", x + run * speed, y + rise * speed, SOLID[kind])
            for index = 1, math.min(count + 1, 12) do
                local to = index <= count and cols[index].touch or { x = end_x, y = end_y }
                assert(index > count or not cols[index].overlaps, "started a leg inside a solid")
                for part = 0.125, 1, 0.125 do
                    assert(not is_in_a_solid(world, x + (to.x - x) * part, y + (to.y - y) * part, w, h, size * 2e-6))
                end
                x, y = to.x, to.y
            end
            x, y = end_x, end_y
            assert(not is_in_a_solid(world, x, y, w, h, size * 2e-6), "ended inside a solid")
            assert(abs(x / size - origin - 6) < 5.01 and abs(y / size - origin - 6) < 5.01, "left the room")
        end
    end
end

-- However far away the mover starts and aims, it stops exactly outside the first of a row of thin walls.
function properties.walls_hold_at_any_speed(rounds)
    for _ = 1, rounds * 10 do
        local world, size, way = new_world(), pick(SIZES), pick({ -1, 1 })
        local thickness, w = size * 10 ^ -random(1, 20), size * 10 ^ between(-20, 1)
        for _, place in ipairs({ 3, 1, 2, 4 }) do
            world:add(place, way * place * size, -size * 10 ^ place, thickness, size * 10 ^ (place + 1))
        end
        world:add("mover", -way * (size * 10 ^ random(0, 200) + w), 0, w, size)
        local goal_x, goal_y = way * size * 10 ^ random(2, 200), between(-1, 1) * size
        local x, _, cols = world:move("mover", goal_x, goal_y, SOLID[random(2)])
        assert(cols[1].other == 1, "hit a later wall")
        assert(way == 1 and x + w <= size or way == -1 and x >= -size + thickness, "ended inside or beyond")
        for _ = 1, 2 do
            assert(world:move("mover", way * size * 99, 0) == x, "crept on")
        end
    end
end

-- A mover that is pressed against a row of tiles gets as far along it as it aims, on all four sides. The tiles' faces
-- are computed in different ways, so they are level only to within rounding.
function properties.tiles_never_snag(rounds)
    for _ = 1, rounds do
        local world, size, origin = new_world(), pick(SIZES), pick({ 0, -30, 12345 })
        local upright, side, level = random(2) == 1, pick({ -1, 1 }), random(-50, 50)
        local function turned(along, across)
            return upright and across or along, upright and along or across
        end
        local function add(item, along, across, length, depth)
            local x, y = turned(along, across)
            world:add(item, x, y, turned(length, depth))
        end
        local column = 0
        while column < 60 do
            local length, depth = pick({ 1, 1, 1, 9 }), random(3)
            local across = side == 1 and (level + depth) * size - depth * size or (level - depth) * size
            add({}, (origin + column) * size, across, length * size, depth * size)
            column = column + length
        end
        local length, depth = pick({ 1, 0.8, 2, between(0.01, 3) }) * size, pick({ 1, 0.9, between(0.01, 3) }) * size
        local rest = side == 1 and level * size - depth or level * size
        add("mover", (origin + 30) * size, rest, length, depth)
        for _ = 1, 60 do
            local along, across = turned(world:getRect("mover"))
            local step = pick({ 1, 0.5, 1e-9, between(0, 5), random(8) }) * size
            step = along > (origin + 30) * size and -step or step
            local press = pick({ 0, 1e-15, 1e-11, 0.1, 1, 1e9 }) * size
            if random(3) == 1 then
                -- Land with the leading corner exactly on a seam.
                local seam, height = (origin + random(20, 40)) * size, pick({ 0, 1, 1 / 3, 1e-10, 1e7 })
                step, press = pick({ -2, 2, 0.6 }) * size, 2 * height * size + (height == 0 and size or 0)
                along = (step > 0 and seam - length or seam) - (height > 0 and step / 2 or 0)
                across = rest - side * height * size
                world:update("mover", turned(along, across))
            end
            local end_along, end_across = turned(world:move("mover", turned(along + step, across + side * press)))
            assert(end_along == along + step, "snagged")
            assert(abs(end_across - rest) < size * 1e-6, "left the surface")
        end
    end
end

-- Whatever filters and responses do to the world, it goes on agreeing with a plain list of rectangles.
function properties.meddling_is_safe(rounds)
    for _ = 1, rounds / 4 do
        local world, rects, depth = new_world(), {}, 0
        local function random_rect()
            return random(0, 60), random(0, 60), random(12), random(12)
        end
        local meddle
        local function move()
            local item = random(40)
            local x, y = random_rect()
            depth = depth + 1
            local finished, end_x, end_y = pcall(world.move, world, item, x, y, meddle)
            depth = depth - 1
            assert(finished or end_x == "thrown" or end_x:find("must be added"), end_x)
            if finished and rects[item] then
                rects[item][1], rects[item][2] = end_x, end_y
            end
        end
        function meddle()
            local item, choice = random(40), random(12)
            if not rects[item] or choice <= 3 then
                local method = rects[item] and world.update or world.add
                rects[item] = { random_rect() }
                method(world, item, unpack(rects[item]))
            elseif choice <= 5 then
                rects[item] = world:remove(item)
            elseif choice == 6 and depth < 3 then
                move()
            elseif choice == 7 and depth > 0 then
                error("thrown", 0)
            end
            return pick({ "slide", "cross", "bounce", "meddle", false })
        end
        world:addResponse("meddle", function(...)
            meddle()
            return bump.responses.slide(...)
        end)
        for _ = 1, 100 do
            meddle()
            move()
            local x, y, w, h = random_rect()
            local expected = 0
            for item, rect in pairs(rects) do
                assert(table.concat({ world:getRect(item) }, " ") == table.concat(rect, " "))
                expected = expected + (bump.rect.isIntersecting(x, y, w, h, unpack(rect)) and 1 or 0)
            end
            assert(select(2, world:queryRect(x, y, w, h)) == expected)
        end
    end
end

return properties
