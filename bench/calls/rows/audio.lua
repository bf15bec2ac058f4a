local props = require("props")

local function mono() return love.sound.newSoundData(44100, 44100, 16, 1) end

local function playing(source)
    love.audio.setEffect("hall", { type = "reverb" })
    source:setLooping(true)
    source:setFilter({ type = "lowpass", highgain = 0.5 })
    source:setEffect("hall", { type = "lowpass", highgain = 0.5 })
    source:play()
    return source
end

local function static() return love.audio.newSource(mono()) end

return {
    { of = "audio.", usual = 100, make = props.module("audio", function() return { source = playing(static()) } end),
        "getActiveSourceCount", "getSourceCount", "setVolume(t)", "getVolume", "setMixWithSystem(on)",
        "isEffectsSupported", "getMaxSceneEffects", "getMaxSourceEffects", 'getEffect("hall")', "getActiveEffects",
        "setPosition(x, y)", "getPosition", "setVelocity(x, y)", "getVelocity", "setOrientation(x, y, 1, 0, 1, 0)",
        "getOrientation", "setDopplerScale(t)", "getDopplerScale", 'setDistanceModel("linear")', "getDistanceModel" },
    { of = "audio.", usual = 10, make = props.module("audio", function() return { source = static() } end),
        "play(source); stop(source)", "play(source); pause", 'setEffect("hall", { type = "reverb", gain = t })',
        "newQueueableSource(44100, 16, 1):release()", "getRecordingDevices" },
    { of = "Source:", usual = 100, make = function() return playing(static()) end,
        "getType", "getChannelCount", "getChannels", "isPlaying", "setLooping(true)", "isLooping", "setPitch(1 + t)",
        "getPitch", "setVolume(t)", "getVolume", "setVolumeLimits(0, t)", "getVolumeLimits", "tell", "getDuration",
        "setPosition(x, y)", "getPosition", "setVelocity(x, y)", "getVelocity", "setDirection(x, y)", "getDirection",
        "setCone(t, 2)", "getCone", "setRelative(on)", "isRelative", "setAttenuationDistances(t, x)",
        "getAttenuationDistances", "setRolloff(t)", "getRolloff", "setAirAbsorption(t)", "getAirAbsorption",
        'setFilter({ type = "lowpass", highgain = t })', "getFilter", 'setEffect("hall")', 'getEffect("hall")',
        "getActiveEffects", "play" },
    { of = "Source:", usual = 10, make = static, "stop; play", "play; pause", "clone():release()",
        "play; seek(t / 2)" },
    { of = "Source:", usual = 100, make = static, note = "silent", "setVolume(t)", "isPlaying", "stop" },
    { of = "Source:", usual = 1, note = "stream",
        make = function() return love.audio.newSource("media/10000.ogg", "stream") end, "stop; play", "play; seek(t)" },
    { of = "Source:", usual = 10,
        make = function()
            return love.audio.newQueueableSource(44100, 16, 1), { sound = love.sound.newSoundData(1024, 44100, 16, 1) }
        end,
        "getFreeBufferCount", "queue(sound); play; stop" },
}
