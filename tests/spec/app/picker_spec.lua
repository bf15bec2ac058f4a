local desktop = require("support.desktop")
local scorch = require("support.scorch")

local function lesson(heading, colour)
    return ("-- %s\n--\n-- What it is about.\n\ncolorBackground(%s, 255)\n"):format(heading, colour)
        .. ("saveSet('runs', saveGet('runs', 0) + 1) print('%s', saveGet('runs'))\n"):format(heading)
        .. "function onOverlayUpdate() overlayClear() end\n"
end

describe("scorch alone", function()
    local built = scorch.program

    setup(function()
        local prefix = scorch.folder({
            ["share/scorch/learn/01-one.singe"] = lesson("Lesson 1: One", "255, 0, 0"),
            ["share/scorch/learn/02-two/main.singe"] = lesson("Lesson 2: Two", "0, 255, 0"),
            ["share/scorch/learn/03-broken.singe"] = "error('broken')",
            ["share/scorch/learn/art/ship.png"] = "",
            ["share/scorch/learn/love/fly/main.lua"] = "-- Fly: a game.",
        })
        scorch.shell(("cd %s && mkdir bin && cp %s bin && ln -s bin/scorch link"):format(prefix, scorch.quote(built)))
        scorch.program = prefix .. "/link"
    end)

    teardown(function()
        scorch.program = built
    end)

    it("lists the lessons that lie near the program when there is no display", function()
        local run = scorch.execute({})
        assert.same({ 0, "" }, { run.status, run.stderr })
        assert.matches("\n  01%-one.singe +One\n  02%-two +Two\n  03%-broken.singe +03%-broken\n  love/fly +Fly\n\n",
            run.stdout)
    end)

    it("shows a picture of each, plays the one that is chosen, and comes back", function()
        local cache = scorch.folder()
        local picker = desktop.open({}, { XDG_CACHE_HOME = cache })
        local function shown()
            return picker:x("search --onlyvisible --name . || true"):match("%d+")
        end
        local function leave_game()
            local window = desktop.wait_for("the game's window", function()
                local found = shown()
                return found ~= picker.window and found
            end)
            picker:x(("windowfocus --sync %s key Escape"):format(window))
            desktop.wait_for("the picker", function() return shown() == picker.window end)
            picker:x("windowfocus --sync " .. picker.window)
        end
        picker:wait_to_see("the pictures", function(seen)
            return seen:at(150, 150) == "ff0000" and seen:at(450, 150) == "00ff00"
        end)
        -- The picker has no sandbox, so its pictures must not lie where games can write.
        assert.equal("", scorch.shell(("find %s -path '*/scorch/*.png'"):format(cache)))
        assert.matches("/scorch%-picker/", scorch.shell(("find %s -name '*.png'"):format(cache)))
        picker:x("key Right Return")
        picker:wait_for("Two\t1\n")
        leave_game()
        picker:x(("mousemove --window %s 150 150 mousemove_relative 2 2 click 1"):format(picker.window))
        picker:wait_for("One\t1\n")
        leave_game()
        picker:x("key End Left Left space")
        picker:wait_for("Two\t2\n")
        leave_game()
        picker:x("key Escape")
        assert.equal(0, picker:status())
    end)
end)
