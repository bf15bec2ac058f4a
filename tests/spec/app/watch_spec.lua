local desktop = require("support.desktop")
local scorch = require("support.scorch")

describe("--watch", function()
    it("follows modules, files that are yet to be made, and saves by renaming", function()
        local folder = scorch.folder({ ["game.singe"] = 'print("word " .. require("lib.word"))' })
        local game = desktop.start({ "--headless", "--watch", folder })
        game:wait_for("'lib.word' was not found", "stderr")
        scorch.write(folder .. "/lib/word.lua", 'return "one"')
        game:wait_for("word one\n")
        os.rename(scorch.write(folder .. "/draft", 'return "two"'), folder .. "/lib/word.lua")
        game:wait_for("word two\n")
        scorch.write(folder .. "/game.singe", "")
        game:wait_for("is empty", "stderr")
        scorch.write(folder .. "/game.singe", 'print("again")')
        game:wait_for("again\n")
        assert.equal(0, game:interrupt())
    end)

    it("keeps saves across a restart, and does not restart for what the game writes", function()
        local source = [[
            saveSet("starts", saveGet("starts", 0) + 1)
            print("start " .. saveGet("starts"))
            local frame = 0
            function onOverlayUpdate()
                frame = frame + 1
                local file = assert(io.open("notes.txt", "w"))
                file:write(frame)
                file:close()
                assert(io.open("notes.txt")):close()
                if frame == 2000 then print("settled") end
            end
        ]]
        local folder = scorch.folder({ ["game.singe"] = source, ["notes.txt"] = "" })
        local game = desktop.start({ "--headless", "--watch", folder })
        game:wait_for("^start 1\nsettled\n")
        scorch.write(folder .. "/game.singe", source .. "\n")
        game:wait_for("^start 1\nsettled\nstart 2\nsettled\n")
        assert.equal(0, game:interrupt())
    end)
end)
