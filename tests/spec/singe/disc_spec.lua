local desktop = require("support.desktop")
local scorch = require("support.scorch")
local sound = require("support.sound")
local video = require("support.video")

local FILM = video.numbered("m2v", video.MPEG2, { rate = 30, frames = 200 })
local LATER = video.numbered("m2v", video.MPEG2, { rate = 30, frames = 50, first = 1000, size = "256x96" })

-- `each` runs in every update, numbered `turn`, with the film loaded.
local function play(start, each, options)
    options = options or {}
    options.files = options.files or {}
    options.files["film.m2v"], options.files["Video/later.m2v"] = FILM, LATER
    return scorch.succeed(
        ("%s discLoad('film.m2v') %s turn = 0 function onOverlayUpdate() turn = turn + 1 %s end"):format(
        video.SHOWN, start, each or ""), options)
end

local function counted(start, each, frames)
    return play(start,
        (each or "") .. " assert(discGetState() == 2 or shown() == discGetFrame()) io.write(discGetFrame(), ' ')",
        { frames = frames }).stdout
end

describe("the disc's counter", function()
    it("goes through its states", function()
        local run = play([[
            local function tell() io.write(discGetState(), "@", discGetFrame(), singeGetPauseFlag() and "p " or " ") end
            tell() discPause() tell() discPlay() tell() discSearch(20.9) tell() discStepForward() tell()
            discSkipToFrame(40) tell() discStepBackward() tell() discSearch(200) tell() discSearch(-1) tell()
            discSkipToFrame(199) tell() discPause() tell() discStop() tell()
        ]])
        assert.equal("2@0 2@0p 3@0 4@20 4@21 3@40 4@39 0@39 0@39 3@199 4@199p 2@0p ", run.stdout)
    end)

    it("follows game time, and the picture follows it", function()
        assert.equal("5 5 6 6 7 7 7 7 8 ", counted("discSkipToFrame(5)",
            "if turn == 5 then discPause() elseif turn == 7 then discPlay() end", 9))
    end)

    it("shows a skip at its next tick, and ignores one while paused", function()
        assert.equal("5 5 16 16 14 ", counted("discSearch(5) discSkipForward(99) discPlay()",
            "if turn == 1 then discSkipForward(10) elseif turn == 3 then discSkipBackward(3) end", 5))
    end)

    it("changes speed", function()
        assert.equal("0 2 4 4 4 4 5 ", counted("discChangeSpeed(4, 1) discPlay()",
            "if turn == 3 then discChangeSpeed(1, 2) end", 7))
    end)

    it("converts by time from another rate", function()
        assert.equal("125\n", play("discSetFPS(24) discSearch(100) print(shown())").stdout)
    end)

    it("counts on past the end of a video, whose last picture stays", function()
        local run = play("discSkipToFrame(198)",
            "if turn == 21 then print(discGetFrame(), shown()) end", { frames = 21 })
        assert.equal("208\t199\n", run.stdout)
    end)

    it("needs a disc to move", function()
        assert.equal("1:discSearch:  There is no disc.", scorch.run("discSearch(1)").headline)
        assert.equal("2\t0\n", scorch.succeed("discStop() print(discGetState(), discGetFrame())").stdout)
    end)
end)

