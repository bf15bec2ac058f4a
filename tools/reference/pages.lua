-- The reference as plain AsciiDoc: index.adoc, a page for each section, and their diagrams. With them go contents.txt,
-- the pages in order, and names.txt, which has a line for each name: the name, a tab, and its page#anchor.
local diagrams = require("reference.diagrams")
local host = require("host")
local sections = require("reference.sections")
local text = require("bindings.text")
local words = require("reference.words")

local pages = {}

---@param plain string
---@return string escaped So that nothing in it is read as markup.
local function escape(plain)
    local function entities(characters)
        return (characters:gsub(".", function(character) return ("&#%d;"):format(character:byte()) end))
    end
    return (plain:gsub("[*_#^~+{}%[%]|\\<>&`]", entities):gsub("%.%.%.", entities):gsub("%-%-", entities)
        :gsub("::", entities))
end

---@param plain string
---@return string
local function code(plain)
    return "``" .. escape(plain):gsub("'", "&#39;") .. "``"
end

---@param name string
---@param links table<string, string>
---@return string
local function link(name, links)
    return links[name] and ("xref:%s[%s]"):format(links[name], code(name)) or code(name)
end

---Text in backticks is code, and so is a word like `spriteDraw` or `MODE_FULL`. Either links to its entry.
---@param prose string
---@param links table<string, string>
---@return string
local function paragraph(prose, links)
    return (prose .. "``"):gsub("(.-)`(.-)`", function(plain, quoted)
        return plain:gsub("([%w_]*)([^%w_]*)", function(word, gap)
            local is_name = links[word] and (word:find("^%l+%u") or word:find("^%u%u"))
            return (is_name and link(word, links) or escape(word)) .. escape(gap)
        end) .. (quoted ~= "" and link(quoted, links) or "")
    end) .. "\n"
end

---@param forms Declaration[]
---@param links table<string, string>
---@return string?
local function slot_table(forms, links)
    local cells = text.join(words.lists(forms), "", function(rows)
        return (".%d+h|%s\n"):format(#rows, rows.label) .. text.join(rows, "", function(row)
            local class, rest = row.meaning:match("^([%w.]*%u%l+)(.*)$")
            local meaning = links[class] and link(class, links) .. escape(rest) or escape(row.meaning)
            return ("|%s |%s\n"):format(row.names:gsub("[^, ]+", code), meaning)
        end)
    end)
    return cells ~= "" and '[.slots%noheader,cols="1,3,3"]\n|===\n' .. cells .. "|===\n" or nil
end

---@param entry Entry
---@param level string
---@param links table<string, string>
---@param drawn table<Part, Diagram[]>
---@return string
local function write_entry(entry, level, links, drawn)
    local blocks = { ("[[%s]]\n[.entry]\n%s %s\n"):format(entry.names[1], level, text.join(entry.names, ", ", escape)) }
    for _, part in ipairs(entry.parts) do
        if not part.forms[1].value then
            blocks[#blocks + 1] = "[.signature]\n" .. text.join(part.forms, " +\n", function(form)
                return code(words.signature(form))
            end) .. "\n"
        end
        blocks[#blocks + 1] = paragraph(part.summary, links)
        blocks[#blocks + 1] = slot_table(part.forms, links)
        blocks[#blocks + 1] = part.example ~= "" and "[source,lua]\n----\n" .. part.example .. "\n----\n" or nil
        blocks[#blocks + 1] = drawn[part] and "[.diagrams]\n" .. text.join(drawn[part], "\n", function(diagram)
            return ('image:%s["%s",%d,%d]'):format(diagram.file, diagram.caption, diagrams.WIDTH, diagrams.HEIGHT)
        end) .. "\n"
    end
    return table.concat(blocks, "\n")
end

---@param section Section
---@param links table<string, string>
---@param drawn table<Part, Diagram[]>
---@return string
local function write_section(section, links, drawn)
    local blocks = { "= " .. section.title .. "\n" }
    for _, group in ipairs(section.groups) do
        blocks[#blocks + 1] = group.title and "== " .. escape(group.title) .. "\n"
        for _, prose in ipairs(group.paragraphs) do
            blocks[#blocks + 1] = paragraph(prose, links)
        end
        for _, entry in ipairs(group.entries) do
            blocks[#blocks + 1] = write_entry(entry, group.title and "===" or "==", links, drawn)
        end
    end
    return table.concat(blocks, "\n")
end

---@param list Section[]
---@param root string
---@param scorch string The program.
---@return table<string, string> files
function pages.make(list, root, scorch)
    local made, links, names, drawn = {}, {}, {}, diagrams.draw(list, root, scorch)
    for entry, section in sections.entries(list) do
        for _, name in ipairs(entry.names) do
            links[name] = section.name .. ".adoc#" .. entry.names[1]
            names[#names + 1] = name .. "\t" .. links[name] .. "\n"
        end
    end
    for _, section in ipairs(list) do
        made[section.name .. ".adoc"] = write_section(section, links, drawn)
    end
    for _, of_part in pairs(drawn) do
        for _, diagram in ipairs(of_part) do
            made[diagram.file] = diagram.svg
        end
    end
    made["index.adoc"] = host.read(root .. "/reference/index.adoc") .. "\n" .. text.join(list, "", function(section)
        local sentence = paragraph(words.first_sentence(section.groups[1].paragraphs[1]), links)
        return ("xref:%s.adoc[%s]:: %s"):format(section.name, section.title, sentence)
    end)
    made["contents.txt"] = "index.adoc\n" .. text.join(list, "", function(section) return section.name .. ".adoc\n" end)
    made["names.txt"] = table.concat(names)
    return made
end

return pages
