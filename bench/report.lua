-- Writes a suite's figures as Markdown, with the row that does worst beside its peer first.

-- Unless ALL is set, a longer table keeps only the rows that lose by more than two runs differ, and then sums all the
-- rows up by the first word of their names.
local MOST_ROWS, LEVEL = 70, 0.9

---@class Line
---@field name string
---@field ours number The cost in the first column.
---@field theirs? number
---@field ratios number[] The peer's cost over ours.
---@field lowest number

---@param number? number
---@return string
local function figure(number)
    return not number and "" or (number >= 100 and "%.0f" or "%.3g"):format(number)
end

---@param cells string[]
---@return string
local function table_row(cells)
    return "| " .. table.concat(cells, " | ") .. " |\n"
end

---@param columns string[]
---@vararg string The columns before those.
---@return string
local function heading(columns, ...)
    local cells = { ... }
    cells[#cells + 1] = table.concat(columns, " | ")
    return table_row(cells) .. ("|---"):rep(select("#", ...) + #columns) .. "|\n"
end

---@param suite Suite
---@param ratio_in fun(column: integer): number?
---@return string
local function ratio_cells(suite, ratio_in)
    local cells = {}
    for column = 1, #suite.columns do
        local ratio = ratio_in(column)
        cells[column] = ratio and (ratio < 10 and "%.2f" or "%.0f"):format(ratio) or ""
    end
    return table.concat(cells, " | ")
end

---@param suite Suite
---@param lines Line[]
---@return string
local function geometric_means(suite, lines)
    return ratio_cells(suite, function(column)
        local sum, count = 0, 0
        for _, line in ipairs(lines) do
            sum, count = sum + math.log(line.ratios[column] or 1), count + (line.ratios[column] and 1 or 0)
        end
        return count > 0 and math.exp(sum / count) or nil
    end)
end

---@param ours Figures
---@param theirs Figures
---@return Line[]
local function sorted_lines(ours, theirs)
    local lines = {}
    for name, costs in pairs(ours) do
        local peer = theirs[name] or {}
        local line = { name = name, ours = costs[1], theirs = peer[1], ratios = {}, lowest = math.huge }
        for column, cost in pairs(costs) do
            line.ratios[column] = peer[column] and peer[column] / cost
            line.lowest = math.min(line.lowest, line.ratios[column] or math.huge)
        end
        lines[#lines + 1] = line
    end
    table.sort(lines, function(a, b) return a.lowest < b.lowest or a.lowest == b.lowest and a.name < b.name end)
    return lines
end

---@param suite Suite
---@param lines Line[]
---@return string
local function by_family(suite, lines)
    local families, text = {}, "\n" .. heading(suite.columns, "All rows of", "Rows", "Under 1", "Lowest")
    for _, line in ipairs(lines) do
        local name = line.name:match("^%w*")
        if not families[name] then
            families[name] = { name = name }
            families[#families + 1] = families[name]
        end
        table.insert(families[name], line)
    end
    for _, family in ipairs(families) do
        local lowest = family[1].lowest < math.huge and ("%.2f"):format(family[1].lowest) or ""
        local under = 0
        for _, line in ipairs(family) do
            under = under + (line.lowest < 1 and 1 or 0)
        end
        text = text .. table_row({ family.name, #family, under, lowest, geometric_means(suite, family) })
    end
    return text
end

---@param suite Suite
---@param ours Figures
---@param theirs Figures
---@return string
return function(suite, ours, theirs)
    local lines = sorted_lines(ours, theirs)
    local shown = #lines
    while #lines > MOST_ROWS and not os.getenv("ALL") and shown > 0 and lines[shown].lowest >= LEVEL do
        shown = shown - 1
    end
    local text = ("\n## %s\n\n"):format(suite.title) .. heading(suite.columns, suite.unit, "Scorch", "Peer")
    for place = 1, shown do
        local line = lines[place]
        text = text .. table_row({ "`" .. line.name .. "`", figure(line.ours), figure(line.theirs),
            ratio_cells(suite, function(column) return line.ratios[column] end) })
    end
    text = text .. table_row({ ("Geometric mean of all %d"):format(#lines), "", "", geometric_means(suite, lines) })
    return #lines == 0 and "" or shown < #lines and text .. by_family(suite, lines) or text
end
