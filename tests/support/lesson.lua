-- Edits a shipped lesson as a learner would, and plays it through the real program.
local cjson = require("cjson")
local lfs = require("lfs")
local scorch = require("support.scorch")

-- Added to the end of a script, where it sees the game's locals and moves none of its lines.
local OBSERVER = [[
local shown, update, clear, printText, draw = {}, onOverlayUpdate, overlayClear, overlayPrint, spriteDraw
function overlayClear()
    shown = {}
    clear()
end
function overlayPrint(x, y, text)
    shown[text] = true
    printText(x, y, text)
end
function spriteDraw(sprite, x, y)
    local name = sprite == gameOverSprite and "game-over.png" or sprite == titleSprite and "title.png"
    if name then
        shown[name] = true
    end
    draw(sprite, x, y)
end
local history = {}
function onOverlayUpdate()
    local result = update()
    history[frames] = { score = score, lives = lives, state = state, shown = shown }
    return result
end
function onShutdown()
    print(require("cjson").encode({ history = history, ship = ship, rocks = rocks, shots = shots }))
end
]]

local lesson = {}

local Script = {}
Script.__index = Script

function lesson.open(name)
    return setmetatable({ source = assert(scorch.read("learn/" .. name .. ".singe")) }, Script)
end

-- Edits give a new script. Each must match exactly once, so that none can quietly do nothing.
local function edited(script, pattern, replacement)
    local source, count = script.source:gsub(pattern, function() return replacement end)
    assert(count == 1, ("%d matches for %s"):format(count, pattern))
    return setmetatable({ source = source }, Script)
end

function Script:set(constant, value)
    return edited(self, "\n" .. constant .. " = [^\n]+", ("\n%s = %s"):format(constant, tostring(value)))
end

function Script:append(code)
    return setmetatable({ source = self.source .. code .. "\n" }, Script)
end

-- Starts with only these rocks, each { x, y[, speed] }. One that returns to the top stays there.
function Script:with_rocks(rocks)
    local script = self:set("ROCK_SPEED", 0):append("rocks = {}")
    for _, rock in ipairs(rocks) do
        script = script:append(("table.insert(rocks, { x = %g, y = %g, speedX = 0, speedY = %g })"):format(
            rock[1], rock[2], rock[3] or 0))
    end
    return script
end

local assets = {}
for _, folder in ipairs({ "art/", "sound/" }) do
    for name in lfs.dir("learn/" .. folder) do
        assets[folder .. name] = name:match("^%w") and scorch.read("learn/" .. folder .. name)
    end
end

local function with_assets(options)
    return setmetatable({ files = assets }, { __index = options })
end

-- As scorch.run.
function Script:run(options)
    return scorch.run(self.source, with_assets(options))
end

-- As scorch.succeed. The result also has the last frame's `ship`, `rocks`, `shots`, `score`, `lives`, `state` and
-- `shown` (the set of its texts and banners), and the last four of these for every frame in `history`.
function Script:play(options)
    local run = scorch.succeed(self.source .. OBSERVER, with_assets(options))
    local game = cjson.decode(run.stdout)
    for _, part in ipairs({ game, game.history[#game.history] }) do
        for key, value in pairs(part) do
            run[key] = value
        end
    end
    return run
end

-- The input that presses a key, and lets it go, before each of these frames.
function lesson.taps(key, ...)
    local input = ""
    for _, frame in ipairs({ ... }) do
        input = input .. ("%d down %s\n%d up %s\n"):format(frame, key, frame, key)
    end
    return input
end

-- The first frame of a run that showed a text or a banner.
function lesson.first_showing(run, what)
    for number, frame in ipairs(run.history) do
        if frame.shown[what] then
            return number
        end
    end
end

return lesson
