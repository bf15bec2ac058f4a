-- The difference between two states of a file, which a page shows a part at a time. It keeps track of what has been
-- shown, and so knows the reader's file at every point.
local lua = require("book.lua")
local system = require("book.system")
local text = require("book.text")

local CONTEXT = 2

---@class Row
---@field kind "same"|"added"|"removed"
---@field text string
---@field html string
---@field owner string
---@field shown boolean|nil

local change = {}

local Change = {}
Change.__index = Change

local function rows_of(source, kind)
    local lines = text.lines(source)
    local rows, html, owners = {}, lua.highlight(source), lua.owners(lines)
    for number, line in ipairs(lines) do
        local owner = owners[number]
        -- A line matches only within its own function, or a new function would borrow its neighbour's `end`.
        local key = ((owner == "top" or owner == "bottom") and "" or owner) .. "\n" .. line
        rows[number] = { kind = kind, text = line, html = html[number], owner = owner, key = key }
    end
    return rows
end

-- common[i][j] is the length of the longest subsequence that old[i..] and new[j..] share.
local function common_lengths(old, new)
    local common = {}
    for i = #old + 1, 1, -1 do
        local here, below = {}, common[i + 1]
        for j = #new + 1, 1, -1 do
            if i > #old or j > #new then
                here[j] = 0
            else
                here[j] = old[i].key == new[j].key and below[j + 1] + 1 or math.max(below[j], here[j + 1])
            end
        end
        common[i] = here
    end
    return common
end

function change.between(before, after)
    local old, new = rows_of(before, "removed"), rows_of(after, "added")
    local common = common_lengths(old, new)
    local rows, i, j = {}, 1, 1
    while old[i] or new[j] do
        if old[i] and new[j] and old[i].key == new[j].key then
            new[j].kind = "same"
            rows[#rows + 1], i, j = new[j], i + 1, j + 1
        elseif old[i] and common[i + 1][j] == common[i][j] then
            rows[#rows + 1], i = old[i], i + 1
        else
            rows[#rows + 1], j = new[j], j + 1
        end
    end
    return setmetatable({ rows = rows }, Change)
end

local function is_waiting(row)
    return row.kind ~= "same" and not row.shown
end

---The first changed line that has not been shown.
---@return Row|nil
function Change:waiting()
    for _, row in ipairs(self.rows) do
        if is_waiting(row) then
            return row
        end
    end
end

-- The rows that `wanted` picks by `names`, `from` and `to`, of those that pass a test.
local function pick(rows, wanted, test)
    local picked, started = {}, not wanted.from
    for _, row in ipairs(rows) do
        if test(row) and (not wanted.names or wanted.names[row.owner]) then
            started = started or text.holds(row.text, wanted.from)
            picked[row] = started or nil
            if started and wanted.to and row.kind ~= "removed" and text.holds(row.text, wanted.to) then
                return picked
            end
        end
    end
    if not started or wanted.to then
        system.refuse("No line there holds: %s", started and wanted.to or wanted.from)
    end
    return picked
end

-- A changed blank line goes with the changed line above it, or else with the one below, so authors need not name it.
local function settle_blanks(rows, picked)
    for index, row in ipairs(rows) do
        if row.text == "" and is_waiting(row) then
            local above, below = rows[index - 1], rows[index + 1]
            local partner = above and is_waiting(above) and above or below and is_waiting(below) and below or row
            picked[row] = picked[partner]
        end
    end
end

-- Which of the lines to print: the picked ones, those round them, and the heading of each function that is entered.
local function surround(lines)
    local printed, headings = {}, {}
    for index, line in ipairs(lines) do
        headings[lua.heading(line.text) or ""] = index
        for offset = -CONTEXT, CONTEXT do
            local near = line.kind ~= "same" and lines[index + offset]
            if near and (near.text ~= "" or math.abs(offset) < CONTEXT) then
                printed[index + offset] = true
            end
        end
    end
    for index, line in ipairs(lines) do
        local heading = headings[line.owner]
        if printed[index] and heading and heading < index then
            printed[heading] = true
        end
    end
    return printed
end

-- Drops the lines that are not printed, and marks the gaps. A gap of one line is no shorter than the line.
local function excerpt(lines, printed)
    local kept = {}
    for index, line in ipairs(lines) do
        if printed[index] or printed[index - 1] and printed[index + 1] then
            line.after_gap = #kept > 0 and kept[#kept] ~= lines[index - 1]
            kept[#kept + 1] = line
        end
    end
    return kept
end

---Shows some of what is waiting, in its place in the reader's file. It is empty if nothing was.
---@param wanted { names: table<string, true>|nil, from: string|nil, to: string|nil }
---@return Line[]
function Change:show(wanted)
    local picked = pick(self.rows, wanted, function(row) return row.kind == "same" or not row.shown end)
    settle_blanks(self.rows, picked)
    local lines, number = {}, 0
    for _, row in ipairs(self.rows) do
        local kind = picked[row] and row.kind or "same"
        if picked[row] or row.kind == "same" or (row.kind == "added") == (row.shown == true) then
            number = number + (kind == "removed" and 0 or 1)
            lines[#lines + 1] = {
                kind = kind, number = kind ~= "removed" and number, text = row.text, html = row.html, owner = row.owner,
            }
        end
        row.shown = row.shown or picked[row]
    end
    return excerpt(lines, surround(lines))
end

---Part of a file as it stands, picked in the same way.
---@return Line[]
function change.quote(source, wanted)
    local rows, printed = rows_of(source, "plain"), {}
    local picked = pick(rows, wanted, function() return true end)
    for number, row in ipairs(rows) do
        row.number = number
        printed[number] = picked[row] and (row.text ~= "" or picked[rows[number + 1]])
    end
    return excerpt(rows, printed)
end

return change
