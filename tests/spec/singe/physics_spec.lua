local models = require("support.models")
local scorch = require("support.scorch")

local G = 9.81

-- The story runs as a coroutine: `wait(seconds)` lets time pass, and `give` hands values back to the spec.
local STAGE = [[
    local function at(body, x, y, z) bodySetPosition(body, x, y, z) return body end
    local function height(body) return (select(2, bodyGetPosition(body))) end
    local function floor() return at(bodyNewBox(200, 1, 200, 0), 0, -0.5, 0) end
    local function wait(seconds) for _ = 1, math.floor(seconds * 60 + 0.5) do coroutine.yield() end end
    local function give(...) for _, value in ipairs({ ... }) do print(value) end end
    local hits = {}
    function onCollision(a, b, x, y, z, speed)
        hits[#hits + 1] = { a = a, b = b, x = x, y = y, z = z, speed = speed, time = os.clock() }
    end
    onOverlayUpdate = coroutine.wrap(function() %s singeQuit() end)
]]

local FILES = {
    ["cube.obj"] = models.boxes({ 1, 0, -0.5, 2, 1, 0.5 }),
    ["room.obj"] = models.boxes({ -30, -1, -30, 30, 0, 30 }, { 20, 0, -5, 20.05, 3, 5 }),
}

local function play(story)
    local values = {}
    for line in scorch.succeed(STAGE:format(story), { frames = false, files = FILES }).stdout:gmatch("[^\n]+") do
        values[#values + 1] = tonumber(line) or line == "true"
    end
    return unpack(values)
end

local function assert_within(share, expected, actual)
    assert.near(expected, actual, math.abs(expected) * share)
end

describe("a falling body", function()
    it("lands when, where and as fast as the closed form says", function()
        for _, case in ipairs({ { "Sphere(0.5, 1)", 5 }, { "Box(1, 1, 1, 7)", 4 }, { "Capsule(0.2, 1, 1)", 60 } }) do
            local count, time, speed, x, y, rest, order = play(([[
                local ground, body = floor(), at(bodyNew%s, 3, %g + 0.5, 0)
                wait(4)
                local hit = hits[1]
                give(#hits, hit.time, hit.speed, hit.x, hit.y, height(body), hit.a == ground and hit.b == body)
            ]]):format(unpack(case)))
            assert.same({ 1, true }, { count, order })
            assert_within(0.02, math.sqrt(2 * case[2] / G), time)
            assert_within(0.005, math.sqrt(2 * case[2] * G), speed)
            assert.near(3, x, 0.01)
            assert.near(0, y, 0.01)
            assert.near(0.5, rest, 0.005)
        end
    end)

    it("rebounds to the height that the larger bounce gives", function()
        local heights = { play([[
            local ground = floor()
            bodySetBounce(ground, 0.3)
            for _, drop in ipairs({ 1, 2.37, 10 }) do
                for _, bounce in ipairs({ 0, 0.5, 0.8, 1 }) do
                    local ball, top = at(bodyNewSphere(0.25, 2), 0, drop + 0.25, 0), 0
                    bodySetBounce(ball, bounce)
                    hits = {}
                    while #hits < 2 do
                        wait(1 / 60)
                        top = #hits == 1 and math.max(top, height(ball) - 0.25) or top
                    end
                    give(top / (drop * math.max(bounce, 0.3) ^ 2))
                    bodyDelete(ball)
                end
            end
        ]]) }
        assert.equal(12, #heights)
        for _, share in ipairs(heights) do
            assert.near(1, share, 0.05)
        end
    end)
end)

describe("bodies that meet", function()
    it("keep their momentum, and part at the speed that their bounce gives", function()
        for _, bounce in ipairs({ 0, 0.5, 1 }) do
            local light, heavy, count, speed = play(([[
                sceneSetGravity(0, 0, 0)
                local a, b = at(bodyNewSphere(0.5, 1), -3, 0, 0), bodyNewBox(1, 1, 1, 3)
                bodySetBounce(a, %g)
                bodySetVelocity(a, 8, 0, 0)
                bodyApplyImpulse(b, -3, 0, 0)
                wait(1)
                give(bodyGetVelocity(a), (bodyGetVelocity(b)), #hits, hits[1].speed)
            ]]):format(bounce))
            assert_within(0.001, 5, light + 3 * heavy)
            assert.near(9 * bounce, heavy - light, 0.05)
            assert.equal(1, count)
            assert_within(0.001, 9, speed)
        end
    end)

    it("do not pass through each other, however fast", function()
        assert.same({ 0, true, true, true }, { play([[
            local wall, escaped = at(bodyNewBox(0.1, 50, 50, 0), 0, 0, 0), 0
            for try = 1, 60 do
                local ball = at(try % 2 == 0 and bodyNewSphere(0.05, 0.5) or bodyNewBox(0.1, 0.1, 0.1, 1),
                    -2 - math.random() * 3, 0, 0)
                bodySetVelocity(ball, try < 40 and 100 or 900, math.random() * 20, 0)
                hits = {}
                wait(0.2)
                escaped = escaped + ((bodyGetPosition(ball) > 0 or hits[1].speed < 99) and 1 or 0)
                bodyDelete(ball)
            end
            bodyDelete(wall)

            local a, b = at(bodyNewSphere(0.05, 1), -5.3, 9, 0), at(bodyNewSphere(0.05, 1), 5, 9, 0)
            bodySetVelocity(a, 100, 0, 0)
            bodySetVelocity(b, -100, 0, 0)
            hits = {}
            wait(0.2)
            local met = #hits == 1 and bodyGetPosition(a) < bodyGetPosition(b)

            bodyNewMesh(modelLoad("room.obj"))
            local thrown, rolled = at(bodyNewSphere(0.05, 1), 0, 2, 2), at(bodyNewSphere(0.05, 1), 0, 0.05, -2)
            bodySetVelocity(thrown, 100, 0, 0)
            bodySetVelocity(rolled, 100, 0, 0)
            wait(0.5)
            give(escaped, met, bodyGetPosition(thrown) < 20, bodyGetPosition(rolled) < 20)
        ]]) })
    end)

    it("may be deleted and made in onCollision", function()
        assert.same({ 40, 0 }, { play([[
            local ground, left, made = floor(), 0, 0
            function onCollision(a, b)
                bodyDelete(b)
                left = left - 1
                if a ~= ground then bodyDelete(a) left = left - 1 end
                if made < 40 then made, left = made + 1, left + 1 at(bodyNewSphere(0.3, 1), made % 3, 1 + made, 0) end
            end
            for i = 1, 20 do left = left + 1 at(bodyNewBox(1, 1, 1, 1), i % 5, 1 + math.floor(i / 5) * 1.1, 0) end
            wait(20)
            give(made, left)
        ]]) })
    end)
end)

describe("bodies at rest", function()
    it("stand in a stack of ten for a minute, asleep and unreported", function()
        local x, y, z, asleep, count = play([[
            floor()
            local top
            for i = 1, 10 do top = at(bodyNewBox(1, 1, 1, 1), 0, i - 0.5, 0) end
            wait(60)
            give(bodyGetPosition(top))
            give(bodyIsSleeping(top), #hits)
        ]])
        assert.near(9.5, y, 0.03)
        assert.near(0, math.abs(x) + math.abs(z), 0.1)
        assert.same({ true, 0 }, { asleep, count })
    end)

    it("come to sleep whatever their shape, on boxes and on meshes, and wake when the ground goes", function()
        for _, ground in ipairs({ "floor()", 'bodyNewMesh(modelLoad("room.obj"))', "bodyNewPlane(60, 60)" }) do
            assert.same({ 5, 0, 5 }, { play(([[
                local ground = %s
                local bodies = { bodyNewBox(1, 1, 1, 1), bodyNewSphere(0.5, 1), bodyNewCylinder(0.5, 1, 1),
                    bodyNewCapsule(0.5, 2, 1), bodyNewHull(modelLoad("cube.obj"), 1) }
                for i, body in ipairs(bodies) do at(body, i * 4 - 12, 1.5, 3) end
                bodySetRotation(bodies[4], 90, 0, 0)
                wait(6)
                local resting, fallen = 0, 0
                for i, body in ipairs(bodies) do
                    local settled = math.abs(height(body) - (i == 5 and 0 or 0.5)) < 0.01
                    resting = resting + (settled and bodyIsSleeping(body) and 1 or 0)
                end
                hits = {}
                wait(1)
                bodyDelete(ground)
                wait(1)
                for _, body in ipairs(bodies) do fallen = fallen + (height(body) < -3 and 1 or 0) end
                give(resting, #hits, fallen)
            ]]):format(ground)) })
        end
    end)

    it("slide as far as their friction lets them, and answer to forces", function()
        local slid, pushed, spin = play([[
            bodySetFriction(floor(), 0.25)
            local box, free = at(bodyNewBox(1, 1, 1, 3), 0, 0.5, 0), at(bodyNewSphere(1, 2), 50, 90, 0)
            bodySetFriction(box, 1)
            bodySetVelocity(box, 10, 0, 0)
            for _ = 1, 60 do bodyApplyForce(free, 0, 0, 6) bodyApplyTorque(free, 0, 0.8, 0) wait(1 / 60) end
            local _, _, pushed = bodyGetVelocity(free)
            local _, spin = bodyGetSpin(free)
            wait(2)
            give((bodyGetPosition(box)), pushed, spin)
        ]])
        assert_within(0.03, 100 / (2 * 0.5 * G), slid)
        assert_within(0.001, 3, pushed)
        assert_within(0.001, math.deg(1), spin)
    end)
end)

describe("the world", function()
    it("carries bodies on a driven one", function()
        local x, y = play([[
            local lift, box = bodyNewBox(4, 1, 4, 0), at(bodyNewBox(1, 1, 1, 1), 0, 1, 0)
            bodySetDriven(lift, true)
            wait(2)
            for frame = 1, 120 do bodySetPosition(lift, frame / 120, frame / 60, 0) wait(1 / 60) end
            wait(1)
            give(bodyGetPosition(box))
        ]])
        assert.near(1, x, 0.15)
        assert.near(3, y, 0.01)
    end)

    it("tells of each body that enters and leaves a trigger, even at speed", function()
        assert.same({ true, false, true, false, 0 }, { play([[
            local gate = bodyNewBox(5, 0.2, 5, 0)
            bodySetTrigger(gate, true)
            function onTrigger(trigger, _, entered) assert(trigger == gate) give(entered) end
            at(bodyNewSphere(0.5, 1), 0, 2, 0)
            wait(2)
            bodySetVelocity(at(bodyNewSphere(0.05, 1), 2, 7, 0), 0, -300, 0)
            wait(1)
            give(#hits)
        ]]) })
    end)

    it("swings a pendulum in its own time, and keeps joints to their limits", function()
        local period, angle, slid, length, dropped = play([[
            local post = at(bodyNewBox(0.1, 0.1, 0.1, 0), 0, 20, 0)
            local bob = at(bodyNewSphere(0.05, 1), 2 * math.sin(0.1), 20 - 2 * math.cos(0.1), 0)
            local string = jointNewBall(post, bob, 0, 20, 0)
            local door, drawer = at(bodyNewBox(1, 2, 0.1, 5), 10.5, 0, 0), at(bodyNewBox(1, 1, 1, 5), 20, 0, 0)
            local hinge, rail = jointNewHinge(post, door, 10, 0, 0, 0, 1, 0), jointNewSlider(post, drawer, 0, 1, 0)
            jointSetLimits(hinge, 0, 60)
            jointSetMotor(hinge, 90, 50)
            jointSetLimits(rail, -1.5, 0)
            local crossings, previous = {}, 1
            while #crossings < 5 do
                wait(1 / 60)
                local x = bodyGetPosition(bob)
                crossings[#crossings + 1], previous = x * previous < 0 and os.clock() or nil, x
            end
            local x, y = bodyGetPosition(bob)
            give((crossings[5] - crossings[1]) / 2, jointGetPosition(hinge), jointGetPosition(rail),
                math.sqrt(x ^ 2 + (y - 20) ^ 2))
            assert(math.abs(select(2, bodyGetRotation(door)) - 60) < 1)
            jointDelete(string)
            bodyDelete(post)
            wait(1)
            give(height(bob) < 15 and height(door) < -4)
        ]])
        assert_within(0.01, 2 * math.pi * math.sqrt(2 / G), period)
        assert.near(60, angle, 1)
        assert.near(-1.5, slid, 0.05)
        assert.near(2, length, 0.005)
        assert.is_true(dropped)
    end)

    it("answers rays, and finds the body under the mouse", function()
        assert.same({ true, true, true, true }, { play([[
            sceneSetGravity(0, 0, 0)
            local ground, all = floor(), true
            for i, body in ipairs({ bodyNewBox(1, 1, 1, 1), bodyNewSphere(0.5, 1), bodyNewCylinder(0.5, 1, 1),
                bodyNewCapsule(0.2, 1, 1), bodyNewHull(modelLoad("cube.obj"), 1),
                    bodyNewMesh(modelLoad("cube.obj")) }) do
                local x = i * 2 - 7
                at(body, i >= 5 and x - 1.5 or x, i >= 5 and 1.5 or 2, 2)
                local hit, _, y, _, _, up = sceneCastRay(x, 10, 2, 0, -20, 0)
                all = all and hit == body and math.abs(y - 2.5) < 0.001 and up > 0.999
                    and scenePick(cameraProject(x, 2, 2)) == body
                        and (i == 6 or sceneCastRay(x, 2, 2, 0, -5, 0) == ground)
            end
            give(all, sceneCastRay(0, 10, 9, 0, -5, 0) == nil, scenePick(0, 0) == nil, cameraProject(0, 0, 50) == nil)
        ]]) })
    end)

    it("runs slowly or stops, and plays a heap the same way twice", function()
        local half, stopped = play([[
            local ball = bodyNewSphere(1, 1)
            sceneSetSpeed(0.5) wait(2) give(height(ball))
            sceneSetSpeed(0) wait(1) give(height(ball))
        ]])
        assert_within(0.001, -G / 2, half)
        assert.equal(half, stopped)
        local heap = [[
            floor()
            for i = 1, 80 do at(i % 3 == 0 and bodyNewSphere(0.5, 1) or bodyNewBox(1, 1, 1, 1), math.random(), i,
                math.random()) end
            wait(5)
            for _, hit in ipairs(hits) do give(hit.a, hit.b, hit.speed) end
        ]]
        assert.is_true(scorch.succeed(STAGE:format(heap), { frames = false }).stdout
            == scorch.succeed(STAGE:format(heap), { frames = false }).stdout)
    end)

    it("holds whatever is done to it", function()
        assert.is_true(play([[
            local model, bodies = modelLoad("cube.obj"), { floor(), bodyNewMesh(modelLoad("room.obj")) }
            local function any(list) return list[math.random(#list)] end
            local function size() return any({ 0.001, 0.05, 1, 1, 3, 1e5 }) end
            local function mass() return any({ 0, 1e-6, 1, 1, 1e9 }) end
            local function number() return any({ 0, 0, 1, -1, 2.5, 1e6, -1e300, 1e-300 }) end
            local makers = {
                function() return bodyNewBox(size(), size(), size(), mass()) end,
                function() return bodyNewSphere(size(), mass()) end,
                function() return bodyNewCylinder(size(), size(), mass()) end,
                function() return bodyNewCapsule(size(), size(), mass()) end,
                function() return bodyNewHull(model, mass(), size()) end,
                function() return characterNew(size(), size()) end,
            }
            local acts = { bodySetPosition, bodySetRotation, bodySetVelocity, bodySetSpin, bodyApplyImpulse,
                bodyApplyForce, bodyApplyTorque }
            for _ = 1, 600 do
                local made, body = pcall(any(makers))
                bodies[#bodies + 1] = made and body or nil
                pcall(any(acts), any(bodies), number(), number(), number())
                pcall(bodyApplyImpulse, any(bodies), number(), number(), number(), number(), number(), number())
                pcall(any({ bodySetDriven, bodySetTrigger }), any(bodies), math.random() < 0.2)
                pcall(any({ bodySetMass, bodySetBounce, bodySetFriction, characterJump }), any(bodies), mass())
                pcall(any({ jointNewBall, jointNewSlider }), any(bodies), any(bodies), number(), number(), number())
                pcall(characterWalk, any(bodies), number(), number())
                sceneCastRay(number(), number(), number(), number(), number(), number())
                if #bodies > 12 then bodyDelete(table.remove(bodies, math.random(3, #bodies))) end
                wait(1 / 60)
                for _, each in ipairs(bodies) do assert(math.abs(height(each)) < 1e7) end
            end
            give(true)
        ]]))
    end)
end)

describe("a character", function()
    local function walk(obstacle, seconds)
        return play(([[
            floor()
            %s
            local hero = at(characterNew(0.4, 1.8), 0, 2, 0)
            wait(1)
            characterWalk(hero, 3, 0)
            wait(%g)
            local x, y, z = bodyGetPosition(hero)
            give(x, y - 0.9, characterIsGrounded(hero), z)
        ]]):format(obstacle, seconds or 2))
    end

    local function ramp(degrees)
        return ("bodySetRotation(at(bodyNewBox(40, 0.01, 10, 0), 2, 0, 0), 0, 0, %g)"):format(degrees)
    end

    local function assert_stands(x, y, actual_x, actual_y, grounded)
        assert.near(x, actual_x, 0.25)
        assert.near(y, actual_y, 0.05)
        assert.is_true(grounded)
    end

    it("takes low steps and gentle slopes, and not high or steep ones", function()
        assert_stands(6, 0, walk(""))
        assert_stands(6, 0.9, walk("for i = 1, 3 do at(bodyNewBox(20, 0.6, 9, 0), 11 + i * 0.4, i * 0.3 - 0.3, 0) end"))
        assert_stands(1.7, 0, walk("at(bodyNewBox(20, 0.5, 9, 0), 12, 0.25, 0)"))
        assert_stands(6, 4 * math.tan(math.rad(40)), walk(ramp(40)))
        local x, y = walk(ramp(55))
        assert.is_true(x < 2.5 and y < 0.5)
        assert_stands(19.6, 0, walk('bodyNewMesh(modelLoad("room.obj"))', 8))
    end)

    it("slides along walls, pushes light things, falls off edges and rides lifts", function()
        assert.is_true(select(4, walk("bodySetRotation(at(bodyNewBox(0.2, 5, 30, 0), 2, 2, 0), 0, 45, 0)")) > 1)
        assert_stands(6, 0, walk("at(bodyNewBox(1, 1, 1, 5), 2, 0.5, 0)"))
        assert_stands(6, 0, walk("at(bodyNewBox(2, 1, 2, 0), 0, 0.5, 0)"))
        assert_stands(8, 2.5, walk([[
            local lift = at(bodyNewBox(30, 1, 9, 0), 0, -0.5, 0)
            bodySetDriven(lift, true)
            timerAfter(1000, function() bodySetVelocity(lift, 1, 1.25, 0) end)
        ]]))
    end)

    it("jumps as high as its speed takes it", function()
        local top, landed = play([[
            floor()
            local hero, top = at(characterNew(0.4, 1.8), 0, 0.9, 0), 0
            wait(0.5)
            characterJump(hero, 5)
            for _ = 1, 90 do wait(1 / 60) top = math.max(top, height(hero) - 0.9) end
            give(top, characterIsGrounded(hero))
        ]])
        assert_within(0.02, 25 / (2 * G), top)
        assert.is_true(landed)
    end)
end)
