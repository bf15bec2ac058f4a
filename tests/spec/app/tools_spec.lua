local scorch = require("support.scorch")

local MISS, HIT, NO_SIZE = "00dcff", "ff3030", "ff00ff"

describe("the inspector", function()
    local function inspect(body, options)
        options = options or { args = { "--boxes" } }
        options.screenshot, options.frames = true, 3
        return scorch.succeed("local frame = 0 function onOverlayUpdate() frame = frame + 1 " .. body .. " end",
            options).picture
    end

    local function box_of(seen, color)
        return (select(2, seen:find(color)))
    end

    it("outlines this frame's shapes, with hits in another colour, from compiled code too", function()
        local seen = inspect([[
            for _ = 1, 500 do
                collideRects(frame * 10, 10, 20, 20, 45, 25, 10, 10)
                collideCircles(200, 100, 10, 300, 100, 20)
            end
        ]])
        assert.same({ 30, 10, 55, 35 }, box_of(seen, HIT))
        assert.same({ 190, 80, 320, 120 }, box_of(seen, MISS))
        assert.equal("000000", seen:at(40, 20))
    end)

    it("shows points, segments, polygons and sweeps", function()
        assert.same({ 8, 18, 80, 90 }, box_of(inspect("collidePointPolygon(10, 20, { 50, 50, 80, 50, 60, 90 })"), MISS))
        assert.same({ 0, 0, 50, 40 }, box_of(inspect("collideSegments(0, 0, 50, 40, 0, 40, 50, 0)"), HIT))
        assert.same({ 10, 10, 215, 50 }, box_of(inspect("sweepRects(10, 10, 10, 10, 200, 0, 100, 10, 10, 40)"), HIT))
    end)

    it("marks a box that has no size", function()
        local seen = inspect("collideRects(50, 50, 0, 14, 100, 100, 5, 5)")
        assert.equal(NO_SIZE, seen:at(50, 50))
        assert.is_true(box_of(seen, NO_SIZE)[3] > 80)
    end)

    it("outlines every bump item, tested or not", function()
        local seen = inspect([[
            if frame == 1 then
                world = require("bump").newWorld()
                world:add("far", 200, 200, 10, 10)
                world:add("wall", 50, 0, 10, 40)
                world:add("ball", 0, 10, 10, 10)
            end
            world:move("ball", 100, 10)
        ]])
        assert.same({ 200, 200, 210, 210 }, box_of(seen, MISS))
        assert.same({ 40, 0, 60, 40 }, box_of(seen, HIT))
    end)

    it("is off until it is asked for, and F7 switches it", function()
        local test = "collideRects(10, 10, 20, 20, 100, 100, 5, 5)"
        assert.equal(0, (inspect(test, {}):find()))
        assert.is_true(inspect(test, { input = "2 down F7" }):find(MISS) > 0)
        assert.equal(0, (inspect(test, { args = { "--boxes" }, input = "2 down F7" }):find()))
    end)
end)

describe("the statistics", function()
    it("show with --stats, statsEnable or F8, the same in every headless run", function()
        local shown = scorch.succeed(" ", { args = { "--stats" }, frames = 9, screenshot = true })
        assert.is_true(shown.picture:find("5ac878") > 100)
        assert.is_true(shown.png == scorch.succeed(" ", { input = "1 down F8", frames = 9, screenshot = true }).png)
        assert.is_true(scorch.succeed("statsEnable(true)",
            { frames = 9, screenshot = true }).picture:find("5ac878") > 100)
        assert.equal(0, (scorch.succeed("statsEnable(false)",
            { args = { "--stats" }, screenshot = true }).picture:find()))
    end)

    it("tell a script its draw calls and its memory", function()
        local run = scorch.succeed([[
            local before = statsGet().memoryKB
            big = ("x"):rep(2 ^ 20)
            function onOverlayUpdate() overlayPlot(1, 1) overlayPrint(1, 1, "a") end
            function onShutdown()
                local figures = statsGet()
                print(figures.fps, figures.drawCalls, figures.memoryKB - before >= 1024)
            end
        ]], { frames = 3 })
        assert.equal("60\t1\ttrue\n", run.stdout)
    end)
end)
