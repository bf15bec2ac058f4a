-- love.sound and love.audio give LÖVE's answers. Where a sound has to play, it is long, or is paused at once.
local love = require("support.love")
local sound = require("support.sound")

local files = {
    ["tone.wav"] = sound.tone({ seconds = 4 }),
    ["stereo.wav"] = sound.tone({ channels = 2, rate = 48000, seconds = 6 }),
    ["byte.wav"] = sound.tone({ format = "wav8", rate = 11025 }),
    ["deep.wav"] = sound.tone({ format = "wav24" }),
    ["tone.ogg"] = sound.tone({ format = "vorbis" }),
    ["tone.mp3"] = sound.tone({ format = "mp3" }),
    ["tone.flac"] = sound.tone({ format = "flac" }),
    ["tune.mod"] = sound.module(),
    ["empty.wav"] = sound.tone({ seconds = 0 }),
    ["cut.wav"] = sound.tone():sub(1, 10044),
    ["cut.ogg"] = sound.tone({ format = "vorbis", seconds = 10 }):sub(1, -1000),
    ["cut.mp3"] = sound.tone({ format = "mp3", seconds = 2 }):sub(1, -3000),
}

local function same(script)
    love.same([[
        local audio, sound = require("love.audio"), require("love.sound")
        local function names(functions)
            local set = {}
            for name in pairs(functions) do
                set[name] = true
            end
            return set
        end
        local function each(object, calls)
            for name, arguments in calls:gmatch("(%w+)(%b())") do
                io.write(name, arguments, " ")
                local call = ("return select(2, 0, (...)%s%s%s)"):format(type(object) == "table" and "." or ":", name,
                    arguments)
                show(pcall(loadstring(call, "=call"), object))
            end
        end
    ]] .. script, { files = files })
end

describe("love.sound", function()
    it("has LÖVE's functions, decoders and samples", function()
        same([[
            for _, name in ipairs({ "tone.wav", "stereo.wav", "byte.wav", "deep.wav", "tone.ogg", "tone.mp3",
                "tone.flac", "empty.wav", "cut.wav", "cut.ogg" }) do
                local data = sound.newSoundData(name)
                each(data, "getSampleCount() getSize() getBitDepth() getChannelCount() getSampleRate() getDuration()")
                try(function() return ("%.3f"):format(data:getSample(1001)) end)
            end
            local mp3 = love.filesystem.read("tone.mp3")
            show(sound.newSoundData(love.filesystem.newFileData(mp3 .. mp3, "joined.mp3")):getDuration() > 0.9)
            show(("%.1f"):format(audio.newSource("cut.mp3", "stream"):getDuration()))
            local tune, energy = sound.newSoundData("tune.mod"), 0
            for i = 0, 39999 do
                energy = energy + tune:getSample(i) ^ 2
            end
            show(math.abs(math.sqrt(energy / 40000) - 0.135) < 0.02)
            local decoder = sound.newDecoder("stereo.wav", 4000)
            show(names(sound), names(decoder.__index), names(decoder:decode().__index))
            each(decoder, "getDuration() getBitDepth() getChannelCount() getSampleRate() seek(-1) seek() seek(5.99)")
            show(decoder:clone():decode():getSampleCount(), decoder:decode():getSampleCount(), decoder:decode())
            decoder:seek(1.001)
            show(decoder:decode():getSample(3, 2), sound.newSoundData(decoder):getSampleCount(), decoder:decode())
            each(sound, [=[newSoundData(0) newSoundData(1, 0) newSoundData(1, 1, 12) newSoundData(1, 1, 8, 0)
                newSoundData(1, {}) newSoundData() newSoundData("none.wav") newDecoder({}) newSoundData("2")]=])
            for _, bits in ipairs({ 8, 16 }) do
                local data = sound.newSoundData(4, 8000, bits, 3)
                each(data, [=[getSample(0) setSample(1, 0.3) setSample(2.7, -1) setSample(1, 2, 0.7)
                    setSample(3, 3, 1.5)
                    getSample(1) getSample(2) getSample(4) getSample(1.5, 2) getSample(11) getSample(12) getSample(-0.5)
                    getSample(0/0) getSample(0, 0) getSample(0, 4) getSample(4, 1) setSample(12, 0) setSample(0, 4, 0)
                    getDuration() typeOf("Data")]=])
                show(data:clone():getString():byte(1, -1))
            end
        ]])
    end)
end)

