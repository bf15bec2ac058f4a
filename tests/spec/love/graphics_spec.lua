local love = require("support.love")

describe("love.graphics", function()
    it("keeps, saves and restores its state as LÖVE does", function()
        love.same([[
            local g = love.graphics
            local function state()
                show(g.getColor()) show(g.getBackgroundColor()) show(g.getBlendMode()) show(g.getColorMask())
                show(g.getScissor()) show(g.getStencilTest()) show(g.getDepthMode()) show(g.getMeshCullMode())
                show(g.getFrontFaceWinding(), g.isWireframe(), g.getShader(), g.getCanvas(), g.getStackDepth())
                show(g.getDefaultFilter()) show(g.getDefaultMipmapFilter()) show(g.transformPoint(3, 5))
            end
            state()
            g.push("all")
            g.setColor(255, -1, 0.25) g.setBackgroundColor({ 2, 0.5, 0, 0.5 }) g.setBlendMode("screen", "premultiplied")
            g.setColorMask(true, false, true, false) g.setScissor(1.9, 2, 30, 40) g.intersectScissor(-5, 10, 20, 100)
            g.setStencilTest("gequal", 3) g.setDepthMode("less", true) g.setMeshCullMode("back")
            g.setFrontFaceWinding("cw") g.setWireframe(true) g.setCanvas(g.newCanvas(8, 8))
            g.setShader(g.newShader("vec4 position(mat4 m, vec4 v) { return v; }"))
            g.setDefaultFilter("nearest", "linear", 4) g.setDefaultMipmapFilter("nearest", 0.5)
            g.translate(10, 20) g.rotate(0.3) g.scale(2) g.scale(1, -3) g.shear(0.1, 0.2)
            collectgarbage()
            state()
            g.push() g.origin() g.setColor({ "0.5", 1, 1 }) state() g.pop()
            show(g.inverseTransformPoint(7, 9))
            g.push("all") g.reset() state() g.pop()
            state()
            g.setScissor() g.setStencilTest() g.setDepthMode() g.setColorMask() g.setDefaultMipmapFilter() state()
            g.pop()
            state()
            local flat = love.math.newTransform(4, 5, 1, 2, 3)
            local deep = love.math.newTransform():setMatrix(1, 0, 2, 3, 0, 2, 1, 4, 1, 1, 1, 0, 0, 0, 0, 1)
            g.translate(1, 2) g.applyTransform(flat) show(g.transformPoint(1, 1))
            g.push("transform", deep) g.scale(2) show(g.transformPoint(1, 1)) show(g.inverseTransformPoint(1, 1))
            g.pop()
            g.replaceTransform(flat) show(g.transformPoint(1, 1))
            show(g.getDimensions()) show(g.getPixelDimensions()) show(g.getWidth(), g.getPixelHeight(), g.getDPIScale())
            show(g.isActive(), g.isCreated(), g.isGammaCorrect(), g.getRendererInfo():gsub(" ES", "") .. "")
            show(g.getSupported()) show(g.getTextureTypes({ kept = 1 }))
            for _, answer in ipairs({ g.getSystemLimits(), g.getImageFormats(), g.getCanvasFormats(),
                g.getCanvasFormats(true), g.getCanvasFormats(false) }) do
                for name in pairs(answer) do
                    if IS_EMBEDDED and (name == "anisotropy" or name:match("^r%a*16$") or name:match("^[ABD]%u")) then
                        answer[name] = nil
                    end
                end
                show(answer)
            end

            local image, quad = g.newImage(love.image.newImageData(4, 4)), g.newQuad(0, 0, 1, 1, 4, 4)
            for _, mistake in ipairs({
                function() g.pop() end,
                function() for _ = 1, 200 do g.push() end end,
                function() g.push("some") end,
                function() g.setColor(1, 1) end,
                function() g.setColor() end,
                function() g.setBlendMode("multiply") end,
                function() g.setBlendMode("glow") end,
                function() g.setScissor(0, 0, -1, 1) end,
                function() g.setScissor(0, 0) end,
                function() g.setColorMask(true) end,
                function() g.setStencilTest("less") end,
                function() g.stencil(function() end, "grow") end,
                function() g.translate(1) end,
                function() g.draw() end,
                function() g.draw(quad) end,
                function() g.draw(image, nil, 1, 1) end,
                function() g.draw(image, 1, {}) end,
                function() g.draw(image, quad, 1, 2, 3, true) end,
                function() g.drawLayer(image, 1) end,
                function() g.captureScreenshot("a.gif") end,
                function() g.captureScreenshot() end,
                function() quad:release() g.draw(image, quad) end,
                function() image:release() g.draw(image) end,
            }) do
                try(mistake)
            end
        ]])
    end)

    local ART = [[
        local g = love.graphics
        local function pattern(width, height, blue, format)
            local pixels = love.image.newImageData(width, height, format)
            pixels:mapPixel(function(x, y) return x / width, y / height, blue or (x + y) % 2, 1 - x * y % 3 / 4 end)
            return pixels
        end
    ]]

    it("draws images in any place, and the atlas never shows", function()
        love.same_picture(ART .. [[
            local smooth, crisp, tiled = g.newImage(pattern(8, 8)), g.newImage(pattern(5, 7)), g.newImage(pattern(4, 4))
            local mixed, small = g.newImage(pattern(16, 16)), g.newImage(pattern(32, 32), { mipmaps = true })
            crisp:setFilter("nearest") tiled:setWrap("repeat", "mirroredrepeat") mixed:setFilter("linear", "nearest")
            g.draw(smooth) g.draw(smooth, 10, 0, 0, 4) g.draw(crisp, 45, 0, 0, 4) g.draw(mixed, 70, 0, 0, 2)
            g.draw(mixed, 105, 0, 0, 0.5) g.draw(small, 115, 0, 0, 0.25) g.draw(g.newImage(pattern(600, 600)), 130, 0,
                0, 0.05)
            g.draw(tiled, g.newQuad(-4, -4, 16, 16, tiled), 0, 35, 0, 2)
            g.draw(smooth, g.newQuad(-4, -4, 16, 16, 8, 8), 35, 35, 0, 2)
            g.draw(smooth, g.newQuad(2, 2, 4, 6, 8, 8), 70, 35, 0, 4)
            tiled:setWrap("clampzero") g.draw(tiled, g.newQuad(-4, -4, 16, 16, tiled), 90, 35, 0, 2)
            g.setColor(1, 0.5, 0.25, 0.7)
            g.draw(smooth, 150, 50, 0.7, 3, -2, 4, 4, 0.2, 0.1)
            g.push() g.translate(20, 90) g.rotate(0.2) g.scale(2, 3) g.draw(smooth, love.math.newTransform(1, 1, 0.5))
            g.pop()
            g.setColor({ 1, 1, 1 })
            g.draw(crisp, 50, 80, 0, 2) crisp:replacePixels(pattern(2, 2, 1), 1, 1, 1, 1) g.draw(crisp, 70, 80, 0, 2)
            g.draw(g.newImage(pattern(16, 16), { dpiscale = 2 }), 90, 80)
            g.push("transform", love.math.newTransform():setMatrix(2, 0, 1, 110, 0, 2, 0, 80, 0, 0, 1, 3, 0, 0, 0, 1))
            g.translate(2, 2) g.draw(smooth) g.pop()
            local layers = g.newArrayImage({ pattern(8, 8, 0), pattern(8, 8, 1) })
            g.draw(layers, 0, 120) g.drawLayer(layers, 2, 10, 120) g.draw(smooth, 20, 120)
            g.draw(layers, g.newQuad(0, 0, 4, 4, 2, layers), 30, 120, 0, 2) g.drawLayer(layers, 1, 40, 120)
            for i, format in ipairs({ "r8", IS_EMBEDDED and "rg8" or "rg16", "rgba16f", "rgba32f", "rgba4", "rgb565",
                "rgb10a2", "rg11b10f" }) do
                g.draw(g.newImage(pattern(7, 7, nil, format)), 50 + i * 10, 120)
            end
        ]], { tolerance = 2 })
    end)

    it("blends, masks, clips, stencils and tests depth", function()
        love.same_picture(ART .. [[
            local image = g.newImage(pattern(8, 8))
            image:setFilter("nearest")
            g.clear(0.3, 0.4, 0.5)
            for i, mode in ipairs({ "alpha", "add", "subtract", "multiply", "lighten", "darken", "screen", "replace",
                "none" }) do
                g.setBlendMode(mode, "premultiplied") g.draw(image, i * 18, 0, 0, 2)
                if pcall(g.setBlendMode, mode) then g.draw(image, i * 18, 18, 0, 2) end
            end
            g.setBlendMode("alpha")
            g.setColorMask(false, true, false, true) g.draw(image, 0, 40, 0, 3) g.setColorMask()
            g.setScissor(30, 42, 20, 10) g.clear(1, 0, 0) g.draw(image, 36, 40, 0, 3) g.setScissor()
            g.stencil(function() g.draw(image, 60, 40, 0, 2) g.draw(image, 68, 48, 0, 2) end, "increment")
            g.setStencilTest("greater", 1) g.draw(image, 60, 40, 0, 4)
            g.stencil(function() g.draw(image, 100, 40) end, "replace", 5, true)
            g.setStencilTest("notequal", 5) g.draw(image, 96, 36, 0, 3) g.setStencilTest()
            g.stencil(function() g.setColorMask() g.draw(image, 160, 40) end)
            g.stencil(function() g.draw(image, 180, 40) end)
            g.setColorMask(true, false, true, true) g.push("all") g.setColorMask()
            g.stencil(function() g.draw(image, 160, 60) g.pop() g.draw(image, 180, 60) end) g.setColorMask()
            g.setWireframe(not IS_EMBEDDED) g.draw(image, 130, 40, 0, 3) g.setWireframe(false)

            local canvas = g.newCanvas(40, 40)
            local shader = g.newShader("extern number z; vec4 position(mat4 m, vec4 v) { v.z = z; return m * v; }")
            g.setCanvas({ canvas, depth = true, stencil = true }) g.clear()
            g.setShader(shader) g.setDepthMode("less", true) g.setScissor(2, 4, 30, 30)
            for i, z in ipairs({ 1, -1, 3 }) do shader:send("z", z) g.draw(image, i * 6 - 6, i * 6 - 6, 0, 3) end
            g.reset()
            g.draw(canvas, 0, 80)
        ]])
    end)

    it("draws on canvases of every kind", function()
        love.same_picture(ART .. [[
            local image = g.newImage(pattern(8, 8))
            local function scene() g.clear(0, 0, 0.5, 0.5) g.draw(image, 10, 1, 0.6, 2) end
            for i, settings in ipairs({ {}, { msaa = 4 }, { format = "hdr" }, { format = "srgba8" }, { dpiscale = 2 },
                { format = "rg8" } }) do
                local canvas = g.newCanvas(24, 24, settings)
                canvas:renderTo(scene)
                g.draw(canvas, i * 26 - 26, 0)
                show(canvas:getMSAA(), canvas:getFormat(), canvas:getPixelDimensions())
                show(canvas:newImageData(1, 1, 1, 2, 3, 4):getPixel(0, 0))
            end
            local shrunk = g.newCanvas(32, 32, { mipmaps = "auto" })
            shrunk:renderTo(scene) g.draw(shrunk, 0, 30, 0, 0.25)
            g.setCanvas(shrunk, 3) g.clear(1, 0, 0) show(g.getCanvas()) g.setCanvas() g.draw(shrunk, 20, 30, 0, 0.25)
            local layers = g.newCanvas(24, 24, 2)
            g.setCanvas(layers, 2) scene() show(g.getCanvas()) g.setCanvas() g.drawLayer(layers, 2, 40, 30)

            local first, second = g.newCanvas(24, 24), g.newCanvas(24, 24)
            g.setCanvas(first, second) show(g.getCanvas()) g.clear({ 1, 0, 0 }, { 0, 1, 0 })
            g.setShader(g.newShader(
                "void effect() { love_Canvases[0] = vec4(0, 0, 1, 1); love_Canvases[1] = vec4(1); }"))
            g.draw(image, 4, 4) g.reset()
            g.draw(first, 0, 60) g.draw(second, 30, 60)

            local depth = g.newCanvas(24, 24, { format = "depth24", readable = true })
            g.setCanvas({ first, depthstencil = depth }) show(g.getCanvas())
            g.clear(false, false, 0.8) g.setDepthMode("always", true) g.draw(image, 8, 8) g.reset()
            g.draw(depth, 60, 60)
            depth:setDepthSampleMode("greater")
            g.setShader(g.newShader([=[#pragma language glsl3
                uniform DepthImage MainTex;
                void effect() { love_PixelColor = vec4(vec3(Texel(MainTex, vec3(VaryingTexCoord.xy, 0.6))), 1); }]=]))
            g.draw(depth, 90, 60)

            local cube, volume = g.newCanvas(8, 8, { type = "cube" }), g.newCanvas(8, 8, 2, { type = "volume" })
            g.setShader()
            g.setCanvas({ { cube, face = 5 } }) scene() g.setCanvas(volume, 2) scene() g.setCanvas()
            local shader = g.newShader([=[extern CubeImage cube; extern VolumeImage volume;
                vec4 effect(vec4 c, Image t, vec2 uv, vec2 p) {
                    return Texel(cube, vec3(uv - 0.5, 0.5)) + Texel(volume, vec3(uv, 0.75)).bgra; }]=])
            shader:send("cube", cube) shader:send("volume", volume)
            g.setShader(shader) g.draw(image, 0, 90, 0, 4)
            shader:send("cube", g.newCubeImage(pattern(24, 4))) shader:send("volume", g.newVolumeImage(pattern(4, 8)))
            g.draw(image, 40, 90, 0, 4) g.setShader()
        ]], { tolerance = 2 })
    end)

    it("describes and refuses textures as LÖVE does", function()
        love.same(ART .. [[
            local function describe(texture)
                show(texture:type(), texture:getTextureType(), texture:getFormat(), texture:isReadable(),
                    texture:getDepth(),
                    texture:getLayerCount(), texture:getMipmapCount(), texture:getDPIScale(), texture:getDimensions())
                show(texture:getPixelDimensions(texture:getMipmapCount())) show(texture:getFilter())
                show(texture:getMipmapFilter()) show(texture:getWrap()) show(texture:getDepthSampleMode())
            end
            local image, canvas, square = g.newImage(pattern(6, 3)), g.newCanvas(), pattern(2, 2)
            local png = love.filesystem.newFileData(pattern(8, 8):encode("png"):getString(), "ship@2x.png")
            local stencil, layers = g.newCanvas(4, 4, { format = "stencil8" }), g.newArrayImage({ square, square })
            local cube = g.newCubeImage({ square, square, square, square, square, square }, { mipmaps = true })
            for _, texture in ipairs({ image, canvas, stencil, layers, cube, g.newImage(png),
                g.newImage({ square, pattern(1, 1) }), g.newVolumeImage({ { square, square }, { pattern(1, 1) } }),
                g.newCanvas(8, 4, 3, { mipmaps = "manual", format = "r16f" }) }) do
                describe(texture)
            end
            show(cube:setWrap("repeat"), image:setWrap("repeat", "clampzero"), image:isCompressed(),
                image:isFormatLinear())
            cube:setFilter("nearest", "linear", IS_EMBEDDED and 1 or 100)
            cube:setMipmapFilter("nearest", IS_EMBEDDED and 0 or 2) describe(cube) describe(image)
            local quad = g.newQuad(1, 2, 3, 4, 2, 10, 20)
            show(quad:getLayer(), quad:getViewport()) quad:setViewport(5, 6, 7, 8) quad:setLayer(3)
            show(quad:getLayer(), quad:getTextureDimensions()) quad:setViewport(5, 6, 7, 8, 9, 10)
            show(quad:getTextureDimensions())
            for _, mistake in ipairs({
                function() g.newImage("missing.png") end,
                function() g.newImage() end,
                function() g.newImage(square, { mipmap = true }) end,
                function() g.newImage({ pattern(4, 4), square }) end,
                function() g.newArrayImage({ square, pattern(2, 3) }) end,
                function() g.newArrayImage({ square, pattern(2, 2, 0, "r8") }) end,
                function() g.newCubeImage({ square }) end,
                function() g.newVolumeImage(pattern(3, 2)) end,
                function() g.newQuad(1, 2, 3, 4) end,
                function() image:getWidth(2) end,
                function() image:setMipmapFilter("linear") end,
                function() image:setFilter("none") end,
                function() image:setDepthSampleMode("less") end,
                function() image:replacePixels(square, 1, 1, 5, 0) end,
                function() image:replacePixels(pattern(2, 2, 0, "r8")) end,
                function() layers:replacePixels(square, 3) end,
                function() g.drawLayer(layers, 3) end,
                function() g.draw(cube) end,
                function() g.draw(stencil) end,
                function() g.newCanvas(0, 1) end,
                function() g.newCanvas(1, 100000) end,
                function() g.newCanvas(2, 3, { type = "cube" }) end,
                function() g.newCanvas(2, 2, { format = "DXT1" }) end,
                function() g.newCanvas(2, 2, { format = "rgb" }) end,
                function() g.newCanvas(2, 2, { msaa = 2, mipmaps = "auto" }) end,
                function() g.newCanvas(2, 2, 2, { msaa = 2 }) end,
                function() canvas:generateMipmaps() end,
                function() canvas:newImageData(1, 1, -1, 0, 1, 1) end,
                function() stencil:newImageData() end,
                function() g.setCanvas(image) end,
                function() g.setCanvas(stencil) end,
                function() g.setCanvas(canvas, 2) end,
                function() g.setCanvas(canvas, g.newCanvas(1, 1)) end,
                function() g.setCanvas({ canvas, depthstencil = canvas }) end,
                function() g.setCanvas({ g.newCanvas(1, 1, 1) }) end,
                function() g.setCanvas(g.newCanvas(1, 1, 1), 2) end,
                function() g.setCanvas(canvas, canvas, canvas, canvas, canvas, canvas, canvas, canvas, canvas) end,
                function() canvas:renderTo(function() g.draw(canvas) end) end,
                function() canvas:renderTo(function() canvas:newImageData() end) end,
                function() canvas:renderTo(function() g.stencil(print) end) end,
                function() canvas:renderTo(function() g.present() end) end,
            }) do
                try(mistake)
            end
            show(g.getCanvas())
        ]])
    end)

    it("blends in linear light when the game is gamma-correct", function()
        love.same_picture(ART .. [[
            local image, canvas = g.newImage(pattern(8, 8)), g.newCanvas(40, 40)
            show(g.isGammaCorrect(), canvas:getFormat(), g.newImage(pattern(1, 1), { linear = true }):isFormatLinear())
            g.clear(0.2, 0.4, 0.6) g.setColor(1, 0.5, 0.7, 0.8)
            canvas:renderTo(function() g.clear(0.5, 0.5, 0.5) g.draw(image, 0, 0, 0, 4) end)
            g.draw(canvas) g.draw(image, 50, 0, 0, 4)
            local shader = g.newShader(
                "extern vec3 c; vec4 effect(vec4 a, Image t, vec2 u, vec2 p) { return a * vec4(c, 1); }")
            shader:sendColor("c", { 0.5, 0.25, 2 }) g.setShader(shader) g.draw(image, 100, 0, 0, 4)
        ]], { tolerance = 2, files = { ["conf.lua"] = [[
            function love.conf(t) t.gammacorrect, t.window.width, t.window.height = true, 200, 150 end]] } })
    end)

    it("batches across images, colours, transforms, and state that is set and set back", function()
        local run = love.run(ART .. [[
            local images = { g.newImage(pattern(8, 8)), g.newImage(pattern(3, 5)) }
            local shader, canvas = g.newShader("vec4 position(mat4 m, vec4 v) { return m * v; }"), g.newCanvas(4, 4)
            g.present()
            for i = 1, 1000 do
                g.push("all") g.translate(i % 100, 0) g.setColor(i / 1000, 1, 1) g.setBlendMode("alpha")
                g.setShader(shader) g.setShader() g.setCanvas(canvas) g.setCanvas() g.setScissor(0, 0, 50, 50)
                g.draw(images[i % 2 + 1], 0, 0, i) g.draw(canvas, -200, 0) g.draw(canvas, 0, 160)
                g.pop()
            end
            local stats = g.getStats()
            show(stats.drawcalls, stats.drawcallsbatched, stats.images, stats.canvases, stats.texturememory)
        ]])
        assert.equal("1 999 2 1 380\n", run.stdout)
    end)

    it("draws what was asked for although it is released, or the atlas fills, before the frame ends", function()
        love.same_picture(ART .. [[
            local shader = g.newShader(
                "extern Image other; vec4 effect(vec4 c, Image t, vec2 u, vec2 p) { return Texel(other, u); }")
            local random = love.math.newRandomGenerator(7)
            for i = 0, 59 do
                local side = random:random(1, 500)
                local pixels = love.image.newImageData(side, side, "rgba8", string.char(i * 4, side % 256, 99,
                    255):rep(side * side))
                local image, canvas = g.newImage(pixels), g.newCanvas(8, 8)
                g.push("all") g.setCanvas({ canvas, stencil = true }) g.draw(image) g.pop()
                g.draw(image, i % 10 * 20, math.floor(i / 10) * 20, 0, 8 / side)
                shader:send("other", canvas) canvas:release()
                g.setShader(shader) g.draw(image, i % 10 * 20 + 10, math.floor(i / 10) * 20, 0, 8 / side) g.setShader()
                image:release()
            end
            shader:release()
        ]])
    end)

    it("draws the same from compiled code, under any order of changes", function()
        love.same_picture(ART .. [[
            local random, canvas, quad = love.math.newRandomGenerator(3), g.newCanvas(60, 60),
                g.newQuad(0, 0, 4, 4, 8, 8)
            local images, color = { g.newImage(pattern(8, 8)), g.newImage(pattern(6, 9)), g.newImage(pattern(8, 8),
                { mipmaps = true }) }, {}
            local shader = g.newShader(
                [=[extern number k; extern vec2 v;
                vec4 effect(vec4 c, Image t, vec2 u, vec2 p) { return Texel(t, u + v) * c * k; }]=])
            for _ = 1, 3000 do
                local step, image = random:random(14), images[random:random(3)]
                local x, y = random:random(-20, 210), random:random(-20, 160)
                if step == 1 then g.setColor(random:random(), 1, random:random())
                elseif step == 2 then color[1], color[2], color[3], color[4] = 1, x / 200, 1,
                    y % 2 == 0 and 0.8 or nil g.setColor(color)
                elseif step == 3 then g.setShader(x % 2 == 0 and shader or nil)
                elseif step == 4 then shader:send("k", 0.5 + random:random()) shader:send("v", { x % 2 / 8, 0 })
                elseif step == 5 then g.setCanvas(x % 3 == 0 and canvas or nil)
                elseif step == 6 and x % 3 == 0 then g.setScissor(x, y, 40, 40)
                elseif step == 6 then g.setScissor()
                elseif step == 7 and g.getStackDepth() < 5 then g.push(x % 2 == 0 and "all" or nil)
                    g.translate(x % 5, -y % 3)
                elseif step == 8 and g.getStackDepth() > 0 then g.pop()
                elseif step == 9 then quad:setViewport(x % 8, y % 4, 4, 4) g.draw(image, quad, x, y)
                elseif step == 10 then g.draw(image, x, y, 0, -2, 2, 3, 1)
                elseif step == 11 and not g.getCanvas() then g.draw(canvas, quad, x, y, 0, 7.5)
                else g.draw(image, x, y) end
                -- LÖVE turns a scissor upside down when it carries it between the window and a canvas.
                if step == 5 or step == 8 then g.setScissor(g.getScissor()) end
            end
            g.setCanvas()
        ]], { tolerance = 3 })
    end)

    it("draws compressed images, with their mipmaps", function()
        love.same_picture([[
            local g = love.graphics
            local header = love.data.pack("string", "<c4I4I4I4I4I4I4I4c44I4I4c4c40", "DDS ", 124, 0xA1007, 8, 8, 32, 0,
                4, "", 32, 4, "DXT1", "")
            local random, blocks = love.math.newRandomGenerator(5), ""
            for _ = 1, 7 * 8 do blocks = blocks .. string.char(random:random(0, 255)) end
            local file = love.filesystem.newFileData(header .. blocks, "blocks.dds")
            if IS_EMBEDDED then
                header = love.data.pack("string", "<c4I4I8I4I4I4I4I4I4I4I4I4", "PVR\3",
                    0, 22, 0, 0, 8, 8, 1, 1, 1, 4, 0)
                file = love.filesystem.newFileData(header .. blocks, "etc2.pvr")
            end
            local image = g.newImage(file, { mipmaps = true })
            show(image:isCompressed(), image:getFormat(), image:getMipmapCount(), g.newImage(file):getMipmapCount())
            g.draw(image, 0, 0, 0, 8) g.draw(image, 70, 0, 0, 0.5)
            g.draw(g.newImage(love.image.newCompressedData(file)), 100, 0, 0, 4)
        ]])
    end)

    it("survives any number, and having no window", function()
        local run = love.run(ART .. [[
            local image, canvas, quad = g.newImage(pattern(4, 4)), g.newCanvas(4, 4, 2), g.newQuad(0, 0, 1, 1, 0, 0)
            local shader = g.newShader(
                "extern int i; vec4 effect(vec4 c, Image t, vec2 u, vec2 p) { return c * float(i); }")
            local data, calls = love.data.newByteData(8), 0
            local function try_all(n)
                for _, call in ipairs({
                    { g.draw, image, n, n, n, n }, { g.draw, image, quad, n }, { g.drawLayer, canvas, n },
                        { g.setColor, n, n, n },
                    { g.clear, n, n, n, n, n, n }, { g.setScissor, n, n, 1, n }, { g.intersectScissor, n, n, n, n },
                    { g.setStencilTest, "less", n }, { g.stencil, os.time, "replace", n, n }, { g.scale, n },
                        { g.rotate, n },
                    { g.newCanvas, n, n }, { g.newCanvas, 1, 1, n }, { g.newCanvas, 2, 2, { dpiscale = n } },
                    { g.newCanvas, 2, 2, { msaa = n } }, { g.newImage, pattern(2, 2), { dpiscale = n } },
                    { g.setCanvas, canvas, n, n }, { canvas.newImageData, canvas, 1, n, n, n, n, n }, { g.discard },
                    { image.replacePixels, image, pattern(1, 1), n, 1, n, n }, { image.setFilter, image, "linear", nil,
                        n },
                    { image.getWidth, image, n }, { quad.setLayer, quad, n }, { g.draw, canvas, quad },
                    { shader.send, shader, "i", n }, { shader.send, shader, "i", data, n, n }, { g.setShader, shader },
                    { g.draw, image }, { g.getStats }, { g.getCanvasFormats }, { g.reset }, { g.present },
                }) do
                    calls = calls + 1
                    pcall(unpack(call, 1, table.maxn(call)))
                end
            end
            for _, n in ipairs({ 0 / 0, 1 / 0, -1 / 0, 2 ^ 31, -2 ^ 31, 2 ^ 63, 1e-9, 0, -1 }) do try_all(n) end
            g.setShader(g.newShader("vec4 position(mat4 m, vec4 v) { return v; }"))
            love.window.close() g.setShader() collectgarbage() g.draw(image) try_all(1)
            show(calls, g.isActive(), pcall(g.newCanvas))
        ]])
        assert.matches("^320 false false .*cannot function without a window", run.stdout)
    end)

    it("hands a screenshot to a function, a file and a Channel at the next present", function()
        love.same([[
            local g, channel = love.graphics, love.thread.newChannel()
            g.captureScreenshot(function(pixels) show(pixels:getPixel(199, 149)) end)
            g.captureScreenshot("shot.PNG") g.captureScreenshot(channel)
            show(channel:getCount())
            g.clear(1, 0.2, 0, 0.5) g.present() g.present()
            show(channel:getCount(), channel:pop():getDimensions())
            show(love.image.newImageData("shot.PNG"):getPixel(0, 0))
        ]])
    end)
end)
