-- 1,000 boxes and balls churned in a pit by a paddle. Each frame steps the world and reads every body back as a game
-- would to draw it; nothing is drawn. PART=step or PART=read does only that, and PART=callbacks steps with all four.
local physics, part = love.physics, os.getenv("PART") or "all"
local world, bodies, sum = physics.newWorld(0, 300), {}, 0

physics.newFixture(physics.newBody(world), physics.newChainShape(true, 0, -600, 800, -600, 800, 600, 0, 600))
local paddle = physics.newBody(world, 400, 480, "kinematic")
physics.newFixture(paddle, physics.newRectangleShape(200, 10))
paddle:setAngularVelocity(1)
for i = 0, 999 do
    local body = physics.newBody(world, 16 + i % 50 * 15.5 + math.floor(i / 50) % 2 * 4, 590 - math.floor(i / 50) * 15,
        "dynamic")
    local shape = i % 2 == 0 and physics.newCircleShape(7) or physics.newRectangleShape(14, 12)
    physics.newFixture(body, shape):setUserData({ weight = 1 })
    bodies[i + 1] = body
end

local function heard(a)
    sum = sum + (a:getUserData() and 1 or 0)
end
if part == "callbacks" then
    world:setCallbacks(heard, heard, heard, heard)
end

local function read(body)
    local x, y = body:getPosition()
    sum = sum + x + y + body:getAngle() + body:getLinearVelocity()
    for _, fixture in ipairs(body:getFixtures()) do
        local shape = fixture:getShape()
        local size = shape:getType() == "circle" and shape:getRadius()
            or fixture:getBody():getWorldPoints(shape:getPoints())
        sum = sum + size * fixture:getUserData().weight
    end
end

return {
    update = function(dt)
        if part ~= "read" then
            world:update(dt)
        end
        for i = 1, (part == "all" or part == "read") and #bodies or 0 do
            read(bodies[i])
        end
    end,
    draw = function() end,
}
