-- At the two sizes a picture is 32 and 1,000 pixels square, and a sound lasts 0.1 and 10 seconds.
local props = require("props")
local graphics = love.graphics

local SHADER = "vec4 effect(vec4 color, Image picture, vec2 at, vec2 pixel) { return Texel(picture, at) * color; }"
local LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
local BMFONT = [[
info face="Bench" size=8 unicode=1
common lineHeight=8 base=7 pages=1
page id=0 file="media/100.png"
char id=65 x=0 y=0 width=8 height=8 xoffset=0 yoffset=0 xadvance=8 page=0
]]

local function side_for(n) return n > 1000 and 1000 or 32 end

local function letter_strip()
    local strip = love.image.newImageData(9 * #LETTERS + 1, 8)
    strip:mapPixel(function(x) return x % 9 == 0 and 1 or 0, 1, 1, 1 end)
    return strip
end

local function parts(n)
    local pixels = props.pixels(side_for(n))
    return {
        pixels = pixels, side = side_for(n), pair = { pixels, pixels },
        six = props.list(6, function() return pixels end),
        image = props.image(), vertices = props.list(n, function(i) return { i, i, 0, 1 } end), prose = props.prose(n),
        font = graphics.getFont(), strip = love.image.newImageData(side_for(n) / 4, side_for(n) / 4 * 6),
    }
end

local function type_parts()
    return {
        letters = LETTERS, strip = letter_strip(), shader = SHADER, rasterizer = love.font.newRasterizer(14),
        bmfont = love.filesystem.newFileData(BMFONT, "font.fnt"), page = props.pixels(32),
        dds = props.compressed_file(),
        keep = function() end,
    }
end

local groups = {
    { of = "graphics.", once = true, make = props.module("graphics", parts),
        "newImage(pixels):release()", "newImage(pixels, { mipmaps = true }):release()",
        "newCanvas(side, side):release()",
        "newArrayImage(pair):release()", "newVolumeImage(pair):release()", "newCubeImage(six):release()",
        "newMesh(vertices):release()", "newSpriteBatch(image, n):release()", "newParticleSystem(image, n):release()",
        "newText(font, prose):release()" },
    { of = "graphics.", once = true, make = props.module("graphics", type_parts), usual = 20,
        'newFont("media/font.ttf", 8 + n / 2):getWidth(letters)', "newFont(8 + n / 2):release()",
        "setNewFont(8 + n / 2); print(letters)", "newImageFont(strip, letters):release()",
        "newShader(shader):release()",
        "validateShader(false, shader)", 'newVideo("media/film.ogv"):release()', "captureScreenshot(keep); present" },
    { of = "video.", once = true, make = props.module("video"), 'newVideoStream("media/film.ogv"):release()' },
    { of = "font.", once = true, make = props.module("font", type_parts), usual = 20,
        'newRasterizer("media/font.ttf", 8 + n / 2):release()', "newTrueTypeRasterizer(8 + n / 2):release()",
        "newBMFontRasterizer(bmfont, page):release()", "newImageRasterizer(strip, letters):release()",
        "newGlyphData(rasterizer, 65):release()" },
    { of = "image.", once = true, make = props.module("image", parts),
        "newImageData(side, side):release()", "newCubeFaces(strip):release()" },
    { of = "image.", usual = 10, make = props.module("image", type_parts), "newCompressedData(dds)",
        "isCompressed(dds)" },
    { of = "ImageData:", once = true, make = function(n) return love.image.newImageData("media/" .. n .. ".png") end,
        'encode("png"):release()', 'encode("tga"):release()' },
    { of = "sound.", once = true, make = props.module("sound"), "newSoundData(44 * n):release()" },
}

local function of_files(module, types, ...)
    for file_type in types:gmatch("%w+") do
        groups[#groups + 1] = { of = module .. ".", once = true, note = file_type,
            make = props.module(module, function(n) return { file = ("media/%d.%s"):format(n, file_type) } end), ... }
    end
end

of_files("graphics", "png jpg bmp tga", "newImage(file):release()")
of_files("audio", "wav ogg mp3 flac", 'newSource(file, "static"):release()', 'newSource(file, "stream"):release()')
of_files("sound", "ogg", "newSoundData(file):release()", "newDecoder(file):release()")

return groups
