-- Makes and tests the book, as docs/book.md describes.
local root = arg[0]:gsub("tools/book/main%.lua$", "")
package.path = ("%stools/?.lua;%stests/?.lua;%s"):format(root, root, package.path)

local links = require("book.links")
local manual = require("book.manual")
local page = require("book.page")
local reading = require("book.reading")
local site = require("book.site")
local system = require("book.system")
local text = require("book.text")

local USAGE = [[
Usage: luajit tools/book/main.lua COMMAND
  prepare [START]   Makes the HTML and the pictures of the pages whose names start so
  check [START]     The same, with every test of those pages
  show [START]      Prepares them, and says where to look
  bind              Makes the site from the prepared pages and the reference
  links             The same, and follows every link
  manual FILE.md    Runs the commands in a page of the manual
]]

local faults = {}

local function report(more)
    for _, fault in ipairs(more) do
        faults[#faults + 1] = fault
    end
end

local commands = {}

function commands.prepare(start, is_testing)
    local names = {}
    for _, name in ipairs(page.names()) do
        if name:sub(1, #start) == start then
            names[#names + 1] = name
            report(reading.prepare(name, is_testing))
        end
    end
    return names[1] and names or system.refuse("No page's name starts with %s.", start)
end

function commands.check(start)
    commands.prepare(start, true)
end

function commands.show(start)
    local folder, names = system.build .. "/book-preview", commands.prepare(start)
    site.preview(folder, names)
    for _, name in ipairs(names) do
        local words = text.unmark(system.read(system.pages .. "/" .. name .. ".html")):gsub("\n\n\n+", "\n\n")
        print(folder .. "/" .. name .. ".html\n" .. system.write(folder .. "/" .. name .. ".txt", words))
    end
    for _, file in ipairs(system.files(folder .. "/pictures")) do
        print(folder .. "/pictures/" .. file)
    end
end

function commands.bind()
    site.bind(system.build .. "/book")
end

function commands.links()
    commands.bind()
    report(links.faults(system.build .. "/book"))
end

commands.manual = manual.follow

if not commands[arg[1]] then
    io.stderr:write(USAGE)
    os.exit(2)
end
local succeeded, why = pcall(commands[arg[1]], arg[2] or "")
system.clean_up()
report({ not succeeded and tostring(why) or nil })
io.stderr:write(text.join(faults))
os.exit(faults[1] and 1 or 0)
