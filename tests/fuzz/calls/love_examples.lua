-- Calls that chance would hardly find. In a method's, false stands for any object of its type.
local make = require("love_objects")
local values = require("values")
local pick, object = values.pick, values.object

jit.off(true, true)

local function images(count)
    local list = {}
    for index = 1, count do
        list[index] = make.ImageData()
    end
    return list
end

local function callback() return values.of_type("function") end
local function depth_canvas() return love.graphics.newCanvas(8, 8, { format = "depth16", readable = true }) end

local function layered_batch()
    local batch = love.graphics.newSpriteBatch(love.graphics.newArrayImage(images(2)), 2)
    batch:addLayer(1)
    return values.keep(batch, "SpriteBatch")
end

local FORMAT = { { "VertexPosition", "float", 3 }, { "VertexColor", "byte", 4 }, { "tint", "unorm16", 2 } }
local WORDS = { { 1, 0, 0 }, "some é\n", { 0, 1, 0, 1 }, "more words" }

return {
    ["audio.newQueueableSource"] = function() return { 8000, 16, 1, 2 } end,
    ["audio.newSource"] = function() return { "film.ogv", pick({ "stream", "static" }) } end,
    ["audio.setEffect"] = function() return { "a", { type = pick({ "reverb", "echo", "chorus" }), volume = 1 } } end,
    ["data.decompress"] = function() return { "data", "lz4", love.data.compress("string", "lz4", "words") } end,
    ["data.pack"] = function() return { "data", "<i4s2z", 1, "a", "b" } end,
    ["data.unpack"] = function() return { "<i4s2z", love.data.pack("string", "<i4s2z", 1, "a", "b"), 1 } end,
    ["filesystem.lines"] = function() return { "conf.lua" } end,
    ["filesystem.mount"] = function()
        return { pick({ love.filesystem.newFileData("a.zip"), object("DroppedFile") }), pick({ "", "a" }) }
    end,
    ["font.newBMFontRasterizer"] = function()
        return { love.filesystem.newFileData("info a=1\nchar id=65 width=4 height=4", "a.fnt"), object("ImageData") }
    end,
    ["graphics._newVideo"] = function() return { object("VideoStream"), 1 } end,
    ["graphics.clear"] = function() return { { 1, 0, 0, 1 }, { 0, 1, 0, 1 }, true, 1 } end,
    ["graphics.drawLayer"] = function() return { love.graphics.newArrayImage(images(2)), 1, make.Quad(), 1, 1 } end,
    ["graphics.newArrayImage"] = function() return { images(2), { mipmaps = true } } end,
    ["graphics.newCanvas"] = function()
        return { 8, 8, 2, { type = pick({ "2d", "array", "cube", "volume" }), mipmaps = "auto", format = "r16f" } }
    end,
    ["graphics.newCubeImage"] = function() return { images(6), { mipmaps = true } } end,
    ["graphics.newImageFont"] = function() return { make.ImageData(), "ab", 1 } end,
    ["graphics.newMesh"] = function() return { FORMAT, pick({ 4, { { 1 }, { 3, 4 } }, make.ByteData() }), "fan" } end,
    ["graphics.newShader"] = function() return { "vec4 position(mat4 m, vec4 at) { return m * at; }" } end,
    ["graphics.newVideo"] = function() return { "film.ogv", { audio = true } } end,
    ["graphics.newVolumeImage"] = function() return { images(2), { mipmaps = true } } end,
    ["graphics.polygon"] = function() return { pick({ "fill", "line" }), { 0, 0, 9, 0, 9, 9, 0, 9 } } end,
    ["graphics.printf"] = function() return { WORDS, 1, 1, 16, "justify" } end,
    ["graphics.setCanvas"] = function()
        return { { { object("Canvas"), layer = 1, face = 1, mipmap = 1 }, stencil = true, depth = true } }
    end,
    ["graphics.validateShader"] = function() return { false, "void effect() {}" } end,
    ["image.newCompressedData"] = function() return { "a.dds" } end,
    ["image.newCubeFaces"] = function() return { love.image.newImageData(4, 24) } end,
    ["image.newImageData"] = function() return { 8, 10, pick({ "rgba8", "rg16f", "r32f" }), make.ByteData() } end,
    ["joystick.setGamepadMapping"] = function() return { ("0"):rep(32), "a", pick({ "button", "hat" }), 1, "u" } end,
    ["kit.collideSprites"] = function() return { object("Image"), 0, 0, object("ImageData"), 1, 1 } end,
    ["kit.spriteGetBounds"] = function() return { object("Image") } end,
    ["math.decompress"] = function() return { object("CompressedData") } end,
    ["math.setRandomState"] = function() return { love.math.getRandomState() } end,
    ["math.triangulate"] = function() return { { 0, 0, 9, 0, 4, 4, 9, 9, 0, 9 } } end,
    ["physics.newChainShape"] = function() return { true, { 0, 0, 9, 0, 9, 9, 0, 9 } } end,
    ["physics.newGearJoint"] = function() return { object("RevoluteJoint"), object("PrismaticJoint"), 2 } end,
    ["physics.newPolygonShape"] = function() return { { 0, 0, 9, 0, 9, 9, 0, 9 } } end,
    ["physics.newRectangleShape"] = function() return { 1, 1, 9, 9, 1 } end,
    ["sound.newDecoder"] = function() return { pick({ "film.ogv", "a.wav", "a.mod" }), 512 } end,
    ["sound.newSoundData"] = function() return { 16, 8000, 8, 2 } end,
    ["touch.getPosition"] = love.touch.getTouches,
    ["touch.getPressure"] = love.touch.getTouches,
    ["video.newVideoStream"] = function() return { "film.ogv" } end,
    ["Body:getLocalPoints"] = function() return { false, 1, 2, 3, 4 } end,
    ["Body:getWorldPoints"] = function() return { false, 1, 2, 3, 4 } end,
    ["Canvas:newImageData"] = function() return { false, 1, 1, 0, 0, 2, 2 } end,
    ["Canvas:setDepthSampleMode"] = function() return { depth_canvas(), "less" } end,
    ["DroppedFile:open"] = function() return { false, pick({ "r", "r", "a" }) } end,
    ["File:write"] = function() return { love.filesystem.newFile("a", "w"), "words", 2 } end,
    ["Image:replacePixels"] = function() return { false, object("ImageData"), 1, 1, 0, 0, true } end,
    ["Joystick:getGamepadMapping"] = function() return { false, "a" } end,
    ["Joystick:isGamepadDown"] = function() return { false, "a", "start" } end,
    ["Mesh:attachAttribute"] = function() return { false, "VertexColor", object("Mesh"), "perinstance" } end,
    ["Mesh:isAttributeEnabled"] = function() return { false, "VertexColor" } end,
    ["Mesh:setAttributeEnabled"] = function() return { false, "VertexColor", false } end,
    ["Mesh:setVertexMap"] = function() return { false, pick({ { 1, 2 }, make.ByteData() }), "uint16", 3 } end,
    ["Mesh:setVertices"] = function() return { false, pick({ { { 1, 2, 3 } }, make.ByteData() }), 1, 1 } end,
    ["ParticleSystem:setColors"] = function() return { false, { 1, 1, 1, 1 }, { 0, 0, 0 } } end,
    ["RandomGenerator:setState"] = function() return { false, love.math.getRandomState() } end,
    ["Shader:send"] = function()
        return pick({
            { false, "tint", { 1, 1, 1, 1 }, { 1, 1, 1, 1 } }, { false, "tint", make.ByteData(), 0, 16 },
            { false, "turn", "column", { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } } }, { false, "other", object("Image") },
        })
    end,
    ["Shader:sendColor"] = function() return { false, "tint", { 1, 1, 1, 1 } } end,
    ["Source:queue"] = function() return { false, make.SoundData(), 0, 16 } end,
    ["Source:setEffect"] = function() return { false, "a", { type = "lowpass", highgain = 0.5 } } end,
    ["SpriteBatch:addLayer"] = function() return { layered_batch(), 1, object("Quad"), 1, 1 } end,
    ["SpriteBatch:attachAttribute"] = function() return { false, "VertexColor", object("Mesh") } end,
    ["SpriteBatch:setLayer"] = function() return { layered_batch(), 1, 2, 1, 1 } end,
    ["Text:addf"] = function() return { false, WORDS, 16, "center", 1, 1 } end,
    ["Transform:setMatrix"] = function() return { false, "row", { make.Transform():getMatrix() } } end,
    ["World:setCallbacks"] = function() return { false, callback(), callback(), callback(), callback() } end,
}
