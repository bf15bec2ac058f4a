-- luajit bindings.lua SOURCE OUTPUT: writes the C and the FFI wrappers for the declarations in SOURCE.
--
-- Each declaration becomes one `checked` C function, which takes plain values, tests them and calls the implementation.
-- Lua's C API and the FFI are two doors to it. A call that the FFI door refuses goes round again through the other,
-- which explains why.
package.path = arg[0]:match("^(.-)[^/]*$") .. "?.lua"
local declarations = require("declarations")

local source, output = arg[1], arg[2]

-- For each type: how it reaches the checked function, and the Lua test that lets it through the FFI door. `@` is the
-- value's name. Types without an `ffi` can come only through the C API.
local NUMBER = { c = "double @", value = "@.number", ffi = "double", test = 'type(@) == "number"', pass = "@" }
local STRING = {
    c = "const char *@, size_t @_length", value = "@.text.chars, @.text.length", ffi = "const char *, size_t",
    test = 'type(@) == "string"', pass = "@, #@",
}
local ON_STACK = { c = "int @", value = "@.index" }
local PASSING = {
    number = NUMBER, integer = NUMBER, range = NUMBER, handle = NUMBER,
    boolean = { c = "bool @", value = "@.number", ffi = "bool", test = 'type(@) == "boolean"', pass = "@" },
    string = STRING, text = STRING, path = STRING,
    points = {
        c = "const double *@, size_t @_length", value = "@.points.xy, @.points.count", ffi = "const double *, size_t",
        test = "copy_points(@, lists[$])", pass = "lists[$], #@ / 2",
    },
    table = ON_STACK, ["function"] = ON_STACK, any = ON_STACK,
}
local IN_RESULTS = { number = true, integer = true, boolean = true, handle = true }

