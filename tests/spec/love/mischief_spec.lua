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
end)
