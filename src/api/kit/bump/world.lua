-- A world's methods. The core knows items by id; the tables that map ids to the game's values are plain Lua, so a world
-- and its items are collected together, whatever refers to what.
local native, motion = ...
local C, raise, refuse_world, refuse_item = native.C, native.raise, native.refuse_world, native.refuse_item
local check_number, check_finite = native.check_number, native.check_finite
local check_rect, check_function = native.check_rect, native.check_function
local borrow_finds, give_back_finds, travel = native.borrow_finds, native.give_back_finds, motion.travel
local abs, floor, new_table = math.abs, math.floor, require("table.new")
local setmetatable, tonumber, type = setmetatable, tonumber, type

---@class World
---@field cellSize number
---@field responses table<any, Response>
---@field package _core userdata The BumpWorld.
---@field package _ids table<any, integer>
---@field package _items table<integer, any> By id. No item has the id 0, and their count is kept there.
---@field package _boxes number[] A copy of the core's, for quick reading: x, y, w and h, ending at 4 times the id.
local World = {}
local metatable = { __index = World }

-- By core, how many items it has lost since the last garbage collection: their cells count until then.
---@type table<userdata, { count: integer }>
local removals = setmetatable({}, { __mode = "kv" })

---@param caller string
---@param world any
---@return table<any, integer> ids
local function ids_of(caller, world)
    return type(world) == "table" and world._ids or refuse_world(caller)
end

---@param caller string
---@return integer
local function id_of(caller, world, item)
    local ids = type(world) == "table" and world._ids or refuse_world(caller)
    return ids[item] or refuse_item(caller, ids, item)
end

---@param world World
---@param id integer
---@return number x, number y, number w, number h
local function rect_of(world, id)
    local boxes, last = world._boxes, 4 * id
    return boxes[last - 3], boxes[last - 2], boxes[last - 1], boxes[last]
end

---@param world World
---@param id integer
local function note_place(world, id, x, y)
    local boxes, last = world._boxes, 4 * id
    boxes[last - 3], boxes[last - 2] = x, y
end

---@param world World
---@param id integer
local function note_size(world, id, w, h)
    local boxes, last = world._boxes, 4 * id
    boxes[last - 1], boxes[last] = w, h
end

---@return any item
function World:add(item, x, y, w, h)
    local ids, items = ids_of("add", self), self._items
    if type(item) == "nil" or type(item) == "number" and item ~= item then
        raise("add", ("An item cannot be %s."):format(item))
    elseif ids[item] then
        raise("add", ("Item %s was added to the world twice."):format(native.named(item)))
    end
    check_rect("add", x, y, w, h)
    local id = C.bump_add(self._core, x, y, w, h)
    if id == 0 then
        raise("add")
    end
    ids[item], items[id], items[0] = id, item, items[0] + 1
    note_place(self, id, x, y)
    note_size(self, id, w, h)
    return item
end

function World:remove(item)
    local id, core, items = id_of("remove", self, item), self._core, self._items
    C.bump_remove(core, id)
    self._ids[item], items[id], items[0] = nil, false, items[0] - 1
    local removed = removals[core] or { count = 0 }
    removals[core], removed.count = removed, removed.count + 1
end

---@param w? number
---@param h? number
function World:update(item, x, y, w, h)
    local id = id_of("update", self, item)
    if w or h then
        local _, _, old_w, old_h = rect_of(self, id)
        w, h = w or old_w, h or old_h
        check_rect("update", x, y, w, h)
        if not C.bump_update(self._core, id, x, y, w, h) then
            raise("update")
        end
        note_size(self, id, w, h)
    else
        check_rect("update", x, y, 1, 1)
        if not C.bump_place(self._core, id, x, y) then
            raise("update")
        end
    end
    note_place(self, id, x, y)
end

---@param caller string
---@param filter? Filter
local function check_path(caller, goal_x, goal_y, filter)
    if type(goal_x) ~= "number" or type(goal_y) ~= "number" then
        check_number(caller, "goalX", goal_x)
        check_number(caller, "goalY", goal_y)
    end
    if filter then
        check_function(caller, "filter", filter)
    end
end

