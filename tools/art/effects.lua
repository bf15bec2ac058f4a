-- The sound effects. The shot is heard most often, so it is the quietest and has little treble.
local synth = require("synth")

local exp = math.exp

local function zap()
    local pulse, sine, filter = synth.pulse(0.35), synth.sine(), synth.low_pass()
    return function(time)
        local hertz = 260 + 1500 * exp(-time * 26)
        return (0.6 * filter(pulse(hertz), 3 * hertz) + 0.5 * sine(hertz / 2)) * exp(-time * 17)
    end
end

-- Noise that slows and darkens as it dies away; a larger `decay` is a smaller blast.
local function blast(decay)
    local noise, filter = synth.noise(), synth.low_pass()
    return function(time)
        local energy = exp(-time * decay)
        return filter(noise(700 + 6000 * energy ^ 2), 400 + 5000 * energy ^ 1.5) * energy
    end
end

local function thump(hertz, decay)
    local sine = synth.sine()
    return function(time)
        return sine(42 + hertz * exp(-time * decay * 1.5)) * exp(-time * decay)
    end
end

-- The falling whine of an engine that has been hit.
local function whine()
    local pulse, filter = synth.pulse(0.5), synth.low_pass()
    return function(time)
        return filter(pulse(620 * exp(-time * 2.8) * (1 + 0.08 * math.sin(time * 110))), 1800) * exp(-time * 3)
    end
end

math.randomseed(1)

local shot = synth.track(0.16)
shot:add(0, 0.16, 1, zap())

local rock = synth.track(0.4)
rock:add(0, 0.4, 1, blast(9))
rock:add(0, 0.25, 0.6, thump(170, 16))
for chip = 1, 3 do
    rock:add(0.055 * chip, 0.08, 0.5 / chip, blast(45))
end

local ship = synth.track(1)
ship:add(0, 1, 1, blast(3.2))
ship:add(0, 0.8, 0.7, thump(130, 5))
ship:add(0.04, 0.9, 0.28, whine())
ship:add(0.17, 0.6, 0.6, blast(8))
ship:add(0.36, 0.6, 0.35, blast(7))

-- Wood rings briefly at a few pitches that are not in tune with each other.
local knock = synth.track(0.22)
knock:add(0, 0.03, 0.8, blast(120))
for overtone, hertz in ipairs({ 170, 395, 710 }) do
    local sine = synth.sine()
    knock:add(0, 0.22, 1 / overtone, function(time) return sine(hertz) * exp(-time * (22 + 14 * overtone)) end)
end

local cannon = synth.track(0.6)
cannon:add(0, 0.6, 0.8, blast(9))
cannon:add(0, 0.5, 1, thump(110, 8))

return {
    ["cannon.wav"] = cannon:normalize(-9), ["knock.wav"] = knock:normalize(-9),
    ["rock.wav"] = rock:normalize(-9), ["ship.wav"] = ship:normalize(-6), ["shot.wav"] = shot:normalize(-15),
}
