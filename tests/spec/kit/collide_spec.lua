local scorch = require("support.scorch")

-- The exact cases, as Lua.
local function cases_source()
    local lines = { "local cases = {" }
    for name, answer, numbers in scorch.read("tests/data/collide-cases.tsv"):gmatch("\n(%a+)\t(%a+)\t([^\n]+)") do
        lines[#lines + 1] = ('{ name = "%s", answer = %s, %s },'):format(name, answer, numbers:gsub(" ", ", "))
    end
    return table.concat(lines, "\n") .. "}\n"
end

-- Each function gets a loop of its own, so that each is compiled.
local PLAY_CASES = [=[
    local groups, right, traces = {}, 0, 0
    for _, case in ipairs(cases) do
        if case.name == "collidePointPolygon" then
            case = { name = case.name, answer = case.answer, case[1], case[2], { unpack(case, 3) } }
        end
        groups[case.name] = groups[case.name] or {}
        table.insert(groups[case.name], case)
    end
    jit.attach(function(event) traces = traces + (event == "stop" and 1 or 0) end, "trace")
    for name, group in pairs(groups) do
        local arguments = {}
        for i = 1, #group[1] do
            arguments[i] = "case[" .. i .. "]"
        end
        right = right + loadstring(([[
            local group, right = ..., 0
            for round = 1, 20 do
                for _, case in ipairs(group) do
                    if %s(%s) == case.answer then right = right + 1 end
                end
            end
            return right]]):format(name, table.concat(arguments, ", ")))(group)
    end
    print(right / 20, traces >= 9)
]=]

local NUMERIC = {
    collideRects = "x1 y1 width1 height1 x2 y2 width2 height2",
    overlapRects = "x1 y1 width1 height1 x2 y2 width2 height2",
    collidePointRect = "pointX pointY x y width height",
    collideCircles = "x1 y1 radius1 x2 y2 radius2",
    overlapCircles = "x1 y1 radius1 x2 y2 radius2",
    collidePointCircle = "pointX pointY x y radius",
    collideRectCircle = "x y width height circleX circleY radius",
    collideSegments = "x1 y1 x2 y2 x3 y3 x4 y4",
    collideSegmentRect = "x1 y1 x2 y2 x y width height",
    collideSegmentCircle = "x1 y1 x2 y2 x y radius",
    sweepRects = "x1 y1 width1 height1 dx dy x2 y2 width2 height2",
    sweepPointRect = "pointX pointY dx dy x y width height",
    sweepCircles = "x1 y1 radius1 dx dy x2 y2 radius2",
}

describe("the two doors of a shape test", function()
    it("agree on close calls, at every scale", function()
        local calls = {}
        for name, parameters in pairs(NUMERIC) do
            calls[#calls + 1] = ("%s = %d"):format(name, select(2, parameters:gsub("%S+", "")))
        end
        assert.equal("0\ttrue\n", scorch.succeed("local counts = { " .. table.concat(calls, ", ") .. [[ }
            local scales = { 1, 0.1, 5e-324, 1e-160, 1e-151, 2e153, 1e300, 2.2e307 }
            local nudges = { 1 + 2 ^ -52, 1 - 2 ^ -53, 1 + 1e-6, 2 ^ -53, 2 ^ -60, -1 }
            local differences, hits = 0, 0
            for name, count in pairs(counts) do
                jit.off()
                local through_c_api = _G[name]
                jit.on()
                for _ = 1, 20000 do
                    local scale, numbers = scales[math.random(#scales)], {}
                    for i = 1, count do
                        numbers[i] = math.random(0, 7) * scale * (nudges[math.random(20)] or 1)
                    end
                    local answer = _G[name](unpack(numbers))
                    differences = differences + (answer == through_c_api(unpack(numbers)) and 0 or 1)
                    hits = hits + (answer and 1 or 0)
                end
            end
            print(differences, hits > 30000)]], { args = { "--trust" } }).stdout)
    end)
end)

for mode, prelude in pairs({ on = "", off = "jit.off() " }) do
    local function output_of(source)
        return scorch.succeed(prelude .. source).stdout
    end

    describe("with the JIT " .. mode .. ", the shape tests", function()
        it("answer all 1,650 exact cases", function()
            assert.equal("1650\t" .. tostring(mode == "on") .. "\n", output_of(cases_source() .. PLAY_CASES))
        end)

        it("follow the lab, where touching is not overlapping", function()
            assert.equal("true\ttrue\ttrue\nfalse\tfalse\tfalse\ntrue\tfalse\tfalse\ntrue\ttrue\n", output_of([[
                local function box(...) return overlapRects(0, 0, 10, 10, ...) end
                print(box(5, 0, 10, 10), box(2, 2, 3, 3), box(9, 9, 10, 10))
                print(box(20, 20, 10, 10), box(10, 0, 10, 10), box(0, 50, 10, 10))
                print(overlapCircles(0, 0, 5, 8, 0, 5), overlapCircles(0, 0, 5, 10, 0, 5),
                    overlapCircles(0, 0, 2, 6, 8, 3))
                print(collideRects(0, 0, 10, 10, 10, 0, 10, 10), collideCircles(0, 0, 5, 10, 0, 5))
            ]]))
        end)

        it("take the largest and the smallest numbers", function()
            assert.equal("true\tfalse\ttrue\ntrue\tfalse\ttrue\n", output_of([[
                local big, hair = 1e308, 5e-324
                print(collideRects(big, big, big, big, big, big, 1, 1), collideRects(-big, 0, big, 1, hair, 0, big, 1),
                    overlapRects(0, 0, hair, hair, -big, -big, 1.5 * big, 1.5 * big))
                print(collideCircles(-big, 0, big, big, 0, big), collideCircles(-big, 0, big, big, hair, big),
                    collidePointCircle(3 * hair, 4 * hair, 0, 0, 5 * hair))
            ]]))
        end)

        it("test segments and polygons of any length", function()
            assert.equal("true\tfalse\ttrue\tfalse\ntrue\tfalse\ttrue\tfalse\n", output_of([[
                print(collideSegmentRect(0, 20, 20, 0, 10, 10, 5, 5), collideSegmentRect(0, 19, 19, 0, 10, 10, 5, 5),
                    collideSegmentCircle(-9, 5, 9, 5, 0, 0, 5), collideSegmentCircle(-9, 6, 9, 6, 0, 0, 5))
                local function ring(x, points)
                    local list = {}
                    for i = 1, points do
                        local angle = i / points * 2 * math.pi
                        list[2 * i - 1], list[2 * i] = x + math.cos(angle), math.sin(angle)
                    end
                    return list
                end
                print(collidePolygons(ring(0, 8), ring(1.9, 8)), collidePolygons(ring(0, 8), ring(2.1, 8)),
                    collidePolygons(ring(0, 100000), ring(1.9, 8)), collidePolygons(ring(0, 8), ring(2.1, 100000)))
            ]]))
        end)

        it("read a polygon however its table was filled", function()
            assert.equal("true\tfalse\ntrue\tfalse\n", output_of([[
                for _, repeats in ipairs({ 1, 100 }) do
                    local square, list = { 0, 0, 4, 0, 4, 4, 0, 4 }, {}
                    for i = 1, 2000 do list["room " .. i] = true end
                    for i = 8 * repeats, 1, -1 do
                        list[i] = square[math.floor((i - 1) / (2 * repeats)) * 2 + 2 - i % 2]
                    end
                    print(collidePointPolygon(3, 3, list), collidePointPolygon(5, 3, list))
                end
            ]]))
        end)

        it("give the time and the normal of a sweep, or nil", function()
            assert.equal("0.5\t0\t-1\nnil\n0.25\t1\t0\nnil\n0.65\t-0.8\t-0.6\nnil\n0\t-1\t0\n", output_of([[
                print(sweepRects(0, 0, 4, 10, 0, 40, -10, 30, 24, 24))
                print(sweepRects(0, 0, 4, 10, 0, 19, -10, 30, 24, 24))
                print(sweepPointRect(20, 5, -40, 0, 0, 0, 10, 10))
                print(sweepPointRect(20, 5, -40, 0, 0, 0, 0, 10))
                print(sweepCircles(0, 0, 2, 40, 0, 30, 3, 3))
                print(sweepCircles(0, 0, 2, 40, 0, 30, 6, 3))
                print(sweepCircles(0, 0, 2, 0, 0, 5, 0, 3))
            ]]))
        end)

        it("name any argument that is a NaN or an infinity, even in a hot loop", function()
            local source, expected = {}, {}
            for name, parameters in pairs(NUMERIC) do
                local position = 0
                for parameter in parameters:gmatch("%S+") do
                    position = position + 1
                    local at = 0
                    local arguments = parameters:gsub("%S+", function()
                        at = at + 1
                        return at == position and "value" or at * at
                    end):gsub(" ", ", ")
                    source[#source + 1] = ([[
                        for _, bad in ipairs({ 0 / 0, 1 / 0, -1 / 0 }) do
                            local _, message = pcall(function()
                                for i = 1, 300 do local value = i < 300 and i or bad; %s(%s) end
                            end)
                            print(tostring(message):match("^%%d+:([^\n]*)"))
                        end]]):format(name, arguments)
                    for _, word in ipairs({ "NaN", "infinity", "-infinity" }) do
                        expected[#expected + 1] = ("%s:  Argument %d (%s) must be a finite number, got %s.\n")
                            :format(name, position, parameter, word)
                    end
                end
            end
            assert.equal(table.concat(expected), output_of(table.concat(source, "\n")))
        end)

        for call, complaint in pairs({
            ["collidePointPolygon(0, 0, 7)"] = "Argument 3 (polygon) must be a list of numbers, got the number 7.",
            ["collidePointPolygon(0, 0, {})"] = "Argument 3 (polygon) must hold from 3 to 100000 points, got 0.",
            ["collidePointPolygon(0, 0, { 0, 0, 1, 0, 0 })"] =
                "Argument 3 (polygon) must hold pairs of x and y, got 5 numbers.",
            ["collidePointPolygon(0, 0, { { 0, 0 }, { 1, 0 }, { 0, 1 } })"] =
                "Argument 3 (polygon) is wrong at item 1, which must be a number, got a table.",
            ["collidePolygons({ 0, 0, 1, 0, 0, 1 }, { 0, 0, 1, 0 / 0, 0, 1 })"] =
                "Argument 2 (polygon2) is wrong at item 4, which must be a finite number, got NaN.",
            ["collidePolygons({ 0, 0, 1, 0, 0, 1 }, { 0, 0, 1, 0 })"] =
                "Argument 2 (polygon2) must hold from 3 to 100000 points, got 2.",
            ["local list = {} for i = 1, 200002 do list[i] = i end collidePolygons(list, list)"] =
                "Argument 1 (polygon1) must hold from 3 to 100000 points, got 100001.",
        }) do
            it("refuse a bad polygon: " .. complaint, function()
                local run = scorch.run(prelude .. call)
                assert.equal("1:" .. call:match("(collide%a+)") .. ":  " .. complaint, run.headline)
                assert.equal(1, run.status)
            end)
        end
    end)
end
