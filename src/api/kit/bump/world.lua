-- A world's methods. The core knows items by id; the tables that map ids to the game's values are plain Lua, so a world
-- and its items are collected together, whatever refers to what.
local native, motion = ...
local C, raise, state_of, refuse_item = native.C, native.raise, native.state_of, native.refuse_item
local check_number, check_finite = native.check_number, native.check_finite
local check_rect, check_function = native.check_rect, native.check_function
local borrow_finds, give_back_finds, travel = native.borrow_finds, native.give_back_finds, motion.travel
local floor, new_table = math.floor, require("table.new")
local setmetatable, tonumber, type = setmetatable, tonumber, type

---@class World
---@field cellSize number
---@field responses table<any, Response>
---@field package _state WorldState
local World = {}
local metatable = { __index = World }

-- By world, how many items it has lost since the last garbage collection: their cells count until then.
---@type table<WorldState, { count: integer }>
local removals = setmetatable({}, { __mode = "kv" })

---@param state WorldState
---@param id integer
---@return number x, number y, number w, number h
local function rect_of(state, id)
    local boxes, last = state.boxes, 4 * id
    return boxes[last - 3], boxes[last - 2], boxes[last - 1], boxes[last]
end

---@param state WorldState
---@param id integer
local function note_place(state, id, x, y)
    state.boxes[4 * id - 3], state.boxes[4 * id - 2] = x, y
end

---@param state WorldState
---@param id integer
local function note_rect(state, id, x, y, w, h)
    note_place(state, id, x, y)
    state.boxes[4 * id - 1], state.boxes[4 * id] = w, h
end

---@return any item
function World:add(item, x, y, w, h)
    local state = state_of("add", self)
    if type(item) == "nil" or type(item) == "number" and item ~= item then
        raise("add", ("An item cannot be %s."):format(item))
    elseif state.ids[item] then
        raise("add", ("Item %s was added to the world twice."):format(native.named(item)))
    end
    check_rect("add", x, y, w, h)
    local id = C.bump_add(state.core, x, y, w, h)
    if id == 0 then
        raise("add")
    end
    state.ids[item], state.items[id], state.count = id, item, state.count + 1
    note_rect(state, id, x, y, w, h)
    return item
end

function World:remove(item)
    local state = state_of("remove", self)
    local id = state.ids[item] or refuse_item("remove", state, item)
    C.bump_remove(state.core, id)
    state.ids[item], state.items[id], state.count = nil, false, state.count - 1
    local removed = removals[state] or { count = 0 }
    removals[state], removed.count = removed, removed.count + 1
end

---@param w? number
---@param h? number
function World:update(item, x, y, w, h)
    local state = state_of("update", self)
    local id = state.ids[item] or refuse_item("update", state, item)
    w, h = w or state.boxes[4 * id - 1], h or state.boxes[4 * id]
    check_rect("update", x, y, w, h)
    if not C.bump_update(state.core, id, x, y, w, h) then
        raise("update")
    end
    note_rect(state, id, x, y, w, h)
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
    local state = state_of("move", self)
    local id = state.ids[item] or refuse_item("move", state, item)
    check_path("move", goal_x, goal_y, filter)
    if C.bump_move_freely(state.core, id, goal_x, goal_y) then
        note_place(state, id, goal_x, goal_y)
        return goal_x, goal_y, {}, 0
    end
    local x, y, w, h = rect_of(state, id)
    local end_x, end_y, cols, count = travel("move", self, state, item, x, y, w, h, goal_x, goal_y, filter)
    id = state.ids[item] -- A filter may have removed it.
    if id then
        if not C.bump_place(state.core, id, end_x, end_y) then
            raise("move")
        end
        note_place(state, id, end_x, end_y)
    end
    return end_x, end_y, cols, count
end

---@param goal_x? number
---@param goal_y? number
---@param filter? Filter
---@return number x, number y, Collision[] cols, integer count
function World:check(item, goal_x, goal_y, filter)
    local state = state_of("check", self)
    local id = state.ids[item] or refuse_item("check", state, item)
    local x, y, w, h = rect_of(state, id)
    goal_x, goal_y = goal_x or x, goal_y or y
    check_path("check", goal_x, goal_y, filter)
    if C.bump_way_is_clear(state.core, id, goal_x, goal_y) then
        return goal_x, goal_y, {}, 0
    end
    return travel("check", self, state, item, x, y, w, h, goal_x, goal_y, filter)
end

