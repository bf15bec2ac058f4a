-- Games make sound a sample at a time. In compiled code these read and write 16-bit samples in place, where a call
-- into C would cost three times as much. They leave all else to the declared methods, with which they must agree.
local _, methods_of, shortcut = ...
local SoundData = methods_of("SoundData")
local ffi = require("ffi")
local abs, cast, floor, getmetatable, type = math.abs, ffi.cast, math.floor, require("debug").getmetatable, type

-- A Proxy, and the SoundData that it holds.
local AS_PROXY = ffi.typeof([[struct {
    uint64_t mark;
    struct {
        void *type; int references; bool gone; double serial; int place;
        int16_t *samples; size_t size; int rate, bits, channels, frames;
    } *sound;
} *]])

---@param object any
---@return ffi.cdata*? sound Nil unless it is a SoundData that has not been released.
local function sound_in(object)
    local sound = type(object) == "userdata" and getmetatable(object) == SoundData and cast(AS_PROXY, object).sound
    return sound and sound ~= nil and sound or nil
end

---@param sound ffi.cdata*?
---@param place any
---@param channel any
---@return integer? index Nil unless they name a 16-bit sample.
local function index_of(sound, place, channel)
    if not sound or sound.bits ~= 16 or type(place) ~= "number" or place < 0 then
        return nil
    elseif channel == nil then
        return place < sound.frames * sound.channels and floor(place) or nil
    end
    return type(channel) == "number" and channel >= 1 and channel <= sound.channels and place < sound.frames
        and floor(place) * sound.channels + floor(channel) - 1 or nil
end

shortcut(SoundData, "getSample", function(declared)
    return function(self, place, channel)
        local sound = sound_in(self)
        local index = index_of(sound, place, channel)
        if index then
            return sound.samples[index] / 32767
        end
        return declared(self, place, channel)
    end
end)

shortcut(SoundData, "setSample", function(declared)
    return function(self, place, second, third)
        local sound, sample, channel = sound_in(self), second, nil
        if third ~= nil then
            sample, channel = third, second or false
        end
        local index = index_of(sound, place, channel)
        if not (index and type(sample) == "number" and abs(sample) < 65536) then
            return declared(self, place, second, third)
        end
        sound.samples[index] = sample * 32767
    end
end)
