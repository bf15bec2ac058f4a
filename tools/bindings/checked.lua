-- Writes a declaration's checked function, which takes plain values, tests them and calls the implementation.
local passing = require("passing")
local text = require("text")
local fill = text.fill

local checked = {}

---The C name of what a handle, an object or an enum is one of.
---@param slot Slot
---@return string
function checked.kind_of(slot)
    return "&" .. text.snake_case(slot.class) .. ({ handle = "_kind", object = "_type", enum = "_enum" })[slot.type]
end

---The test that a parameter's value must pass, and what the implementation is then given.
---@param form Declaration
---@param index integer
---@return string? test, string argument
local function check_of(form, index)
    local slot, name = form.parameters[index], "p" .. index
    local rest = fill("&(Arguments){@_state, @, %d, @_last}", name):format(index)
    if slot.type == "integer" then
        return nil, fill("api_integer(@)", name)
    elseif slot.type == "range" then
        return ("api_is_in_range(%s, %d, %d)"):format(name, slot.low, slot.high), "(int)" .. name
    elseif slot.type == "handle" then
        return fill("(@_object = handle_object(@, ", name) .. checked.kind_of(slot) .. "))",
            slot.c_type == "Handle" and name or name .. "_object"
    elseif slot.type == "object" then
        local test = fill("(@_object = proxy_object(@, ", name) .. checked.kind_of(slot) .. "))"
        return slot.default and ("(!%s || %s)"):format(name, test) or test, name .. "_object"
    elseif slot.type == "path" then
        return fill("api_is_path((Text){@, @_length})", name), name
    elseif slot.type == "string" or slot.type == "text" then
        return nil, slot.c_type == "Text" and fill("(Text){@, @_length}", name) or name
    elseif slot.type == "points" then
        return fill("(@ || (@ = api_read_points(@_handed[%d], &@_room)))", name):format(index), "*" .. name
    elseif slot.type == "nil" then
        return nil, nil
    elseif slot.type == "tuple" then
        return nil, fill("(Tuple){{@_1, @_2, @_3, @_4}}", name)
    elseif slot.type == "numbers" then
        return ("love_numbers_in(%s, %s, &numbers)"):format(rest, passing.has_ffi_door(form)), "numbers"
    elseif slot.type == "arguments" then
        return nil, rest
    end
    return nil, name
end

