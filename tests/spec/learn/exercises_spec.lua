-- The ship starts at 164, 204, so its hit box runs from 170, 209 to 190, 223 and a shot's tip flies up x = 180.
local lesson = require("support.lesson")

local GREEN = "00ff00"
local game = lesson.open("11-hitting-things")

-- Drops a rock down every column near the ship. The lives that this costs are the width of the dangerous lane.
local function dangerous_columns(script)
    local rain = {}
    for x = 120, 220 do
        rain[#rain + 1] = { x, 170, 2 }
    end
    return 100 - script:set("START_LIVES", 100):with_rocks(rain):play({ frames = 40 }).lives
end

local function shot_breaks_rock_at(script, x)
    return script:with_rocks({ { x, 150 } }):play({ frames = 15, input = lesson.taps("Space", 1) }).score > 0
end

describe("lesson 11's exercise", function()
    it("1: ROCK_PAD at 0 makes rocks harder to dodge, and at 8 easier", function()
        assert.equal(37, dangerous_columns(game))
        assert.equal(45, dangerous_columns(game:set("ROCK_PAD", 0)))
        assert.equal(29, dangerous_columns(game:set("ROCK_PAD", 8)))
    end)

    it("2: with SHIP_PAD_X at 16 nothing can hit the ship", function()
        assert.equal(37, dangerous_columns(game))
        assert.equal(0, dangerous_columns(game:set("SHIP_PAD_X", 16)))
    end)

    it("3: with SHOT_SPEED at 40 shots pass through rocks", function()
        -- Twenty rocks at different heights, falling as fast as any does, and a shot aimed at the middle of each.
        local function volley(script, frames)
            local rocks = {}
            for lane = 1, 20 do
                rocks[lane] = { 17 * (lane - 1), 60 + 2 * lane, 3.1 }
            end
            return script:with_rocks(rocks):append([[
                for _, rock in ipairs(rocks) do
                    ship.x = rock.x + (ROCK_WIDTH - SHIP_WIDTH) / 2
                    fire()
                end]]):play({ frames = frames })
        end
        local slow, fast = volley(game, 20), volley(game:set("SHOT_SPEED", 40), 4)
        assert.same({ 200, 0 }, { slow.score, #slow.shots })
        assert.same({ 70, 13 }, { fast.score, #fast.shots })
        for _, shot in ipairs(fast.shots) do
            local rock = fast.rocks[(shot.x - 10) / 17 + 1]
            assert.is_true(shot.y + 10 < rock.y, "the shot has come out above its unbroken rock")
        end
    end)

    it("4: tested whole, a shot breaks a rock that it only grazes", function()
        local whole = game:rewrite("shotHitsRock(shot, rock)",
            "return collideRects(shot.x, shot.y, SHOT_WIDTH, SHOT_HEIGHT, rockBox(rock))")
        assert.is_false(shot_breaks_rock_at(game, 178))
        assert.is_true(shot_breaks_rock_at(whole, 178))
        assert.is_false(shot_breaks_rock_at(whole, 179))
    end)

    describe("5: as a circle of radius 10, the rock", function()
        local round = game
            :rewrite("shipHitsRock(rock)",
                "local x, y, w, h = shipBox()\nreturn collideRectCircle(x, y, w, h, rockCircle(rock))")
            :rewrite("shotHitsRock(shot, rock)",
                "local x, y = shotTip(shot)\nreturn collidePointCircle(x, y, rockCircle(rock))")
            :replace("drawBox(rockBox(rock))", "overlayCircle(rockCircle(rock))")
            :append("function rockCircle(rock) return rock.x + ROCK_WIDTH / 2, rock.y + ROCK_HEIGHT / 2, 10 end")

        it("is wider across its middle", function()
            assert.equal(41, dangerous_columns(round))
            assert.is_false(shot_breaks_rock_at(game, 177))
            assert.is_true(shot_breaks_rock_at(round, 177))
        end)

        it("has no corner to catch the ship with", function()
            local corner_to_corner = { { 186, 189 } }
            assert.equal(2, game:with_rocks(corner_to_corner):play().lives)
            assert.equal(3, round:with_rocks(corner_to_corner):play().lives)
        end)

        it("is outlined as a circle", function()
            local function outline(script)
                local run = script:set("SHOW_BOXES", true):with_rocks({ { 88, 88 } }):play({ screenshot = true })
                return { corner = run.picture:at(92, 92) == GREEN, side = run.picture:at(91, 100) == GREEN }
            end
            assert.same({ corner = true, side = false }, outline(game))
            assert.same({ corner = false, side = true }, outline(round))
        end)
    end)

    it("6: two boxes passed straight to collideRects stop the game before it draws", function()
        local statement = "return collideRects(shipBox(), rockBox(rock))"
        local watched = game:append([[
            for _, name in ipairs({ "overlayClear", "overlayPrint", "spriteDraw", "spriteDrawFrame" }) do
                _G[name] = function() print(name) end
            end]])
        local sound = watched:run()
        assert.equal(0, sound.status)
        assert.matches("spriteDraw", sound.stdout)

        local broken = watched:rewrite("shipHitsRock(rock)", "    " .. statement)
        local run = broken:run({ frames = 60 })
        assert.equal(broken:line_of(statement) .. ":collideRects:  Expected 8 argument(s), got 5.", run.headline)
        assert.equal(1, run.status)
        assert.equal("", run.stdout)
    end)
end)
