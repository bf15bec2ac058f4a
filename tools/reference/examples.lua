-- An example is declared without the lines that make its sprite or its ball. Readers, and the tests, get it with them.
local examples = {}

---@param example string
---@return string code Without strings, comments and the names of fields.
local function bare(example)
    return (example:gsub('"[^"\n]*"', ""):gsub("%-%-[^\n]*", ""):gsub("([%w_)%]])[.:][%w_]+", "%1"))
end

---@param example string
---@param givens table<string, string> The lines that make each thing.
---@param lines string[] Gains those that the example needs, in order.
---@param known table<string, boolean>
local function add_givens(example, givens, lines, known)
    local code = bare(example)
    for _, pattern in ipairs({ "local ([%w_, ]+)", "function[%w_ ]*(%b())", "for (.-) in " }) do
        for names in code:gmatch(pattern) do
            names:gsub("[%w_]+", function(name) known[name] = true end)
        end
    end
    for name in code:gmatch("[%a_][%w_]*") do
        if givens[name] and not known[name] then
            add_givens(givens[name], givens, lines, known)
            lines[#lines + 1] = givens[name]
        end
    end
end

---@param example string
---@param givens table<string, string>
---@param before? string A line that every example of its group needs first, unless it makes that call itself.
---@return string
function examples.complete(example, givens, before)
    local lines = { before and not example:find(before:match("^[%w_]+%("), 1, true) and before or nil }
    add_givens(example, givens, lines, {})
    lines[#lines + 1] = example
    return table.concat(lines, "\n")
end

---@param example string
---@return string[] lines What it says that it prints, after each `-->`.
function examples.stated(example)
    local lines = {}
    for line in example:gmatch("%-%-> ([^\n]*)") do
        lines[#lines + 1] = line
    end
    return lines
end

return examples
