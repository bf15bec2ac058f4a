local desktop = require("support.desktop")
local picture = require("support.picture")
local scorch = require("support.scorch")
local video = require("support.video")

-- A blue 4:3 video under a 320x240 overlay, whose top left corner is red.
local VIDEO = video.ffmpeg("-f lavfi -i color=c=blue:s=160x120 -frames:v 5 " .. video.MPEG2, "m2v")
local GAME = [[
discSetFPS(25)
discSearch(1)
setOverlayResolution(320, 240)
function onMouseMoved(x, y, dx, dy, device) print("at", x, y, device) end
function onInputPressed(switch)
    scoreBezelEnable(true)
    scoreBezelScore(1, switch == 9 and 888888 or 1)
end
function onOverlayUpdate()
    overlayClear()
    colorForeground(255, 0, 0)
    for y = 0, 19 do overlayLine(0, y, 19, y) end
    return 1
end
]]

-- Green, but for a hole in its middle half.
local BEZEL = picture.make(64, 36, function(x) return (x < 16 or x >= 48) and "00ff00" or "00000000" end)

local function near(seen, x, y, red, green, blue)
    local r, g, b = seen:rgba(x, y)
    return math.abs(r - red) + math.abs(g - green) + math.abs(b - blue) < 16
end

local function open(flags)
    local home = scorch.folder({
        ["singe/g/g.singe"] = GAME, ["singe/g/g.txt"] = ".\n0 g.m2v\n", ["singe/g/g.m2v"] = VIDEO,
        ["bezels/art.png"] = BEZEL,
    })
    local arguments = { "singe", "vldp", "-script", home .. "/singe/g/g.singe", "-homedir", home }
    for word in flags:gmatch("%S+") do
        arguments[#arguments + 1] = word
    end
    return desktop.open(arguments)
end

-- In a 16:9 window, waits for the red corner to be at that place, and gives the game and what it shows.
local function open_wide(flags, x, y)
    local game = open("-x 640 -y 360 -force_aspect_ratio " .. flags)
    return game, game:wait_to_see("the corner", function(seen) return near(seen, x, y, 255, 0, 0) end)
end

-- Each row is a place in the window, and the overlay's pixel there.
local function assert_points(game, rows)
    game:x(("mousemove --window %s 321 181"):format(game.window))
    os.execute("sleep 0.1")
    for _, row in ipairs(rows) do
        game:x(("mousemove --window %s %d %d"):format(game.window, row[1], row[2]))
        game:wait_for(("at\t%d\t%d\t%%-?%%d\n$"):format(row[3], row[4]))
    end
    game:interrupt()
end

describe("a cabinet's screen", function()
    it("puts a 4:3 game in the middle of 16:9", function()
        local game, seen = open_wide("", 80, 0)
        assert.same({ 80, 0, 559, 359 }, select(2, seen:find()))
        assert_points(game, { { 80, 0, 0, 0 }, { 230, 300, 100, 200 }, { 639, 359, 319, 239 }, { 5, 30, 0, 20 } })
    end)

    it("scales and shifts it under a bezel", function()
        local game, seen = open_wide("-bezel art.png -scalefactor 50 -shifty 100", 205, 185)
        assert.is_true(near(seen, 20, 20, 0, 255, 0) and near(seen, 320, 170, 0, 0, 0))
        assert.is_true(near(seen, 320, 300, 0, 0, 255))
        assert_points(game, { { 200, 180, 0, 0 }, { 275, 330, 100, 200 }, { 439, 359, 319, 239 } })
    end)

    it("turns it, with its bezel", function()
        local game, seen = open_wide("-rotate 90 -bezel art.png -scalefactor 50", 380, 95)
        assert.is_true(near(seen, 320, 20, 0, 255, 0) and near(seen, 20, 180, 0, 0, 0))
        assert_points(game, { { 387, 90, 0, 0 }, { 275, 146, 100, 200 }, { 253, 269, 319, 239 } })
    end)

    it("turns it the other way, and over", function()
        assert_points(open_wide("-rotate 270", 190, 355), { { 185, 359, 0, 0 }, { 410, 247, 100, 200 } })
        assert_points(open_wide("-rotate 180", 555, 355), { { 559, 359, 0, 0 }, { 409, 59, 100, 200 } })
    end)

    it("stretches it to a size that is given", function()
        local game = open("-x 640.5 -y 240")
        local seen = game:wait_to_see("the corner", function(seen) return near(seen, 39, 19, 255, 0, 0) end)
        assert.same({ 0, 0, 639, 239 }, select(2, seen:find()))
        assert_points(game, { { 201, 200, 100, 200 } })
    end)

    it("fills the screen without a window manager", function()
        local game = open("-fullscreen -x 800 -y 600")
        local seen = game:wait_to_see("the corner", function(seen) return near(seen, 300, 200, 255, 0, 0) end)
        assert.same({ 300, 200, 1099, 799 }, select(2, seen:find()))
        assert_points(game, { { 550, 700, 100, 200 } })
    end)

    it("draws a Sinden border and scanlines", function()
        local game, seen = open_wide("-sinden 2 w -scanlines -scanline_shunt 3 -scanline_alpha 255", 95, 10)
        assert.same({ 480 * 360 - 464 * 344, { 80, 0, 559, 359 } }, { seen:find("ffffff") })
        assert.is_true(near(seen, 300, 99, 0, 0, 0) and near(seen, 300, 100, 0, 0, 255))
        assert.is_true(near(seen, 300, 101, 0, 0, 255) and near(seen, 300, 102, 0, 0, 0))
        game:interrupt()
    end)

    it("shows the score panel when the game turns it on", function()
        local game, seen = open_wide("-scorebezel_position 0 100", 80, 0)
        assert.equal(0, (seen:find("ff3020")))
        game:x("key 6")
        local few, box = game:wait_to_see("the panel", function(now) return now:find("ff3020") > 0 end):find("ff3020")
        assert.is_true(box[2] > 100 and box[3] < 80)
        game:x("key 5")
        game:wait_to_see("a higher score", function(now) return now:find("ff3020") > 2 * few end)
        game:interrupt()
    end)

    it("does without a bezel that is missing", function()
        local game = open_wide("-bezel absent.png", 80, 0)
        assert.matches("Cannot show the bezel '.*bezels/absent.png'", game:read("stderr"))
        game:interrupt()
    end)
end)
