-- What random calls once broke. Several of these could only fail under the sanitizers.
local love = require("support.love")

describe("a LÖVE game survives", function()
    it("a draw range that starts at infinity", function()
        love.run([[
            local mesh = love.graphics.newMesh(4)
            assert(not pcall(mesh.setDrawRange, mesh, 1 / 0, 4))
            love.graphics.draw(mesh)
        ]])
    end)

    it("a finalizer that releases what the engine is reading", function()
        love.run([[
            jit.off()
            local data, ran, interrupted = nil, 0, 0
            for _ = 1, 200 do
                getmetatable(newproxy(true)).__gc = function()
                    ran, interrupted = ran + 1, interrupted + (data and data:release() and 1 or 0)
                end
            end
            collectgarbage("setstepmul", 10)
            repeat collectgarbage("step") until ran > 0
            for turn = 1, 20 do
                data = love.data.newByteData("words")
                collectgarbage("restart")
                assert(data:getString() == "words")
                data = love.graphics.newMesh(1)
                collectgarbage("restart")
                local _, complaint = pcall(data.setAttributeEnabled, data, turn + 0.5, true)
                assert(complaint:find("released") or complaint:find("attribute"))
                data = nil
            end
            assert(interrupted > 0)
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
