-- The methods of ImageData that call a game's function or take a table, which only Lua can do in compiled code.
local love_image, methods_of, _, engine_functions = ...
local ImageData = methods_of("ImageData")
local ffi, is_compiling = require("ffi"), require("jit").status
local concat, error, floor, format, loadstring, type = table.concat, error, math.floor, string.format, loadstring, type
local set_pixel, get_dimensions, get_format = ImageData.setPixel, ImageData.getDimensions, ImageData.getFormat

local get_coding, map_in_c = love_image._getCoding, love_image._map
love_image._getCoding, love_image._map = nil, nil

-- A Proxy, and the start of the Data that it holds.
local AS_PROXY = ffi.typeof([[struct {
    uint64_t mark;
    struct { void *type; int references; bool gone; double serial; int place; uint8_t *bytes; } *data;
} *]])

-- As in gfx/pixels.h.
local AS_LAYOUT = ffi.typeof("struct { int coding; uint8_t bits[4], offsets[4]; } *")
local AS_READER, AS_WRITER = ffi.typeof("double (*)(uint32_t)"), ffi.typeof("int32_t (*)(float, int)")
local PACKED, FLOATING = 2, 3

-- Each format has a loop of its own, so that the compiler sees its layout as constants.
local LOOP = [[
local tools, as_pixels, values, field_of = ...
local band, bor, lshift, rshift, max, min = tools.band, tools.bor, tools.lshift, tools.rshift, tools.max, tools.min
local cast, as_proxy, error = tools.cast, tools.as_proxy, tools.error
local RELEASED = "Cannot use object after it has been released."
return function(image, mapping, left, top, right, bottom, width)
    local proxy = cast(as_proxy, image)
    local data = proxy.data
    if data == nil then error(RELEASED, 3) end
    local pixels = cast(as_pixels, data.bytes)
    for y = top, bottom do
        local row = y * width
        for x = left, right do
            local pixel = pixels[row + x]
            local r, g, b, a = mapping(x, y, %s)
            if proxy.data == nil then error(RELEASED, 3) end
            g, b, a = g or 0, b or 0, a or 1
            %s
        end
    end
end]]

local TOOLS = {
    band = bit.band, bor = bit.bor, lshift = bit.lshift, rshift = bit.rshift, max = math.max, min = math.min,
    error = error, cast = ffi.cast, as_proxy = AS_PROXY,
}

local tables_of_values = {}

---A look-up is quicker than a division or a call.
---@param count integer
---@param value_of fun(field: integer): number
---@return ffi.cdata* values A pointer, which unlike an array is a constant to the compiler.
local function tabulate(count, value_of)
    if not tables_of_values[count] then
        local values = ffi.new("double[?]", count)
        for field = 0, count - 1 do
            values[field] = value_of(field)
        end
        tables_of_values[count] = values
    end
    return ffi.cast("const double *", tables_of_values[count])
end

---@param byte integer
---@return number
local function fraction_of(byte)
    return byte / 255
end

---The Lua that does for one channel what gfx/pixels.c does.
---@param coding integer
---@param bits integer
---@param field string The Lua that gives the channel's bits.
---@param value string The Lua that gives its new value.
---@return string reading, string new_field
local function code_channel(coding, bits, field, value)
    if coding == FLOATING then
        -- A shorter float is a half without its sign and its last bits.
        return bits == 32 and field or format("values[lshift(%s, %d)]", field, bits == 16 and 0 or 15 - bits),
            bits == 32 and value or format("field_of(%s, %d)", value, bits)
    end
    local largest = 2 ^ bits - 1
    return bits == 8 and format("values[%s]", field) or format("%s / %d", field, largest),
        format("min(max(%s, 0), 1) * %d%s", value, largest, coding == PACKED and "" or " + 0.5")
end

---@param image userdata
---@return function
local function make_loop(image)
    local layout, float_of, field_of = get_coding(image)
    layout = ffi.cast(AS_LAYOUT, layout)
    local bits, readings, writings = layout.bits, { 0, 0, 0, 1 }, {}
    local is_one_word = bits[0] % 8 ~= 0
    for i = 0, 3 do
        if bits[i] > 0 then
            local field = is_one_word and format("band(rshift(pixel[0], %d), %d)", layout.offsets[i], 2 ^ bits[i] - 1)
                or format("pixel[%d]", i)
            local reading, new_field = code_channel(layout.coding, bits[i], field, ({ "r", "g", "b", "a" })[i + 1])
            readings[i + 1] = reading
            writings[i + 1] = is_one_word and format("lshift(%s, %d)", new_field, layout.offsets[i])
                or field .. " = " .. new_field
        end
    end
    local unit_bits = is_one_word and bits[0] + bits[1] + bits[2] + bits[3] or bits[0]
    local unit = bits[0] == 32 and "float" or unit_bits == 32 and "int32_t" or format("uint%d_t", unit_bits)
    local as_pixels = ffi.typeof(format("%s (*)[%d]", unit, is_one_word and 1 or #writings))
    local source = format(LOOP, concat(readings, ", "),
        is_one_word and "pixel[0] = bor(" .. concat(writings, ", ") .. ")" or concat(writings, " "))
    local values = bits[0] == 8 and tabulate(2 ^ 8, fraction_of)
        or layout.coding == FLOATING and bits[0] < 32 and tabulate(2 ^ 16, ffi.cast(AS_READER, float_of))
    local loop = loadstring(source, "=[scorch image]")(TOOLS, as_pixels, values, ffi.cast(AS_WRITER, field_of))
    engine_functions[loop] = true -- So that the pixels outlast a finalizer that releases them meanwhile.
    return loop
end

local loops = {}

---@param value any
---@param position integer
---@param wanted type
local function check(value, position, wanted)
    if type(value) ~= wanted then
        error(("bad argument #%d to ImageData:mapPixel (expected %s)"):format(position, wanted), 3)
    end
    return value
end

---@param mapping fun(x: integer, y: integer, r: number, g: number, b: number, a: number): ...: number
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
    local map = map_in_c
    if is_compiling() then
        local name = get_format(self)
        map = loops[name] or make_loop(self)
        loops[name] = map
    end
    x, y = floor(x), floor(y)
    map(self, mapping, x, y, x + floor(width) - 1, y + floor(height) - 1, all_across)
end

-- Without `...`, LuaJIT would try a trace from here, fail at the tail call, and in the end give up on any loop that
-- calls this.
function ImageData.setPixel(...)
    local self, x, y, r, g, b, a = ...
    if type(r) == "table" then
        r, g, b, a = r[1], r[2], r[3], r[4]
    end
    return set_pixel(self, x, y, r, g, b, a)
end
