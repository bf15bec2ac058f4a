-- Firefly: movement and collisions.
--
-- Fly with the arrow keys. Catch the berries before they fade, and keep out from under the stones.
-- Everything that moves is a box: x and y are its top left corner, and vx and vy are its speed in pixels a second.

local SPEED = 280          -- The firefly's.
local GRAVITY = 420        -- How much a falling thing's speed grows each second.
local BOUNCE = 0.62        -- How much of its speed a berry keeps when it hits a wall.
local BERRY_SECONDS = 7
local SAFE_SECONDS = 1.5   -- After a hit.
local LONGEST_STEP = 1 / 30
local SHOW_BOXES = false

local walls = {
    { x = 0, y = 560, width = 800, height = 40 },
    { x = 70, y = 190, width = 170, height = 26 },
    { x = 540, y = 160, width = 180, height = 26 },
    { x = 310, y = 330, width = 180, height = 26 },
    { x = 110, y = 440, width = 26, height = 120 },
    { x = 620, y = 410, width = 180, height = 26 },
}

local player, berries, stones, sparks
local score, lives, nextBerry, nextStone
local best, time = 0, 0
local smallFont, largeFont

-- Collisions

-- Boxes overlap unless one is wholly to one side of the other. Sharing an edge is not enough.
local function boxesOverlap(a, b)
    return a.x < b.x + b.width and b.x < a.x + a.width
        and a.y < b.y + b.height and b.y < a.y + a.height
end

local function centre(box)
    return box.x + box.width / 2, box.y + box.height / 2
end

-- Circles overlap when their centres are nearer than their radii add up to. Comparing squares saves a square root.
local function circlesOverlap(a, b)
    local ax, ay = centre(a)
    local bx, by = centre(b)
    local reach = a.radius + b.radius
    return (ax - bx) ^ 2 + (ay - by) ^ 2 < reach ^ 2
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
    player.safeFor = math.max(0, player.safeFor - dt)
end

local function burst(box, colour)
    local x, y = centre(box)
    for _ = 1, 14 do
        local angle, speed = love.math.random() * 2 * math.pi, love.math.random(50, 190)
        table.insert(sparks, {
            x = x, y = y, vx = math.cos(angle) * speed, vy = math.sin(angle) * speed - 60, life = 0.7, colour = colour,
        })
    end
end

local function updateBerry(berry, dt)
    berry.vy = berry.vy + GRAVITY * dt
    local hitSide, hitTopOrBottom = move(berry, dt)
    if hitSide then
        berry.vx = -berry.vx * BOUNCE
    elseif berry.x < 0 then
        berry.vx = math.abs(berry.vx)
    elseif berry.x + berry.width > love.graphics.getWidth() then
        berry.vx = -math.abs(berry.vx)
    end
    if hitTopOrBottom then
        berry.vy = -berry.vy * BOUNCE
    end
    berry.life = berry.life - dt
    if lives > 0 and circlesOverlap(player, berry) then
        score, berry.life = score + 1, 0
        best = math.max(best, score)
        burst(berry, { 1, 0.5, 0.65 })
    end
end

local function updateStone(stone, dt)
    stone.vy = stone.vy + GRAVITY * dt
    local _, landed = move(stone, dt)
    local hitsPlayer = lives > 0 and player.safeFor == 0 and boxesOverlap(player, stone)
    if hitsPlayer then
        lives, player.safeFor = lives - 1, SAFE_SECONDS
        burst(player, { 1, 0.9, 0.4 })
    end
    if landed or hitsPlayer then
        stone.life = 0
        burst(stone, { 0.6, 0.65, 0.75 })
    end
end

local function updateSpark(spark, dt)
    spark.vy = spark.vy + GRAVITY * dt
    spark.x, spark.y = spark.x + spark.vx * dt, spark.y + spark.vy * dt
    spark.life = spark.life - dt
end

-- Removing a thing moves the later ones down a place. Going backwards, those have been seen already, so none is missed.
local function updateAll(things, update, dt)
    for index = #things, 1, -1 do
        update(things[index], dt)
        if things[index].life <= 0 then
            table.remove(things, index)
        end
    end
end

local function dropThings(dt)
    nextBerry, nextStone = nextBerry - dt, nextStone - dt
    if nextBerry <= 0 then
        nextBerry = 1.1
        table.insert(berries, {
            x = love.math.random(40, 740), y = -20, width = 20, height = 20, radius = 10,
            vx = love.math.random(-90, 90), vy = 0, life = BERRY_SECONDS,
        })
    end
    if nextStone <= 0 then
        nextStone = 1.2 / (1 + score / 6)
        local size = love.math.random(24, 42)
        table.insert(stones, {
            x = love.math.random(0, 760), y = -120, width = size, height = size, vx = 0, vy = 0, life = 1,
        })
    end
end

local function start()
    player = { x = 387, y = 240, width = 26, height = 26, radius = 13, vx = 0, vy = 0, safeFor = 0 }
    berries, stones, sparks = {}, {}, {}
    score, lives, nextBerry, nextStone = 0, 3, 0, 2
end

function love.load()
    smallFont, largeFont = love.graphics.newFont(18), love.graphics.newFont(44)
    start()
end

function love.update(dt)
    -- After a stall, one long step could carry a thing right through a wall.
    dt = math.min(dt, LONGEST_STEP)
    time = time + dt
    if lives > 0 then
        updatePlayer(dt)
        dropThings(dt)
    end
    updateAll(berries, updateBerry, dt)
    updateAll(stones, updateStone, dt)
    updateAll(sparks, updateSpark, dt)
end

function love.keypressed(key)
    if key == "escape" then
        love.event.quit()
    elseif key == "space" and lives == 0 then
        start()
    end
end

-- Drawing

