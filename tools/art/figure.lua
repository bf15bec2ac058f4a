-- Builds a picture from simple parts. Each part is a Painter, and later parts cover earlier ones.
local Picture = require("picture")
local shade = require("shade")

local figure = {}

---@param width integer
---@param height integer
---@param parts Painter[]
---@return table picture
function figure.of(width, height, parts)
    return Picture.paint(width, height, function(x, y)
        for index = #parts, 1, -1 do
            local colour = parts[index](x, y)
            if colour then
                return colour
            end
        end
    end)
end

---Pictures of one size, side by side.
---@param frames table[]
---@return table picture
function figure.strip(frames)
    return Picture.strip(#frames, function(time) return frames[math.floor(time * #frames + 1.5)] end)
end

---A picture as a part of another.
---@param picture table
---@param left integer
---@param top integer
---@return Painter
function figure.at(picture, left, top)
    return function(x, y) return picture:get(x - left, y - top) end
end

---An ellipse: flat in one colour, or round and lit in a ramp of them.
---@param centre_x number
---@param centre_y number
---@param radius_x number
---@param radius_y number
---@param paint integer|integer[]
---@return Painter
function figure.ball(centre_x, centre_y, radius_x, radius_y, paint)
    return function(x, y)
        local u, v = (x + 0.5 - centre_x) / radius_x, (y + 0.5 - centre_y) / radius_y
        if u * u + v * v >= 1 then
            return nil
        elseif type(paint) == "number" then
            return paint
        end
        return shade.dither(paint, 0.42 + 0.46 * shade.light(u, v, math.sqrt(1 - u * u - v * v)), x, y)
    end
end

---@param left integer
---@param top integer
---@param width integer
---@param height integer
---@param paint integer|Painter
---@return Painter
function figure.box(left, top, width, height, paint)
    return function(x, y)
        if x >= left and x < left + width and y >= top and y < top + height then
            return type(paint) == "number" and paint or paint(x, y)
        end
    end
end

---@param points number[] x, y, x, y, ...
---@param colour integer
---@return Painter
function figure.polygon(points, colour)
    return function(x, y)
        local inside, last_x, last_y = false, points[#points - 1], points[#points]
        for index = 1, #points, 2 do
            local next_x, next_y = points[index], points[index + 1]
            if (next_y > y + 0.5) ~= (last_y > y + 0.5)
                and x + 0.5 < next_x + (y + 0.5 - next_y) * (last_x - next_x) / (last_y - next_y) then
                inside = not inside
            end
            last_x, last_y = next_x, next_y
        end
        return inside and colour or nil
    end
end

---A star with its first point upwards.
---@param centre_x number
---@param centre_y number
---@param outer number the radius of its points
---@param inner number the radius between them
---@param count integer how many points
---@param colour integer
---@return Painter
function figure.star(centre_x, centre_y, outer, inner, count, colour)
    local points = {}
    for corner = 0, 2 * count - 1 do
        local radius, angle = corner % 2 == 0 and outer or inner, corner * math.pi / count
        points[#points + 1] = centre_x + radius * math.sin(angle)
        points[#points + 1] = centre_y - radius * math.cos(angle)
    end
    return figure.polygon(points, colour)
end

---Pixels drawn as text.
---@param text string a word for each row
---@param legend table<string, integer> the colour of each letter; any other is clear
---@return Painter
function figure.drawn(text, legend)
    local rows = {}
    for row in text:gmatch("%S+") do
        rows[#rows + 1] = row
    end
    return function(x, y) return rows[y + 1] and legend[rows[y + 1]:sub(x + 1, x + 1)] end
end

return figure
