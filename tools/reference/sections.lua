-- Reads reference/NN-name.txt, and puts each declaration of the strict API in the section that claims it.
local declarations = require("bindings.declarations")
local examples = require("reference.examples")
local host = require("host")

local sections = {}

---@class Part Forms that share a sentence and an example.
---@field forms Declaration[]
---@field summary string
---@field example string Whole, so that it runs as it stands. A class has none.

---@class Entry
---@field names string[] Several where one sentence serves them all.
---@field parts Part[]
---@field stubs string[] The stubs that declare it.

---@class Group What stands under one heading. A section's first has no title, and holds its introduction.
---@field title? string
---@field paragraphs string[]
---@field entries Entry[]

---@class Section
---@field title string
---@field name string "bundled-libraries"
---@field groups Group[]

---@param root string
---@return Declaration[]
local function read_c_declarations(root)
    local forms = {}
    for _, path in ipairs(host.find(root .. "/src/api", "_api%.c$")) do
        local is_strict = not (path:find("/src/api/love/") or path:find("/src/api/singe/classic/"))
        for _, form in ipairs(is_strict and declarations.read(path) or {}) do
            forms[#forms + 1] = form
        end
    end
    return forms
end

---@param place { group: Group, stubs: string[], before: string? }
---@param forms Declaration[]
---@param givens table<string, string>
local function add_part(place, forms, givens)
    local entries, first = place.group.entries, forms[1]
    local entry = entries[#entries]
    if not (entry and entry.names[1] == first.name) then
        entry = { names = {}, parts = {}, stubs = place.stubs }
        entries[#entries + 1] = entry
    end
    for _, form in ipairs(forms) do
        entry.names[#entry.names + 1] = form.name ~= entry.names[#entry.names] and form.name or nil
    end
    local example = examples.complete(first.example, givens, place.before)
    table.insert(entry.parts, { forms = forms, summary = first.summary, example = example })
end

---@param path string
---@param places table[] Gains, in order, each comment and each pattern that claims functions, with its group.
---@param givens table<string, string> Gains the lines that make each thing that examples may take for granted.
---@return Section
local function read_section(path, places, givens)
    local group = { paragraphs = {}, entries = {} }
    local section, stubs, before = { name = path:match("%d+%-([^/]*)%.txt$"), groups = { group } }, {}, nil
    for block in (host.read(path) .. "\n"):gmatch("(.-)\n\n") do
        local directive, rest = block:match("^:(%l+):%s*(.*)$")
        if block:match("^= ") then
            section.title = block:sub(3)
        elseif block:match("^== ") then
            group, before = { title = block:sub(4), paragraphs = {}, entries = {} }, nil
            table.insert(section.groups, group)
        elseif block:match("^///") then
            table.insert(places, { group = group, stubs = stubs, before = before, comment = block .. "\n" })
        elseif directive == "functions" then
            for pattern in rest:gmatch("%S+") do
                table.insert(places, { group = group, stubs = stubs, before = before, pattern = pattern })
            end
        elseif directive == "stubs" then
            stubs = {}
            rest:gsub("%S+", function(name) table.insert(stubs, name) end)
        elseif directive == "given" then
            givens[rest:match("^local ([%w_]+)")] = rest
        elseif directive == "before" then
            before = rest
        else
            assert(not directive, path .. ": cannot read " .. block)
            table.insert(group.paragraphs, (block:gsub("\n", " ")))
        end
    end
    return section
end

---A name itself beats any pattern, and a longer pattern a shorter.
---@param name string
---@param places table[]
---@return table? place
local function claimant(name, places)
    local best
    for _, place in ipairs(places) do
        local prefix = place.pattern and place.pattern:match("^(.*)%*$")
        if place.pattern == name then
            return place
        elseif prefix and name:sub(1, #prefix) == prefix and not (best and #best.pattern > #place.pattern) then
            best = place
        end
    end
    return best
end

---@param root string The repository.
---@return Section[]
function sections.read(root)
    local list, places, givens, claimed = {}, {}, {}, {}
    for index, path in ipairs(host.find(root .. "/reference", "^%d+%-.*%.txt$")) do
        list[index] = read_section(path, places, givens)
    end
    for _, place in ipairs(places) do
        claimed[place] = {}
    end
    for _, form in ipairs(read_c_declarations(root)) do
        table.insert(claimed[claimant(form.name, places)] or {}, form)
    end
    for _, place in ipairs(places) do
        if place.comment then
            add_part(place, declarations.read_alone(place.comment), givens)
        end
        assert(place.comment or claimed[place][1], ("no function is called %s"):format(place.pattern))
        for _, form in ipairs(claimed[place]) do
            add_part(place, { form }, givens)
        end
    end
    return list
end

---@param list Section[]
---@return fun(): Entry, Section
function sections.entries(list)
    return coroutine.wrap(function()
        for _, section in ipairs(list) do
            for _, group in ipairs(section.groups) do
                for _, entry in ipairs(group.entries) do
                    coroutine.yield(entry, section)
                end
            end
        end
    end)
end

return sections
