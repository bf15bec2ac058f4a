-- Reads a page of the book into its attributes and a list of items: prose, and the lines and blocks that docs/book.md
-- describes.
local system = require("book.system")
local text = require("book.text")

---@class Item
---@field kind string "prose", or the name of the line or block
---@field line integer
---@field section string The `==` heading above it.
---@field target string|nil What follows `::`.
---@field words string[] Those in its brackets.
---@field options table<string, string> The `name=value` pairs there.
---@field caption string|nil
---@field body string|nil

local page = {}

local MACROS = text.set("change listing picture output error")
local BLOCKS = text.set("edit script check shell file text")

local function read_brackets(item, inside)
    item.words, item.options = {}, {}
    while inside:match("%S") do
        local name, _, value, rest = inside:match("^%s*(%w+)=([\"'])(.-)%2%s*(.*)")
        if not name then
            name, value, rest = inside:match("^%s*(%w+)=([^,]*)(.*)")
        end
        if name then
            item.options[name] = value
        else
            item.words[#item.words + 1], rest = inside:match("^%s*([^,]-)%s*%f[,%z](.*)")
        end
        inside = rest:gsub("^,", "")
    end
    return item
end

-- The item that starts at a line, and its last line.
local function item_at(lines, number)
    local macro, target, inside = lines[number]:match("^(%l+)::(%S-)%[(.*)%]$")
    if MACROS[macro] then
        return read_brackets({ kind = macro, target = target }, inside), number
    end
    local block, rest = lines[number]:match("^%[(%l+),?(.*)%]$")
    if BLOCKS[block] and lines[number + 1] == "----" then
        local last = number + 2
        while lines[last] and lines[last] ~= "----" do
            last = last + 1
        end
        return read_brackets({ kind = block, body = text.join({ unpack(lines, number + 2, last - 1) }) }, rest), last
    end
    return { kind = "prose", body = lines[number] }, number
end

local function read_items(self, lines, number)
    local section = ""
    while lines[number] do
        local item, last = item_at(lines, number)
        local before = self.items[#self.items]
        if item.kind ~= "prose" and before and before.kind == "prose" and before.body:match("^%.[^.%s]") then
            item.caption = table.remove(self.items).body:sub(2)
        elseif item.kind == "prose" and item.body:match("^== ") then
            section = item.body:sub(4)
            table.insert(self.sections, section)
        end
        item.line, item.section = number, section
        table.insert(self.items, item)
        number = last + 1
    end
end

---@param name string Such as "07-dodge".
function page.read(name)
    local path = "book/" .. name .. ".adoc"
    local lines = text.lines(system.read(path))
    local self = {
        name = name, path = path, number = tonumber(name:match("^%d+")), title = (lines[1] or ""):match("^= (.+)"),
        attributes = {}, teaches = {}, sections = {}, items = {},
    }
    local number = 2
    while (lines[number] or ""):match("^:%l+:") do
        local key, value = lines[number]:match("^:(%l+):%s*(.*)")
        self.attributes[key] = value
        for taught in (key == "teaches" and value or ""):gmatch("[^,%s]+") do
            table.insert(self.teaches, taught)
        end
        number = number + 1
    end
    read_items(self, lines, number)
    return self
end

---The names of all pages, in the book's order: the front page, the lessons, the chapters.
function page.names()
    local names = {}
    for _, file in ipairs(system.files("book")) do
        local name = file:match("^([^/]+)%.adoc$")
        if name then
            table.insert(names, name == "index" and 1 or #names + 1, name)
        end
    end
    return names
end

return page