---@param filter? Filter
---@return number x, number y, Collision[] cols, integer count
function World:move(item, goal_x, goal_y, filter)
    local id = id_of("move", self, item)
    check_path("move", goal_x, goal_y, filter)
    if C.bump_move_freely(self._core, id, goal_x, goal_y) then
        note_place(self, id, goal_x, goal_y)
        return goal_x, goal_y, {}, 0
    end
    local x, y, w, h = rect_of(self, id)
    local end_x, end_y, cols, count = travel("move", self, item, x, y, w, h, goal_x, goal_y, filter)
    id = self._ids[item] -- A filter may have removed it.
    if id then
        if not C.bump_place(self._core, id, end_x, end_y) then
            raise("move")
        end
        note_place(self, id, end_x, end_y)
    end
    return end_x, end_y, cols, count
end

---@param goal_x? number
---@param goal_y? number
---@param filter? Filter
---@return number x, number y, Collision[] cols, integer count
function World:check(item, goal_x, goal_y, filter)
    local id = id_of("check", self, item)
    local x, y, w, h = rect_of(self, id)
    goal_x, goal_y = goal_x or x, goal_y or y
    check_path("check", goal_x, goal_y, filter)
    if C.bump_way_is_clear(self._core, id, goal_x, goal_y) then
        return goal_x, goal_y, {}, 0
    end
    return travel("check", self, item, x, y, w, h, goal_x, goal_y, filter)
end

---@param goal_x? number
---@param goal_y? number
---@param filter? Filter
---@return Collision[] cols, integer count
function World:project(item, x, y, w, h, goal_x, goal_y, filter)
    ids_of("project", self)
    goal_x, goal_y = goal_x or x, goal_y or y
    check_rect("project", x, y, w, h)
    check_path("project", goal_x, goal_y, filter)
    return motion.project(self, item, x, y, w, h, goal_x, goal_y, filter)
end

---@param response Response
function World:addResponse(name, response)
    local responses = type(self) == "table" and self.responses or refuse_world("addResponse")
    if name == nil then
        raise("addResponse", "A response needs a name.")
    elseif response ~= nil then
        check_function("addResponse", "response", response)
    end
    responses[name] = response
end

---@param world World
---@param found ffi.cdata*
---@return any[] items, integer count
local function items_found(world, found)
    local count, items = tonumber(found.count), world._items
    local ids, list = count > 0 and found.ids, new_table(count, 0)
    for index = 1, count do
        list[index] = items[ids[index - 1]]
    end
    return list, count
end

---The same, and gives the finds back.
---@param world World
---@param found ffi.cdata*
---@return any[] items, integer count
local function listed(world, found)
    local list, count = items_found(world, found)
    give_back_finds(found)
    return list, count
end

---Thins out, in place, the list that a query made.
---@param caller string
---@param world World
---@param filter? fun(item: any): any
---@param list any[]
---@param total integer
---@param describe? fun(item: any, find: ffi.cdata*, x1: number, y1: number, x2: number, y2: number): table
---@param found? ffi.cdata* With the segment that follows, for `describe`.
---@return any[] list, integer count
local function filtered(caller, world, filter, list, total, describe, found, x1, y1, x2, y2)
    if filter then
        check_function(caller, "filter", filter)
    elseif not describe then
        return list, total
    end
    local ids, count = world._ids, 0
    for index = 1, total do
        local item = list[index]
        list[index] = nil
        if not filter or ids[item] and filter(item) then
            count = count + 1
            list[count] = describe and describe(item, found.finds[index - 1], x1, y1, x2, y2) or item
        end
    end
    return list, count
end

---@return any[] items, integer count
function World:getItems()
    ids_of("getItems", self)
    local found = borrow_finds()
    C.bump_query_all(self._core, found)
    return listed(self, found)
end

---Queries without their filters, which may yield and so must not be called from behind a door.
local finders = {}

---@return any[] items, integer count
function finders.queryRect(world, x, y, w, h)
    ids_of("queryRect", world)
    check_rect("queryRect", x, y, w, h)
    local found = borrow_finds()
    if not C.bump_query_rect(world._core, found, x, y, w, h) then
        raise("queryRect")
    end
    return listed(world, found)
end

