-- How each declared type reaches a checked function. `c` is its parameters there, `value` reads them from an ApiValue,
-- and for a type that the FFI can carry, `test` is the Lua that lets it through and `pass` the Lua that hands it over.
-- `@` is the value's name, and `$` its enum's table, or else its place.
local passing = {}

passing.LEFT_OUT = "-0x1.fffffffffffffp1023" -- As in script/api.h.

local NUMBER = { c = "double @", value = "@.number", ffi = "double", test = 'type(@) == "number"', pass = "@" }
local STRING = {
    c = "const char *@, size_t @_length", value = "@.text.chars, @.text.length", ffi = "const char *, size_t",
    test = 'type(@) == "string"', pass = "@, #@",
}
local THE_REST = {
    c = "lua_State *@_state, const StackValue *@, int @_last", value = "L, NULL, @.arguments.last",
    ffi = "void *, const void *, int", test = "@_is_handed", pass = "nil, handed, count",
}
local ON_STACK = { c = "int @", value = "@.index" }

passing.of = {
    number = NUMBER, integer = NUMBER, range = NUMBER, handle = NUMBER,
    string = STRING, text = STRING, path = STRING,
    table = ON_STACK, ["function"] = ON_STACK, any = ON_STACK,
    boolean = { c = "bool @", value = "@.number", ffi = "bool", test = 'type(@) == "boolean"', pass = "@" },
    truth = { c = "bool @", value = "@.number", ffi = "bool", test = "true", pass = "not not @" },
    enum = { c = "int @", value = "(int)@.number", ffi = "int", test = 'type(@) == "string" and $[@]', pass = "$[@]" },
    object = {
        c = "const Proxy *@", value = "@.pointer", ffi = "const void *",
        test = '(type(@) == "userdata" and getmetatable(@))', pass = "@",
    },
    points = {
        c = "const Points *@, const StackValue *@_handed", value = "&@.points, NULL", ffi = "void *, const void *",
        test = 'type(@) == "table" and rawset(hand, $, @)', pass = "nil, handed",
    },
    ["nil"] = {
        c = "__attribute__((unused)) bool @", value = "false", ffi = "bool", test = "@ == nil", pass = "false",
    },
    tuple = {
        c = "double @_1, double @_2, double @_3, double @_4", ffi = "double, double, double, double",
        value = "@.tuple.at[0], @.tuple.at[1], @.tuple.at[2], @.tuple.at[3]", test = "is_tuple(@)",
        pass = ("rawget(@, 1), rawget(@, 2), rawget(@, 3) or #, rawget(@, 4) or #"):gsub("#", passing.LEFT_OUT),
    },
    numbers = THE_REST, arguments = THE_REST,
}

-- The results that come back through api_results. The others are pushed on the stack.
passing.is_plain_result = { number = true, integer = true, boolean = true, handle = true, enum = true, pointer = true }

---@param slot? Slot
---@return boolean
function passing.takes_the_rest(slot)
    return slot ~= nil and passing.of[slot.type] == THE_REST
end

---@param form Declaration
---@return boolean
function passing.has_ffi_door(form)
    local possible = not form.takes_state
    for _, slot in ipairs(form.parameters) do
        possible = possible and passing.of[slot.type].ffi ~= nil
    end
    for _, slot in ipairs(form.results) do
        possible = possible and passing.is_plain_result[slot.type] ~= nil
    end
    return possible
end

---A lone boolean is the checked function's own result, which spares the hottest calls a trip through memory.
---@param form Declaration
---@return boolean
function passing.is_predicate(form)
    return #form.results == 1 and form.results[1].type == "boolean"
end

return passing
