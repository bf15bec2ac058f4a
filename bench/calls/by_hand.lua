-- The peer of the kit's collision tests: what a game writes in their place. These round, and check no arguments.
local max, min, sqrt = math.max, math.min, math.sqrt

local by_hand = {}

function by_hand.collideRects(x1, y1, w1, h1, x2, y2, w2, h2)
    return x1 <= x2 + w2 and x2 <= x1 + w1 and y1 <= y2 + h2 and y2 <= y1 + h1
end

function by_hand.overlapRects(x1, y1, w1, h1, x2, y2, w2, h2)
    return x1 < x2 + w2 and x2 < x1 + w1 and y1 < y2 + h2 and y2 < y1 + h1
end

function by_hand.collidePointRect(px, py, x, y, w, h)
    return px >= x and px <= x + w and py >= y and py <= y + h
end

function by_hand.collideCircles(x1, y1, r1, x2, y2, r2)
    return (x1 - x2) ^ 2 + (y1 - y2) ^ 2 <= (r1 + r2) ^ 2
end

function by_hand.overlapCircles(x1, y1, r1, x2, y2, r2)
    return (x1 - x2) ^ 2 + (y1 - y2) ^ 2 < (r1 + r2) ^ 2
end

local function point_in_circle(px, py, x, y, r)
    return (px - x) ^ 2 + (py - y) ^ 2 <= r ^ 2
end

by_hand.collidePointCircle = point_in_circle

function by_hand.collideRectCircle(x, y, w, h, cx, cy, r)
    return point_in_circle(max(x, min(cx, x + w)), max(y, min(cy, y + h)), cx, cy, r)
end

local function side(x1, y1, x2, y2, x, y)
    return (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)
end

local function segments_cross(x1, y1, x2, y2, x3, y3, x4, y4)
    return side(x1, y1, x2, y2, x3, y3) * side(x1, y1, x2, y2, x4, y4) <= 0
        and side(x3, y3, x4, y4, x1, y1) * side(x3, y3, x4, y4, x2, y2) <= 0
end

by_hand.collideSegments = segments_cross

function by_hand.collideSegmentCircle(x1, y1, x2, y2, x, y, r)
    local dx, dy = x2 - x1, y2 - y1
    local t = max(0, min(1, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy)))
    return point_in_circle(x1 + t * dx, y1 + t * dy, x, y, r)
end

local function sweep_point(px, py, dx, dy, x, y, w, h)
    local left, right, top, bottom = (x - px) / dx, (x + w - px) / dx, (y - py) / dy, (y + h - py) / dy
    local across, down = min(left, right), min(top, bottom)
    local t = max(across, down, 0)
    if t > min(max(left, right), max(top, bottom), 1) then
        return nil
    elseif across > down then
        return t, dx > 0 and -1 or 1, 0
    end
    return t, 0, dy > 0 and -1 or 1
end

by_hand.sweepPointRect = sweep_point

function by_hand.collideSegmentRect(x1, y1, x2, y2, x, y, w, h)
    return sweep_point(x1, y1, x2 - x1, y2 - y1, x, y, w, h) ~= nil
end

function by_hand.sweepRects(x1, y1, w1, h1, dx, dy, x2, y2, w2, h2)
    return sweep_point(x1, y1, dx, dy, x2 - w1, y2 - h1, w1 + w2, h1 + h2)
end

function by_hand.sweepCircles(x1, y1, r1, dx, dy, x2, y2, r2)
    local x, y, r = x1 - x2, y1 - y2, r1 + r2
    local a, b, c = dx * dx + dy * dy, x * dx + y * dy, x * x + y * y - r * r
    local t = c <= 0 and 0 or b < 0 and b * b >= a * c and (-b - sqrt(b * b - a * c)) / a
    if not t or t > 1 then
        return nil
    end
    return t, (x + t * dx) / r, (y + t * dy) / r
end

local function point_in_polygon(px, py, points)
    local inside, x1, y1 = false, points[#points - 1], points[#points]
    for i = 1, #points, 2 do
        local x2, y2 = points[i], points[i + 1]
        if (y1 > py) ~= (y2 > py) and px < x1 + (x2 - x1) * (py - y1) / (y2 - y1) then
            inside = not inside
        end
        x1, y1 = x2, y2
    end
    return inside
end

by_hand.collidePointPolygon = point_in_polygon

function by_hand.collidePolygons(a, b)
    for i = 1, #a, 2 do
        for j = 1, #b, 2 do
            if segments_cross(a[i], a[i + 1], a[i + 2] or a[1], a[i + 3] or a[2],
                    b[j], b[j + 1], b[j + 2] or b[1], b[j + 3] or b[2]) then
                return true
            end
        end
    end
    return point_in_polygon(a[1], a[2], b) or point_in_polygon(b[1], b[2], a)
end

return by_hand
