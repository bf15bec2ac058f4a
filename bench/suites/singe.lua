-- Singe's functions, one at a time, in both dialects. bench/classic/calls.singe does the timing.
local cabinet, rows, shell = require("cabinet"), require("rows"), require("shell")

local NOT_IN_PLAY = {
    ["they set up or end a game"] = [[discLoad discStop discAudioSuffix singeQuit singeSetGameName
        setOverlayFullAlpha srtLoad allowSocketCall getUserString joyMouseEnable controllerSetPadding
        vldpSetVerbose sceneClear]],
    ["they write to a log or a file"] = "debugPrint takeScreenshot",
    ["Hypseus ends the game if it has no gamepad"] = "controllerGetAxis controllerGetButton controllerDoRumble",
    ["Hypseus has only their names"] = [[discGetAudioTrack discGetAudioTracks discSetAudioTrack videoGetAudioTrack
        videoGetAudioTracks videoSetAudioTrack videoQuality videoRotate videoRotateAndScale videoScale]],
}

---@return string[] names Of the declared functions that no row or scene names, and that have no reason above.
local function without_a_row()
    local known, names = {}, {}
    local text = shell.run("cd %s && cat classic/rows/*.lua classic/scenes.singe calls/rows/kit.lua", shell.BENCH)
    for _, excused in pairs(NOT_IN_PLAY) do
        text = text .. " " .. excused
    end
    for name in text:gmatch("%w+") do
        known[name] = true
    end
    for name in shell.run("cd %s/../src/api && grep -rh '^/// ' singe kit", shell.BENCH):gmatch("/// (%l%w+)%(") do
        names[#names + 1], known[name] = not known[name] and name or nil, true
    end
    table.sort(names)
    return names
end

---@param file string
---@param dialects table<string, Run[]> Runs, whose rows are to be named after the file and that dialect.
---@param close? string
---@return Figures
local function gather(file, dialects, close)
    local figures = {}
    for dialect, runs in pairs(dialects) do
        for _, run in ipairs(runs) do
            for name, costs in pairs(run(close)) do
                local row = ("%s, %s: %s"):format(file, dialect, name:gsub("^singe%.", ""))
                figures[row] = figures[row] or {}
                for column, cost in pairs(costs) do
                    figures[row][column] = cost
                end
            end
        end
    end
    return figures
end

---Hypseus has no JIT and one dialect, so one run of it stands beside all four of Scorch's.
---@param file string
---@param figures Figures
---@return Figures
local function beside_each(file, figures)
    for _, costs in pairs(figures) do
        costs[3], costs[4] = costs[1], costs[2]
    end
    local runs = { function() return figures end }
    return gather(file, { classic = runs, strict = runs })
end

---@param scorch string
---@param pattern string
---@return Contest[]
local function contests(scorch, pattern)
    cabinet.stage()
    io.stderr:write("Singe's functions without a row: ", (table.concat(without_a_row(), " "):gsub("^$", "none")), "\n")
    local list, classic, hypseus = {}, cabinet.classic(scorch, "singe/bench/calls.singe")
    for _, file in ipairs(rows.files(shell.BENCH .. "/classic/rows", pattern)) do
        local kinds = {}
        local function both_ways(command, known)
            return {
                rows.runner(command, file, pattern, true, known), rows.runner(command, file, pattern, false, known),
            }
        end
        local ours = { classic = both_ways(classic, kinds), strict = both_ways(cabinet.strict(scorch), {}) }
        -- SDL's dummy driver has one device, which Hypseus leaves for music only if it has no other sound.
        local peer = hypseus and hypseus .. (file == "music" and " -nosound" or "")
        local run_peer = rows.runner(peer, file, pattern, true, kinds)
        list[#list + 1] = file ~= "bump" and {
            ours = function(close) return gather(file, ours, close) end,
            theirs = peer and function(close) return beside_each(file, run_peer(close)) end,
        } or nil
    end
    return list
end

return {
    title = "Calls beside Hypseus", unit = "CPU ns a call", columns = rows.COLUMNS, rounds = 3, close_rounds = 9,
    contests = contests,
}
