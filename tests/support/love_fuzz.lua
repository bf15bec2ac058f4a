-- Runs inside Scorch, and calls every function and method with random arguments. It learns from each error which
-- argument to change, and from each success what to vary, so that most calls get past the checks of types.
local make = require("love_objects")

-- These wait, end the game or are its loop.
local LEFT_ALONE = {
    sleep = true, wait = true, demand = true, supply = true, quit = true, openURL = true, __gc = true, __index = true,
}
local PLAIN_NUMBERS = { 0, 1, 1, 1, 2, 2, 3, 4, 8, 0.5, 16 }
local ODD_NUMBERS = {
    -1, -0.5, 1e-30, 255, 1000, 2 ^ 31 - 1, 2 ^ 31, -2 ^ 31, 2 ^ 32, 2 ^ 53, 3e38, 1e308, 1 / 0, -1 / 0, 0 / 0,
}
local STRINGS = {
    "", "a", "1", "\0", "\255\254", "é\n\t", "%s%n", ("long "):rep(300), "conf.lua", "film.ogv", "new/file", "space",
    "tint", "turn", "other", "count", "VertexPosition", "float", "byte", "rgba8", "r16f", "depth16", "dxt1", "<i4s2z",
    "vec4 effect(vec4 c, Image t, vec2 uv, vec2 xy) { return", "array", "volume", "cube", "reverb", "lowpass", "auto",
}
local KEYS = {
    "type", "format", "mipmaps", "msaa", "dpiscale", "readable", "linear", "depth", "stencil", "depthstencil", "layer",
    "face", "mipmap", "volume", "highgain", "audio", "x", "display", "minwidth",
}
local PARENTS = {
    Data = "ByteData", Drawable = "Mesh", Joint = "RevoluteJoint", Object = "Quad", Shape = "PolygonShape",
    Texture = "Canvas",
}

