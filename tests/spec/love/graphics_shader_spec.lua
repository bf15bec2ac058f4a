local love = require("support.love")

local ART = [[
    local g = love.graphics
    local pixels = love.image.newImageData(8, 8)
    pixels:mapPixel(function(x, y) return x / 8, y / 8, (x + y) % 2, 1 end)
    local image = g.newImage(pixels)
    local function effect(head, body)
        return g.newShader(("%s\nvec4 effect(vec4 color, Image texture, vec2 uv, vec2 at) { %s }"):format(head, body))
    end
]]

describe("a Shader", function()
    it("speaks LÖVE's dialect", function()
        love.same_picture(ART .. [[
            local count = 0
            local function try_out(shader)
                g.setShader(shader) g.draw(image, count % 6 * 33, math.floor(count / 6) * 33, 0, 4) g.setShader()
                count = count + 1
            end
            g.setColor(1, 0.8, 0.6)
            try_out(effect("", "return Texel(texture, uv * 2.0 - 0.5) * color;"))
            try_out(effect("", "number n = texture2D(texture, uv, 0.0).b; if (n < 0.5) discard; return vec4(n);"))
            try_out(effect("", "return vec4(at / love_ScreenSize.xy, gl_FragCoord.y / 150.0, 1.0);"))
            try_out(effect(
                "", [=[return vec4(gammaToLinear(uv.x), linearToGammaPrecise(vec3(uv.y)).r,
                    gammaToLinearPrecise(uv.y), 1.0);]=]))
            try_out(effect("#pragma language glsl3",
                "return texelFetch(texture, textureSize(texture, 0) - ivec2(uv * 8.0) - 1, 0);"))
            try_out(g.newShader("both.glsl"))
            try_out(g.newShader(
                [=[uniform Image MainTex;
                void effect() { love_PixelColor = Texel(MainTex, VaryingTexCoord.yx) * VaryingColor; }]=],
                [=[vec4 position(mat4 m, vec4 v) {
                    return ProjectionMatrix * TransformMatrix * (v + vec4(NormalMatrix[0], 0.0)); }]=]))
            local canvas = g.newCanvas(32, 32)
            canvas:renderTo(function()
                g.setShader(effect("", "return vec4(love_PixelCoord / love_ScreenSize.xy, 0.0, 1.0);"))
                g.draw(image, 0, 0, 0, 4)
            end)
            g.setShader() g.draw(canvas, 0, 110)

            local shader = effect([=[
                extern number amount = 0.5; extern vec2 shift; extern bool flip; extern ivec2 steps;
                extern vec3 colors[3];
                extern mat2 turn; extern mat4 move; extern mat2x3 spread; extern Image others[2];
                struct Light { vec2 place; float power; }; extern Light lights[2];]=], [=[
                vec2 spot = turn * (move * vec4(uv + shift, 0.0, 1.0)).xy;
                vec3 sum = colors[steps.x] * amount + colors[steps.y] * lights[1].power + spread * spot;
                return vec4(flip ? sum.bgr : sum, 1.0) * Texel(others[0], uv) * Texel(others[1], uv.yx);]=])
            shader:send("colors", { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 }) try_out(shader)
            shader:send("steps", { 1, 2 }) shader:send("lights[1].power", 0.7) shader:send("flip", true) try_out(shader)
            shader:send("turn", { { 0, 1 }, { 0.5, 0 } }) shader:send("move", love.math.newTransform(0.1, 0.2, 0.3))
            shader:send("spread", "column", { 1, 0, 0.5, 0, 1, 0 }) shader:send("shift", { 0.1, -0.2 }) try_out(shader)
            shader:send("others", image, canvas) try_out(shader)
            local data = love.data.pack("data", "fffffff", 9, 0.1, 0.9, 0.3, 0.8, 0.2, 0.4)
            shader:send("colors", data, 4) shader:send("turn", data, "row", 4, 16)
            shader:sendColor("colors", { 2, 0.5, -1 })
            try_out(shader)
            g.setShader(shader)
            for i = 0, 199 do shader:send("amount", i / 200) g.draw(image, i, 142, 0, 1 / 8, 1) end
        ]], { tolerance = 2, files = { ["both.glsl"] = [[
            varying vec2 place;
            #ifdef VERTEX
            vec4 position(mat4 transform, vec4 vertex) {
                place = VertexTexCoord.xy;
                return transform * (vertex + vec4(place.x * place.y * -8.0, 0.0, 0.0, 0.0));
            }
            #endif
            #ifdef PIXEL
            vec4 effect(vec4 color, Image picture, vec2 uv, vec2 at) { return vec4(place, dFdx(place.x) * 16.0, 1.0); }
            #endif]] } })
    end)

    it("has each helper that it names, and only its own vertex stage", function()
        love.same(ART .. [[
            local function passes(head, body) show((pcall(effect, head, "return " .. body .. ";"))) end
            passes("extern CubeImage sky;", "Texel(sky, vec3(uv, 1.0), 1.0)")
            passes("extern sampler3D fog;", "texture3D(fog, vec3(uv, 1.0))")
            passes("", "VideoTexel(uv)")
            passes("", "linearToGammaFast(gammaCorrectColor(color))")
            passes("", "unGammaCorrectColorPrecise(color)")
            for _, name in ipairs({ "first", "first", "second" }) do
                local shader = g.newShader(("extern vec4 %s; vec4 position(mat4 m, vec4 v) { return v + %s; }"):format(
                    name, name))
                show(shader:hasUniform("first"), shader:hasUniform("second"))
                shader:release()
                for _ = 1, 2 do show((g.validateShader(false, "vec4 position(mat4 m, vec4 v) { return w; }"))) end
            end
        ]])
    end)

    it("draws the same on OpenGL ES", function()
        love.same_picture(ART .. [[
            assert(not os.getenv("MESA_GLES_VERSION_OVERRIDE") or g.getRendererInfo() == "OpenGL ES")
            local canvas, layers = g.newCanvas(64, 64), g.newArrayImage({ pixels, pixels })
            local shader = effect("extern int n; extern Image other;",
                "return Texel(texture, uv * float(n)) * Texel(other, uv);")
            shader:send("n", 2) shader:send("other", image)
            g.setCanvas({ canvas, stencil = true })
            g.stencil(function() g.draw(image, 8, 8, 0, 6) end) g.setStencilTest("equal", 1)
            g.setShader(shader) g.draw(image, 0, 0, 0, 8) g.reset()
            g.draw(canvas) g.drawLayer(layers, 2, 70, 0, 0, 4) g.setPointSize(4) g.points(120, 20)
        ]], { embedded = true, tolerance = 2 })
    end)

    it("refuses what LÖVE refuses", function()
        love.same(ART .. [[
            local shader = effect(
                "extern number a; extern vec3 b[2]; extern bool c; extern Image d; extern mat2 e; extern vec2 unused;",
                "return c ? vec4(b[1] * a, e[0].x) : Texel(d, uv);")
            local data = love.data.newByteData(40)
            show(shader:hasUniform("a"), shader:hasUniform("b"), shader:hasUniform("b[0]"), shader:hasUniform("unused"))
            show(shader:getWarnings(), g.validateShader(true, "vec4 position(mat4 m, vec4 v) { return v; }"))
            show((g.validateShader(false, "vec4 position(mat4 m, vec4 v) { return w; }")))
            for _, mistake in ipairs({
                function() shader:send("unused", { 1, 2 }) end,
                function() shader:send("a") end,
                function() shader:send("a", { 1, 2 }) end,
                function() shader:send("b", 1) end,
                function() shader:send("c", 1) end,
                function() shader:send("d", data) end,
                function() shader:send("d", g.newArrayImage({ pixels })) end,
                function() shader:send("e", "diagonal", {}) end,
                function() shader:send("b", data, -1) end,
                function() shader:send("b", data, 40) end,
                function() shader:send("b", data, 36) end,
                function() shader:send("b", data, 0, 13) end,
                function() shader:send("b", data, 0, 36) end,
                function() shader:send("b", data, 20, 24) end,
                function() shader:sendColor("a", 1) end,
                function() g.newShader() end,
                function() g.newShader("missing.glsl") end,
                function() g.newShader("float f() { return 1.0; }") end,
                function() g.newShader("vec4 effect() {}", "int a;") end,
                function() g.newShader("#pragma language glsl9\nvec4 effect() {}") end,
                function() g.setShader(image) end,
                function() g.setShader(effect("", "return Texel(texture, uv);")) g.draw(g.newArrayImage({ pixels }))
                end,
            }) do
                try(mistake)
            end
        ]])
    end)

    it("names the game's own line in a mistake", function()
        local run = love.run(ART .. [[print(select(2, pcall(effect, "\n", "return colour;")))]])
        assert.matches("Error validating pixel shader code:\nLine 3: ERROR: [^\n]*colour", run.stdout)
    end)
end)