---@generic T
---@param list T[]
---@param separator string
---@param describe fun(item: T, index: integer): string?
---@return string
local function join(list, separator, describe)
    local parts = {}
    for index, item in ipairs(list) do
        parts[#parts + 1] = describe(item, index)
    end
    return table.concat(parts, separator)
end

---@param template string
---@param name string
---@return string
local function fill(template, name)
    return (template:gsub("@", name))
end

---@param text string
---@return string
local function c_string(text)
    return '"' .. text:gsub('[\\"?]', "\\%0"):gsub("\n", "\\n") .. '"'
end

---@param slot Slot
---@return string
local function kind_of(slot)
    return "&" .. slot.handle:gsub("(%l)(%u)", "%1_%2"):lower() .. "_kind"
end

---@param form Declaration
---@return boolean
local function has_ffi_door(form)
    return not form.takes_state
        and join(form.parameters, "", function(slot) return not PASSING[slot.type].ffi and "no" or nil end) == ""
        and join(form.results, "", function(slot) return not IN_RESULTS[slot.type] and "no" or nil end) == ""
end

---A lone boolean is the checked function's own result, which spares the hottest calls a trip through memory.
---@param form Declaration
---@return boolean
local function is_predicate(form)
    return #form.results == 1 and form.results[1].type == "boolean"
end

---The test that a parameter's value must pass, and what the implementation is then given.
---@param slot Slot
---@param name string
---@return string? test, string argument
local function check_of(slot, name)
    if slot.type == "integer" then
        return nil, fill("api_integer(@)", name)
    elseif slot.type == "range" then
        return ("api_is_in_range(%s, %d, %d)"):format(name, slot.low, slot.high), "(int)" .. name
    elseif slot.type == "handle" then
        local test = ("(%s_object = handle_object(%s, %s))"):format(name, name, kind_of(slot))
        return test, slot.c_type == "Handle" and name or name .. "_object"
    elseif slot.type == "path" then
        return fill("api_is_path((Text){@, @_length})", name), name
    elseif slot.type == "string" or slot.type == "text" then
        return nil, fill("(Text){@, @_length}", name)
    elseif slot.type == "points" then
        return fill("api_are_finite((Points){@, @_length})", name), fill("(Points){@, @_length}", name)
    end
    return nil, name
end

---@param form Declaration
---@return string
local function checked_function(form)
    local heads, lines, tests, arguments = {}, {}, {}, {}
    if not has_ffi_door(form) then
        heads[1], lines[1] = "lua_State *L", "(void)L;"
    end
    arguments[1] = form.takes_state and "L" or nil
    -- x - x is 0 unless x is a NaN or an infinity, so one comparison serves for all the numbers.
    local zero = join(form.parameters, " + ", function(slot, index)
        return (slot.type == "number" or slot.type == "integer") and fill("(@ - @)", "p" .. index) or nil
    end)
    tests[1] = zero ~= "" and zero .. " == 0" or nil
    for index, slot in ipairs(form.parameters) do
        local name = "p" .. index
        heads[#heads + 1] = fill(PASSING[slot.type].c, name)
        lines[#lines + 1] = slot.handle and fill("void *@_object;", name)
        tests[#tests + 1], arguments[#arguments + 1] = check_of(slot, name)
    end
    lines[#lines + 1] = tests[1] and ("if (__builtin_expect(!(%s), 0)) return CALL_REFUSED;"):format(
        table.concat(tests, " && "))

    local returns_result = form.c_result ~= "void" and form.c_result ~= "Outcome"
    for index, slot in ipairs(returns_result and {} or form.results) do
        if slot.c_type then
            lines[#lines + 1] = ("%s r%d = {0};"):format(slot.c_type:gsub("%*$", ""), index)
            arguments[#arguments + 1] = "&r" .. index
        end
    end
    local call = ("%s(%s);"):format(form.c_name, table.concat(arguments, ", "))
    if returns_result then
        lines[#lines + 1] = form.c_result .. " r1 = " .. call
        lines[#lines + 1] = form.results[1].handle and "if (!r1) return CALL_REFUSED;"
    elseif form.c_result == "Outcome" then
        lines[#lines + 1] = "Outcome outcome = " .. call
        lines[#lines + 1] = "if (outcome != OUTCOME_DONE) return outcome == OUTCOME_NIL ? CALL_NIL : CALL_REFUSED;"
    else
        lines[#lines + 1] = call
    end
    for index, slot in ipairs(is_predicate(form) and {} or form.results) do
        if IN_RESULTS[slot.type] then
            lines[#lines + 1] = ("api_results[%d] = r%d;"):format(index - 1, index)
        elseif slot.type == "string" then
            lines[#lines + 1] = ("lua_pushstring(L, r%d);"):format(index)
        end
    end
    lines[#lines + 1] = is_predicate(form) and "return r1;" or "return CALL_DONE;"
    return ("static int %s_checked(%s) {\n    %s\n}\n"):format(
        form.c_name, heads[1] and table.concat(heads, ", ") or "void", table.concat(lines, "\n    "))
end

---@param form Declaration
---@return string
local function unpacking_function(form)
    local arguments = join(form.parameters, ", ", function(slot, index)
        return fill(PASSING[slot.type].value, "values[" .. index - 1 .. "]")
    end)
    local state = has_ffi_door(form) and "" or arguments == "" and "L" or "L, "
    return ("static int %s_unpack(lua_State *L, const ApiValue *values) {\n    (void)L, (void)values;\n"
        .. "    return %s_checked(%s%s);\n}\n"):format(form.c_name, form.c_name, state, arguments)
end

---@param slots Slot[]
---@return string
local function slot_table(slots)
    local rows = join(slots, ", ", function(slot)
        local fields = ('.name = "%s", .type = API_%s'):format(slot.name, slot.type:upper())
        local default = slot.default ~= "nil" and slot.default
        return "{" .. fields .. (slot.handle and ", .kind = " .. kind_of(slot) or "")
            .. (slot.low and (", .low = %d, .high = %d"):format(slot.low, slot.high) or "")
            .. (default and default:match('^"') and (", .fallback.text = {%s, %d}"):format(default, #default - 2)
                or default and ", .fallback.number = " .. default or "") .. "}"
    end)
    return #slots > 0 and ("(const ApiSlot[]){%s}, %d"):format(rows, #slots) or "NULL, 0"
end

---@param form Declaration
---@return string
local function form_row(form)
    return ('    {"%s", %s, %s, %s,\n     %s, %d,\n     %s, %s_unpack, %s},\n'):format(
        form.name, c_string(declarations.signature(form)), c_string(form.summary), c_string(form.example),
        slot_table(form.parameters), form.required, slot_table(form.results), form.c_name,
        has_ffi_door(form) and ("(ApiDoor)%s_checked"):format(form.c_name) or "NULL")
end

---The Lua that answers without calling C. A sum is finite only if all its numbers are; adding them in halves lets the
---compiler move the half that a loop does not change out of it.
---@param form Declaration
---@return string
local function twin_of(form)
    local function sum(first, last)
        local middle = math.floor((first + last) / 2)
        return first == last and "p" .. first or ("(%s + %s)"):format(sum(first, middle), sum(middle + 1, last))
    end
    local renamed = {}
    for index, slot in ipairs(form.parameters) do
        renamed[slot.name] = "p" .. index
    end
    return ("if abs%s < 1 / 0 and witnessing[0] == 0 then return %s and 1 or 0 end "):format(
        sum(1, #form.parameters), (form.twin:gsub("[%w_]+", renamed)))
end

---The Lua that tries one form of a function, and returns the checked function's status if that accepts the call.
---@param form Declaration
---@return string?
local function attempt(form)
    if not has_ffi_door(form) then
        return nil
    end
    local list = 0
    local preparation, tests, arguments = {}, { "true" }, {}
    for index, slot in ipairs(form.parameters) do
        local name, passing = "p" .. index, PASSING[slot.type]
        list = list + (slot.type == "points" and 1 or 0)
        preparation[#preparation + 1] = slot.default and fill("if @ == nil then @ = ", name) .. slot.default .. " end "
        preparation[#preparation + 1] = slot.type == "text"
            and fill('if type(@) == "number" then @ = tostring(@) end ', name) or nil
        tests[index] = fill(passing.test, name):gsub("%$", list)
        arguments[index] = fill(passing.pass, name):gsub("%$", list)
    end
    local count = form.required == #form.parameters and "count == " .. form.required
        or ("count >= %d and count <= %d"):format(form.required, #form.parameters)
    return ("if %s then %sif %s then %sreturn (%s(%s)) end end"):format(
        count, table.concat(preparation), table.concat(tests, " and "), form.twin and twin_of(form) or "",
        "door_" .. form.c_name, table.concat(arguments, ", "))
end

---Two functions, because only one with `...` can count its arguments, and only one without is compiled when it is called
---from code that is not. Neither ends in a tail call, of which a trace may hold only a few.
---@param forms Declaration[]
---@param first integer The first form's place in the module.
---@return string
local function wrapper(forms, first)
    local name, widest = forms[1].name, {}
    local doors = join(forms, "\n", function(form, index)
        if not has_ffi_door(form) then
            return nil
        end
        widest = #form.parameters > #widest and form.parameters or widest
        local types = join(form.parameters, ", ", function(slot) return PASSING[slot.type].ffi end)
        return ('local door_%s = cast("int (*)(%s)", doors[%d])'):format(form.c_name, types, first + index - 1)
    end)
    local parameters = join(widest, "", function(_, index) return ", p" .. index end)
    local results = is_predicate(forms[1]) and "status == 1" or join(forms[1].results, ", ", function(slot, index)
        return ("results[%d]%s"):format(index - 1, slot.type == "boolean" and " ~= 0" or "")
    end)
    return ([[
do
%s
local slow = slow.%s
local function try(count%s) %s return -1 end
function fast.%s(...)
local status = try(select("#", ...), ...)
if status >= 0 then return %s end
if status == -2 then return nil end
return slow(...)
end
end
]]):format(doors, name, parameters, join(forms, " ", attempt), name, results)
end

---@param forms Declaration[]
---@return string
local function wrappers(forms)
    local parts = { "local fast, slow, doors, cast, results, copy_points, lists, witnessing = ...\n"
        .. "local select, tostring, type = select, tostring, type\n"
        .. "local abs, max, min = math.abs, math.max, math.min\n" }
    local first = 1
    while forms[first] do
        local group, any_has_door = {}, false
        while forms[first + #group] and forms[first + #group].name == forms[first].name do
            group[#group + 1] = forms[first + #group]
            any_has_door = any_has_door or has_ffi_door(group[#group])
        end
        parts[#parts + 1] = any_has_door and wrapper(group, first) or nil
        first = first + #group
    end
    return table.concat(parts)
end

local forms = declarations.read(source)
local module = source:match("/api/(.*)%.c$"):gsub("/", "_")
local file = assert(io.open(output, "w"))
file:write("// Written by tools/bindings.lua. Change the declarations, not this.\n\n",
    join(forms, "\n", function(form) return checked_function(form) .. unpacking_function(form) end),
    "\nstatic const ApiForm forms[] = {\n", join(forms, "", form_row), "};\n\n",
    ("const ApiModule %s = {forms, %d,\n"):format(module, #forms),
    wrappers(forms):gsub("[^\n]*\n", function(line) return "    " .. c_string(line) .. "\n" end), "};\n")
file:close()
