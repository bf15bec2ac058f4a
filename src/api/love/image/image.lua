-- The methods of ImageData that call a game's function or take a table, which only Lua can do in compiled code.
local _, methods_of = ...
local ImageData = methods_of("ImageData")
local ffi, is_compiling = require("ffi"), require("jit").status
local error, floor, max, min, type = error, math.floor, math.max, math.min, type
local band, bor, lshift, rshift = bit.band, bit.bor, bit.lshift, bit.rshift
local get_pixel, set_pixel = ImageData.getPixel, ImageData.setPixel
local get_dimensions, get_format = ImageData.getDimensions, ImageData.getFormat

-- A Proxy, and the start of the Data that it holds.
local AS_PROXY = ffi.typeof([[struct {
    uint64_t mark;
    struct { void *type; int references; bool gone; double serial; uint8_t *bytes; } *data;
} *]])

local RELEASED = "Cannot use object after it has been released."

-- A look-up is quicker than a division.
local fractions = ffi.new("double[256]")
for byte = 0, 255 do
    fractions[byte] = byte / 255
end

local function to_byte(value) return min(max(value, 0), 1) * 255 + 0.5 end
local function to_short(value) return min(max(value, 0), 1) * 65535 + 0.5 end
local function from_bits(word, shift, whole) return band(rshift(word, shift), whole) / whole end
local function to_bits(value, shift, whole) return lshift(min(max(value, 0), 1) * whole, shift) end

---@class Coding How the compiled loop reads and writes a format, as gfx/pixels.c does.
---@field [1] ffi.ctype* A pointer to a pixel.
---@field [2] fun(at: ffi.cdata*): number, number, number, number
---@field [3] fun(at: ffi.cdata*, r: number, g: number, b: number, a: number)

---@type table<string, Coding>
local CODINGS = {
    r8 = { ffi.typeof("uint8_t (*)[1]"),
        function(at) return fractions[at[0]], 0, 0, 1 end,
        function(at, r) at[0] = to_byte(r) end },
    rg8 = { ffi.typeof("uint8_t (*)[2]"),
        function(at) return fractions[at[0]], fractions[at[1]], 0, 1 end,
        function(at, r, g) at[0], at[1] = to_byte(r), to_byte(g) end },
    rgba8 = { ffi.typeof("uint8_t (*)[4]"),
        function(at) return fractions[at[0]], fractions[at[1]], fractions[at[2]], fractions[at[3]] end,
        function(at, r, g, b, a) at[0], at[1], at[2], at[3] = to_byte(r), to_byte(g), to_byte(b), to_byte(a) end },
    r16 = { ffi.typeof("uint16_t (*)[1]"),
        function(at) return at[0] / 65535, 0, 0, 1 end,
        function(at, r) at[0] = to_short(r) end },
    rg16 = { ffi.typeof("uint16_t (*)[2]"),
        function(at) return at[0] / 65535, at[1] / 65535, 0, 1 end,
        function(at, r, g) at[0], at[1] = to_short(r), to_short(g) end },
    rgba16 = { ffi.typeof("uint16_t (*)[4]"),
        function(at) return at[0] / 65535, at[1] / 65535, at[2] / 65535, at[3] / 65535 end,
        function(at, r, g, b, a) at[0], at[1], at[2], at[3] = to_short(r), to_short(g), to_short(b), to_short(a) end },
    r32f = { ffi.typeof("float (*)[1]"),
        function(at) return at[0], 0, 0, 1 end,
        function(at, r) at[0] = r end },
    rg32f = { ffi.typeof("float (*)[2]"),
        function(at) return at[0], at[1], 0, 1 end,
        function(at, r, g) at[0], at[1] = r, g end },
    rgba32f = { ffi.typeof("float (*)[4]"),
        function(at) return at[0], at[1], at[2], at[3] end,
        function(at, r, g, b, a) at[0], at[1], at[2], at[3] = r, g, b, a end },
    rgb565 = { ffi.typeof("uint16_t (*)[1]"),
        function(at) return from_bits(at[0], 11, 31), from_bits(at[0], 5, 63), from_bits(at[0], 0, 31), 1 end,
        function(at, r, g, b) at[0] = bor(to_bits(r, 11, 31), to_bits(g, 5, 63), to_bits(b, 0, 31)) end },
    rgba4 = { ffi.typeof("uint16_t (*)[1]"),
        function(at)
            return from_bits(at[0], 12, 15), from_bits(at[0], 8, 15), from_bits(at[0], 4, 15), from_bits(at[0], 0, 15)
        end,
        function(at, r, g, b, a)
            at[0] = bor(to_bits(r, 12, 15), to_bits(g, 8, 15), to_bits(b, 4, 15), to_bits(a, 0, 15))
        end },
    rgb5a1 = { ffi.typeof("uint16_t (*)[1]"),
        function(at)
            return from_bits(at[0], 11, 31), from_bits(at[0], 6, 31), from_bits(at[0], 1, 31), from_bits(at[0], 0, 1)
        end,
        function(at, r, g, b, a)
            at[0] = bor(to_bits(r, 11, 31), to_bits(g, 6, 31), to_bits(b, 1, 31), to_bits(a, 0, 1))
        end },
    rgb10a2 = { ffi.typeof("int32_t (*)[1]"),
        function(at)
            return from_bits(at[0], 0, 1023), from_bits(at[0], 10, 1023), from_bits(at[0], 20, 1023),
                from_bits(at[0], 30, 3)
        end,
        function(at, r, g, b, a)
            at[0] = bor(to_bits(r, 0, 1023), to_bits(g, 10, 1023), to_bits(b, 20, 1023), to_bits(a, 30, 3))
        end },
}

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

---@param image userdata
---@param mapping Mapping
local function map_in_place(image, mapping, left, top, right, bottom)
    local proxy, width, coding = ffi.cast(AS_PROXY, image), get_dimensions(image), CODINGS[get_format(image)]
    local pixels, load, store = ffi.cast(coding[1], proxy.data.bytes), coding[2], coding[3]
    for y = top, bottom do
        local row = pixels + y * width
        for x = left, right do
            local r, g, b, a = mapping(x, y, load(row[x]))
            if proxy.data == nil then
                error(RELEASED, 3)
            end
            store(row[x], r, g, b, a or 1)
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
    local map = is_compiling() and CODINGS[get_format(self)] and map_in_place or map_any
    x, y = floor(x), floor(y)
    map(self, mapping, x, y, x + floor(width) - 1, y + floor(height) - 1)
end

function ImageData:setPixel(x, y, r, g, b, a)
    if type(r) == "table" then
        r, g, b, a = r[1], r[2], r[3], r[4]
    end
    return set_pixel(self, x, y, r, g, b, a)
end
