-- The functions of LÖVE and of the kit, one at a time. The game in bench/calls does the timing.
local shell = require("shell")

local GAME = shell.STAGE .. "/calls"
local SIZES = 2

---@param engine string
---@param file string In calls/rows.
---@param pattern string
---@param compiling boolean
---@param kinds table<string, string> What each row gave back on the engine that ran it first.
---@return fun(): Figures
local function runner(engine, file, pattern, compiling, kinds)
    return function()
        local output = shell.run("%sROWS=%s PATTERN=%s JIT=%s timeout -k 1 120 %s %s", shell.NO_OP, file,
            shell.quote(pattern), compiling and "on" or "off", engine, GAME)
        local figures, first = {}, compiling and 0 or SIZES
        for name, kind, small, large in output:gmatch("row\t(.-)\t(.-)\t(.-)\t(.-)\n") do
            assert((kinds[name] or kind) == kind, ("%s gave %s and then %s"):format(name, kinds[name], kind))
            kinds[name], figures[name] = kind, { [first + 1] = tonumber(small), [first + 2] = tonumber(large) }
        end
        return figures
    end
end

---@param scorch string
---@param pattern string Matched against "FILE NAME", so that "^physics" picks a file.
---@return Contest[]
local function contests(scorch, pattern)
    shell.run("%s/calls/stage %s", shell.BENCH, GAME)
    local list, kinds = {}, {}
    for file in shell.run("ls %s/rows", GAME):gmatch("([%w_]+)%.lua") do
        local prefix = pattern:match("^%^(%a+)")
        for _, compiling in ipairs(file:find(prefix or "", 1, true) == 1 and { true, false } or {}) do
            list[#list + 1] = {
                ours = runner(scorch, file, pattern, compiling, kinds),
                theirs = runner("love", file, pattern, compiling, kinds),
            }
        end
    end
    return list
end

return {
    title = "Calls beside LÖVE", unit = "CPU ns a call", rounds = 3, contests = contests,
    columns = { "JIT, small", "JIT, large", "No JIT, small", "No JIT, large" },
}
