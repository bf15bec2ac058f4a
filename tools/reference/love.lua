-- Reads what the declarations say of LÖVE's API, as a game sees it.
local declarations = require("bindings.declarations")
local host = require("host")
local text = require("bindings.text")

local love = {}

---@class LoveApi
---@field entries Entry[] Named in full: "love.graphics.draw", "Body:getX".
---@field parents table<string, string|false> Each type of object, and the type that it extends.

local ANYTHING = { { name = "...", type = "any" } }

---@param root string
---@return table<string, string|false> parents, table<string, string[]> choices Those by the C name of their enum.
local function read_types(root)
    local names, parents, choices = {}, {}, {}
    for _, path in ipairs(host.find(root .. "/src/api/love", "%.c$")) do
        local source = path:find("/love/kit/") and "" or host.read(path)
        for c_name, fields in source:gmatch('([%w_]+_type) =%s*({[^;}]*"%u%w+"[^;}]*})') do
            names[c_name] = fields:match('"(%w+)"')
            parents[names[c_name]] = fields:match("&([%w_]+)") or false
        end
        for name, family in source:gmatch('_TYPE%("(%w+(%u%l+))"') do
            parents[name] = family:lower() .. "_type"
        end
        for c_name, list in source:gmatch('const Enum ([%w_]+)_enum =%s*ENUM%("[^"]*",([%w%s",]*)%);') do
            choices[c_name] = {}
            list:gsub('"(%w+)"', function(choice) table.insert(choices[c_name], choice) end)
        end
    end
    for name, parent in pairs(parents) do
        parents[name] = names[parent] or false
    end
    return parents, choices
end

---Leaves out the object of a method, and the `nil` parameters that only choose among forms.
---@param form Declaration
---@param name string
---@param choices table<string, string[]>
---@return Declaration? seen None for a form that is only for a nil among other arguments.
local function as_seen(form, name, choices)
    local first = form.owner and 2 or 1
    local seen = { name = name, parameters = {}, required = 0, results = form.results, fields = {} }
    if form.takes_anything then
        seen.parameters, seen.required, seen.is_raw = ANYTHING, 1, true
        return seen
    elseif form.returns_self then
        seen.results = { { name = "self", type = "object", class = form.owner } }
    end
    local last = #form.parameters
    while last > 0 and form.parameters[last].type == "nil" do
        last = last - 1
    end
    for index = first, last do
        local slot = form.parameters[index]
        if slot.type == "nil" then
            return nil
        end
        slot.choices = slot.type == "enum" and choices[text.snake_case(slot.class)] or nil
        table.insert(seen.parameters, slot)
        seen.required = slot.default and seen.required or #seen.parameters
    end
    return seen
end

---@param wide Declaration
---@param narrow Declaration
---@param parents table<string, string|false>
---@return boolean covers Whether every call that fits the second fits the first.
local function covers(wide, narrow, parents)
    for index, slot in ipairs(narrow.parameters) do
        local other = wide.parameters[index]
        local is_alike = other and other.type == slot.type
        if not (is_alike and (other.class == slot.class or other.class == parents[slot.class])) then
            return false
        end
    end
    return wide.required <= narrow.required and not wide.is_raw == not narrow.is_raw
end

---@param forms Declaration[]
---@param form Declaration
---@param parents table<string, string|false>
local function add_form(forms, form, parents)
    for index = #forms, 1, -1 do
        if covers(forms[index], form, parents) then
            return
        elseif covers(form, forms[index], parents) then
            table.remove(forms, index)
        end
    end
    local last = forms[#forms]
    table.insert(forms, last and last.is_raw and #forms or #forms + 1, form)
end

---@param root string The repository.
---@return LoveApi
function love.read(root)
    local parents, choices = read_types(root)
    local entries, named = {}, {}
    local function add(form)
        if not named[form.name] then
            named[form.name] = {}
            table.insert(entries, { names = { form.name }, parts = { { forms = named[form.name], summary = "" } } })
        end
        add_form(named[form.name], form, parents)
    end
    for _, path in ipairs(host.find(root .. "/src/api/love", "_api%.c$")) do
        local module = path:match(".*/love/(%w+)/")
        for _, form in ipairs(module ~= "kit" and declarations.read(path) or {}) do
            local holder = form.owner and form.owner .. ":" or "love." .. module .. "."
            local seen = as_seen(form, holder .. form.name, choices)
            if seen then
                add(seen)
            end
        end
    end
    for comment in (host.read(root .. "/reference/love.txt") .. "\n"):gmatch("(///.-\n)\n") do
        for _, form in ipairs(declarations.read_alone(comment)) do
            add(form)
        end
    end
    table.sort(entries, function(a, b) return a.names[1] < b.names[1] end)
    return { entries = entries, parents = parents }
end

return love
