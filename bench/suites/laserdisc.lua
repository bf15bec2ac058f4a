-- Whole updates in the classic dialect: the scenes of bench/classic/scenes.singe, start-up, and the games that the user
-- supplies. Those are each a folder NAME with NAME.singe, in $LASERDISCS, beside any frameworks.
local cabinet, shell = require("cabinet"), require("shell")

local GAMES, FRAMES = os.getenv("LASERDISCS"), os.getenv("FRAMES") or 500

-- A row's name, and its scene, framefile and updates.
local SCENES = {
    ["scene, video alone"] = { "play" }, ["scene, 1080p video alone"] = { "play", "hd" }, ["scene, hud"] = { "hud" },
    ["scene, sprites"] = { "sprites" }, ["scene, shapes"] = { "shapes" }, ["scene, sounds"] = { "sounds" },
    ["disc, search"] = { "search", "film", 200 }, ["disc, search in 1080p"] = { "search", "hd", 100 },
    ["disc, skip"] = { "skip", "film", 200 }, ["disc, step"] = { "step", "film", 200 },
    ["disc, search in another long video"] = { "reels", "reels", 100 },
}

---@param settings string
---@param command string
---@return number milliseconds, string? digest
local function play(settings, command)
    local output = shell.run("%s%s timeout 120 %s", shell.NO_OP, settings, command)
    return assert(tonumber(output:match("cpu_ms=([%d.]+)")), output), output:match("digest=(%d+)")
end

---Leaves out its videos and their sound, which may be very large.
---@param name string
local function copy_game(name)
    shell.run("rm -rf %s && tar -chC %s --exclude='*.m2v' --exclude='*.ogg' -- %s | tar -xC %s/singe",
        shell.quote(cabinet.FOLDER .. "/singe/" .. name), shell.quote(GAMES), shell.quote(name), cabinet.FOLDER)
end

---Each run has a new copy of the game, and no saves.
---@param name string
---@return fun(command: string): number
local function replayer(name)
    local copy, first = shell.quote(cabinet.FOLDER .. "/singe/" .. name), nil
    return function(command)
        copy_game(name)
        shell.run("rm -rf %s/saves && cp %s/classic/cpu.lua %s/classic/replay.singe %s", shell.STAGE, shell.BENCH,
            shell.BENCH, copy)
        local milliseconds, digest = play(("GAME=%s FRAMES=%d"):format(shell.quote(name), FRAMES), command)
        first = first or digest
        return assert(digest == first and milliseconds, name .. " went through other frames than in its first run.")
    end
end

---@param scorch string
---@param pattern string
---@return Contest[]
local function contests(scorch, pattern)
    cabinet.stage()
    local list = {}
    local function add(name, measure, script, framefile)
        local ours, theirs = cabinet.classic(scorch, script, framefile)
        list[#list + 1] = name:match(pattern) and {
            ours = function() return { [name] = { (measure(ours)) } } end,
            theirs = theirs and function() return { [name] = { (measure(theirs)) } } end,
        }
    end
    for name, scene in pairs(SCENES) do
        local settings = ("SCENE=%s FRAMES=%d"):format(scene[1], scene[3] or FRAMES)
        add(name, function(command) return play(settings, command) end, "singe/bench/scenes.singe", scene[2])
    end
    add("start-up", function(command) return shell.cost_of(shell.NO_OP .. command) end, "singe/bench/start.singe")
    for name in (GAMES and shell.run("ls %s", shell.quote(GAMES)) or ""):gmatch("[^\n]+") do
        if name:find("^Framework") then
            copy_game(name)
        else
            add("game, " .. name, replayer(name), ("singe/%s/replay.singe"):format(name))
        end
    end
    return list
end

return {
    title = "Whole updates beside Hypseus", unit = "CPU ms an update", columns = { "Ratio" }, rounds = 3,
    contests = contests,
}
