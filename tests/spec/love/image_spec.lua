local love = require("support.love")
local scorch = require("support.scorch")
local textures = require("support.textures")

local HELPERS = [[
local new = love.image.newImageData
local function bytes(image) return (image:getString():gsub(".", function(c) return ("%02x"):format(c:byte()) end)) end
local function gradient(width, height, format)
    local image = new(width, height, format)
    image:mapPixel(function(x, y) return x / width, y / height, (x * 7 + y * 3) % 11 / 10, 1 - (x + y) % 5 / 8 end)
    return image
end
local FORMATS = { "r8", "rg8", "rgba8", "r16", "rg16", "rgba16", "r16f", "rg16f", "rgba16f", "r32f", "rg32f", "rgba32f",
    "rgba4", "rgb5a1", "rgb565", "rgb10a2", "rg11b10f" }
]]

local COMPRESSED, words, noise = textures.COMPRESSED, textures.words, textures.noise

-- Two rows of three pixels, not compressed. Type 1 is half floats and type 2 floats; every one is below 2.
local function exr(channels, pixel_type)
    local function attribute(name, kind, value)
        return ("%s\0%s\0%s%s"):format(name, kind, words(false, #value), value)
    end
    local window, one = words(false, 0, 0, 2, 1), words(false, 0x3F800000)
    local header = "v/1\1\2\0\0\0"
        .. attribute("channels", "chlist", channels:gsub(".", function(name)
            return name .. "\0" .. words(false, pixel_type, 0, 1, 1)
        end) .. "\0")
        .. attribute("compression", "compression", "\0") .. attribute("dataWindow", "box2i", window)
        .. attribute("displayWindow", "box2i", window) .. attribute("lineOrder", "lineOrder", "\0")
        .. attribute("pixelAspectRatio", "float", one) .. attribute("screenWindowCenter", "v2f", words(false, 0, 0))
        .. attribute("screenWindowWidth", "float", one) .. "\0"
    local size = 3 * #channels * 2 * pixel_type
    local rows = noise(2 * size):gsub(".", function(byte) return string.char(byte:byte() % 64) end)
    return header .. words(false, #header + 16, 0, #header + 24 + size, 0, 0, size) .. rows:sub(1, size)
        .. words(false, 1, size) .. rows:sub(size + 1)
end

local function converted(...)
    local folder, files = scorch.folder(), {}
    local command = "convert -seed 1 -size 19x13 plasma: -alpha set -channel A -fx 'i/w' +channel -depth 8"
    for _, output in ipairs({ ... }) do
        command = ("%s \\( +clone %s +delete \\)"):format(command, (output:gsub("%S+$", "-write %0")))
    end
    scorch.shell(("cd %s && %s null:"):format(folder, command))
    for _, output in ipairs({ ... }) do
        local name = output:match("[%w.]+$")
        files[name] = scorch.read(folder .. "/" .. name)
    end
    return files
end

local function pictures()
    local files = converted("plain.png", "png8:palette.png", "-colorspace gray grey.png", "png64:deep.png",
        "-interlace png interlaced.png", "alpha.bmp", "-alpha off bmp3:opaque.bmp", "plain.tga",
        "-compress rle runs.tga",
        "-alpha off light.hdr", "-alpha off -sampling-factor 1x1 photo.jpg")
    files["bgra.dds"], files["rg16.dds"] = textures.PLAIN["bgra.dds"], textures.PLAIN["rg16.dds"]
    files["half.exr"], files["opaque.exr"], files["depth.exr"] = exr("ABGR", 1), exr("BGR", 1), exr("BGRZ", 2)
    return files
end

describe("love.image", function()
    it("stores, reads and pastes every format as LÖVE does", function()
        love.same(HELPERS .. [[
            local values = { 0, 1, 0.5, 0.3, 0.1, 1 / 3, -2, 7.25, 1e-5, 1e-7, 65519, 65536, 1e30, 0.998, 127.5 / 255 }
            for _, format in ipairs(FORMATS) do
                local image = new(#values, 1, format)
                for x, value in ipairs(values) do
                    image:setPixel(x - 0.5, 0.9, value, 1 - value, value / 2, x % 2 == 0 and value or nil)
                    print(("%a %a %a %a"):format(image:getPixel(x - 1, 0)))
                end
                show(image:getFormat(), image:getSize(), bytes(image), bytes(gradient(3, 2, format):clone()))
                for _, other in ipairs(FORMATS) do
                    local target = new(5, 3, other)
                    target:paste(gradient(7, 3, format), -1, 1)
                    -- From other formats, LÖVE swaps green and blue on the way into rgba16.
                    if other ~= "rgba16" or format:match("^rgba[813]") then
                        show(format, other, bytes(target))
                    end
                end
            end
            math.randomseed(5)
            for _ = 1, 200 do
                local target, numbers = new(4, 3), {}
                for index = 1, 2 + math.random(0, 4) do
                    numbers[index] = math.random(-4, 6)
                end
                target:paste(gradient(5, 4), unpack(numbers))
                show(numbers, bytes(target))
            end
        ]])
    end)

    it("maps, cuts, encodes and complains as LÖVE does", function()
        love.same(HELPERS .. [[
            local image = gradient(4, 3)
            image:setPixel(1, 1, { 0.2, 0.4, 0.6 })
            image:mapPixel(function(x, y, r, _, b) return b, image:getPixel(x - 1, y), r end, 1.5, 1, 2.5, 2)
            show(bytes(image), image:getWidth(), image:getHeight(), image:typeOf("Data"), image:getDimensions())
            show(bytes(image:encode("tga")), image:encode("png"):getFilename(), bytes(new(image:encode("png"))))
            show(bytes(new(gradient(2, 2, "rgba16"):encode("png"))), bytes(new(1, 2, "rg8", "abcd")))
            show(image:encode("png", "saved.png"):getFilename(), bytes(new("saved.png")))
            for _, size in ipairs({ { 6, 8 }, { 8, 6 }, { 1, 6 }, { 12, 2 } }) do
                for _, face in ipairs({ love.image.newCubeFaces(gradient(unpack(size))) }) do
                    show(bytes(face))
                end
            end
            for _, mistake in ipairs({
                function() new(0, 1) end, function() new(1) end, function() new({}) end,
                function() new(1, 1, "DXT1") end, function() new(1, 1, "pink") end,
                function() new(1, 1, nil, "abc") end,
                function() new("script.lua") end, function() new(love.data.newByteData("no picture")) end,
                function() image:getPixel(4, 0) end, function() image:getPixel(0, -0.5) end,
                function() image:setPixel(0, 0 / 0, 1, 1, 1) end, function() image:mapPixel(print, 1) end,
                function() image:mapPixel() end, function() image:mapPixel(print, "1") end,
                function() image:paste(image) end, function() new(1, 1, "r8"):encode("png") end,
                function() love.image.newCubeFaces(new(5, 5)) end,
                function() love.image.newCompressedData("script.lua") end,
            }) do
                show((select(2, pcall(mistake)):gsub("^.-:%d+: ", "")))
            end
        ]])
    end)

    it("maps every format as getPixel and setPixel would, with the JIT on and off", function()
        love.run(HELPERS .. [[
            local function shade(x, y, r, g, b) return g * 3 - 1, b + x / 40, r * y, x % 2 == 0 and r or nil end
            for _, switch in ipairs({ jit.on, jit.off }) do
                switch()
                for _, format in ipairs(FORMATS) do
                    local mapped = gradient(20, 9, format)
                    local by_hand = mapped:clone()
                    mapped:mapPixel(shade, 1, 2, 18, 6)
                    for y = 2, 7 do
                        for x = 1, 18 do
                            by_hand:setPixel(x, y, shade(x, y, by_hand:getPixel(x, y)))
                        end
                    end
                    assert(mapped:getString() == by_hand:getString(), format)
                end
            end
        ]])
    end)

    it("decodes the files that LÖVE decodes", function()
        love.same(HELPERS .. [[
            for _, name in ipairs(love.filesystem.getDirectoryItems("")) do
                if name:match("jpg$") then
                    show(("%.1f %.1f %.1f %.1f"):format(new(name):getPixel(3, 4)))
                elseif not name:match("lua$") then
                    show(name, new(name):getFormat(), love.image.isCompressed(name), bytes(new(name)))
                end
            end
        ]], { files = pictures() })
    end)

    it("parses compressed pictures as LÖVE does", function()
        love.same(HELPERS .. [[
            for _, name in ipairs(love.filesystem.getDirectoryItems("")) do
                if love.image.isCompressed(name) then
                    local image = love.image.newCompressedData(name):clone()
                    local last = image:getMipmapCount()
                    show(name, image:getFormat(), last, image:getWidth(), image:getHeight(last),
                        image:getDimensions(last))
                    show(bytes(image))
                    try(function() image:getWidth(last + 1) end)
                end
            end
        ]], { files = COMPRESSED })
    end)

    it("makes each kind of texture of compressed data, or refuses without a wrong call to the driver", function()
        for _, embedded in ipairs({ false, true }) do
            local run = love.run([[
                for _, name in ipairs(love.filesystem.getDirectoryItems("")) do
                    for _, kind in ipairs(love.image.isCompressed(name) and { "Array", "Cube", "Volume" } or {}) do
                        local slices = kind == "Cube" and { name, name, name, name, name, name } or { name, name }
                        print(name, kind, pcall(love.graphics["new" .. kind .. "Image"], slices))
                    end
                end
            ]], { files = COMPRESSED, embedded = embedded })
            assert.matches("etc.pkm\tArray\ttrue", run.stdout)
            assert.matches("etc.pkm\tVolume\tfalse\t[^\n]*cannot make a volume texture in the", run.stdout)
        end
    end)

    it("refuses files that are cut off or damaged, and an image released while it is mapped", function()
        local files = pictures()
        for name, contents in pairs(COMPRESSED) do
            files[name] = contents
        end
        love.run(HELPERS .. [[
            math.randomseed(1)
            for _, name in ipairs(love.filesystem.getDirectoryItems("")) do
                local whole = love.filesystem.read(name)
                local load = love.image.isCompressed(name) and love.image.newCompressedData or new
                if load ~= new or name:match("png$") or name:match("r$") or name:match("dds$") then
                    assert(not pcall(load, love.data.newByteData(whole:sub(1, math.floor(#whole * 0.6)))), name)
                    for _ = 1, 40 do
                        local at = math.random(math.min(#whole, 150))
                        pcall(load, love.data.newByteData(whole:sub(1, at - 1) .. "\9" .. whole:sub(at + 1)))
                    end
                end
            end
            assert(select(2, pcall(new, 1e5, 1e5)):find("past the limit"))
            for _, format in ipairs({ "rgba8", "r16", "rgb565" }) do
                local image = new(99, 99, format)
                local _, message = pcall(image.mapPixel, image, function(_, y)
                    return y == 90 and image:release() and 1 or 0, 0, 0
                end)
                assert(message:find("released"), message)
            end
        ]], { files = files })
    end)
end)
