-- luajit bench/hour/run.lua SCORCH GAME...: plays each game for an hour of game time with random keys, and prints what
-- it holds and costs as the hour goes by. A game is a script in learn/, or the folder of a LÖVE game.
local scorch, here = assert(arg[1], "name the program"), arg[0]:match("^(.-)[^/]*$")
package.path = here .. "../../tools/?.lua;" .. package.path
local host = require("host")

local FRAMES = 60 * 60 * 60
local KEYS = { "Left", "Right", "Up", "Down", "Space", "Space", "Return" }

---@return string
local function random_input()
    local lines = {}
    math.randomseed(1)
    for frame = 1, FRAMES, 12 do
        local key = KEYS[math.random(#KEYS)]
        lines[#lines + 1] = ("%d down %s\n%d up %s\n"):format(frame, key, frame + math.random(11), key)
    end
    return table.concat(lines)
end

for index = 2, #arg do
    local game, work = arg[index], host.folder()
    local folder, script = game:match("^(.*)/([^/]+%.singe)$")
    host.execute("cp -rL %s %s/game", folder or game, work)
    local entry = work .. "/game/" .. (script or "main.lua")
    host.write(entry, ("%s\ndo\n%send\n"):format(host.read(entry), host.read(here .. "meter.lua")))
    print(game .. "\nminutes  ms a frame  Lua KiB  resident MiB")
    io.write(host.execute("GALLIUM_NOOP=1 %s --headless --trust --seed 1 --frames %s --input %s --data-dir %s/saves %s",
        scorch, FRAMES, host.write(work .. "/input", random_input()), work, script and entry or work .. "/game"))
    host.clean_up()
end
