-- The bundled bump beside the user's own bump.lua, which $BUMP names. Both run in Scorch.
local cabinet, rows, shell = require("cabinet"), require("rows"), require("shell")

local BUMP = os.getenv("BUMP")

---@param scorch string
---@param pattern string
---@return Contest[]
local function contests(scorch, pattern)
    cabinet.stage()
    local list, kinds, ours = {}, {}, cabinet.strict(scorch)
    local theirs = BUMP and ([[env LIBRARY="$(realpath %s)" %s]]):format(shell.quote(BUMP), ours)
    for place, compiling in ipairs({ true, false }) do
        list[place] = {
            ours = rows.runner(ours, "bump", pattern, compiling, kinds),
            theirs = theirs and rows.runner(theirs, "bump", pattern, compiling, kinds),
        }
    end
    return list
end

return {
    title = "bump beside bump.lua", unit = "CPU ns a call", columns = rows.COLUMNS, rounds = 5, close_rounds = 7,
    contests = contests,
}
