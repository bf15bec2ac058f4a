-- Tests the commands in a Markdown page of the manual. A fenced block whose heading ends in a file's name is written to
-- the workshop, and a `console` block is run there as a `[shell]` block would be.
local session = require("book.session")
local system = require("book.system")
local workshop = require("book.workshop")

local manual = {}

function manual.follow(path)
    local shop, sessions = workshop.new(), 0
    for language, file, body in assert(system.read(path)):gmatch("\n```(%l+) ?(%S*)\n(.-\n)```") do
        if file ~= "" then
            system.write(shop.folder .. "/" .. file, body)
        elseif language == "console" then
            session.run(shop, body)
            sessions = sessions + 1
        end
    end
    if sessions == 0 then
        system.refuse("%s has no commands.", path)
    end
end

return manual
