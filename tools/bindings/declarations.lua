-- Reads the declarations in a C source file. docs/declarations.md describes their form.
local declarations = {}

---@class Slot A parameter or a result.
---@field name string
---@field type string One of TYPES, or "range", "handle", "object" or "enum".
---@field class? string The kind of handle, object or enum, as declared: "Sprite".
---@field low? number
---@field high? number
---@field default? string As written.
---@field like? integer The earlier parameter that the default names.
---@field c_type? string

---@class Declaration
---@field name string
---@field number integer Its place in the list, where the forms of one function stand together.
---@field is_first boolean Whether it is its function's first form.
---@field is_love boolean
---@field is_classic boolean
---@field owner? string For a method, the type of its object.
---@field is_raw? boolean Whether it is a plain lua_CFunction, declared with `...`.
---@field takes_anything boolean Whether it is that, or ends in `arguments`.
---@field returns_self boolean Whether a method gives back its object, and nothing else.
---@field parameters Slot[]
---@field required integer How many parameters have no default.
---@field results Slot[]
---@field summary string
---@field example string
---@field value? Slot For a constant or a class, which is no function.
---@field fields Slot[] Those of a value that is a table, or of a class.
---@field twin? { mark: string, code: string } Lua that answers some calls, or all, without C.
---@field constants? string C arguments that go before the declared ones.
---@field c_name string
---@field symbol string What the names of its generated C functions start with.
---@field c_result string
---@field takes_state boolean Whether the C function's first parameter is the lua_State.

local TYPES = {
    any = true, boolean = true, ["function"] = true, integer = true, number = true, numbers = true, path = true,
    points = true, string = true, table = true, text = true, truth = true, tuple = true, ["nil"] = true,
    pointer = true, arguments = true,
}

---@param text string
---@return string
local function trim(text)
    return text:match("^%s*(.-)%s*$")
end

