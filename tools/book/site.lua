-- Binds the prepared pages and the reference into a site that needs nothing but its own folder.
local asciidoctor = require("book.asciidoctor")
local lua = require("book.lua")
local page = require("book.page")
local search = require("book.search")
local system = require("book.system")
local text = require("book.text")

---@class Leaf A page of the site.
---@field address string From the site's top.
---@field part string Its group in the table of contents.
---@field title string
---@field number integer|nil
---@field full_title string
---@field html string
---@field teaches string[]

local site = {}

local WEB = system.root .. "tools/book/web"
local REFERENCE = system.pages .. "/reference"

local function read_leaf(address, part, number, teaches)
    local html = system.read(system.pages .. "/" .. address) or system.refuse("%s has not been prepared.", address)
    local title = text.unmark(html:match("<h1>(.-)</h1>"))
    return {
        address = address, part = part, number = number, title = title, html = html, teaches = teaches,
        full_title = number and ("Lesson %d: %s"):format(number, title)
            or part == "Reference" and title ~= part and "Reference: " .. title or title,
    }
end

local function book_leaves(names)
    local leaves = {}
    for index, name in ipairs(names) do
        local this = page.read(name)
        local part = this.number and "Lessons" or name == "index" and "Start" or "Chapters"
        leaves[index] = read_leaf(name .. ".html", part, this.number, this.teaches)
    end
    return leaves
end

-- Adds the reference's pages, and gives the address of each name in it.
local function add_reference(leaves)
    system.execute("rm -rf %s && luajit tools/reference/main.lua pages %s %s", REFERENCE, REFERENCE, system.program)
    local files, sources, addresses = text.lines(system.read(REFERENCE .. "/contents.txt")), {}, {}
    for index, file in ipairs(files) do
        sources[index] = REFERENCE .. "/" .. file
    end
    asciidoctor.convert(sources)
    for _, file in ipairs(files) do
        table.insert(leaves, read_leaf("reference/" .. file:gsub("adoc$", "html"), "Reference", nil, {}))
    end
    for name, address in system.read(REFERENCE .. "/names.txt"):gmatch("([^\t\n]+)\t([^\n]+)") do
        addresses[name] = "reference/" .. address:gsub("%.adoc", ".html")
    end
    return addresses
end

local function highlight(html)
    return (html:gsub('(<code class="language%-lua"[^>]*>)(.-)</code>', function(tag, code)
        return tag .. table.concat(lua.highlight(text.unmark(code)), "\n") .. "</code>"
    end))
end

-- A plain word such as `time` may be the game's own, so only names with a capital or a dot become links.
local function link_names(html, addresses)
    return (html:gsub("<p>.-</p>", function(paragraph)
        return paragraph:gsub("()(<code>([%w_.]+)([^<]*)</code>)", function(at, code, name, rest)
            local is_in_link = paragraph:sub(1, at - 1):gsub("<a .-</a>", ""):match("<a ")
            if addresses[name] and name:match("[%u.]") and (rest == "" or rest:match("^%(")) and not is_in_link then
                return ('<a class="name" href="%s">%s</a>'):format(addresses[name], code)
            end
        end)
    end))
end

local function link_to(leaf, root, attributes)
    return ('<a href="%s%s"%s>%s%s</a>'):format(root, leaf.address, attributes,
        leaf.number and ("<b>%d</b> "):format(leaf.number) or "", text.escape(leaf.title))
end

local function sections_of(leaf)
    local html = {}
    for class, level, anchor, heading in leaf.html:gmatch('<div class="sect%d ?(%l*)">\n<h(%d) id="(.-)">(.-)</h') do
        if level == "2" or class == "entry" then
            html[#html + 1] = ('<li><a%s href="#%s">%s</a></li>'):format(
                class == "entry" and ' class="name"' or "", anchor, (heading:gsub("</?a%f[ >].->", "")))
        end
    end
    return html[1] and "<ul>" .. table.concat(html) .. "</ul>" or ""
end

local function table_of_contents(leaves, current, root)
    local html = {}
    for index, leaf in ipairs(leaves) do
        if index == 1 or leaves[index - 1].part ~= leaf.part then
            html[#html + 1] = (index > 1 and "</ul>" or "") .. ("<h4>%s</h4><ul>"):format(leaf.part)
        end
        html[#html + 1] = ("<li>%s</li>"):format(leaf ~= current and link_to(leaf, root, "")
            or link_to(leaf, root, ' aria-current="page"') .. sections_of(leaf))
    end
    return table.concat(html, "\n") .. "</ul>"
end

-- The front page ends with each game's picture.
local function gallery(leaves)
    local html = {}
    for _, leaf in ipairs(leaves) do
        local picture = leaf.part ~= "Start" and leaf.html:match('<img src="(pictures/.-)"')
        html[#html + 1] = picture and ("<li>%s</li>"):format(
            (link_to(leaf, "", ""):gsub(">", '><img src="' .. picture .. '" alt="" loading="lazy">', 1))) or nil
    end
    return '<ul class="gallery">' .. table.concat(html, "\n") .. "</ul>"
end

local function write(folder, leaves, addresses)
    system.execute("rm -rf %s && cp -r %s %s && rm %s", folder, WEB, folder, folder .. "/frame.html")
    local frame = system.read(WEB .. "/frame.html")
    for index, leaf in ipairs(leaves) do
        local root, before, after = leaf.address:match("/") and "../" or "", leaves[index - 1], leaves[index + 1]
        local body = leaf.part == "Reference" and highlight(leaf.html) or link_names(leaf.html, addresses)
        system.write(folder .. "/" .. leaf.address, (frame:gsub("{(%l+)}", {
            root = root,
            title = text.escape(leaf.full_title),
            part = leaf.part:lower(),
            kicker = leaf.part == "Start" and "" or leaf.part:gsub("s$", "") .. " " .. (leaf.number or ""),
            contents = table_of_contents(leaves, leaf, root),
            body = body .. (leaf.part == "Start" and gallery(leaves) or ""),
            turns = (before and link_to(before, root, ' rel="prev"') or "")
                .. (after and link_to(after, root, ' rel="next"') or ""),
        })))
        for source in leaf.html:gmatch('<img src="(.-)"') do
            local path = "/" .. leaf.address:gsub("[^/]*$", "") .. source
            system.write(folder .. path, system.read(system.pages .. path) or system.refuse("There is no %s.", path))
        end
    end
    system.write(folder .. "/search-index.js", search.script(search.entries(leaves)))
end

---The whole site, from pages that have been prepared.
function site.bind(folder)
    local leaves = book_leaves(page.names())
    write(folder, leaves, add_reference(leaves))
end

---Only some pages of the book.
function site.preview(folder, names)
    write(folder, book_leaves(names), {})
end

return site
