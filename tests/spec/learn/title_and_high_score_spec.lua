local lesson = require("support.lesson")
local scorch = require("support.scorch")

local game = lesson.open("12-title-and-high-score")

-- Each game has one life, `targets` still rocks in the line of fire, and one that lands on the ship after a second.
local function scripted(targets)
    return game:set("START_LIVES", 1):set("ROCK_SPEED", 0):append(([[
        local reset = resetGame
        function resetGame()
            reset()
            rocks = { { x = 180, y = 69, speedX = 0, speedY = 2 } }
            for i = 1, %d do
                table.insert(rocks, { x = 168, y = 150, speedX = 0, speedY = 0 })
            end
        end]]):format(targets))
end

local function states(run)
    local seen = {}
    for _, frame in ipairs(run.history) do
        if frame.state ~= seen[#seen] then
            seen[#seen + 1] = frame.state
        end
    end
    return seen
end

describe("lesson 12", function()
    it("waits on its title, where the ship neither moves nor can be hit", function()
        local run = game:with_rocks({ { 168, 204 } }):play({ frames = 10, input = "1 down Left" })
        assert.same({ "title", 3, 164 }, { run.state, run.lives, run.ship.x })
        assert.is_true(run.shown["title.png"] and run.shown["HIGH SCORE 0"])
    end)

    it("goes round its four states, and ignores fire while the ship explodes", function()
        local run = scripted(0):play({ frames = 150, input = lesson.taps("Space", 5, 90, 140, 145) })
        assert.same({ "title", "playing", "exploding", "over", "title", "playing" }, states(run))
        assert.near(125, lesson.first_showing(run, "game-over.png"), 2)
        assert.is_nil(lesson.first_showing(run, "THAT IS THE HIGH SCORE!"))
    end)

    it("is over at once if the last explosion cannot play", function()
        local run = scripted(0):append("repeat until soundPlay(shotSound, -1, 0) < 0")
            :play({ frames = 70, input = lesson.taps("Space", 5) })
        assert.same({ "title", "playing", "over" }, states(run))
    end)

    it("keeps the best score from one run to the next", function()
        local data = scorch.folder()
        local function play(targets, frames)
            local input = lesson.taps("Space", 5, 10, 15, 20)
            return scripted(targets):play({ frames = frames, input = input, args = { "--data-dir", data } })
        end

        local first = play(2, 130)
        assert.is_true(first.history[1].shown["HIGH SCORE 0"])
        assert.is_true(first.shown["YOU SCORED 20"] and first.shown["THAT IS THE HIGH SCORE!"])

        local worse = play(1, 130)
        assert.is_true(worse.history[1].shown["HIGH SCORE 20"])
        assert.is_true(worse.shown["YOU SCORED 10"] and worse.shown["HIGH SCORE 20"])
        assert.is_nil(worse.shown["THAT IS THE HIGH SCORE!"])

        local abandoned = play(3, 40)
        assert.is_true(abandoned.history[1].shown["HIGH SCORE 20"])
        assert.same({ "playing", 30 }, { abandoned.state, abandoned.score })
        assert.is_true(play(0, 1).shown["HIGH SCORE 30"])
    end)
end)
