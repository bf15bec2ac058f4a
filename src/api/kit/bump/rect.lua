-- bump.rect, and the table that describes a collision.
local native = ...
local ffi = require("ffi")
local C, check_finite, contacts = native.C, native.check_finite, native.contacts
local abs, max, type = math.abs, math.max, type

local first, second = ffi.new("struct scorch_rect"), ffi.new("struct scorch_rect")
local detected, crossing = ffi.new("struct scorch_contact"), ffi.new("struct scorch_crossing")

---@class Vector
---@field x number
---@field y number

---@class Collision
---@field item any
---@field other any
---@field type any The name of the response.
---@field overlaps boolean
---@field ti number
---@field move Vector
---@field normal Vector
---@field touch Vector
---@field itemRect { x: number, y: number, w: number, h: number }
---@field otherRect { x: number, y: number, w: number, h: number }
---@field slide? Vector
---@field bounce? Vector

---The arguments from `overlaps` on are a contact, unpacked.
---@return Collision? collision Nil if there is no contact.
local function new_collision(x, y, w, h, goal_x, goal_y, item, other, response_name, overlaps, ti, normal_x, normal_y,
                             touch_x, touch_y, other_x, other_y, other_w, other_h)
    if not ti then
        return nil
    end
    local move, normal = { x = goal_x - x, y = goal_y - y }, { x = normal_x, y = normal_y }
    local touch, box = { x = touch_x, y = touch_y }, { x = x, y = y, w = w, h = h }
    local met = { x = other_x, y = other_y, w = other_w, h = other_h }
    -- A table has room for every field that its constructor names, and these three would double its size.
    return response_name and {
        overlaps = overlaps, ti = ti, move = move, normal = normal, touch = touch, itemRect = box, otherRect = met,
        item = item, other = other, type = response_name,
    } or { overlaps = overlaps, ti = ti, move = move, normal = normal, touch = touch, itemRect = box, otherRect = met }
end

-- In compiled code a test of a type is free. Then one sum shows that all the numbers are finite, as they nearly always
-- are, and only otherwise is each looked at.

---@return boolean
local function are_numbers(x, y, w, h)
    return type(x) == "number" and type(y) == "number" and type(w) == "number" and type(h) == "number"
end

---@param caller string
local function check_each(caller, x, y, w, h)
    check_finite(caller, "x", x)
    check_finite(caller, "y", y)
    check_finite(caller, "w", w)
    check_finite(caller, "h", h)
end

---@param caller string
local function check_rects(caller, x, y, w, h, x2, y2, w2, h2)
    if not (are_numbers(x, y, w, h) and are_numbers(x2, y2, w2, h2)
            and abs((x + y + (w + h)) + (x2 + y2 + (w2 + h2))) < 1 / 0) then
        check_each(caller, x, y, w, h)
        check_each(caller, x2, y2, w2, h2)
    end
end

---@param box ffi.cdata*
---@return ffi.cdata* box
local function fill(box, x, y, w, h)
    box.x, box.y, box.w, box.h = x, y, w, h
    return box
end

---@return number
local function nearer_end(start, size, point)
    return abs(point - start) < abs(point - (start + size)) and start or start + size
end

local rect = {}

---@return number x, number y
function rect.getNearestCorner(x, y, w, h, point_x, point_y)
    check_rects("getNearestCorner", x, y, w, h, point_x, point_y, 0, 0)
    return nearer_end(x, w, point_x), nearer_end(y, h, point_y)
end

---@param enter? number 0 by default; it may be infinite, as may `leave`.
---@param leave? number 1 by default.
---@return number? enter, number leave, number enter_x, number enter_y, number leave_x, number leave_y
function rect.getSegmentIntersectionIndices(x, y, w, h, x1, y1, x2, y2, enter, leave)
    local caller = "getSegmentIntersectionIndices"
    check_rects(caller, x1, y1, 0, 0, x2, y2, 0, 0)
    native.check_number(caller, "ti1", enter or 0)
    native.check_number(caller, "ti2", leave or 1)
    check_rects(caller, x, y, w, h, 0, 0, 0, 0)
    crossing.enter, crossing.enter_x, crossing.enter_y = enter or 0, 0, 0
    crossing.leave, crossing.leave_x, crossing.leave_y = leave or 1, 0, 0
    if not C.bump_clip(fill(first, x, y, w, h), x1, y1, x2, y2, crossing) then
        return nil
    end
    return crossing.enter, crossing.leave, crossing.enter_x, crossing.enter_y, crossing.leave_x, crossing.leave_y
end

---The Minkowski difference: the moves that would make the first rectangle overlap the second.
---@return number x, number y, number w, number h
function rect.getDiff(x, y, w, h, other_x, other_y, other_w, other_h)
    check_rects("getDiff", x, y, w, h, other_x, other_y, other_w, other_h)
    return other_x - x - w, other_y - y - h, w + other_w, h + other_h
end

---@return boolean
function rect.containsPoint(x, y, w, h, point_x, point_y)
    check_rects("containsPoint", point_x, point_y, 0, 0, x, y, w, h)
    return (C.bump_contains(fill(first, x, y, w, h), point_x, point_y))
end

---@return boolean
function rect.isIntersecting(x, y, w, h, other_x, other_y, other_w, other_h)
    check_rects("isIntersecting", x, y, w, h, other_x, other_y, other_w, other_h)
    return max(other_x - (x + w), other_y - (y + h), x - (other_x + other_w), y - (other_y + other_h)) < 0
end

---@return number
function rect.getSquareDistance(x, y, w, h, other_x, other_y, other_w, other_h)
    check_rects("getSquareDistance", x, y, w, h, other_x, other_y, other_w, other_h)
    local across, down = x - other_x + (w - other_w) / 2, y - other_y + (h - other_h) / 2
    return across * across + down * down
end

---@return ... The contact, unpacked, or nothing.
function contacts.detect(x, y, w, h, other_x, other_y, other_w, other_h, goal_x, goal_y)
    check_rects("detectCollision", x, y, w, h, other_x, other_y, other_w, other_h)
    check_finite("detectCollision", "goalX", goal_x)
    check_finite("detectCollision", "goalY", goal_y)
    fill(second, other_x, other_y, other_w, other_h)
    if C.bump_detect(fill(first, x, y, w, h), goal_x, goal_y, second, detected) then
        return native.unpack_contact(detected)
    end
end

---@param goal_x? number
---@param goal_y? number
---@return Collision?
function rect.detectCollision(x, y, w, h, other_x, other_y, other_w, other_h, goal_x, goal_y)
    goal_x, goal_y = goal_x or x, goal_y or y
    local collision = new_collision(x, y, w, h, goal_x, goal_y, nil, nil, nil,
        contacts.detect(x, y, w, h, other_x, other_y, other_w, other_h, goal_x, goal_y))
    if collision then
        return collision
    end
end

return rect, new_collision
