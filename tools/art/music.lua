-- Sixteen bars in A minor that loop: a tune with an echo, over arpeggios, a bass and drums.
local synth = require("synth")

local exp = math.exp
local EIGHTH = 60 / 150 / 2

local CHORDS = {
    Am = "A3 C4 E4 A4", C = "C4 E4 G4 C5", Dm = "D4 F4 A4 D5", E = "E3 G#3 B3 E4", F = "F3 A3 C4 F4", G = "G3 B3 D4 G4",
}

-- Each bar is a chord and eight eighths of the tune, in which a dash holds the note before it.
local BARS = {
    { "Am", "A4 -  -  E5 -  -  D5 E5" },
    { "Am", "C5 -  B4 C5 A4 -  -  - " },
    { "F", "A4 -  -  F5 -  -  E5 F5" },
    { "G", "D5 -  C5 D5 B4 -  G4 - " },
    { "Am", "A4 -  -  E5 -  -  D5 E5" },
    { "Am", "A5 -  G5 -  E5 -  C5 - " },
    { "F", "F5 -  -  E5 -  -  C5 - " },
    { "G", "D5 -  -  -  -  -  B4 D5" },
    { "C", "E5 -  -  G5 -  -  C6 - " },
    { "G", "B5 -  -  G5 -  -  D5 - " },
    { "Dm", "F5 -  -  A5 -  -  G5 F5" },
    { "Am", "E5 -  -  -  C5 -  D5 E5" },
    { "F", "F5 -  -  E5 -  -  C5 - " },
    { "Dm", "D5 -  -  F5 -  -  A5 - " },
    { "E", "G#5 - -  -  E5 -  -  - " },
    { "E", "B4 -  D5 -  C5 -  B4 - " },
}

local function hertz_of(note)
    local letter, sharp, octave = note:match("(%u)(#?)(%d)")
    local semitone = ("C.D.EF.G.A.B"):find(letter) - 1 + #sharp
    return 440 * 2 ^ (octave - 4 + (semitone - 9) / 12)
end

-- Two pulses a little out of tune, with a vibrato that comes in on long notes.
local function lead(hertz, brightness)
    local first, second, filter = synth.pulse(0.25), synth.pulse(0.5), synth.low_pass()
    return function(time)
        local bent = hertz * (1 + 0.007 * math.min(1, time * 3) ^ 2 * math.sin(time * 36))
        return filter(first(bent * 1.002) + 0.5 * second(bent * 0.998), brightness) * (0.6 + 0.4 * exp(-time * 8))
    end
end

local function pluck(hertz, duty, brightness)
    local pulse, filter = synth.pulse(duty), synth.low_pass()
    return function(time)
        return filter(pulse(hertz), 2 * hertz + brightness * exp(-time * 18)) * exp(-time * 6)
    end
end

local function kick()
    local sine = synth.sine()
    return function(time)
        return sine(48 + 130 * exp(-time * 45)) * exp(-time * 17)
    end
end

local function snare()
    local noise, sine, filter = synth.noise(), synth.sine(), synth.low_pass()
    return function(time)
        return filter(noise(16000), 6000) * exp(-time * 22) + 0.5 * sine(190) * exp(-time * 35)
    end
end

local function hat()
    local noise, filter = synth.noise(), synth.low_pass()
    return function(time)
        local hiss = noise(22050)
        return (hiss - filter(hiss, 7000)) * exp(-time * 70)
    end
end

local track = synth.track(#BARS * 8 * EIGHTH)

local function play_tune(start, tune)
    for note, dashes in tune:gmatch("(%u#?%d)([- ]*)") do
        local seconds = (1 + #dashes:gsub(" ", "")) * EIGHTH
        track:add(start, seconds, 0.2, lead(hertz_of(note), 3800))
        track:add(start + 1.5 * EIGHTH, seconds, 0.055, lead(hertz_of(note), 1500))
        start = start + seconds
    end
end

local function play_chord(start, chord)
    local notes = {}
    for note in chord:gmatch("%S+") do
        notes[#notes + 1] = hertz_of(note)
    end
    for step = 0, 15 do
        track:add(start + step * EIGHTH / 2, EIGHTH * 0.7, 0.12, pluck(notes[step % 4 + 1], 0.18, 3000))
    end
    for step = 0, 7 do
        track:add(start + step * EIGHTH, EIGHTH * 0.9, 0.36, pluck(notes[1] / (step % 2 == 0 and 4 or 2), 0.4, 1300))
    end
end

local function play_drums(start, with_fill)
    for beat = 0, 3 do
        local time = start + beat * 2 * EIGHTH
        track:add(time, 0.2, 0.55, kick())
        track:add(time + EIGHTH, 0.07, 0.16, hat())
        if beat % 2 == 1 then
            track:add(time, 0.18, 0.42, snare())
        end
    end
    for step = 13, with_fill and 15 or 0 do
        track:add(start + step * EIGHTH / 2, 0.1, 0.3, snare())
    end
end

math.randomseed(1)
for number, bar in ipairs(BARS) do
    local start = (number - 1) * 8 * EIGHTH
    play_chord(start, CHORDS[bar[1]])
    play_tune(start, bar[2])
    play_drums(start, number % 8 == 0)
end

return { ["music.ogg"] = track:normalize(-4) }
