-- Makes stand-in video with the ffmpeg program. Each picture is 16 bars, which spell its number from the lowest bit.
local scorch = require("support.scorch")

local video = {}

video.MPEG2 = "-c:v mpeg2video -g 15 -bf 2 -q:v 4"
video.H264 = "-c:v libx264 -g 24 -bf 3 -x264-params open-gop=1:b-adapt=0:scenecut=0"
video.VP9 = "-c:v libvpx-vp9 -g 24 -deadline realtime -cpu-used 8"
video.THEORA = "-c:v libtheora -g 12 -q:v 8"

-- The contents of the file that ffmpeg writes, given these arguments and a name that ends in `extension`.
function video.ffmpeg(arguments, extension)
    local path = scorch.folder() .. "/made." .. extension
    scorch.shell(("ffmpeg -nostdin -v error %s %s"):format(arguments, path))
    return scorch.read(path)
end

-- Options: `frames` (100), `rate` ("30000/1001"), `size` ("128x64"), `first` (0, the first picture's number), `sound`
-- (an expression for the samples, as aevalsrc takes) and `filter` (more filters).
function video.numbered(extension, encoding, options)
    options = options or {}
    local bars = ("color=s=16x2:r=%s,trim=end_frame=%d,format=yuv444p,"
        .. "geq=lum='16+219*mod(floor((N+%d)/2^X),2)':cb=128:cr=128,scale=%s:flags=neighbor,setsar=1,%s"):format(
        options.rate or "30000/1001", options.frames or 100, options.first or 0, options.size or "128x64",
        options.filter or "format=yuv420p")
    local sound = options.sound
        and ("-f lavfi -i %s -shortest"):format(scorch.quote("aevalsrc=" .. options.sound)) or ""
    return video.ffmpeg(("-f lavfi -i %s %s %s"):format(scorch.quote(bars), sound, encoding), extension)
end

-- Flags progressive MPEG-2 as film under 3:2 pulldown, at 29.97 frames a second. It must have no B-pictures.
function video.pulled_down(stream)
    local pictures = 0
    local function set(byte, mask, bits)
        return string.char(bit.bor(bit.band(byte:byte(), bit.bnot(mask)), bits))
    end
    stream = stream:gsub("(%z%z\1\179...)(.)", function(start, rate) return start .. set(rate, 0x0F, 4) end)
    stream = stream:gsub("(%z%z\1\181[\16-\31])(.)", function(start, flags) return start .. set(flags, 0x08, 0) end)
    return (stream:gsub("(%z%z\1\181[\128-\143]..)(.)", function(start, flags)
        pictures = pictures + 1
        return start .. set(flags, 0x82, ({ 0x82, 0x00, 0x02, 0x80 })[(pictures - 1) % 4 + 1])
    end))
end

-- The number in a picture, of which the video fills the whole.
function video.number_in(picture)
    local number = 0
    for bar = 0, 15 do
        local level = picture:rgba(math.floor((bar + 0.5) * picture.width / 16), math.floor(picture.height / 2))
        number = number + (level > 127 and 2 ^ bar or 0)
    end
    return number
end

-- For a Singe script: shown() gives the number of the disc's picture.
video.SHOWN = [[
function shown()
    local number = 0
    for bar = 0, 15 do
        local level = vldpGetPixel((bar + 0.5) * overlayGetWidth() / 16, overlayGetHeight() / 2)
        number = number + (level > 127 and 2 ^ bar or 0)
    end
    return number
end
]]

return video
