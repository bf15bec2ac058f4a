local lesson = require("support.lesson")
local picture = require("support.picture")
local scorch = require("support.scorch")
local sound = require("support.sound")

local GREEN = "00ff00"
local IN_THE_LINE_OF_FIRE, ON_THE_SHIP = { 168, 150 }, { 168, 204 }

local game = lesson.open("11-hitting-things")
local empty_sky = game:with_rocks({})
local last_life = game:set("START_LIVES", 1):with_rocks({ ON_THE_SHIP, ON_THE_SHIP })

describe("lesson 11", function()
    it("has the book's constants and sizes", function()
        local run = game:append([[print(SHIP_PAD_X, SHIP_PAD_Y, ROCK_PAD, SHOT_SPEED, SHOW_BOXES)
            print(SHIP_WIDTH, SHIP_HEIGHT, ROCK_WIDTH, ROCK_HEIGHT, SHOT_WIDTH, SHOT_HEIGHT)]]):run()
        assert.equal("6\t5\t4\t6\tfalse\n32\t24\t24\t24\t4\t10\n", run.stdout)
    end)

    it("steers with the arrows and keeps the ship on screen", function()
        local top_left = empty_sky:play({ frames = 80, input = "1 down Left\n1 down Up\n" }).ship
        local bottom_right = empty_sky:play({ frames = 80, input = "1 down Right\n1 down Down\n" }).ship
        assert.same({ 0, 0, 328, 216 }, { top_left.x, top_left.y, bottom_right.x, bottom_right.y })
    end)

    it("fires one shot for a tap of Space, Left Ctrl or a gamepad's A, and more while one is held", function()
        for _, key in ipairs({ "Space", "Left Ctrl", "Pad0 A" }) do
            local tapped = empty_sky:play({ frames = 30, input = lesson.taps(key, 1) })
            assert.same({ { x = 178, y = 204 - 30 * 6 } }, tapped.shots)
            assert.equal(3, #empty_sky:play({ frames = 30, input = "1 down " .. key }).shots)
        end
    end)

    it("lets a shot break one rock at most, which scores and returns to the top", function()
        local run = game:with_rocks({ IN_THE_LINE_OF_FIRE, IN_THE_LINE_OF_FIRE })
            :play({ frames = 20, input = lesson.taps("Space", 1) })
        assert.same({ 10, 3, 0 }, { run.score, run.lives, #run.shots })
        assert.same({ -24, 150 }, { run.rocks[1].y, run.rocks[2].y })
        assert.is_true(run.shown["SCORE 10"])
    end)

    it("takes one life for a rock that meets the ship, and returns that rock to the top", function()
        local run = game:with_rocks({ ON_THE_SHIP }):play({ frames = 70 })
        assert.same({ 0, 2, -24 }, { run.score, run.lives, run.rocks[1].y })
        assert.is_nil(lesson.first_showing(run, "game-over.png"))
    end)

    it("returns a rock that falls off the screen, at no cost", function()
        local run = game:with_rocks({ { 20, 230, 2 } }):play({ frames = 10 })
        assert.same({ 0, 3, -24 }, { run.score, run.lives, run.rocks[1].y })
    end)

    it("ends when the last explosion's second is over, not when another sound is", function()
        local run = last_life:play({ frames = 70, input = lesson.taps("Space", 1, 30) })
        assert.equal(0, run.history[1].lives)
        assert.near(61, lesson.first_showing(run, "game-over.png"), 1)
        assert.is_true(run.shown["YOU SCORED " .. run.score])
    end)

    it("ends at once if that explosion cannot play", function()
        local run = last_life:append("repeat until soundPlay(shotSound, -1, 0) < 0"):play()
        assert.same({ 0, true }, { run.lives, run.shown["game-over.png"] })
    end)

    it("starts afresh when fire is pressed after the end", function()
        local run = last_life:append("score = 50"):play({ frames = 80, input = lesson.taps("Space", 70) })
        assert.is_true(run.history[69].shown["YOU SCORED 50"])
        assert.same({ 1, 7, { ["SCORE 0"] = true } }, { run.lives, #run.rocks, run.shown })
    end)

    it("outlines exactly the hit boxes in green with SHOW_BOXES", function()
        local function green_pixels(script)
            local run = script:with_rocks({ { 50, 60 } }):play({ screenshot = true, input = lesson.taps("Space", 1) })
            return run.picture:find(GREEN), run.picture
        end
        assert.equal(0, (green_pixels(game)))

        local count, shown = green_pixels(game:set("SHOW_BOXES", true))
        assert.equal(2 * (20 + 14) + 2 * (16 + 16) + 1, count)
        for _, corner in ipairs({ { 170, 209 }, { 190, 223 }, { 54, 64 }, { 70, 80 }, { 180, 198 } }) do
            assert.equal(GREEN, shown:at(unpack(corner)))
        end
    end)

    it("keeps that green out of its pictures", function()
        for path in game.source:gmatch('"(art/.-)"') do
            assert.equal(0, (picture.decode(scorch.read("learn/" .. path)):find(GREEN)), path)
        end
    end)

    it("replays its recording to a good score, with sound that does not clip", function()
        local input = scorch.read("learn/11-hitting-things.input")
        local run = game:play({ frames = false, seed = input:match("seed (%d+)"), input = input, audio = true })
        assert.same({ 240, 3 }, { run.score, run.lives })
        local peak = sound.hear(run.wav):peak()
        assert.is_true(peak > 8000 and peak < 32000, peak)
    end)
end)
