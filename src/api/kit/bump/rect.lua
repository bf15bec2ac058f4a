-- bump.rect, and the table that describes a collision.
local native = ...
local ffi = require("ffi")
local C, check_finite, finish_reading = native.C, native.check_finite, native.finish_reading
local abs, type = math.abs, type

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

---@param contact ffi.cdata*
---@return Collision
local function new_collision(contact, x, y, w, h, goal_x, goal_y, item, other, response_name)
    local box = contact.other
    local collision = {
        item = item,
        other = other,
        type = response_name,
        overlaps = contact.overlaps,
        ti = contact.ti,
        move = { x = goal_x - x, y = goal_y - y },
        normal = { x = contact.normal_x, y = contact.normal_y },
        touch = { x = contact.touch_x, y = contact.touch_y },
        itemRect = { x = x, y = y, w = w, h = h },
        otherRect = { x = box.x, y = box.y, w = box.w, h = box.h },
    }
    finish_reading()
    return collision
end

---@param caller string
local function check_point(caller, x, y)
    if type(x) ~= "number" or type(y) ~= "number" or (x + y) * 0 ~= 0 then
        check_finite(caller, "x", x)
        check_finite(caller, "y", y)
    end
end

---@param caller string
local function check_rect(caller, x, y, w, h)
    if type(x) ~= "number" or type(y) ~= "number" or type(w) ~= "number" or type(h) ~= "number"
        or (x + y + w + h) * 0 ~= 0 then
        check_point(caller, x, y)
        check_finite(caller, "w", w)
        check_finite(caller, "h", h)
    end
end

---@param caller string
---@param box ffi.cdata*
---@return ffi.cdata* box
local function fill(caller, box, x, y, w, h)
    check_rect(caller, x, y, w, h)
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
    check_rect("getNearestCorner", x, y, w, h)
    check_point("getNearestCorner", point_x, point_y)
    return nearer_end(x, w, point_x), nearer_end(y, h, point_y)
end

---@param enter? number 0 by default; it may be infinite, as may `leave`.
---@param leave? number 1 by default.
---@return number? enter, number leave, number enter_x, number enter_y, number leave_x, number leave_y
function rect.getSegmentIntersectionIndices(x, y, w, h, x1, y1, x2, y2, enter, leave)
    local caller = "getSegmentIntersectionIndices"
    check_point(caller, x1, y1)
    check_point(caller, x2, y2)
    native.check_number(caller, "ti1", enter or 0)
    native.check_number(caller, "ti2", leave or 1)
    crossing.enter, crossing.enter_x, crossing.enter_y = enter or 0, 0, 0
    crossing.leave, crossing.leave_x, crossing.leave_y = leave or 1, 0, 0
    if not C.bump_clip(fill(caller, first, x, y, w, h), x1, y1, x2, y2, crossing) then
        return nil
    end
    return crossing.enter, crossing.leave, crossing.enter_x, crossing.enter_y, crossing.leave_x, crossing.leave_y
end

---The Minkowski difference: the moves that would make the first rectangle overlap the second.
---@return number x, number y, number w, number h
function rect.getDiff(x, y, w, h, other_x, other_y, other_w, other_h)
    check_rect("getDiff", x, y, w, h)
    check_rect("getDiff", other_x, other_y, other_w, other_h)
    return other_x - x - w, other_y - y - h, w + other_w, h + other_h
end

---@return boolean
function rect.containsPoint(x, y, w, h, point_x, point_y)
    check_point("containsPoint", point_x, point_y)
    return (C.bump_contains(fill("containsPoint", first, x, y, w, h), point_x, point_y))
end

---@return boolean
function rect.isIntersecting(x, y, w, h, other_x, other_y, other_w, other_h)
    check_rect("isIntersecting", x, y, w, h)
    check_rect("isIntersecting", other_x, other_y, other_w, other_h)
    return other_x < x + w and other_y < y + h and x < other_x + other_w and y < other_y + other_h
end

---@return number
function rect.getSquareDistance(x, y, w, h, other_x, other_y, other_w, other_h)
    fill("getSquareDistance", first, x, y, w, h)
    fill("getSquareDistance", second, other_x, other_y, other_w, other_h)
    return (C.bump_square_distance(first, second))
end

---@param goal_x? number
---@param goal_y? number
---@return Collision?
function rect.detectCollision(x, y, w, h, other_x, other_y, other_w, other_h, goal_x, goal_y)
    goal_x, goal_y = goal_x or x, goal_y or y
    fill("detectCollision", first, x, y, w, h)
    fill("detectCollision", second, other_x, other_y, other_w, other_h)
    check_finite("detectCollision", "goalX", goal_x)
    check_finite("detectCollision", "goalY", goal_y)
    if C.bump_detect(first, goal_x, goal_y, second, detected) then
        return new_collision(detected, x, y, w, h, goal_x, goal_y)
    end
end

return rect, new_collision
