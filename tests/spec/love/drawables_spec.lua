local love = require("support.love")

local SETUP = [[
local g, r = love.graphics, love.math.newRandomGenerator(3)
local function pixels(blue)
    local data = love.image.newImageData(16, 16)
    data:mapPixel(function(x, y) return x / 15, y / 15, blue, 0.5 + x / 30 end)
    return data
end
local image = g.newImage(pixels(0.5))
local quads = { g.newQuad(0, 0, 8, 8, 16, 16), g.newQuad(8, 4, 8, 12, 16, 16) }
local function call(object, method, ...)
    show(method, pcall(object[method], object, ...))
end
local shift = g.newShader([=[
    attribute vec2 Shift;
    vec4 position(mat4 transform, vec4 place) { return transform * (place * vec4(1, 1.25, 1, 1) + vec4(Shift, 0, 0)); }
]=])
]]

describe("A SpriteBatch", function()
    it("draws as LÖVE's does", function()
        love.same_picture(SETUP .. [[
            for row, count in ipairs({ 10, 200 }) do
                local sprites = g.newSpriteBatch(image, 4)
                for i = 1, count do
                    sprites:setColor(r:random(), 1, r:random(), 0.8)
                    sprites:add(quads[i % 2 + 1], r:random(80), r:random(40), i % 3, 1.5, 1, 4, 4, 0.1)
                end
                sprites:add(love.math.newTransform(70, 5, 1))
                sprites:add(quads[1], love.math.newTransform(60, 30))
                sprites:add()
                g.setColor(1, 0.8, 1)
                g.draw(sprites, 10, row * 60 - 50)
                sprites:set(2, 5, 6, 0, 2)
                sprites:set(3, g.newQuad(-8, 0, 32, 16, 16, 16), 50, 40)
                sprites:setColor()
                g.draw(sprites, 110, row * 60 - 50, 0.1)
                sprites:setDrawRange(2, count / 2)
                g.draw(sprites, 210, row * 60 - 50)
                local shifts = g.newMesh({ { "Shift", "float", 2 } }, 4 * sprites:getCount())
                for i = 1, shifts:getVertexCount() do shifts:setVertex(i, i % 4 * 3, i % 4 == 2 and 5 or 0) end
                sprites:attachAttribute("Shift", shifts)
                g.setShader(shift)
                g.draw(sprites, 300, row * 60 - 50)
                g.setShader()
            end
            local layered = g.newSpriteBatch(g.newArrayImage({ pixels(0), pixels(1) }))
            layered:addLayer(2, 10, 200)
            layered:addLayer(1, quads[2], 40, 200)
            layered:setLayer(layered:add(), 2, quads[1], 70, 200, 0, 3)
            g.draw(layered)
            call(layered, "addLayer", 3)
            call(layered, "setTexture", image)

            local sprites = g.newSpriteBatch(image, 2, "static")
            for _, step in ipairs({ { "getColor" }, { "setColor", { 2, 0.5, 0.25 } }, { "getColor" }, { "add", 1, 2 },
                { "setColor", 0, 0, 1, nil }, { "getColor" }, { "add", quads[1] }, { "add" }, { "getBufferSize" },
                { "set", 5 }, { "set", -1 }, { "addLayer", 1 }, { "getDrawRange" }, { "setDrawRange", 0, 1 },
                { "setDrawRange", 2, 9 }, { "getDrawRange" }, { "setDrawRange" }, { "getDrawRange" }, { "flush" },
                { "attachAttribute", "Shift", g.newMesh(3) }, { "attachAttribute", "Shift", g.newMesh(12) },
                { "getTexture" }, { "getCount" }, { "clear" }, { "getCount" } }) do
                call(sprites, unpack(step))
            end
            call(sprites, "add", nil, 5, 5)
            show(pcall(g.newSpriteBatch, image, 0))
            local canvas = g.newCanvas(4, 4)
            sprites:setTexture(canvas)
            sprites:add()
            canvas:renderTo(function() show(pcall(g.draw, sprites)) end)
        ]], { width = 400, height = 300, tolerance = 2 })
    end)
end)

