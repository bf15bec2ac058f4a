-- luajit bench/hour/run.lua SCORCH GAME...: plays each game for an hour of game time with random keys, and prints what
-- it holds and costs as the hour goes by. A game is a script in learn/, or the folder of a LÖVE game.
local scorch, here = assert(arg[1], "name the program"), arg[0]:match("^(.-)[^/]*$")

local FRAMES = 60 * 60 * 60
local KEYS = { "Left", "Right", "Up", "Down", "Space", "Space", "Return" }

---@param word string
---@return string
local function quote(word)
    return "'" .. word:gsub("'", "'\\''") .. "'"
end

---@param format string
---@return string output
local function shell(format, ...)
    local pipe = assert(io.popen(format:format(...)))
    local output = pipe:read("*a")
    pipe:close()
    return output
end

---@param path string
local function write_input(path)
    local file = assert(io.open(path, "w"))
    math.randomseed(1)
    for frame = 1, FRAMES, 12 do
        local key = KEYS[math.random(#KEYS)]
        file:write(("%d down %s\n%d up %s\n"):format(frame, key, frame + math.random(11), key))
    end
    file:close()
end

for index = 2, #arg do
    local game, work = arg[index], shell("mktemp -d"):match("[^\n]+")
    local folder, script = game:match("^(.*)/([^/]+%.singe)$")
    shell("cp -rL %s %s/game", quote(folder or game), work)
    local entry = quote(work .. "/game/" .. (script or "main.lua"))
    shell("(echo; echo 'do'; cat %smeter.lua; echo 'end') >> %s", quote(here), entry)
    write_input(work .. "/input")
    print(game .. "\nminutes  ms a frame  Lua KiB  resident MiB")
    io.write(shell("GALLIUM_NOOP=1 %s --headless --trust --seed 1 --frames %d --input %s/input --data-dir %s/saves %s",
        quote(scorch), FRAMES, work, work, script and entry or work .. "/game"))
    shell("rm -rf %s", work)
end
