local classic = require("support.classic")
local picture = require("support.picture")
local scorch = require("support.scorch")
local sound = require("support.sound")
local video = require("support.video")

local MEDIA = { ["a.png"] = picture.make(3, 2, "ffffff"), ["a.wav"] = sound.tone(), ["a.ttf"] = classic.FONT }

describe("a classic call", function()
    for _, mode in ipairs({ "on", "off" }) do
        it("counts handles from 0 and reads nil as 0, with the JIT " .. mode, function()
            local run = classic.succeed("jit." .. mode .. [[()
                print(spriteLoad("a.png"), spriteLoad("a.png"), soundLoad("a.wav"), fontLoad("a.ttf", 9.5),
                    fontToSprite(1))
                local sum = 0
                for i = 1, 300 do
                    sum = sum + spriteGetWidth(({ 0, "1", "x", false, 0 / 0 })[i % 6])
                end
                print(sum, soundPlay(nil), soundPlay(0), SWITCH_UP)
            ]], { files = MEDIA })
            assert.equal("0\t1\t0\t0\t2\n900\t0\t1\tnil\n", run.stdout)
        end)
    end

    it("mostly passes over the wrong arguments", function()
        local run = classic.succeed([[
            soundLoad("a.wav") overlayClear(1, 2) discChangeSpeed(1) fontPrint(1, 1, "no font") fontPrint(1, 1, {})
            print(soundPlay(0, 0, 45), spriteGetWidth(), spriteLoad(nil), fontToSprite("no font"), overlayGetWidth(7))
        ]], { files = MEDIA })
        assert.equal("-1\t-1\t-1\t-1\t320\n", run.stdout)
    end)

    it("ends the game where Hypseus would, even the first time and in a callback", function()
        for call, headline in pairs({
            ["spriteDraw(1, 2)"] = "^2:spriteDraw:  Expected",
            ["spriteDraw(1, 2, 5)"] = "^2:spriteDraw:  There is no sprite numbered 5.",
            ["spriteUnload(spriteLoad('a.png')) spriteGetWidth(0)"] = "The sprite numbered 0 has been unloaded.",
            ["soundLoad('singe/game/b.wav')"] = "^2:soundLoad:  There is no file 'singe/game/b.wav'.",
        }) do
            local run = classic.run("function onOverlayUpdate()\n" .. call .. "\nend", { files = MEDIA })
            assert.equal(1, run.status)
            assert.matches(headline, run.headline)
        end
    end)

    it("loads a WAV whose header overstates its length", function()
        local wav = sound.tone()
        local run = classic.succeed("soundPlay(soundLoad('a.wav'))",
            { files = { ["a.wav"] = wav:sub(1, #wav / 2) }, frames = 5, audio = true })
        assert.is_true(sound.hear(run.wav):peak(0, 0.05) > 0.1)
    end)

    it("survives any arguments", function()
        local names = scorch.shell([[cat src/api/singe/*_api.c src/api/singe/classic/*_api.c]]):gsub("[^\n]*\n",
            function(line) return line:match("^///( %w+)%(") or "" end)
        local run = classic.run(("local names = %q"):format(names) .. [[
            local calls = {}
            for name in names:gmatch("%w+") do
                calls[#calls + 1] = not name:match("Quit$") and name ~= "takeScreenshot" and _G[name] or nil
            end
            local values = { 0, 0, 0, 1, 1, 2, 3, -1, 0.5, 90, 1e300, -1e300, 0 / 0, 2 ^ 31, true, false, "", "a\0\255",
                "a.png", "a.wav", "a.ttf", {} }
            local function any(count)
                if count > 0 then return values[math.random(#values + 1)], any(count - 1) end
            end
            function onOverlayUpdate()
                for _ = 1, 10000 do pcall(calls[math.random(#calls)], any(math.random(0, 7))) end
                setOverlayResolution(64, 64)
                return 1
            end
            function onShutdown() print("\nsurvived", #calls > 150) end
        ]], { files = classic.with_disc(MEDIA), frames = 8, screenshot = true })
        assert.equal(0, run.status, run.stderr:sub(-2000))
        assert.matches("survived\ttrue\n$", run.stdout)
    end)

    it("works the disc", function()
        local run = classic.succeed(video.SHOWN .. [[
            discSetFPS(29.97) discSearch("42")
            print(discGetFrame(), discGetState(), shown(), vldpGetWidth(), (select(2, vldpGetYUVPixel(0, 0))))
            discSkipToFrame(nil)
            print(discGetFrame(), discGetState())
        ]], { files = classic.with_disc() })
        assert.equal("42\t4\t42\t128\t128\n0\t3\n", run.stdout)
    end)
end)

describe("an error in a callback", function()
    local source = [[
        local frame = 0
        function onOverlayUpdate()
            frame = frame + 1
            if frame == 2 or frame == %d then error("at " .. frame) end
        end
        function onShutdown() print(frame) end
    ]]

    it("is logged, and the game goes on", function()
        local run = classic.run(source:format(4), { frames = 6 })
        assert.same({ 0, "6\n" }, { run.status, run.stdout })
        assert.matches("at 2.*at 4", run.stderr)
    end)

    it("ends the game if it follows another", function()
        local run = classic.run(source:format(3), { frames = 6 })
        assert.same({ 1, "" }, { run.status, run.stdout })
        assert.matches("\n4:[%w]+:  at 3", run.stderr)
    end)
end)

describe("classic input", function()
    local function heard(input, setup)
        return classic.succeed((setup or "") .. [[
            function onInputPressed(which) io.write("+", which, " ") end
            function onInputReleased(which) io.write("-", which, " ") end
            function onMouseMoved(x, y) io.write(x, ",", y, " ") end
            function onOverlayUpdate() return 1 end
        ]], { input = input, frames = 8 }).stdout
    end

    it("sends only the release of pause, 21 for tilt, and quits when Escape comes up", function()
        assert.equal("-19 +21 -21 +18 ",
            heard("1 down P\n2 up P\n3 down T\n3 up T\n4 down Escape\n5 up Escape\n6 down 5"))
        assert.equal("+18 -18 +9 ", heard("4 down Escape\n5 up Escape\n6 down 5", "keyboardCatchQuit(true)"))
    end)

    it("swallows the first movement, and moves the pointer by held directions", function()
        assert.equal("30,40 +3 2,0 5,0 -3 ", heard("1 move 10 20\n2 move 30 40\n3 down Right\n5 up Right"))
    end)
end)

describe("classic libraries", function()
    it("take what is no number for 0", function()
        local run = classic.succeed([[
            print(tonumber("abc"), tonumber("12\r"), tonumber("z", 16), math.floor(nil), math.max(nil, -1, "x"))
            print(("%d%% %s %02d"):format(nil, "a", "7"), math.random(2.9, 2.1), (pcall(math.random, 0)))
        ]])
        assert.equal("0\t12\tnil\t0\t0\n0% a 07\t2\tfalse\n", run.stdout)
    end)

    it("have a clock that tells the time of day, and follows game time when headless", function()
        local run = classic.succeed([[
            local started = os.clock()
            function onShutdown() print(math.floor(started) == os.time() - 1, ("%.3f"):format(os.clock() - started)) end
        ]], { frames = 90 })
        assert.equal("true\t1.500\n", run.stdout)
    end)

    it("have the Mersenne Twister, and the other preloaded tables", function()
        local run = classic.succeed([[
            local twister = random.new(5489)
            local twin = twister:clone()
            print(("%.15f"):format(twister:value()), twin(1, 100), twin:seed(5489):value(10))
            print(md5.hexsum("abc"), cjson.encode({ 1 }), lpeg.match(lpeg.P("a"), "a"), require("lfs") == lfs)
        ]])
        assert.equal("0.814723686393179\t82\t9\n900150983cd24fb0d6963f7d28e17f72\t[1]\t2\ttrue\n", run.stdout)
    end)
end)
