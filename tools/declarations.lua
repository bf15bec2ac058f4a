-- Reads the declarations in a C source file. docs/declarations.md describes their form.
local declarations = {}

---@class Slot A parameter or a result.
---@field name string
---@field type string One of TYPES, "range" or "handle".
---@field handle? string The kind of handle, as declared: "Sprite".
---@field low? number
---@field high? number
---@field default? string As written.
---@field c_type? string

---@class Declaration
---@field name string
---@field parameters Slot[]
---@field required integer How many parameters have no default.
---@field results Slot[]
---@field summary string
---@field example string
---@field twin? string A predicate's answer as a Lua expression.
---@field c_name string
---@field c_result string
---@field takes_state boolean Whether the C function's first parameter is the lua_State.

local TYPES = {
    any = true, boolean = true, ["function"] = true, integer = true, number = true, path = true, points = true,
    string = true, table = true, text = true,
}

---@param text string
---@return string
local function trim(text)
    return text:match("^%s*(.-)%s*$")
end

---@param list string
---@return Slot[]
local function parse_slots(list)
    local slots = {}
    for entry in list:gmatch("[^,]+") do
        local head, default = entry:match("^([^=]*)=?(.*)$")
        local name, type_name = trim(head):match("^([%w_]+):? *(.*)$")
        assert(name, "cannot read '" .. entry .. "'")
        local slot = { name = name, type = type_name == "" and "number" or type_name }
        slot.default = default ~= "" and trim(default) or nil
        local low, high = type_name:match("^(%-?%d+)%.%.(%-?%d+)$")
        if low then
            slot.type, slot.low, slot.high = "range", tonumber(low), tonumber(high)
        elseif type_name:match("^%u%a*$") then
            slot.type, slot.handle = "handle", type_name
        else
            assert(TYPES[slot.type], "there is no type '" .. type_name .. "'")
        end
        slots[#slots + 1] = slot
    end
    return slots
end

---@param declaration Declaration
---@param head string The C function's head, up to its body.
local function read_c_function(declaration, head)
    local result, name, list = head:match("^%s*static%s+(.-)([%w_]+)%((.*)%)%s*$")
    assert(name, "a static C function must follow")
    declaration.c_result, declaration.c_name = trim(result), name
    local c_types = {}
    for parameter in list:gmatch("[^,]+") do
        c_types[#c_types + 1] = trim(trim(parameter):match("^(.-)[%w_]*$"))
    end
    declaration.takes_state = c_types[1] == "lua_State *"
    local position = declaration.takes_state and 2 or 1
    for _, slots in ipairs({ declaration.parameters, declaration.results }) do
        for _, slot in ipairs(slots) do
            slot.c_type, position = c_types[position], position + 1
        end
    end
end

---@param comment string
---@param head string
---@return Declaration
local function parse(comment, head)
    local signature, rest = comment:gsub("/// ?", ""):match("^(.-)\n(.*)$")
    local name, parameters, results = signature:match("^([%w_]+)%((.-)%) *%-?>?(.*)$")
    assert(name, "cannot read the signature")
    local summary, example, twin = {}, {}, {}
    for line in rest:gmatch("(.-)\n") do
        local code, expression = line:match("^> ?(.*)$"), line:match("^= (.*)$")
        table.insert(code and example or expression and twin or summary, code or expression or line)
    end
    assert(#summary > 0 and #example > 0, "a sentence and an example must follow the signature")
    local declaration = {
        name = name,
        parameters = parse_slots(parameters),
        results = parse_slots(results),
        summary = table.concat(summary, " "),
        example = table.concat(example, "\n"),
        twin = twin[1] and table.concat(twin, " "),
        required = 0,
    }
    for index, parameter in ipairs(declaration.parameters) do
        declaration.required = parameter.default and declaration.required or index
    end
    read_c_function(declaration, head)
    return declaration
end

---@param path string
---@return Declaration[]
function declarations.read(path)
    local list, comment, head = {}, "", ""
    for line in io.lines(path) do
        if line:match("^///") then
            comment = comment .. line .. "\n"
        elseif comment ~= "" then
            head = head .. line:match("^[^{]*") .. " "
            if line:find("{") then
                local parsed, declaration = pcall(parse, comment, head)
                list[#list + 1] = parsed and declaration or error(("%s: %s\n%s"):format(path, declaration, comment), 0)
                comment, head = "", ""
            end
        end
    end
    return list
end

---The call as the manual and errors show it: `soundPlay(clip[, loops[, volume]])`.
---@param declaration Declaration
---@return string
function declarations.signature(declaration)
    local text = declaration.name .. "("
    for index, parameter in ipairs(declaration.parameters) do
        text = text .. (index > declaration.required and "[" or "") .. (index > 1 and ", " or "") .. parameter.name
    end
    return text .. ("]"):rep(#declaration.parameters - declaration.required) .. ")"
end

return declarations
