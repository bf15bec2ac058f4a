-- A picture in memory. A pixel is 0xRRGGBB, or nil where it is clear; coordinates count from 0.
local Picture = {}
Picture.__index = Picture

---@alias Painter fun(x: integer, y: integer): integer?

---@param width integer
---@param height integer
---@param painter Painter
---@return table picture
function Picture.paint(width, height, painter)
    local pixels = {}
    for y = 0, height - 1 do
        pixels[y] = {}
        for x = 0, width - 1 do
            pixels[y][x] = painter(x, y)
        end
    end
    return setmetatable({ width = width, height = height, pixels = pixels }, Picture)
end

---Frames side by side, as spriteLoadFrames wants them.
---@param count integer
---@param make_frame fun(time: number): table given 0 for the first frame, and just under 1 for the last
---@return table picture
function Picture.strip(count, make_frame)
    local frames = {}
    for index = 0, count - 1 do
        frames[index] = make_frame(index / count)
    end
    local width = frames[0].width
    return Picture.paint(width * count, frames[0].height, function(x, y)
        return frames[math.floor(x / width)]:get(x % width, y)
    end)
end

---@param x integer
---@param y integer
---@return integer? colour
function Picture:get(x, y)
    return self.pixels[y] and self.pixels[y][x]
end

---A copy in which the clear pixels beside the shape take a colour.
---@param colour integer
---@return table picture
function Picture:outlined(colour)
    return Picture.paint(self.width, self.height, function(x, y)
        local beside = self:get(x - 1, y) or self:get(x + 1, y) or self:get(x, y - 1) or self:get(x, y + 1)
        return self:get(x, y) or (beside and colour)
    end)
end

---Writes a PNG file through ImageMagick.
---@param path string
function Picture:save(path)
    local command = "convert -size %dx%d -depth 8 rgba:- -strip -quality 90 'png8:%s'"
    local encoder = assert(io.popen(command:format(self.width, self.height, path), "w"))
    for y = 0, self.height - 1 do
        for x = 0, self.width - 1 do
            local colour = self:get(x, y)
            encoder:write(colour and string.char(bit.rshift(colour, 16), bit.rshift(colour, 8) % 256, colour % 256, 255)
                or "\0\0\0\0")
        end
    end
    assert(encoder:close(), "ImageMagick could not write " .. path)
end

return Picture
