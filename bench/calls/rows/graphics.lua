local props = require("props")
local graphics = love.graphics

local function things()
    return {
        color = { 1, 0.5, 0, 1 }, transform = love.math.newTransform(5, 5), font = graphics.newFont(14),
        image = props.image(), stats = {},
    }
end

local function colored() return { { 1, 0, 0 }, "Score ", { 1, 1, 1 }, "12345" } end

local function canvas() return graphics.newCanvas(64, 64, { mipmaps = "manual" }), { paint = graphics.clear } end

local function vertices(n) return props.list(n, function(i) return { i, i, 0, 1, 1, 1, 1, 1 } end) end

local function mesh(n)
    local it = graphics.newMesh(vertices(n), "triangles")
    it:setTexture(props.image())
    it:setDrawRange(1, 3)
    it:setVertexMap(1, 1, 1)
    return it, { image = props.image(), vertex = vertices(1)[1], vertices = vertices(n),
        map = props.list(n, math.floor), other = graphics.newMesh({ { "Shift", "float", 2 } }, 9) }
end

local function sprite_batch(texture)
    local it = graphics.newSpriteBatch(texture)
    it:add(0, 0)
    it:setColor(1, 0, 0)
    it:setDrawRange(1, 1)
    return it, { image = texture, color = { 1, 0, 0 }, shifts = graphics.newMesh({ { "Shift", "float", 2 } }, 9) }
end

local function particles(n)
    local image = props.image()
    local it = graphics.newParticleSystem(image, n)
    it:setParticleLifetime(0.5, 1)
    it:setEmissionRate(n)
    it:setSpeed(20, 90)
    it:setSpread(6)
    it:setSizes(1, 2)
    it:setColors(1, 1, 1, 1, 1, 0, 0, 0)
    it:emit(n)
    return it, { image = image, quad = graphics.newQuad(0, 0, 8, 8, image) }
end

-- LÖVE can crash when it collects a video that has been in use.
local videos = {}