local function drawGlow(x, y, radius, red, green, blue, strength)
    love.graphics.setBlendMode("add")
    love.graphics.setColor(red, green, blue, strength)
    for ring = 1, 10 do
        love.graphics.circle("fill", x, y, radius * (ring / 10) ^ 1.5)
    end
    love.graphics.setBlendMode("alpha")
end

local function drawNight()
    for band = 0, 59 do
        love.graphics.setColor(0.04 + band * 0.002, 0.05 + band * 0.0024, 0.14 + band * 0.003)
        love.graphics.rectangle("fill", 0, band * 10, 800, 10)
    end
    for star = 1, 70 do
        love.graphics.setColor(0.8, 0.85, 1, 0.45 + 0.3 * math.sin(time * 2 + star))
        love.graphics.rectangle("fill", star ^ 3 % 797, star ^ 2 * 37 % 419, 2, 2)
    end
    drawGlow(430, 110, 110, 0.5, 0.6, 0.9, 0.03)
    love.graphics.setColor(0.86, 0.89, 0.96)
    love.graphics.circle("fill", 430, 110, 30)
    for tree = 1, 30 do
        local x, height, shade = tree ^ 2 * 157 % 821 - 10, 190 + tree * 53 % 90 - tree * 3, 1.3 - tree / 45
        love.graphics.setColor(0.08 * shade, 0.12 * shade, 0.2 * shade)
        love.graphics.polygon("fill", x - height / 4, 560, x, 560 - height, x + height / 4, 560)
    end
end

local function drawWall(wall)
    love.graphics.setColor(0.27, 0.22, 0.29)
    love.graphics.rectangle("fill", wall.x, wall.y, wall.width, wall.height, 4)
    love.graphics.setColor(0.3, 0.62, 0.42)
    love.graphics.rectangle("fill", wall.x, wall.y, wall.width, 7, 3)
    for x = wall.x + 7, wall.x + wall.width - 5, 12 do
        love.graphics.circle("fill", x, wall.y + 6, 3 + x % 7 / 3)
    end
end

local function drawBerry(berry)
    local x, y = centre(berry)
    local alpha = math.min(1, berry.life)
    drawGlow(x, y, 30, 1, 0.3, 0.5, 0.04 * alpha)
    love.graphics.setColor(1, 0.36, 0.52, alpha)
    love.graphics.circle("fill", x, y, berry.radius)
    love.graphics.setColor(1, 0.85, 0.9, alpha)
    love.graphics.circle("fill", x - 3, y - 3, 3)
    love.graphics.setColor(0.4, 0.8, 0.5, alpha)
    love.graphics.ellipse("fill", x + 4, y - 10, 5, 2.5)
end

local function drawStone(stone)
    love.graphics.setColor(0.4, 0.43, 0.54)
    love.graphics.rectangle("fill", stone.x, stone.y, stone.width, stone.height, 5)
    love.graphics.setColor(0.58, 0.62, 0.73)
    love.graphics.rectangle("fill", stone.x + 2, stone.y + 2, stone.width - 8, stone.height - 9, 4)
end

local function drawPlayer()
    local x, y = centre(player)
    local flap = 6 + 3 * math.sin(time * 40)
    drawGlow(x, y, 85, 1, 0.85, 0.3, 0.035)
    love.graphics.setColor(0.85, 0.93, 1, 0.6)
    love.graphics.ellipse("fill", x - 13, y - 9, 10, flap)
    love.graphics.ellipse("fill", x + 13, y - 9, 10, flap)
    love.graphics.setColor(1, 0.92, 0.45)
    love.graphics.circle("fill", x, y, player.radius)
    love.graphics.setColor(0.2, 0.13, 0.15)
    local lookX, lookY = player.vx / SPEED * 3, player.vy / SPEED * 3
    love.graphics.circle("fill", x - 4 + lookX, y - 2 + lookY, 2.2)
    love.graphics.circle("fill", x + 4 + lookX, y - 2 + lookY, 2.2)
end

local function drawSpark(spark)
    love.graphics.setColor(spark.colour[1], spark.colour[2], spark.colour[3], spark.life * 2)
    love.graphics.rectangle("fill", spark.x - 2, spark.y - 2, 4, 4)
end

local function drawBox(box)
    love.graphics.setColor(0, 1, 1)
    love.graphics.rectangle("line", box.x, box.y, box.width, box.height)
end

local function drawAll(things, draw)
    for _, thing in ipairs(things) do
        draw(thing)
        if SHOW_BOXES and thing.width then
            drawBox(thing)
        end
    end
end

local function drawWords()
    local width = love.graphics.getWidth()
    love.graphics.setFont(smallFont)
    love.graphics.setColor(1, 1, 1)
    love.graphics.print(string.format("Berries %d    Best %d", score, best), 16, 12)
    for life = 1, 3 do
        love.graphics.setColor(1, 0.92, 0.45, life <= lives and 1 or 0.2)
        love.graphics.circle("fill", width - 102 + life * 26, 24, 8)
    end
    love.graphics.setColor(1, 1, 1)
    if lives == 0 then
        love.graphics.printf("Press Space to fly again", 0, 290, width, "center")
        love.graphics.setFont(largeFont)
        love.graphics.printf("Lights out", 0, 230, width, "center")
    elseif score == 0 then
        love.graphics.printf("The arrow keys fly. Catch the berries, and dodge the stones.", 0, 574, width, "center")
    end
end

function love.draw()
    drawNight()
    drawAll(walls, drawWall)
    drawAll(berries, drawBerry)
    drawAll(stones, drawStone)
    drawAll(sparks, drawSpark)
    -- It blinks while it is safe.
    if lives > 0 and player.safeFor % 0.2 < 0.1 then
        drawAll({ player }, drawPlayer)
    end
    drawWords()
end
