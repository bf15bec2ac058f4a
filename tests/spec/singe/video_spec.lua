local scorch = require("support.scorch")
local video = require("support.video")

local M2V = video.numbered("m2v", video.MPEG2)

local function play(source, files, options)
    options = options or {}
    options.files = files
    return scorch.succeed(video.SHOWN .. source, options)
end

local function refusal(name, contents)
    local run = scorch.run(("discLoad(%q)"):format(name), { files = { [name] = contents } })
    assert.equal(1, run.status)
    return run.headline, run
end

describe("a search", function()
    -- Each frame in turn, either way, and then at random; and the frame after the last is not there.
    local function check(name, contents, frames, expected)
        local run = play(([[
            discLoad(%q)
            local frames, wrong = %d, 0
            local function try(frame)
                discSearch(frame)
                wrong = wrong + (shown() == (%s) and discGetState() == 4 and 0 or 1)
            end
            for frame = 0, frames - 1 do try(frame) end
            for frame = frames - 1, 0, -1 do try(frame) end
            for _ = 1, 100 do try(math.random(0, frames - 1)) end
            discSearch(frames)
            print(wrong, discGetState())
        ]]):format(name, frames, expected or "frame"), { [name] = contents })
        assert.equal("0\t0\n", run.stdout)
    end

    it("is exact in bare MPEG-2 with open groups", function()
        check("film.m2v", M2V, 100)
    end)

    for name, encoding in pairs({ ["h264.mp4"] = video.H264, ["h264.mkv"] = video.H264, ["vp9.webm"] = video.VP9,
        ["theora.ogv"] = video.THEORA, ["refreshed.mp4"] = "-c:v libx264 -g 10 -intra-refresh 1" }) do
        it("is exact in " .. name, function()
            check(name, video.numbered(name:match("%w+$"), encoding, { sound = "0" }), 100)
        end)
    end

    it("counts from the cut in an MP4 that starts between key pictures", function()
        local whole = scorch.folder({ ["whole.mp4"] = video.numbered("mp4", video.H264, { rate = 25 }) })
        check("cut.mp4", video.ffmpeg(("-ss 0.4 -i %s/whole.mp4 -c copy"):format(whole), "mp4"), 90, "frame + 10")
    end)

    it("counts pictures that Theora only repeats", function()
        local held = video.numbered("ogv", video.THEORA, { rate = 5, frames = 12, filter = "fps=25,format=yuv420p" })
        check("held.ogv", held, 60, "math.floor(frame / 5)")
    end)

    it("goes by the film's frames, or by time, under pulldown", function()
        local film = video.pulled_down(video.numbered("m2v", "-c:v mpeg2video -g 12 -q:v 4", { rate = "24000/1001" }))
        check("film.m2v", film, 100)
        local run = play([[
            discLoad("film.m2v")
            discSetFPS(29.97)
            for frame = 115, 124 do discSearch(frame) io.write(shown(), " ") end
        ]], { ["film.m2v"] = film })
        assert.equal("92 92 93 94 95 96 96 97 98 99 ", run.stdout)
    end)
end)

describe("a video's picture", function()
    local function orange(extension, filter, encoding)
        return video.ffmpeg(
            ("-f lavfi -i color=0xe07020:s=64x32:d=0.1,format=rgb24 -vf %s %s"):format(filter, encoding), extension)
    end

    for name, recipe in pairs({
        ["BT.601"] = { "m2v", "format=yuv420p", "" },
        ["BT.709"] = { "mp4", "scale=out_color_matrix=bt709,format=yuv422p", "-colorspace bt709" },
        ["the full range"] = { "webm", "scale=out_range=full,format=yuv444p", "-color_range pc" },
        ["10-bit BT.2020"] = { "mkv", "scale=out_color_matrix=bt2020,format=yuv420p10",
            "-c:v ffv1 -colorspace bt2020nc" },
        ["RGB of an odd size"] = { "mkv", "scale=63:31", "-c:v png" },
    }) do
        it("has its colour in " .. name, function()
            local run = play('discLoad("v") discSearch(0) print(vldpGetPixel(9, 9))', { v = orange(unpack(recipe)) },
                { screenshot = true })
            local read = { run.stdout:match("(%d+)\t(%d+)\t(%d+)") }
            for channel, level in ipairs({ 0xe0, 0x70, 0x20 }) do
                assert.near(level, tonumber(read[channel]), 3)
                assert.near(level, select(channel, run.picture:rgba(20, 20)), 3)
            end
        end)
    end

    it("may change its size and its layout part of the way through", function()
        for extension, encoding in pairs({ m2v = video.MPEG2, mkv = video.H264 }) do
            local bare = extension == "m2v" and "m2v" or "ts"
            local joined = video.numbered(bare, encoding, { frames = 30, rate = 25 }) .. video.numbered(bare, encoding,
                { frames = 30, rate = 25, first = 30, size = "320x96", filter = "format=yuv422p" })
            if bare ~= extension then
                joined = video.ffmpeg(("-i %s/v.ts -c copy"):format(scorch.folder({ ["v.ts"] = joined })), extension)
            end
            local run = play(([[discLoad("v.%s")
                for _, frame in ipairs({ 28, 29, 30, 31, 5, 50 }) do discSearch(frame) print(shown()) end
            ]]):format(extension), { ["v." .. extension] = joined }, { screenshot = true })
            assert.same({ "28\n29\n30\n31\n5\n50\n", 50 }, { run.stdout, video.number_in(run.picture) })
        end
    end)

    it("shows the earlier field, with no combing, where it is interlaced", function()
        for order, encoding in pairs({ tff = "-top 1", bff = "-top 0" }) do
            local fields = video.numbered("m2v", video.MPEG2 .. " -flags +ildct+ilme " .. encoding,
                { rate = 50, frames = 20, filter = "interlace=" .. order .. ":lowpass=off,format=yuv420p" })
            local shot = play('discLoad("v.m2v") discSearch(7)', { ["v.m2v"] = fields }, { screenshot = true }).picture
            assert.equal(14, video.number_in(shot))
            for y = 0, shot.height - 1 do
                assert.is_true(shot:rgba(4, y) < 20)
            end
        end
    end)
end)

