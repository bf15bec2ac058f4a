local love = require("support.love")
local scorch = require("support.scorch")

local function system_font(name)
    return scorch.read("/usr/share/fonts/truetype/dejavu/" .. name)
end

local FILES = {
    ["serif.ttf"] = system_font("DejaVuSerif.ttf"),
    ["mono.ttf"] = system_font("DejaVuSansMono.ttf"),
    ["fonts/blocks.fnt"] = table.concat({
        'info face="Two Words" size=8 unicode=1 padding=0,0,0,0',
        "common lineHeight=11 base=7",
        'page id=0 file="the page.tga"',
        "char id=65 x=0 y=0 width=3 height=4 xoffset=1 yoffset=2 xadvance=9 page=0",
        "char id=65   x=0 y=0 width=4 height=4 xoffset=1 yoffset=2 xadvance=6 page=0",
        "char id=233 x=4 y=1 width=4 height=3 xoffset=-1 yoffset=-1 xadvance=5 page=0",
        "char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=3 page=0",
        "kerning first=65 second=233 amount=-2",
    }, "\r\n"),
    ["fonts/the page.tga"] = "\0\0\2\0\0\0\0\0\0\0\0\0\8\0\4\0\32\40"
        .. ("\255\200\10\255\20\255\90\200\99\50\255\255"):rep(11):sub(1, 128),
}

local GAMMA_CORRECT = "function love.conf(t) t.gammacorrect = true end"

local HELPERS = [[
local g = love.graphics
local strip = love.image.newImageData(24, 7)
strip:mapPixel(function(x, y)
    if x % 6 == 0 or x == 13 or (x + y) % 7 == 6 and y > 0 then return 1, 0, 1, 1 end
    return x / 24, 1, y / 7, 1 - y / 14
end)
local function complaint(mistake)
    show((select(2, pcall(mistake)):gsub("^.-:%d+: ", "")))
end
local PROSE = "To AVOID  delay, Yvonne's café\topens at 7.\r\n\n  Wait: supercalifragilistic WAVE   \nlast "
]]

