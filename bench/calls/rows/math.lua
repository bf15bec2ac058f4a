local props = require("props")

local function things()
    return { hexagon = props.ring(6, 20), state = love.math.getRandomState(), color = { 1, 0.5, 0, 1 } }
end

local function transform()
    return love.math.newTransform(5, 5, 1), { other = love.math.newTransform(0, 0, 1), matrix = props.ring(8, 1) }
end

local function curve() return love.math.newBezierCurve(props.ring(4, 50)) end

return {
    { of = "math.", make = props.module("math", things),
        "random", "random(6)", "random(5, 10)", "randomNormal(t)", "setRandomSeed(i)", "getRandomSeed",
        "noise(x)", "noise(x, y)", "noise(x, y, t)", "noise(x, y, t, i)", "gammaToLinear(t)", "linearToGamma(t, t, t)",
        "colorToBytes(t, t, t, 1)", "colorFromBytes(x, y, 9)", "isConvex(hexagon)" },
    { of = "math.", make = props.module("math", things), usual = 100,
        "setRandomState(state)", "getRandomState", "newRandomGenerator(i)", "newTransform(x, y, t)",
        "newBezierCurve(hexagon)" },
    { of = "math.", once = true, usual = 40,
        make = props.module("math", function(n) return { ring = props.ring(n, 250) } end),
        "triangulate(ring)" },
    { of = "RandomGenerator:", make = function() return love.math.newRandomGenerator(1), things() end,
        "random", "random(5, 10)", "randomNormal(t)", "setSeed(i)", "getSeed", "setState(state)", "getState" },
    { of = "Transform:", make = transform,
        "apply(other)", "isAffine2DTransform", "translate(x, y)", "rotate(t)", "scale(on and 2 or 0.5)",
        "reset; shear(t, t)", "setTransformation(x, y, t)", "setMatrix(matrix)", "getMatrix", "transformPoint(x, y)",
        "inverseTransformPoint(x, y)" },
    { of = "Transform:", make = transform, usual = 100, "clone", "inverse", "__mul(other)" },
    { of = "BezierCurve:", make = curve,
        "getDegree", "getControlPointCount", "getControlPoint(2)", "setControlPoint(2, x, y)", "translate(t, t)",
        "insertControlPoint(x, y, 2); removeControlPoint(2)", "rotate(t)", "scale(on and 2 or 0.5)", "evaluate(t)" },
    { of = "BezierCurve:", make = curve, usual = 10, "getDerivative", "getSegment(0, t)", "render",
        "renderSegment(0, t)" },
}