describe("A Mesh", function()
    it("draws as LÖVE's does", function()
        love.same_picture(SETUP .. [[
            g.setPointSize(3)
            for column, mode in ipairs({ "fan", "strip", "triangles", "points" }) do
                for row, count in ipairs({ 7, 8, 300 }) do
                    local vertices = {}
                    for i = 1, count do
                        vertices[i] = { r:random(40), r:random(40), r:random(), r:random(), r:random(), 1, 0.5 }
                    end
                    local mesh = g.newMesh(vertices, mode)
                    g.setColor(1, row / 3, 1)
                    g.draw(mesh, column * 90 - 85, row * 45 - 40)
                    mesh:setTexture(image)
                    mesh:setVertex(1, 0, 0, -1, 2)
                    mesh:setVertexMap(row == 2 and { 5, 1, 2, 3, 4, 7, 6 } or nil)
                    mesh:setDrawRange(2, count - 2)
                    g.draw(mesh, column * 90 - 40, row * 45 - 40)
                end
            end
            local format = { { "VertexColor", "unorm16", 4 }, { "VertexPosition", "float", 3 } }
            local mesh = g.newMesh(format, { { 1, 0, 0, 1, 0, 0 }, { 0, 1, 0, 1, 20, 0 }, { 0, 0, 1, 1, 0, 20 } })
            local shifts = g.newMesh({ { "By", "float", 2 } }, love.data.pack("data", "ffffff", 0, 0, 30, 5, 60, 10))
            mesh:attachAttribute("Shift", shifts, "perinstance", "By")
            mesh:setVertexMap(love.data.pack("data", "HHH", 2, 1, 0), "uint16")
            g.setShader(shift)
            g.drawInstanced(mesh, 3, 10, 160)
            mesh:setAttributeEnabled("VertexColor", false)
            g.drawInstanced(mesh, 2, love.math.newTransform(110, 160, 0.2))
            g.setShader()
            for index, cull in ipairs({ "back", "front" }) do
                g.setMeshCullMode(cull)
                g.draw(g.newMesh({ { 0, 0 }, { 30, 0 }, { 0, 30 } }), index * 40, 220)
            end
        ]], { width = 400, height = 300, tolerance = 2 })
    end)

    it("keeps and refuses what LÖVE's does", function()
        love.same(SETUP .. [[
            local format = { { "VertexPosition", "float", 2 }, { "Tone", "byte", 4 }, { "Fine", "unorm16", 2 } }
            local mesh, other = g.newMesh(format, 3, "strip", "stream"), g.newMesh({ { 1, 2, 3, 4, 0.5 } })
            local bytes = love.data.pack("data", "ffBBBBHH", 1.5, 2.5, 1, 2, 3, 4, 5, 6)
            for _, step in ipairs({ { "getVertex", 1 }, { "setVertex", 1, 1, 2, 0.3, 7 }, { "getVertex", 1 },
                { "setVertex", 2, { 1, nil, 0.1, nil, 0.2, 0.3, 0.4 } }, { "getVertex", 2 }, { "getVertex", 4 },
                { "setVertex", 0, 1 }, { "setVertexAttribute", 3, 3, 0.25 }, { "getVertexAttribute", 3, 3 },
                { "getVertexAttribute", 3, 4 }, { "setVertices", { { 8, 9 }, { 7 } }, 2 }, { "getVertex", 3 },
                { "setVertices", { {}, {} }, 3 }, { "setVertices", {}, 4 }, { "setVertices", {}, 1, 0 },
                { "setVertices", bytes, 2 }, { "getVertex", 2 }, { "setVertices", bytes, 2, 3 }, { "getVertexFormat" },
                { "getVertexCount" }, { "getVertexMap" }, { "setVertexMap", 3, 1, 2, 2 }, { "getVertexMap" },
                { "setVertexMap", {} }, { "getVertexMap" }, { "setVertexMap", bytes, "uint32", 5 }, { "setVertexMap" },
                { "getVertexMap" }, { "setVertexMap", 4 }, { "getTexture" }, { "setTexture", image }, { "getTexture" },
                { "getDrawMode" }, { "setDrawMode", "points" }, { "getDrawMode" }, { "getDrawRange" }, { "flush" },
                { "isAttributeEnabled", "Tone" }, { "isAttributeEnabled", "Hue" }, { "attachAttribute", "Hue", other },
                { "attachAttribute", "Tone", other, "pervertex", "VertexColor" }, { "detachAttribute", "Fine" },
                { "attachAttribute", "VertexColor", other }, { "detachAttribute", "Tone" },
                { "setAttributeEnabled", "VertexPosition", false } }) do
                call(mesh, unpack(step, 1, table.maxn(step)))
            end
            call(other, "attachAttribute", "Tone", mesh)
            show(mesh:detachAttribute("VertexColor"), pcall(g.draw, mesh))
            show(other:getVertexFormat(), other:getVertex(1))
            for _, arguments in ipairs({ { 0 }, { "3" }, { { 1 } }, { { { "A", "float", 5 } }, 1 }, { {}, 1 },
                { { { "A", "byte", 3 } }, 1 }, { { format[1], format[1] }, 1 },
                { format, love.data.newByteData(3) } }) do
                show(pcall(g.newMesh, unpack(arguments)))
            end
        ]])
    end)

    it("never reads past a buffer", function()
        local run = love.run(SETUP .. [[
            local mesh = g.newMesh(4)
            call(mesh, "setVertexMap", love.data.pack("data", "I4", 4), "uint32")
            call(mesh, "setVertices", { {} }, -5)
            mesh:attachAttribute("VertexColor", g.newMesh(3))
            show(pcall(g.draw, mesh))
            show(pcall(g.newMesh, 2 ^ 31))
        ]])
        for _, complaint in ipairs({ "map value: 5", "start index", "too few vertices", "past the limit" }) do
            assert.matches(complaint, run.stdout)
        end
    end)
end)

