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