---@return any[] items, integer count
function finders.queryPoint(world, x, y)
    ids_of("queryPoint", world)
    check_number("queryPoint", "x", x)
    check_number("queryPoint", "y", y)
    local found = borrow_finds()
    if not C.bump_query_point(world._core, found, x, y) then
        raise("queryPoint")
    end
    return listed(world, found)
end

---@param filter? fun(item: any): any
---@return any[] items, integer count
function World:queryRect(x, y, w, h, filter)
    return filtered("queryRect", self, filter, finders.queryRect(self, x, y, w, h))
end

---@param filter? fun(item: any): any
---@return any[] items, integer count
function World:queryPoint(x, y, filter)
    return filtered("queryPoint", self, filter, finders.queryPoint(self, x, y))
end

---@param caller string
---@param world World
---@return any[] list, integer count
local function query_segment(caller, world, x1, y1, x2, y2, filter, describe)
    ids_of(caller, world)
    check_number(caller, "x1", x1)
    check_number(caller, "y1", y1)
    check_number(caller, "x2", x2)
    check_number(caller, "y2", y2)
    local found = borrow_finds()
    if not C.bump_query_segment(world._core, found, x1, y1, x2, y2) then
        raise(caller)
    end
    local list, count = items_found(world, found)
    list, count = filtered(caller, world, filter, list, count, describe, found, x1, y1, x2, y2)
    give_back_finds(found)
    return list, count
end

---@param filter? fun(item: any): any
---@return any[] items, integer count
function World:querySegment(x1, y1, x2, y2, filter)
    return query_segment("querySegment", self, x1, y1, x2, y2, filter)
end

---@param find ffi.cdata*
---@return table
local function with_coords(item, find, x1, y1, x2, y2)
    local enter, leave, run, rise = find.enter, find.leave, x2 - x1, y2 - y1
    return {
        item = item, ti1 = enter, ti2 = leave,
        x1 = x1 + run * enter, y1 = y1 + rise * enter, x2 = x1 + run * leave, y2 = y1 + rise * leave,
    }
end

---@param filter? fun(item: any): any
---@return { item: any, ti1: number, ti2: number, x1: number, y1: number, x2: number, y2: number }[], integer count
function World:querySegmentWithCoords(x1, y1, x2, y2, filter)
    return query_segment("querySegmentWithCoords", self, x1, y1, x2, y2, filter, with_coords)
end

---@return boolean
function World:hasItem(item)
    return ids_of("hasItem", self)[item] ~= nil
end

---@return integer
function World:countItems()
    ids_of("countItems", self)
    return self._items[0]
end

---@return number x, number y, number w, number h
function World:getRect(item)
    return rect_of(self, id_of("getRect", self, item))
end

---@return integer
function World:countCells()
    ids_of("countCells", self)
    local removed = removals[self._core]
    check_finite("countCells", "cellSize", self.cellSize)
    return (C.bump_count_cells(self._core, self.cellSize, removed and removed.count or 0))
end

---@param caller string
---@param x_name string
---@param y_name string
---@return number cell_size
local function size_for_place(caller, world, x_name, x, y_name, y)
    local size = type(world) == "table" and world.cellSize or refuse_world(caller)
    if not (type(x) == "number" and type(y) == "number" and abs(x + y) < 1 / 0) then
        check_finite(caller, x_name, x)
        check_finite(caller, y_name, y)
    end
    return size
end

---@return integer column, integer row
function World:toCell(x, y)
    local size = size_for_place("toCell", self, "x", x, "y", y)
    return floor(x / size) + 1, floor(y / size) + 1
end

---@return number x, number y
function World:toWorld(column, row)
    local size = size_for_place("toWorld", self, "cx", column, "cy", row)
    return (column - 1) * size, (row - 1) * size
end

---@param cell_size? number
---@return World
local function new_world(cell_size)
    cell_size = cell_size or 64
    check_number("newWorld", "cellSize", cell_size)
    local core = native.new_core(cell_size) or raise("newWorld")
    return setmetatable({
        cellSize = cell_size, responses = motion.built_in_responses(),
        _core = core, _ids = {}, _items = { [0] = 0 }, _boxes = {},
    }, metatable)
end

return new_world, World, finders
