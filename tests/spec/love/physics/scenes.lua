-- Worlds in motion. Each line is a scene's name and numbers that it gave, in full.
local physics = love.physics
local world, name, watched

local function log(...)
    local words = { name }
    for i = 1, select("#", ...) do
        local value = select(i, ...)
        words[i + 1] = type(value) == "number" and ("%.9g"):format(value + 0) or tostring(value)
    end
    print(table.concat(words, " "))
end

local function add(kind, x, y, shape, density)
    local body = physics.newBody(world, x, y, kind)
    watched[#watched + 1] = body
    local fixture = shape and physics.newFixture(body, shape, density)
    if fixture then
        fixture:setUserData(#watched)
    end
    return body, fixture
end

local function box(x, y, width, height, density)
    return add("dynamic", x, y, physics.newRectangleShape(width or 30, height or 20), density)
end

local function ball(x, y, radius)
    return add("dynamic", x, y, physics.newCircleShape(radius or 10))
end

local function floor()
    return add("static", 400, 400, physics.newRectangleShape(900, 20))
end

local function scatter(count, left, top)
    for i = 1, count do
        local x, y = left + i * 37 % 260, top - i * 9
        local _, fixture = (i % 3 == 0 and ball or i % 3 == 1 and box or function()
            return add("dynamic", x, y, physics.newPolygonShape(-9, 0, 14, -6, 17, 9, 3, 15, -7, 11))
        end)(x, y)
        fixture:setRestitution(i % 4 / 6)
    end
end

-- `build` may return a function to call before each step.
local function scene(its_name, steps, build)
    name, world, watched = its_name, physics.newWorld(0, 400), {}
    local before = build()
    for step = 1, steps do
        if before then
            before(step)
        end
        world:update(step % 7 == 0 and 1 / 45 or 1 / 60)
        for _, body in ipairs(step % 60 == 0 and watched or {}) do
            if not body:isDestroyed() and body:getType() ~= "static" then
                log(body:isAwake(), body:getTransform())
            end
        end
    end
end

scene("heap", 600, function()
    floor()
    scatter(60, 250, 300)
end)

scene("events", 180, function()
    floor()
    scatter(9, 300, 350)
    select(2, add("static", 400, 370, physics.newCircleShape(40))):setSensor(true)
    local function told(event)
        return function(a, b, contact, ...)
            log(event, a:getUserData(), b:getUserData(), contact:isTouching(), contact:getPositions())
            log(contact:getFriction(), contact:getRestitution(), contact:isEnabled(), contact:getChildren(), ...)
        end
    end
    world:setContactFilter(function(a, b)
        log("filter", a:getUserData(), b:getUserData())
        return a:getUserData() + b:getUserData() ~= 9
    end)
    return function(step)
        world:setCallbacks(told("begin"), told("end"), step % 30 == 0 and told("pre") or nil,
            step % 30 == 0 and told("post") or nil)
        if step % 20 == 0 then
            world:queryBoundingBox(350, 300, 450, 380, function(fixture)
                log("query", fixture:getUserData(), fixture:getBoundingBox())
                return true
            end)
            world:rayCast(0, 370, 800, 385, function(fixture, ...)
                log("ray", fixture:getUserData(), ...)
                return step % 40 == 0 and 1 or select(5, ...)
            end)
            for _, contact in ipairs(world:getContacts()) do
                log("contact", contact:getFixtures():getUserData(), contact:isTouching())
            end
        end
        if step == 100 then
            watched[2]:destroy()
            watched[3]:setActive(false)
            watched[4]:setType("kinematic")
            watched[5]:getFixtures()[1]:destroy()
            watched[6]:setPosition(400, 385)
        end
    end
end)

scene("belt", 120, function()
    local belt, crate, doomed = floor(), box(300, 370), ball(500, 340)
    world:setCallbacks(function(_, b)
        if b:getBody() == doomed then
            doomed:destroy()
            log(doomed:isDestroyed(), world:isLocked(), belt:isTouching(crate), pcall(crate.setX, crate, 0) and 1 or 0)
        end
    end, nil, function(_, _, contact)
        contact:setTangentSpeed(2)
        contact:setFriction(0.9)
        contact:resetRestitution()
        log(contact:getNormal())
    end)
end)

for _, direction in ipairs({ 1, -1 }) do
    scene("chain", 420, function()
        local points = {}
        for i = 0, 24 do
            points[2 * i + 1], points[2 * i + 2] = direction * (i - 12) * 30, i * i % 5 * 9 - (i - 12) ^ 2
        end
        add("static", 400, 400, physics.newChainShape(false, points))
        local x, y = direction * 500, direction * 400
        add("static", 400, 100, physics.newChainShape(true, -500, -300, x, 100 - y, 500, 500, -x, 100 + y))
        add("static", 0, 0, physics.newEdgeShape(340 - direction * 30, 310, 340 + direction * 30, 320))
        scatter(24, 250, 280)
    end)
end

scene("sleepers", 360, function()
    floor()
    local sleeper, wall = box(300, 378), add("static", 0, 0, physics.newRectangleShape(20, 20))
    local lift, bullet = add("kinematic", 600, 300, physics.newRectangleShape(90, 10)), ball(0, 200, 3)
    box(600, 280, 30, 20, 0)
    add("dynamic", 700, 0):applyLinearImpulse(10, -300)
    bullet:setBullet(true)
    bullet:setLinearVelocity(3000, 400)
    return function(step)
        lift:setLinearVelocity(0, step > 100 and step < 150 and -60 or 0)
        sleeper:setAwake(sleeper:isAwake())
        if step == 200 then
            wall:setPosition(310, 380)
        end
    end
end)

local function spring(joint, frequency, ratio)
    joint:setFrequency(frequency)
    joint:setDampingRatio(ratio)
end

scene("distance", 300, function()
    local post, a, b = floor(), box(300, 100), box(380, 120, 50, 10)
    local rod = physics.newDistanceJoint(post, a, 200, 50, 290, 95)
    spring(physics.newDistanceJoint(a, b, 310, 100, 360, 120), 2, 0.1)
    return function(step)
        if step == 100 then
            b:setMass(3)
        elseif step % 50 == 0 then
            log(rod:getReactionForce(60))
        end
    end
end)

scene("weld", 240, function()
    local post, a, b = floor(), box(300, 100), box(340, 100)
    physics.newWeldJoint(post, a, 280, 100)
    spring(physics.newWeldJoint(a, b, 320, 100), 3, 0.2)
end)

scene("car", 300, function()
    floor()
    local car = box(100, 340, 90, 20)
    for _, x in ipairs({ 70, 130 }) do
        local wheel = physics.newWheelJoint(car, ball(x, 365), x, 365, 0, 1)
        wheel:setSpringFrequency(x / 20)
        wheel:setMotorEnabled(true)
        wheel:setMotorSpeed(9)
        wheel:setMaxMotorTorque(9000)
    end
end)

scene("machines", 240, function()
    local post = floor()
    physics.newPulleyJoint(box(100, 200), box(200, 200, 40, 20), 100, 50, 200, 50, 105, 200, 200, 200, 1.5)
    local slip = physics.newFrictionJoint(post, box(300, 100), 305, 100)
    slip:setMaxForce(200)
    slip:setMaxTorque(300)
    local motor = physics.newMotorJoint(box(400, 300), (box(450, 250)))
    motor:setMaxForce(900)
    motor:setMaxTorque(9000)
    motor:setLinearOffset(60, -10)
    motor:setAngularOffset(1)
    local cog, rack = physics.newRevoluteJoint(post, ball(600, 100, 30), 600, 100), box(700, 100)
    local rail = physics.newPrismaticJoint(post, rack, 700, 100, 0, 1)
    rail:setLimitsEnabled(false)
    physics.newGearJoint(cog, rail, 2)
    physics.newRevoluteJoint(post, box(850, 100, 90, 10), 810, 100)
end)

-- The rest round differently on the two engines.

scene("~rope", 240, function()
    local rope = physics.newRopeJoint(floor(), box(300, 100), 250, 100, 295, 95, 120)
    return function(step)
        rope:setMaxLength(step < 150 and 120 or 60)
    end
end)

scene("~rod", 240, function()
    local rod = physics.newDistanceJoint(floor(), box(300, 100), 250, 100, 295, 95)
    return function(step)
        rod:setLength(step < 150 and 120 or 20)
    end
end)

scene("~mouse", 240, function()
    local mouse = physics.newMouseJoint(box(300, 100), 310, 105)
    return function(step)
        mouse:setTarget(300 + step % 80 * 2, 100)
    end
end)

scene("~flipper", 300, function()
    local hinge = physics.newRevoluteJoint(floor(), box(300, 100, 90, 10), 260, 100)
    hinge:setLimits(-0.5, 0.4)
    hinge:setLimitsEnabled(true)
    hinge:setMaxMotorTorque(900000)
    hinge:setMotorSpeed(-15)
    return function(step)
        hinge:setMotorEnabled(step % 58 > 45)
        log(hinge:getJointAngle(), hinge:getJointSpeed(), hinge:getMotorTorque(1e-3), hinge:getReactionTorque(1e-3))
        if step == 250 then
            hinge:setLimits(0.1, 0.1)
        end
    end
end)

scene("~piston", 300, function()
    local rail = physics.newPrismaticJoint(floor(), box(300, 100), 295, 100, 1, 2)
    rail:setLimits(-30, 50)
    rail:setMaxMotorForce(9000)
    rail:setMotorSpeed(-410)
    return function(step)
        rail:setMotorEnabled(step % 59 > 40)
        log(rail:getJointTranslation(), rail:getMotorForce(0.1), rail:getReactionForce(0.1))
        if step == 178 then
            rail:setLimits(100, 150)
        end
    end
end)

-- Exact again: worlds made and meddled with at random.
for seed = 1, 20 do
    physics.setMeter(({ 30, 64, 100 })[seed % 3 + 1])
    scene("random", 300, function()
        local generator = love.math.newRandomGenerator(seed)
        local function any(low, high)
            return low + generator:random() * (high - low)
        end
        for i = 1, 12 do
            local edge = physics.newEdgeShape(any(0, 800), any(200, 400), any(0, 800), any(200, 400))
            edge:setNextVertex(i % 2 == 0 and any(0, 800) or nil, any(0, 400))
            edge:setPreviousVertex(i % 3 == 0 and any(0, 800) or nil, any(0, 400))
            add("static", 0, 0, edge)
        end
        floor()
        scatter(20, any(100, 400), 200)
        local meddlings = {
            function(body) body:setPosition(any(100, 700), any(0, 400)) end,
            function(body) body:applyLinearImpulse(any(-99, 99), any(-99, 0), body:getX() + 3, body:getY()) end,
            function(body) body:setActive(not body:isActive()) end,
            function(body) body:setType(({ "static", "dynamic", "kinematic" })[generator:random(3)]) end,
            function(body) body:setAwake(false) end,
            function(body) body:setBullet(true) end,
            function(body) body:getFixtures()[1]:setMask(generator:random(2)) end,
            function(body) physics.newFixture(body, physics.newRectangleShape(9, 0, any(8, 50), 8, any(0, 3))) end,
        }
        return function()
            local meddle = meddlings[generator:random(40)]
            if meddle then
                meddle(watched[generator:random(14, #watched)])
            end
        end
    end)
end
