-- Plays the games of calls/, which call every function with random arguments: once each, or with new seeds until each
-- front end has had FUZZ_CALLS calls. FUZZ_SEED is the first seed.
package.path = "tools/bindings/?.lua;" .. package.path
local classic = require("support.classic")
local declarations = require("declarations")
local models = require("support.models")
local picture = require("support.picture")
local pretty = require("pl.pretty")
local scorch = require("support.scorch")
local sound = require("support.sound")
local textures = require("support.textures")
local video = require("support.video")

local WANTED = tonumber(os.getenv("FUZZ_CALLS") or "")
local CALLS_A_GAME = WANTED and 20000 or 4000

local function read(path)
    return assert(scorch.read(scorch.root .. "/" .. path))
end

local PNG = picture.make(8, 8, function(x, y) return x > y and "ff8000" or "00000000" end)
local FILES = classic.with_disc({
    ["a.png"] = PNG, ["strip.png"] = picture.make(16, 4, "ffffff"),
    ["moving.gif"] = scorch.shell("convert -delay 2 -size 4x4 xc:red xc:blue xc:none gif:-"),
    ["a.wav"] = sound.tone({ seconds = 0.05 }), ["a.ogg"] = sound.tone({ format = "vorbis", channels = 2 }),
    ["a.mod"] = sound.module(), ["a.ttf"] = classic.FONT, ["a.zip"] = classic.zip({ ["inner.png"] = PNG }),
    ["a.obj"] = models.boxes({ 0, 0, 0, 1, 1, 1 }), ["a.glb"] = models.flag(PNG),
    ["a.dds"] = textures.COMPRESSED["dxt1.dds"],
    ["a.srt"] = "1\n00:00:00,000 --> 00:00:02,000\nSome\nwords\n",
    ["film.ogv"] = video.numbered("ogv", video.THEORA, { rate = 5, frames = 10, sound = "0:s=8000" }),
    ["love_objects.lua"] = read("tests/support/love_objects.lua"),
    ["conf.lua"] = "function love.conf(t) t.window.width, t.window.height = 64, 64 end",
})
for _, name in ipairs({ "driver.lua", "values.lua", "bump_front.lua", "love_examples.lua" }) do
    FILES[name] = read("tests/fuzz/calls/" .. name)
end

local function enums_in(folder)
    local enums = {}
    for name, list in scorch.shell("cat " .. folder .. "/*/*.c"):gmatch("([%w_]+)_enum =%s+ENUM(%b())") do
        local choices = {}
        list:gsub('"(.-)"', function(choice) choices[#choices + 1] = choice end)
        enums[("_" .. name):gsub("_(%a)", string.upper)] = { unpack(choices, 2) }
    end
    return enums
end

-- By function, the forms declared in these folders of src/api, of which an earlier one hides a later. A method is
-- listed as ":name", and any other function of LÖVE's with its module.
local function forms_in(...)
    local forms, enums = {}, enums_in("src/api/love")
    for _, folder in ipairs({ ... }) do
        local hidden = {}
        for name in pairs(forms) do
            hidden[name] = true
        end
        for path in scorch.shell(("ls $PWD/src/api/%s/*_api.c"):format(folder)):gmatch("[^\n]+") do
            local module = path:match("/api/love/(%w+)/") or select(1, ...) == "love/*" and "kit"
            for _, declared in ipairs(declarations.read(path)) do
                local name = (declared.owner and ":" or module and module .. "." or "") .. declared.name
                local result = declared.results[1]
                local form = {
                    group = module or path:match("/(space)/") or path:match("(%w+)_api"), owner = declared.owner,
                    required = declared.required, is_raw = declared.takes_anything,
                    result = result and (result.class or result.name),
                }
                for index, slot in ipairs(declared.parameters) do
                    form[index] = {
                        name = slot.name, type = slot.type, class = slot.class, low = slot.low, high = slot.high,
                        choices = slot.type == "enum" and enums[slot.class] and { unpack(enums[slot.class]) } or nil,
                    }
                end
                forms[name] = forms[name] or {}
                forms[name][#forms[name] + 1] = not hidden[name] and form or nil
            end
        end
    end
    return forms
end

local INPUT = [[
1 connect Pad0
3 down Left
4 move 9 9
5 down MouseLeft
6 down Pad0 a
7 axis Pad0 leftx 30000
8 up Left
1 touch down 1 4 4
999999 quit
]]

-- Each has at least `least` functions.
local FRONTS = {
    { name = "strict", folders = { "singe", "singe/space", "kit" }, least = 200 },
    { name = "classic", folders = { "singe/classic", "singe" }, least = 150 },
    { name = "bump", folders = {}, least = 28 },
    { name = "love", folders = { "love/*", "kit" }, least = 1400 },
}

local function play(front, forms, seed)
    local folder, is_love = scorch.folder(FILES), front.name == "love"
    local job = { front = front.name, forms = forms, seed = seed, calls = CALLS_A_GAME }
    scorch.write(folder .. "/job.lua", "return " .. pretty.write(job, ""))
    local script = scorch.write(folder .. (is_love and "/main.lua" or "/game.singe"),
        read("tests/fuzz/calls/" .. (is_love and "love.lua" or "singe.lua")))
    return scorch.play(is_love and folder or script, {
        frames = false, seed = seed, input = INPUT .. ('1 drop "%s/a.zip"\n'):format(folder):rep(30),
        env = { HOME = scorch.folder() },
        args = not is_love and { "--dialect", front.name == "classic" and "classic" or "strict" } or nil,
    })
end

local function explain(seed, run)
    return ("Status %d with FUZZ_SEED=%d.\n%s\nThe last calls:\n%s"):format(
        run.status, seed, run.stderr:gsub("scorch: [^\n]*\n", ""):sub(-8000), run.stdout:sub(-2000))
end

describe("random calls", function()
    for _, front in ipairs(FRONTS) do
        it("find no fault in #" .. front.name, function()
            local forms, seed = forms_in(unpack(front.folders)), tonumber(os.getenv("FUZZ_SEED") or "1")
            local calls, worked, traces, successes, names = 0, 0, 0, {}, {}
            repeat
                local played, run = pcall(play, front, forms, seed)
                assert(played, ("With FUZZ_SEED=%d: %s"):format(seed, run))
                local made, took, compiled = run.stdout:match("\ntotal (%d+) (%d+) (%d+)")
                assert(run.status == 0 and made, explain(seed, run))
                for name, tries, count in run.stdout:gmatch("\nfunction (%S+) (%d+) (%d+)") do
                    assert.not_equal("0", tries, name)
                    names[#names + 1] = not successes[name] and name or nil
                    successes[name] = (successes[name] or 0) + count
                end
                calls, worked, traces, seed = calls + made, worked + took, traces + compiled, seed + 1
            until calls >= (WANTED or 0)
            local unsatisfied = {}
            for _, name in ipairs(names) do
                unsatisfied[#unsatisfied + 1] = successes[name] == 0 and name or nil
            end
            if WANTED then
                print(("\n%s: %d calls of %d functions, %.0f%% without error, %d traces; never without error: %s")
                    :format(front.name, calls, #names, 100 * worked / calls, traces, table.concat(unsatisfied, " ")))
            end
            assert.is_true(#names >= front.least and #unsatisfied < #names / 8 and worked > calls / 2 and traces > 10)
        end)
    end
end)
