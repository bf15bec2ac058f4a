-- What a mover does about each thing that it meets. A move is a series of straight legs, each swept by the core; a
-- response says where the next leg goes.
local native, new_collision = ...
local contacts, raise, check_number = native.contacts, native.raise, native.check_number
local borrow_sweep, give_back_sweep = native.borrow_sweep, native.give_back_sweep
local rawequal = rawequal

-- A move that has turned this often ends at its last touch.
local MOST_TURNS = 10000

---@alias Filter fun(item: any, other: any): any
---@alias Response fun(world: World, col: Collision, x: number, y: number, w: number, h: number, goal_x: number,
---    goal_y: number, filter: Filter): number, number, Collision[], integer

---@param col Collision
---@return number goal_x, number goal_y
local function along_face(col, goal_x, goal_y)
    if col.normal.x == 0 then
        return goal_x, col.touch.y
    end
    return col.touch.x, goal_y
end

---@param col Collision
---@return number goal_x, number goal_y
local function slide_goal(col, goal_x, goal_y)
    if col.move.x ~= 0 or col.move.y ~= 0 then
        goal_x, goal_y = along_face(col, goal_x, goal_y)
    end
    col.slide = { x = goal_x, y = goal_y }
    return goal_x, goal_y
end

---@param col Collision
---@return number goal_x, number goal_y
local function bounce_goal(col, goal_x, goal_y)
    local at = col.touch
    if col.move.x == 0 and col.move.y == 0 then
        goal_x, goal_y = at.x, at.y
    elseif col.normal.x == 0 then
        goal_y = at.y - (goal_y - at.y)
    else
        goal_x = at.x - (goal_x - at.x)
    end
    col.bounce = { x = goal_x, y = goal_y }
    return goal_x, goal_y
end

---@param steer fun(col: Collision, goal_x: number, goal_y: number): number, number
---@return Response
local function turning(steer)
    return function(world, col, x, y, w, h, goal_x, goal_y, filter)
        goal_x, goal_y = steer(col, goal_x or x, goal_y or y)
        return goal_x, goal_y, world:project(col.item, col.touch.x, col.touch.y, w, h, goal_x, goal_y, filter)
    end
end

---@type Response
local function touch(_, col)
    return col.touch.x, col.touch.y, {}, 0
end

---@type Response
local function cross(world, col, x, y, w, h, goal_x, goal_y, filter)
    return goal_x, goal_y, world:project(col.item, x, y, w, h, goal_x, goal_y, filter)
end

local slide, bounce = turning(slide_goal), turning(bounce_goal)

---@param caller string
---@param world World
---@param sweep ffi.cdata*
local function start_leg(caller, world, sweep, item, x, y, w, h, goal_x, goal_y)
    if not contacts.start(sweep, world._ids[item] or 0, x, y, w, h, goal_x, goal_y) then
        raise(caller)
    end
end

---The leg's next collision, if it has one.
---@param world World
---@param sweep ffi.cdata*
---@param filter? Filter
---@param passed? table<any, boolean> Items to leave out.
---@param answers? table What the filter said of items that it then moved, so that it is not asked again.
---@return Collision?
local function next_collision(world, sweep, item, x, y, w, h, goal_x, goal_y, filter, passed, answers)
    local id = contacts.next(sweep, world._core)
    if id == 0 then
        return nil
    end
    local other = world._items[id]
    if not (passed and passed[other] or rawequal(other, item)) then
        local name = not filter and "slide" or answers and answers[other] or filter(item, other)
        if name and world._ids[other] == id then
            local col = new_collision(x, y, w, h, goal_x, goal_y, item, other, name,
                contacts.accept(sweep, world._core))
            if col then
                return col
            end
            answers = answers or {}
            answers[other] = name
        end
    end
    return next_collision(world, sweep, item, x, y, w, h, goal_x, goal_y, filter, passed, answers)
end

