-- What games call once for each thing on the screen.
local props = require("props")
local graphics = love.graphics

local SHADER = [[
uniform float time; uniform vec2 place; uniform vec4 tint; uniform mat4 view; uniform vec2 lights[8];
uniform bool lit; uniform Image noise;
vec4 effect(vec4 color, Image picture, vec2 at, vec2 pixel) {
    return view * Texel(noise, at + place + lights[7]) * tint * (lit ? time : 1.0);
}]]

local function things()
    local image = props.image()
    return {
        image = image, other = props.image(), quad = graphics.newQuad(0, 0, 16, 16, image), color = { 1, 0.5, 0, 1 },
        transform = love.math.newTransform(50, 50, 1), font = graphics.newFont(14), hexagon = props.ring(6, 20, 99),
        colored = { { 1, 0, 0 }, "Score ", { 1, 1, 1 }, "12345" }, canvas = graphics.newCanvas(64, 64),
        layers = graphics.newArrayImage({ props.pixels(16), props.pixels(16) }),
    }
end

local function drawables()
    local image = props.image()
    local sprites, particles = graphics.newSpriteBatch(image), graphics.newParticleSystem(image, 20)
    particles:setParticleLifetime(9)
    particles:emit(20)
    props.list(20, function(place) return sprites:add(place, 0) end)
    return {
        image = image, sprites = sprites, particles = particles, text = graphics.newText(graphics.getFont(), "Score"),
        mesh = graphics.newMesh({ { 0, 0 }, { 9, 0 }, { 0, 9 } }), shader = graphics.newShader(SHADER),
        canvas = graphics.newCanvas(64, 64), mask = function() graphics.circle("fill", 50, 50, 40) end,
        pump = love.event.pump, -- A frame polls the devices once, and Scorch's `present` does if the game has not.
    }
end

return {
    { of = "graphics.", make = props.module("graphics", things), after = props.flush,
        "draw(image, x, y)", "draw(image, quad, x, y)", "draw(image, x, y, t, 2, 2, 16, 16)", "draw(image, transform)",
        "draw(image, quad, x, y, 0, -1, 1)", "draw(canvas, x, y)", "setColor(t, t, 1); draw(image, x, y)",
        "push; translate(x, y); rotate(t); draw(image); pop", 'rectangle("fill", x, y, 20, 10)',
        "points(x, y)", "line(x, y, x + 20, y + 9)" },
    { of = "graphics.", make = props.module("graphics", things), after = props.flush, usual = 100,
        "draw(on and image or other, x, y)", "drawLayer(layers, 1, x, y)", 'rectangle("line", x, y, 20, 10)',
        'rectangle("fill", x, y, 40, 20, 5)', 'circle("fill", x, y, 12)', 'circle("line", x, y, 12)',
        'ellipse("fill", x, y, 20, 10)', 'arc("fill", x, y, 20, 0, 2)', 'arc("line", "open", x, y, 20, 0, 2)',
        'polygon("fill", x, y, x + 9, y, x, y + 9)', 'polygon("fill", hexagon)', 'polygon("line", hexagon)',
        'print("Score 12345", x, y)', "print(i, x, y)", 'print("Score", font, x, y, t, 2)', "print(colored, x, y)",
        'printf("The ship fires at every rock", x, y, 90, "center")', 'printf(colored, x, y, 200, "right")' },
    { of = "graphics.", make = props.module("graphics", drawables), after = props.flush, usual = 30,
        "draw(sprites, x, y)", "draw(particles, x, y)", "draw(text, x, y)", "draw(mesh, x, y)",
        "drawInstanced(mesh, 9, x, y)" },
    { of = "graphics.", make = props.module("graphics", drawables), after = props.flush, usual = 10,
        "setShader(shader); draw(image, x, y); setShader", "setCanvas(canvas); clear; draw(image); setCanvas",
        'setBlendMode(on and "add" or "alpha"); draw(image, x, y)', "setScissor(x, y, 50, 50); draw(image, x, y)",
        'stencil(mask); setStencilTest("equal", 1); draw(image); setStencilTest', "clear(t, t, t)", "discard",
        "setCanvas({ canvas, stencil = true }); draw(image); setCanvas", "draw(image, x, y); flushBatch",
        "pump(it.draw(image, x, y)); present" },
    { of = "graphics.", once = true, after = props.flush,
        make = props.module("graphics", function(n) return { ring = props.ring(n, 250, 300),
        prose = props.prose(n) } end),
        "points(ring)", "line(ring)", 'polygon("fill", ring)', 'printf(prose, 0, 0, 800, "justify")' },
    { of = "SpriteBatch:", after = function(sprites) sprites:clear() end,
        make = function(n) return graphics.newSpriteBatch(props.image(), n + 1), things() end,
        "add(x, y)", "add(quad, x, y)", "add(quad, x, y, t, 2, 2, 8, 8)" },
    { of = "SpriteBatch:",
        make = function(n)
            local sprites = graphics.newSpriteBatch(props.image(), n)
            props.list(n, function() return sprites:add(0, 0) end)
            return sprites, things()
        end,
        "set(i, quad, x, y)" },
    { of = "Shader:", usual = 100,
        make = function()
            local shader = graphics.newShader(SHADER)
            graphics.setShader(shader)
            return shader, { image = props.image(), pair = { 1, 2 }, color = { 1, 0, 0, 1 },
                matrix = props.ring(8, 1), rows = props.list(4, function() return { 1, 2, 3, 4 } end),
                transform = love.math.newTransform(), pairs = props.list(8, function() return { 1, 2 } end) }
        end,
        'send("time", t)', 'send("place", { x, y })', 'send("lit", on)', 'send("noise", image)', 'send("view", matrix)',
        'send("view", rows)', 'send("view", transform)', 'send("lights", unpack(pairs))', 'sendColor("tint", color)',
        'hasUniform("time")', "getWarnings" },
}
