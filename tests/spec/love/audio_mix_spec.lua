-- What LÖVE games sound like, and when.
local love = require("support.love")
local scorch = require("support.scorch")
local sound = require("support.sound")

local files = {
    ["mono.wav"] = sound.tone({ seconds = 0.06, hertz = 3000 }),
    ["stereo.wav"] = sound.tone({ seconds = 0.06, channels = 2, rate = 48000 }),
    ["byte.wav"] = sound.tone({ seconds = 0.06, format = "wav8", rate = 11025 }),
    ["mono.ogg"] = sound.tone({ seconds = 0.06, format = "vorbis" }),
    ["long.ogg"] = sound.tone({ seconds = 7, channels = 2, format = "vorbis" }),
    ["tune.mod"] = sound.module(),
}

-- Each prepares `s`, a mono tone, or puts another Source in its place.
local CASES = {
    "s:setVolume(0.5) audio.setVolume(0.5)",
    "s:setVolume(3) s:setPitch(0.75)",
    "s:setVolume(0) s:setVolumeLimits(0.2, 0.6)",
    "s = audio.newSource('stereo.wav', 'stream') s:setPitch(1.3)",
    "s = audio.newSource('byte.wav', 'static')",
    "s = audio.newSource(require('love.sound').newDecoder('mono.ogg'))",
    "s = audio.newQueueableSource(11025, 8, 1) s:queue(require('love.sound').newSoundData('byte.wav'))",
    "s:setPosition(-3, 0, -1) s:setAirAbsorption(10)",
    "s:setPosition(4, 0, 5) audio.setPosition(5, 0, 2) audio.setOrientation(0, 0, 1, 0, 1, 0)",
    "s:setPosition(2, 0, -2) s:setRelative(true) audio.setPosition(50, 0, 0) s:setRolloff(2)",
    "s:setPosition(3, 0, -5) s:setAttenuationDistances(2, 10) audio.setDistanceModel('linear')",
    "s:setPosition(0, 9, 0) s:setAttenuationDistances(1, 3) audio.setDistanceModel('exponentclamped')",
    "s:setPosition(-1, 0, 0) s:setDirection(0, 0, 1) s:setCone(1, 4, 0.2, 0.5)",
    "s:setPosition(-1, 0, 0) s:setVelocity(-40, 9, 0) audio.setVelocity(20, 0, 0) audio.setDopplerScale(2)",
    "s:setPosition(-1, 0, 0) s:setRelative(true) s:setVelocity(50, 0, 0) audio.setVelocity(0, 0, 90) "
        .. "audio.setOrientation(1, 0, 0, 0, 1, 0)",
    "s:setFilter({ type = 'lowpass', highgain = 0.05, volume = 0.8 })",
    "s = audio.newSource('stereo.wav', 'static') s:setFilter({ type = 'highpass', lowgain = 0.01 })",
    "effect({ type = 'equalizer', highmidgain = 0.3, volume = 0.5 }, { type = 'bandpass', highgain = 0.5 })",
    "effect({ type = 'distortion', edge = 0.7, gain = 0.5 })",
    "effect({ type = 'echo', delay = 0.005, tapdelay = 0.003, feedback = 0 })",
    "effect({ type = 'ringmodulator', waveform = 'square', frequency = 700 })",
    "effect({ type = 'chorus', rate = 0, feedback = 0 })",
    "effect({ type = 'reverb', decaytime = 0.1, earlygain = 2, earlydelay = 0, lategain = 0 })",
}

local PLAY_CASES = [[
    audio = require("love.audio")
    local gap = audio.newSource(require("love.sound").newSoundData(1200))
    local function play_through(source)
        source:play()
        while source:isPlaying() do end
    end
    function effect(settings, filter)
        audio.setEffect("effect", settings)
        s:setEffect("effect", filter)
        s:setFilter({ type = "lowpass", volume = 0 })
    end
    for case in CASES:gmatch("[^\n]+") do
        audio.setVolume(1) audio.setPosition(0, 0) audio.setVelocity(0, 0) audio.setOrientation(0, 0, -1, 0, 1, 0)
        audio.setDistanceModel("inverseclamped") audio.setDopplerScale(1)
        s = audio.newSource("mono.wav", "static")
        assert(loadstring(case))()
        play_through(gap) -- in which an effect fades in
        play_through(s)
        play_through(gap)
    end
    gap:setPitch(0.2)
    play_through(gap)
]]

