-- Runs programs for the suites, with no display or sound device, and with their saves out of the user's way.
local shell = {}

shell.BENCH = debug.getinfo(1, "S").source:match("^@(.-)/?shell.lua$"):gsub("^$", ".")
shell.STAGE = os.getenv("STAGE") or "/tmp/scorch-bench"
shell.NO_OP = os.getenv("RASTERISE") and "" or "GALLIUM_NOOP=1 "

local QUIET = "export SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy ALSOFT_DRIVERS=null XDG_DATA_HOME=%s/saves; "

shell.quote = require("host").quote

---Raises an error if the command fails.
---@param command string As for string.format.
---@return string output Its standard error too.
function shell.run(command, ...)
    command = command:format(...)
    local pipe = assert(io.popen(QUIET:format(shell.STAGE) .. "(" .. command .. ") 2>&1 || echo FAILED"))
    local output = pipe:read("*a")
    pipe:close()
    if output:sub(-7) == "FAILED\n" then
        -- Of the rows that went well, only the last is of interest.
        error(command .. "\n" .. output:gsub("^.*\nrow\t", "After "):sub(1, 2000), 0)
    end
    return output
end

---@param command string
---@return number milliseconds Of CPU time, on all threads.
---@return number mebibytes The peak.
function shell.cost_of(command)
    local output = shell.run([[bash -c 'TIMEFORMAT="seconds %%U %%S"; time /usr/bin/time -f "peak %%M" env "$@"' - %s]],
        command)
    local user, system = output:match("seconds ([%d.]+) ([%d.]+)")
    return (user + system) * 1000, output:match("peak (%d+)") / 1024
end

return shell
