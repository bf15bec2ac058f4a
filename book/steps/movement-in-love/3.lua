-- Firefly: movement and collisions.
--
-- Fly with the arrow keys. Catch the berries before they fade, and keep out from under the stones.
-- Everything that moves is a box: x and y are its top left corner, and vx and vy are its speed in pixels a second.

local SPEED = 280          -- The firefly's.
local LONGEST_STEP = 1 / 30

local walls = {
    { x = 0, y = 560, width = 800, height = 40 },
    { x = 70, y = 190, width = 170, height = 26 },
    { x = 540, y = 160, width = 180, height = 26 },
    { x = 310, y = 330, width = 180, height = 26 },
    { x = 110, y = 440, width = 26, height = 120 },
    { x = 620, y = 410, width = 180, height = 26 },
}

local player

-- Collisions

-- Boxes overlap unless one is wholly to one side of the other. Sharing an edge is not enough.
local function boxesOverlap(a, b)
    return a.x < b.x + b.width and b.x < a.x + a.width
        and a.y < b.y + b.height and b.y < a.y + a.height
end

local function centre(box)
    return box.x + box.width / 2, box.y + box.height / 2
end

-- Movement

-- Moves across, backs out of any wall, and then does the same up or down. One axis at a time is how we know which side
-- was hit, and why a thing slides along a wall instead of sticking to it.
local function move(box, dt)
    local hitSide, hitTopOrBottom = false, false
    box.x = box.x + box.vx * dt
    for _, wall in ipairs(walls) do
        if boxesOverlap(box, wall) then
            box.x = box.vx > 0 and wall.x - box.width or wall.x + wall.width
            hitSide = true
        end
    end
    box.y = box.y + box.vy * dt
    for _, wall in ipairs(walls) do
        if boxesOverlap(box, wall) then
            box.y = box.vy > 0 and wall.y - box.height or wall.y + wall.height
            hitTopOrBottom = true
        end
    end
    return hitSide, hitTopOrBottom
end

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
    move(player, dt)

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
    -- After a stall, one long step could carry a thing right through a wall.
    dt = math.min(dt, LONGEST_STEP)
    updatePlayer(dt)
end

function love.keypressed(key)
    if key == "escape" then
        love.event.quit()
    end
end

-- Drawing

local function drawWall(wall)
    love.graphics.setColor(0.27, 0.22, 0.29)
    love.graphics.rectangle("fill", wall.x, wall.y, wall.width, wall.height, 4)
end

local function drawPlayer()
    local x, y = centre(player)
    love.graphics.setColor(1, 0.92, 0.45)
    love.graphics.circle("fill", x, y, player.radius)
end

local function drawAll(things, draw)
    for _, thing in ipairs(things) do
        draw(thing)
    end
end

function love.draw()
    drawAll(walls, drawWall)
    drawPlayer()
end
