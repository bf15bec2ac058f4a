local scorch = require("support.scorch")

local PRELUDE = [[
local bump = require("bump")
local world = bump.newWorld()
local function always(name) return function() return name end end
local function by_kind(_, other) return other.kind end
local function names(list, field)
    local found = {}
    for index, value in ipairs(list) do found[index] = field and value[field] or value end
    return table.concat(found, " ")
end
]]

-- What a script prints, with spaces for tabs and " | " between lines.
local function printed(source, options)
    return (scorch.succeed(PRELUDE .. source, options).stdout:gsub("\n$", ""):gsub("\t", " "):gsub("\n", " | "))
end

describe("bump, where bump.lua is wrong,", function()
    it("does not snag on the seam between tiles", function()
        assert.equal("true true", printed([[
            world:add("item", 0, 1.1, 0.8, 0.9); world:add("a", 0, 2, 1, 1); world:add("b", 1, 2, 1, 1)
            local x, y = world:move("item", 0.5, 1.2)
            print(x == 0.5, y == 1.1)]]))
    end)

    it("does not stop at a corner that lies exactly on the path", function()
        assert.equal("10 -2 a", printed([[
            world:add("item", 8, -2, 2, 2); world:add("a", -90, 0, 100, 10); world:add("b", 10, 0, 10, 10)
            local x, y, cols = world:move("item", 10, -1)
            print(x, y, names(cols, "other"))]]))
    end)

    it("crosses from where the slide left off, with a custom response too", function()
        assert.equal("100 10 slide cross | 100 10 slide ghost", printed([[
            world:addResponse("ghost", function(_, col, x, y, w, h, goal_x, goal_y, filter)
                return goal_x, goal_y, world:project(col.item, x, y, w, h, goal_x, goal_y, filter)
            end)
            world:add("item", 0, 0, 2, 2)
            world:add({ kind = "slide" }, -50, 12, 200, 5); world:add({ kind = "slide" }, 60, 0, 2, 7)
            local coin = world:add({}, 30, 10, 2, 2)
            for _, kind in ipairs({ "cross", "ghost" }) do
                coin.kind = kind
                local x, y, cols = world:check("item", 100, 100, by_kind)
                print(x, y, names(cols, "type"))
            end]]))
    end)

    it("bounces off a wall as often as it meets it, with a custom response too", function()
        assert.equal("10 0 right left right left | 10 0 right left right left", printed([[
            world:addResponse("spring", function(...) return bump.responses.bounce(...) end)
            world:add("item", 10, 0, 10, 10); world:add("left", 0, -50, 5, 100); world:add("right", 25, -50, 5, 100)
            for _, kind in ipairs({ "bounce", "spring" }) do
                local x, y, cols = world:check("item", 50, 0, always(kind))
                print(x, y, names(cols, "other"))
            end]]))
    end)

    it("orders ties by when the items were added", function()
        assert.equal("c d a b | c d a b | c d a b | c d a b", printed([[
            world:add("item", 0, 0, 1, 1)
            for name in ("b c d"):gmatch("%a") do world:add(name, 5, 0, 1, 1) end
            world:remove("b"); world:add("a", 5, 0, 1, 1); world:add("b", 5, 0, 1, 1)
            print(names(select(3, world:check("item", 9, 0, always("cross"))), "other"))
            print(names(world:queryRect(4, 0, 9, 9), nil))
            print(names(world:querySegment(3, 0.5, 9, 0.5), nil))
            world:remove("item")
            print(names(world:getItems(), nil))]]))
    end)

    it("finds a segment that lies wholly inside an item", function()
        assert.equal("room room room | 0 1 2 3 4 5", printed([[
            world:add("room", 0, 0, 10, 10)
            print(world:querySegment(2, 3, 4, 5)[1], world:querySegment(2, 2, 2, 2)[1],
                world:querySegment(0, 5, 10, 5)[1])
            local info = world:querySegmentWithCoords(2, 3, 4, 5)[1]
            print(info.ti1, info.ti2, info.x1, info.y1, info.x2, info.y2)]]))
    end)

    it("makes no garbage but the tables that the game is given", function()
        local free, sliding = printed([[
            world:add("item", 0, 0, 1, 1); world:add("floor", 0, 1, 100, 1)
            local function bytes_per_move(goal_y)
                local before = collectgarbage("count")
                for step = 1, 20000 do world:move("item", step % 50, goal_y) end
                return (collectgarbage("count") - before) * 1024 / 20000
            end
            collectgarbage("stop")
            print(bytes_per_move(0), bytes_per_move(0.5))]]):match("(%S+) (%S+)")
        assert.is_true(tonumber(free) < 8, free)
        assert.is_true(tonumber(sliding) < 1500, sliding)
    end)
end)