local function video(settings)
    return function()
        videos[#videos + 1] = graphics.newVideo("media/film.ogv", settings)
        return videos[#videos]
    end
end

return {
    { of = "graphics.", make = props.module("graphics", things),
        "setColor(t, t, 1)", "setColor(color)", "getColor", "setBackgroundColor(t, t, t)", "getBackgroundColor",
        "setColorMask(on, true, true, true)", "getColorMask", 'setBlendMode(on and "add" or "alpha")', "getBlendMode",
        "setScissor(x, y, 9, 9)", "intersectScissor(x, y, 9, 9)", "setScissor(x, y, 9, 9); getScissor", "getScissor",
        'setStencilTest("equal", 1)', "getStencilTest", 'setDepthMode("less", on)', "getDepthMode",
        'setMeshCullMode("back")', "getMeshCullMode", 'setFrontFaceWinding("cw")', "getFrontFaceWinding",
        "setWireframe(on)", "isWireframe", 'setDefaultFilter("linear")', "getDefaultFilter",
        'setDefaultMipmapFilter("linear")', "getDefaultMipmapFilter", "setLineWidth(t)", "getLineWidth",
        'setLineStyle("rough")', "getLineStyle", 'setLineJoin("bevel")', "getLineJoin", "setPointSize(1 + t)",
        "getPointSize", "setFont(font)", "getFont", "setShader", "getShader", "setCanvas", "getCanvas",
        "origin", "translate(t, t)", "rotate(t)", "scale(on and 2 or 0.5)", "origin; shear(t, t)", "push; pop",
        "applyTransform(transform)", "replaceTransform(transform)", "transformPoint(x, y)",
        "inverseTransformPoint(x, y)", "getStackDepth", "isCreated", "isActive", "isGammaCorrect", "getWidth",
        "getHeight", "getDimensions", "getPixelWidth", "getPixelHeight", "getPixelDimensions", "getDPIScale" },
    { of = "graphics.", make = props.module("graphics", things), usual = 100,
        'push("all"); pop', "reset", "getStats", "getStats(stats)", "getRendererInfo", "getSupported",
        "getTextureTypes", "getSystemLimits", "newQuad(x, y, 16, 16, 256, 256)", "newQuad(x, y, 16, 16, image)" },
    { of = "graphics.", make = props.module("graphics"), usual = 10, "getCanvasFormats", "getImageFormats" },
    { of = "Image:", make = props.image,
        "getWidth", "getHeight", "getDimensions", "getPixelWidth", "getPixelHeight", "getPixelDimensions", "getDepth",
        "getLayerCount", "getMipmapCount", "getDPIScale", "getTextureType", "getFormat", "isReadable", "isCompressed",
        "isFormatLinear", 'setFilter(on and "linear" or "nearest")', "getFilter", "setMipmapFilter", "getMipmapFilter",
        'setWrap(on and "clamp" or "repeat")', "getWrap", "setDepthSampleMode", "getDepthSampleMode", "type",
        'typeOf("Drawable")' },
    { of = "Image:", once = true,
        make = function(n) return graphics.newImage(props.pixels(n / 10)), { pixels = props.pixels(n / 10) } end,
        "replacePixels(pixels)" },
    { of = "Canvas:", make = canvas, "getMSAA", "getMipmapMode" },
    { of = "Canvas:", make = canvas, usual = 10, "generateMipmaps", "renderTo(paint)", "newImageData():release()" },
    { of = "Quad:", make = function() return graphics.newQuad(0, 0, 16, 16, 256, 256) end,
        "setViewport(x, y, 16, 16)", "getViewport", "getTextureDimensions", "setLayer(2)", "getLayer" },
    { of = "Font:", make = function() return graphics.newFont(14), { other = graphics.newFont(14) } end,
        "getHeight", "getAscent", "getDescent", "getBaseline", "getDPIScale", "getLineHeight", "setLineHeight(t)",
        "getFilter", 'setFilter("nearest")', 'getWidth("Score 12345")', 'getKerning("A", "V")', 'hasGlyphs("Score")',
        "setFallbacks(other)" },
    { of = "Font:", once = true, make = function(n) return graphics.newFont(14), { prose = props.prose(n) } end,
        "getWidth(prose)", "getWrap(prose, 300)" },
    { of = "Text:",
        make = function() return graphics.newText(graphics.getFont(), "Score") end,
        "getWidth", "getHeight", "getDimensions", "getFont" },
    { of = "Text:", usual = 100, after = function(text) graphics.draw(text) text:clear() end,
        make = function() return graphics.newText(graphics.getFont()), { colored = colored(),
        font = graphics.getFont() } end,
        'set(on and "Score 12345" or "Lives 3")', "set(colored)", 'setf("The ship fires", 60, "center")',
        'add("Score", x, y)', 'addf("The ship fires", 60, "left", x, y)', "setFont(font)", "clear" },
    { of = "Mesh:", make = function() return mesh(9) end,
        "setVertex(2, x, y, t, t, 1, 1, 1, 1)", "setVertex(2, vertex)", "getVertex(2)",
        "setVertexAttribute(2, 1, x, y)",
        "getVertexAttribute(2, 1)", "getVertexCount", 'setAttributeEnabled("VertexColor", on)',
        'isAttributeEnabled("VertexColor")', "setTexture(image)", "getTexture", 'setDrawMode("fan")', "getDrawMode",
        "setDrawRange(1, 3)", "getDrawRange", "flush" },
    { of = "Mesh:", make = function() return mesh(9) end, usual = 100,
        "getVertexFormat", 'attachAttribute("Shift", other); detachAttribute("Shift")' },
    { of = "Mesh:", make = mesh, once = true, after = graphics.draw,
        "setVertices(vertices)", "setVertexMap(map)", "setVertexMap(map); getVertexMap" },
    { of = "SpriteBatch:", make = function() return sprite_batch(props.image()) end,
        "setColor(t, t, t)", "setColor(color)", "getColor", "getCount", "getBufferSize", "setTexture(image)",
        "getTexture", "setDrawRange(1, 1)", "getDrawRange", "flush", "clear", 'attachAttribute("Shift", shifts)' },
    { of = "SpriteBatch:", make = function() return sprite_batch(graphics.newArrayImage({ props.pixels(16) })) end,
        "clear; addLayer(1, x, y)", "setLayer(1, 1, x, y)" },
    { of = "ParticleSystem:", make = particles, once = true, "update(1 / 60)", "reset; emit(n)", "clone():release()" },
    { of = "ParticleSystem:", make = function() return particles(10) end,
        "setSpeed(x, y)", "getSpeed", "setRadialAcceleration(x)", "getRadialAcceleration", "setLinearDamping(t)",
        "getLinearDamping", "setTangentialAcceleration(x)", "getTangentialAcceleration", "setRotation(t)",
        "getRotation", "setParticleLifetime(t)", "getParticleLifetime", "setEmissionRate(x)", "getEmissionRate",
        "setEmitterLifetime(t)", "getEmitterLifetime", "setPosition(x, y)", "moveTo(x, y)", "getPosition",
        'setEmissionArea("uniform", x, y)', "getEmissionArea", 'setAreaSpread("normal", x, y)', "getAreaSpread",
        "setLinearAcceleration(x, y)", "getLinearAcceleration", "setSpin(t)", "getSpin", "setRelativeRotation(on)",
        "hasRelativeRotation", "setDirection(t)", "getDirection", "setSpread(t)", "getSpread", "setSpinVariation(t)",
        "getSpinVariation", "getCount", "start", "pause", "stop", "isActive", "isPaused", "isStopped",
        "setBufferSize(10)", "getBufferSize", 'setInsertMode("top")', "getInsertMode", "setTexture(image)",
        "getTexture", "setQuads(quad, quad)", "getQuads", "setOffset(x, y)", "getOffset", "setSizes(t, 1, 2)",
        "getSizes", "setSizeVariation(t)", "getSizeVariation", "setColors(t, t, t, 1, 1, 1, 1, 0)", "getColors" },
    { of = "Video:", make = video(), usual = 100,
        "getSource", "getStream", "getWidth", "getHeight", "getDimensions", "getPixelWidth", "getPixelHeight",
        "getPixelDimensions", 'setFilter("linear")', "getFilter", "tell", "isPlaying" },
    { of = "Video:", make = video({ audio = false }), usual = 100,
        "play; pause" },
    { of = "VideoStream:", make = function() return video({ audio = false })():getStream() end, usual = 100,
        "getFilename", "isPlaying", "play; pause", "tell" },
}