describe("love.audio", function()
    it("keeps and checks settings", function()
        same([[
            local getters = [=[getVolume() getPitch() getVolumeLimits() isLooping() getPosition() getVelocity()
                getDirection() getCone() isRelative() getAttenuationDistances() getRolloff() getAirAbsorption()
                getChannelCount() getType() getDuration() getDuration("samples") getFreeBufferCount() tell()]=]
            for _, source in ipairs({ audio.newSource("tone.wav", "static"), audio.newSource("stereo.wav", "stream"),
                audio.newSource(sound.newSoundData(9, 500, 8, 6)), audio.newSource(sound.newDecoder("byte.wav")),
                audio.newQueueableSource(32, 8, 1, 5) }) do
                each(source, getters)
                each(source, [=[setVolume(-1) getVolume() setVolume(2.5) setVolume() setPitch(0) setPitch(0/0)
                    setPitch(1/0) setPitch("1.1") setVolumeLimits(0, 2) setVolumeLimits(0.7, 0.2) setLooping(1)
                    setLooping(true) setPosition(1) setPosition(1, 2) setVelocity(3, 4, 5) setDirection(0.1, 0, -1)
                    setCone(1, 2) setCone(math.pi / 2, math.pi, 0.3, 0.4) setRelative(true) setRelative()
                    setAttenuationDistances(-1, 2) setAttenuationDistances(3, 1/0) setRolloff(-0.1) setRolloff(2)
                    setAirAbsorption(-2) setAirAbsorption(4) seek(-1) seek(0, "bars") tell("bars")]=])
                each(source, getters)
                each(source:clone(), getters)
            end
            show(names(audio), names(audio.newQueueableSource(1, 8, 1).__index))
            local listener = "getVolume() getPosition() getVelocity() getOrientation()"
                .. " getDopplerScale() getDistanceModel()"
            each(audio, listener .. [=[setVolume(3) setVolume(-1) setPosition(1, 2) setPosition(0/0, 1)
                setVelocity(1, 2, 3)
                setOrientation(1, 2, 3) setOrientation(1, 2, 3, 4, 5, 6) setDopplerScale(0.5) setDopplerScale(-1)
                setDistanceModel("far") setDistanceModel("linear") setMixWithSystem(true) setMixWithSystem()
                newSource() newSource("tone.wav") newSource("tone.wav", "queue") newSource("tone.wav", "disc")
                newSource({}, "static") newSource(love.sound.newSoundData(1, 1, 8, 3))
                newQueueableSource(1, 12, 1) newQueueableSource(1, 8, 4) play() play(1) stop(nil) pause({ 1 }) play({})
                ]=] .. listener)
        ]])
    end)

    it("plays, pauses, seeks and queues", function()
        same([[
            for _, kind in ipairs({ "static", "stream" }) do
                local source = audio.newSource("tone.wav", kind)
                each(source, [=[pause() isPlaying() seek(1.5) stop() tell("samples") play() isPlaying() play()
                    getFreeBufferCount() setVolume(0.5) setVolume(-0.1) getVolume() pause() isPlaying()
                    seek(100, "samples") tell("samples") isPlaying() play() stop() tell() play() seek(9) isPlaying()
                        tell()
                    setLooping(true) play() seek(9) isPlaying() stop() setLooping(false) seek(9) tell() play()
                        stop()]=])
                each(audio.newSource("empty.wav", kind), "play() isPlaying() getDuration() stop()")
            end

            local crowd = {}
            for i = 1, 66 do
                crowd[i] = audio.newSource("tone.wav", "static")
            end
            show(audio.play(crowd), audio.getActiveSourceCount(), audio.play(unpack(crowd, 1, 63)), crowd[64]:play())
            show(crowd[65]:play(), audio.play(crowd[1], crowd[65]), audio.getActiveSourceCount())
            audio.pause(crowd[1], crowd[2])
            audio.stop({ crowd[3], crowd[66] })
            local paused = audio.pause()
            show(#paused, #audio.pause(), audio.getActiveSourceCount(), audio.play(paused), crowd[1]:isPlaying())
            crowd, paused = nil, nil
            collectgarbage()
            show(#audio.pause(), audio.stop(), audio.getActiveSourceCount())

            data = sound.newSoundData(40000, 8000, 16, 1)
            each(audio.newQueueableSource(8000, 16, 1, 3), [=[queue(data) queue(data, 4000) queue(data, 2, 3)
                queue(data, 0)
                queue(data, -2, 2) queue(data, 80002) queue(data, 2, 80000) queue(data, "x") queue("x")
                queue(love.sound.newSoundData(1)) getDuration("samples") getFreeBufferCount() stop()
                    getFreeBufferCount()
                queue(data:getPointer(), 2, 20, 8000, 16, 1) queue(data) getDuration() play() isPlaying() pause()
                seek(1) tell() stop() getFreeBufferCount() tell()]=])
            each(audio.newSource(data), "queue(data)")
            show(audio.newQueueableSource(1, 8, 1):getFreeBufferCount(),
                audio.newQueueableSource(1, 8, 1, 99):getFreeBufferCount())
        ]])
    end)

    it("keeps effects and filters", function()
        same([[
            each(audio, [=[isEffectsSupported() getMaxSceneEffects() getMaxSourceEffects() getEffect("a") setEffect("a")
                setEffect("a", true) setEffect("a", {}) setEffect("a", { type = "wah" })
                setEffect("a", { type = "echo", rate = 1 }) setEffect("a", { type = "chorus", waveform = "wobble" })
                setEffect("b", { type = "reverb", decaytime = 99, highlimit = true, volume = 0.5 }) getEffect("b")
                setEffect("a", { type = "flanger", waveform = "square", phase = "2.5" }) getEffect("a", { 1 })
                setEffect("c", { type = "compressor", enable = false }) getEffect("c") getActiveEffects()
                setEffect("c", false) getActiveEffects()]=])
            local source = audio.newSource("tone.wav", "static")
            each(source, [=[getFilter() setFilter({}) setFilter(1) setFilter({ type = "comb" })
                setFilter({ type = "lowpass", lowgain = 1 }) setFilter({ type = "bandpass", lowgain = 7, volume = 0.1 })
                getFilter() getFilter({ 1 }) setEffect("c") setEffect("b") setEffect("a", { type = "highpass" })
                getEffect("a") getEffect("b") getEffect("c") getActiveEffects()]=])
            each(source:clone(), "getFilter() getActiveEffects() getEffect('a', { 1 })")
            each(source, "setFilter() getFilter() setEffect('a', true) getEffect('a')")
            each(source, "setEffect('b', false) setEffect('b', false)")
            for i = 1, 64 do
                show(audio.setEffect(i, { type = "echo" }), source:setEffect(i))
            end
            show(source:getActiveEffects())
        ]])
    end)
end)
