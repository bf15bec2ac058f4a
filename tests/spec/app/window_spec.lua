local desktop = require("support.desktop")
local picture = require("support.picture")
local scorch = require("support.scorch")

local function script(source)
    return scorch.folder({ ["game.singe"] = source }) .. "/game.singe"
end

describe("the window", function()
    it("keeps the picture's shape and pixels, and finds the pointer's pixel, at every size", function()
        local game = desktop.open({ script([[
            function onOverlayUpdate()
                colorBackground(0, 0, 255, 255)
                overlayClear()
                overlayPlot(100, 50)
            end
            function onMouseMoved(x, y) print(("at %d %d"):format(x, y)) end
        ]]) })
        for _, case in ipairs({
            { size = { 1080, 720 }, box = { 0, 0, 1079, 719 } },
            { size = { 1300, 480 }, box = { 290, 0, 1009, 479 } },
            { size = { 501, 900 }, box = { 0, 283, 500, 616 } },
        }) do
            local width, height = unpack(case.size)
            game:x(("windowmove %s 0 0 windowsize --sync %s %d %d"):format(game.window, game.window, width, height))
            local seen = game:wait_to_see("the new size", function(seen)
                local _, box = seen:find("0000ff")
                return seen.width == width and box and table.concat(box, " ") == table.concat(case.box, " ")
            end)
            local white, dot = seen:find("ffffff")
            assert.equal(seen:find(), seen:find("0000ff") + white)
            for _, corner in ipairs({ { dot[1], dot[2] }, { dot[3], dot[4] } }) do
                game:x(("mousemove --window %s %d %d"):format(game.window, case.box[3], case.box[4]))
                game:wait_for("at 359 239\n$")
                game:x(("mousemove --window %s %d %d"):format(game.window, corner[1], corner[2]))
                game:wait_for("at 100 50\n$")
            end
        end
        game:x("key Escape")
        assert.equal(0, game:status())
    end)

    it("records lesson 11 so that it replays to the same last frame", function()
        local out, lesson = scorch.folder(), scorch.root .. "/learn/11-hitting-things.singe"
        local game = desktop.open({ lesson, "--record", out .. "/input", "--screenshot", out .. "/played.png" })
        game:wait_to_see("the game", function(seen) return seen:at(500, 300) ~= "000000" end)
        game:x("keydown space keydown Left sleep 0.4 keyup Left keydown Up sleep 0.3 keyup Up keyup space key Escape")
        assert.equal(0, game:status())
        assert.matches("%d+ down Left\n", scorch.read(out .. "/input"))

        local replay = scorch.execute({ lesson, "--headless", "--input", out .. "/input", "--screenshot",
            out .. "/again.png" })
        assert.equal(0, replay.status)
        assert.is_true(scorch.read(out .. "/played.png") == scorch.read(out .. "/again.png"))
    end)

    it("replays the clocks, the date and the order of pairs as they were", function()
        local path = script([[
            math.randomseed(os.time())
            local things = {}
            function onOverlayUpdate()
                things[{ math.random(1000) }], things["key" .. os.clock()] = true, true
            end
            function onShutdown()
                for key in pairs(things) do print(type(key) == "table" and key[1] or key) end
            end
        ]])
        local input = scorch.folder() .. "/input"
        local game = desktop.open({ path, "--record", input })
        game:x("sleep 0.5 key Escape")
        assert.equal(0, game:status())
        assert.equal(game:read("stdout"), scorch.execute({ path, "--headless", "--input", input }).stdout)
    end)

    it("shows an error until it is dismissed", function()
        local game = desktop.open({ script("function onOverlayUpdate()\n  overlayBox(1, 2)\nend") })
        game:wait_for("^2:overlayBox:  Expected 4 argument%(s%), got 2%.\n", "stderr")
        game:wait_to_see("the marked line",
            function(seen) return seen:find("5c2430") > 1000 and seen:find("ff8c78") > 50 end)
        assert.equal("", game:read("status"))
        game:x("key Escape")
        assert.equal(1, game:status())
    end)

    it("pauses and steps while the inspector is on", function()
        local game = desktop.open({ script([[
            local frame = 0
            function onOverlayUpdate()
                frame = frame + 1
                collideRects(10, 10, 20, 20, 100, 100, 20, 20)
                print(frame)
            end
        ]]) })
        local function frame()
            return tonumber(game:wait_for("(%d+)\n$"))
        end
        game:wait_for("^1\n")
        game:x("key F7")
        game:wait_to_see("the boxes", function(seen) return seen:find("00dcff") > 0 end)
        game:x("key F9")
        game:wait_to_see("the pause", function(seen) return seen:find("00dcff") > 0 and seen:find("ffffff") > 0 end)
        local paused_at = frame()
        game:x("key F10")
        game:wait_for("\n" .. paused_at + 1 .. "\n$")
        game:x("sleep 0.2")
        assert.equal(paused_at + 1, frame())
        game:x("key F9")
        game:wait_for("\n" .. paused_at + 10 .. "\n")
        game:x("key Escape")
        assert.equal(0, game:status())
    end)

    it("ends a stuck game when the window is closed", function()
        local folder = scorch.folder({ ["main.lua"] = [[
            function love.keypressed() print("stuck") while true do end end
        ]] })
        local game = desktop.open({ folder })
        game:x("key a")
        game:wait_for("stuck")
        game:close_window()
        assert.equal(143, game:status())
        assert.matches("not answering", game:read("stderr"))
    end)

    it("restarts on each save with --watch, and waits through errors", function()
        local folder = scorch.folder({ ["tile.png"] = picture.make(360, 240, "ff0000"), ["game.singe"] = [[
            local tile = spriteLoad("tile.png")
            function onOverlayUpdate() spriteDraw(tile, 0, 0) end
        ]] })
        local game = desktop.open({ "--watch", folder .. "/game.singe" })
        local function wait_for_color(color)
            game:wait_to_see(color, function(seen) return seen:at(2, 2) == color end)
        end
        wait_for_color("ff0000")
        scorch.write(folder .. "/tile.png", picture.make(360, 240, "00ff00"))
        wait_for_color("00ff00")
        scorch.write(folder .. "/game.singe", "x = = 1")
        wait_for_color("1c1a26")
        scorch.write(folder .. "/game.singe", "colorBackground(0, 0, 255, 255) overlayClear()")
        wait_for_color("0000ff")
        game:x("key Escape")
        assert.equal(0, game:status())
    end)
end)
