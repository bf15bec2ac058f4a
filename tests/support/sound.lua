-- Makes sound files, and listens to the WAV of a run.
local ffi = require("ffi")
local scorch = require("support.scorch")

ffi.cdef([[
typedef struct { int64_t frames; int samplerate, channels, format, sections, seekable; } SF_INFO;
void *sf_open(const char *path, int mode, SF_INFO *info);
int64_t sf_write_float(void *file, const float *samples, int64_t count);
int sf_close(void *file);
]])

local sndfile = ffi.load("sndfile")
local WRITE = 0x20
local FORMATS = { wav = 0x010002, wav8 = 0x010005, wav24 = 0x010003, float = 0x010006, flac = 0x170002,
    vorbis = 0x200060, opus = 0x200064, mp3 = 0x230082 }
local RATE = 44100

local sound = {}

-- The contents of a file that holds a tone at half of full scale, 16384.
-- Options: `format` ("wav"), `rate` (44100), `channels` (1), `hertz` (600) and `seconds` (0.5).
function sound.tone(options)
    options = options or {}
    local rate, channels = options.rate or RATE, options.channels or 1
    local count = math.floor((options.seconds or 0.5) * rate + 0.5) * channels
    local samples = ffi.new("float[?]", count)
    for i = 0, count - 1 do
        samples[i] = 0.5 * math.sin(2 * math.pi * (options.hertz or 600) * math.floor(i / channels) / rate)
    end
    local path = scorch.folder() .. "/tone"
    local file = sndfile.sf_open(path, WRITE, ffi.new("SF_INFO", 0, rate, channels, FORMATS[options.format or "wav"]))
    assert(file ~= nil and sndfile.sf_write_float(file, samples, count) == count)
    sndfile.sf_close(file)
    return scorch.read(path)
end

-- A ProTracker module that holds a note of 259 Hz for 1.28 seconds.
function sound.module()
    local function padded(text, size)
        return text .. ("\0"):rep(size - #text)
    end
    local wave = ("\100"):rep(16) .. ("\156"):rep(16)
    return padded("", 42) .. padded("\0\16\0\64\0\0\0\16", 908) .. padded("\1", 130) .. "M.K."
        .. padded("\1\172\31\1", 1024) .. wave
end

local Heard = {}
Heard.__index = Heard

-- `frames` is the length in 44,100ths of a second. The methods take times in seconds.
function sound.hear(wav)
    assert(wav:sub(23, 28) == "\2\0\68\172\0\0" and wav:sub(35, 36) == "\16\0", "not 16-bit stereo at 44,100 Hz")
    local header_size = wav:find("data", 37, true) + 7
    local frames = math.floor((#wav - header_size) / 4)
    local samples = ffi.new("int16_t[?][2]", frames)
    ffi.copy(samples, wav:sub(header_size + 1), frames * 4)
    return setmetatable({ frames = frames, samples = samples }, Heard)
end

function Heard:range(from, to)
    return math.floor((from or 0) * RATE + 0.5), math.min(math.floor((to or math.huge) * RATE + 0.5), self.frames) - 1
end

-- The loudest sample on the left, and on the right.
function Heard:peak(from, to)
    local left, right = 0, 0
    local first, last = self:range(from, to)
    for i = first, last do
        left, right = math.max(left, math.abs(self.samples[i][0])), math.max(right, math.abs(self.samples[i][1]))
    end
    return left, right
end

-- In hertz, from how often the left side rises through zero.
function Heard:pitch(from, to)
    local rises = {}
    local first, last = self:range(from, to)
    for i = first + 1, last do
        if self.samples[i - 1][0] < 0 and self.samples[i][0] >= 0 then
            rises[#rises + 1] = i
        end
    end
    return (#rises - 1) * RATE / (rises[#rises] - rises[1])
end

-- The root mean square on the left, and on the right.
function Heard:level(from, to)
    local left, right = 0, 0
    local first, last = self:range(from, to)
    for i = first, last do
        left, right = left + self.samples[i][0] ^ 2, right + self.samples[i][1] ^ 2
    end
    return math.sqrt(left / (last - first + 1)), math.sqrt(right / (last - first + 1))
end

-- The times, `from` and `to`, of each stretch of sound that has a hundredth of a second of near silence around it.
function Heard:stretches()
    local stretches, last = {}, nil
    for i = 0, self.frames - 1 do
        if math.max(math.abs(self.samples[i][0]), math.abs(self.samples[i][1])) > 30 then
            if not last or i / RATE - last.to > 0.01 then
                last = { from = i / RATE }
                stretches[#stretches + 1] = last
            end
            last.to = (i + 1) / RATE
        end
    end
    return stretches
end

-- The time after which there is only perfect silence.
function Heard:ending()
    local frames = self.frames
    while frames > 0 and self.samples[frames - 1][0] == 0 and self.samples[frames - 1][1] == 0 do
        frames = frames - 1
    end
    return frames / RATE
end

return sound
