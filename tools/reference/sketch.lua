-- Draws shapes on a numbered grid, as SVG. As on the overlay, y grows downwards.
local text = require("bindings.text")

local sketch = { WIDTH = 220, HEIGHT = 200 }

---@class Figure A list of its numbers, as the collision functions take them.
---@field kind string A key of KINDS.
---@field role string A key of STYLES.

---@class View
---@field left number
---@field top number
---@field scale number

local PLOT = { left = 28, top = 20, width = 184, height = 150 }
local NORMAL_LENGTH, HEAD_LENGTH = 30, 7
local BLUE, ORANGE, RED, GREY = "#1565c0", "#c25e00", "#c2185b", "#55606b"
local STYLES = {
    first = { BLUE, fill = 0.25 }, second = { ORANGE, fill = 0.25 }, touch = { BLUE, fill = 0.55 },
    goal = { BLUE, dashed = true }, bounds = { RED }, move = { GREY }, normal = { RED },
}

---@param points number[]
---@param view View
---@return string
local function place(points, view)
    return text.join(points, " ", function(value, index)
        return ("%.2f"):format(index % 2 == 1 and PLOT.left + (value - view.left) * view.scale
            or PLOT.top + (value - view.top) * view.scale)
    end)
end

local function box(view, x, y, width, height)
    return "M" .. place({ x, y, x + width, y, x + width, y + height, x, y + height }, view) .. "Z"
end

local function circle(view, x, y, radius)
    local arc = ("A%.2f %.2f 0 0 0 "):format(radius * view.scale, radius * view.scale)
    local left, right = place({ x - radius, y }, view), place({ x + radius, y }, view)
    return "M" .. left .. arc .. right .. arc .. left .. "Z"
end

local function arrow(view, x, y, dx, dy)
    local tip_x, tip_y, share = x + dx, y + dy, HEAD_LENGTH / view.scale / math.sqrt(dx * dx + dy * dy)
    local function barb(side)
        return tip_x - (dx + side * dy / 2) * share, tip_y - (dy - side * dx / 2) * share
    end
    return "M" .. place({ x, y, tip_x, tip_y, barb(1) }, view) .. "M" .. place({ tip_x, tip_y, barb(-1) }, view)
end

-- For each kind, the points that a view must hold, and its path. A sprite has a second path, for its pixels.
local KINDS = {
    Point = {
        reach = function(x, y) return { x, y } end,
        path = function(view, x, y) return circle(view, x, y, 3 / view.scale) end,
    },
    Rect = { reach = function(x, y, width, height) return { x, y, x + width, y + height } end, path = box },
    Circle = {
        reach = function(x, y, radius) return { x - radius, y - radius, x + radius, y + radius } end,
        path = circle,
    },
    Segment = {
        reach = function(...) return { ... } end,
        path = function(view, ...) return "M" .. place({ ... }, view) end,
    },
    Polygon = {
        reach = function(points) return points end,
        path = function(view, points) return "M" .. place(points, view) .. "Z" end,
    },
    Sprite = {
        reach = function(sprite, x, y) return { x, y, x + sprite.width, y + sprite.height } end,
        path = function(view, sprite, x, y)
            return box(view, x, y, sprite.width, sprite.height), text.join(sprite.pixels, "", function(pixel)
                return box(view, x + pixel[1], y + pixel[2], 1, 1)
            end)
        end,
    },
    Arrow = { reach = function(x, y, dx, dy) return { x, y, x + dx, y + dy } end, path = arrow },
    Normal = {
        reach = function(x, y) return { x, y } end,
        path = function(view, x, y, dx, dy)
            return arrow(view, x, y, dx * NORMAL_LENGTH / view.scale, dy * NORMAL_LENGTH / view.scale)
        end,
    },
}

---@param scenes Figure[][]
---@return number left, number top, number right, number bottom
local function bounds(scenes)
    local left, top, right, bottom = math.huge, math.huge, -math.huge, -math.huge
    for _, figures in ipairs(scenes) do
        for _, figure in ipairs(figures) do
            local points = KINDS[figure.kind].reach(unpack(figure))
            for index = 1, #points, 2 do
                left, right = math.min(left, points[index]), math.max(right, points[index])
                top, bottom = math.min(top, points[index + 1]), math.max(bottom, points[index + 1])
            end
        end
    end
    return left, top, right, bottom
end

---@param figure Figure
---@return number x, number y
function sketch.middle(figure)
    local left, top, right, bottom = bounds({ { figure } })
    return (left + right) / 2, (top + bottom) / 2
end

---One view for all the scenes of an example, so that a shape which they share stays put.
---@param scenes Figure[][]
---@return View
function sketch.view(scenes)
    local left, top, right, bottom = bounds(scenes)
    local scale = 0.88 * math.min(PLOT.width / (right - left), PLOT.height / (bottom - top))
    return {
        left = (left + right - PLOT.width / scale) / 2, top = (top + bottom - PLOT.height / scale) / 2, scale = scale,
    }
end

---@param view View
---@return string
local function grid(view)
    local lines, step = {}, 10 * math.ceil(2.2 / view.scale)
    for x = math.ceil(view.left / step) * step, view.left + PLOT.width / view.scale, step do
        local at = PLOT.left + (x - view.left) * view.scale
        lines[#lines + 1] = ('<path d="M%.2f %dv%d" stroke="#dde2e7"/><text x="%.2f" y="%d">%d</text>\n'):format(
            at, PLOT.top, PLOT.height, at, PLOT.top - 5, x)
    end
    for y = math.ceil(view.top / step) * step, view.top + PLOT.height / view.scale, step do
        local at = PLOT.top + (y - view.top) * view.scale
        lines[#lines + 1] = ('<path d="M%d %.2fh%d" stroke="#dde2e7"/><text x="%d" y="%.2f">%d</text>\n'):format(
            PLOT.left, at, PLOT.width, PLOT.left - 13, at + 3.5, y)
    end
    return table.concat(lines)
end

---@param figure Figure
---@param view View
---@return string
local function draw(figure, view)
    local style, outline, pixels = STYLES[figure.role], KINDS[figure.kind].path(view, unpack(figure))
    local fill = pixels and 0 or figure.kind == "Point" and style.fill and 1 or style.fill or 0
    local dashes = (style.dashed or pixels) and ' stroke-dasharray="3 3"' or ""
    return ('<path d="%s" stroke="%s" stroke-width="1.5" fill="%s" fill-opacity="%g" fill-rule="evenodd"%s/>\n'):format(
        outline, style[1], style[1], fill, dashes)
        .. (pixels and ('<path d="%s" fill="%s" fill-opacity="0.55"/>\n'):format(pixels, style[1]) or "")
end

---@param figures Figure[]
---@param view View
---@param caption string
---@return string
function sketch.svg(figures, view, caption)
    return ('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" font-family="sans-serif" font-size="10"'
        .. ' text-anchor="middle" fill="%s">\n<rect width="100%%" height="100%%" rx="6" fill="#f8f9fb"/>\n%s%s'
        .. '<text x="%d" y="%d" font-size="13" font-weight="bold" fill="#1c2228">%s</text>\n</svg>\n'):format(
        sketch.WIDTH, sketch.HEIGHT, GREY, grid(view),
        text.join(figures, "", function(figure) return draw(figure, view) end),
        sketch.WIDTH / 2, sketch.HEIGHT - 10, caption)
end

return sketch
