-- Lays out the scripts of bench/classic, and gives the command lines that play them.
local shell = require("shell")

local cabinet = {}

-- The user's own Hypseus Singe, in the folder that has its fonts, pics and sound.
local HYPSEUS = os.getenv("HYPSEUS")

cabinet.FOLDER = shell.STAGE .. "/classic"
local GAME = cabinet.FOLDER .. "/singe/bench"

function cabinet.stage()
    shell.run("%s/classic/stage %s && mkdir -p %s/roms", shell.BENCH, cabinet.FOLDER, cabinet.FOLDER)
    for name in (HYPSEUS and "fonts pics sound" or ""):gmatch("%a+") do
        shell.run([[ln -sfn "$(dirname "$(realpath %s)")/%s" %s]], shell.quote(HYPSEUS), name, cabinet.FOLDER)
    end
end

---@param program string
---@param script string From the folder.
---@param framefile? string
---@return string
local function command_line(program, script, framefile)
    return ("%s singe vldp -datadir %s -homedir %s -novsync -script %s -framefile %s/%s.txt"):format(
        shell.quote(program), cabinet.FOLDER, cabinet.FOLDER, shell.quote(script), GAME, framefile or "film")
end

---The scripts read their CPU time from /proc, which takes --trust.
---@param scorch string
---@param script string
---@param framefile? string
---@return string ours, string? theirs
function cabinet.classic(scorch, script, framefile)
    return command_line(scorch, script, framefile) .. " --trust", HYPSEUS and command_line(HYPSEUS, script, framefile)
end

---@param scorch string
---@return string
function cabinet.strict(scorch)
    return ("%s --trust --no-vsync --dialect strict --video %s/film.txt %s/calls.singe"):format(scorch, GAME, GAME)
end

return cabinet
