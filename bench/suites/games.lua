-- Whole LÖVE games, which the user supplies: in the folder $GAMES, a folder NAME for each input file NAME.input.
local shell = require("shell")

local GAMES = os.getenv("GAMES")
-- Two runs whose last frames differ by more than this, in calls of the game's own functions, were not the same play.
local LARGEST_DIFFERENCE = 1.25

---@param name string
---@return string folder A copy of the game that starts with replay/scorch_replay.lua.
local function stage(name)
    local game, copy = shell.quote(GAMES .. "/" .. name), shell.quote(shell.STAGE .. "/games/" .. name)
    shell.run("mkdir -p %s && cp -ruL %s/. %s && cp %s/replay/*.lua %s", copy, game, copy, shell.BENCH, copy)
    shell.run([[{ printf 'require("scorch_replay") '; cat %s/conf.lua || :; } 2>/dev/null >%s/conf.lua]], game, copy)
    return copy
end

---Each run has a new home folder and no network.
---@param engine string
---@param name string
---@param folder string
---@param first { calls?: number } What the first run of this game counted.
---@return fun(): Figures
local function runner(engine, name, folder, first)
    return function()
        local output = shell.run([[export HOME=%s/home XDG_CACHE_HOME=%s/cache; unset XDG_DATA_HOME; rm -rf "$HOME" &&
            mkdir "$HOME" && engine=$(realpath "$(command -v %s)") INPUT=$(cat %s.input) && export INPUT && cd %s &&
            %sunshare -rn timeout -k 1 300 "$engine" "$PWD"]],
            shell.STAGE, shell.STAGE, engine, shell.quote(GAMES .. "/" .. name), folder, shell.NO_OP)
        local milliseconds, calls = output:match("cpu_ms=([%d.]+) calls=(%d+)")
        assert(calls, name .. " ended early:\n" .. output)
        first.calls = first.calls or calls
        if math.max(calls / first.calls, first.calls / calls) > LARGEST_DIFFERENCE then
            io.stderr:write(("%s made %d calls in its last frame, and then %d.\n"):format(name, first.calls, calls))
        end
        return { [name] = { tonumber(milliseconds) } }
    end
end

---@param scorch string
---@param pattern string
---@return Contest[]
local function contests(scorch, pattern)
    local list = {}
    for name in (GAMES and shell.run("ls %s", shell.quote(GAMES)) or ""):gmatch("([^\n]+)%.input\n") do
        if name:match(pattern) then
            local folder, first = stage(name), {}
            list[#list + 1] = {
                ours = runner(scorch, name, folder, first), theirs = runner("love", name, folder, first),
            }
        end
    end
    return list
end

return { title = "Games beside LÖVE", unit = "CPU ms a frame", columns = { "Ratio" }, rounds = 3, contests = contests }
