-- The game that calls Singe's functions, in either dialect, or those of `bump`.
local driver = require("driver")
local job = require("job")
local values = require("values")
local chance, pick, object = values.chance, values.pick, values.object

jit.off(true, true)

local PICTURES = { "a.png", "a.png", "strip.png", "moving.gif" }
local SOUNDS = { "a.wav", "a.ogg", "a.mod" }
local FILES = { "film.m2v", "film.ogv", "game.txt", "a.srt", "a.ttf", "a.obj", "a.glb", "a.png", "a.wav", "gone.png" }

local function read(name)
    local file = assert(io.open(name, "rb"))
    return file:read("*a"), file:close()
end

local function one_of(...)
    local choices = { ... }
    return function() return pick(choices) end
end

local function placed(node)
    nodeSetPosition(node, values.random(3) - 2, values.random(4) - 1, values.random(3) - 2)
    return node
end

local make = {
    Sprite = function() return chance(0.3) and spriteLoadFrames(4, "strip.png") or spriteLoad(pick(PICTURES)) end,
    Font = function() return fontLoad("a.ttf", 12) end,
    Sound = function() return soundLoad(pick(SOUNDS)) end,
    Music = function() return musicLoad(pick(SOUNDS)) end,
    channel = function() return soundPlay(soundLoad("a.wav")) end,
}

if job.front == "classic" then
    make = { sprite = make.Sprite, font = make.Font, sound = make.Sound, music = make.Music, channel = make.channel }
    function make.Twister() return random.new(1) end
else
    function make.id() return timerEvery(30, values.meddle) end
    function make.Model() return modelLoad(pick({ "a.obj", "a.glb" })) end
    function make.Material() return materialNew() end
    function make.Node() return placed(chance(0.5) and nodeNewModel(object("Model")) or nodeNewBox(1, 1, 1)) end
    function make.Light() return placed(lightNewPoint(9)) end
    function make.Character() return placed(characterNew(0.3, 2)) end
    function make.Body() return placed(chance(0.5) and bodyNewSphere(1, 1) or bodyNewBox(2, 1, 2, pick({ 0, 1 }))) end
    function make.Joint() return jointNewHinge(make.Body(), object("Body"), 0, 0, 0, 0, 1, 0) end
end

local function loads(...)
    local names = { ... }
    return function() return { pick(names) } end
end

local function loads_data(names)
    return function() return { (read(pick(names))) } end
end

local front = {
    make = make,
    children = make.Node and { Node = { "Node", "Body", "Light" }, Body = { "Body", "Body", "Character" } } or {},
    kind_of = function() end,
    is_stale = function(message)
        return message:find("unloaded") or message:find("deleted") or message:find("There is no %a+ %-?%d")
    end,
    spoil = function(handle)
        _G[pick({ "nodeDelete", "nodeDelete", "sceneClear", "spriteUnload", "soundUnload", "timerCancel" })](handle)
    end,
    strings = { "wave", "linear", "elasticInOut", "Some words", "_fr", unpack(FILES) },
    keys = { "color", "outline", "x" },
    -- An error in a callback would end the game.
    answers = { function() end, function() return values.anything() end },
    by_name = {
        easing = one_of("linear", "quadIn", "bounceOut", "elasticInOut"), key = one_of("a", "b", "\255"),
        name = one_of("wave"), ms = function() return 20 * values.number() end,
        targets = function() return { x = values.number() } end, table = function() return { x = 1 } end,
    },
    examples = {
        discLoad = loads("film.m2v", "film.ogv", "game.txt"), modelLoad = loads("a.obj", "a.glb"),
        musicLoad = loads(unpack(SOUNDS)), soundLoad = loads(unpack(SOUNDS)), soundLoadData = loads_data(SOUNDS),
        spriteLoad = loads(unpack(PICTURES)), spriteLoadData = loads_data(PICTURES), srtLoad = loads("a.srt"),
        spriteLoadFrames = function() return { 4, "strip.png" } end,
        fontLoad = function() return { "a.ttf", values.random(40) } end,
        overlayPrint = function() return { 1, 1, "words", { color = { 255, 0, 0 }, outline = false } } end,
    },
    targets = {},
}

local function add_targets(prefix, scope, owner)
    for _, name in ipairs(values.sorted_keys(scope)) do
        local forms = job.forms[prefix .. name]
        if type(scope[name]) == "function" and (forms or prefix ~= "") and name ~= "singeQuit" then
            table.insert(front.targets, {
                name = prefix .. name, group = forms and forms[1].group or prefix, forms = forms or {},
                owner = name ~= "new" and owner or nil, find = function() return scope[name] end,
                is_slow = name == "takeScreenshot",
            })
        end
    end
end

if job.front == "bump" then
    front = require("bump_front")
else
    add_targets("", _G)
end
if job.front == "classic" then
    add_targets("random.", random, "Twister")
    add_targets("md5.", md5)
    add_targets("lfs.", lfs)
end
values.start(front, job.seed)
driver.start(front)

for _, name in ipairs({ "InputPressed", "InputReleased", "MouseMoved", "SoundCompleted", "Collision", "Trigger" }) do
    _G["on" .. name] = values.meddle
end

function onOverlayUpdate()
    if not driver.frame() then
        singeQuit()
    end
    -- Or most of the time would go in filling pixels.
    if overlayGetWidth() * overlayGetHeight() > 1e5 then
        setOverlayResolution(64, 48)
    end
    return chance(0.9) and 1 or 0
end

function onShutdown()
    values.meddle()
    driver.report()
end