describe("a framefile", function()
    local SEARCHES = [[
        discLoad("disc.txt")
        for _, frame in ipairs({ 0, 1, 200, 201, 300, 349, 350, 7 }) do
            discSearch(frame)
            io.write(discGetState() == 4 and shown() or "-", " ")
        end
    ]]

    for manner, text in pairs({
        plainly = ".\n\n1 film.m2v\n300 Video/later.m2v\n",
        ["on Windows"] = "\239\187\191.\\VIDEO\\ \r\n0001\t..\\Film.M2V the start\r\n \r\n0300\tlater.m2v",
        ["as UTF-16"] = "\255\254" .. ("./\r\n1 film.m2v\r\n300 Video/later.m2v\r\n"):gsub(".", "%0\0"),
        ["out of order, with a space in a name"] = "\r300 the later one.m2v\r1 film.m2v\r",
    }) do
        it("is read when it is written " .. manner, function()
            local files = { ["disc.txt"] = text, ["the later one.m2v"] = LATER }
            assert.equal("- 0 199 - 1000 1049 - 6 ", play(SEARCHES, "", { files = files }).stdout)
        end)
    end

    it("is named, with the line, when it is wrong", function()
        for text, complaint in pairs({
            [".\n\nfilm.m2v 0\n"] = "is wrong at line 3. Expected a frame number and a file name, got 'film.m2v 0'.",
            [".\n99999999999 a.m2v"] = "is wrong at line 2. The frame number is past the limit of 99999999.",
            ["0 film.m2v\n"] = "lists no videos.",
            [".\0\n0 film.m2v"] = "is damaged: it is not text.",
        }) do
            local run = scorch.run("discLoad('disc.txt')", { files = { ["disc.txt"] = text } })
            assert.equal("1:discLoad:  The framefile 'disc.txt' " .. complaint, run.headline)
        end
    end)

    it("warns of a later video that is missing, and a search for it is an error", function()
        local run = scorch.run("discLoad('disc.txt') print('loaded')\ndiscSearch(300)",
            { files = { ["disc.txt"] = ".\n0 film.m2v\n300 Video/gone.m2v", ["film.m2v"] = FILM } })
        local complaint =
            ("Could not open the video 'Video/gone.m2v'. There is no such file. It was expected at '%s'.\n")
            :format(run.folder .. "/Video/gone.m2v")
        assert.equal("loaded\n", run.stdout)
        assert.equal(1, run.stderr:find("scorch: " .. complaint .. "2:discSearch:  " .. complaint, 1, true))
    end)

    it("may be given with --video, from the working directory", function()
        local cwd = scorch.folder({ ["a/disc.txt"] = "Video\n10 later.m2v", ["a/Video/later.m2v"] = LATER })
        local run = scorch.succeed(video.SHOWN .. "discSearch(12) print(shown())",
            { cwd = cwd, args = { "--video", "a/disc.txt" } })
        assert.equal("1002\n", run.stdout)
        run = scorch.run("discPlay()", { cwd = cwd, args = { "--video", "gone.mp4" } })
        assert.equal(2, run.status)
        assert.truthy(run.stderr:find(cwd .. "/gone.mp4", 1, true))
    end)
end)

describe("the disc's picture", function()
    local function shot(start, each, frames)
        return play(start, each, { screenshot = true, frames = frames }).picture
    end

    it("lies under the overlay, and is that of the last update", function()
        local picture = shot("discSkipToFrame(40) function onShutdown() discStop() end",
            "colorForeground(255, 0, 0) overlayPlot(3, 2)", 4)
        assert.same({ 128, 64, 41 }, { picture.width, picture.height, video.number_in(picture) })
        assert.same({ 4, { 6, 4, 7, 5 } }, { picture:find("ff0000") })
    end)

    it("is enlarged to the overlay's size in a screenshot", function()
        local picture = shot("overlaySetResolution(320, 240) discSearch(99)")
        assert.same({ 320, 240, 99 }, { picture.width, picture.height, video.number_in(picture) })
    end)

    it("gives the overlay its size, until the game chooses one", function()
        local run = play([[
            local function tell() io.write(overlayGetWidth(), "x", overlayGetHeight(), " ") end
            tell() setOverlaySize(OVERLAY_FULL) tell() discLoad("Video/later.m2v") tell()
            overlaySetResolution(50, 40) discLoad("film.m2v") tell() io.write(vldpGetWidth(), "x", vldpGetHeight())
        ]])
        assert.equal("64x32 128x64 256x96 50x40 128x64", run.stdout)
    end)

    it("is black when stopped, and is covered for one update by a flash or by blanking", function()
        assert.equal(0, (shot("discSearch(9) discStop()"):find()))
        assert.equal(128 * 64, (shot("", "vldpFlash()"):find("ffffff")))
        assert.equal(0, (shot("discSearchBlanking(true)", "discSearch(9)"):find()))
        assert.equal(9, video.number_in(shot("discSkipBlanking(true)", "if turn == 1 then discSkipToFrame(9) end", 2)))
    end)

    it("may be grey", function()
        local red = video.ffmpeg("-f lavfi -i color=red:s=32x32:d=0.1", "m2v")
        local picture = play("discLoad('red.m2v') discPlay() vldpSetMonochrome(true)", "",
            { files = { ["red.m2v"] = red }, screenshot = true }).picture
        assert.equal("4c4c4c", picture:at(9, 9))
    end)
end)

