local classic = require("support.classic")
local picture = require("support.picture")
local scorch = require("support.scorch")

local PIXELS = { "ff0000", "000000", "ffffff00", "ffffff7f", "ffffff80" }
local MEDIA = {
    ["row.png"] = picture.make(#PIXELS, 1, function(x) return PIXELS[x + 1] end),
    ["a.ttf"] = classic.FONT,
}

describe("the classic overlay", function()
    local function row(flags, setup)
        local shot = classic.draw((setup or "") .. " row = spriteLoad('row.png') colorForeground(0, 0, 255)",
            "overlayLine(0, 0, 9, 0) spriteDraw(0, 0, row)", MEDIA, flags)
        return { shot:at(0, 0), shot:at(1, 0), shot:at(2, 0), shot:at(3, 0), shot:at(4, 0) }
    end

    it("skips black, lets other pixels replace, and hides what is less than half opaque", function()
        assert.same({ "ff0000", "0000ff", "000000", "000000", "808080" }, row())
    end)

    it("blends instead, or keeps black, when asked", function()
        assert.same({ "ff0000", "0000ff", "0000ff", "7f7fff", "8080ff" }, row({ "-BLEND_sprites" }))
        assert.equal("000000", row({}, "drawTransparent(true)")[2])
    end)

    it("shows faint pixels with full alpha", function()
        local shot = classic.draw("row = spriteLoad('row.png') setOverlayFullAlpha()", "spriteDraw(0, 0, row)", MEDIA)
        assert.equal("7f7f7f", shot:at(3, 0))
    end)

    it("takes a new size only when an update is shown", function()
        local run = classic.succeed([[
            local frame = 0
            function onOverlayUpdate()
                frame = frame + 1
                io.write(overlayGetWidth(), " ")
                if frame == 3 then setOverlaySize(1) end
                return frame > 1 and 1 or nil
            end
        ]], { files = classic.with_disc(), frames = 4 })
        assert.equal("320 320 64 128 ", run.stdout)
    end)

    it("shifts sprites, and not shapes, by its size over 640x480", function()
        local shot = classic.draw("row = spriteLoad('row.png') setOverlayResolution(640, 480)",
            "spriteDraw(10.9, 10, row) overlayPlot(3, 3)", MEDIA)
        assert.same({ "ff0000", "ffffff" }, { shot:at(11, 11), shot:at(3, 3) })
    end)
end)

describe("classic text", function()
    local FONT = "fontLoad('a.ttf', 12)"

    it("has the sizes that Hypseus gives it", function()
        local run = classic.succeed([[
            for _, size in ipairs({ 7, 12, 24 }) do
                fontLoad("b.ttf", size)
                for _, text in ipairs({ "AVATAR To 150", "jump" }) do
                    io.write(spriteGetWidth(fontToSprite(text)), "x", spriteGetHeight(fontToSprite(text)), " ")
                end
            end
        ]], { files = { ["b.ttf"] = scorch.read("/usr/share/fonts/truetype/ttf-bitstream-vera/Vera.ttf") } })
        assert.equal("49x9 19x9 87x14 32x15 176x28 61x28 ", run.stdout)
    end)

    it("is the same printed and as a sprite, which outlives its twin and its font", function()
        local printed = classic.draw(FONT, "fontPrint(1, 1, 'Hi')", MEDIA)
        local drawn = classic.draw(FONT .. "fontToSprite('Hi') fontToSprite('Hi') "
            .. "spriteUnload(0) fontUnload(0)", "spriteDraw(1, 1, 1)", MEDIA)
        assert.is_true(printed:find() > 10)
        assert.same(printed:sketch(0, 0, 32, 16), drawn:sketch(0, 0, 32, 16))
    end)

    it("is Latin-1", function()
        local run = classic.succeed(FONT .. [[
            local function width(text) return spriteGetWidth(fontToSprite(text)) end
            print(width("\233") == width("e"), width("\195\169") > 2 * width("e"))
        ]], { files = MEDIA })
        assert.equal("true\ttrue\n", run.stdout)
    end)

    it("erases its whole box only when it is blended", function()
        for quality, color in ipairs({ "0000ff", "0000ff", "000000" }) do
            local shot = classic.draw(FONT .. "colorBackground(0, 0, 255, 255)",
                ("fontQuality(%d) fontPrint(0, 0, ' .')"):format(quality), MEDIA)
            assert.same({ color, "0000ff" }, { shot:at(1, 1), shot:at(20, 1) })
        end
    end)
end)

describe("the classic picture", function()
    local function shot(setup)
        return classic.succeed("discSearch(1) " .. setup, {
            files = classic.with_disc({ ["a.srt"] = "1\r\n00:00:00,000 --> 00:00:01,000\r\nHello\r\n\r\n" }),
            screenshot = true,
        }).picture
    end

    it("can be a dimmed part of the video", function()
        local level = shot("vldpFocusArea(1, 0, 4, 64) vldpSetLuma(true, 0)"):rgba(160, 120)
        assert.near(118, level, 4)
    end)

    it("has subtitles at their time", function()
        local function ink(setup)
            local _, box = shot("assert(srtLoad('a.srt')) srtEnable(true) vldpFocusArea(100, 0, 4, 4) " .. setup):find()
            return box and box[2] > 190
        end
        assert.same({ true }, { ink(""), ink("discSearch(40)") })
    end)
end)
