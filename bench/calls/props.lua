-- Things that rows in several files need.
local props = {}

---@param name string
---@param values? table|fun(n: integer): table
---@return fun(n: integer): table, table? make
function props.module(name, values)
    return function(n)
        return love[name], type(values) == "function" and values(n) or values
    end
end

---@param count integer
---@param item fun(place: integer): any
---@return any[]
function props.list(count, item)
    local list = {}
    for place = 1, count do
        list[place] = item(place)
    end
    return list
end

---@param length integer
---@return string
function props.prose(length)
    local words = props.list(length / 3 + 1, function(place)
        return ("the ship fires at every rock that drifts past, and wins 250 "):match("%S+", place * place % 47 + 1)
    end)
    return table.concat(words, " "):rep(2):sub(1, length)
end

---A convex polygon, as x, y, x, y.
---@param corners integer
---@param radius number
---@param centre? number
---@return number[]
function props.ring(corners, radius, centre)
    return props.list(2 * corners, function(place)
        local angle = math.floor((place - 1) / 2) * 2 * math.pi / corners
        return (centre or 0) + radius * (place % 2 == 1 and math.cos(angle) or math.sin(angle))
    end)
end

---@param side integer
---@param format? string
---@return userdata ImageData
function props.pixels(side, format)
    return love.image.newImageData(side, side, format or "rgba8")
end

---@return userdata Image
function props.image()
    return love.graphics.newImage("media/100.png")
end

---An 8 by 8 picture in a DDS file.
---@return userdata FileData
function props.compressed_file()
    local header = love.data.pack("string", "<c4I4I4I4I4I4I4I4c44I4I4c4c20I4c16", "DDS ", 124, 0x81007, 8, 8, 32, 0, 1,
        ("\0"):rep(44), 32, 4, "DXT1", ("\0"):rep(20), 0x1000, ("\0"):rep(16))
    return love.filesystem.newFileData(header .. ("\1"):rep(32), "picture.dds")
end

---Draws what is waiting in the batch, which is part of what drawing costs.
function props.flush()
    love.graphics.flushBatch()
end

return props
