local love = require("support.love")

-- The engines project in different ways, so a turned edge may round to the other side of a pixel's centre.
local SIZE = { width = 640, height = 480, stray = 3 }

-- Draws a grid of cells, each with a shape of its own. They are see-through, so that a pixel drawn twice shows.
local GRID = [[
local g, r = love.graphics, love.math.newRandomGenerator(7)
local function between(low, high) return low + r:random() * (high - low) end
local function grid(draw)
    for cell = 0, 191 do
        g.push("all")
        g.translate(cell % 16 * 40 + 20, math.floor(cell / 16) * 40 + 20)
        g.setColor(between(0.3, 1), between(0.3, 1), between(0.3, 1), 0.6)
        if cell >= 96 then
            g.rotate(between(0, 7))
            g.scale(between(0.5, 1.3), between(0.5, 1.3))
        end
        draw(cell)
        g.pop()
    end
end
local function scatter(count)
    local list = {}
    for i = 1, 2 * count do list[i] = between(-16, 16) end
    return list
end
local function shape(mode, cell)
    local kind, segments = cell % 8, cell % 5 == 0 and r:random(0, 40) or nil
    if kind == 0 then g.rectangle(mode, -10, -12, r:random(-5, 25), r:random(1, 25))
    elseif kind == 1 then g.rectangle(mode, -12.5, -9.25, 26, 21, between(0, 14), between(0, 14), segments)
    elseif kind == 2 then g.circle(mode, 0, 0, between(0, 16), segments)
    elseif kind == 3 then g.ellipse(mode, 0.5, 1, between(1, 16), between(1, 16), segments)
    elseif kind == 4 then g.arc(mode, 0, 0, 15, between(-4, 4), between(-4, 4), segments)
    elseif kind == 5 then g.arc(mode, cell % 3 == 0 and "open" or "closed", 0, 0, 15, 1000, 1000 + between(-6, 6))
    elseif kind == 6 then g.polygon(mode, scatter(r:random(3, 7)))
    else g.polygon(mode, unpack(scatter(r:random(3, 10)))) end
end
]]