describe("bump", function()
    it("describes a collision in tables that the game may keep and change", function()
        assert.equal("a b slide false 0.25 | 8 4 -1 0 2 1 2 4 | 0 0 2 2 4 -5 3 20 | true", printed([[
            world:add("a", 0, 0, 2, 2); world:add("b", 4, -5, 3, 20)
            local _, _, cols = world:move("a", 8, 4)
            select(3, world:move("a", 9, 4))[1].otherRect.x = 99
            select(3, world:move("a", 1, 4))[1] = "mine"
            local c = cols[1]
            print(c.item, c.other, c.type, c.overlaps, c.ti)
            print(c.move.x, c.move.y, c.normal.x, c.normal.y, c.touch.x, c.touch.y, c.slide.x, c.slide.y)
            local a, b = c.itemRect, c.otherRect
            print(a.x, a.y, a.w, a.h, b.x, b.y, b.w, b.h)
            print(next((select(3, world:move("a", 0, 4)))) == nil)]]))
    end)

    it("backs an item that starts inside another out along its line of motion", function()
        assert.equal("0.5 -2 true -4 | 3 3 1", printed([[
            world:add("a", 3, 3, 2, 2); world:add("b", 0, 0, 8, 8)
            local x, y, cols = world:check("a", 4, 5, always("touch"))
            print(x, y, cols[1].overlaps, cols[1].ti)
            local still_x, still_y, _, count = world:check("a")
            print(still_x, still_y, count)]]))
    end)

    it("takes any value as an item, and new fields in a world", function()
        assert.equal("32 4 true false 2 | 1 2 3 9 | 2 0 32 -32", printed([[
            world = bump.newWorld(32)
            world.items, world.ids, world.core, world.count = 1, 2, 3, 4
            for _, item in ipairs({ false, 0, "", print }) do world:add(item, 0, 0, 3, 4) end
            world:update(false, 1, 2, nil, 9)
            print(world.cellSize, world:countItems(), world:hasItem(false), world:hasItem(nil),
                select(2, world:queryPoint(2, 3, function(item) return type(item) ~= "string" and item ~= print end)))
            print(world:getRect(false))
            local column, row = world:toCell(32, -1)
            print(column, row, world:toWorld(column, row))]]))
    end)

    it("counts the cells of a removed item until the next collection", function()
        assert.equal("5 5 1", printed([[
            collectgarbage("stop")
            world:add("a", 0, 0, 64, 64); world:add("b", 100, 100, 64, 64)
            local before = world:countCells()
            world:remove("b")
            local after = world:countCells()
            collectgarbage()
            print(before, after, world:countCells())]]))
    end)

    it("has bump.rect", function()
        assert.equal("4 0 | 0.25 0.75 -1 0 1 0 | nil | 4 4 5 5 | true false | true false | 25 | 0.5 -1", printed([[
            local rect = bump.rect
            print(rect.getNearestCorner(0, 0, 4, 4, 3, 1))
            print(rect.getSegmentIntersectionIndices(0, 0, 4, 4, -2, 1, 6, 1, -math.huge, math.huge))
            print(rect.getSegmentIntersectionIndices(0, 0, 4, 4, -2, 4, 6, 4))
            print(rect.getDiff(0, 0, 2, 2, 6, 6, 3, 3))
            print(rect.containsPoint(0, 0, 4, 4, 1, 1), rect.containsPoint(0, 0, 4, 4, 4, 1))
            print(rect.isIntersecting(0, 0, 2, 2, 1, 1, 2, 2), rect.isIntersecting(0, 0, 2, 2, 2, 0, 2, 2))
            print(rect.getSquareDistance(0, 0, 2, 2, 3, 4, 2, 2))
            local col = rect.detectCollision(0, 0, 1, 1, 0, 5, 1, 1, 0, 8)
            print(col.ti, col.normal.y)]]))
    end)

    it("has a bump.rect that answers and refuses alike with the JIT on and off", function()
        assert.equal("true true", printed([[
            local odd = { 0 / 0, math.huge, "1", {}, false }
            local function outcomes()
                math.randomseed(4)
                local lines = {}
                for _, name in ipairs({ "containsPoint", "isIntersecting", "getSquareDistance", "getDiff",
                    "getSegmentIntersectionIndices", "getNearestCorner", "detectCollision" }) do
                    for _ = 1, 500 do
                        local arguments = {}
                        for i = 1, math.random(5, 10) do
                            arguments[i] = math.random(-1, 6)
                            if math.random(40) == 1 then arguments[i] = odd[math.random(#odd)] end
                        end
                        local results = { pcall(function() return bump.rect[name](unpack(arguments)) end) }
                        for i, result in ipairs(results) do
                            results[i] = type(result) == "table" and result.ti .. result.touch.x .. result.normal.y
                                .. result.otherRect.h or tostring(result)
                        end
                        lines[#lines + 1] = table.concat(results, " ")
                    end
                end
                return table.concat(lines, "\n"), bump.rect.containsPoint
            end
            local seen, doors = {}, {}
            for i, switch in ipairs({ jit.on, jit.off }) do
                switch()
                seen[i], doors[i] = outcomes()
            end
            print(seen[1] == seen[2], doors[1] ~= doors[2])]], { args = { "--trust" } }))
    end)

    it("has worlds that answer and refuse alike with the JIT on and off", function()
        assert.equal("true true", printed([[
            local odd = { 0 / 0, math.huge, "1", {}, false, 1e301, 0.5, always(true) }
            local methods = { "add", "add", "remove", "update", "hasItem", "getRect", "toCell", "toWorld", "getItems",
                "addResponse", "queryPoint", "queryRect", "project", "countItems" }
            local function shown(value)
                if type(value) ~= "table" then return tostring(value) end
                local parts = {}
                for i, part in ipairs(value) do parts[i] = shown(type(part) == "table" and part.other or part) end
                return table.concat(parts, ",")
            end
            local function outcomes()
                math.randomseed(5)
                local level, lines = bump.newWorld(2), {}
                local selves = { setmetatable({}, { __index = level }), {}, 3, "level" }
                for _ = 1, 4000 do
                    local name, arguments = methods[math.random(#methods)], {}
                    for i = 1, math.random(7) do
                        arguments[i] = math.random(25) == 1 and odd[math.random(#odd)] or math.random(9)
                    end
                    local results = { pcall(level[name], selves[math.random(30)] or level, unpack(arguments)) }
                    for i, result in ipairs(results) do results[i] = shown(result) end
                    lines[#lines + 1] = table.concat(results, " ")
                end
                return table.concat(lines, "\n"), level.getRect
            end
            local seen, doors = {}, {}
            for i, switch in ipairs({ jit.on, jit.off }) do
                switch()
                seen[i], doors[i] = outcomes()
            end
            print(seen[1] == seen[2], doors[1] ~= doors[2])]], { args = { "--trust" } }))
    end)

    it("has a bump.rect that takes sizes which a world would refuse", function()
        assert.equal("0.5 0.75", printed([[
            print(bump.rect.detectCollision(0, 1, 0, 0, 4, 0, 9, 9, 8, 1).ti,
                bump.rect.detectCollision(0, 1, -2, 1, 4, 0, 9, 9, 8, 1).ti)]]))
    end)

    it("uses a response that replaces a built-in one", function()
        assert.equal("-7 -7", printed([[
            world:addResponse("slide", function() return -7, -7, {}, 0 end)
            world:add("a", 0, 0, 1, 1); world:add("b", 2, 0, 1, 1)
            world:move("a", 5, 0)
            local x, y = world:getRect("a")
            print(x, y)]]))
    end)

    it("ends a bounce that cannot end", function()
        assert.equal("0 7 3 | true 10001", printed([[
            world:add("ball", 0, 0, 1, 1); world:add("left", -1, -9, 1, 99); world:add("right", 1, -9, 1, 99)
            local x, y, _, count = world:check("ball", 5, 7, always("bounce"))
            print(x, y, count)
            world:update("right", 3, -9)
            x, _, _, count = world:check("ball", 1e300, 0, always("bounce"))
            print(x == 0 or x == 2, count)]]))
    end)

    it("copes with huge items, queries and moves", function()
        assert.equal("2001 2001 | 2000 2000 | 1999000 1000000000000 | true", printed([[
            for i = 1, 2000 do world:add(i, i * 1000, i * 1000, 10, 10) end
            world:add("sky", -1e15, -1e15, 2e15, 1e15 - 100)
            print(select(2, world:queryRect(-1e299, -1e299, 1e300, 1e300)), world:countItems())
            world:add("shot", 0, 0, 1, 1)
            print(select(4, world:check("shot", 1e12, 1e12, always("cross"))),
                select(2, world:querySegment(2, 2, 1e99, 1e99)))
            world:update("shot", 1999000, 2e6)
            print(("%d %d"):format(world:move("shot", 1999000, 1e12)))
            print(world:countCells() > 1e26)]]))
    end)

    it("collects a world with its items, even items that refer to it", function()
        assert.equal("nil | true nil", printed([[
            local watched = setmetatable({}, { __mode = "v" })
            local function play()
                local level = bump.newWorld()
                watched[1], watched[2] = level, level:add({ level = level }, 0, 0, 1, 1)
                level:move(level:add({}, 2, 0, 1, 1), 0, 0, function() return level and "slide" end)
            end
            play(); collectgarbage()
            print((next(watched)))
            watched.kept, watched.removed = world:add({}, 0, 0, 1, 1), world:add({}, 0, 0, 1, 1)
            world:remove(watched.removed); collectgarbage()
            print(world:hasItem(watched.kept), watched.removed)]]))
    end)

    it("survives a finalizer that uses a world which has been collected", function()
        assert.equal("done", printed([[
            for _ = 1, 20 do
                local guard, level = newproxy(true), bump.newWorld()
                level:add("a", 0, 0, 1, 1)
                getmetatable(guard).__gc = function()
                    for _, name in ipairs({ "move", "update", "getRect", "remove", "add", "countCells", "getItems" }) do
                        pcall(level[name], level, "a", 1, 1, 1, 1)
                    end
                    pcall(level.remove, level, "a")
                end
            end
            collectgarbage(); collectgarbage()
            print("done")]]))
    end)

    it("is not loaded until it is required, and gives way to a game's own", function()
        assert.equal("nil\nmine\n", scorch.succeed("print(package.loaded.bump) print((require('bump')))",
            { files = { ["bump.lua"] = "return 'mine'" } }).stdout)
        assert.equal("64", printed("package.loaded.bump = nil; print(require('bump').newWorld().cellSize)"))
    end)
end)

describe("a filter or a response", function()
    local ROW = [[
        world:add("item", 0, 0, 1, 1)
        for index, name in ipairs({ "a", "b", "c" }) do world:add(name, index * 10, 0, 1, 1) end
        local function report(x, _, cols) print(x, names(cols, "other")) end
    ]]

    it("may raise an error, which leaves the mover where it was", function()
        assert.equal("false no | false no | 0 0 1 1 | 9 a", printed(ROW .. [[
            local function refuse() error("no", 0) end
            world:addResponse("refuse", refuse)
            print(pcall(world.move, world, "item", 50, 0, refuse))
            print(pcall(world.move, world, "item", 50, 0, always("refuse")))
            print(world:getRect("item"))
            report(world:move("item", 50, 0))]]))
    end)

    it("may yield while other moves are made", function()
        assert.equal("50 a b c | -5 c b a", printed(ROW .. [[
            world:add("other", 40, 0, 1, 1)
            local function mover(item, goal)
                return coroutine.wrap(function()
                    report(world:check(item, goal, 0, function(_, other)
                        coroutine.yield(true)
                        return #other == 1 and "cross"
                    end))
                end)
            end
            local right, left = mover("item", 50), mover("other", -5)
            repeat until not (right() and left())
            left()]]))
    end)

    it("may remove items, the mover among them", function()
        assert.equal("29 c | 29 c | false", printed(ROW .. [[
            report(world:check("item", 50, 0, function(_, other)
                if other == "a" then world:remove("a"); world:remove("b"); world:add("far", 0, 99, 1, 1) end
                return "slide"
            end))
            report(world:move("item", 50, 0, function(item) world:remove(item); return "slide" end))
            print(world:hasItem("item"))]]))
    end)

    it("may move items, which are met where they then are", function()
        assert.equal("19 b | 12 a | 1", printed(ROW .. [[
            report(world:check("item", 50, 0, function(_, other)
                world:update("a", 25, 0)
                return "slide"
            end))
            world:update("a", 10, 0)
            local asked = 0
            report(world:check("item", 50, 0, function(_, other)
                asked = asked + 1
                world:update(other, world:getRect(other) + 3, 0)
                return "slide"
            end))
            print(asked)]]))
    end)

    it("may remove what a query has yet to ask about", function()
        assert.equal("item a c", printed(ROW .. [[
            print(names(world:queryRect(0, 0, 99, 9, function(item)
                if item == "a" then world:remove("b") end
                return world:queryPoint(world:getRect(item), 0.5)
            end), nil))]]))
    end)
end)

describe("bump's errors", function()
    for call, complaint in pairs({
        ["world:move(item, 0 / 0, 1)"] = "move:  goalX must be a finite number, but is NaN.",
        ["world:check(item, 1, math.huge)"] = "check:  goalY must be a finite number, but is infinity.",
        ["world:move(item, 1)"] = "move:  goalY must be a number, but is nil.",
        ["world:move(item, 1, 1, 'slide')"] = 'move:  filter must be a function, but is the string "slide".',
        ["world:move(item, 9, 0, yes)"] = "move:  Unknown collision type: true (a boolean).",
        ["world:move(item, 9, 0, mute)"] = "move:  The goalX that a response returns must be a number, but is nil.",
        ["world:move('ghost', 1, 1)"] = "move:  Item ghost must be added to the world first.",
        ["world:remove({ x = 2, kind = 'coin', parts = {} })"] =
            'remove:  Item {kind = "coin", x = 2} must be added to the world first.',
        ["world:getRect({ a = 1, b = 1, c = 1, d = 1, e = 1, f = 1, g = 1, h = 1 })"] =
            "getRect:  Item {a = 1, b = 1, c = 1, d = 1, e = 1, f = 1, ...} must be added to the world first.",
        ["world.move(item, 1, 1)"] = "move:  This needs a world.",
        ["world:add(item, 0, 0, 1, 1)"] = "add:  Item hero was added to the world twice.",
        ["world:add(nil, 0, 0, 1, 1)"] = "add:  An item cannot be nil.",
        ["world:add({}, 0, 0, 0, 1)"] = "add:  w must be greater than 0, but is 0.",
        ["world:update(item, 0, {})"] = "update:  y must be a number, but is a table.",
        ["world:queryRect(0, 0, 1, 1e301)"] = "queryRect:  h must be between -1e+300 and 1e+300, but is 1e+301.",
        ["world:querySegment(0, 0, -math.huge, 0)"] =
            "querySegment:  x2 must be a finite number, but is minus infinity.",
        ["bump.newWorld(-1)"] = "newWorld:  cellSize must be greater than 0, but is -1.",
        ["bump.rect.detectCollision(0, 0 / 0)"] = "detectCollision:  y must be a finite number, but is NaN.",
    }) do
        it("name the game's line for " .. call, function()
            assert.equal("7:" .. complaint, scorch.run([[
                local bump = require("bump")
                local world = bump.newWorld()
                local item = world:add("hero", 0, 0, 1, 1), world:add("wall", 5, 0, 1, 1)
                world:addResponse("mute", function() end)
                local yes, mute = function() return true end, function() return "mute" end
                local function try()
                    return ]] .. call .. "\nend\ntry()").headline)
        end)
    end

    for call, hint in pairs({
        ["world:move(3, 4)"] = "The first argument of world:move is the item",
        ["world:remove(walls)"] = "That is a list of items.",
        ["world:remove(select(3, world:move(hero, 9, 0))[1])"] = "That is a collision.",
        ["world:remove(hero) world:remove(hero)"] = "do not use it after world:remove(item)",
    }) do
        it("say why the world lacks the item in " .. call, function()
            assert.matches(hint, scorch.run([[
                local world = require("bump").newWorld()
                local hero, walls = world:add({}, 0, 0, 1, 1), { world:add({}, 5, 0, 1, 1) }
                ]] .. call).stderr, 1, true)
        end)
    end

    it("name it from a compiled loop", function()
        assert.equal("4:move:  goalX must be a finite number, but is infinity.", scorch.run([[
            local world = require("bump").newWorld()
            world:add("hero", 0, 0, 1, 1)
            for step = 999, 0, -1 do
                world:move("hero", 1 / step, 0)
            end]]).headline)
    end)
end)

describe("in random worlds", function()
    local PROPERTIES = assert(scorch.read("tests/data/bump_properties.lua"))
    for _, property in ipairs({ "solids_hold", "walls_hold_at_any_speed", "tiles_never_snag", "meddling_is_safe" }) do
        for _, jit_switch in ipairs({ "on", "off" }) do
            it(("%s with the JIT %s"):format(property:gsub("_", " "), jit_switch), function()
                scorch.succeed(("jit.%s() require('properties').%s(%d)"):format(jit_switch, property,
                    jit_switch == "on" and 200 or 20), { files = { ["properties.lua"] = PROPERTIES } })
            end)
        end
    end
end)
