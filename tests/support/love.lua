-- Runs one script on Scorch and on LÖVE itself, and compares what they print or draw.
local assert = require("luassert")
local picture = require("support.picture")
local scorch = require("support.scorch")

local love = {}

local CONF = [[function love.conf(t) t.identity, t.window.width, t.window.height = "spec", %d, %d end]]
local LOVE = "env -u DISPLAY -u WAYLAND_DISPLAY SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy ALSOFT_DRIVERS=null"
local TO_A_WAV = "frequency = 44100\nchannels = stereo\nsample-type = int16\ndither = false\noutput-limiter = false\n"
    .. "[wave]\nfile = %s\n"

local function game(source, options)
    local files = {
        ["main.lua"] = scorch.read(scorch.root .. "/tests/support/love_main.lua"),
        ["conf.lua"] = CONF:format(options.width or 200, options.height or 150),
        ["script.lua"] = source,
    }
    for name, contents in pairs(options.files or {}) do
        files[name] = contents
    end
    return scorch.folder(files)
end

local function lines_of(text)
    local lines = {}
    for line in text:gmatch("([^\n]*)\n") do
        lines[#lines + 1] = line
    end
    return lines
end

-- Runs a script on Scorch as the top of a main.lua, with the `show` and `try` of love_main.lua. It must end well.
-- Options: `files`, `args`, `width`, `height`, and `picture` and `audio`, which add what it drew, and a `wav`.
-- `embedded` leaves Scorch nothing but OpenGL ES 3.0.
function love.run(source, options)
    options = options or {}
    local saves = options.picture and scorch.folder()
    local shot = saves and saves .. "/picture.png" or nil
    local wav = options.audio and scorch.folder() .. "/audio.wav" or nil
    local arguments = { "--headless", game(source, options), unpack(options.args or {}) }
    arguments[#arguments + 1] = saves and "--data-dir=" .. saves or nil
    arguments[#arguments + 1] = wav and "--audio-out=" .. wav or nil
    local env = { PICTURE = shot }
    for name, value in pairs(options.embedded and scorch.EMBEDDED or {}) do
        env[name] = value
    end
    local run = scorch.went_well(scorch.execute(arguments, { env = env }))
    run.picture = shot and picture.decode(scorch.read(shot))
    run.wav = wav and scorch.read(wav)
    return run
end

-- The same on LÖVE.
function love.run_reference(source, options)
    options = options or {}
    local out = scorch.folder()
    local settings = options.audio and scorch.write(out .. "/alsoft.conf", TO_A_WAV:format(out .. "/audio.wav"))
    local command = settings and LOVE .. " ALSOFT_DRIVERS=wave ALSOFT_CONF=" .. settings or LOVE
    local template = "%s XDG_DATA_HOME=%s %s timeout -k 1 60 love %s 2>%s/stderr || ! cat %s/stderr >&2"
    local stdout = scorch.shell(template:format(
        command, out, options.picture and "PICTURE=" .. out .. "/picture.png" or "", game(source, options), out, out))
    return {
        stdout = stdout, wav = scorch.read(out .. "/audio.wav"),
        picture = options.picture and picture.decode(scorch.read(out .. "/picture.png")),
    }
end

local function assert_same_output(theirs, ours)
    local expected, actual = lines_of(theirs.stdout), lines_of(ours.stdout)
    for index = 1, math.max(#expected, #actual) do
        assert.equal(expected[index], actual[index], "line " .. index .. " of the output")
    end
end

-- The script must print something, and the same on both engines.
function love.same(source, options)
    local theirs = love.run_reference(source, options)
    assert.not_equal("", theirs.stdout)
    assert_same_output(theirs, love.run(source, options))
end

-- The script must draw something, and the same on both engines: no more than `options.stray` pixels (0) may differ by
-- more than `options.tolerance` (1) in any channel.
function love.same_picture(source, options)
    options = setmetatable({ picture = true }, { __index = options })
    local theirs, ours = love.run_reference(source, options), love.run(source, options)
    assert_same_output(theirs, ours)
    local expected, actual = theirs.picture, ours.picture
    assert.same({ expected.width, expected.height }, { actual.width, actual.height })
    assert.is_true(expected:find(expected:at(0, 0)) < expected.width * expected.height or expected:at(0, 0) ~= "000000")
    local stray, first = 0, nil
    for pixel = 0, expected.width * expected.height - 1 do
        local difference = 0
        for byte = pixel * 4, pixel * 4 + 3 do
            difference = math.max(difference, math.abs(expected.bytes[byte] - actual.bytes[byte]))
        end
        if difference > (options.tolerance or 1) then
            local x, y = pixel % expected.width, math.floor(pixel / expected.width)
            stray, first = stray + 1, first or ("%d,%d is %s, not %s"):format(x, y, actual:at(x, y), expected:at(x, y))
        end
    end
    assert(stray <= (options.stray or 0), ("%d pixels differ; %s"):format(stray, first))
end

return love
