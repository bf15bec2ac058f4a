local classic = require("support.classic")
local scorch = require("support.scorch")

local GAME = [[
    dofile("singe/Framework/shared.singe")
    dofile("singe/Game//SCRIPT\\More.singe")
    print(shared, more, vldpGetWidth())
]]

-- Adds one to its score, and lists its saves.
local SCORER = [[
    io.input("singe/game/Cfg/score.cfg")
    local score = tonumber(io.read("*line")) + 1
    io.close(io.input())
    for _, name in ipairs({ "cfg/SCORE.cfg", "Cfg/s" .. score .. ".cfg" }) do
        io.output("singe/game/" .. name)
        io.write(score, "\n")
        io.close(io.output())
    end
    io.output(io.stdout)
    for name in lfs.dir("singe/game/Cfg/") do io.write(name, " ") end
    print(score, lfs.attributes("singe/game/Cfg", "mode"))
]]

local function output(run)
    assert.same({ 0, "" }, { run.status, run.stderr })
    return run.stdout
end

describe("a classic game", function()
    local root = scorch.folder(classic.with_disc({
        ["Any name.daphne/game.singe"] = GAME,
        ["Any name.daphne/main.singe"] = "error('not the entry')",
        ["Any name.daphne/README.txt"] = "Notes\n1 Unpack it\n",
        ["Any name.daphne/script/more.singe"] = "more = 2",
        ["Framework/shared.singe"] = "shared = 1",
    }, "Any name.daphne/"))

    it("is found, with its framefile and its framework, whatever its folder is called", function()
        assert.equal("1\t2\t128\n", output(scorch.play(root .. "/Any name.daphne")))
    end)

    it("finds a framework that is beside a link to it", function()
        local shelf = scorch.folder({ ["FrameworkOther/a.singe"] = "print(3)" })
        local real = scorch.folder(classic.with_disc({ ["game.singe"] = "dofile('singe/FrameworkOther/a.singe')" }))
        scorch.shell(("ln -s %s %s/link"):format(real, shelf))
        assert.equal("3\n", output(scorch.play(shelf .. "/link/game.singe")))
    end)

    it("is strict if that is asked for", function()
        local run = scorch.run("print(SWITCH_UP)", { files = classic.with_disc(), args = { "--dialect", "strict" } })
        assert.equal("0\n", output(run))
    end)

    it("starts by Hypseus's command line, and says which flags it ignores", function()
        local run = scorch.execute({ "singe", "VLDP", "-FrameFile", "Any name.daphne/game.txt", "--headless", "-script",
            "Any name.daphne/game.singe", "-datadir", root, "-retropath", "-sound_buffer", "1024", "--frames", "1" })
        assert.same({ 0, "1\t2\t128\n" }, { run.status, run.stdout })
        assert.equal("scorch: -sound_buffer has no meaning in Scorch, and is ignored.\n", run.stderr)
    end)

    it("hears of the flags that are meant for it", function()
        local run = scorch.run([[
            print(ratioGetX(), ratioGetY(), singeWantsCrosshairs(), soundGetVolume(), videoGetVolume())
        ]], { args = { "singe", "vldp", "-xratio", 1.5, "-nocrosshair", "-volume_nonvldp", 5, "-volume_vldp", 20 } })
        assert.equal("1.5\t0\tfalse\t5\t20\n", output(run))
    end)

    it("names the video that is missing", function()
        local run = scorch.run("print(1)", { files = { ["game.txt"] = "Video/\r\n0\tfilm.m2v\r\n" } })
        assert.equal(2, run.status)
        assert.matches(run.folder .. "/Video/film.m2v", run.stderr, 1, true)
    end)

    it("says where the framework belongs, if it is missing", function()
        local run = classic.run(GAME)
        assert.equal(1, run.status)
        assert.matches("Put the folder Framework beside the game's", run.stderr)
    end)

    it("keeps its scores in the save folder", function()
        local folder = scorch.folder(classic.with_disc({ ["game.singe"] = SCORER, ["Cfg/score.cfg"] = "7\r\n" }))
        local options = { args = { "--data-dir", scorch.folder() } }
        assert.equal(". .. s8.cfg score.cfg 8\tdirectory\n", output(scorch.play(folder, options)))
        assert.equal(". .. s8.cfg s9.cfg score.cfg 9\tdirectory\n", output(scorch.play(folder, options)))
        assert.equal("score.cfg\n7\r\n", scorch.shell(("cd %s/Cfg; ls; cat *"):format(folder)))
    end)

    it("goes by its own copy of its framefile, once it has written one", function()
        local folder = scorch.folder(classic.with_disc({ ["game.singe"] = [[
            assert(io.open("singe/game/game.txt", "w")):write(".\n0 other.m2v\n")
        ]] }))
        local options = { args = { "--data-dir", scorch.folder() } }
        output(scorch.play(folder, options))
        assert.matches("other.m2v", scorch.play(folder, options).stderr, 1, true)
    end)
end)

describe("a zip ROM", function()
    local rom = classic.zip({
        ["singe/game/game.singe"] = GAME,
        ["singe/game/other.singe"] = SCORER,
        ["singe/game/Script/more.singe"] = "more = 2",
        ["singe/game/Cfg/score.cfg"] = "7\n",
        ["singe/Framework/shared.singe"] = "shared = 1",
    })

    it("plays, by its own name or its folder's", function()
        local folder = scorch.folder(classic.with_disc({ ["renamed.zip"] = rom }))
        assert.equal("1\t2\t128\n", output(scorch.play(folder .. "/renamed.zip")))
        assert.equal("1\t2\t128\n", output(scorch.play(folder)))
    end)

    it("goes on from the scores that Hypseus left in ram/", function()
        local home = scorch.folder(classic.with_disc(
            { ["roms/game.zip"] = rom, ["ram/singe/game/Cfg/score.cfg"] = "40" }, "singe/game/"))
        local options = { args = { "--data-dir", scorch.folder(), "singe", "vldp", "-usealt", "other" } }
        assert.matches(" 41\t", output(scorch.play(home .. "/roms/game.zip", options)))
        assert.matches(" 42\t", output(scorch.play(home .. "/roms/game.zip", options)))
        assert.equal("40", scorch.read(home .. "/ram/singe/game/Cfg/score.cfg"))
    end)

    it("is never a link to a folder, all of which the game could then read", function()
        local folder = scorch.folder({ ["notes.txt"] = "" })
        scorch.shell(("ln -s %s %s/game.zip"):format(scorch.folder({ ["loose.singe"] = "print('ran')" }), folder))
        local run = scorch.play(folder)
        assert.same({ 2, "" }, { run.status, run.stdout })
    end)

    it("is refused, by name, if it is damaged, wrapped or lacks the game that is asked for", function()
        local folder = scorch.folder({
            ["cut.zip"] = rom:sub(1, 200), ["pack.zip"] = classic.zip({ ["game.zip"] = rom }), ["game.zip"] = rom,
        })
        for name, complaint in pairs({ cut = "unreadable", pack = "Unpack it first", game = "absent%.singe" }) do
            local run = scorch.play(("%s/%s.zip"):format(folder, name),
                { args = name == "game" and { "singe", "vldp", "-usealt", "absent" } or {} })
            assert.equal(2, run.status)
            assert.matches(name .. "%.zip.*" .. complaint, run.stderr)
        end
    end)
end)
