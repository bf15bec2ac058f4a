-- Reads and makes PNGs with libpng, which the engine does not use for them. Colours are strings: "ff0000", or with
-- alpha "ff000080".
local ffi = require("ffi")

ffi.cdef([[
typedef struct {
    void *opaque;
    uint32_t version, width, height, format, flags, colormap_entries, warning_or_error;
    char message[64];
} png_image;
int png_image_begin_read_from_memory(png_image *image, const void *memory, size_t size);
int png_image_finish_read(png_image *image, const void *background, void *buffer, int32_t stride, void *colormap);
int png_image_write_to_memory(png_image *image, void *memory, size_t *size, int to_8_bit, const void *buffer,
                              int32_t stride, const void *colormap);
]])

local png = ffi.load("png16")
local RGBA = 3

local picture = {}

local Picture = {}
Picture.__index = Picture

function picture.decode(contents)
    local image = ffi.new("png_image", { version = 1 })
    assert(png.png_image_begin_read_from_memory(image, contents, #contents) ~= 0, ffi.string(image.message))
    image.format = RGBA
    local bytes = ffi.new("uint8_t[?]", image.width * image.height * 4)
    assert(png.png_image_finish_read(image, nil, bytes, 0, nil) ~= 0, ffi.string(image.message))
    return setmetatable({ width = image.width, height = image.height, bytes = bytes }, Picture)
end

-- The contents of a PNG whose pixel at x, y is `color`, or `color(x, y)`.
function picture.make(width, height, color)
    local bytes = ffi.new("uint8_t[?]", width * height * 4)
    for i = 0, width * height - 1 do
        local hex = (type(color) == "string" and color or color(i % width, math.floor(i / width))) .. "ff"
        for channel = 0, 3 do
            bytes[i * 4 + channel] = tonumber(hex:sub(channel * 2 + 1, channel * 2 + 2), 16)
        end
    end
    local image = ffi.new("png_image", { version = 1, width = width, height = height, format = RGBA })
    local size = ffi.new("size_t[1]", width * height * 5 + 1000)
    local encoded = ffi.new("char[?]", size[0])
    assert(png.png_image_write_to_memory(image, encoded, size, 0, bytes, 0, nil) ~= 0, ffi.string(image.message))
    return ffi.string(encoded, size[0])
end

function Picture:rgba(x, y)
    assert(x >= 0 and x < self.width and y >= 0 and y < self.height, "outside the picture")
    local pixel = self.bytes + (y * self.width + x) * 4
    return pixel[0], pixel[1], pixel[2], pixel[3]
end

function Picture:at(x, y)
    return ("%02x%02x%02x"):format(self:rgba(x, y))
end

-- How many pixels have a colour, or with none given are not black; and the box around them: { x1, y1, x2, y2 }.
function Picture:find(color)
    local wanted = tonumber(color or "0", 16)
    local count, box = 0, { math.huge, math.huge, -1, -1 }
    for y = 0, self.height - 1 do
        for x = 0, self.width - 1 do
            local r, g, b = self:rgba(x, y)
            if (r * 65536 + g * 256 + b == wanted) == (color ~= nil) then
                count = count + 1
                box[1], box[2], box[3], box[4] = math.min(box[1], x), math.min(box[2], y), math.max(box[3], x), y
            end
        end
    end
    return count, count > 0 and box or nil
end

-- A part as rows of characters: `legend[colour]`, or else "." for black and "#" for anything else.
function Picture:sketch(left, top, width, height, legend)
    local rows = {}
    for y = top, top + height - 1 do
        local row = ""
        for x = left, left + width - 1 do
            local color = self:at(x, y)
            row = row .. (legend and legend[color] or color == "000000" and "." or "#")
        end
        rows[#rows + 1] = row
    end
    return rows
end

return picture
