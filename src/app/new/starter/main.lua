-- Catch the rings before the time runs out. Steer with the arrow keys.
--
-- Run it with scorch --watch and this folder's name, and it starts again whenever you save this file.

-- Sizes are in pixels, and speeds in pixels a second.
local PLAYER_RADIUS = 18
local PLAYER_SPEED = 400
local RING_RADIUS = 14
local ROUND_SECONDS = 20

local player, ring, score, secondsLeft, best

local function startGame()
    local width, height = love.graphics.getDimensions()
    player = { x = 180, y = height / 2 }
    ring = { x = width - 180, y = height / 2 }
    score, secondsLeft = 0, ROUND_SECONDS
end

-- -1, 0 or 1.
local function steering(less, more)
    return (love.keyboard.isDown(more) and 1 or 0) - (love.keyboard.isDown(less) and 1 or 0)
end

function love.load()
    best = tonumber(love.filesystem.read("best.txt") or "") or 0
    love.graphics.setBackgroundColor(0.08, 0.09, 0.16)
    love.graphics.setFont(love.graphics.newFont(20))
    love.graphics.setLineWidth(4)
    startGame()
end

function love.update(dt)
    secondsLeft = math.max(0, secondsLeft - dt)
    if secondsLeft == 0 then
        return
    end
    local width, height = love.graphics.getDimensions()
    player.x = math.max(0, math.min(player.x + steering("left", "right") * PLAYER_SPEED * dt, width))
    player.y = math.max(0, math.min(player.y + steering("up", "down") * PLAYER_SPEED * dt, height))
    if math.sqrt((player.x - ring.x) ^ 2 + (player.y - ring.y) ^ 2) < PLAYER_RADIUS + RING_RADIUS then
        score = score + 1
        ring = { x = love.math.random(40, width - 40), y = love.math.random(70, height - 40) }
        if score > best then
            best = score
            love.filesystem.write("best.txt", tostring(best))
        end
    end
end

function love.draw()
    love.graphics.setColor(0.35, 0.78, 1)
    love.graphics.circle("fill", player.x, player.y, PLAYER_RADIUS)
    love.graphics.setColor(1, 0.82, 0.31)
    love.graphics.circle("line", ring.x, ring.y, RING_RADIUS)
    love.graphics.setColor(1, 1, 1)
    love.graphics.print(("Score %d     Best %d     Time %d"):format(score, best, math.ceil(secondsLeft)), 14, 10)
    if secondsLeft == 0 then
        love.graphics.printf("Press Space to play again", 0, 280, love.graphics.getWidth(), "center")
    end
end

function love.keypressed(key)
    if key == "escape" then
        love.event.quit()
    elseif key == "space" and secondsLeft == 0 then
        startGame()
    end
end