describe("LÖVE's shapes", function()
    it("are filled", function()
        love.same_picture(GRID .. [[grid(function(cell) shape("fill", cell) end)]], SIZE)
    end)

    for _, join in ipairs({ "miter", "bevel", "none" }) do
        it("are outlined with the join '" .. join .. "'", function()
            love.same_picture(GRID .. ("g.setLineJoin(%q)"):format(join) .. [[
                grid(function(cell)
                    g.setLineWidth(({ 1, 0.4, 2, 3.5, 1 })[r:random(5)])
                    g.setLineStyle(r:random(3) == 1 and "rough" or "smooth")
                    if cell % 3 > 0 then shape("line", cell)
                    elseif cell % 4 == 0 then g.line(-10, -10, 0, -10, 12, -9.9, 12, 10)
                    elseif cell % 4 == 1 then g.line(-10, 0, -10, 0, 5, 5, 10, -3)
                    else g.line(scatter(r:random(2, 5))) end
                end)
            ]], SIZE)
        end)
    end

    it("may be points, on the screen or on a canvas", function()
        love.same_picture(GRID .. [[
            local function points(cell)
                g.setPointSize(({ 1, 2, 3, 0.3, 2.5, 1.5, 4 })[cell % 7 + 1])
                g.points(0, 0, 5.5, 5.5, -7, 8.5)
                g.points(scatter(3))
                g.points({ { -12, -12, 1, 0, 0.5 }, { 12, -12 }, { 12.25, 12, 0, 1, 1, 0.5 } })
            end
            grid(points)
            local canvas = g.newCanvas()
            canvas:renderTo(function() grid(points) end)
            g.draw(canvas, 20, 20)
        ]], SIZE)
    end)

    for _, embedded in ipairs({ false, true }) do
        it("mix with pictures over many small batches" .. (embedded and ", on OpenGL ES" or ""), function()
            love.same_picture(GRID .. [[
                local pixels = love.image.newImageData(4, 4)
                pixels:mapPixel(function(x, y) return x / 4, y / 4, 1, 1 end)
                local image, layers = g.newImage(pixels), g.newArrayImage({ love.image.newImageData(4, 4), pixels })
                for _ = 1, 4 do
                    grid(function(cell)
                        if cell % 2 == 0 then g.draw(image, -18, -18) end
                        shape(cell % 3 == 0 and "line" or "fill", cell)
                        if cell % 7 == 0 then g.drawLayer(layers, 2, 10, 10) end
                        if cell % 5 == 0 then g.flushBatch() end
                    end)
                end
            ]], { width = 640, height = 480, stray = 12, tolerance = 2, embedded = embedded })
        end)
    end

    it("keep their order and their corners, however many they have", function()
        love.same_picture([[
            local g, knot = love.graphics, {}
            for i = 1, 5000 do
                knot[2 * i - 1], knot[2 * i] = 160 + 150 * math.cos(i / 170), 160 + 150 * math.sin(i / 230)
            end
            g.setColor(1, 1, 0, 0.5) g.circle("fill", 480, 160, 150, 20001) g.arc("fill", 480, 400, 70, 1e6, 1e6 + 4, 8)
            g.points({ unpack(knot, 1, 600) })
            g.setBlendMode("replace") g.setLineWidth(5) g.line(knot)
        ]], SIZE)
    end)

    it("may be larger than a batch, and show a shader what LÖVE's do", function()
        love.same_picture(GRID .. [[
            local spiral = {}
            for i = 1, 6000 do
                spiral[2 * i - 1], spiral[2 * i] = 320 + i / 25 * math.cos(i / 50), 240 + i / 25 * math.sin(i / 50)
            end
            g.line(spiral)
            g.circle("fill", 320, 240, 30, 9000)
            g.setShader(g.newShader([=[
                vec4 effect(vec4 color, Image picture, vec2 uv, vec2 place) {
                    return vec4(uv + 0.25, color.b, color.a) * Texel(picture, uv);
                }
            ]=]))
            g.setPointSize(3)
            grid(function(cell) shape(cell % 3 == 0 and "line" or "fill", cell) g.points(17, 17) end)
        ]], SIZE)
    end)

    it("share one draw call, compiled or not", function()
        local run = love.run([[
            local g = love.graphics
            local function draw()
                g.flushBatch()
                local before = g.getStats().drawcalls
                for i = 1, 100 do
                    g.circle("fill", i, 20, 5)
                    g.line(i, 1, 2, 3)
                    g.polygon("fill", { 1, 2, i, 4, 5, 60 })
                    g.points(i, 5)
                end
                g.flushBatch()
                show(g.getStats().drawcalls - before)
            end
            draw()
            jit.off()
            draw()
        ]])
        assert.equal("1\n1\n", run.stdout)
    end)

    it("refuse what LÖVE refuses", function()
        love.same([[
            local g = love.graphics
            show(g.getLineWidth(), g.getLineStyle(), g.getLineJoin(), g.getPointSize())
            show(pcall(g.line, 1, 2, 3))
            show(pcall(g.line, { 1, 2 }))
            show(pcall(g.line, 1, 2, 3, {}))
            show(pcall(g.polygon, "fill", 1, 2, 3, 4))
            show(pcall(g.polygon, "fill", { 1, 2, 3, 4, 5 }))
            show(pcall(g.points, 1))
            show(pcall(g.points, 1, true))
            show(pcall(g.points, {}))
            show(pcall(g.rectangle, "fill", 1, 2, 3))
            show(pcall(g.circle, "fill", 1, 2, 3, {}))
            show((pcall(g.circle, "solid", 1, 2, 3)), (pcall(g.arc, "fill", "wedge", 1, 2, 3, 4, 5)))
        ]])
    end)

    it("survive any number", function()
        local run = love.run([[
            local g, odd = love.graphics, { 0, -1, 0 / 0, 1 / 0, -1 / 0, 1e-30 }
            for _, a in ipairs(odd) do
                for _, b in ipairs(odd) do
                    for _, mode in ipairs({ "fill", "line" }) do
                        pcall(g.rectangle, mode, a, b, b, a, 1, 1, b)
                        pcall(g.ellipse, mode, 0, 0, a, b)
                        pcall(g.arc, mode, "closed", 0, 0, 9, a, b)
                        pcall(g.arc, mode, 0, 0, a, 0, 1, b)
                        g.polygon(mode, a, a, b, b, a, b)
                    end
                end
            end
            show(pcall(g.circle, "fill", 0, 0, 1, 1e9))
        ]])
        assert.matches("Too many segments: the limit is 1048576", run.stdout)
    end)
end)
