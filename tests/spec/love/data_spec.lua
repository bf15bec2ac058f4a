local love = require("support.love")

-- LÖVE lists an enum's names in the order of its hash table.
local PRELUDE = [[
    local data = love.data
    local function try(name, ...)
        local results = { pcall(data[name], ...) }
        if not results[1] then
            results[2] = results[2]:gsub("expected one of.*", ""):gsub(" to '.-'", "")
        end
        show(name, unpack(results))
    end
    local function noise(length, variety)
        local bytes, state = {}, length + 1
        for i = 1, length do
            state = state * 16807 % 2147483647
            bytes[i] = string.char(state % variety)
        end
        return table.concat(bytes)
    end
]]

describe("love.data", function()
    it("compresses, encodes and hashes as LÖVE does", function()
        love.same(PRELUDE .. [[
            local function hex(text) return data.encode("string", "hex", text) end
            for _, format in ipairs({ "lz4", "zlib", "gzip", "deflate" }) do
                for _, plain in ipairs({ "a", noise(100, 256), noise(70000, 3), ("x"):rep(300000) }) do
                    for _, level in ipairs({ -1, 1, 9, 99 }) do
                        local packed = data.compress("data", format, plain, level)
                        show(packed, packed:clone():getFormat(), data.decompress("string", packed) == plain,
                            data.decompress("data", format, packed:getString()):getString() == plain,
                            format == "lz4" and hex(packed:getString():sub(1, 4)) or hex(data.hash("sha1", packed)))
                    end
                end
                show(data.decompress("string", format, data.compress("string", format, "")))
                try("decompress", "string", format, "x")
                try("decompress", "string", format, data.compress("string", format, noise(999, 9)):sub(1, 99))
            end
            try("decompress", "string", "zlib", data.compress("string", "gzip", "either header"))
            try("decompress", "string", "lz4", "\20\0\0\0\26a\1\0\80aaaaa")
            for length = 1, 50, 7 do
                for _, line in ipairs({ 0, 4, 8, 12, 76 }) do
                    local coded = data.encode("string", "base64", noise(length, 256), line)
                    show(coded, data.decode("string", "base64", coded) == noise(length, 256))
                end
            end
            for _, coded in ipairs({ "", "QQ==", "QUI=", " Q U\nJ D ", "QU*JD", "0x4aF", "4g41" }) do
                show(hex(data.decode("string", "base64", coded)), hex(data.decode("string", "hex", coded)))
            end
            for _, method in ipairs({ "sha1", "sha224", "sha256", "sha384", "sha512" }) do
                for _, length in ipairs({ 0, 3, 64, 1000 }) do show(hex(data.hash(method, noise(length, 256)))) end
            end
            try("hash", "crc", "")
            try("hash", "md5", {})
            try("compress", "text", "lz4", "")
            try("compress", "data", "rar", "")
            try("encode", "data", "base32", "")
            try("decode", "data", "hex", {})
        ]])
    end)

    it("has LÖVE's ByteData and DataView, and packs as LÖVE does", function()
        love.same(PRELUDE .. [[
            local ffi = require("ffi")
            local bytes = data.newByteData("abcdef")
            local view, copy = data.newDataView(data.newDataView(bytes, 1, 4), 1, 2), bytes:clone()
            ffi.cast("char *", view:getFFIPointer())[0] = 67
            ffi.cast("char *", bytes:getPointer())[3] = 68
            show(bytes:getString(), copy:getString(), bytes:release(), collectgarbage(), view:clone():getString(), view)
            show(data.newByteData(3):getString(), data.newByteData(copy, 2):getString(), type(view:getFFIPointer()))
            jit.off()
            show(ffi.string(view:getFFIPointer(), 2))
            for _, arguments in ipairs({ { 0 }, { -1 }, { "" }, { {} }, { bytes }, { copy, -1, 1 }, { copy, 6, 1 },
                { copy, 0, 0 }, { copy, 2, 5 }, { copy, 5, 1 } }) do
                try("newByteData", unpack(arguments))
                try("newDataView", unpack(arguments))
            end
            for _, case in ipairs({
                { "bBhH", -128, 255, -2, 65535 }, { ">i3<I3=i", -2, 70000, 5 }, { "lLjJT", -1, 2, -2 ^ 53, 4, 5 },
                { ">i16<I9", -3, 3 }, { "fdn>fd", 0.1, 0.1, -1 / 0, 1.5, 1e300 }, { "zs1>s2s", "a", "", "b\0", "c" },
                { "c3 c0 x", "ab", "" }, { "!bi4bXi8b!2bd", 1, 2, 3, 4, 5, 6 }, { "!4bs4", 1, "x" }, { "b", 128 },
                { "B", -1 }, { "i", 1.5 }, { "i", "7" }, { "ii", 1 }, { "i17", 1 }, { "i0", 1 }, { "c", "" },
                { "c1", "ab" },
                { "z", "a\0" }, { "s1", ("x"):rep(256) }, { "!3i", 1 }, { "X" }, { "Xz" }, { "y" }, { "f", {} },
            }) do
                try("pack", "string", unpack(case))
                try("getPackedSize", case[1])
                local done, packed = pcall(data.pack, "data", unpack(case))
                if done then
                    try("unpack", case[1], packed)
                    try("unpack", case[1], packed:getString():sub(1, -2))
                end
            end
            for position = -5, 6 do try("unpack", "B", "abcd", position) end
            try("unpack", "i9", "\0\0\0\0\0\0\0\0\1")
            try("unpack", "zz", "a\0b")
        ]])
    end)

    it("gives MD5's published digest, which Debian's LÖVE does not", function()
        local run = love.run([[print(love.data.encode("string", "hex", love.data.hash("md5", "abc")))]])
        assert.equal("900150983cd24fb0d6963f7d28e17f72\n", run.stdout)
    end)

    it("refuses what would be too large, and survives damaged input", function()
        local run = love.run(PRELUDE .. [[
            try("newByteData", 2 ^ 40)
            try("decompress", "string", "lz4", "\255\255\255\127" .. ("\0"):rep(5e6))
            try("pack", "string", "c2000000000", "")
            try("unpack", "s8", ("\255"):rep(9))
            math.randomseed(1)
            for _, format in ipairs({ "lz4", "zlib", "gzip", "deflate" }) do
                local packed = data.compress("string", format, noise(300, 4))
                for at = 1, #packed do
                    local damaged = packed:sub(1, at - 1) .. string.char(math.random(0, 255)) .. packed:sub(at + 1)
                    pcall(data.decompress, "string", format, damaged)
                    assert(not pcall(data.decompress, "string", format, packed:sub(1, at - 1)) or format == "lz4")
                end
            end
        ]])
        assert.matches("limit of 1 GiB.*limit of 1 GiB.*format result too large.*data string too short", run.stdout)
    end)
end)
