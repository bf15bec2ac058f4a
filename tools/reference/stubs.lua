-- Definition files for the Lua Language Server.
local sections = require("reference.sections")
local text = require("bindings.text")
local words = require("reference.words")

local stubs = {}

-- Each stub, and the name by which `require` gives it. The others declare globals.
local MODULES = {
    singe = false, love = false, kit = "scorch.kit", bump = "bump", cjson = "cjson", lfs = "lfs", lpeg = "lpeg",
    re = "re",
}
-- The server may have definitions of its own for LÖVE, and would complain that these have other parameters.
local HEAD = [[
---@meta %s
---@diagnostic disable: redundant-parameter
-- Tells an editor about Scorch's functions. No game runs it.

]]
local BUILT_INTO_THE_SERVER = { coroutine = true, math = true, string = true, table = true }
local KEYWORDS = { ["end"] = "finish", ["function"] = "fn", ["repeat"] = "again", ["until"] = "limit" }
local TYPES = {
    enum = "string", file = "file*", path = "string", pointer = "ffi.cdata*", points = "number[]",
    range = "integer", text = "string|number", truth = "any", tuple = "number[]", numbers = "number|number[]",
}

---@class Stub
---@field name string
---@field blocks string[]
---@field tables table<string, boolean> Those that it has declared.

---@param stub Stub
---@param slot Slot
---@return string
local function type_of(stub, slot)
    if slot.choices then
        return '"' .. table.concat(slot.choices, '"|"') .. '"'
    elseif slot.class and stub.name == "kit" then
        return "love.Image|love.ImageData"
    end
    return TYPES[slot.type] or slot.class and (stub.name == "love" and "love." or "") .. slot.class or slot.type
end

---Declares the table that a name is in, and those round that.
---@param stub Stub
---@param name string
local function declare_holder(stub, name)
    local holder = name:match("^(.+)%.")
    if holder and not (stub.tables[holder] or BUILT_INTO_THE_SERVER[holder]) then
        stub.tables[holder] = true
        declare_holder(stub, holder)
        table.insert(stub.blocks, ("---@class %s\n%s%s = {}\n"):format(holder, holder == stub.name and MODULES[holder]
            and "local " or "", holder))
    end
end

---@param stub Stub
---@param form Declaration
---@param name string
---@param results Slot[]
---@return string
local function write_function(stub, form, name, results)
    local lines, names = {}, {}
    for index, slot in ipairs(form.parameters) do
        -- The engine drops a fraction where it wants a whole number.
        local kind = type_of(stub, slot):gsub("^integer$", "number")
        names[index] = slot.type == "numbers" and "..." or KEYWORDS[slot.name] or slot.name
        local note = slot.low and " " .. words.type(slot) .. "." or ""
        lines[index] = ("---@param %s%s %s%s%s\n"):format(names[index], slot.default and "?" or "", kind, note,
            slot.default and slot.default ~= "nil" and (" Is %s if left out."):format(slot.default) or "")
    end
    for _, slot in ipairs(results) do
        lines[#lines + 1] = ("---@return %s %s\n"):format(type_of(stub, slot), slot.name)
    end
    return ("%sfunction %s(%s) end\n"):format(table.concat(lines), name, table.concat(names, ", "))
end

---A class's methods hang from a local variable: those of `bump.World` from `world`.
---@param stub Stub
---@param form Declaration
---@return string
local function write_value(stub, form)
    local fields = text.join(form.fields, "", function(slot)
        return ("---@field %s %s\n"):format(slot.name, type_of(stub, slot))
    end)
    local parent = form.value.type:match("^class%(?(%w*)")
    if parent then
        return ("---@class %s%s\n%slocal %s = {}\n"):format(
            form.name, parent ~= "" and ": " .. parent or "", fields, form.name:match("%w+$"):lower())
    elseif fields ~= "" then
        return ("---@class %s\n%s%s = {}\n"):format(form.name, fields, form.name)
    end
    return ("---@type %s\n%s = nil\n"):format(type_of(stub, form.value), form.name)
end

---@param stub Stub
---@param entry Entry
local function add_entry(stub, entry)
    for _, part in ipairs(entry.parts) do
        local example = (part.example or "") ~= "" and "\n```lua\n" .. part.example .. "\n```" or ""
        local comment = part.summary ~= "" and (part.summary .. example .. "\n"):gsub("[^\n]*\n", "---%0") or ""
        for _, form in ipairs(part.forms) do
            local name = (stub.name == "kit" and "kit." or "") .. form.name
            declare_holder(stub, name)
            -- A `(...)` form gives what the declared ones do, or else anything.
            local usual = part.forms[1].results
            local results = not form.is_raw and form.results or usual[1] and usual or form.parameters
            local code = form.value and write_value(stub, form) or write_function(stub, form, name, results)
            table.insert(stub.blocks, comment .. code)
        end
    end
end

---@param stub Stub
---@param love LoveApi
local function add_love(stub, love)
    local classes = {}
    for name in pairs(love.parents) do
        classes[#classes + 1] = name
    end
    table.sort(classes)
    for _, name in ipairs(classes) do
        local parent = love.parents[name] and ": love." .. love.parents[name] or ""
        table.insert(stub.blocks, ("---@class love.%s%s\nlocal %s = {}\n"):format(name, parent, name))
    end
    for _, entry in ipairs(love.entries) do
        add_entry(stub, entry)
    end
end

---@param list Section[]
---@param love LoveApi
---@return table<string, string> files
function stubs.make(list, love)
    local named, made = {}, {}
    for name in pairs(MODULES) do
        named[name] = { name = name, blocks = {}, tables = {} }
    end
    for entry in sections.entries(list) do
        for _, name in ipairs(entry.stubs) do
            add_entry(named[name], entry)
        end
    end
    add_love(named.love, love)
    for name, module in pairs(MODULES) do
        made[name .. ".lua"] = HEAD:format(module or "_") .. table.concat(named[name].blocks, "\n")
            .. (module and "\nreturn " .. name .. "\n" or "")
    end
    return made
end

return stubs
