local picture = require("support.picture")
local scorch = require("support.scorch")

local LEGEND = { ff0000 = "r", ["00ff00"] = "g", ["0000ff"] = "b", ffffff = "w" }
local COLORS = { [0] = "ff0000", "00ff00", "0000ff", "ffffff", "00000000", "ff0000" }

-- rgb
-- w.r
local SIX = picture.make(3, 2, function(x, y) return COLORS[y * 3 + x] end)

local function converted(arguments, name)
    local folder = scorch.folder({ ["six.png"] = SIX })
    scorch.shell(("cd %s && convert %s"):format(folder, arguments .. name))
    return scorch.read(folder .. "/" .. name)
end

local function sketch(source, width, height)
    local run = scorch.succeed('local six = spriteLoad("six.png") ' .. source,
        { files = { ["six.png"] = SIX }, screenshot = true })
    return run.picture:sketch(0, 0, width, height, LEGEND), run.stdout
end

describe("a sprite", function()
    it("is drawn on whole pixels, whatever the foreground, with the JIT on or off", function()
        for _, door in ipairs({ "", "jit.off()" }) do
            assert.same({ "gb..", ".rgb", ".w.r" }, (sketch(door .. [[
                colorForeground(9, 9, 9)
                for _ = 1, 300 do spriteDraw(six, -1, 0) spriteDraw(six, 1.9, 1.2) end
            ]], 4, 3)))
        end
    end)

    it("is blended, and its black is solid", function()
        local run = scorch.succeed([[
            colorBackground(0, 0, 255, 255) overlayClear() spriteDraw(spriteLoad("s.png"), 0, 0)
        ]], { screenshot = true, files = { ["s.png"] = picture.make(2, 1,
            function(x) return x == 0 and "000000" or "ff000080" end) } })
        assert.same({ "000000", "80007f" }, { run.picture:at(0, 0), run.picture:at(1, 0) })
    end)

    it("turns clockwise, scales and flips, and is measured as it then is", function()
        local measure = " spriteDraw(six, 0, 0) print(spriteGetWidth(six), spriteGetHeight(six))"
        assert.same({ { "wr.", ".g.", "rb." }, "2\t3\n" }, { sketch("spriteRotate(six, 90)" .. measure, 3, 3) })
        assert.same({ { "r.w", "bgr" }, "3\t2\n" },
            { sketch("spriteRotate(six, 90) spriteRotate(six, -180)" .. measure, 3, 2) })
        assert.same({ { "bbggrr", "rr..ww" }, "6\t2\n" }, { sketch("spriteScale(six, -2, 1)" .. measure, 6, 2) })
        assert.equal("36\t36\n", select(2, sketch("spriteRotateAndScale(six, 45, 10)" .. measure, 1, 1)))
        assert.same({ { "..." }, "0\t0\n" }, { sketch("spriteScale(six, 0)" .. measure, 3, 1) })
    end)

    it("is drawn centred, stretched, by frame and by part", function()
        assert.same({ "rrggbb", "ww..rr" }, (sketch("spriteDraw(six, 0, 0, 5, 1)", 6, 2)))
        assert.same({ ".rgb", ".w.r" }, (sketch("spriteDraw(six, 3, 1, true)", 4, 2)))
        assert.same({ "gb.", ".r." }, (sketch("spriteDrawGrid(six, 0, 0, 1, 0, 50, 50)", 3, 2)))
        assert.same({ { "brggrb", "rw...." }, "3\t1\t2\n" }, { sketch([[
            local strip = spriteLoadFrames(3, "six.png")
            spriteDrawFrame(strip, 0, 0, 3)
            spriteDrawFrame(strip, 1, 0, 99)
            spriteDrawFrame(strip, 2, 0, 2, 1, 2)
            spriteRotateFrame(strip, 90, 3)
            spriteDrawRotatedFrame(strip, 5, 1)
            print(spriteGetFrames(strip), spriteFrameWidth(strip), spriteFrameHeight(strip))
        ]], 6, 2) })
    end)

    it("is smoothed only if asked, and never shows its neighbours in the atlas", function()
        local files = { ["red.png"] = picture.make(2, 2, "ff0000"), ["six.png"] = SIX }
        local seen = scorch.succeed([[
            local six, red = spriteLoad("six.png"), spriteLoad("red.png")
            spriteQuality(six, 1) spriteQuality(red, 1)
            spriteDraw(six, 100, 0, 129, 19)
            spriteDraw(red, 0, 0, 39, 39)
        ]], { files = files, screenshot = true }).picture
        assert.same({ "#" }, seen:sketch(109, 2, 1, 1, LEGEND))
        assert.equal(("r"):rep(40 * 40), table.concat(seen:sketch(0, 0, 40, 40, LEGEND)))
    end)

    it("loads from each kind of file", function()
        for _, name in ipairs({ "s.bmp", "s.gif", "s.tga", "s.webp", "s.png" }) do
            local run = scorch.succeed(("spriteDraw(spriteLoad(%q), 0, 0)"):format(name), {
                files = { [name] = converted("six.png -orient top-left -define webp:lossless=true "
                    .. (name == "s.png" and "png64:" or ""), name) },
                screenshot = true,
            })
            assert.same({ "rgb", "w.r" }, run.picture:sketch(0, 0, 3, 2, LEGEND), name)
        end
        local run = scorch.succeed('spriteDraw(spriteLoadData(io.open("s.jpg"):read("*a")), 0, 0)',
            { files = { ["s.jpg"] = converted("-size 8x8 xc:white ", "s.jpg") }, screenshot = true })
        assert.equal(64, (run.picture:find("ffffff")))
    end)

    it("plays an animated GIF by game time", function()
        local run = scorch.succeed([[
            local gif, frame = spriteLoad("a.gif"), 0
            function onOverlayUpdate()
                frame = frame + 1
                if frame == 2 then spriteAnimPlay(gif) end
                if frame == 12 then spriteAnimLoop(gif, true) spriteAnimPlay(gif) end
                if frame == 22 then spriteAnimPause(gif) spriteAnimSetFrame(gif, 2) end
                spriteDraw(gif, frame - 1, 0)
                io.write(spriteAnimIsPlaying(gif) and 1 or 0)
            end
        ]], { frames = 24, screenshot = true,
            files = { ["a.gif"] = converted("-delay 5 -size 1x1 xc:red xc:lime xc:blue ", "a.gif") } })
        assert.same({ "rrrrgggbbbbrrrgggbbbrbbb" }, run.picture:sketch(0, 0, 24, 1, LEGEND))
        assert.equal("011111111101111111111000", run.stdout)
    end)

    it("shares one draw call with other sprites, shapes and text", function()
        local run = scorch.succeed([[
            local sprites = {}
            for i = 1, 50 do sprites[i] = spriteLoad("six.png") end
            function onOverlayUpdate()
                for i, sprite in ipairs(sprites) do
                    spriteDraw(sprite, i, i) overlayCircle(i, i, i) overlayPrint(i, i, i)
                end
            end
            function onShutdown() print(statsGet().drawCalls) end
        ]], { frames = 4, files = { ["six.png"] = SIX } })
        assert.equal("1\n", run.stdout)
    end)

    it("comes out right however many pictures, and however large, a frame uses", function()
        local files = { ["wide.png"] = picture.make(3000, 1, "ffffff") }
        for i = 0, 2 do
            files[i .. ".png"] = picture.make(500, 500, COLORS[i])
        end
        local run = scorch.succeed([[
            local sprites, wide = {}, spriteLoad("wide.png")
            for i = 0, 29 do sprites[i] = spriteLoad(i % 3 .. ".png") end
            local frame = 0
            function onOverlayUpdate()
                frame = frame + 1
                overlayClear()
                for i = 0, (frame <= 2 or frame > 125) and 29 or -1 do spriteDraw(sprites[i], i, 0) end
                spriteDraw(wide, 30, 0)
                spriteUnload(sprites[0])
                sprites[0] = spriteLoadData(io.open("0.png"):read("*a"))
            end
        ]], { frames = 127, files = files, screenshot = true })
        assert.same({ ("rgb"):rep(10) .. "w" }, run.picture:sketch(0, 0, 31, 1, LEGEND))
    end)

    it("refuses a GIF of too many pixels before it decodes a frame", function()
        -- No frame has any pixels to decode, so a decoder would call the first one damaged.
        local frame = "!\xF9\4\0\1\0\0\0,\0\0\0\0\xA0\x0F\xA0\x0F\x80\0\0\0,;!\xFF\2;,\0"
        for count, complaint in pairs({ [1] = "is damaged", [500] = "past the limit for a GIF" }) do
            local gif = "GIF89a\xA0\x0F\xA0\x0F\x80\0\0;;;,,," .. frame:rep(count) .. ";"
            assert.matches(complaint, scorch.run('spriteLoad("a.gif")', { files = { ["a.gif"] = gif } }).headline)
        end
    end)

    it("reads JPEGs in grey, in colour and in inks, whole or progressive", function()
        for arguments, wanted in pairs({ ["xc:white -colorspace Gray"] = "w", ["xc:white -type TrueColor"] = "w",
            ["xc:lime -interlace JPEG"] = "g", ["xc:blue -colorspace CMYK"] = "b" }) do
            local files = { ["a.jpg"] = converted("-size 9x9 " .. arguments .. " -quality 100 ", "a.jpg") }
            local run = scorch.succeed('spriteDraw(spriteLoad("a.jpg"), 0, 0)', { files = files, screenshot = true })
            local color = run.picture:at(8, 8):gsub("f[de]", "ff"):gsub("0[12]", "00")
            assert.equal(wanted, LEGEND[color], arguments)
        end
    end)

    it("names the cause when a file will not load", function()
        local noisy = "-size 64x64 xc: +noise Random "
        local huge = "BM" .. ("\0"):rep(8) .. "\54\0\0\0\40\0\0\0" .. "\48\117\0\0\48\117\0\0\1\0\24\0"
            .. ("\0"):rep(40)
        local cases = { { "", "is empty" }, { "just some words", "is not a picture" }, { huge, "past the limit" } }
        cases[4] = { "\xFF\xD8\xFF\xD9", "is damaged" }
        cases[5] = { converted(noisy, "n.jpg"):gsub("(\xFF\xC0...)....", "%1\x70\0\x70\0", 1), "past the limit" }
        for _, name in ipairs({ "n.png", "n.jpg", "n.gif", "n.bmp" }) do
            local whole = converted(noisy, name)
            cases[#cases + 1] = { whole:sub(1, #whole * 3 / 4), name == "n.bmp" and "is damaged" or "is cut off" }
        end
        for _, case in ipairs(cases) do
            local run = scorch.run('spriteLoad("bad.png")', { files = { ["bad.png"] = case[1] } })
            assert.equal(1, run.status)
            assert.matches("^1:spriteLoad:  Could not load 'bad.png'%. .*" .. case[2], run.headline)
        end
    end)
end)

describe("a font", function()
    local FONT = scorch.read("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")

    local function write(source)
        return scorch.succeed('local font = fontLoad("f.ttf", 20) colorForeground(255, 0, 0) ' .. source,
            { files = { ["f.ttf"] = FONT }, screenshot = true })
    end

    it("writes in the foreground colour, with hard edges unless asked", function()
        local solid, blended = write('fontPrint(10, 10, "Ağ")').picture,
            write('fontQuality(3) fontPrint(10, 10, "Ağ")').picture
        local count, box = solid:find("ff0000")
        assert.equal(count, (solid:find()))
        assert.is_true(box[1] >= 10 and box[3] < 40 and box[2] > 10 and box[4] < 34)
        assert.is_true(blended:find() > 1.5 * blended:find("ff0000"))
        local shaded = write('colorBackground(0, 0, 255) fontQuality(2) fontPrint(10, 10, "Ağ")').picture
        for x = box[1], box[3] do
            local red, _, blue = shaded:rgba(x, 25)
            assert.is_true(red + blue == 0 or math.abs(red + blue - 255) <= 1)
        end
    end)

    it("makes sprites that look the same, and outlive it", function()
        local printed = write('fontQuality(3) fontPrint(10, 10, "AVé\\n\\255x")')
        local made = write([[
            fontQuality(3)
            local sprite = fontToSprite("AVé\n\255x")
            fontUnload(font)
            spriteDraw(sprite, 10, 10)
            print(spriteGetHeight(sprite))
        ]])
        assert.is_true(printed.png == made.png)
        assert.equal("48\n", made.stdout)
    end)

    it("kerns, and can be one of several", function()
        assert.equal("true\ttrue\t0\n", write([[
            local function width(text) return spriteGetWidth(fontToSprite(text)) end
            local small = width("A")
            local kerned = width("AV") < small + width("V")
            fontLoad("f.ttf", 40.5)
            local larger = width("A") > small
            fontSelect(font)
            print(kerned, larger and width("A") == small, width(""))
        ]]).stdout)
    end)

    it("names the cause when it cannot be used", function()
        for contents, complaint in pairs({ [""] = "is empty", [SIX] = "is not a font",
            [FONT:sub(1, 300000)] = "is cut off" }) do
            assert.matches("^1:fontLoad:  Could not load 'f.ttf'%. .*" .. complaint,
                scorch.run('fontLoad("f.ttf", 12)', { files = { ["f.ttf"] = contents } }).headline)
        end
        assert.equal("1:fontPrint:  No font is selected.", scorch.run('fontPrint(0, 0, "x")').headline)
    end)
end)
