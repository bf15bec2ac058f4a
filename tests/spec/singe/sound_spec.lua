local scorch = require("support.scorch")
local sound = require("support.sound")

local LEVEL = 16384
local FILES = { ["beep.wav"] = sound.tone(), ["tune.flac"] = sound.tone({ format = "flac", hertz = 300 }) }

-- On one line, so that a test's own lines count from 2. `at[n]` runs in update n, and each completion is printed with
-- the update that it comes before.
local PRELUDE = [[beep, tune, at, frame = soundLoad("beep.wav"), musicLoad("tune.flac"), {}, 0 ]]
    .. [[function onOverlayUpdate() frame = frame + 1; (at[frame] or os.clock)() end ]]
    .. [[function onSoundCompleted(channel) print(channel .. "@" .. frame + 1) end]] .. "\n"

-- Gives what was heard, and what was printed as words.
local function play(source, frames, files)
    local all = {}
    for _, set in ipairs({ FILES, files or {} }) do
        for name, contents in pairs(set) do
            all[name] = contents
        end
    end
    local run = scorch.succeed(PRELUDE .. source, { files = all, frames = frames, audio = true })
    return sound.hear(run.wav), (run.stdout:gsub("%s+", " "):gsub(" $", ""))
end

local function complaint(source, files)
    local run = scorch.run(files and source or PRELUDE .. source, { files = files or FILES })
    assert.equal(1, run.status)
    return run.headline
end

