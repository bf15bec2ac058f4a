local filesystem = ...
local error, byte, find, sub = error, string.byte, string.find, string.sub
local CARRIAGE_RETURN = 13

-- These are asked once, as in LÖVE, where even the working directory stays what it first was.
local FIXED = "Source SourceBaseDirectory WorkingDirectory UserDirectory AppdataDirectory ExecutablePath"
for name in FIXED:gmatch("%a+") do
    local ask, answer = filesystem["get" .. name], nil
    filesystem["get" .. name] = function()
        answer = answer or ask()
        return answer
    end
end

---For file_api_lines. The JIT would compile a game's loop anew for each C closure, but does so only once for these.
---@param contents string
---@param file? table To close at the end.
---@return fun(): string?
debug.getregistry()["love lines"] = function(contents, file)
    local start = 1
    return function()
        if file and file:getMode() ~= "r" then
            error("File needs to stay in read mode.", 2)
        end
        if start <= #contents then
            local first, last = start, (find(contents, "\n", start, true) or #contents + 1) - 1
            start = last + 2
            return (sub(contents, first, byte(contents, last) == CARRIAGE_RETURN and last - 1 or last))
        elseif file then
            file:close()
        end
    end
end
