local love = require("support.love")
local scorch = require("support.scorch")

local function script(name)
    return scorch.read(scorch.root .. "/tests/spec/love/physics/" .. name .. ".lua")
end

describe("love.physics", function()
    it("has LÖVE's functions, results and errors", function()
        love.same(script("methods"))
    end)

    it("moves things as LÖVE does: exactly, or within a thousandth of a pixel", function()
        local theirs = love.run_reference(script("scenes")).stdout
        local next_of_ours = love.run(script("scenes")).stdout:gmatch("[^\n]+")
        assert.truthy(theirs:find("~piston"))
        for expected in theirs:gmatch("[^\n]+") do
            local actual = next_of_ours()
            if expected:sub(1, 1) == "~" then
                local next_number = actual:gmatch(" ([%d-]%S*)")
                for number in expected:gmatch(" ([%d-]%S*)") do
                    assert.near(tonumber(number), tonumber(next_number()), 0.001, expected)
                end
            else
                assert.equal(expected, actual)
            end
        end
        assert.is_nil(next_of_ours())
    end)

    it("survives mischief, and lets dead worlds go", function()
        assert.equal("survived\n", love.run(script("mischief")).stdout)
    end)

    it("survives random calls", function()
        assert.is_true(tonumber(love.run(script("random")).stdout) > 440)
    end)

    it("says what an assertion of Box2D's means", function()
        local game = scorch.folder({ ["main.lua"] = "love.physics.newPolygonShape(0, 0, 1, 1, 2, 2)" })
        assert.matches("not in one line", scorch.execute({ "--headless", "--frames", 1, game }).stderr)
    end)

    it("shows its fixtures to the inspector, those that touch as hits", function()
        local game = scorch.folder({
            ["conf.lua"] = "function love.conf(t) t.window.width, t.window.height = 200, 150 end",
            ["main.lua"] = [[
                local physics = love.physics
                local function add(world, x, y, shape)
                    physics.newFixture(physics.newBody(world, x, y, "dynamic"), shape):setSensor(true)
                end
                add(physics.newWorld(), 150, 30, physics.newCircleShape(10))
                local world = physics.newWorld()
                add(world, 30.5, 30.5, physics.newRectangleShape(20, 20))
                add(world, 30.5, 100.5, physics.newRectangleShape(20, 20))
                add(world, 50, 100, physics.newCircleShape(15))
                add(world, 100, 100.5, physics.newChainShape(false, 0, 0, 40, 0, 40, 30))
                function love.update(dt) world:update(dt) end
            ]],
        })
        local shot = game .. "/shot.png"
        local run = scorch.execute({ "--headless", "--boxes", "--frames", 3, "--screenshot", shot, game })
        assert.equal("", run.stderr)
        local picture = require("support.picture").decode(scorch.read(shot))
        local alone, touching = picture:at(30, 20), picture:at(30, 90)
        assert.not_equal("000000", alone)
        assert.not_equal("000000", touching)
        assert.not_equal(alone, touching)
        assert.equal(alone, picture:at(120, 100))
        for x = 135, 165 do
            assert.equal("000000", picture:at(x, 30), "a world that was dropped")
        end
    end)
end)
