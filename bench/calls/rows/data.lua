-- Bytes, pixels, samples and glyphs in memory.
local props = require("props")

local function bytes(n)
    local prose = props.prose(n)
    return {
        prose = prose, data = love.data.newByteData(prose), packed = love.data.pack("string", "<i4fs", 1, 2, "name"),
        base64 = love.data.encode("string", "base64", prose), hex = love.data.encode("string", "hex", prose),
        lz4 = love.data.compress("data", "lz4", prose), zlib = love.data.compress("data", "zlib", prose),
    }
end

local function shade(x, _, r, g, b, a) return g, b, r + x / 1000, a end

local groups = {
    { of = "data.", once = true, make = props.module("data", bytes),
        'compress("string", "lz4", prose)', 'compress("string", "zlib", prose)', 'decompress("string", lz4)',
        'decompress("string", zlib)', 'encode("string", "base64", prose)', 'encode("string", "hex", prose)',
        'decode("string", "base64", base64)', 'decode("string", "hex", hex)', 'hash("md5", prose)',
        'hash("sha1", prose)', 'hash("sha256", prose)', 'hash("sha512", prose)', "newByteData(prose)" },
    { of = "math.", once = true, make = props.module("math", bytes), "compress(prose)", "decompress(lz4)" },
    { of = "data.", usual = 100, make = props.module("data", bytes(9)),
        'pack("string", "<i4fs", i, x, "name")', 'unpack("<i4fs", packed)', 'getPackedSize("<i4f")',
        "newDataView(data, 1, 4):clone()" },
    { of = "ByteData:", make = function() return bytes(64).data end,
        "getSize", "getString", "getPointer", "getFFIPointer", "clone" },
    { of = "CompressedData:", make = function() return bytes(64).lz4 end, "getFormat", "clone" },
    { of = "FileData:", make = function() return love.filesystem.newFileData("words", "a.txt") end,
        "getFilename", "getExtension", "clone" },
    { of = "CompressedImageData:", make = function() return love.image.newCompressedData(props.compressed_file()) end,
        "getDimensions", "getWidth", "getHeight", "getMipmapCount", "getFormat", "clone" },
    { of = "ImageData:", make = function() return love.image.newImageData(800, 600), { color = { 1, 0, 0, 1 } } end,
        "getFormat", "getWidth", "getHeight", "getDimensions", "getPixel(x, y)", "setPixel(x, y, t, t, t, 1)",
        "setPixel(x, y, color)" },
    { of = "ImageData:", once = true,
        make = function(n)
            return props.pixels(n / 20), { source = props.pixels(n / 20), deep = props.pixels(n / 20, "rgba16") }
        end,
        "clone():release()", "paste(source, 1, 1)", "paste(deep, 1, 1)" },
    { of = "SoundData:", make = function() return love.sound.newSoundData(10001) end,
        "getChannelCount", "getChannels", "getBitDepth", "getSampleRate", "getSampleCount", "getDuration",
        "getSample(i)", "getSample(i, 2)", "setSample(i, t)", "setSample(i, 2, t)" },
    { of = "SoundData:", note = "8 bits", make = function() return love.sound.newSoundData(10001, 8000, 8, 1) end,
        "getSample(i)", "setSample(i, t)" },
    { of = "SoundData:", once = true, make = function(n) return love.sound.newSoundData(n) end, "clone():release()" },
    { of = "Decoder:", make = function() return love.sound.newDecoder("media/10000.ogg") end, usual = 100,
        "getChannelCount", "getChannels", "getBitDepth", "getSampleRate", "getDuration" },
    { of = "Decoder:", make = function() return love.sound.newDecoder("media/10000.ogg") end, usual = 1,
        "clone():release()", "seek(t * 9); decode" },
    { of = "Rasterizer:", make = function() return love.font.newRasterizer(14) end,
        "getHeight", "getLineHeight", "getAdvance", "getAscent", "getDescent", "getGlyphCount", 'hasGlyphs("Score")' },
    { of = "Rasterizer:", make = function() return love.font.newRasterizer(14) end, usual = 10, 'getGlyphData("A")' },
    { of = "GlyphData:", make = function() return love.font.newRasterizer(14):getGlyphData("A") end,
        "clone", "getWidth", "getHeight", "getDimensions", "getGlyph", "getGlyphString", "getAdvance", "getBearing",
        "getBoundingBox", "getFormat" },
}

for format in ("r8 rgba8 r16 rgba16 r16f rgba16f r32f rgba32f rgb565 rgba4 rgb5a1 rgb10a2 rg11b10f"):gmatch("%w+") do
    groups[#groups + 1] = { of = "ImageData:", once = true, note = format,
        make = function(n) return props.pixels(2 * math.sqrt(n), format), { shade = shade } end, "mapPixel(shade)" }
end

return groups
