-- luajit main.lua SOURCE OUTPUT: writes the bindings for the declarations in SOURCE.
--
-- Each declaration becomes one checked C function. Lua's C API and the FFI are two doors to it, and a call that the FFI
-- door refuses goes round again through the other, which explains why.
package.path = arg[0]:match("^(.-)[^/]*$") .. "?.lua"
local checked = require("checked")
local declarations = require("declarations")
local passing = require("passing")
local shortcut = require("shortcut")
local text = require("text")
local wrappers = require("wrappers")

local source, output = arg[1], arg[2]

---@param slot Slot
---@return string
local function slot_row(slot)
    local fields = { ('.name = "%s", .type = API_%s'):format(slot.name, slot.type:upper()) }
    fields[#fields + 1] = slot.class and ".kind = " .. checked.kind_of(slot)
    fields[#fields + 1] = slot.low and (".low = %d, .high = %d"):format(slot.low, slot.high)
    if slot.like then
        fields[#fields + 1] = ".like = " .. slot.like
    elseif slot.type == "number" and slot.default == "nil" then
        fields[#fields + 1] = ".fallback.number = LEFT_OUT"
    elseif slot.default and slot.default:match('^"') then
        fields[#fields + 1] = (".fallback.text = {%s, %d}"):format(slot.default, #slot.default - 2)
    elseif slot.default and slot.default ~= "nil" then
        fields[#fields + 1] = ".fallback.number = " .. slot.default
    end
    return "{" .. table.concat(fields, ", ") .. "}"
end

---@param slots Slot[]
---@return string
local function slot_table(slots)
    return #slots > 0 and ("(const ApiSlot[]){%s}, %d"):format(text.join(slots, ", ", slot_row), #slots) or "NULL, 0"
end

local forms = declarations.read(source)
local shortcuts, entries = shortcut.write(forms)

---@param form Declaration
---@return string
local function form_row(form)
    local signature = form.is_love and "NULL" or text.c_string(declarations.signature(form))
    return ('    {"%s", %s,\n     %s, %d,\n     %s,\n     %s, %s, %s, %s, %s, %s},\n'):format(
        form.name, signature, slot_table(form.parameters), form.required, slot_table(form.results),
        form.is_raw and "NULL" or form.symbol .. "_unpack",
        passing.has_ffi_door(form) and ("(ApiDoor)%s_checked"):format(form.symbol) or "NULL",
        form.is_raw and form.symbol .. "_raw" or "NULL", entries[form] or "NULL",
        form.owner and checked.kind_of({ type = "object", class = form.owner }) or "NULL", form.returns_self)
end

local name = source:match(".*/api/(.*)%.c$"):gsub("/", "_")
local love_module = source:match(".*/api/love/(%w+)/")

local file = assert(io.open(output, "w"))
file:write("// Written by tools/bindings. Change the declarations, not this.\n\n",
    love_module and '#include "api/love/call.h"\n\n' or "",
    text.join(forms, "\n", checked.write), "\n", shortcuts,
    "\nstatic const ApiForm forms[] = {\n", text.join(forms, "", form_row), "};\n\n")
local bytecode = wrappers.write(forms)
file:write(("const ApiModule %s = {forms, %d, {%s, %d}};\n"):format(name, #forms, text.c_string(bytecode), #bytecode))
if love_module then
    file:write(('LOVE_FUNCTIONS("%s", %s)\n'):format(love_module, name))
end
file:close()
