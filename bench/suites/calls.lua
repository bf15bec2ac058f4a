-- The functions of LÖVE and of the kit, one at a time. The game in bench/calls does the timing.
local rows, shell = require("rows"), require("shell")

local GAME = shell.STAGE .. "/calls"

---@param scorch string
---@param pattern string
---@return Contest[]
local function contests(scorch, pattern)
    shell.run("%s/calls/stage %s", shell.BENCH, GAME)
    local list, kinds = {}, {}
    for _, file in ipairs(rows.files(GAME .. "/rows", pattern)) do
        for _, compiling in ipairs({ true, false }) do
            list[#list + 1] = {
                ours = rows.runner(scorch .. " " .. GAME, file, pattern, compiling, kinds),
                theirs = rows.runner("love " .. GAME, file, pattern, compiling, kinds),
            }
        end
    end
    return list
end

return {
    title = "Calls beside LÖVE", unit = "CPU ns a call", rounds = 3, close_rounds = 9, contests = contests,
    columns = rows.COLUMNS,
}
