local cjson = require("cjson")
local scorch = require("support.scorch")

local function new(folder, ...)
    return scorch.execute({ "new", ... }, { cwd = folder })
end

local function listing(folder)
    return scorch.shell(("cd %s && find . -mindepth 1 | LC_ALL=C sort"):format(scorch.quote(folder)))
end

describe("scorch new", function()
    local NAME = [[Mon "jeu" d'été\2]]

    it("makes a Singe game that can be played, and that keeps its best score", function()
        local folder = scorch.folder()
        local made = new(folder, NAME)
        assert.same({ 0, "" }, { made.status, made.stderr })
        assert.equal(NAME, scorch.shell("printf %s " .. made.stdout:match("with: scorch (.*)\n")))
        local run = scorch.play(folder .. "/" .. NAME,
            { frames = 70, input = "1 down Right", args = { "--data-dir", folder .. "/saves" } })
        assert.same({ 0, "" }, { run.status, run.stderr })
        assert.matches('"best": 1', scorch.read(folder .. "/saves/save.json"))
    end)

    it("makes a LÖVE game likewise", function()
        local folder = scorch.folder()
        assert.equal(0, new(folder, "--love", NAME).status)
        local run = scorch.play(folder .. "/" .. NAME,
            { frames = 70, input = "1 down Right", env = { XDG_DATA_HOME = folder } })
        assert.same({ 0, "" }, { run.status, run.stderr })
        assert.equal("1", scorch.shell(("cat %s/love/*/best.txt"):format(folder)))
    end)

    it("sets editors up", function()
        local folder = scorch.folder()
        assert.equal(0, new(folder, ".").status)
        local settings = cjson.decode(scorch.read(folder .. "/.vscode/settings.json"))
        assert.equal("lua", settings["files.associations"]["*.singe"])
        assert.matches("[*.{singe,lua}]", scorch.read(folder .. "/.editorconfig"), 1, true)
        local library = cjson.decode(scorch.read(folder .. "/.luarc.json"))["workspace.library"][1]
        assert.matches("function spriteDraw(", scorch.shell(("cat %s/%s/*.lua"):format(folder, library)), 1, true)
    end)

    it("makes the book's workshop, where a script and the finished games find the art", function()
        local workshop = scorch.folder() .. "/deep/workshop"
        assert.equal(0, new("/", workshop, "--lessons").status)
        local finished = workshop .. "/finished/11-hitting-things.singe"
        for _, game in ipairs({ finished, scorch.write(workshop .. "/mine.singe", scorch.read(finished)) }) do
            local run = scorch.play(game)
            assert.same({ 0, "" }, { run.status, run.stderr })
        end
        assert.equal("", scorch.shell(("find %s -type l -o ! -perm -u+w"):format(workshop)))
    end)

    it("changes nothing when it refuses", function()
        local folder = scorch.folder({ ["taken/notes.txt"] = "mine", file = "mine" })
        scorch.shell(("ln -s nowhere %s/link"):format(folder))
        local before = listing(folder)
        for complaint, arguments in pairs({
            ["'taken' is there already"] = { "taken" },
            ["'file' is there already"] = { "file", "--love" },
            ["'link' is there already"] = { "link" },
            ["Could not make 'file/game'"] = { "file/game" },
            ["Expected a NAME"] = {},
            ["needs quotes"] = { "my", "game" },
            ["Did you mean --love?"] = { "--lov", "game" },
            ["either --love or --lessons"] = { "--love", "--lessons", "game" },
        }) do
            local run = new(folder, unpack(arguments))
            assert.not_equal(0, run.status)
            assert.matches(complaint, run.stderr, 1, true)
        end
        assert.equal(before, listing(folder))
    end)

    it("leaves a game that is called new to be played as before", function()
        local folder = scorch.folder({ ["new/main.singe"] = "print('played')" })
        assert.equal("played\n", new(folder, "--headless", "--frames", "1").stdout)
        assert.matches("^Made a game", new(folder, "other").stdout)
    end)
end)