describe("LÖVE's fonts", function()
    it("rasterize as LÖVE's do", function()
        love.same(HELPERS .. [[
            local font = love.font
            for _, r in ipairs({
                font.newRasterizer(), font.newRasterizer(17, "light"), font.newRasterizer(9, "mono", 2),
                font.newRasterizer("serif.ttf"), font.newTrueTypeRasterizer("serif.ttf", 21, "none"),
                font.newTrueTypeRasterizer(love.data.newByteData((love.filesystem.read("mono.ttf"))), 13.9),
                font.newImageRasterizer(strip, "Aé gxyz", 2), font.newRasterizer("fonts/blocks.fnt"),
                font.newBMFontRasterizer(love.filesystem.newFileData("fonts/blocks.fnt"), { strip }, 2),
            }) do
                show(r:getHeight(), r:getLineHeight(), r:getGlyphCount(), r:hasGlyphs("Aé", 32), r:hasGlyphs(""),
                    r:hasGlyphs("A", 0x4E2D))
                -- LÖVE leaves these unset for the two kinds that are pictures.
                show(r:getGlyphCount() > 9 and { r:getAdvance(), r:getAscent(), r:getDescent() })
                for _, character in ipairs({ "A", "éx", "g", 32, 0x4E2D, 0x1F600 }) do
                    local glyph = font.newGlyphData(r, character):clone()
                    show(glyph:getGlyph(), glyph:getGlyphString(), glyph:getFormat(), glyph:getAdvance(),
                        glyph:getSize(),
                        { glyph:getDimensions() }, { glyph:getBearing() }, { glyph:getBoundingBox() }, glyph:getWidth(),
                        glyph:getHeight(), love.data.encode("string", "hex", r:getGlyphData(character):getString()))
                end
            end
            local function bmfont(lines)
                local file = love.filesystem.newFileData("info a=1\n" .. lines, "x.fnt")
                return function() font.newRasterizer(file, strip) end
            end
            for _, mistake in ipairs({
                function() font.newRasterizer(0) end, function() font.newRasterizer("script.lua") end,
                function() font.newRasterizer("gone.ttf", 9) end, function() font.newRasterizer(9, "heavy") end,
                function() font.newImageRasterizer(love.image.newImageData(1, 1, "r8"), "a") end,
                function() font.newRasterizer():getGlyphData("") end,
                function() font.newRasterizer():getGlyphData(0xD800):getGlyphString() end,
                bmfont(""), bmfont("char id=200"), bmfont("char id=1 page=1"), bmfont("char id=1 x=24"),
                bmfont("char id=1 x=20 width=5"), bmfont("char id=1 height=8"), bmfont("page id=1 file=gone.png"),
            }) do
                complaint(mistake)
            end
        ]], { files = FILES })
    end)

    it("measure and wrap as LÖVE's do", function()
        love.same(HELPERS .. [[
            local backed = g.newFont(15)
            backed:setFallbacks(g.newFont("mono.ttf", 11, "normal", 2), g.newFont("serif.ttf", 20))
            local pieces = { "A", "V", "To", "é", " ", " ", "  ", "\n", "\r", "\t", "Ж", "Г.", "⌘", "中", "word",
                "W" }
            math.randomseed(3)
            for _, font in ipairs({ g.getFont(), g.setNewFont("serif.ttf", 19), g.newFont(13, "none", 1.5), backed,
                g.newImageFont(strip, "AV é", 1), g.newFont("fonts/blocks.fnt"),
                g.newFont(love.font.newRasterizer(30)) }) do
                font:setLineHeight(1.3)
                show(font:getHeight(), font:getLineHeight(), font:getDPIScale(), font:getKerning("A", "V"),
                    font:getKerning(65, 233), font:hasGlyphs("AЖ"), font:hasGlyphs(9), font:getWidth(12.5),
                    font:getWidth("A\0A"), font:getFilter())
                show(font:hasGlyphs("z") and { font:getAscent(), font:getDescent(), font:getBaseline() })
                local text = g.newText(font)
                for _ = 1, 150 do
                    local words, limit = "", math.random(-5, 120) + math.random(0, 1) / 2
                    for _ = 1, math.random(0, 14) do
                        words = words .. pieces[math.random(#pieces)]
                    end
                    text:set(words)
                    text:addf({ words, { 1, 0, 0 }, "AV" }, limit, "justify")
                    show(words, limit, font:getWidth(words), text:getWidth(1), text:getHeight(1),
                        { text:getDimensions() },
                        font:getWrap(words, limit))
                end
            end
            local text = g.newText(backed, "one")
            show(g.getFont():getHeight(), text:add("two"), text:getFont() == backed, text:getWidth(3),
                text:typeOf("Drawable"))
            text:setFont(g.getFont())
            show(text:getWidth(1), text:setf("a b c", 20, "right"), text:getHeight(), text:clear(),
                text:getDimensions())
            backed:setFilter("nearest")
            g.setDefaultFilter("nearest", "linear", 2)
            show({ backed:getFilter() }, { g.newFont(15):getFilter() }, g.newFont(15):getLineHeight())
            for _, bad in ipairs({ "\128", "a\195", "\195a", "\237\160\128", "\192\128", "\244\144\128\128",
                "\255" }) do
                complaint(function() g.print(bad) end)
                complaint(function() backed:getWidth(bad) end)
            end
            for _, mistake in ipairs({
                function() g.print() end, function() g.print("a", "b") end, function() g.print({ true }) end,
                function() g.print({ { 1 }, "a" }) end, function() g.printf("a", 1, 2) end,
                function() g.printf("a", 1) end,
                function() g.printf("a", 1, 2, 3, "middle") end, function() g.setFont() end,
                function() backed:setFallbacks(g.newImageFont(strip, "a")) end,
                function() backed:setFilter("none") end,
                function() g.newImageFont(strip) end, function() text:setf("a", 1) end,
                function() backed:getWrap("a") end,
            }) do
                complaint(mistake)
            end
        ]], { files = FILES })
    end)

    it("draw as LÖVE's do", function()
        love.same_picture(HELPERS .. [[
            local serif, blocks = g.newFont("serif.ttf", 15, "light"), g.newFont("fonts/blocks.fnt")
            local colored = { "plain ", { 1, 0.5, 0 }, "AMBER words that wrap ", { 0, 2, 1, 0.5 }, "", "half Ж", 12 }
            g.print(PROSE)
            for index, align in ipairs({ "left", "right", "center", "justify" }) do
                g.printf(PROSE, index * 125 - 120, 60, 117.5, align)
                g.printf(colored, serif, index * 125 - 120, 190, 110, align)
            end
            g.setColor(0.5, 1, 0.8, 0.9)
            serif:setLineHeight(0.77)
            serif:setFallbacks(g.newFont("mono.ttf", 22))
            g.print("⌘ one\ntwo 中", serif, 300.25, 3.5)
            g.printf("one two three four", serif, love.math.newTransform(420, 5, 0.2), 60, "center")
            g.print(colored, 10, 280, -0.1, 1.5, 1.2, 4, 3, 0.2, 0.05)
            g.print("Aé AAé\nA?A", blocks, love.math.newTransform(400, 280, 0, 3))
            g.print("sharp", g.newFont(14, "normal", 2), 10, 320)
            g.setDefaultFilter("nearest")
            g.print("AB C\tAx", g.newImageFont(strip, "ABC ", 1), 80, 320, 0, 3)
            g.print("mono", g.newFont(11, "mono"), 300, 320, 0, 2)
            local text = g.newText(g.getFont(), colored)
            text:add("turned", 20, 20, 0.3)
            text:addf(PROSE:rep(4), 300, "right", love.math.newTransform(100, 16))
            g.translate(5, 350)
            g.draw(text)
            text:setFont(serif)
            g.setColor(1, 0.3, 0.3)
            g.draw(text, 0, 100, 0, 0.75)
            text:set(colored)
            g.draw(text, 0, 200)
            g.setShader(g.newShader("vec4 position(mat4 m, vec4 p) { p.y += floor(p.x / 40.0); return m * p; }"))
            g.draw(text, 10, 220)
        ]], { files = FILES, width = 800, height = 600, tolerance = 3 })
    end)

    -- LÖVE has 16 bits for a texture coordinate, which in a large texture moves a glyph's edge a little.
    it("keep their glyphs when the atlas overflows, with the JIT off and in linear light", function()
        love.same_picture(HELPERS .. [[
            jit.off()
            local long = g.newText(g.getFont(), PROSE:rep(3))
            g.draw(long)
            for size = 200, 440, 30 do
                g.setColor(size / 440, 0.5, 1, 0.2)
                g.print("MWOQ@%HNDG", g.newFont(size), 0, size / 2, 0, 0.25)
            end
            g.setColor(1, 1, 1)
            g.draw(long, 400, 0)
            g.draw(g.newText(g.newFont(700), (" "):rep(200) .. "\nW"), 0, 100, 0, 0.25)
            g.print("AB C", g.newImageFont(strip, "ABC "), 400, 400, 0, 4)
        ]], { width = 800, height = 600, tolerance = 16, files = { ["conf.lua"] = GAMMA_CORRECT } })
    end)

    it("stay flat in memory when they are made in every frame, and refuse what is past a limit", function()
        love.run(HELPERS .. [[
            local ffi = require("ffi")
            ffi.cdef("int getrusage(int, long *); void __asan_init(void);")
            local function peak_mebibytes()
                local usage = ffi.new("long[18]")
                ffi.C.getrusage(0, usage)
                return tonumber(usage[4]) / 1024
            end
            local function churn(times)
                for index = 1, times do
                    g.setNewFont(8 + index % 20):getWidth(PROSE)
                end
            end
            churn(100)
            local before = peak_mebibytes()
            churn(5000)
            for size = 1, 300 do
                g.setNewFont(size):getWidth("GAME OVER, PLAYER")
            end
            -- AddressSanitizer holds on to what is freed.
            assert(peak_mebibytes() < before + 100 or pcall(function() return ffi.C.__asan_init end))
            assert(select(2, pcall(g.newFont, 1e6)):find("past the limit"))
            assert(select(2, pcall(g.print, ("x"):rep(2 ^ 22 + 1))):find("past the limit"))
            for _, odd in ipairs({ 0 / 0, 1 / 0, -1 / 0, 0, 1e-30, 1e30 }) do
                local font = g.newImageFont(strip, "To ", odd, odd)
                font:setLineHeight(odd)
                local text = g.newText(font, PROSE)
                text:addf(PROSE, odd, "justify", odd)
                font:setFallbacks(font, g.newImageFont(strip, "AV"))
                font:release()
                g.draw(text)
            end
        ]])
    end)
end)
