-- A declaration in the words that the pages and `scorch help` share.
local declarations = require("bindings.declarations")
local text = require("bindings.text")

local words = {}

local TYPES = {
    any = "any value", boolean = "true or false", integer = "whole number", numbers = "numbers, or a list of them",
    path = "file's name", points = "list of numbers: x, y, x, y and so on", text = "string or number",
    truth = "true or false", tuple = "list of numbers",
}

---@param slot Slot
---@return string
function words.type(slot)
    if slot.low then
        return slot.low == slot.high and "always " .. slot.low or ("%d to %d"):format(slot.low, slot.high)
    elseif slot.choices then
        return '"' .. table.concat(slot.choices, '", "') .. '"'
    end
    return slot.class
        or (slot.type:gsub("[%w.]+", TYPES):gsub("([%w.]+)%[%]", "list of %1s"):gsub("%?", "|nil"):gsub("|", " or "))
end

---@param form Declaration
---@return string
function words.signature(form)
    if form.value then
        return form.name
    end
    local results = text.join(form.results, ", ", function(slot) return slot.name end)
    return (results ~= "" and results .. " = " or form.name:match("^on%u") and "function " or "")
        .. declarations.signature(form)
end

---@class Row Neighbours of one type.
---@field names string
---@field meaning string

---@param slots Slot[]
---@param rows Row[]
local function add_rows(slots, rows)
    for _, slot in ipairs(slots) do
        local meaning = words.type(slot) .. (slot.default == "nil" and "; may be left out"
            or slot.default and ("; %s if left out"):format(slot.default) or "")
        local last = rows[#rows]
        if last and last.meaning == meaning then
            last.names = last.names .. ", " .. slot.name
        else
            rows[#rows + 1] = { names = slot.name, meaning = meaning }
        end
    end
end

---@param forms Declaration[]
---@return { label: string, [integer]: Row }[] lists What the forms take, give and hold, without the empty lists.
function words.lists(forms)
    local lists = {}
    for _, kind in ipairs({ { "Takes", "parameters" }, { "Gives", "results" }, { "Holds", "fields" } }) do
        local slots, seen, rows = {}, {}, { label = kind[1] }
        for _, form in ipairs(forms) do
            for _, slot in ipairs(form[kind[2]]) do
                local key = slot.name .. " " .. words.type(slot)
                slots[#slots + 1], seen[key] = not seen[key] and slot or nil, true
            end
        end
        add_rows(slots, rows)
        lists[#lists + 1] = rows[1] and rows
    end
    return lists
end

---@param paragraph string
---@return string
function words.first_sentence(paragraph)
    return paragraph:match("^(.-%.) ") or paragraph
end

return words
