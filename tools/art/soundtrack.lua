-- The films' sound: effects where the film asks for them, over music that starts afresh with each scene.
local synth = require("synth")

local exp = math.exp

local function hertz_of(semitones)
    return 110 * 2 ^ (semitones / 12)
end

local function pluck(semitones, decay)
    local pulse, filter, hertz = synth.pulse(0.3), synth.low_pass(), hertz_of(semitones)
    return function(time)
        return filter(pulse(hertz), 2 * hertz + 2500 * exp(-time * 14)) * exp(-time * decay)
    end
end

local function hiss(colour, loudness)
    local noise, filter = synth.noise(), synth.low_pass()
    return function(time)
        return filter(noise(3 * colour(time)), colour(time)) * loudness(time)
    end
end

local function blast(decay)
    return hiss(function(time) return 250 + 4000 * exp(-time * decay * 2) end,
        function(time) return exp(-time * decay) end)
end

local function motor(rise)
    local pulse, filter = synth.pulse(0.2), synth.low_pass()
    return function(time)
        return filter(pulse(62 + rise * time + 3 * math.sin(time * 2)), 520) * (0.8 + 0.2 * math.sin(time * 140))
    end
end

-- Each adds itself at a time; `left` is how much of the scene remains.
local EFFECTS = {
    blast = function(track, at) track:add(at, 0.5, 0.9, blast(6)) end,
    crash = function(track, at, left) track:add(at, left, 1.2, blast(2.5)) end,
    dive = function(track, at) track:add(at, 0.5, 0.4, motor(160)) end,
    engine = function(track, at, left) track:add(at, left, 0.16, motor(0)) end,
    whirr = function(track, at) track:add(at, 0.3, 0.35, motor(1500)) end,
    shot = function(track, at)
        for round = 0, 2 do
            track:add(at + round * 0.07, 0.08, 0.6, blast(40))
        end
    end,
    splash = function(track, at, left)
        track:add(at, left, 0.8, hiss(function() return 4500 end, function(time) return exp(-time * 3) end))
    end,
    whoosh = function(track, at)
        track:add(at, 0.7, 0.6, hiss(function(time) return 2200 - 2600 * time end,
            function(time) return math.sin(time / 0.7 * math.pi) ^ 2 end))
    end,
    clang = function(track, at)
        for overtone, hertz in ipairs { 410, 1070, 1890, 2730 } do
            local sine = synth.sine()
            track:add(at, 1, 0.4 / overtone, function(time) return sine(hertz) * exp(-time * (4 + 2 * overtone)) end)
        end
        track:add(at + 1.1, 0.3, 0.6, blast(14))
    end,
    fanfare = function(track, at)
        for step, note in ipairs { 10, 15, 19, 22, 19, 22 } do
            track:add(at + step * 0.16, 0.3, 0.3, pluck(note, 5))
        end
        for _, note in ipairs { 3, 15, 19, 22, 27 } do
            track:add(at + 1.2, 1.7, 0.2, pluck(note, 1.5))
        end
    end,
}

-- A gallop in A minor: four bars of roots, with a tune above. A scene that ends a story or a life has none.
local ROOTS, TUNE = { 0, 0, -4, -2 }, { 12, 19, 24, 19, 22, 19, 15, 19, 20, 15, 12, 15, 17, 22, 26, 22 }

local function gallop(track, at, seconds)
    local BEAT = 0.375
    for beat = 0, seconds / BEAT - 1 do
        local root, start = ROOTS[math.floor(beat / 4) % #ROOTS + 1], at + beat * BEAT
        for _, offset in ipairs { 0, 0.5, 0.75 } do
            track:add(start + offset * BEAT, 0.12, 0.2, pluck(root - (offset == 0 and 12 or 0), 9))
        end
        track:add(start, BEAT, 0.12, pluck(TUNE[beat % #TUNE + 1], 6))
    end
end

local NO_MUSIC = { clang = true, dive = true, fanfare = true }

---@param scenes { at: number, seconds: number, cues: { at: number, name: string }[] }[] times are in seconds
---@return table track
return function(scenes)
    math.randomseed(18)
    local track = synth.track(scenes[#scenes].at + scenes[#scenes].seconds)
    for _, scene in ipairs(scenes) do
        if not (scene.cues[1] and NO_MUSIC[scene.cues[1].name]) then
            gallop(track, scene.at, scene.seconds)
        end
        for _, cue in ipairs(scene.cues) do
            EFFECTS[cue.name](track, cue.at, scene.at + scene.seconds - cue.at)
        end
    end
    return track:normalize(-4)
end
