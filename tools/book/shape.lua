-- What every lesson has in common.
local lua = require("book.lua")
local text = require("book.text")

local shape = {}

local OPENING = "Where you are"
local CLOSING = { "What just happened", "Things to try", "Break it on purpose", "What you learned", "Next time" }

local function has(page, kind, section)
    for _, item in ipairs(page.items) do
        if item.kind == kind and item.section == section then
            return true
        end
    end
    return false
end

local function sections_are_in_order(page, steps)
    local wanted, found = { OPENING }, {}
    for number = 1, steps do
        wanted[#wanted + 1] = "Step " .. number
    end
    for _, title in ipairs(CLOSING) do
        wanted[#wanted + 1] = title
    end
    for index, title in ipairs(page.sections) do
        found[index] = title:match("^(Step %d+): .") or title
    end
    return table.concat(found, "; ") == table.concat(wanted, "; "), table.concat(wanted, "; ")
end

local function misplaced_function(source)
    local last = ""
    for _, line in ipairs(text.lines(source)) do
        local name = lua.heading(line)
        if name and name:lower() < last:lower() then
            return name
        end
        last = name or last
    end
end

---@param steps table<integer, Script>
---@return string[] faults
function shape.faults(page, steps)
    local faults = {}
    local function need(met, format, ...)
        faults[#faults + 1] = not met and format:format(...) or nil
    end
    local in_order, wanted = sections_are_in_order(page, #steps)
    need(in_order, "The sections must be: %s.", wanted)
    need(#steps >= 3 and #steps <= 7, "A lesson has 3 to 7 steps, not %d.", #steps)
    need(has(page, "picture", ""), "A lesson opens with a picture.")
    need(has(page, "error", "Break it on purpose"), "\"Break it on purpose\" needs an error::.")
    for number, step in ipairs(steps) do
        local name = misplaced_function(step.files[step.main])
        need(not name, "In step %d, %s is out of alphabetical order.", number, name)
    end
    return faults
end

return shape
