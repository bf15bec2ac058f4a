-- The game that calls LÖVE's functions and methods, and the kit's.
local driver = require("driver")
local job = require("job")
local make = require("love_objects")
local values = require("values")
local pick, object = values.pick, values.object

jit.off(true, true)

-- It would start a browser.
local LEFT_ALONE = { openURL = true, __gc = true, __index = true }
local MOST_BODIES = 50
local DRAWN = { "Canvas", "Image", "Mesh", "ParticleSystem", "SpriteBatch", "Text", "Video" }

local front = {
    make = make,
    children = {
        Data = { "ByteData", "DataView", "FileData", "ImageData", "SoundData", "GlyphData", "CompressedData" },
        Drawable = DRAWN, Texture = { "Canvas", "Image" }, Object = { "Quad", "Body" },
        Shape = { "ChainShape", "CircleShape", "EdgeShape", "PolygonShape" },
        Joint = { "RevoluteJoint", "PrismaticJoint", "GearJoint", "MouseJoint", "WeldJoint" },
    },
    kind_of = function(value)
        local methods = type(value) == "userdata" and getmetatable(value)
        return methods and rawget(methods, "typeOf") and value:type() or nil
    end,
    is_stale = function(message) return message:find("released") or message:find("destroyed") end,
    spoil = function(value)
        value[value.destroy and values.chance(0.7) and "destroy" or "release"](value)
    end,
    strings = {
        "conf.lua", "film.ogv", "a.png", "a.wav", "a.mod", "a.ttf", "a.zip", "a.dds", "new/file", "space", "tint",
        "turn", "other", "count", "VertexPosition", "float", "byte", "rgba8", "r16f", "depth16", "dxt1", "<i4s2z",
        "array", "volume", "cube", "reverb", "lowpass", "auto", "linear", "w", "png",
        "vec4 effect(vec4 c, Image t, vec2 uv, vec2 xy) { return",
    },
    keys = {
        "type", "format", "mipmaps", "msaa", "dpiscale", "readable", "linear", "depth", "stencil", "depthstencil",
        "layer", "face", "mipmap", "volume", "highgain", "audio", "x", "display", "minwidth",
    },
    enums = {
        Key = { "a", "space" }, Scancode = { "a", "space" }, SystemCursor = { "hand" }, GamepadAxis = { "leftx" },
        GamepadButton = { "a" },
    },
    answers = {
        function() return 1, 1, 1, 1 end, function() return 1, 1, 1, 1 end,
        function() return values.anything(2), values.anything(2) end,
        function() error("from a callback") end,
    },
    by_name = {
        easing = function() return "quadIn" end, table = function() return { x = 1 } end,
        targets = function() return { x = values.number() } end,
    },
    examples = require("love_examples"),
    targets = {},
}

-- The argument at `place` says how long to wait.
local function briefly(place)
    return function(waiting)
        return function(...)
            local arguments = { ... }
            arguments[place] = math.min(math.abs(tonumber(arguments[place]) or 1), 1e-4)
            return waiting(unpack(arguments, 1, math.max(place, select("#", ...))))
        end
    end
end

-- These would rightly wait for ever, or nearly.
local TAMERS = {
    ["Channel:demand"] = briefly(2), ["Channel:supply"] = briefly(3),
    ["event.wait"] = function(wait)
        return function(...)
            love.event.push("focus", true)
            return wait(...)
        end
    end,
}

local function add_target(prefix, scope, name, owner)
    local target = { name = prefix .. name, group = prefix:match("%w+"), forms = {}, owner = owner }
    local sample = owner and make[owner]()
    for _, form in ipairs(job.forms[owner and ":" .. name or target.name] or {}) do
        if not owner or sample:typeOf(form.owner) then
            target.group, target.is_raw = form.group, target.is_raw or form.is_raw
            target.forms[#target.forms + 1] = not form.is_raw and form or nil
        end
    end
    function target.find()
        return TAMERS[target.name] and TAMERS[target.name](scope[name]) or scope[name]
    end
    table.insert(front.targets, target)
end

local function add_targets(prefix, scope, owner)
    for _, name in ipairs(values.sorted_keys(scope)) do
        if type(scope[name]) == "function" and not LEFT_ALONE[name] then
            add_target(prefix, scope, name, owner)
        end
    end
end

-- Puts to use what the calls have left behind, and then undoes what would make all later calls fail, or slow.
local function play()
    for _, kind in ipairs({ "World", pick(DRAWN), pick(DRAWN) }) do
        local value = object(kind)
        driver.trace("play", { value, n = 1 })
        pcall(function() value:update(1 / 60) end)
        pcall(love.graphics.draw, value)
    end
    pcall(love.graphics.reset)
    repeat until not pcall(love.graphics.pop)
    pcall(love.graphics.present)
    pcall(love.physics.setMeter, 30)
    pcall(function() return make.World():getBodyCount() > MOST_BODIES and make.World():destroy() end)
    if not love.window.isOpen() or love.graphics.getWidth() * love.graphics.getHeight() > 1e5 then
        pcall(love.window.setMode, 64, 64)
    end
    for _, name in ipairs(front.strings) do
        love.filesystem.remove(name)
    end
end

local function start()
    love.setDeprecationOutput(false)
    local dropped = {}
    love.event.pump()
    for name, first in love.event.poll() do
        if name == "filedropped" then
            dropped[#dropped + 1] = first
        end
    end
    function make.DroppedFile() return pick(dropped) end
    function make.Joystick() return love.joystick.getJoysticks()[1] end
    values.start(front, job.seed)
    for _, name in ipairs(values.sorted_keys(love)) do
        add_targets(name .. ".", package.loaded["love." .. name] or {})
    end
    for _, name in ipairs({ "getVersion", "isVersionCompatible", "hasDeprecationOutput", "setDeprecationOutput" }) do
        add_target("love.", love, name)
    end
    add_targets("kit.", require("scorch.kit"))
    for _, kind in ipairs(values.sorted_keys(make)) do
        add_targets(kind .. ":", getmetatable(make[kind]()), kind)
    end
    driver.start(front)
end

function love.run()
    start()
    return function()
        -- Timers and tweens call back from here, and may raise errors.
        pcall(love.event.pump)
        pcall(love.event.clear)
        pcall(love.timer.step)
        local goes_on = driver.frame()
        play()
        if not goes_on then
            driver.report()
            return 0
        end
    end
end
