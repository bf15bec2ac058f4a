-- Runs a game that times rows with calls/timing.lua, and reads what it prints.
local shell = require("shell")

local rows = { COLUMNS = { "JIT, small", "JIT, large", "No JIT, small", "No JIT, large" } }

local SIZES = 2

---@param command string
---@param file string Of rows.
---@param pattern string
---@param compiling boolean
---@param kinds table<string, string> What each row gave back on the engine that ran it first.
---@return Run
function rows.runner(command, file, pattern, compiling, kinds)
    return function(close)
        local output = shell.run("%sROWS=%s PATTERN=%s CLOSE=%s JIT=%s timeout -k 1 300 %s", shell.NO_OP, file,
            shell.quote(pattern), shell.quote(close or ""), compiling and "on" or "off", command)
        local figures, first = {}, compiling and 0 or SIZES
        for name, kind, small, large in output:gmatch("row\t(.-)\t(.-)\t(.-)\t(.-)\n") do
            assert((kinds[name] or kind) == kind, ("%s gave %s and then %s"):format(name, kinds[name], kind))
            kinds[name], figures[name] = kind, { [first + 1] = tonumber(small), [first + 2] = tonumber(large) }
        end
        return figures
    end
end

---@param folder string
---@param pattern string Matched against "FILE NAME", so that "^physics" picks a file.
---@return string[] files
function rows.files(folder, pattern)
    local files = {}
    for file in shell.run("ls %s", folder):gmatch("([%w_]+)%.lua") do
        files[#files + 1] = file:find(pattern:match("^%^(%a+)") or "", 1, true) == 1 and file or nil
    end
    return files
end

return rows
