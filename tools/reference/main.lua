-- Writes what is made from the declarations for people to read. docs/declarations.md describes it.
--
--   luajit main.lua pages FOLDER SCORCH   The reference as AsciiDoc. The program SCORCH answers for its diagrams.
--   luajit main.lua built-in FOLDER       What the program embeds: the text of `scorch help`, and the editor's stubs.
local root = arg[0]:match("^(.-)[^/]*$") .. "../.."
package.path = root .. "/tools/?.lua;" .. package.path
local help = require("reference.help")
local host = require("host")
local love = require("reference.love")
local pages = require("reference.pages")
local sections = require("reference.sections")
local stubs = require("reference.stubs")

local job, folder, scorch = arg[1], arg[2], arg[3]
local made
if job == "pages" and scorch then
    made = pages.make(sections.read(root), root, scorch)
elseif job == "built-in" and folder then
    local strict, love_api = sections.read(root), love.read(root)
    made = stubs.make(strict, love_api)
    made["help.txt"] = help.make(strict, love_api)
else
    io.stderr:write("Usage: main.lua pages FOLDER SCORCH, or main.lua built-in FOLDER\n")
    os.exit(2)
end
for name, contents in pairs(made) do
    host.write(folder .. "/" .. name, contents)
end