local generator
local function chance(odds) return generator:random() < odds end
local function pick(list) return list[generator:random(#list)] end

local function sorted_keys(scope)
    local keys = {}
    for key in pairs(scope) do
        keys[#keys + 1] = key
    end
    table.sort(keys)
    return keys
end

local TYPES = sorted_keys(make)
local pools = {}

local function is_object(value)
    return type(value) == "userdata" and getmetatable(value) and value.typeOf
end

local function keep(value)
    if is_object(value) then
        local pool = pools[value:type()] or {}
        pools[value:type()], pool[generator:random(math.min(#pool + 1, 3))] = pool, value
    end
    return value
end

-- One that earlier calls have used, and so may be in any state, or else a new one.
local function object(name)
    if pools[name] and chance(0.8) then
        return pick(pools[name])
    end
    local made, value = pcall(make[name] or make[PARENTS[name]])
    return made and keep(value) or nil
end

local anything
local makers = {
    number = function() return pick(chance(0.7) and PLAIN_NUMBERS or ODD_NUMBERS) end,
    string = function() return pick(STRINGS) end,
    boolean = function() return chance(0.5) end,
}

function makers.table(depth)
    local list, kind = {}, pick({ "number", "number", "table", "string", "any", "object" })
    local name = pick(TYPES)
    for index = 1, (depth or 0) < 2 and pick({ 0, 1, 2, 3, 4, 6, 8, 9, 16 }) or 0 do
        list[index] = kind == "object" and object(name) or (makers[kind] or anything)((depth or 0) + 1)
    end
    while chance(0.4) do
        list[pick(KEYS)] = anything(2)
    end
    list[#list + 1] = chance(0.03) and list or nil
    return list
end

local function spoil(value)
    pcall(function() value[value.destroy and chance(0.7) and "destroy" or "release"](value) end)
end

local subject -- The object whose method is being called, which a callback may spoil.
makers["function"] = function()
    return pick({
        function() return 1, 1, 1, 1 end,
        function() return anything(2), anything(2) end,
        function() error("from a callback") end,
        function(first) spoil(chance(0.5) and subject or first) return 1, 1, 1, 1 end,
    })
end

function anything(depth)
    local kind = pick({ "number", "number", "number", "string", "boolean", "table", "function", "object", "odd" })
    if kind == "odd" then
        return ({ io.stdout, newproxy(), coroutine.create(print), 1LL })[generator:random(6)]
    end
    return kind == "object" and object(pick(TYPES)) or makers[kind] and makers[kind](depth)
end

local function images(count)
    local list = {}
    for index = 1, count do
        list[index] = make.ImageData()
    end
    return list
end

local FORMAT = { { "VertexPosition", "float", 3 }, { "VertexColor", "byte", 4 }, { "tint", "unorm16", 2 } }
local WORDS = { { 1, 0, 0 }, "some é\n", { 0, 1, 0, 1 }, "more words" }

-- Calls that chance would hardly find. A method's object is filled in.
local EXAMPLES = {
    ["audio.newQueueableSource"] = function() return { 8000, 16, 1, 2 } end,
    ["audio.newSource"] = function() return { "film.ogv", pick({ "stream", "static" }) } end,
    ["audio.setEffect"] = function() return { "a", { type = pick({ "reverb", "echo", "chorus" }), volume = 1 } } end,
    ["data.decompress"] = function() return { "data", "lz4", love.data.compress("string", "lz4", pick(STRINGS)) } end,
    ["data.pack"] = function() return { "data", "<i4s2z", 1, "a", "b" } end,
    ["data.unpack"] = function() return { "<i4s2z", love.data.pack("string", "<i4s2z", 1, "a", "b"), 1 } end,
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
    ["graphics.newVolumeImage"] = function() return { images(2), { mipmaps = true } } end,
    ["graphics.polygon"] = function() return { pick({ "fill", "line" }), { 0, 0, 9, 0, 9, 9, 0, 9 } } end,
    ["graphics.printf"] = function() return { WORDS, 1, 1, 16, "justify" } end,
    ["graphics.setCanvas"] = function()
        return { { { object("Canvas"), layer = 1, face = 1, mipmap = 1 }, stencil = true, depth = true } }
    end,
    ["image.newImageData"] = function() return { 8, 10, pick({ "rgba8", "rg16f", "r32f" }), make.ByteData() } end,
    ["math.triangulate"] = function() return { { 0, 0, 9, 0, 4, 4, 9, 9, 0, 9 } } end,
    ["physics.newChainShape"] = function() return { true, { 0, 0, 9, 0, 9, 9, 0, 9 } } end,
    ["physics.newPolygonShape"] = function() return { { 0, 0, 9, 0, 9, 9, 0, 9 } } end,
    ["sound.newSoundData"] = function() return { 16, 8000, 8, 2 } end,
    ["Canvas:newImageData"] = function() return { false, 1, 1, 0, 0, 2, 2 } end,
    ["Mesh:attachAttribute"] = function() return { false, "VertexColor", object("Mesh"), "perinstance" } end,
    ["Mesh:setVertexMap"] = function() return { false, pick({ { 1, 2 }, make.ByteData() }), "uint16", 3 } end,
    ["Mesh:setVertices"] = function() return { false, pick({ { { 1, 2, 3 } }, make.ByteData() }), 1, 1 } end,
    ["Shader:send"] = function()
        return pick({
            { false, "tint", { 1, 1, 1, 1 }, { 1, 1, 1, 1 } }, { false, "tint", make.ByteData(), 0, 16 },
            { false, "turn", "column", { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } } }, { false, "other", object("Image") },
        })
    end,
    ["Source:queue"] = function() return { false, make.SoundData(), 0, 16 } end,
    ["Source:setEffect"] = function() return { false, "a", { type = "lowpass", highgain = 0.5 } } end,
    ["SpriteBatch:attachAttribute"] = function() return { false, "VertexColor", object("Mesh") } end,
    ["Text:addf"] = function() return { false, WORDS, 16, "center", 1, 1 } end,
}

-- Changes the argument that an error complains of.
local function mend(arguments, message)
    local position, wanted = message:match("bad argument #(%d+) .-%((%a+)[%a ,]* expected")
    local given, choices = message:match("Invalid .- '(.*)', expected one of: (.*)")
    position = tonumber(position)
    if position and position <= 20 and (makers[wanted] or make[wanted] or PARENTS[wanted]) then
        arguments[position] = (makers[wanted] or object)(not makers[wanted] and wanted or nil)
        arguments.n = math.max(arguments.n, position)
        return true
    end
    if message:find("released") or message:find("destroyed") then
        for index = 1, arguments.n do
            local name = is_object(arguments[index]) and arguments[index]:type()
            if name then
                pools[name] = nil
                arguments[index] = object(name)
            end
        end
        return true
    end
    for index = 1, choices and arguments.n or 0 do
        if tostring(arguments[index]) == given then
            local names = {}
            choices:gsub("'(.-)'", function(name) names[#names + 1] = name end)
            arguments[index] = pick(names)
            return true
        end
    end
end

-- A copy, with now and then something changed deep inside.
local function mutate(value, depth)
    if type(value) ~= "table" or depth > 2 then
        return value
    end
    local copy = {}
    for _, key in ipairs(KEYS) do
        copy[key] = value[key]
    end
    for index = 1, value.n or #value do
        local like = chance(0.8) and makers[type(value[index])] or anything
        copy[index] = depth > 0 and chance(0.05) and like(2) or mutate(value[index], depth + 1)
    end
    return copy
end

local function vary(known)
    local arguments = mutate(known, 0)
    arguments.n = known.n or #known
    while chance(0.6) do
        local index = generator:random(arguments.n + 1)
        local like = makers[type(arguments[index])]
        arguments[index], arguments.n = (like and chance(0.8) and like or anything)(), math.max(arguments.n, index)
    end
    return arguments
end

local function call(target, trace)
    local has_example, example = pcall(chance(0.5) and EXAMPLES[target.name])
    local arguments = vary(has_example and example or target.known)
    subject = target.type and object(target.type)
    arguments[1], arguments.n = subject or arguments[1], math.max(arguments.n, subject and 1 or 0)
    if chance(0.03) then
        spoil(arguments[generator:random(math.max(arguments.n, 1))])
    end
    for _ = 1, 12 do
        trace(target.name, arguments)
        local worked, result = pcall(target.call, unpack(arguments, 1, arguments.n))
        if worked then
            target.known, target.worked = arguments.n < 14 and arguments or { n = 0 }, true
            return keep(result)
        elseif not mend(arguments, tostring(result)) then
            return
        end
    end
end

-- Puts to use what the calls have left behind.
local function play(trace)
    for _, name in ipairs({ "World", "ParticleSystem", "Mesh", "SpriteBatch", "Text", "Canvas", "Video" }) do
        local value = object(name)
        trace("playing", { value, n = 1 })
        pcall(function() value:update(1 / 60) end)
        pcall(love.graphics.draw, value)
    end
    pcall(love.graphics.reset)
    repeat until not pcall(love.graphics.pop)
    pcall(love.graphics.present)
    love.physics.setMeter(30)
    if not love.window.isOpen() or love.graphics.getWidth() * love.graphics.getHeight() > 1e5 then
        love.window.setMode(64, 64)
    end
end

local function list_targets(pattern)
    local targets = {}
    local function add(owner, scope, type_name)
        for _, name in ipairs(sorted_keys(scope)) do
            if type(scope[name]) == "function" and not LEFT_ALONE[name] and (owner .. name):match(pattern) then
                table.insert(targets, { name = owner .. name, call = scope[name], type = type_name, known = { n = 0 } })
            end
        end
    end
    for _, name in ipairs(sorted_keys(love)) do
        add(name .. ".", package.loaded["love." .. name] or {})
    end
    for _, name in ipairs(TYPES) do
        add(name .. ":", getmetatable(make[name]()), name)
    end
    return targets
end

-- Calls each function whose name matches `rounds` times. `trace` is told of each call before it is made.
-- Gives how many functions there are, and how many of them took some call.
return function(seed, rounds, pattern, trace)
    generator = love.math.newRandomGenerator(seed)
    local targets, worked = list_targets(pattern), 0
    for _ = 1, rounds do
        for index = #targets, 1, -1 do
            local other = generator:random(index)
            targets[index], targets[other] = targets[other], targets[index]
            call(targets[index], trace)
            if chance(0.02) then
                play(trace)
            end
        end
    end
    play(trace)
    love.event.clear()
    for _, target in ipairs(targets) do
        worked = worked + (target.worked and 1 or 0)
    end
    return #targets, worked
end
