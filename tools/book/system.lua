-- All that tools/host.lua has, and the tool's places. It runs from the repository's root, and writes beside the
-- program.
local host = require("host")
local lfs = require("lfs")

local system = setmetatable({}, { __index = host })

system.program = os.getenv("SCORCH") or lfs.currentdir() .. "/build/scorch"
system.build = os.getenv("BOOK_BUILD") or system.program:match("(.*)/")
system.pages = system.build .. "/book-pages"
system.root = arg[0]:gsub("tools/book/main%.lua$", "")

---Stops with a sentence for the author.
function system.refuse(format, ...)
    error(format:format(...), 0)
end

return system