describe("a video's index", function()
    local folder, cache
    local function search()
        local run = scorch.play(folder .. "/game.singe", { env = { XDG_CACHE_HOME = cache } })
        return run.stdout .. run.stderr
    end
    local function entries(format)
        return scorch.shell(("find %s/scorch/video -type f -printf '%s'"):format(cache, format))
    end

    before_each(function()
        cache = scorch.folder()
        folder = scorch.folder({ ["game.singe"] = video.SHOWN .. 'discLoad("v.m2v") discSearch(50) print(shown())',
            ["v.m2v"] = M2V })
        assert.equal("50\n", search())
    end)

    it("is made once, outside the game's folder", function()
        local before = entries("%p %i %T@")
        assert.matches("/scorch/video/%x+%.index ", before)
        assert.equal("50\n", search())
        assert.equal(before, entries("%p %i %T@"))
        assert.equal("game.singe\nv.m2v\n", scorch.shell("ls -A " .. folder))
    end)

    it("is made again for another video, even of the same date", function()
        local other = scorch.folder({ v = video.numbered("m2v", "-c:v mpeg2video -g 7 -q:v 2", { first = 500 }) })
        scorch.shell(("touch -r %s/v.m2v %s/v && mv %s/v %s/v.m2v"):format(folder, other, other, folder))
        assert.equal("550\n", search())
    end)

    it("is made again if it is damaged", function()
        local path = entries("%p")
        local whole = scorch.read(path)
        for _, damaged in ipairs({ "", whole:sub(1, 900), whole:sub(1, 999) .. "\255\255" .. whole:sub(1002) }) do
            scorch.write(path, damaged)
            assert.equal("50\n", search())
            assert.equal(whole, scorch.read(path))
        end
    end)

    it("is done without, after a warning, where it cannot be kept", function()
        cache = scorch.folder({ scorch = "in the way" })
        assert.matches("^50\nscorch: Could not make the folder .* indexed each time", search())
    end)
end)

describe("a video file", function()
    it("may be in the game's zip", function()
        local folder = scorch.folder({
            ["main.singe"] = video.SHOWN .. 'discLoad("v.m2v") discSearch(77) print(shown())',
            ["v.m2v"] = M2V })
        scorch.shell(("cd %s && zip -qm game.zip main.singe v.m2v"):format(folder))
        assert.equal("77\n", scorch.play(folder .. "/game.zip").stdout)
    end)

    it("is named, with what is wrong, if it cannot be played", function()
        local mp4 = video.numbered("mp4", video.H264, { frames = 10 })
        local opening = "1:discLoad:  Could not open the video '%s'. "
        local foreign = "It is damaged, or is not MPEG-2 (.m2v), MP4, MKV, WebM or Ogg."
        for _, case in ipairs({
            { "empty.m2v", "", "The file is empty." },
            { "words.m2v", "Not a video at all.", foreign },
            { "cut.mp4", mp4:sub(1, #mp4 / 2), foreign },
            { "list.mkv", "ffconcat version 1.0\nfile game.singe\n", foreign },
            { "sound.ogg", video.ffmpeg("-f lavfi -i sine=d=0.1", "ogg"), "It has no pictures." },
        }) do
            assert.equal(opening:format(case[1]) .. case[3], (refusal(case[1], case[2])))
        end
        local headline, run = refusal("gone.mp4")
        assert.equal(opening:format("gone.mp4")
            .. "There is no such file. It was expected at '" .. run.folder .. "/gone.mp4'.",
            headline)
    end)

    it("plays on past damage, with one warning", function()
        local middle = M2V:find("%z%z\1\2", #M2V / 2) + 4
        local run = scorch.run(video.SHOWN .. [[
            discLoad("v.m2v")
            for frame = 0, 99 do discSearch(frame) last = shown() end
            print(last)
        ]], { files = { ["v.m2v"] = M2V:sub(1, middle) .. ("\0\0\255\3"):rep(2) .. M2V:sub(middle + 9) } })
        assert.equal("99\n", run.stdout)
        assert.matches("^scorch: The video 'v.m2v' is damaged near picture %d+%.\n$", run.stderr)
    end)
end)
