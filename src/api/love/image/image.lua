-- The methods of ImageData that call a game's function or take a table, which only Lua can do in compiled code.
local _, methods_of = ...
local ImageData = methods_of("ImageData")
local ffi, is_compiling = require("ffi"), require("jit").status
local error, floor, max, min, type = error, math.floor, math.max, math.min, type
local get_pixel, set_pixel, encode = ImageData.getPixel, ImageData.setPixel, ImageData.encode
local get_dimensions, get_format = ImageData.getDimensions, ImageData.getFormat

-- A Proxy, and the start of the Data that it holds.
local AS_PROXY = ffi.typeof([[struct {
    uint64_t mark;
    struct { void *type; int references; bool gone; double serial; uint8_t *bytes; } *data;
} *]])

-- A look-up is quicker than a division.
local fractions = ffi.new("double[256]")
for byte = 0, 255 do
    fractions[byte] = byte / 255
end

---@alias Mapping fun(x: integer, y: integer, r: number, g: number, b: number, a: number): number, number, number, number?

---@param image userdata
---@param mapping Mapping
local function map_any(image, mapping, left, top, right, bottom)
    for y = top, bottom do
        for x = left, right do
            local r, g, b, a = mapping(x, y, get_pixel(image, x, y))
            set_pixel(image, x, y, r, g or 0, b or 0, a)
        end
    end
end

---@param image userdata
---@param mapping Mapping
local function map_rgba8(image, mapping, left, top, right, bottom)
    local proxy, width = ffi.cast(AS_PROXY, image), get_dimensions(image)
    local bytes = proxy.data.bytes
    for y = top, bottom do
        for x = left, right do
            local at = 4 * (y * width + x)
            local r, g, b, a = mapping(x, y, fractions[bytes[at]], fractions[bytes[at + 1]], fractions[bytes[at + 2]],
                fractions[bytes[at + 3]])
            if proxy.data == nil then
                error("Cannot use object after it has been released.", 3)
            end
            bytes[at] = min(max(r, 0), 1) * 255 + 0.5
            bytes[at + 1] = min(max(g, 0), 1) * 255 + 0.5
            bytes[at + 2] = min(max(b, 0), 1) * 255 + 0.5
            bytes[at + 3] = min(max(a or 1, 0), 1) * 255 + 0.5
        end
    end
end

---@param value any
---@param position integer
---@param wanted type
local function check(value, position, wanted)
    if type(value) ~= wanted then
        error(("bad argument #%d to ImageData:mapPixel (expected %s)"):format(position, wanted), 3)
    end
    return value
end

---@param mapping Mapping
function ImageData:mapPixel(mapping, x, y, width, height)
    local all_across, all_down = get_dimensions(self)
    x, y = check(x or 0, 2, "number"), check(y or 0, 3, "number")
    width, height = check(width or all_across, 4, "number"), check(height or all_down, 5, "number")
    check(mapping, 1, "function")
    local right, bottom = x + width - 1, y + height - 1
    if not (x >= 0 and x < all_across and right >= 0 and right < all_across
            and y >= 0 and y < all_down and bottom >= 0 and bottom < all_down) then
        error("Invalid rectangle dimensions", 2)
    end
    local map = get_format(self) == "rgba8" and is_compiling() and map_rgba8 or map_any
    x, y = floor(x), floor(y)
    map(self, mapping, x, y, x + floor(width) - 1, y + floor(height) - 1)
end

function ImageData:setPixel(x, y, r, g, b, a)
    if type(r) == "table" then
        r, g, b, a = r[1], r[2], r[3], r[4]
    end
    return set_pixel(self, x, y, r, g, b, a)
end

---@param encoding "png"|"tga"
---@param name? string
function ImageData:encode(encoding, name)
    local file = encode(self, encoding, name)
    if name then
        local written, reason = require("love.filesystem").write(name, file)
        if not written then
            error(reason, 2)
        end
    end
    return file
end