local RANDOM_CALLS = [[
    local audio, sound = require("love.audio"), require("love.sound")
    local seed = SEED
    local function pick(list)
        seed = seed * 16807 % 2147483647
        return list[seed % #list + 1]
    end
    local function sorted_names(functions)
        local names = {}
        for name in pairs(functions) do
            names[#names + 1] = not name:find("^__") and not name:find("Pointer") and name or nil
        end
        table.sort(names)
        return names
    end
    local numbers = { 0, 0, 1, 1, 2, 0.5, 0.01, 8, 16, -1, 300, 8000, 1e-30, 1e30, 1e300, 0 / 0, 1 / 0, -1 / 0 }
    local words = { "a", "b", "samples", "static", "stream", "linear", "exponent", "mono.ogg", "long.ogg", "tune.mod",
        true, false }
    local makers = {
        function() return audio.newSource(pick({ "mono.wav", "byte.wav", "long.ogg", "tune.mod" }),
            pick({ "static", "stream" })) end,
        function() return audio.newSource(sound.newDecoder(pick({ "mono.ogg", "long.ogg", "stereo.wav" }))) end,
        function() return audio.newSource(sound.newSoundData(pick({ 1, 5000 }), pick({ 1, 8000, 1e8 }), 8,
            pick({ 1, 6 }))) end,
        function() return audio.newQueueableSource(11025, 8, 1, pick({ 0, 1, 64 })) end,
        function() return sound.newSoundData("byte.wav") end,
        function() return sound.newDecoder(pick({ "mono.ogg", "tune.mod" }), pick({ 1, 4096 })) end,
    }
    local objects, slots = {}, { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 }
    for _, slot in ipairs(slots) do
        objects[slot] = makers[slot % #makers + 1]()
    end
    local function number() return pick(numbers) end
    local kinds = {
        number, number, number, number, number, number, function() return pick(words) end,
        function() return pick(objects) end,
        function() return { pick(objects), pick(objects) } end,
        function() return { type = pick({ "lowpass", "bandpass" }), highgain = number(), volume = number() } end,
    }
    local function argument() return pick(kinds)() end
    local effects = { "reverb", "chorus", "distortion", "echo", "flanger", "ringmodulator", "compressor", "equalizer" }
    local parameters = { "volume", "gain", "delay", "rate", "depth", "phase", "feedback", "decaytime", "frequency",
        "lowcut", "edge" }
    local clock, done, sum = audio.newSource(sound.newSoundData(500)), 0, 0
    for round = 1, 150 do
        for _ = 1, 60 do
            local object = pick({ pick(objects), pick(objects), pick(objects), audio })
            local functions = object == audio and audio or object.__index
            local ok, result = pcall(functions[pick(sorted_names(functions))],
                select(object == audio and 2 or 1, object, argument(), argument(), argument(), number(), number(),
                    number()))
            done = done + (ok and 1 or 0)
            sum = sum + (type(result) == "number" and math.abs(result) < 1e9 and result or 0)
        end
        objects[pick(slots)] = pick(makers)()
        pcall(audio.setEffect, pick({ "a", "b" }), { type = pick(effects), [pick(parameters)] = number() })
        local source = pick(objects)
        pcall(source.queue, source, makers[5]())
        pcall(source.setEffect, source, pick({ "a", "b" }))
        pcall(source.play, source)
        clock:play()
        while clock:isPlaying() do end
    end
    print(done, sum)
]]

describe("a LÖVE game's sound", function()
    it("has LÖVE's level, panning, pitch and length", function()
        local script = ("local CASES = %q\n"):format(table.concat(CASES, "\n")) .. PLAY_CASES
        local options = { files = files, audio = true }
        local theirs = sound.hear(love.run_reference(script, options).wav)
        local ours = sound.hear(love.run(script, options).wav)
        local their_stretches, our_stretches = theirs:stretches(), ours:stretches()
        assert.same({ #CASES, #CASES }, { #their_stretches, #our_stretches })
        local function measure(heard, stretch)
            local from, to = stretch.from, stretch.to
            return { to - from, heard:pitch(from, to), heard:level(from, to) }
        end
        for i, case in ipairs(CASES) do
            local expected, actual = measure(theirs, their_stretches[i]), measure(ours, our_stretches[i])
            for j, what in ipairs({ "length", "pitch", "left level", "right level" }) do
                assert.near(expected[j], actual[j], expected[j] * 0.02, what .. " of " .. case)
            end
        end
    end)

    it("keeps game time, and outlives the game's hold on it", function()
        local run = scorch.play(scorch.folder({
            ["long.ogg"] = files["long.ogg"],
            ["main.lua"] = [[
                love.audio.newSource("long.ogg", "stream"):play()
                collectgarbage()
                local loop = love.audio.newSource(love.sound.newSoundData(4000, 8000))
                local queue = love.audio.newQueueableSource(6000, 16, 1, 4)
                for _ = 1, 4 do
                    queue:queue(love.sound.newSoundData(1000, 6000, 16, 1))
                end
                loop:setLooping(true)
                loop:setPitch(1.5)
                love.audio.play(loop, queue)
                local frame = 0
                function love.update()
                    if frame % 15 == 0 then
                        print(loop:tell("samples"), queue:tell("samples"), queue:getFreeBufferCount(),
                            love.audio.getActiveSourceCount())
                    end
                    loop:setLooping(frame < 30)
                    frame = frame + 1
                end
            ]],
        }), { frames = 60, audio = true })
        assert.equal("0\t0\t0\t3\n3000\t500\t1\t3\n2000\t0\t3\t3\n0\t0\t4\t1\n", run.stdout)
        assert.near(600, sound.hear(run.wav):pitch(0.9, 1), 2)
    end)

    it("comes from a file as it is now, and a bad file is named", function()
        local run = love.run([[
            for _, name in ipairs({ "mono.wav", "stereo.wav", "mono.wav", "script.lua" }) do
                love.filesystem.write("sound", love.filesystem.read(name))
                print(select(2, pcall(function() return love.audio.newSource("sound", "static"):getChannelCount() end)))
            end
        ]], { files = files })
        assert.matches("^1\n2\n1\n.*Could not decode 'sound'. It is not a sound file", run.stdout)
    end)

    it("can be made on a thread while the game is stuck in one frame", function()
        local run = scorch.execute({ scorch.folder({
            ["conf.lua"] = "function love.conf(t) t.window, t.modules.graphics = false, false end",
            ["synth.lua"] = [[
                require("love.audio")
                local queue, block = ..., require("love.sound").newSoundData(200, 8000, 16, 1)
                for _ = 1, 12 do
                    while not queue:queue(block) do
                        require("love.timer").sleep(0.001)
                    end
                    queue:play()
                end
            ]],
            ["main.lua"] = [[
                local queue, synth = love.audio.newQueueableSource(8000, 16, 1, 4), love.thread.newThread("synth.lua")
                synth:start(queue)
                synth:wait()
                while queue:isPlaying() do end
                print(synth:getError(), queue:getFreeBufferCount())
                love.event.quit()
            ]],
        }), "--timeout", "20" }, { env = { SDL_VIDEODRIVER = "offscreen" } })
        assert.same({ 0, "nil\t4\n", "" }, { run.status, run.stdout, run.stderr })
    end)

    it("survives random calls, and is the same in every run", function()
        for seed = 1, tonumber(os.getenv("SEEDS") or 2) do
            local script = ("local SEED = %d\n"):format(seed) .. RANDOM_CALLS
            local first = love.run(script, { files = files, audio = true })
            assert.is_true(tonumber(first.stdout:match("%d+")) > 3000)
            assert.is_true(#sound.hear(first.wav):stretches() > 0)
            assert.is_true(first.wav == love.run(script, { files = files, audio = true }).wav)
            assert.equal(first.stdout, love.run("jit.off() " .. script, { files = files }).stdout)
        end
    end)
end)