---@param goal_x? number
---@param goal_y? number
---@param filter? Filter
---@return Collision[] cols, integer count
function World:project(item, x, y, w, h, goal_x, goal_y, filter)
    local state = state_of("project", self)
    goal_x, goal_y = goal_x or x, goal_y or y
    check_rect("project", x, y, w, h)
    check_path("project", goal_x, goal_y, filter)
    return motion.project(state, item, x, y, w, h, goal_x, goal_y, filter)
end

---@param response Response
function World:addResponse(name, response)
    state_of("addResponse", self)
    if name == nil then
        raise("addResponse", "A response needs a name.")
    elseif response ~= nil then
        check_function("addResponse", "response", response)
    end
    self.responses[name] = response
end

---Turns what a query found into a list, and gives the finds back.
---@param caller string
---@param state WorldState
---@param found ffi.cdata*
---@param filter? fun(item: any): any
---@param describe? fun(item: any, find: ffi.cdata*, x1: number, y1: number, x2: number, y2: number): table
---@return any[] list, integer count
local function listed(caller, state, found, filter, describe, x1, y1, x2, y2)
    if filter then
        check_function(caller, "filter", filter)
    end
    local total, items, count = tonumber(found.count), state.items, 0
    local found_ids = total > 0 and found.ids
    local list = new_table(total, 0)
    for index = 1, total do
        list[index] = items[found_ids[index - 1]]
    end
    if filter or describe then
        local ids = state.ids
        for index = 1, total do
            local item = list[index]
            list[index] = nil
            if not filter or ids[item] and filter(item) then
                count = count + 1
                list[count] = describe and describe(item, found.finds[index - 1], x1, y1, x2, y2) or item
            end
        end
        total = count
    end
    give_back_finds(found)
    return list, total
end

---@return any[] items, integer count
function World:getItems()
    local state, found = state_of("getItems", self), borrow_finds()
    C.bump_query_all(state.core, found)
    return listed("getItems", state, found)
end

---@param filter? fun(item: any): any
---@return any[] items, integer count
function World:queryRect(x, y, w, h, filter)
    local state, found = state_of("queryRect", self), borrow_finds()
    check_rect("queryRect", x, y, w, h)
    if not C.bump_query_rect(state.core, found, x, y, w, h) then
        raise("queryRect")
    end
    return listed("queryRect", state, found, filter)
end

---@param filter? fun(item: any): any
---@return any[] items, integer count
function World:queryPoint(x, y, filter)
    local state, found = state_of("queryPoint", self), borrow_finds()
    check_number("queryPoint", "x", x)
    check_number("queryPoint", "y", y)
    if not C.bump_query_point(state.core, found, x, y) then
        raise("queryPoint")
    end
    return listed("queryPoint", state, found, filter)
end

---@param caller string
---@param world World
---@return any[] list, integer count
local function query_segment(caller, world, x1, y1, x2, y2, filter, describe)
    local state, found = state_of(caller, world), borrow_finds()
    check_number(caller, "x1", x1)
    check_number(caller, "y1", y1)
    check_number(caller, "x2", x2)
    check_number(caller, "y2", y2)
    if not C.bump_query_segment(state.core, found, x1, y1, x2, y2) then
        raise(caller)
    end
    return listed(caller, state, found, filter, describe, x1, y1, x2, y2)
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
    return state_of("hasItem", self).ids[item] ~= nil
end

---@return integer
function World:countItems()
    return state_of("countItems", self).count
end

---@return number x, number y, number w, number h
function World:getRect(item)
    local state = state_of("getRect", self)
    return rect_of(state, state.ids[item] or refuse_item("getRect", state, item))
end

---@return integer
function World:countCells()
    local state = state_of("countCells", self)
    local removed = removals[state]
    check_finite("countCells", "cellSize", self.cellSize)
    return (C.bump_count_cells(state.core, self.cellSize, removed and removed.count or 0))
end

---@return integer column, integer row
function World:toCell(x, y)
    state_of("toCell", self)
    check_finite("toCell", "x", x)
    check_finite("toCell", "y", y)
    return floor(x / self.cellSize) + 1, floor(y / self.cellSize) + 1
end

---@return number x, number y
function World:toWorld(column, row)
    state_of("toWorld", self)
    check_finite("toWorld", "cx", column)
    check_finite("toWorld", "cy", row)
    return (column - 1) * self.cellSize, (row - 1) * self.cellSize
end

---@param cell_size? number
---@return World
local function new_world(cell_size)
    cell_size = cell_size or 64
    check_number("newWorld", "cellSize", cell_size)
    local state = { core = native.new_core(), ids = {}, items = {}, boxes = {}, count = 0 }
    if not C.bump_world_open(state.core, cell_size) then
        raise("newWorld")
    end
    return setmetatable({ cellSize = cell_size, responses = motion.built_in_responses(), _state = state }, metatable)
end

return new_world, World
