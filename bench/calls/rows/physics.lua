local props = require("props")
local physics = love.physics

local function add_box(world, x, y, kind)
    local body = physics.newBody(world, x, y, kind or "dynamic")
    local fixture = physics.newFixture(body, physics.newRectangleShape(20, 20))
    body:setUserData({})
    fixture:setUserData({})
    return body, fixture
end

local function drop(object)
    object:destroy()
    object:release()
end

---Two boxes that touch, and one that is tied to the first.
local function scene()
    local world = physics.newWorld(0, 0)
    local a, fixture = add_box(world, 0, 0)
    local b, far = add_box(world, 50, 0)
    add_box(world, 0, 19)
    world:update(1 / 60)
    local function hinge(body) return physics.newRevoluteJoint(physics.newBody(world), body, 0, 0) end
    return {
        world = world, a = a, b = b, fixture = fixture, far = far, contact = world:getContacts()[1], record = {},
        box = physics.newRectangleShape(20, 20), hexagon = props.ring(6, 20), hinge = hinge(a), other_hinge = hinge(b),
        nothing = function() return true end, drop = drop,
    }
end

local function part(name)
    return function()
        local values = scene()
        return values[name], values
    end
end

---Boxes in rows on a floor, which never sleep.
local function heap(n)
    local world, across = physics.newWorld(0, 300, false), math.ceil(n / 4)
    physics.newFixture(physics.newBody(world), physics.newEdgeShape(-50, 10, across * 25, 10))
    for i = 0, n - 1 do
        add_box(world, i % across * 25, -20 * math.floor(i / across))
    end
    props.list(3, function() return world:update(1 / 60) end)
    return world, { go_on = function() return true end, pass = function() return 1 end }
end

local function heap_with_callbacks(n)
    local world, values = heap(n)
    world:setCallbacks(values.go_on, values.go_on, values.go_on, values.go_on)
    return world, values
end

local function joint(kind, ...)
    local arguments = { ... }
    return function()
        local values = scene()
        local a, b = values.a, values.b
        if kind == "Gear" then
            a, b = values.hinge, values.other_hinge
        end
        local it = kind == "Mouse" and physics.newMouseJoint(a, 0, 0)
            or physics["new" .. kind .. "Joint"](a, b, unpack(arguments))
        it:setUserData({})
        return it, values
    end
end

local function shape(kind, ...)
    local arguments = { ... }
    return function()
        local it = physics["new" .. kind .. "Shape"](unpack(arguments))
        if it.setNextVertex then
            it:setNextVertex(9, 9)
            it:setPreviousVertex(-9, 9)
        end
        return it
    end
end

