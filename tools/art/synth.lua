-- A small synthesizer. A voice is a function from seconds to a sample, called once for each sample in order.
local ffi = require("ffi")

ffi.cdef [[
typedef struct { int64_t frames; int samplerate, channels, format, sections, seekable; } SF_INFO;
void *sf_open(const char *path, int mode, SF_INFO *info);
const char *sf_strerror(void *file);
int sf_command(void *file, int command, void *data, int size);
int64_t sf_write_double(void *file, const double *samples, int64_t count);
int sf_close(void *file);
]]
local sndfile = ffi.load("sndfile")
local WRITE, SET_QUALITY, FORMATS = 0x20, 0x1300, { wav = 0x010002, ogg = 0x200060 }

local RATE = 44100
local synth = {}

---A pulse wave. Its steps are rounded over one sample (polyBLEP), which keeps high notes from aliasing.
---@param duty number the part of each cycle that is high
---@return fun(hertz: number): number
function synth.pulse(duty)
    local phase = 0
    local function saw(at, step)
        local rounding = at < step and (1 - at / step) ^ 2 or at > 1 - step and -(1 - (1 - at) / step) ^ 2 or 0
        return 2 * at - 1 + rounding
    end
    return function(hertz)
        phase = (phase + hertz / RATE) % 1
        return saw((phase - duty) % 1, hertz / RATE) - saw(phase, hertz / RATE)
    end
end

---@return fun(hertz: number): number
function synth.sine()
    local phase = 0
    return function(hertz)
        phase = phase + hertz / RATE
        return math.sin(2 * math.pi * phase)
    end
end

---Noise that takes a new value `hertz` times a second: hiss when fast, a crunch when slow.
---@return fun(hertz: number): number
function synth.noise()
    local phase, value = 1, 0
    return function(hertz)
        phase = phase + hertz / RATE
        if phase >= 1 then
            phase, value = phase % 1, 2 * math.random() - 1
        end
        return value
    end
end

---A two-pole low-pass filter.
---@return fun(sample: number, hertz: number): number
function synth.low_pass()
    local first, second = 0, 0
    return function(sample, hertz)
        local amount = 1 - math.exp(-2 * math.pi * hertz / RATE)
        first = first + (sample - first) * amount
        second = second + (first - second) * amount
        return second
    end
end

local Track = {}
Track.__index = Track

---@param seconds number
---@return table track silent at first
function synth.track(seconds)
    local count = math.floor(seconds * RATE + 0.5)
    return setmetatable({ count = count, samples = ffi.new("double[?]", count) }, Track)
end

---Mixes a voice in, faded at both ends so that it cannot click, and without its offset from zero.
---What runs past the end of the track comes in at its start, so a loop has no seam.
---@param start number seconds
---@param seconds number
---@param gain number
---@param voice fun(time: number): number
function Track:add(start, seconds, gain, voice)
    local first, count, offset = math.floor(start * RATE + 0.5), math.floor(seconds * RATE), 0
    for index = 0, count - 1 do
        local fade = math.min(1, index / (0.002 * RATE), (count - 1 - index) / (0.2 * count))
        local sample, at = voice(index / RATE), (first + index) % self.count
        offset = offset + (sample - offset) * 2 * math.pi * 20 / RATE
        self.samples[at] = self.samples[at] + gain * fade * (sample - offset)
    end
end

---Scales the track so that its loudest sample is at the given level.
---@param decibels number below full scale, so negative
---@return table track itself
function Track:normalize(decibels)
    local peak = 0
    for index = 0, self.count - 1 do
        peak = math.max(peak, math.abs(self.samples[index]))
    end
    for index = 0, self.count - 1 do
        self.samples[index] = self.samples[index] * 10 ^ (decibels / 20) / peak
    end
    return self
end

---@param path string ends in .wav or .ogg
function Track:save(path)
    local info = ffi.new("SF_INFO", { samplerate = RATE, channels = 1, format = FORMATS[path:sub(-3)] })
    local file = sndfile.sf_open(path, WRITE, info)
    assert(file ~= nil, path .. ": " .. ffi.string(sndfile.sf_strerror(nil)))
    sndfile.sf_command(file, SET_QUALITY, ffi.new("double[1]", 0.2), ffi.sizeof("double")) -- WAV ignores it.
    for first = 0, self.count - 1, RATE do -- The Vorbis encoder keeps each piece on the stack.
        local count = math.min(RATE, self.count - first)
        assert(sndfile.sf_write_double(file, self.samples + first, count) == count, "Could not write " .. path)
    end
    sndfile.sf_close(file)
end

return synth
