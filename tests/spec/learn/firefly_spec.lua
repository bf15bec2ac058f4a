local love = require("support.love")
local scorch = require("support.scorch")

local FOLDER = scorch.root .. "/learn/love/movement-and-collisions"
local SOURCE = scorch.read(FOLDER .. "/main.lua")

-- Plays the game with more code at its end, which can see its locals. Nothing falls unless that code drops it.
local function play(code, input, frames)
    local run = scorch.play(scorch.folder({
        ["conf.lua"] = scorch.read(FOLDER .. "/conf.lua"),
        ["main.lua"] = SOURCE .. "\ndropThings = function() end love.draw = nil love.load() love.load = nil\n" .. code,
    }), { input = input, frames = frames })
    assert.same({ 0, "" }, { run.status, run.stderr })
    return run.stdout
end

local function flight(x, y, input, frames)
    return play(([[
        player.x, player.y = %d, %d
        function love.quit() io.write(("%%.0f %%.0f"):format(player.x, player.y)) end
    ]]):format(x, y), input, frames)
end

describe("the LÖVE lesson", function()
    it("flies as fast on a diagonal, stays on screen and slides along walls", function()
        assert.equal("440 20", flight(300, 20, "1 down Right", 30))
        assert.equal("399 119", flight(300, 20, "1 down Right\n1 down Down", 30))
        assert.equal("0 0", flight(20, 20, "1 down Left\n1 down Up", 30))
        assert.equal("419 304", flight(320, 290, "1 down Right\n1 down Down", 30))
    end)

    it("catches berries, is hurt by stones, and starts again", function()
        assert.equal("2\t0\t0\t0\n0\t3\t2\n", play([[
            lives = 1
            for index = 1, 2 do
                berries[index] = { x = 390, y = 150, width = 20, height = 20, radius = 10, vx = 0, vy = 0, life = 7 }
            end
            stones[1] = { x = 380, y = 0, width = 30, height = 30, vx = 0, vy = 0, life = 1 }
            function love.keyreleased() print(score, lives, #berries, #stones) end
            function love.quit() print(score, lives, best) end
        ]], "80 up A\n81 down Space", 82))
    end)

    it("plays to the same picture on LÖVE", function()
        love.same_picture([[
            require("game")
            love.math.setRandomSeed(3)
            love.load()
            for frame = 1, 600 do
                function love.keyboard.isDown(key) return key == (frame % 200 < 100 and "left" or "right") end
                love.update(1 / 60)
            end
            love.draw()
        ]], { files = { ["game.lua"] = SOURCE }, width = 800, height = 600, tolerance = 2, stray = 50 })
    end)
end)
