-- The text of `scorch help`: for each topic its name and its text, with a zero byte after each. A name with no text
-- shares that of the next topic. The first topic has no name, and is the list of sections.
local sections = require("reference.sections")
local text = require("bindings.text")
local words = require("reference.words")

local help = {}

local WIDTH = 80

---@param paragraph string
---@param first string What the first line starts with. The others are indented as far.
---@return string
local function wrap(paragraph, first)
    local lines, margin = { first }, (" "):rep(#first)
    for word in paragraph:gsub("`", ""):gmatch("%S+") do
        local line = lines[#lines]
        if #line > #first and #line + 1 + #word > WIDTH then
            lines[#lines + 1] = margin .. word
        else
            lines[#lines] = line .. (#line > #first and " " or "") .. word
        end
    end
    return table.concat(lines, "\n") .. "\n"
end

---@param part Part
---@return string
local function describe_part(part)
    local blocks = { text.join(part.forms, "\n", words.signature) .. "\n" }
    blocks[1] = blocks[1] .. (part.summary ~= "" and wrap(part.summary, "    ") or "")
    local lists = text.join(words.lists(part.forms), "", function(rows)
        return text.join(rows, "", function(row, index)
            return wrap(row.names .. ": " .. row.meaning, ("    %-7s"):format(index == 1 and rows.label or ""))
        end)
    end)
    blocks[#blocks + 1] = lists ~= "" and lists or nil
    if part.example and part.example ~= "" then
        blocks[#blocks + 1] = "    Example\n" .. (part.example .. "\n"):gsub("[^\n]+", "        %0")
    end
    return table.concat(blocks, "\n")
end

---@param group Group
---@return string
local function describe_group(group)
    local blocks = { group.title and group.title .. "\n" }
    for _, paragraph in ipairs(group.paragraphs) do
        blocks[#blocks + 1] = wrap(paragraph, "")
    end
    local names = text.join(group.entries, ", ", function(entry) return table.concat(entry.names, ", ") end)
    blocks[#blocks + 1] = names ~= "" and wrap(names, "    ") or nil
    return table.concat(blocks, "\n")
end

---@param list Section[]
---@return string
local function describe_sections(list)
    return "The sections of the reference:\n\n" .. text.join(list, "", function(section)
        return wrap(words.first_sentence(section.groups[1].paragraphs[1]), ("  %-19s"):format(section.name))
    end) .. "\n" .. wrap("`scorch help NAME` explains a section, a function, a callback or a constant. Try "
        .. "collision, spriteDraw, math.floor or love.graphics. For the options, run scorch --help.", "")
end

---Makes a topic of whatever stands before a dot or a colon, such as `math`, `bump.rect` or `Body`.
---@param names string[]
---@param parents table<string, string|false>
---@param add fun(names: string[], contents: string)
local function add_holders(names, parents, add)
    local holders, members, seen = {}, {}, {}
    for _, name in ipairs(names) do
        local holder = name:match("^(.+)[.:]")
        while holder and not seen[name] do
            holders[#holders + 1] = not members[holder] and holder or nil
            members[holder], seen[name] = members[holder] or {}, true
            table.insert(members[holder], name)
            name, holder = holder, holder:match("^(.+)[.:]")
        end
    end
    for _, holder in ipairs(holders) do
        add({ holder }, holder .. " has:\n\n" .. wrap(table.concat(members[holder], ", "), "    ")
            .. (parents[holder] and ("\nIt also has all that %s has.\n"):format(parents[holder]) or ""))
    end
end

---@param list Section[]
---@param love LoveApi
---@return string
function help.make(list, love)
    local topics, entry_names = {}, {}
    local function add(names, contents)
        topics[#topics + 1] = table.concat(names, "\0\0") .. "\0" .. contents .. "\0"
    end
    local function add_entry(entry, footer)
        local names, first = { unpack(entry.names) }, entry.parts[1].forms[1]
        for _, name in ipairs(entry.names) do
            entry_names[#entry_names + 1] = name
        end
        for _, field in ipairs(first.value and first.value.type == "table" and first.fields or {}) do
            names[#names + 1] = first.name .. "." .. field.name
        end
        add(names, text.join(entry.parts, "\n", describe_part) .. footer)
    end
    add({ "" }, describe_sections(list))
    for _, section in ipairs(list) do
        add({ section.name }, section.title .. "\n\n" .. text.join(section.groups, "\n", describe_group))
    end
    for entry, section in sections.entries(list) do
        add_entry(entry, ("\nSee also: scorch help %s\n"):format(section.name))
    end
    for _, entry in ipairs(love.entries) do
        local forms = entry.parts[1].forms
        add_entry(entry, forms[#forms].is_raw and "\n(...) stands for whatever LÖVE 11 takes here.\n" or "")
    end
    add_holders(entry_names, love.parents, add)
    return table.concat(topics)
end

return help
