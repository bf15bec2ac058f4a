-- Every function and method, with its results and its errors. It prints the same on both engines.
local physics = love.physics

local function names(of)
    local list = {}
    for name in pairs(of) do
        list[#list + 1] = name
    end
    table.sort(list)
    return table.concat(list, " ")
end

-- Calls each method that needs no argument and only reads.
local function read(object)
    for name in names(object.__index):gmatch("%S+") do
        local needs_more = name:match("Points?$") and object:typeOf("Body") or name:match("Vector$")
            or name:match("^getReaction") or name:match("^getMotor[FT]") or name == "getChildEdge"
            or name == "isTouching" or name == "getPoint" and object:typeOf("ChainShape")
        if (name:match("^get") or name:match("^is") or name:match("^are")) and not needs_more
            and not name:match("List$") then
            show(name, pcall(object[name], object))
        end
    end
end

-- Gives each setter that has a getter other values.
local function write(object)
    for name in names(object.__index):gmatch("%S+") do
        local property = name:match("^set(.*)")
        local getter = property and (object["get" .. property] or object["is" .. property] or object["are" .. property])
        local values = getter and { getter(object) } or {}
        for i, value in ipairs(values) do
            values[i] = type(value) == "number" and value * 0.75 + i / 8 or not value
        end
        if #values > 0 and not ("Type Category Mask UserData Callbacks ContactFilter"):find("%f[%w]" .. property) then
            try(function() object[name](object, unpack(values)) return name, getter(object) end)
        end
    end
end

local function examine(object)
    show(object, names(object.__index))
    read(object)
    write(object)
end

show(names(physics), physics.getMeter())
physics.setMeter(40.5)
show(physics.getMeter())
try(function() physics.setMeter(0.5) end)

local world = physics.newWorld(3, 200)
local ground = physics.newBody(world, 100, 300)
local shapes = {
    physics.newCircleShape(10), physics.newCircleShape(3, 4, 10), physics.newRectangleShape(40, 20),
    physics.newRectangleShape(5, 6, 40, 20, 0.5), physics.newPolygonShape(0, 0, 30, 5, 10, 10, 20, 40, -9, 12, 0.01, 0),
    physics.newPolygonShape({ 0, 0, 0, 10, 10, 0 }), physics.newEdgeShape(-20, 3, 30, -4),
    physics.newChainShape(false, -30, 0, 0, 10, 30, -5), physics.newChainShape(true, { -30, 0, 0, 10, 30, -5 }),
}
for _, shape in ipairs(shapes) do
    examine(shape)
    show(shape:testPoint(1, 2, 0.3, 4, 5), shape:computeAABB(1, 2, 0.3), shape:computeMass(2))
    show(shape:rayCast(5, -50, 8, 50, 1, 1, 2, 0.3))
    show(shape:rayCast(5, 50, 8, -50, 1, 1, 2, 0.3, 2))
    if shape.setNextVertex then
        shape:setNextVertex(50, 6)
        shape:setPreviousVertex()
        read(shape)
    end
    local body = physics.newBody(world, 100, 0, "dynamic")
    local fixture = physics.newFixture(body, shape, 3)
    read(fixture)
    show(body:getMassData())
    show(fixture:testPoint(103, 2), fixture:getShape() == fixture:getShape(), fixture:rayCast(95, -50, 105, 50, 1))
    show(physics.getDistance(fixture, physics.newFixture(ground, shapes[3])))
    body:destroy()
    show(body:isDestroyed(), fixture:isDestroyed())
    try(function() fixture:getBody() end)
end
examine(shapes[8]:getChildEdge(2))
show(shapes[8]:getPoint(3))

local body = physics.newBody(world, 10, 20, "dynamic")
show(body:getMassData())
local fixture = physics.newFixture(body, shapes[4], 2)
examine(body)
body:setActive(true)
examine(fixture)
body:setFixedRotation(false)
for _, push in ipairs({ "applyForce", "applyLinearImpulse" }) do
    for _, arguments in ipairs({ { 5, 6 }, { 5, 6, false }, { 5, 6, 30, 1 }, { 5, 6, 30, 1, false }, { 5, 6, 7 } }) do
        body:setAwake(false)
        try(function() body[push](body, unpack(arguments)) end)
        body:applyTorque(400, false)
        body:applyAngularImpulse(300, false)
        world:update(0.01)
        show(body:isAwake(), body:getAngularVelocity(), body:getLinearVelocity())
    end
end
for name in ([[getWorldPoint getWorldVector getLocalPoint getLocalVector getLinearVelocityFromWorldPoint
               getLinearVelocityFromLocalPoint getWorldPoints getLocalPoints]]):gmatch("%S+") do
    show(body[name](body, 1, 2, 30, 40))
end
for _, kind in ipairs({ "kinematic", "static", "dynamic" }) do
    body:setType(kind)
    show(body:getType(), body:isAwake(), body:getMassData())
end
fixture:setDensity(0)
body:resetMassData()
show(body:getMassData())
fixture:getShape():getPoints()
fixture:setCategory(1, 16, 3)
fixture:setMask({ 2, 5 })
fixture:setGroupIndex(-40000)
read(fixture)
fixture:setMask()
fixture:setFilterData(-1, 70000, 32768)
show(fixture:getFilterData())
fixture:setUserData({ "mine" })
body:setUserData(false)
show(fixture:getUserData(), body:getUserData(), body:getFixtures()[1] == fixture, body:getWorld() == world)

local function pair()
    local a, b = physics.newBody(world, 500, 50, "dynamic"), physics.newBody(world, 600, 70, "dynamic")
    physics.newFixture(a, shapes[3])
    physics.newFixture(b, shapes[2])
    a:setAngle(0.2)
    return a, b
end
for _, made in ipairs({
    { "Distance", 505, 50, 600, 72 }, { "Rope", 505, 50, 600, 72, 80, true }, { "Revolute", 550, 60 },
    { "Revolute", 550, 60, true }, { "Revolute", 550, 60, 551, 62, true, 0.4 }, { "Weld", 550, 60 },
    { "Weld", 550, 60, 551, 62, false, 0.4 }, { "Friction", 550, 60, 551, 62 }, { "Wheel", 550, 60, 0, 2 },
    { "Wheel", 550, 60, 551, 62, 1, 0, true }, { "Prismatic", 550, 60, 3, 4, true },
    { "Prismatic", 550, 60, 551, 62, 1, 0, false, 0.4 }, { "Pulley", 500, 0, 600, 0, 500, 50, 600, 70, 2 },
    { "Motor" }, { "Motor", 0.6, true }, { "Mouse" }, { "Gear" },
}) do
    local a, b = pair()
    local joint
    if made[1] == "Mouse" then
        joint = physics.newMouseJoint(b, 601, 72)
    elseif made[1] == "Gear" then
        joint = physics.newGearJoint(physics.newRevoluteJoint(ground, a, 500, 50),
            physics.newPrismaticJoint(ground, b, 600, 70, 0, 1), 2)
    else
        joint = physics["new" .. made[1] .. "Joint"](a, b, unpack(made, 2))
    end
    show(names(joint.__index), joint:typeOf("Joint"), b:getJoints()[1] == joint, world:getJoints()[1] == joint)
    read(joint)
    write(joint)
    joint:setUserData(made[1])
    local effort = joint.getMotorTorque or joint.getMotorForce or joint.getReactionTorque
    show(joint:getUserData(), joint:getReactionTorque(60), effort(joint, 60))
    a:destroy()
    b:destroy()
    show(joint:isDestroyed())
    try(function() joint:getType() end)
end
examine(world)
world:translateOrigin(10, 20)
show(ground:getPosition())

local a, b = pair()
local hinge, mouse = physics.newRevoluteJoint(a, b, 0, 0), physics.newMouseJoint(a, 0, 0)
local motor, weld = physics.newMotorJoint(a, b), physics.newWeldJoint(b, a, 0, 0)
try(function() physics.newBody(world, 0, 0, "floating") end)
try(function() physics.newBody(world, 0 / 0, 0) end)
try(function() physics.newBody(a) end)
try(function() physics.newFixture(a) end)
try(function() physics.newFixture(physics.newBody(world, 0, 0, "dynamic"), physics.newRectangleShape(0, 10)) end)
try(function() return physics.newFixture(ground, physics.newRectangleShape(0, 10)) end)
try(function() physics.newFixture(ground, physics.newChainShape(true, 0, 0, 9, 0, 9, 9, 0, 0)) end)
try(function() physics.newCircleShape(1, 2) end)
try(function() physics.newRectangleShape(1, 2, 3) end)
try(function() physics.newPolygonShape(1, 2, 3) end)
try(function() physics.newPolygonShape(1, 2, 3, 4) end)
try(function() physics.newPolygonShape(("1"):rep(18):byte(1, -1)) end)
try(function() physics.newPolygonShape(0, 0, 5, 5, 10, 10) end)
try(function() physics.newPolygonShape(0, 0, 0, 0, 0, 0) end)
try(function() physics.newPolygonShape(0, 0, 5, 0, 2.5, 0.00001) end)
try(function() physics.newChainShape(false, 0, 0) end)
try(function() physics.newChainShape(true, 0, 0, 5, 5) end)
try(function() physics.newChainShape(false, 0, 0, 0, 0) end)
try(function() physics.newChainShape(true, 0, 0, 0, 0, 5, 5) end)
try(function() shapes[8]:getPoint(4) end)
try(function() shapes[8]:getChildEdge(3) end)
try(function() fixture:setDensity(-1) end)
try(function() fixture:setCategory(17) end)
try(function() fixture:getBoundingBox(2) end)
try(function() b:setMass(1000) end)
try(function() b:setUserData() end)
try(function() b:setBullet(1) end)
try(function() b:getWorldPoints(1) end)
try(function() physics.newRevoluteJoint(a, a, 0, 0) end)
try(function() physics.newMouseJoint(physics.newBody(world, 0, 0, "kinematic"), 0, 0) end)
try(function() physics.newPulleyJoint(a, b, 0, 0, 0, 0, 0, 0, 0, 0, 0) end)
try(function() physics.newGearJoint(hinge, weld) end)
try(function() hinge:setLimits(2, 1) end)
try(function() mouse:setFrequency(0) end)
try(function() motor:setMaxForce(-1) end)
try(function() motor:setMaxTorque(1 / 0) end)
try(function() motor:setCorrectionFactor(2) end)
try(function() world:rayCast(1, 1, 1, 1, print) end)
try(function() world:rayCast(500, 0, 500, 99, function() end) end)
show(b:release())
try(function() b:getX() end)
show(hinge:getBodies())
world:destroy()
show(world:isDestroyed(), a:isDestroyed(), hinge:isDestroyed())
try(function() world:update(1) end)
try(function() a:getX() end)