---Every collision on one straight path.
---@param world World
---@param filter? Filter
---@return Collision[], integer
local function project(world, item, x, y, w, h, goal_x, goal_y, filter)
    local sweep, cols, count = borrow_sweep(), {}, 0
    start_leg("project", world, sweep, item, x, y, w, h, goal_x, goal_y)
    local col = next_collision(world, sweep, item, x, y, w, h, goal_x, goal_y, filter)
    while col do
        count = count + 1
        cols[count] = col
        col = next_collision(world, sweep, item, x, y, w, h, goal_x, goal_y, filter)
    end
    give_back_sweep(sweep)
    return cols, count
end

---Whether the mover has come back to the same item without getting anywhere, as in a gap of exactly its own width.
---@param cols Collision[]
---@param last integer
---@return boolean
local function is_wedged(cols, last)
    for index = last, 2, -1 do
        if cols[index].ti ~= 0 then
            return false
        elseif rawequal(cols[index - 1].other, cols[last].other) then
            return true
        end
    end
    return false
end

---Leaves the rest of the leg to a response, by the protocol that bump.responses follow.
---@param caller string
---@param response Response
---@param col Collision
---@param filter? Filter
---@param passed table<any, boolean>
---@return number goal_x, number goal_y, Collision? next
local function delegate(caller, response, world, col, x, y, w, h, goal_x, goal_y, filter, passed)
    local met, at, normal = col.other, col.touch, col.normal
    passed[met] = true
    local new_x, new_y, cols, count = response(world, col, x, y, w, h, goal_x, goal_y, function(item, other)
        return not passed[other] and (not filter and "slide" or filter(item, other))
    end)
    native.check_finite(caller, "The goalX that a response returns", new_x)
    native.check_finite(caller, "The goalY that a response returns", new_y)
    check_number(caller, "The count that a response returns, after goalX, goalY and cols,", count)
    -- What has turned the mover away is solid, and must stop it again if it comes back.
    passed[met] = col.overlaps or (new_x - at.x) * normal.x + (new_y - at.y) * normal.y < 0
    return new_x, new_y, count > 0 and cols[1] or nil
end

---Follows a move to its end. The built-in responses are carried out here, without projecting whole paths.
---@param caller string
---@param world World
---@param filter? Filter
---@return number x, number y, Collision[] cols, integer count
local function travel(caller, world, item, x, y, w, h, goal_x, goal_y, filter)
    local sweep, cols, count, turns = borrow_sweep(), {}, 0, 0
    local passed, delegated
    start_leg(caller, world, sweep, item, x, y, w, h, goal_x, goal_y)
    local col = next_collision(world, sweep, item, x, y, w, h, goal_x, goal_y, filter)
    while col do
        count = count + 1
        cols[count] = col
        local response = world.responses[col.type] or raise(caller, ("Unknown collision type: %s (a %s).\n"
            .. 'A filter returns "slide", "touch", "cross", "bounce", nil, or a name given to world:addResponse.')
            :format(col.type, type(col.type)))
        if response == touch or turns == MOST_TURNS then
            goal_x, goal_y = col.touch.x, col.touch.y
            break
        end
        if response == cross or col.overlaps then
            passed = passed or {}
            passed[col.other] = true
        elseif response ~= slide and is_wedged(cols, count) then
            goal_x, goal_y = along_face(col, goal_x, goal_y)
        end
        if response == slide or response == bounce then
            goal_x, goal_y = (response == slide and slide_goal or bounce_goal)(col, goal_x, goal_y)
            x, y, turns, delegated = col.touch.x, col.touch.y, turns + 1, false
            start_leg(caller, world, sweep, item, x, y, w, h, goal_x, goal_y)
        elseif response ~= cross or delegated then
            passed, turns, delegated = passed or {}, turns + 1, true
            goal_x, goal_y, col = delegate(caller, response, world, col, x, y, w, h, goal_x, goal_y, filter, passed)
        end
        if not delegated then
            col = next_collision(world, sweep, item, x, y, w, h, goal_x, goal_y, filter, passed)
        elseif col and col.itemRect then
            x, y = col.itemRect.x, col.itemRect.y
        end
    end
    give_back_sweep(sweep)
    return goal_x, goal_y, cols, count
end

---@return table<string, Response> fresh
local function built_in_responses()
    return { touch = touch, cross = cross, slide = slide, bounce = bounce }
end

return { project = project, travel = travel, built_in_responses = built_in_responses }
