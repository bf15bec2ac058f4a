-- The methods of ImageData that call a game's function or take a table, which only Lua can do in compiled code.
local _, methods_of = ...
local ImageData = methods_of("ImageData")
local ffi, is_compiling = require("ffi"), require("jit").status
local error, floor, max, min, type = error, math.floor, math.max, math.min, type
local get_pixel, set_pixel = ImageData.getPixel, ImageData.setPixel
local get_dimensions, get_format = ImageData.getDimensions, ImageData.getFormat

-- A Proxy, and the start of the Data that it holds.
local AS_PROXY = ffi.typeof([[struct {
    uint64_t mark;
    struct { void *type; int references; bool gone; double serial; uint8_t *bytes; } *data;
} *]])

-- The formats that are arrays of a C type: that type, how many channels, and the value that stands for 1.
local BYTES, SHORTS, FLOATS = ffi.typeof("uint8_t *"), ffi.typeof("uint16_t *"), ffi.typeof("float *")
local ARRAYS = {
    r8 = { BYTES, 1, 255 }, rg8 = { BYTES, 2, 255 },
    r16 = { SHORTS, 1, 65535 }, rg16 = { SHORTS, 2, 65535 }, rgba16 = { SHORTS, 4, 65535 },
    r32f = { FLOATS, 1, 1 }, rg32f = { FLOATS, 2, 1 }, rgba32f = { FLOATS, 4, 1 },
}
local RELEASED = "Cannot use object after it has been released."

-- A look-up is quicker than a division.
local fractions = ffi.new("double[256]")
for byte = 0, 255 do
    fractions[byte] = byte / 255
end

---@alias Mapping fun(x: integer, y: integer, r: number, g: number, b: number, a: number): ...: number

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

---@param value number
---@param whole integer
local function loaded(value, whole)
    return whole == 1 and value or value / whole
end

---@param value number
---@param whole integer
local function stored(value, whole)
    return whole == 1 and value or min(max(value, 0), 1) * whole + 0.5
end

---@param image userdata
---@param mapping Mapping
local function map_array(image, mapping, left, top, right, bottom)
    local proxy, width = ffi.cast(AS_PROXY, image), get_dimensions(image)
    local array = ARRAYS[get_format(image)]
    local values, channels, whole = ffi.cast(array[1], proxy.data.bytes), array[2], array[3]
    for y = top, bottom do
        for x = left, right do
            local at = channels * (y * width + x)
            local r, g, b, a = mapping(x, y, loaded(values[at], whole),
                channels > 1 and loaded(values[at + 1], whole) or 0,
                channels > 2 and loaded(values[at + 2], whole) or 0,
                channels > 2 and loaded(values[at + 3], whole) or 1)
            if proxy.data == nil then
                error(RELEASED, 3)
            end
            values[at] = stored(r, whole)
            if channels > 1 then
                values[at + 1] = stored(g, whole)
            end
            if channels > 2 then
                values[at + 2], values[at + 3] = stored(b, whole), stored(a or 1, whole)
            end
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
                error(RELEASED, 3)
            end
            bytes[at], bytes[at + 1] = stored(r, 255), stored(g, 255)
            bytes[at + 2], bytes[at + 3] = stored(b, 255), stored(a or 1, 255)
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
    local format = is_compiling() and get_format(self)
    local map = format == "rgba8" and map_rgba8 or ARRAYS[format] and map_array or map_any
    x, y = floor(x), floor(y)
    map(self, mapping, x, y, x + floor(width) - 1, y + floor(height) - 1)
end

function ImageData:setPixel(x, y, r, g, b, a)
    if type(r) == "table" then
        r, g, b, a = r[1], r[2], r[3], r[4]
    end
    return set_pixel(self, x, y, r, g, b, a)
end
