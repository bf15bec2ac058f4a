local love = require("support.love")

-- Levels are built from these numbers, so they are compared to the last bit.
local EXACT = [[
local function exact(...)
    local parts = {}
    for index = 1, select("#", ...) do
        parts[index] = ("%.17g"):format(select(index, ...) + 0)
    end
    print(table.concat(parts, " "))
end
local m = love.math
]]

describe("love.math", function()
    it("gives LÖVE's random numbers and noise", function()
        love.same(EXACT .. [[
            local r = m.newRandomGenerator()
            exact(r:random(), r:getSeed())
            for _, seed in ipairs({ 0, 1, -1, 12.7, 2 ^ 32, 2 ^ 53, 2 ^ 63, 2 ^ 64, -2 ^ 70 }) do
                r:setSeed(seed)
                exact(r:random(), r:random(10), r:random(-5, 5), r:random(2.5), r:random(9, 3), r:getSeed())
                r = m.newRandomGenerator(seed, seed + 3)
                exact(r:randomNormal(), r:randomNormal(2), r:randomNormal(3, 100), r:getSeed())
                show(r:getState())
            end
            m.setRandomSeed(42)
            local state, sum = m.getRandomState(), 0
            for _ = 1, 1000 do sum = sum + m.random() + m.random(6) + m.random(3, 9) + m.randomNormal(2, 1) end
            m.setRandomState(state)
            exact(sum, m.random(), m._getRandomGenerator():random(), m.getRandomSeed())
            for _, bad in ipairs({ "12", "0x", "0xg", "" }) do show(pcall(r.setState, r, bad)) end
            show(pcall(r.setSeed, r, 0 / 0))
            show(pcall(r.setSeed, r, 1, 1 / 0))
            show((pcall(m.random, {})), (pcall(m.random, nil, 3)), (pcall(m.noise)))

            for dimensions = 1, 4 do
                for _, reach in ipairs({ 3, 300, 1e6, 2e9 }) do
                    sum = 0
                    for i = 1, 300 do
                        local point = {}
                        for axis = 1, dimensions do
                            point[axis] = i % 3 == 0 and r:random(-reach, reach) or (r:random() * 2 - 1) * reach
                        end
                        local value = m.noise(unpack(point))
                        sum = sum + (value == value and value or 0)
                    end
                    exact(dimensions, reach, sum)
                end
            end
        ]])
    end)

    it("transforms, triangulates and follows curves as LÖVE does", function()
        love.same(EXACT .. [[
            local t = m.newTransform(1, 2, 0.3, 4, 5, 6, 7, 0.8, 0.9)
            for i = 1, 200 do
                assert(t:translate(i, 1):rotate(0.1):scale(1.001):scale(1, 0.999):shear(0.01, -0.01) == t)
            end
            exact(t:getMatrix())
            exact(t:transformPoint(3, 4))
            exact(t:inverseTransformPoint(3, 4))
            exact((t * t:clone():setTransformation(1, 2, 3, 4)):apply(m.newTransform(5, 6)):getMatrix())
            local flat = { 2, 0.3, 5, 7, 11, 1.3, 17, 19, 2.3, 29, 31, 37, 4.1, 43, 47, 5.3 }
            local nested = { { 1, 2, 3, 4 }, { 5, 6, 7, 8 }, { 9, 10, 11, 12 }, { 13, 14, 15, 16 } }
            exact(t:setMatrix(flat):inverse():getMatrix())
            show(t:setMatrix("column", unpack(flat)):getMatrix())
            show(t:setMatrix("row", nested):getMatrix())
            show(t:setMatrix("column", nested):getMatrix())
            show(t:isAffine2DTransform(), t:reset():isAffine2DTransform(), t:type(), m.newTransform():getMatrix())
            show(pcall(t.setMatrix, t, unpack(flat, 1, 15)))
            show(pcall(t.translate, t, 1))
            show(pcall(t.apply, t, m.newRandomGenerator()))

            local r = m.newRandomGenerator(5)
            for count = 3, 60 do
                local polygon, turn = {}, count % 2 == 0 and 1 or -1
                for i = 1, count do
                    local radius, angle = r:random(count % 5 == 0 and 50 or 10, 50), turn * i / count * 2 * math.pi
                    angle = count % 7 == 0 and r:random() * 7 or angle
                    polygon[2 * i - 1] = math.floor(radius * math.cos(angle))
                    polygon[2 * i] = math.floor(radius * math.sin(angle))
                end
                show(m.isConvex(polygon), m.isConvex(unpack(polygon)), pcall(m.triangulate, polygon))
            end
            show(m.triangulate(0, 0, 9, 0, 9, 9, 0, 9), m.isConvex(), m.isConvex(1, 2, 3, 4))
            for i = 1, 300 do assert(m.isConvex(0, 0, 9, 0, i % 2 * 8 + 1, 5, 0, 9) == (i % 2 == 1)) end
            show(pcall(m.triangulate, 1, 2, 3, 4))
            show(pcall(m.triangulate, 1, 2, 3, 4, 5, true))
            show((pcall(m.triangulate, { 1, 2, 3, 4, 5, true })))

            local curve = m.newBezierCurve(0, 0, 10.5, 40, 70, -20.25, 100, 30, 7, 7)
            curve:translate(1.1, 2.2)
            curve:rotate(0.7, 3, 4)
            curve:scale(1.3, 5, 6)
            exact(curve:evaluate(0.3))
            exact(curve:getDerivative():evaluate(0.9))
            exact(unpack(curve:render()))
            exact(unpack(curve:getSegment(0.2, 0.7):render(0)))
            show(curve:renderSegment(0.25, 0.6, 3), curve:renderSegment(0.5, 0.5), curve:renderSegment(0.6, 0.2, 1))
            for number = -13, 13 do
                curve:insertControlPoint(number, 1, number)
                curve:setControlPoint(number * 2, 2, number)
                curve:removeControlPoint(number * 3)
                show(curve:render(-1), curve:getDegree(), curve:getControlPointCount(), curve:getControlPoint(number))
            end
            show(pcall(curve.evaluate, curve, 2))
            show(pcall(curve.getSegment, curve, -1, 1))
            show(pcall(curve.getSegment, curve, 1, 0.5))
            curve = m.newBezierCurve({})
            show(pcall(curve.getControlPoint, curve, 1))
            show(pcall(curve.removeControlPoint, curve, 1))
            curve:insertControlPoint(1, 2)
            show(pcall(curve.render, curve))

            exact(m.gammaToLinear(0.02, 0.5, 2, 0.25))
            exact(m.linearToGamma({ 0.002, 0.5, -1, 0.25 }))
            local packed = m.compress(("ab"):rep(40), "zlib", 9)
            show(packed, packed:getFormat(), m.decompress(packed), m.decompress(packed:getString(), "zlib"))
            show(m.compress(packed):getFormat(), m.gammaToLinear(0.5))
            show(m.colorToBytes(0.2, 0.5, 7))
            show(m.colorFromBytes({ 300, 127.6, -4, 51 }))
        ]])
    end)

    it("converts colours alike with the JIT on and off", function()
        local script = [[
            local m = love.math
            for _, convert in ipairs({ m.gammaToLinear, m.linearToGamma }) do
                local function check(...)
                    local r, g, b, a, more = convert(...)
                    print(r, g, b, a, more)
                end
                check() check(0.5) check("0.5", nil, 0 / 0, "any", 5)
                check({ 0.25, 2, -1 }, 0.5) check(false, 1, 1, 0.5)
                print((pcall(convert, 0, {})), (pcall(convert, { 0, "x" })))
            end
        ]]
        assert.equal(love.run(script).stdout, love.run("jit.off() " .. script).stdout)
    end)

    it("refuses work past its limits", function()
        local run = love.run([[
            local curve = love.math.newBezierCurve(0, 0, 1, 1, 2, 0)
            show(pcall(curve.render, curve, 60))
            show(#curve:renderSegment(-9, 9, 1), love.math.noise(1 / 0, 0 / 0, 1e300), pcall(love.math.isConvex, 1))
            show(pcall(function() while true do curve:insertControlPoint(1, 1) end end))
        ]])
        assert.matches("A depth of 60 gives more than the limit", run.stdout)
        assert.matches('10 nan false "Number of vertex components must be a multiple of two"', run.stdout)
        assert.matches("the limit is 4096", run.stdout)
    end)
end)
