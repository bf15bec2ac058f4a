-- What the rows need, in either dialect.
local cpu = require("cpu")

local props = { IS_STRICT = rawget(_G, "discLoad") ~= nil }

props.FOLDER = props.IS_STRICT and "" or "singe/bench/"
props.MEDIA = props.FOLDER .. "media/"

local between_updates = 0

---@return number seconds The CPU time of the script's own updates.
function props.clock()
    return cpu.thread() - between_updates
end

function props.end_update()
    local ended = cpu.thread()
    coroutine.yield(1)
    between_updates = between_updates + cpu.thread() - ended
end

---A group of rows that call globals.
---@param make? fun(n: integer): table Gives their values by name.
---@param group Group
---@return Group
function props.globals(make, group)
    group.of, group.make = "singe.", function(n) return _G, make and make(n) end
    return group
end

return props