describe("the disc's sound", function()
    -- On the left a beep from 4 to 4.25 s; on the right a quieter tone from 3.5 s.
    local SIGNAL = "'0.5*sin(3770*t)*between(t,4,4.25)|0.125*sin(3770*t)*gt(t,3.5)':s=48000"
    local OGG = video.ffmpeg("-f lavfi -t 7 -i " .. scorch.quote("aevalsrc=" .. SIGNAL), "ogg")

    local function listen(start, each, files)
        return sound.hear(play(start, each, { files = files or { ["film.ogg"] = OGG }, audio = true, frames = 60 }).wav)
    end

    local function assert_beep_at(seconds, heard)
        assert.is_true(heard:peak(0, seconds - 0.01) < 3000)
        assert.is_true(heard:peak(seconds, seconds + 0.01) > 12000)
    end

    it("comes from the .ogg beside the video, from the frame that was sought", function()
        assert_beep_at(0.5, listen("discSkipToFrame(105)"))
    end)

    for name, encoding in pairs({ ["aac.mp4"] = video.H264, ["opus.webm"] = video.VP9, ["vorbis.mkv"] = video.H264 }) do
        it("comes from the track in " .. name, function()
            local files = { [name] = video.numbered(name:match("%w+$"), encoding,
                { rate = 30, frames = 150, sound = SIGNAL }) }
            assert_beep_at(0.5, listen(("discLoad(%q) discSkipToFrame(105)"):format(name), "", files))
        end)
    end

    it("waits through a pause, and is silent at another speed", function()
        local heard = listen("discSkipToFrame(108)", [[
            if turn == 7 then discPause() end
            if turn == 19 then discPlay() end
            if turn == 49 then discChangeSpeed(2, 1) end
        ]])
        assert.same({ 0, 0 }, { heard:peak(0.13, 0.29) })
        assert_beep_at(0.6, heard)
        assert.near(0.8, heard:ending(), 0.03)
    end)

    it("plays one side on both speakers, at the chosen volume", function()
        local heard = listen("discSkipToFrame(120) discAudio(1, false) videoSetVolume(32)",
            "if turn == 31 then discAudio(2, false) end")
        local left, right = heard:peak(0.05, 0.45)
        assert.near(2048, left, 300)
        assert.equal(left, right)
        assert.near(0.5, heard:ending(), 0.03)
    end)

    it("changes to the file with a suffix, if there is one", function()
        local files = { ["film.ogg"] = OGG,
            ["film-it.ogg"] = sound.tone({ format = "vorbis", hertz = 900, seconds = 2 }) }
        local heard = listen("discPlay() assert(discAudioSuffix('-it') and not discAudioSuffix('-es'))", "", files)
        assert.near(900, heard:pitch(0.1, 0.9), 5)
    end)

    it("is left out, with a warning, if it is damaged", function()
        local run = scorch.run("discLoad('film.m2v')",
            { files = { ["film.m2v"] = FILM, ["film.ogg"] = OGG:sub(1, 50) } })
        assert.equal(0, run.status)
        assert.matches("^scorch: Could not open the sound in 'film.ogg'%. .* silent%.\n$", run.stderr)
    end)
end)

describe("the disc in a window", function()
    it("has the video's shape, finds the pointer's overlay pixel, and misses no frame in a stall", function()
        local folder = scorch.folder({
            ["tall.m2v"] = video.numbered("m2v", video.MPEG2 .. " -aspect 4:3", { first = 0x8001, frames = 1 }),
            ["game.singe"] = [[
                discLoad("tall.m2v")
                discPlay()
                local last = 0
                function onOverlayUpdate()
                    local frame, stalled = discGetFrame(), os.clock()
                    assert(frame - last <= 1)
                    while frame == 3 and last == 2 and os.clock() < stalled + 0.3 do end
                    last = frame
                    if frame == 20 then print("played") end
                end
                function onMouseMoved(x, y) print(("at %d %d"):format(x, y)) end
            ]],
        })
        local game = desktop.open({ folder })
        game:wait_for("played")
        game:x(("windowmove %s 0 0 windowsize --sync %s 1000 600"):format(game.window, game.window))
        game:wait_to_see("the video at 4:3", function(seen)
            local _, box = seen:find("ffffff")
            return seen.width == 1000 and box and box[1] == 100 and box[3] == 899
        end)
        game:x(("mousemove --window %s 890 590 mousemove --window %s 305 455"):format(game.window, game.window))
        game:wait_for("at 16 24\n$")
        game:x("key Escape")
        assert.equal(0, game:status())
    end)
end)