return {
    { of = "World:", make = heap, once = true, usual = 100,
        "update(1 / 60)", "getBodies", "getBodyList", "getContacts", "getContactList",
        "queryBoundingBox(0, -99, 1e6, 99, go_on)", "rayCast(-30, -20, 1e5, -20, pass)", "translateOrigin(t, 0)" },
    { of = "World:", make = heap_with_callbacks, once = true, usual = 100, note = "with callbacks", "update(1 / 60)" },
    { of = "World:", make = function() return physics.newWorld() end, usual = 10, note = "empty", "update(1 / 60)" },
    { of = "World:", make = part("world"),
        "setGravity(x, y)", "getGravity", "setSleepingAllowed(true)", "isSleepingAllowed", "isLocked", "getBodyCount",
        "getJointCount", "getContactCount", "isDestroyed", "getCallbacks", "getContactFilter" },
    { of = "World:", make = part("world"), usual = 100,
        "getJoints", "getJointList", "setCallbacks(nothing, nothing)", "setContactFilter(nothing)" },
    { of = "physics.", make = props.module("physics", scene), usual = 100,
        "getMeter", "setMeter(30)", "getDistance(fixture, far)", 'drop(it.newBody(world, x, y, "dynamic"))',
        "drop(it.newFixture(b, box))", "newCircleShape(t + 1)", "newRectangleShape(x + 9, 20)",
        "newEdgeShape(0, 0, x, y)", "newPolygonShape(hexagon)", "newChainShape(true, hexagon)",
        "drop(it.newRevoluteJoint(a, b, x, y))", "drop(it.newWeldJoint(a, b, x, y))",
        "drop(it.newFrictionJoint(a, b, x, y))", "drop(it.newWheelJoint(a, b, x, y, 0, 1))",
        "drop(it.newPrismaticJoint(a, b, x, y, 0, 1))", "drop(it.newRopeJoint(a, b, 0, 0, x, y, 99))",
        "drop(it.newDistanceJoint(a, b, 0, 0, x, y))", "drop(it.newMouseJoint(a, x, y))",
        "drop(it.newPulleyJoint(a, b, 0, -50, 50, -50, 0, 0, 50, 0))", "drop(it.newGearJoint(hinge, other_hinge))",
        "drop(it.newMotorJoint(a, b))" },
    { of = "physics.", make = props.module("physics", { drop = drop }), usual = 10, "drop(it.newWorld(0, y))" },
    { of = "Body:", make = part("a"),
        "getX", "getY", "getAngle", "getAngularVelocity", "getMass", "getInertia", "getLinearDamping",
        "getAngularDamping", "getGravityScale", "isBullet", "isAwake", "isSleepingAllowed", "isFixedRotation",
        "isActive", "getType", "setAngle(t)", "setAngularVelocity(t)", "setMass(t + 1)", "setInertia(x + 9)",
        "setLinearDamping(t)", "setAngularDamping(t)", "setGravityScale(t)", "setBullet(on)", "setAwake(on)",
        "setSleepingAllowed(on)", "setFixedRotation(on)", "getWorldPoint(x, y)", "getWorldVector(x, y)",
        "getLocalPoint(x, y)", "getLocalVector(x, y)", "getLinearVelocityFromWorldPoint(x, y)",
        "getLinearVelocityFromLocalPoint(x, y)", "getWorldPoints(x, y, y, x, 0, 0, t, t)",
        "getLocalPoints(x, y, y, x)", "getPosition", "getLinearVelocity", "getWorldCenter", "getLocalCenter",
        "getTransform", "setTransform(x, y, t)", "setPosition(x, y)", "setX(x)", "setY(y)", "setLinearVelocity(x, y)",
        "getMassData", "setMassData(0, 0, t + 1, x + 9)", "resetMassData", "applyForce(x, y)",
        "applyLinearImpulse(t, t)", "applyTorque(t)", "applyAngularImpulse(t)", "isTouching(b)", "isDestroyed",
        "getUserData", "setUserData(record)", "getWorld" },
    { of = "Body:", make = part("a"), usual = 100,
        "getFixtures", "getFixtureList", "getJoints", "getJointList", "getContacts", "getContactList", "setActive(on)",
        'setType(on and "static" or "dynamic")' },
    { of = "Fixture:", make = part("fixture"),
        "getType", "getFriction", "getRestitution", "getDensity", "isSensor", "getGroupIndex", "setFriction(t)",
        "setRestitution(t)", "setDensity(t)", "setSensor(on)", "getFilterData", "getCategory", "getMask",
        "testPoint(x, y)", "rayCast(-30, t, 30, t, 1)", "getBoundingBox", "getMassData", "isDestroyed", "getUserData",
        "setUserData(record)", "getBody", "getShape" },
    { of = "Fixture:", make = part("fixture"), usual = 100,
        "setGroupIndex(1)", "setFilterData(1, 3, 0)", "setCategory(2)", "setMask(3, 4)" },
    { of = "Contact:", make = part("contact"),
        "getFriction", "getRestitution", "getTangentSpeed", "isEnabled", "isTouching", "setFriction(t)",
        "setRestitution(t)", "setTangentSpeed(t)", "setEnabled(on)", "resetFriction", "resetRestitution", "getNormal",
        "getChildren", "getPositions", "getFixtures", "isDestroyed" },
    { of = "PolygonShape:", make = shape("Polygon", props.ring(6, 20)),
        "getType", "getChildCount", "getRadius", "getPoints", "validate", "testPoint(0, 0, t, x, y)",
        "rayCast(-30, t, 30, t, 1, 0, 0, 0)", "computeAABB(x, y, t)", "computeMass(t + 1)" },
    { of = "CircleShape:", make = shape("Circle", 9), "setRadius(t)", "getPoint", "setPoint(x, y)" },
    { of = "EdgeShape:", make = shape("Edge", 0, 0, 5, 5),
        "getPoints", "getPreviousVertex", "getNextVertex", "setPreviousVertex(x, y)", "setNextVertex(x, y)" },
    { of = "ChainShape:", make = shape("Chain", false, props.ring(6, 20)),
        "getVertexCount", "getPoint(2)", "getPoints", "getPreviousVertex", "getNextVertex", "setPreviousVertex(x, y)",
        "setNextVertex(x, y)", "getChildEdge(2)" },
    { of = "Joint:", make = joint("Weld", 0, 0),
        "getType", "getCollideConnected", "getReactionTorque(60)", "getReactionForce(60)", "getAnchors", "isDestroyed",
        "getUserData", "setUserData(record)", "getBodies" },
    { of = "DistanceJoint:", make = joint("Distance", 0, 0, 50, 0),
        "getLength", "getFrequency", "getDampingRatio", "setLength(x)", "setFrequency(t)", "setDampingRatio(t)" },
    { of = "RopeJoint:", make = joint("Rope", 0, 0, 50, 0, 60), "getMaxLength", "setMaxLength(x)" },
    { of = "MouseJoint:", make = joint("Mouse"),
        "getMaxForce", "getFrequency", "getDampingRatio", "setMaxForce(x)", "setFrequency(t + 1)", "setDampingRatio(t)",
        "getTarget", "setTarget(x, y)" },
    { of = "WeldJoint:", make = joint("Weld", 0, 0),
        "getFrequency", "getDampingRatio", "getReferenceAngle", "setFrequency(t)", "setDampingRatio(t)" },
    { of = "WheelJoint:", make = joint("Wheel", 0, 0, 0, 1),
        "getJointTranslation", "getJointSpeed", "isMotorEnabled", "getMotorSpeed", "getMaxMotorTorque",
        "getSpringFrequency", "getSpringDampingRatio", "setMotorEnabled(on)", "setMotorSpeed(t)",
        "setMaxMotorTorque(x)",
        "setSpringFrequency(t)", "setSpringDampingRatio(t)", "getMotorTorque(60)", "getAxis" },
    { of = "RevoluteJoint:", make = joint("Revolute", 0, 0),
        "getJointAngle", "getJointSpeed", "getReferenceAngle", "isMotorEnabled", "getMotorSpeed", "getMaxMotorTorque",
        "areLimitsEnabled", "hasLimitsEnabled", "getLowerLimit", "getUpperLimit", "setMotorEnabled(on)",
        "setMotorSpeed(t)", "setMaxMotorTorque(x)", "setLimitsEnabled(on)", "setLowerLimit(-t)", "setUpperLimit(t)",
        "getMotorTorque(60)", "getLimits", "setLimits(-t, t)" },
    { of = "PrismaticJoint:", make = joint("Prismatic", 0, 0, 0, 1),
        "getJointTranslation", "getJointSpeed", "getReferenceAngle", "isMotorEnabled", "getMotorSpeed",
        "getMaxMotorForce", "areLimitsEnabled", "hasLimitsEnabled", "getLowerLimit", "getUpperLimit",
        "setMotorEnabled(on)", "setMotorSpeed(t)", "setMaxMotorForce(x)", "setLimitsEnabled(on)", "setLowerLimit(-t)",
        "setUpperLimit(t)", "getMotorForce(60)", "getLimits", "setLimits(-t, t)", "getAxis" },
    { of = "PulleyJoint:", make = joint("Pulley", 0, -50, 50, -50, 0, 0, 50, 0),
        "getLengthA", "getLengthB", "getRatio", "getGroundAnchors" },
    { of = "GearJoint:", make = joint("Gear"), "getRatio", "setRatio(t + 1)", "getJoints" },
    { of = "FrictionJoint:", make = joint("Friction", 0, 0),
        "getMaxForce", "getMaxTorque", "setMaxForce(x)", "setMaxTorque(x)" },
    { of = "MotorJoint:", make = joint("Motor"),
        "getMaxForce", "getMaxTorque", "getAngularOffset", "getCorrectionFactor", "setMaxForce(x)", "setMaxTorque(x)",
        "setAngularOffset(t)", "setCorrectionFactor(t)", "getLinearOffset", "setLinearOffset(x, y)" },
}
