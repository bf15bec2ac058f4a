local reference = require("support.reference")
local scorch = require("support.scorch")

local function help(...)
    return scorch.execute({ "help", ... })
end

local function assert_has(text, ...)
    for _, part in ipairs({ ... }) do
        assert.matches(part, text, 1, true)
    end
end

describe("scorch help", function()
    it("lists the sections", function()
        assert_has(help().stdout, "\n  collision ", "\n  save ", "\n  timer ", "\n  tween ", "\n  stats ",
            "\n  bundled-libraries ")
    end)

    it("gives a function's signature, types, defaults and whole example, in any letter case", function()
        local run = help("SOUNDplay")
        assert.equal(0, run.status)
        assert_has(run.stdout, "channel = soundPlay(clip[, loops[, volume]])\n", "volume: 0 to 63; 63 if left out",
            'local boom = soundLoad("sound/rock.wav")', "scorch help sound")
    end)

    it("knows every kind of name", function()
        assert_has(help("Bundled", "Libraries").stdout, "bump.newWorld")
        assert_has(help("onInputPressed()").stdout, "function onInputPressed(what, device)")
        assert_has(help("SWITCH_LEFT").stdout, "The arrow keys")
        assert_has(help("math").stdout, "math.floor")
        assert_has(help("world:update").stdout, "world:update(item, x, y", "World:update(dt")
        assert_has(help("love.graphics.circle").stdout, "love.graphics.circle(mode, x, y, radius", '"line", "fill"')
    end)

    it("suggests names for one that it does not know", function()
        for wrong, right in pairs({ spriteDarw = "spriteDraw", flor = "math.floor", ["s:upper"] = "string.upper",
            rumble = "controllerDoRumble" }) do
            local run = help(wrong)
            assert.same({ 2, "" }, { run.status, run.stdout })
            assert_has(run.stderr, "Did you mean:", "    " .. right .. "\n")
        end
        for _, wrong in ipairs({ "", "(", ".", ("x"):rep(9000) }) do
            assert.equal(2, help(wrong).status)
        end
    end)

    it("lists every name for a shell to complete", function()
        local listed = {}
        for name in help("--names").stdout:gmatch("(.-)\n") do
            assert.matches("^[%w_.:-]+$", name)
            listed[name] = true
        end
        for entry, section in reference.entries() do
            assert(listed[entry.names[#entry.names]] and listed[section.name], entry.names[1])
        end
    end)
end)
