-- Things that real games do, where a small difference from LÖVE is easy to see.
local love = require("support.love")
local scorch = require("support.scorch")

describe("as games use it, love.graphics", function()
    it("keeps crisp text whole when it lands on half a pixel", function()
        love.same_picture([[
            local g = love.graphics
            g.setDefaultFilter("nearest")
            g.setNewFont(14, "mono")
            local canvas = g.newCanvas()
            canvas:renderTo(function()
                g.print("Press Enter to serve!", 4, 10.5)
                g.print("Press Enter to serve!", 4.5, 30)
                g.draw(g.newText(g.getFont(), "Quick waltz, nymph"), 4.5, 50.5)
                g.draw(g.newText(g.getFont(), ("Quick waltz, nymph\n"):rep(30)), 4.5, 70.5)
            end)
            g.draw(canvas)
        ]])
    end)

    it("draws a roomy SpriteBatch that is emptied, flushed, refilled and changed", function()
        love.same_picture([[
            local g = love.graphics
            local pixels = love.image.newImageData(2, 2)
            pixels:mapPixel(function() return 1, 1, 1, 1 end)
            local row = 0
            for _, usage in ipairs({ "stream", "dynamic", "static" }) do
                local sprites = g.newSpriteBatch(g.newImage(pixels), 1000, usage)
                local function add(count)
                    for _ = 1, count do
                        local number = sprites:getCount()
                        sprites:setColor(number / 200, row / 15, count / 200)
                        sprites:add(number % 100 * 2, math.floor(number / 100) * 2)
                    end
                end
                local function draw()
                    g.draw(sprites, 0, row * 10)
                    row = row + 1
                end
                add(200)
                draw()
                sprites:clear()
                sprites:flush()
                add(70)
                draw()
                add(10)
                draw()
                sprites:set(40, 100, 5)
                draw()
                add(1100)
                sprites:setDrawRange(1, 400)
                draw()
            end
        ]])
    end)

    it("gives perspective to a Mesh and a SpriteBatch, and not to shapes or images", function()
        love.same_picture([[
            local g = love.graphics
            local pixels = love.image.newImageData(20, 20)
            pixels:mapPixel(function() return 0, 1, 0, 1 end)
            local image = g.newImage(pixels)
            local sprites = g.newSpriteBatch(image)
            sprites:add(100, 60)
            g.applyTransform(love.math.newTransform():setMatrix(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0.004, 0, 0, 1))
            g.rectangle("fill", 100, 5, 60, 20)
            g.draw(image, 150, 30)
            g.draw(sprites)
            g.draw(g.newMesh({ { 100, 100 }, { 180, 100 }, { 180, 140 } }))
        ]])
    end)

    it("fills a window that has grown, on SDL's offscreen driver", function()
        local game = scorch.folder({ ["main.lua"] = [[
            love.window.setMode(1000, 700)
            love.graphics.clear(1, 0, 0)
            love.graphics.captureScreenshot(function(pixels) print(pixels:getPixel(999, 0)) end)
            love.graphics.present()
            love.event.quit()
        ]] })
        assert.equal("1\t0\t0\t1\n", scorch.execute({ game }, { env = { SDL_VIDEODRIVER = "offscreen" } }).stdout)
    end)
end)

describe("in a compiled loop", function()
    it("one call's result outlasts the next call", function()
        love.same([[
            local g, wrong = love.graphics, { 0, 0, 0 }
            for _ = 1, 1000 do
                local width, height = g.getWidth(), g.getHeight()
                wrong[1] = wrong[1] + (height / width == 0.75 and 0 or 1)
            end
            for _ = 1, 1000 do
                wrong[2] = wrong[2] + (love.math.noise(0.3, 0.1) < love.math.random(2, 3) and 0 or 1)
            end
            for _ = 1, 1000 do
                g.setLineWidth(2)
                local before = g.getLineWidth()
                g.setLineWidth(8)
                wrong[3] = wrong[3] + (g.getLineWidth() / before == 4 and 0 or 1)
            end
            show(wrong)
        ]])
    end)

    it("a rectangle from bump outlasts the item's next move", function()
        assert.equal("0\n", love.run([[
            local world, wrong = require("bump").newWorld(), 0
            world:add("item", 0, 0, 1, 1)
            for step = 1, 1000 do
                local before = world:getRect("item")
                world:update("item", step, 0)
                wrong = wrong + (step - before == 1 and 0 or 1)
            end
            print(wrong)
        ]]).stdout)
    end)
end)