describe("A ParticleSystem", function()
    it("moves as LÖVE's does", function()
        love.same_picture(SETUP .. [[
            local first = g.newParticleSystem(image, 40)
            first:setParticleLifetime(0.3, 0.9)
            first:setEmissionRate(50)
            first:setSpeed(10, 50)
            first:setSpread(2)
            first:setSizes(0.3, 1, 0.5)
            first:setColors(1, 1, 1, 1, 1, 0.2, 0.5, 0.8, 0, 1, 1, 0.2)
            local areas = { "none", "uniform", "normal", "ellipse", "borderellipse", "borderrectangle" }
            for index = 0, 11 do
                local system = first:clone()
                system:setEmissionArea(areas[index % 6 + 1], 20, 10, index / 5, index >= 6)
                system:setDirection(index)
                system:setInsertMode(index % 2 == 0 and "top" or "bottom")
                system:setLinearAcceleration(-20, 0, 20, 40)
                system:setRadialAcceleration(-index, 3 * index)
                system:setTangentialAcceleration(5 * index)
                system:setLinearDamping(0, index / 4)
                system:setSizeVariation(index / 11)
                system:setRotation(-index, index)
                system:setSpin(index, -2)
                system:setSpinVariation(0.5)
                system:setRelativeRotation(index % 3 == 0)
                system:setQuads(index % 4 == 1 and quads or {})
                system:setEmitterLifetime(index == 5 and 0.8 or -1)
                system:emit(5)
                for frame = 1, 60 do
                    system:moveTo(frame / 4, 0)
                    system:update(1 / 60)
                end
                system:emit(2)
                g.setShader(index == 7 and shift or nil)
                g.setColor(1, 1, index / 11)
                g.draw(system, index % 4 * 100 + 40, math.floor(index / 4) * 100 + 50, index / 10)
                show(system:getCount(), system:isActive(), system:isPaused(), system:isStopped(), system:getOffset())
            end
        ]], { width = 400, height = 300, tolerance = 3, stray = 10 })
    end)

    it("keeps and refuses what LÖVE's does", function()
        love.same(SETUP .. [[
            local system = g.newParticleSystem(image)
            for _, setting in ipairs({ { "BufferSize", 20.5 }, { "BufferSize", 0 }, { "InsertMode", "random" },
                { "EmissionRate", 30 }, { "EmissionRate", -1 }, { "EmitterLifetime", 5 }, { "ParticleLifetime", 2, 0 },
                { "ParticleLifetime", -1 }, { "Position", 1, 2 }, { "EmissionArea", "normal", 1, 2, 3, true },
                { "EmissionArea", "uniform", -1, 2 }, { "EmissionArea" }, { "Direction", 1 }, { "Spread", 2 },
                { "Speed", 3 }, { "LinearAcceleration", 1, 2 }, { "RadialAcceleration", 1, 2 },
                { "TangentialAcceleration", 3 }, { "LinearDamping", 4, 5 }, { "Sizes", 1, 2, 3 },
                { "Sizes", 1, 2, 3, 4, 5, 6, 7, 8, 9 }, { "SizeVariation", 0.5 }, { "SizeVariation", 2 },
                { "Rotation", 1 }, { "Spin", 1, 2 }, { "SpinVariation", 3 }, { "Colors", { 2, 0.5, 0 }, { 0, 0, 0 } },
                { "Colors", 1, 1, 1, 1, 1 }, { "Colors", { 1, 1 } }, { "Quads", quads[2], quads[1] }, { "Quads" },
                { "Texture", g.newCanvas(10, 30) }, { "Offset", 3, 4 } }) do
                call(system, "get" .. setting[1])
                call(system, "set" .. setting[1], unpack(setting, 2))
                call(system:clone(), "get" .. setting[1])
            end
            for _, step in ipairs({ { "update", 0.5 }, { "pause" }, { "emit", 1 }, { "start" }, { "emit", -1 },
                { "update", 1.8 }, { "stop" }, { "update", 1 }, { "reset" } }) do
                call(system, unpack(step))
                show(system:getCount(), system:isActive(), system:isPaused(), system:isStopped())
            end
            show(system:hasRelativeRotation(), pcall(g.newParticleSystem, image, 0))
        ]])
    end)

    it("survives any number, and draws each particle once in any order", function()
        local run = love.run(SETUP .. [[
            local system = g.newParticleSystem(image, 50)
            system:setQuads(quads)
            system:setInsertMode("random")
            for _, odd in ipairs({ 1 / 0, 0 / 0, 1e30, -1e30, 0 }) do
                for _, name in ipairs({ "EmissionRate", "ParticleLifetime", "Rotation", "Sizes", "SizeVariation" }) do
                    pcall(system["set" .. name], system, odd)
                    system:update(0.1)
                    system:update(odd)
                    g.draw(system)
                end
            end
            system = g.newParticleSystem(g.newImage(love.image.newImageData(1, 1, "rgba8", "\1\1\1\255")), 200)
            system:setInsertMode("random")
            system:setParticleLifetime(0.1, 1)
            system:setAreaSpread("uniform", 0.1, 0.1)
            system:setEmissionRate(150)
            for _ = 1, 100 do system:update(0.03) end
            local canvas = g.newCanvas(1, 1)
            g.setBlendMode("add")
            canvas:renderTo(function() g.draw(system, 0.5, 0.5, 0, 3) end)
            local red = canvas:newImageData():getString():byte()
            show(system:getCount() > 50, red - system:getCount(), system:getAreaSpread())
        ]])
        assert.matches('true 0 "uniform" 0.1 0.1\n$', run.stdout)
    end)
end)

