local scorch = require("support.scorch")

describe("os.clock", function()
    it("does not count waiting, in a window", function()
        local game = scorch.folder({ ["main.lua"] = [[
            local clock, time = os.clock(), love.timer.getTime()
            love.timer.sleep(0.5)
            print(love.timer.getTime() - time >= 0.5, os.clock() - clock < 0.25)
            love.event.quit()
        ]] })
        assert.equal("true\ttrue\n", scorch.execute({ game }, { env = { SDL_VIDEODRIVER = "offscreen" } }).stdout)
    end)
end)

describe("a Source, in a window", function()
    it("ends by the real clock within a frame, whether or not there is a device", function()
        local game = scorch.folder({ ["main.lua"] = [[
            local sound = love.sound.newSoundData(2205, 44100, 16, 1)
            local source, queue = love.audio.newSource(sound), love.audio.newQueueableSource(44100, 16, 1, 1)
            for _, is_over in ipairs({
                function() return not source:isPlaying() end,
                function() return love.audio.getActiveSourceCount() == 0 end,
                function() return queue:getFreeBufferCount() == 1 end,
            }) do
                local began = love.timer.getTime()
                queue:queue(sound)
                love.audio.play(source, queue)
                repeat until is_over()
                print(love.timer.getTime() - began > 0.045)
            end
            love.event.quit()
        ]] })
        for _, driver in ipairs({ "null", "wave" }) do
            local run = scorch.execute({ game }, { env = { SDL_VIDEODRIVER = "offscreen", ALSOFT_DRIVERS = driver } })
            assert.equal(("true\n"):rep(3), run.stdout)
            assert.equal(driver == "wave", run.stderr:find("will be silent") ~= nil)
        end
    end)
end)
