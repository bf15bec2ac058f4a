-- Texture files of every kind, written out byte by byte.
local textures = {}

local function words(big_endian, ...)
    local parts = {}
    for index, word in ipairs({ ... }) do
        local little = string.char(word % 256, math.floor(word / 2 ^ 8) % 256, math.floor(word / 2 ^ 16) % 256,
            math.floor(word / 2 ^ 24))
        parts[index] = big_endian and little:reverse() or little
    end
    return table.concat(parts)
end

local function noise(length)
    local parts = {}
    for index = 1, length do
        parts[index] = string.char(index * 37 % 251)
    end
    return table.concat(parts)
end

local function dds(width, height, levels, format, body)
    return "DDS " .. words(false, 124, 0x21007, height, width, 0, 0, levels) .. ("\0"):rep(44)
        .. words(false, 32) .. format .. words(false, 0x1000, 0, 0, 0, 0) .. body
end

local function tagged(tag)
    return words(false, 4) .. tag .. ("\0"):rep(20)
end

local function ktx(big_endian)
    return "\171KTX 11\187\r\n\26\n" .. words(big_endian, 0x04030201, 0, 1, 0, 0x9278, 0, 8, 4, 0, 0, 1, 2, 4, 0, 32)
        .. noise(32) .. words(big_endian, 16) .. noise(16)
end

textures.COMPRESSED = {
    ["dxt1.dds"] = dds(8, 8, 4, tagged("DXT1"), noise(56)),
    ["bc5.dds"] = dds(5, 9, 1, tagged("ATI2"), noise(96)),
    ["bc7.dds"] = dds(4, 4, 1, tagged("DX10"), words(false, 99, 3, 0, 1, 0) .. noise(16)),
    ["little.ktx"] = ktx(false),
    ["big.ktx"] = ktx(true),
    ["etc.pkm"] = "PKM 20\0\7\0\8\0\4\0\7\0\3" .. noise(16),
    ["6x5.astc"] = "\19\171\161\92\6\5\1\13\0\0\5\0\0\1\0\0" .. noise(48),
    ["new.pvr"] = "PVR\3" .. words(false, 0, 3, 0, 0, 0, 16, 16, 1, 1, 1, 3, 4, 0) .. noise(192),
    ["signed.pvr"] = "PVR\3" .. words(false, 0, 13, 0, 0, 1, 4, 4, 1, 1, 1, 1, 0) .. noise(16),
    ["old.pvr"] = words(false, 52, 4, 8, 1, 0x36, 16, 4, 0, 0, 0, 0) .. "PVR!" .. words(false, 1) .. noise(16),
}

textures.PLAIN = {
    ["bgra.dds"] = dds(3, 2, 1, words(false, 0x41, 0, 32, 0xFF0000, 0xFF00, 0xFF, 0xFF000000), noise(24)),
    ["rg16.dds"] = dds(3, 2, 1, tagged("DX10"), words(false, 35, 3, 0, 1, 0) .. noise(24)),
}

textures.words, textures.noise = words, noise

return textures
