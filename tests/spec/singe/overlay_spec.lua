local scorch = require("support.scorch")

local function draw(source, frames)
    return scorch.succeed(source, { screenshot = true, frames = frames }).picture
end

describe("the overlay", function()
    it("is 360x240 until it is given another size, which it takes at once", function()
        local run = scorch.succeed([[
            print(overlayGetWidth(), overlayGetHeight())
            overlaySetResolution(64, 32)
            print(overlayGetWidth(), overlayGetHeight())
            overlayPlot(63, 31)
        ]], { screenshot = true })
        assert.equal("360\t240\n64\t32\n", run.stdout)
        assert.same({ 64, 32, "ffffff" }, { run.picture.width, run.picture.height, run.picture:at(63, 31) })
    end)

    it("keeps what was drawn, and shows it unless the update says not to", function()
        local source = [[
            local frame = 0
            function onOverlayUpdate()
                frame = frame + 1
                overlayPlot(frame, 0)
                if frame == 3 then return OVERLAY_NOT_UPDATED end
            end
        ]]
        assert.same({ ".##.." }, draw(source, 3):sketch(0, 0, 5, 1))
        assert.same({ ".####" }, draw(source, 4):sketch(0, 0, 5, 1))
    end)

    it("comes out right when an update repeats the last one, or all but does", function()
        local source = [[
            local function again() overlayClear() overlayPlot(0, 0) end
            local steps = {
                again, again,
                function() overlayPlot(1, 0) end,
                again,
                function() overlayPlot(2, 0) return OVERLAY_NOT_UPDATED end,
                again,
                function() end,
                function() overlayPlot(3, 0) end,
                again,
                function() overlayClear() overlayPlot(1, 0) end,
                again,
                function() overlaySetResolution(9, 9) overlaySetResolution(360, 240) again() end,
                function() colorBackground(255, 255, 255, 255) again() end,
            }
            function onOverlayUpdate() return table.remove(steps, 1)() end
        ]]
        local rows = {
            "#...", "#...", "##..", "#...", "#...", "#...", "#...", "#..#", "#...", ".#..", "#...", "#...", "####",
        }
        for frames = 2, #rows do
            assert.same({ rows[frames] }, draw(source, frames):sketch(0, 0, 4, 1), "after " .. frames)
        end
    end)

    it("clears to the background, which is see-through without an alpha", function()
        assert.equal("102030", draw("overlayPlot(5, 5) colorBackground(16, 32, 48, 255) overlayClear()"):at(5, 5))
        assert.equal(0, (draw("overlayPlot(5, 5) colorBackground(16, 32, 48) overlayClear()"):find()))
    end)

    it("can be faded and made grey", function()
        assert.equal("800000", draw("colorForeground(300, -5, 0) overlayPlot(0, 0) setOverlayOpacity(128)"):at(0, 0))
        assert.equal("4c4c4c", draw("colorForeground(255, 0, 0) overlayPlot(0, 0) overlaySetMonochrome(true)"):at(0, 0))
    end)

    it("draws boxes, lines, circles and ellipses on exact pixels", function()
        assert.same({
            "#####.##.......#######...#######.",
            "#...#...###...#.......#.#.......#",
            "#...#......##.#.......#.#.......#",
            "#####.........#.......#.#.......#",
            "..............#.......#..#######.",
            "#.###.........#.......#..........",
            "..............#.......#..........",
            "..............#.......#..........",
            "...............#######...........",
        }, draw([[
            overlayBox(4.9, 3, 0, 0)
            overlayBox(0, 5, 0, 5)
            overlayBox(2, 5, 4, 5)
            overlayLine(6, 0, 12, 2)
            overlayCircle(18, 4, 5)
            overlayCircle(5, 7, 0)
            overlayEllipse(24, 0, 32, 4)
        ]]):sketch(0, 0, 33, 9))
    end)

    it("draws a random line with one pixel a step, each within half a pixel of it", function()
        math.randomseed(3)
        local lines, source = {}, { "overlaySetResolution(600, 400)" }
        for cell = 0, 149 do
            local left, top = cell % 15 * 40, math.floor(cell / 15) * 40
            local line = { left + math.random(0, 39), top + math.random(0, 39), left + math.random(0, 39),
                top + math.random(0, 39) }
            lines[#lines + 1], source[#source + 1] = line, "overlayLine(" .. table.concat(line, ", ") .. ")"
        end
        local seen, total = draw(table.concat(source, "\n")), 0
        for _, line in ipairs(lines) do
            local x1, y1, x2, y2 = unpack(line)
            local steps = math.max(math.abs(x2 - x1), math.abs(y2 - y1), 1)
            for step = 0, steps do
                local x, y = x1 + (x2 - x1) * step / steps, y1 + (y2 - y1) * step / steps
                assert(seen:at(math.floor(x + 0.52), math.floor(y + 0.52)) ~= "000000"
                    or seen:at(math.floor(x + 0.48), math.floor(y + 0.48)) ~= "000000", table.concat(line, " "))
            end
            total = total + steps + 1
        end
        assert.equal(total, (seen:find()))
    end)

    it("draws a circle of any radius as a ring that reaches radius - 1", function()
        for _, radius in ipairs({ 1, 2, 32, 33, 100 }) do
            local seen = draw(("overlayCircle(180, 120, %d)"):format(radius))
            local count, box = seen:find()
            assert.same({ 181 - radius, 121 - radius, 179 + radius, 119 + radius }, box)
            assert.is_true(count <= 6 * radius and count >= 4 * (radius - 1))
        end
    end)

    it("fills a shape from edge to edge of its outline, in every row", function()
        math.randomseed(5)
        local shapes = { "Circle(50, 50, 0)", "Circle(50, 50, 1)", "Circle(50, 50, 32)", "Circle(50, 50, 33)" }
        for _ = 1, 10 do
            for _, kind in ipairs({ "Box", "Ellipse" }) do
                shapes[#shapes + 1] = ("%s(%d, %d, %d, %d)"):format(kind, math.random(0, 99), math.random(0, 99),
                    math.random(0, 99), math.random(0, 99))
            end
        end
        local function rows(prefix)
            local source = { ("overlaySetResolution(100, %d)"):format(100 * #shapes) }
            for index, shape in ipairs(shapes) do
                local top = 100 * (index - 1)
                source[index + 1] = prefix .. shape:gsub("(%d+), (%d+)", "%1, %2 + " .. top)
            end
            return draw(table.concat(source, "\n")):sketch(0, 0, 100, 100 * #shapes)
        end
        local expected = rows("overlay")
        for index, row in ipairs(expected) do
            expected[index] = row:gsub("#.*#", function(span) return ("#"):rep(#span) end)
        end
        assert.same(expected, rows("overlayFill"))
    end)

    it("draws a large ellipse alike the first time and the hundredth, and whole or in part", function()
        for _, call in ipairs({ "overlayEllipse", "overlayFillEllipse" }) do
            for _, size in ipairs({ { 150, 91 }, { 3, 200 }, { 201, 2 } }) do
                local function sketch(times, top, first, count)
                    return draw(("for _ = 1, %d do overlayClear() %s(5, %d, %d, %d) end"):format(
                        times, call, top, 4 + size[1], top + size[2] - 1)):sketch(0, first, 210, count)
                end
                local whole = sketch(1, 0, 0, 210)
                assert.same(whole, sketch(100, 0, 0, 210))
                assert.same({ unpack(whole, 61, 210) }, sketch(1, -60, 0, 150))
            end
        end
    end)

    it("draws random large ellipses alike, however often their sizes have been drawn", function()
        math.randomseed(7)
        local calls = {}
        for cell = 0, 11 do
            local left, top = cell % 4 * 300, math.floor(cell / 4) * 300
            calls[cell + 1] = ("%s(%d, %d, %d, %d)"):format(cell % 2 == 0 and "overlayEllipse" or "overlayFillEllipse",
                left, top, left + math.random(0, 299), top + math.random(64, 299))
        end
        local function drawn(times)
            return draw(("overlaySetResolution(1200, 900) for _ = 1, %d do overlayClear() %s end"):format(
                times, table.concat(calls, " "))):sketch(0, 0, 1200, 900)
        end
        assert.same(drawn(1), drawn(40))
    end)

    it("clips solid shapes that reach far outside", function()
        assert.same({ 360 * 21, { 0, 0, 359, 20 } }, { draw("overlayFillBox(1e300, -1e300, -1e300, 20)"):find() })
        assert.equal(360 * 240, (draw("overlayFillEllipse(-1e18, -1e18, 1e18, 1e18)"):find()))
        assert.equal(360 * 240, (draw("overlayFillCircle(0, 0, 1e18)"):find()))
    end)

    it("has the built-in font at any size, six tenths as wide, with no file", function()
        local run = scorch.succeed([[
            for size = 5, 100 do
                local font = fontLoadBuiltIn(size)
                local step = spriteGetWidth(fontToSprite("HiWH")) - spriteGetWidth(fontToSprite("HH"))
                assert(math.abs(step / 2 - 0.6 * size) < 0.7, size)
                fontUnload(font)
            end
            fontLoadBuiltIn(40)
            colorForeground(255, 0, 0)
            fontPrint(10, 10, "H")
        ]], { screenshot = true })
        local _, box = run.picture:find("ff0000")
        assert.is_true(box[4] - box[2] >= 27 and box[4] - box[2] <= 31)
    end)

    it("clips shapes that reach far outside", function()
        local seen = draw([[
            overlayLine(-1e8, 10, 1e8, 10)
            overlayBox(-1e300, -1e300, 1e300, 20)
            overlayCircle(180, 1e6 + 29, 1e6)
            overlayEllipse(-1e18, -1e18, 1e18, 1e18)
            overlayCircle(1e18, 1e18, 1e18)
        ]])
        assert.same({ 3 * 360, { 0, 10, 359, 30 } }, { seen:find() })
    end)

    it("prints six pixels to a character, in white whatever the foreground", function()
        local function extent(text)
            return (select(2, draw(("colorForeground(255, 0, 0) overlayPrint(10, 20, %s)"):format(
                text)):find("ffffff")))
        end
        local one, five = extent('"H"'), extent('"Héé€H"')
        assert.equal(24, five[3] - one[3])
        assert.is_true(one[1] >= 10 and one[3] < 16 and one[2] >= 20 and one[4] < 33)
        assert.same(extent("12.5"), extent('"12.5"'))
    end)

    it("outlines that print, unless told not to", function()
        local ground = "colorBackground(0, 0, 255, 255) overlayClear() "
        assert.is_true(draw(ground .. 'overlayPrint(10, 20, "H")'):find("000000") > 10)
        local plain = draw(ground .. 'overlayPrint(10, 20, "H", { color = { 255, 0, 0 }, outline = false })')
        assert.same({ 0, true }, { plain:find("000000"), plain:find("ff0000") > 10 })
    end)
end)