describe("a sound file", function()
    for _, kind in ipairs({
        { format = "wav" }, { format = "wav8", rate = 8000 }, { format = "wav24", rate = 96000, channels = 2 },
        { format = "float", rate = 48000, channels = 6 }, { format = "flac", rate = 22050 },
        { format = "vorbis", channels = 2 }, { format = "opus", rate = 48000 }, { format = "mp3", rate = 32000 },
    }) do
        it("in " .. kind.format .. " has its pitch, level and length, as a sound and as music", function()
            local heard, printed = play([[
                soundPlay(soundLoad("file"))
                at[61] = function() musicSetVolume(128); musicPlay(musicLoad("file"), 1) end
            ]], 130, { file = sound.tone(kind) })
            assert.equal("0@31", printed)
            for _, start in ipairs({ 0, 1, 1.5 }) do
                assert.near(600, heard:pitch(start + 0.05, start + 0.45), 1)
                assert.near(LEVEL, (heard:peak(start + 0.1, start + 0.4)), LEVEL / 12)
            end
            assert.equal(0, (heard:peak(0.501, 1)))
            assert.near(2, heard:ending(), 0.001)
        end)
    end

    it("may be a tracker module", function()
        local heard = play([[musicPlay(musicLoad("song.mod"), 1)]], 170, { ["song.mod"] = sound.module() })
        assert.near(259, heard:pitch(1.4, 2.4), 1)
        assert.near(2.56, heard:ending(), 0.001)
    end)

    it("may come from a string", function()
        local heard = play([[soundPlay(soundLoadData(io.open("tune.flac", "rb"):read("*a")))]], 30)
        assert.near(300, heard:pitch(), 1)
    end)

    local function half(contents)
        return contents:sub(1, #contents / 2)
    end
    local mp3 = sound.tone({ format = "mp3" })
    for name, case in pairs({
        empty = { "", "is empty" },
        ["a picture"] = { require("support.picture").make(8, 8, "ff0000"), "not a sound file" },
        ["half a WAV"] = { half(sound.tone()), "WAV file is truncated" },
        ["half an Ogg"] = { half(sound.tone({ format = "vorbis", seconds = 5 })), "Ogg file is truncated" },
        ["half an MP3"] = { half(mp3), "MP3 file is truncated" },
        ["an unfinished download"] = { half(mp3) .. ("\0"):rep(#mp3 - #half(mp3)), "MP3 file is truncated" },
        ["half a FLAC"] = { half(sound.tone({ format = "flac" })), "FLAC file is truncated" },
        ["most of a module"] = { sound.module():sub(1, 1500), "module is truncated" },
    }) do
        it("that is " .. name .. " is refused", function()
            for _, load in ipairs({ "soundLoad", "musicLoad" }) do
                assert.matches("^1:" .. load .. ":  Could not load 'bad'%. .*" .. case[2],
                    complaint(load .. "('bad')", { bad = case[1] }))
            end
        end)
    end

    it("that is missing is named", function()
        assert.matches("^2:soundLoad:  .*boom%.wav", complaint("soundLoad('boom.wav')"))
        assert.matches("^2:musicLoad:  .*song%.ogg", complaint("musicLoad('song.ogg')"))
        assert.equal("2:soundLoadData:  The file is empty.", complaint("soundLoadData('')"))
    end)
end)

describe("a sound", function()
    it("comes out at its own level in both speakers, scaled by both volumes", function()
        local heard, printed = play([[
            print(soundGetVolume(), soundPlay(beep))
            at[31] = function() soundPlay(beep, 0, 21) end
            at[46] = function() soundSetVolume(32); print(soundGetVolume()) end
            at[61] = function() soundPlay(beep, 0, 0) end
        ]], 90)
        assert.equal("64 0 0@31 32 1@61", printed)
        local left, right = heard:peak(0, 0.5)
        assert.near(LEVEL, left, 4)
        assert.equal(left, right)
        assert.near(LEVEL / 3, (heard:peak(0.5, 0.75)), 4)
        assert.near(LEVEL / 6, (heard:peak(0.8, 1)), 4)
        assert.equal(1, heard:ending())
    end)

    it("loops without a gap, and completes once", function()
        local heard, printed = play("soundPlay(beep, 2)", 100)
        assert.equal("0@91", printed)
        assert.equal(1.5, heard:ending())
        for i = 0, 44099 do
            assert(heard.samples[i][0] == heard.samples[i + 22050][0])
        end
    end)

    it("loops for ever until it is stopped, and then completes", function()
        local heard, printed = play([[
            soundPlay(beep, -1)
            at[181] = function() print(soundStop(0), soundIsPlaying(0), soundStop(0)) end
        ]], 200)
        assert.equal("true false false 0@182", printed)
        assert.equal(3, heard:ending())
    end)

    it("waits while it is paused", function()
        local heard, printed = play([[
            soundPlay(beep)
            at[16] = function() print(soundPause(0), soundIsPlaying(0)) end
            at[61] = function() print(soundResume(0), soundIsPlaying(0)) end
        ]], 80)
        assert.equal("true false true true 0@76", printed)
        assert.equal(0, (heard:peak(0.25, 1)))
        assert.equal(1.25, heard:ending())
    end)

    it("stops and completes when it is unloaded, leaving others to play", function()
        local heard, printed = play([[
            soundPlay(beep, -1); soundPlay(soundLoad("tune.flac")); soundPlay(beep); soundPause(2)
            at[7] = function() soundUnload(beep) end
        ]], 40)
        assert.equal("0@8 2@8 1@31", printed)
        assert.near(300, heard:pitch(0.1, 0.5), 1)
    end)
end)

describe("channels", function()
    it("go in rotation, run out at 64, and are kept while paused", function()
        local _, printed = play([[
            onSoundCompleted = nil
            for expected = 0, 63 do assert(soundPlay(beep) == expected) end
            soundPause(1)
            local none = soundPlay(beep)
            print(none == SOUND_ERROR_FULL, none, soundStop(none), soundPause(none), soundIsPlaying(none))
            at[31] = function() print(soundPlay(beep), soundPlay(beep)); soundStop(0) end
            at[33] = function() print(soundPlay(beep)) end
        ]], 33)
        assert.equal("true -2 false false false 0 2 3", printed)
    end)

    it("all stop together, paused or not, while the music goes on", function()
        local heard, printed = play([[
            soundPlay(beep); soundPlay(beep, -1); soundPause(1); musicPlay(tune)
            at[7] = soundFullStop
        ]], 30)
        assert.equal("0@8 1@8", printed)
        assert.near(300, heard:pitch(0.1, 0.5), 1)
    end)

    it("let a completion start and stop sounds without holding up the frame", function()
        local _, printed = play([[
            function onSoundCompleted(channel) print(channel); soundStop(soundPlay(beep)) end
            soundStop(soundPlay(beep))
        ]], 3)
        assert.equal("0 1 2", printed)
    end)
end)

describe("music", function()
    it("starts at half volume, which is apart from that of sounds", function()
        local heard, printed = play([[
            soundSetVolume(0)
            print(musicGetVolume(), musicIsPlaying(), musicPlay(tune, -1), musicIsPlaying())
            at[31] = function() musicSetVolume(16); print(musicGetVolume()) end
        ]], 120)
        assert.equal("64 false 0 true 16", printed)
        assert.near(LEVEL / 2, (heard:peak(0, 0.5)), 4)
        assert.near(LEVEL / 8, (heard:peak(1.9, 2)), 4)
    end)

    it("pauses, resumes and ends on time, with no callback", function()
        local heard, printed = play([[
            musicPlay(tune)
            local function report() print(musicIsPlaying()) end
            at[16], at[17], at[31], at[45], at[46] = musicPause, report, musicResume, report, report
        ]], 60)
        assert.equal("false true false", printed)
        assert.equal(0, (heard:peak(0.25, 0.5)))
        assert.equal(0.75, heard:ending())
    end)

    it("plays one piece at a time, until it is stopped or unloaded", function()
        local heard = play([[
            local other = musicLoad("beep.wav")
            musicPlay(other, -1)
            at[16] = function() musicPlay(tune, -1); musicUnload(other) end
            at[31], at[32] = musicStop, musicResume
            at[46] = function() musicPlay(tune, -1) end
            at[61] = function() musicUnload(tune); assert(not musicIsPlaying()) end
        ]], 70)
        assert.near(600, heard:pitch(0, 0.25), 1)
        assert.near(300, heard:pitch(0.25, 0.5), 1)
        assert.equal(0, (heard:peak(0.5, 0.75)))
        assert.equal(1, heard:ending())
    end)
end)

describe("a mistake", function()
    for source, expected in pairs({
        ["soundUnload(beep); soundPlay(beep)"] = "soundPlay:  Argument 1 (clip) has been unloaded.",
        ["musicUnload(tune); musicUnload(tune)"] = "musicUnload:  Argument 1 (music) has been unloaded.",
        ["soundPlay(tune)"] = "soundPlay:  Argument 1 (clip) must be a sound, got a piece of music.",
        ["musicPlay(beep)"] = "musicPlay:  Argument 1 (music) must be a piece of music, got a sound.",
        ["spriteDraw(beep, 0, 0)"] = "spriteDraw:  Argument 1 (sprite) must be a sprite, got a sound.",
        ["soundStop(beep)"] = "soundStop:  Argument 1 (channel) must be a channel, got a sound.",
        ["soundPause(64)"] = "soundPause:  Argument 1 (channel) must be from 0 to 63, got 64.",
        ["soundPlay(beep, -2)"] = "soundPlay:  Argument 2 (loops) must be 0 or more, or -1 to repeat for ever, got -2.",
    }) do
        it("is named in " .. source, function()
            assert.equal("2:" .. expected, complaint(source))
        end)
    end
end)

describe("a run", function()
    local BUSY = PRELUDE .. [[
        musicPlay(musicLoad("slow.ogg"), -1)
        for i = 1, 4 do at[i] = function() soundPlay(beep, 0, math.random(63)) end end
    ]]
    local COMPLETIONS = "0@31\n1@32\n2@33\n3@34\n"
    local folder = scorch.folder(FILES)
    scorch.write(folder .. "/slow.ogg", sound.tone({ format = "vorbis", rate = 22050 }))
    local game = scorch.write(folder .. "/game.singe", BUSY)
    local function record(env)
        return scorch.play(game, { frames = 35, audio = true, env = env })
    end

    -- In a window that SDL keeps off the screen.
    local function play_in_real_time(env, ...)
        env.SDL_VIDEODRIVER = "offscreen"
        return scorch.execute({ "--seed", 1, "--frames", 35, game, ... }, { env = env })
    end

    it("that plays nothing is recorded whole, as perfect silence", function()
        local heard = sound.hear(scorch.succeed("local quiet", { frames = 7, audio = true }).wav)
        assert.same({ 7 * 735, 0 }, { heard.frames, heard:ending() })
    end)

    it("that ends in an error keeps what was heard", function()
        local run = scorch.run(PRELUDE .. "soundPlay(beep); at[7] = error", { files = FILES, frames = 9, audio = true })
        assert.same({ 1, 0.1 }, { run.status, sound.hear(run.wav):ending() })
    end)

    it("sounds the same every time, whatever the user's OpenAL settings", function()
        local settings = "volume-adjust = -6\nresampler = point\noutput-limiter = true\ndither-depth = 8\n"
            .. "sources = 2\nhrtf = true\nstereo-encoding = uhj\ndefault-reverb = cave\n"
        local first = record()
        assert.equal(COMPLETIONS, first.stdout)
        assert(first.wav == record({ XDG_CONFIG_HOME = scorch.folder({ ["alsoft.conf"] = settings }) }).wav)
    end)

    it("keeps the same time with no recording, and on a device", function()
        assert.equal(COMPLETIONS, scorch.play(game, { frames = 35 }).stdout)
        local run = play_in_real_time({})
        assert.same({ 0, COMPLETIONS, "" }, { run.status, run.stdout, run.stderr })
    end)

    it("keeps the same time with no device, after one line of warning", function()
        local run = play_in_real_time({ ALSOFT_DRIVERS = "alsa", ALSA_CONFIG_PATH = folder .. "/none" })
        assert.same({ 0, COMPLETIONS, "scorch: No sound device could be opened. The game will be silent.\n" },
            { run.status, run.stdout, run.stderr })
    end)

    it("in a window records what it would headless, and plays it too", function()
        local speakers = { SDL_AUDIODRIVER = "disk", SDL_DISKAUDIOFILE = folder .. "/speakers.raw" }
        assert.equal(0, play_in_real_time(speakers, "--trust", "--audio-out", folder .. "/window.wav").status)
        local wav = scorch.read(folder .. "/window.wav")
        assert(wav == record().wav)
        assert(scorch.read(folder .. "/speakers.raw"):find(wav:sub(45, 2000), 1, true))
    end)
end)
