-- What random calls once broke. Several of these could only fail under the sanitizers.
local INTERRUPT = require("support.interrupt")
local love = require("support.love")

describe("a LÖVE game survives", function()
    it("a draw range that starts at infinity", function()
        love.run([[
            local mesh = love.graphics.newMesh(4)
            assert(not pcall(mesh.setDrawRange, mesh, 1 / 0, 4))
            love.graphics.draw(mesh)
        ]])
    end)

    it("points of no size, which OpenGL refuses", function()
        love.run([[
            love.graphics.setPointSize(0)
            love.graphics.draw(love.graphics.newMesh(1, "points"))
        ]])
    end)

    it("a finalizer that releases what the engine is using", function()
        love.run(INTERRUPT .. [[
            local object
            interrupt(function() return object and object:release() end, function(turn)
                object = love.data.newByteData("words")
                step()
                assert(object:getString() == "words")
                object = love.graphics.newMesh(1)
                step()
                local _, complaint = pcall(object.setAttributeEnabled, object, turn + 0.5, true)
                assert(complaint:find("released") or complaint:find("attribute"))
                object = nil
            end)
        ]])
    end)

    it("a finalizer that releases an ImageData as mapPixel sets out", function()
        love.run(INTERRUPT .. [[
            jit.on()
            local image
            local function white() return 1, 1, 1 end
            love.image.newImageData(1, 1):mapPixel(white)
            interrupt(function() return image and image:release() end, function()
                image = love.image.newImageData(2, 2)
                image:getFormat()
                step()
                assert(select(2, pcall(image.mapPixel, image, white)):find("released"))
                image = nil
            end)
        ]])
    end)

    it("a finalizer that makes a call while another is giving its results", function()
        love.run(INTERRUPT .. [[
            local canvas, quad = love.graphics.newCanvas(1, 1), love.graphics.newQuad(99, 99, 99, 99, 1, 1)
            interrupt(function() quad:getViewport() end, function()
                step()
                assert(select(3, canvas:getFilter()) == 1)
                step()
                assert(select(3, love.graphics.getDefaultFilter()) == 1)
            end)
        ]])
    end)

    it("channels that hold each other", function()
        love.run([[
            local first, second = love.thread.newChannel(), love.thread.newChannel()
            first:push({ first, second })
            second:push(first)
        ]])
    end)
end)
