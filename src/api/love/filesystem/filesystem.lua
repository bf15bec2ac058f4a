local filesystem = ...

-- These are asked once, as in LÖVE, where even the working directory stays what it first was.
local FIXED = "Source SourceBaseDirectory WorkingDirectory UserDirectory AppdataDirectory ExecutablePath"
for name in FIXED:gmatch("%a+") do
    local ask, answer = filesystem["get" .. name], nil
    filesystem["get" .. name] = function()
        answer = answer or ask()
        return answer
    end
end
