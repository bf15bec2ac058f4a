-- What the driver needs to know of `bump`, which has no declarations.
local bump = require("bump")
local values = require("values")
local pick, object = values.pick, values.object

jit.off(true, true)

local ITEMS = { "a", "b", 1, 2.5, true, {}, {}, {}, {}, type }
local RESPONSES = { "slide", "touch", "cross", "bounce", "own" }
local RECT, LEG = "x y w h", "x y w h x y filter"
local PARAMETERS = {
    ["bump.newWorld"] = "cell",
    ["World:add"] = "item " .. RECT, ["World:update"] = "item " .. RECT, ["World:project"] = "item " .. LEG,
    ["World:move"] = "item x y filter", ["World:check"] = "item x y filter",
    ["World:remove"] = "item", ["World:hasItem"] = "item", ["World:getRect"] = "item",
    ["World:addResponse"] = "name response", ["World:toCell"] = "x y", ["World:toWorld"] = "x y",
    ["World:queryPoint"] = "x y filter", ["World:queryRect"] = RECT .. " filter",
    ["World:querySegment"] = "x y x y filter", ["World:querySegmentWithCoords"] = "x y x y filter",
    ["World:getItems"] = "", ["World:countItems"] = "", ["World:countCells"] = "",
    ["rect."] = RECT .. " " .. RECT .. " x y", ["responses."] = "World col " .. LEG,
}

local function place() return values.chance(0.95) and 4 * values.random(12) or values.number() end
local function size() return values.chance(0.95) and 4 * values.random(5) or values.number() end

local function new_world()
    local world = bump.newWorld(pick({ 1, 16, 64 }))
    for index, item in ipairs(ITEMS) do
        world:add(item, index % 3 * 12, index * 4, 12, 8)
    end
    for index = 1, pick({ 0, 0, 20, 200 }) do
        pcall(world.add, world, index + 2, place(), place(), size(), size())
    end
    return world
end

local World = getmetatable(bump.newWorld())

local front = {
    make = { World = new_world },
    children = {},
    kind_of = function(value) return getmetatable(value) == World and "World" or nil end,
    is_stale = function(message) return message:find("must be added") and values.chance(0.3) end,
    spoil = function(value)
        local world = getmetatable(value) == World and value or object("World")
        world:remove(pick(world:getItems()))
    end,
    strings = RESPONSES,
    keys = { "x", "y", "touch", "normal", "move", "other", "itemRect" },
    answers = {
        function() return pick(RESPONSES) end, function() return "slide" end, function() return "bounce" end,
        function() return values.anything(), values.anything(), values.anything(), values.anything() end,
        function() error("from a callback") end,
    },
    by_name = {
        x = place, y = place, w = size, h = size, cell = values.number,
        item = function() return pick(ITEMS) end,
        name = function() return pick(RESPONSES) end,
        col = function() return bump.rect.detectCollision(0, 0, 4, 4, 8, pick({ 0, 2 }), 4, 4, 20, 1) end,
        response = function()
            local built_in = bump.responses[pick(RESPONSES)] or values.of_type("function")
            return function(...)
                values.meddle(...)
                return built_in(...)
            end
        end,
    },
    examples = {},
    targets = {},
}

for _, scope in ipairs({
    { "bump.", bump }, { "World:", World.__index, "World" }, { "rect.", bump.rect }, { "responses.", bump.responses },
}) do
    local prefix, functions, owner = unpack(scope)
    for _, name in ipairs(values.sorted_keys(functions)) do
        if type(functions[name]) == "function" then
            local form = {}
            for word in ((owner or "") .. " " .. (PARAMETERS[prefix .. name] or PARAMETERS[prefix])):gmatch("%a+") do
                form[#form + 1] = { name = word, type = "function" }
            end
            form.required = form[#form].name == "filter" and #form - 1 or #form
            table.insert(front.targets, {
                name = prefix .. name, group = prefix, forms = { form }, find = function() return functions[name] end,
            })
        end
    end
end

return front
