local scorch = require("support.scorch")

-- Added to the end of the script, where it sees the game's locals. The player fires at the lowest crate that is left,
-- or, with `aim` false, at the sky.
local PLAYER = [[
local update, playAt, frame = onOverlayUpdate, soundPlayAt, 0
local collision, lastSpeed = onCollision
function onCollision(...) lastSpeed = select(6, ...) collision(...) end
function soundPlayAt(clip, x, y, z, loops, volume)
    print("knock", lastSpeed, volume)
    return playAt(clip, x, y, z, loops, volume)
end
function onOverlayUpdate()
    frame = frame + 1
    if state == "won" or state == "lost" then
        print(state, level, score)
        singeQuit()
    elseif frame %% 180 == 0 then
        local best = math.huge
        aimX, aimY = 0, 0
        for crate in pairs(%s and crates or {}) do
            local x, y, z = bodyGetPosition(crate)
            local neighbours = 0
            for other in pairs(crates) do
                neighbours = neighbours + (math.abs(bodyGetPosition(other) - x - 0.5) < 0.9 and 1 or 0)
            end
            if y - neighbours < best then
                best, aimX, aimY = y - neighbours, cameraProject(x + 0.4, y + 0.1, z)
            end
        end
        onInputPressed(SWITCH_BUTTON3)
    end
    update()
end
]]

local function play(aim)
    local folder = scorch.folder()
    scorch.shell(("cp -r %s/art %s/sound %s"):format(scorch.quote(scorch.root .. "/learn"),
        scorch.quote(scorch.root .. "/learn"), folder))
    local source = scorch.read(scorch.root .. "/learn/24-knocking-down-towers.singe") .. PLAYER:format(aim)
    local run = scorch.play(scorch.write(folder .. "/game.singe", source), { frames = 9000 })
    assert.same({ 0, "" }, { run.status, run.stderr })
    return run.stdout
end

describe("lesson 24", function()
    it("can be played past its first levels, and its knocks are louder the harder they are", function()
        local output, knocks = play(true), {}
        assert.is_true(tonumber(output:match("\n%a+\t(%d)\t%d+\n$")) >= 3)
        for speed, volume in output:gmatch("knock\t(%S+)\t(%S+)") do
            knocks[#knocks + 1] = { speed = tonumber(speed), volume = tonumber(volume) }
        end
        table.sort(knocks, function(a, b) return a.speed < b.speed end)
        for i = 2, #knocks do
            assert.is_true(knocks[i].volume >= knocks[i - 1].volume)
        end
        assert.is_true(knocks[1].volume < 10 and knocks[#knocks].volume == 63)
    end)

    it("leaves the towers standing, and is lost, if every shot misses", function()
        assert.matches("lost\t1\t0\n$", play(false))
    end)
end)
