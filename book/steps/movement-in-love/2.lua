-- Firefly: movement and collisions.
--
-- Fly with the arrow keys. Catch the berries before they fade, and keep out from under the stones.
-- Everything that moves is a box: x and y are its top left corner, and vx and vy are its speed in pixels a second.

local SPEED = 280          -- The firefly's.

local player

-- Collisions

local function centre(box)
    return box.x + box.width / 2, box.y + box.height / 2
end

-- Movement

local function updatePlayer(dt)
    local across, down = 0, 0
    if love.keyboard.isDown("left") then across = across - 1 end
    if love.keyboard.isDown("right") then across = across + 1 end
    if love.keyboard.isDown("up") then down = down - 1 end
    if love.keyboard.isDown("down") then down = down + 1 end

    -- Two keys make a diagonal, which is 1.41 long. Dividing by the length makes every direction equally fast.
    local length = math.sqrt(across ^ 2 + down ^ 2)
    if length > 0 then
        across, down = across / length, down / length
    end
    player.vx, player.vy = across * SPEED, down * SPEED
    player.x = player.x + player.vx * dt
    player.y = player.y + player.vy * dt

    player.x = math.max(0, math.min(player.x, love.graphics.getWidth() - player.width))
    player.y = math.max(0, math.min(player.y, love.graphics.getHeight() - player.height))
end

local function start()
    player = { x = 387, y = 240, width = 26, height = 26, radius = 13, vx = 0, vy = 0 }
end

function love.load()
    start()
end

function love.update(dt)
    updatePlayer(dt)
end

function love.keypressed(key)
    if key == "escape" then
        love.event.quit()
    end
end

-- Drawing

local function drawPlayer()
    local x, y = centre(player)
    love.graphics.setColor(1, 0.92, 0.45)
    love.graphics.circle("fill", x, y, player.radius)
end

function love.draw()
    drawPlayer()
end
