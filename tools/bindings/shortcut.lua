-- Writes the lua_CFunction that tries a LÖVE function's first form on the usual arguments, with no tables to read. It
-- keeps small calls cheap while the JIT is off, and leaves anything unusual, and every error, to love_call.
local checked = require("checked")
local passing = require("passing")
local text = require("text")

local shortcut = {}

-- How to read an argument, and when that was not right. `@` is its variable, `$` its place and `#` its enum.
local NUMBER = { "double", "lua_tonumber(L, $)", "@ == 0 && lua_type(L, $) != LUA_TNUMBER" }
local READERS = {
    number = NUMBER, integer = NUMBER,
    boolean = { "bool", "lua_toboolean(L, $)", "!lua_isboolean(L, $)" },
    object = { "const Proxy *", "love_to_proxy(L, $)", "!@" },
    enum = { "int", "lua_type(L, $) == LUA_TSTRING ? love_to_enum(L, $, #) : -1", "@ < 0" },
    ["nil"] = { "bool", "false", "!lua_isnoneornil(L, $)" },
}
local IS_PUSHED = { number = true, integer = true, boolean = true, enum = true }

---@param form Declaration
---@return boolean
function shortcut.serves(form)
    local possible = form.is_love and form.is_first and passing.has_ffi_door(form) and not form.returns_self
    for _, slot in ipairs(form.parameters) do
        possible = possible and READERS[slot.type] ~= nil
    end
    for _, slot in ipairs(form.results) do
        possible = possible and IS_PUSHED[slot.type] ~= nil
    end
    return possible
end

---@param slot Slot
---@param index integer
---@return string
local function read(slot, index)
    local c_type, value, misfit = unpack(READERS[slot.type])
    if slot.default then
        local default = slot.like and "p" .. slot.like
            or slot.type == "enum" and ("enum_value(#, %s)"):format(slot.default)
            or slot.default ~= "nil" and slot.default
            or slot.type == "number" and "LEFT_OUT" or "0"
        value, misfit = ("count < $ ? %s : %s"):format(default, value), "count >= $ && " .. misfit
    end
    local lines = ("    %s @ = %s;\n    if (%s) return love_call(L);\n"):format(c_type, value, misfit)
    local kind = slot.type == "enum" and checked.kind_of(slot)
    return (text.fill(lines, "p" .. index):gsub("[$#]", { ["$"] = index, ["#"] = kind }))
end

---@param form Declaration
---@param slot Slot
---@param index integer
---@return string
local function push(form, slot, index)
    local value = passing.is_predicate(form) and "status" or ("api_results[%d]"):format(index - 1)
    if slot.type == "enum" then
        return ("    lua_pushstring(L, (%s)->names[(int)%s]);\n"):format(checked.kind_of(slot), value)
    end
    return ("    lua_push%s(L, %s);\n"):format(slot.type == "boolean" and "boolean" or "number", value)
end

---@param form Declaration
---@return string?
function shortcut.write(form)
    if not shortcut.serves(form) then
        return nil
    end
    local readings = text.join(form.parameters, "", read)
    return text.fill([[
static int @_raw(lua_State *L) {
%s%s    int status = @_checked(%s);
    if (status == CALL_NIL) return lua_pushnil(L), 1;
    if (status < 0) return love_call(L);
%s    return %d;
}
]], form.symbol):format(
        readings:find("count") and "    int count = lua_gettop(L);\n" or "",
        readings,
        text.join(form.parameters, ", ", function(_, index) return "p" .. index end),
        text.join(form.results, "", function(slot, index) return push(form, slot, index) end), #form.results)
end

return shortcut