---@param form Declaration
---@param lines string[]
---@return string[] heads, string[] arguments
local function write_checks(form, lines)
    local heads, tests, arguments = {}, {}, { form.takes_state and "L" or nil }
    arguments[#arguments + 1] = form.constants
    if not passing.has_ffi_door(form) then
        heads[1], lines[1] = "lua_State *L", "(void)L;"
    end
    -- x - x is 0 unless x is a NaN or an infinity, so one comparison serves for all the numbers.
    local zero = text.join(form.is_love and {} or form.parameters, " + ", function(slot, index)
        return (slot.type == "number" or slot.type == "integer") and fill("(@ - @)", "p" .. index) or nil
    end)
    tests[1] = zero ~= "" and zero .. " == 0" or nil
    for index, slot in ipairs(form.parameters) do
        local name = "p" .. index
        heads[#heads + 1] = fill(passing.of[slot.type].c, name)
        lines[#lines + 1] = slot.class and slot.type ~= "enum" and fill("void *@_object = NULL;", name) or nil
        lines[#lines + 1] = heads[#heads]:find("_length") and fill("(void)@_length;", name)
        lines[#lines + 1] = slot.type == "points" and fill("PointsRoom @_room;", name) or nil
        lines[#lines + 1] = slot.type == "numbers" and "Numbers numbers = {0};" or nil
        tests[#tests + 1], arguments[#arguments + 1] = check_of(form, index)
    end
    lines[#lines + 1] = tests[1] and ("if (__builtin_expect(!(%s), 0)) return CALL_MISMATCH;"):format(
        table.concat(tests, " && "))
    return heads, arguments
end

---Constructors hand over their reference, and NULL from one is a failure.
---@param form Declaration
---@return boolean
local function is_constructor(form)
    return form.name:match("^_?new") ~= nil or form.name == "clone"
end

---@param form Declaration
---@param arguments string[]
---@param lines string[]
local function write_call(form, arguments, lines)
    local returns_result = form.c_result ~= "void" and form.c_result ~= "Outcome"
    for index, slot in ipairs(returns_result and {} or form.results) do
        if slot.c_type then
            lines[#lines + 1] = ("%s r%d = {0};"):format(slot.c_type:gsub("%*$", ""), index)
            arguments[#arguments + 1] = "&r" .. index
        end
    end
    local call = ("%s(%s);"):format(form.c_name, table.concat(arguments, ", "))
    if returns_result then
        local kind = form.results[1].type
        lines[#lines + 1] = form.c_result .. " r1 = " .. call
        lines[#lines + 1] = (kind == "handle" or kind == "object" and is_constructor(form))
            and "if (!r1) return CALL_REFUSED;" or nil
    elseif form.c_result == "Outcome" then
        lines[#lines + 1] = "Outcome outcome = " .. call
        lines[#lines + 1] = "if (outcome == OUTCOME_UNFIT) return CALL_MISMATCH;"
        lines[#lines + 1] = "if (outcome == OUTCOME_NOTHING) return CALL_NOTHING;"
        lines[#lines + 1] = "if (outcome != OUTCOME_DONE) return outcome == OUTCOME_NIL ? CALL_NIL : CALL_REFUSED;"
    else
        lines[#lines + 1] = call
    end
end

---A push may run a finalizer, whose own calls would change `api_results`, so those are written last.
---@param form Declaration
---@param lines string[]
local function write_results(form, lines)
    local plain = {}
    for index, slot in ipairs(passing.is_predicate(form) and {} or form.results) do
        local name, c_type = "r" .. index, slot.c_type or form.c_result
        if passing.is_plain_result[slot.type] then
            plain[#plain + 1] = ("api_results[%d] = %s%s;"):format(
                index - 1, slot.type == "pointer" and "(double)(uintptr_t)" or "", name)
        elseif slot.type == "string" then
            local push = c_type:match("^Text") and "lua_pushlstring(L, @.chars, @.length);" or "lua_pushstring(L, @);"
            lines[#lines + 1] = fill(push, name)
        elseif slot.type == "object" then
            lines[#lines + 1] = fill(is_constructor(form) and "love_push_new(L, @);" or "love_push(L, @);", name)
        end
    end
    lines[#lines + 1] = plain[1] and table.concat(plain, " ")
    lines[#lines + 1] = passing.is_predicate(form) and "return r1;" or "return CALL_DONE;"
end

---The checked function, and the one through which the C API reaches it; or a raw form's lua_CFunction.
---@param form Declaration
---@return string
function checked.write(form)
    if form.is_raw then
        return ("static int %s_raw(lua_State *L) {\n    return %s(L%s);\n}\n"):format(
            form.symbol, form.c_name, form.constants and ", " .. form.constants or "")
    end
    local lines = {}
    local heads, arguments = write_checks(form, lines)
    write_call(form, arguments, lines)
    write_results(form, lines)
    local values = text.join(form.parameters, ", ", function(slot, index)
        return fill(passing.of[slot.type].value, "values[" .. index - 1 .. "]")
    end)
    local state = passing.has_ffi_door(form) and "" or values == "" and "L" or "L, "
    return fill([[
static int @_checked(%s) {
    %s
}

static int @_unpack(lua_State *L, const ApiValue *values) {
    (void)L, (void)values;
    return @_checked(%s%s);
}
]], form.symbol):format(heads[1] and table.concat(heads, ", ") or "void", table.concat(lines, "\n    "), state, values)
end

return checked
