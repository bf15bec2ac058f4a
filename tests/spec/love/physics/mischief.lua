-- What would crash LÖVE, or leak there. It prints "survived" if all is well.
local physics = love.physics
local disc = physics.newCircleShape(10)

local function refuses(words, ...)
    local done, complaint = pcall(...)
    assert(not done and complaint:find(words, 1, true), complaint or "no error")
end

-- Balls that all overlap.
local function crowd(count)
    local world, bodies = physics.newWorld(0, 100), {}
    for i = 1, count do
        bodies[i] = physics.newBody(world, i, i % 3, "dynamic")
        physics.newFixture(bodies[i], disc)
    end
    return world, bodies
end

-- An error or a yield in any callback comes out of update, and the step is still made.
for place = 1, 5 do
    for words, fault in pairs({ oops = function() error("oops") end, yield = coroutine.yield }) do
        local world, bodies = crowd(3)
        world:update(place == 2 and 0.01 or 0)
        bodies[1]:setX(place == 2 and 900 or 1)
        physics.newFixture(bodies[1], disc)
        world:setCallbacks(unpack({ [place] = fault }, 1, 4))
        world:setContactFilter(place == 5 and fault or nil)
        coroutine.wrap(function() refuses(words, world.update, world, 0.1) end)()
        assert(not world:isLocked() and select(2, bodies[3]:getLinearVelocity()) ~= 0)
        world:setCallbacks()
        world:setContactFilter()
        world:update(0.1)
    end
end

do -- A locked world refuses changes, and puts off destruction.
    local world, bodies = crowd(4)
    local joint, kept = physics.newMouseJoint(bodies[4], 0, 0), nil
    world:setCallbacks(function(a, b, contact)
        for _, change in ipairs({
            { physics.newBody, world }, { physics.newFixture, bodies[1], disc }, { world.update, world, 1 },
            { physics.newWeldJoint, bodies[1], bodies[2], 0, 0 }, { bodies[1].setType, bodies[1], "static" },
            { bodies[1].setActive, bodies[1], false }, { bodies[1].setPosition, bodies[1], 0, 0 },
            { bodies[1].setMass, bodies[1], 2 }, { world.translateOrigin, world, 1, 1 },
        }) do
            refuses("ocked", unpack(change))
        end
        kept = contact
        for _, doomed in ipairs({ joint, a, b:getBody(), a }) do
            doomed:destroy()
            assert(not doomed:isDestroyed())
        end
    end)
    world:update(0.1)
    assert(joint:isDestroyed() and world:getBodyCount() == 1 and kept:isDestroyed())
    refuses("destroyed contact", kept.getNormal, kept)
end

for _, ending in ipairs({ "destroy", "release" }) do
    for _, search in ipairs({ "update", "rayCast", "queryBoundingBox" }) do
        local world, bodies = crowd(9)
        local function finish()
            pcall(world[ending], world)
            return 1
        end
        world:setCallbacks(finish, finish)
        world[search](world, search == "update" and 0.1 or -50, 0, 50, 1, finish)
        assert(bodies[1]:isDestroyed())
    end
end

do -- Searches may destroy what they find, and may nest, though not for ever.
    local world = crowd(50)
    local function again()
        world:queryBoundingBox(0, 0, 1, 1, again)
    end
    refuses("nested at most", again)
    while world:getBodyCount() > 0 do
        world:queryBoundingBox(-99, -99, 99, 99, function(fixture)
            fixture:getBody():destroy()
            return true
        end)
    end
end

do -- What outlives its owner.
    local world, bodies = crowd(2)
    bodies[2]:setPosition(18, 18)
    world:update(0)
    local apart, shape = world:getContacts()[1], bodies[1]:getFixtures()[1]:getShape()
    assert(not apart:isTouching())
    shape:setRadius(4)
    assert(bodies[1]:getFixtures()[1]:getShape():getRadius() == 4)
    bodies[1]:destroy()
    assert(apart:isDestroyed() and shape:getRadius() == 4)

    local post, cog = physics.newBody(world), physics.newBody(world, 0, 0, "dynamic")
    local gear = physics.newGearJoint(physics.newRevoluteJoint(post, cog, 0, 0),
        physics.newRevoluteJoint(post, bodies[2], 0, 0))
    post:destroy()
    world:update(0.1)
    assert(gear:getJoints():isDestroyed())
    refuses("different worlds", physics.newWeldJoint, cog, select(2, crowd(1))[1], 0, 0)
    refuses("at most 10000 iterations", world.update, world, 1, 1e9, 1)

    cog:setUserData("kept")
    cog:release()
    assert(world:getBodies()[1]:getUserData() == "kept")
end

do -- A NaN leaves the world without spreading.
    local world, bodies = crowd(2)
    local lost = physics.newBody(world, 500, 0, "dynamic")
    physics.newFixture(lost, disc)
    lost:applyForce(0 / 0, 0)
    for _ = 1, 5 do
        world:update(0.1)
    end
    assert(lost:getX() ~= lost:getX() and bodies[1]:getY() > 0)
end

do -- One of Box2D's assertions ends a step, and leaves the world usable.
    local world, bodies = crowd(2)
    local sensor = bodies[1]:getFixtures()[1]
    sensor:setSensor(true)
    world:setCallbacks(function() sensor:setSensor(false) end)
    refuses("Box2D assertion failed: pointCount > 0", world.update, world, 0.1)
    world:update(0.1)
    assert(not world:isLocked() and bodies[1]:getY() ~= 1)
end

do -- A world lives as long as anything in it is held, and no longer.
    local held = setmetatable({}, { __mode = "v" })
    local body, destroyed = coroutine.wrap(function()
        local world, bodies = crowd(2)
        held.world, held.data = world, { world, bodies }
        bodies[1]:setUserData(held.data)
        world:setCallbacks(function() held.heard = world:isLocked() end)
        bodies[2]:getFixtures()[1]:destroy()
        local gone = physics.newBody(world)
        gone:destroy()
        return bodies[1], gone
    end)()
    collectgarbage()
    physics.newFixture(body:getUserData()[2][2], disc)
    coroutine.wrap(body.getWorld(body).update)(body:getWorld(), 0.1)
    assert(held.heard)
    held.body, body = body, nil -- luacheck: ignore 311
    collectgarbage()
    collectgarbage()
    assert(not held.world and not held.data and destroyed:isDestroyed())
end

do -- A world that goes to another thread and back keeps each thread's user data apart.
    local world, bodies = crowd(2)
    bodies[1]:setUserData("here")
    bodies[2]:setUserData("here")
    local thread = love.thread.newThread([[
        local body = ...
        require("love.physics")
        assert(body:getUserData() == nil)
        body:setUserData("there")
        body:getWorld():update(0.1)
        assert(body:getFixtures()[1]:getBody():getUserData() == "there")
        local world = body:getWorld()
        body:destroy()
        love.physics.newBody(world)
    ]])
    world:setCallbacks(error)
    thread:start(bodies[2])
    thread:wait()
    assert(not thread:getError(), thread:getError())
    assert(bodies[2]:isDestroyed() and bodies[1]:getUserData() == "here" and not world:getBodies()[1]:getUserData())
end

print("survived")
