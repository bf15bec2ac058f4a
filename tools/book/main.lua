-- Makes and tests the book, as docs/book.md describes.
local root = arg[0]:gsub("tools/book/main%.lua$", "")
package.path = ("%stools/?.lua;%stests/?.lua;%s"):format(root, root, package.path)

local page = require("book.page")
local reading = require("book.reading")
local site = require("book.site")
local system = require("book.system")
local text = require("book.text")

local USAGE = [[
Usage: luajit tools/book/main.lua COMMAND
  check [START]   Runs every test of the pages whose names start so
  show [START]    Builds those pages, and says where they are
]]

local faults = {}

local function prepare(start, is_testing)
    local names = {}
    for _, name in ipairs(page.names()) do
        if name:sub(1, #start) == start then
            names[#names + 1] = name
            for _, fault in ipairs(reading.prepare(name, is_testing)) do
                faults[#faults + 1] = fault
            end
        end
    end
    return names[1] and names or system.refuse("No page's name starts with %s.", start)
end

local commands = {}

function commands.check(start)
    prepare(start, true)
end

function commands.show(start)
    for _, name in ipairs(prepare(start, false)) do
        local stem = site.PAGES .. "/" .. name
        local words = text.unmark(system.read(stem .. ".html") or ""):gsub("\n\n\n+", "\n\n")
        print(stem .. ".html\n" .. system.write(stem .. ".txt", words))
        for _, file in ipairs(system.files(site.PAGES .. "/pictures")) do
            if file:sub(1, #name) == name then
                print(site.PAGES .. "/pictures/" .. file)
            end
        end
    end
end

if not commands[arg[1]] then
    io.stderr:write(USAGE)
    os.exit(2)
end
local succeeded, why = pcall(commands[arg[1]], arg[2] or "")
system.clean_up()
faults[#faults + 1] = not succeeded and tostring(why) or nil
io.stderr:write(text.join(faults))
os.exit(faults[1] and 1 or 0)
