local scorch = require("support.scorch")

local COMPILED = scorch.shell("echo 'for i = 1, 2 do debugPrint(i) end' | luac5.1 -s -o - -")

local function play(dialect, contents)
    local name = dialect == "classic" and "singe/g/main.bin" or "main.bin"
    local folder = scorch.folder({ ["singe/g/g.singe"] = ("dofile(%q)"):format(name), ["singe/g/main.bin"] = contents })
    return scorch.play(folder .. "/singe/g/g.singe", { args = { "--dialect", dialect } })
end

describe("Lua 5.1 bytecode", function()
    it("runs in a classic game", function()
        assert.equal("1\n2\n", play("classic", COMPILED).stdout)
    end)

    it("is refused by name when it is damaged", function()
        local run = play("classic", COMPILED:sub(1, -20))
        assert.equal(1, run.status)
        assert.matches("main.bin' cannot be loaded.*It ends too soon", run.stderr)
    end)

    it("is no script to a strict game", function()
        assert.matches("main.bin' is not a script", play("strict", COMPILED).stderr)
    end)
end)