describe("what the renderer keeps between draws", function()
    it("does not mix up the canvases that are read", function()
        love.same([[
            local g = love.graphics
            local kept = g.newCanvas(4, 4, 2)
            for i = 1, 6 do
                local canvas = g.newCanvas(4, 4, { msaa = i % 2 * 4 })
                for shade = 0, 1 do
                    canvas:renderTo(function() g.clear(i / 8, shade, 0) end)
                    show(canvas:newImageData():getPixel(1, 1))
                end
                g.setCanvas(kept, i % 2 + 1) g.clear(0, 0, i / 8) g.setCanvas()
                show(kept:newImageData(1):getPixel(0, 0)) show(kept:newImageData(2):getPixel(0, 0))
                show(canvas:newImageData():getPixel(1, 1))
                canvas:release()
            end
        ]])
    end)

    it("follows a SpriteBatch as it grows, and buffers and textures as they come and go", function()
        love.same_picture([[
            local g = love.graphics
            local function image(shade)
                local pixels = love.image.newImageData(2, 2)
                pixels:mapPixel(function(x) return shade, x, 1 - shade, 1 end)
                return g.newImage(pixels, { mipmaps = true })
            end
            local sprites = g.newSpriteBatch(image(0), 600)
            for i = 0, 699 do
                if i < 500 then sprites:set(i + 50, 0, 0, 0, 50) end
                sprites:add(i % 50 * 4, math.floor(i / 50) * 4)
                if i % 97 == 0 then g.draw(sprites, 0, 0) g.draw(sprites, 2, 2) end
            end
            show(sprites:getCount(), sprites:getBufferSize())
            g.setShader(g.newShader("vec4 position(mat4 m, vec4 v) { return m * v; }"))
            local bare = g.newMesh({ { "VertexPosition", "float", 2 } }, { { 0, 0 }, { 9, 0 }, { 0, 9 } })
            for i = 0, 15 do
                local mesh, picture = g.newMesh({ { 0, 0, 0, 0, 1, 1, 0 }, { 9, 0, 1, 0 }, { i, 9 } }), image(i / 15)
                mesh:setTexture(picture)
                mesh:setVertexMap(i % 2 == 0 and { 1, 2, 3 } or { 3, 2, 1 })
                g.setMeshCullMode(i % 3 == 0 and "back" or "none")
                g.draw(mesh, 12 * i, 70) g.draw(bare, 12 * i, 85) g.circle("fill", 12 * i, 110, 4)
                g.draw(bare, 12 * i, 125)
                mesh:release() picture:release()
            end
        ]])
    end)
end)