---@param list string
---@param is_free? boolean Whether any type will do, since no check is made from it.
---@return Slot[]
local function parse_slots(list, is_free)
    local slots, places = {}, {}
    for entry in list:gmatch("[^,]+") do
        local head, default = entry:match("^([^=]*)=?(.*)$")
        local name, type_name = trim(head):match("^([%w_.]+):? *(.*)$")
        assert(name, "cannot read '" .. entry .. "'")
        local slot = { name = name, type = type_name == "" and "number" or type_name }
        slot.default = default ~= "" and trim(default) or nil
        slot.like, places[name] = places[slot.default], #slots + 1
        local low, high = type_name:match("^(%-?%d+)%.%.(%-?%d+)$")
        if low then
            slot.type, slot.low, slot.high = "range", tonumber(low), tonumber(high)
        elseif type_name:match("^%u%w*$") then
            slot.type, slot.class = "handle", type_name
        else
            assert(is_free or TYPES[slot.type], "there is no type '" .. type_name .. "'")
        end
        slots[#slots + 1] = slot
    end
    return slots
end

---@param parameters Slot[]
---@return integer
local function count_required(parameters)
    local required = 0
    for index, parameter in ipairs(parameters) do
        local is_optional = parameter.default or parameter.name == "..." and required < index - 1
        required = is_optional and required or index
    end
    return required
end

---@param declaration Declaration
---@param head string The C function's head, up to its body.
local function read_c_function(declaration, head)
    local result, name, list = head:match("^%s*static%s+(.-)([%w_]+)%((.*)%)%s*$")
    assert(name, "a static C function must follow")
    declaration.c_result, declaration.c_name = trim(result):gsub("^inline ", ""), name
    local c_types = {}
    for parameter in (list == "void" and "" or list):gmatch("[^,]+") do
        c_types[#c_types + 1] = trim(trim(parameter):match("^(.-)[%w_]*$"))
    end
    declaration.takes_state = c_types[1] == "lua_State *"
    local position = declaration.takes_state and 2 or 1
    for _ in (declaration.constants or ""):gmatch("[^,]+") do
        position = position + 1
    end
    for _, slots in ipairs({ declaration.parameters, declaration.results }) do
        for _, slot in ipairs(slots) do
            slot.c_type, position = c_types[position], position + (slot.type == "nil" and 0 or 1)
        end
    end
end

---In LÖVE a class is an object where C has a pointer and an enum where it has not, and numbers pass for strings.
---@param declaration Declaration
local function settle_love_types(declaration)
    for _, slot in ipairs(declaration.parameters) do
        slot.type = slot.class and (slot.c_type:find("%*") and "object" or "enum")
            or slot.type == "string" and "text" or slot.type
    end
    for _, slot in ipairs(declaration.results) do
        local c_type = slot.c_type and slot.c_type:gsub("%*$", "") or declaration.c_result
        slot.type = slot.class and (c_type:find("%*") and "object" or "enum") or slot.type
    end
end

---@param declaration Declaration
---@param lines string What follows the signature.
local function read_prose(declaration, lines)
    local parts = { [""] = {}, [">"] = {}, ["="] = {}, ["!"] = {}, ["~"] = {}, ["+"] = {} }
    for line in lines:gmatch("(.-)\n") do
        local mark, rest = line:match("^([>=!~+]?) ?(.*)$")
        table.insert(parts[mark], rest)
    end
    declaration.summary, declaration.example = table.concat(parts[""], " "), table.concat(parts[">"], "\n")
    declaration.fields = parse_slots(table.concat(parts["+"], ","), true)
    for mark in ("=!~"):gmatch(".") do
        declaration.twin = parts[mark][1] and { mark = mark, code = table.concat(parts[mark], " ") } or declaration.twin
    end
end

---@param comment string
---@param may_share boolean Whether several signatures may stand over one C function.
---@return string[] signatures, string prose
local function split(comment, may_share)
    local signatures, rest = {}, comment:gsub("/// ?", ""):gsub("([,>)])\n    +", "%1 ")
    repeat
        signatures[#signatures + 1], rest = rest:match("^(.-)\n(.*)$")
    until not (may_share and (rest:match("^[%w_.:]+%(") or rest:match("^[%w_.]+: %S+\n")))
    return signatures, rest
end

---@param signature string
---@param prose string
---@param head string
---@param is_love boolean
---@param is_classic boolean
---@return Declaration
local function parse(signature, prose, head, is_love, is_classic)
    local constants = signature:match(" with (.*)$")
    signature = signature:gsub(" with .*", "")
    local owner, name, parameters, results = signature:match("^(%w-):?([%w_]+)%((.-)%) *%-?>?(.*)$")
    assert(name, "cannot read the signature")
    local declaration = { name = name, owner = owner ~= "" and owner or nil, is_love = is_love }
    declaration.is_raw, declaration.returns_self = parameters == "...", trim(results) == "self"
    parameters = declaration.owner and ("self: %s, %s"):format(owner, parameters):gsub(", $", "") or parameters
    declaration.parameters = parse_slots(declaration.is_raw and "" or parameters)
    declaration.results = parse_slots((declaration.is_raw or declaration.returns_self) and "" or results)
    declaration.takes_anything = declaration.is_raw or parameters:match(": arguments$") ~= nil
    declaration.required = count_required(declaration.parameters)
    declaration.constants, declaration.is_classic = constants, is_classic
    read_prose(declaration, prose)
    assert(is_love or is_classic or declaration.summary ~= "" and declaration.example ~= "",
        "a sentence and an example must follow the signature")
    read_c_function(declaration, head)
    if is_love then
        settle_love_types(declaration)
    end
    return declaration
end

---@param forms Declaration[]
---@return Declaration[]
local function grouped(forms)
    local list = {}
    for _, first in ipairs(forms) do
        for _, form in ipairs(first.number and {} or forms) do
            if form.name == first.name and form.owner == first.owner then
                list[#list + 1] = form
                form.number, form.is_first = #list, form == first
            end
        end
    end
    return list
end

---@param path string
---@return Declaration[]
function declarations.read(path)
    local list, comment, head, is_love = {}, "", "", path:find("/src/api/love/") ~= nil
    local is_classic = path:find("/src/api/singe/classic/") ~= nil
    for line in io.lines(path) do
        if line:match("^///") then
            comment = comment .. line .. "\n"
        elseif comment ~= "" then
            head = head .. line:match("^[^{]*") .. " "
            if line:find("{") then
                local signatures, prose = split(comment, is_love or is_classic)
                for _, signature in ipairs(signatures) do
                    local parsed, form = pcall(parse, signature, prose, head, is_love, is_classic)
                    list[#list + 1] = parsed and form or error(("%s: %s\n%s"):format(path, form, signature), 0)
                    form.symbol = form.c_name .. (signatures[2] and #list or "")
                end
                comment, head = "", ""
            end
        end
    end
    return grouped(list)
end

---Reads a comment that has no C function under it. A signature may also be `name: type`, which declares a value.
---@param comment string
---@return Declaration[] forms They share one sentence and example.
function declarations.read_alone(comment)
    local forms, signatures, prose = {}, split(comment, true)
    for index, signature in ipairs(signatures) do
        local name, parameters, results = signature:match("^([%w_.:]+)%((.-)%) *%-?>?(.*)$")
        local form = name and { name = name, parameters = parse_slots(parameters, true) }
            or { name = signature:match("^[%w_.]+"), parameters = {}, value = parse_slots(signature, true)[1] }
        form.required, form.results = count_required(form.parameters), parse_slots(results or "", true)
        read_prose(form, prose)
        forms[index] = form
    end
    return forms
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
