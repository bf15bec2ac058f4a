local love = require("support.love")

local FRAMES = [[
    local function play(frames, tables)
        for _ = 1, frames do
            for i = 1, tables do
                _G.garbage = { i }
            end
            love.graphics.present()
        end
    end
    local function pause()
        local present = collectgarbage("setpause", 200)
        collectgarbage("setpause", present)
        return present
    end
]]

describe("a LÖVE game's garbage", function()
    it("is collected less often only while it comes quickly, and never against the game's own setting", function()
        assert.equal("200\t400\t200\t150\n", love.run(FRAMES .. [[
            local at_first = pause()
            play(300, 1000)
            local when_busy = pause()
            collectgarbage("stop")
            play(400, 0)
            collectgarbage()
            collectgarbage("restart")
            local when_calm = pause()
            collectgarbage("setpause", 150)
            play(300, 1000)
            print(at_first, when_busy, when_calm, pause())
        ]]).stdout)
    end)

    it("never gives an object another's proxy, or two at once", function()
        love.run([[
            local texture, holders, known = love.graphics.newCanvas(1, 1), {}, {}
            for i = 1, 20 do
                holders[i] = love.graphics.newParticleSystem(texture, 1)
            end
            math.randomseed(1)
            for round = 1, 20000 do
                local i, choice = math.random(20), math.random(4)
                local quad = holders[i]:getQuads()[1]
                if not quad or choice == 1 then
                    quad = love.graphics.newQuad(i, 0, 1, 1, 9, 9)
                    holders[i]:setQuads(quad)
                    known[i] = nil
                end
                assert(quad:getViewport() == i and rawequal(known[i] or quad, quad))
                known[i] = choice == 2 and quad or nil
                assert(choice ~= 3 or quad:release())
                collectgarbage("step", round % 3)
            end
        ]])
    end)
end)
