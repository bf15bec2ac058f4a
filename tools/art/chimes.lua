-- Short sounds for the games of moles, pairs, crates and platforms.
local synth = require("synth")

local exp = math.exp

-- Notes one after another, each given in semitones above middle C.
local function notes(gap, ring, semitones)
    local track = synth.track(gap * (#semitones - 1) + ring)
    for index, semitone in ipairs(semitones) do
        local pulse, filter, hertz = synth.pulse(0.5), synth.low_pass(), 261.63 * 2 ^ (semitone / 12)
        track:add(gap * (index - 1), ring, 1, function(time)
            return filter(pulse(hertz), 3 * hertz) * exp(-time * 4 / ring)
        end)
    end
    return track
end

local function glide(seconds, from, to)
    local track, pulse, filter = synth.track(seconds), synth.pulse(0.4), synth.low_pass()
    track:add(0, seconds, 1, function(time)
        local hertz = from * (to / from) ^ (time / seconds)
        return filter(pulse(hertz), 2 * hertz) * exp(-time * 2 / seconds)
    end)
    return track
end

local function rustle(seconds, brightness)
    local track, noise, filter = synth.track(seconds), synth.noise(), synth.low_pass()
    track:add(0, seconds, 1, function(time)
        return filter(noise(4 * brightness), brightness) * math.sin(math.pi * time / seconds)
    end)
    return track
end

math.randomseed(13)

return {
    ["bonk.wav"] = glide(0.12, 520, 130):normalize(-9),
    ["coin.wav"] = notes(0.06, 0.2, { 21, 28 }):normalize(-15),
    ["fanfare.ogg"] = notes(0.11, 0.5, { 7, 12, 16, 19, 16, 19, 24 }):normalize(-9),
    ["flip.wav"] = rustle(0.07, 3500):normalize(-18),
    ["jump.wav"] = glide(0.14, 240, 620):normalize(-17),
    ["ouch.wav"] = notes(0.08, 0.18, { 3, -1, -6 }):normalize(-10),
    ["push.wav"] = rustle(0.12, 450):normalize(-12),
    ["spring.wav"] = glide(0.3, 130, 900):normalize(-12),
    ["time-up.ogg"] = notes(0.2, 0.55, { 12, 7, 4, 0 }):normalize(-9),
}
