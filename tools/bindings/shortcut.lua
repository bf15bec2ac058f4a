-- Writes the lua_CFunction that tries a function's forms on the usual arguments, as its FFI door does, with no tables
-- to read. It keeps small calls cheap in the interpreter, and leaves anything unusual to api_fall_back.
local checked = require("checked")
local passing = require("passing")
local text = require("text")

local shortcut = {}

-- How to read an argument: its C type, the test that it fits, its value, and what the checked function is given if that
-- is more. `@` is its variable, `$` its place and `#` its enum.
local NUMBER = { "double", "stack_is_number(stack_at(L, $))", "stack_number(stack_at(L, $))" }
local STRING = { "Text", "lua_type(L, $) == LUA_TSTRING", "api_text_at(L, $)", "@.chars, @.length" }
local THE_REST = { "int", "true", "lua_gettop(L)", "L, NULL, @" }
local READERS = {
    number = NUMBER, integer = NUMBER, range = NUMBER, handle = NUMBER, string = STRING, text = STRING, path = STRING,
    boolean = { "bool", "lua_isboolean(L, $)", "lua_toboolean(L, $)" },
    truth = { "bool", "true", "lua_toboolean(L, $)" },
    object = { "const Proxy *", "(@ = love_to_proxy(L, $))" },
    enum = { "int", "lua_type(L, $) == LUA_TSTRING && (@ = love_string_to_enum(L, $, #)) >= 0" },
    tuple = { "Tuple", "love_to_tuple(L, $, &@)", nil, "@.at[0], @.at[1], @.at[2], @.at[3]" },
    numbers = THE_REST, arguments = THE_REST,
    ["nil"] = { "bool", "lua_isnoneornil(L, $)" },
}

---Whether a call that its shortcut passes on to the next form would not have fitted by LÖVE's looser rules either.
---@param form Declaration
---@return boolean
local function is_clear_cut(form)
    local clear = not form.is_raw and not passing.has_ffi_door(form)
    for _, slot in ipairs(form.parameters) do
        clear = clear and (READERS[slot.type] == NUMBER or slot.type == "object" or slot.type == "nil")
    end
    return clear
end

---A form that has no FFI door may be taken only if it is LÖVE's, and any before it are clear cut.
---@param forms Declaration[]
---@param form Declaration
---@return boolean
local function serves(forms, form)
    local is_next = form.is_first or is_clear_cut(forms[form.number - 1]) and serves(forms, forms[form.number - 1])
    local possible = passing.has_ffi_door(form) or form.is_love and is_next and not form.is_raw
    for _, slot in ipairs(form.parameters) do
        possible = possible and READERS[slot.type] ~= nil
    end
    for _, slot in ipairs(form.results) do
        local is_alike = passing.is_plain_result[slot.type] == passing.is_plain_result[form.results[1].type]
        possible = possible and is_alike and slot.type ~= "pointer"
    end
    return possible
end

---@param slot Slot
---@return string
local function default_of(slot)
    return slot.like and "p" .. slot.like
        or slot.type == "enum" and ("enum_value(#, %s)"):format(slot.default)
        or slot.default:match('^"') and ("(Text){%s, %d}"):format(slot.default, #slot.default - 2)
        or slot.default ~= "nil" and slot.default
        or slot.type == "number" and "LEFT_OUT" or "@"
end

---@param form Declaration
---@param index integer
---@return string reading, string argument
local function read(form, index)
    local slot = form.parameters[index]
    local c_type, fits, value, argument = unpack(READERS[slot.type], 1, 4)
    -- A number that stands for text, or the reverse, must not send the call on to a later form.
    local may_stand_in = slot.type == "text" or READERS[slot.type] == NUMBER and is_clear_cut(form)
    local misfit = may_stand_in and "lua_isnumber(L, $) ? ANY(L) : NEXT(L)" or "NEXT(L)"
    local reading = ("if (%s) %s; else return %s;"):format(fits, value and "@ = " .. value or "(void)0", misfit)
    if slot.default then
        reading = ("if (lua_isnoneornil(L, $)) @ = %s;\n    else %s"):format(default_of(slot), reading)
    end
    local parts = { ["@"] = "p" .. index, ["$"] = index, ["#"] = slot.type == "enum" and checked.kind_of(slot) }
    reading = ("    %s @ = {0};\n    %s\n"):format(c_type, reading):gsub("[@$#]", parts)
    return reading, ((argument or "@"):gsub("@", parts))
end

---@param form Declaration
---@return string
local function push_results(form)
    -- Before any push, which may run a finalizer that makes calls of its own.
    local copies = text.join(passing.is_predicate(form) and {} or form.results, "", function(slot, index)
        return passing.is_plain_result[slot.type] and ("    double r%d = api_results[%d];\n"):format(index, index - 1)
    end)
    return copies .. text.join(form.results, "", function(slot, index)
        local value = passing.is_predicate(form) and "status" or "r" .. index
        if slot.type == "enum" then
            return ("    lua_pushstring(L, (%s)->names[(int)%s]);\n"):format(checked.kind_of(slot), value)
        end
        return passing.is_plain_result[slot.type]
            and ("    lua_push%s(L, %s);\n"):format(slot.type == "boolean" and "boolean" or "number", value)
    end) .. (form.returns_self and "    lua_settop(L, 1);\n    return 1;" or ("    return %d;"):format(#form.results))
end

---@param form Declaration
---@param following string The C function for a call that does not fit.
---@param catch_all string The one that takes any call.
---@return string
local function write_attempt(form, following, catch_all)
    local has_door, readings = passing.has_ffi_door(form), {}
    local arguments = { not has_door and "L" or nil }
    if not form.is_love then
        readings[1] = ("    if (lua_gettop(L) < %d || lua_gettop(L) > %d) return NEXT(L);\n"):format(
            form.required, #form.parameters)
    end
    for index = 1, #form.parameters do
        readings[#readings + 1], arguments[#arguments + 1] = read(form, index)
    end
    return (text.fill([[
static int @_shortcut(lua_State *L) {
%s    int status = @_checked(%s);
    if (status == CALL_NIL) return lua_pushnil(L), 1;
    if (status == CALL_NOTHING) return 0;
    if (status < 0) return status == CALL_MISMATCH ? NEXT(L) : %s(L);
%s
}
]], form.symbol):format(table.concat(readings), table.concat(arguments, ", "),
        has_door and "api_fall_back" or "love_raise", push_results(form)):gsub("NEXT", following)
        :gsub("ANY%(", catch_all .. "("))
end

---@param forms Declaration[]
---@return string code
---@return table<Declaration, string> entries For a function's first form, the name of its shortcut if it has one.
function shortcut.write(forms)
    local parts, entries, entry, catch_all = {}, {}, nil, nil
    for number = #forms, 1, -1 do
        local form = forms[number]
        if serves(forms, form) then
            parts[#parts + 1] = write_attempt(form, entry or "api_fall_back", catch_all or "api_fall_back")
            entry = form.symbol .. "_shortcut"
            catch_all = form.parameters[1] and form.parameters[1].type == "arguments" and entry or catch_all
        end
        if form.is_first then
            entries[form], entry, catch_all = entry, nil, nil
        end
    end
    return table.concat(parts, "\n"), entries
end

return shortcut
