local scorch = require("support.scorch")

-- `frame` is the number of the frame in progress, and `note` prints its arguments after it.
local PRELUDE = "local frame = 1; function onOverlayUpdate() frame = frame + 1 end "
    .. "local function note(...) print(frame, ...) end "
    .. "local function noting(word) return function(...) note(word, ...) end end "

local function printed(frames, source)
    local stdout = scorch.succeed(PRELUDE .. source, { frames = frames }).stdout
    return (stdout:gsub("\n$", ""):gsub("\t", " "):gsub("\n", " | "))
end

local function complaints(calls)
    return printed(0, "for _, call in ipairs({" .. calls .. [[}) do
        io.write(select(2, pcall(unpack(call))):match(":  ([^\n]*)"), "\n") end]])
end

describe("timers", function()
    it("fire on their frame, by time and then by creation", function()
        assert.equal("60 early | 60 first | 60 second | 61 late", printed(70, [[
            timerAfter(1000.001, noting("late")); timerAfter(1000, noting("first"))
            timerAfter(1000, noting("second")); timerAfter(990, noting("early"))]]))
    end)

    it("count from the frame in which an input or an update started them", function()
        local run = scorch.succeed([[
            local frame = 0
            function onInputPressed() timerAfter(1000, function() print(frame + 1) end) end
            function onOverlayUpdate() frame = frame + 1; if frame == 5 then onInputPressed() end end]],
            { frames = 70, input = "5 down Left" })
        assert.equal("65\n65\n", run.stdout)
    end)

    it("keep time when they repeat and when they chain", function()
        assert.equal("100 1000", printed(600, [[
            local ticks, links = 0, 0
            local function link() links = links + 1; timerAfter(10, link) end
            timerAfter(10, link); timerEvery(100, function() ticks = ticks + 1 end)
            function onShutdown() print(ticks, links) end]]))
    end)

    it("with no delay wait for the next frame", function()
        assert.equal("1 again | 1 every | 2 every | 2 again", printed(2, [[
            local function again() note("again"); timerAfter(1e-9, again) end
            timerAfter(0, again); timerEvery(0, noting("every"))]]))
    end)

    it("may be cancelled from callbacks, and again without harm", function()
        assert.equal("1 true true false | 1 false false false | 1 heir", printed(5, [[
            local own, other
            own = timerEvery(1, function()
                note(timerCancel(own), timerCancel(other), timerCancel(own))
                timerAfter(1, noting("heir")); timerAfter(1000, print)
                note(timerCancel(other), timerCancel(1e300), timerCancel(-1.5))
            end)
            other = timerAfter(1, noting("cancelled"))]]))
    end)

    it("and tweens let go of what they held", function()
        assert.equal("3000 | 0", printed(3, [[
            local held, ids = setmetatable({}, {__mode = "k"}), {}
            local function count()
                collectgarbage(); collectgarbage()
                local total = 0
                for _ in pairs(held) do total = total + 1 end
                print(total)
            end
            local function start(ms)
                local subject = {x = 0}
                local function callback() return subject end
                held[subject] = true
                return ms == 10 and tweenTo(subject, {x = 1}, ms, nil, callback) or timerAfter(ms, callback)
            end
            jit.off()
            for index = 1, 1000 do start(10); start(20); ids[index] = start(1e6) end
            count()
            for _, id in ipairs(ids) do timerCancel(id) end
            onShutdown = count]]))
    end)

    it("and tweens report an error at the callback's line", function()
        for _, start in ipairs({ "timerAfter(10, broken)", 'tweenValue(0, 1, 99, "linear", broken)',
            "tweenTo({}, {}, 0, nil, broken)" }) do
            local run = scorch.run("local function broken()\n  return missing.x\nend\n" .. start)
            assert.equal(1, run.status)
            assert.matches("^2:broken:  attempt to index global 'missing'", run.headline)
        end
    end)

    it("explain a wrong argument", function()
        assert.equal("The time must be 0 milliseconds or more, not -5. | That is the id of a tween. | "
            .. "That is the id of a timer.", complaints([[
            {timerAfter, -5, print}, {timerCancel, tweenTo({}, {}, 1)}, {tweenCancel, timerAfter(1, print)}]]))
    end)
end)

describe("tweens", function()
    it("give a value each frame, and then say that they are done", function()
        assert.equal("1 at 20 | 2 at 30 | 3 at 40 | 3 done",
            printed(5, 'tweenValue(10, 40, 50, "linear", noting("at"), noting("done"))'))
    end)

    it("end exactly on their targets with every easing", function()
        assert.equal("30", printed(10, [[
            local exact = 0
            for family in ("quad cubic quart quint sine expo circ back elastic bounce"):gmatch("%a+") do
                for _, direction in ipairs({"In", "Out", "InOut"}) do
                    local point = {1e9 / 7, x = 0.1}
                    tweenTo(point, {0.3, x = 1 / 3}, 123, family .. direction, function()
                        exact = exact + (point[1] == 0.3 and point.x == 1 / 3 and 1 or 0)
                    end)
                end
            end
            function onShutdown() print(exact) end]]))
    end)

    it("keep time in a chain", function()
        assert.equal("60", printed(70, [[
            local point, legs = {x = 0}, 0
            local function leg()
                legs = legs + 1
                tweenTo(point, {x = legs}, 25, "linear", legs < 40 and leg or note)
            end
            leg()]]))
    end)

    it("take a field over, and cancel a tween that is left with none", function()
        assert.equal("6 kept | 12 new | -1 6 -1", printed(20, [[
            local point = {x = 0, y = 0, z = 0}
            tweenTo(point, {x = 6, y = 6}, 100, nil, noting("kept"))
            tweenTo(point, {z = 6}, 100, nil, noting("emptied"))
            timerAfter(50, function() tweenTo(point, {x = -1, z = -1}, 150, nil, noting("new")) end)
            function onShutdown() print(point.x, point.y, point.z) end]]))
    end)

    it("may be started and cancelled from their own callbacks", function()
        assert.equal("1 true true | 2 heir 5 | 3 true", printed(5, [[
            local own, other, last
            own = tweenValue(0, 1, 50, "linear", function()
                note(tweenCancel(own), tweenCancel(other))
                tweenValue(0, 5, 0, "linear", noting("heir"))
            end, noting("done"))
            other = tweenValue(0, 1, 50, "linear", noting("other"))
            last = tweenValue(0, 1, 50, "linear", function(value)
                if value == 1 then note(tweenCancel(last)) end
            end, noting("done"))]]))
    end)

    it("go through metatables", function()
        assert.equal("1 x 3 | 2 x 4", printed(3, [[
            local proxy = setmetatable({}, {__index = {x = 2}, __newindex = function(_, ...) note(...) end})
            tweenTo(proxy, {x = 4}, 100 / 3)]]))
    end)

    it("explain a wrong easing or field", function()
        assert.equal(table.concat({
            'There is no easing called "bonceOut". Did you mean "bounceOut"?',
            'There is no easing called "ease-out-sine". Did you mean "sineOut"?',
            'There is no easing called "wobble".',
            "The field 'y' of the table must be a number, but it is nil.",
            "The field '1' of the targets must be a number, but it is a string.",
            "The keys of the targets must be names or numbers, but one is a boolean.",
            "One tween can move at most 1000 fields.",
        }, " | "), complaints([[
            {tweenTo, {}, {}, 1, "bonceOut"}, {tweenTo, {}, {}, 1, "ease-out-sine"}, {tweenTo, {}, {}, 1, "wobble"},
            {tweenTo, {x = 0}, {y = 1}, 1}, {tweenTo, {0}, {"1"}, 1}, {tweenTo, {}, {[true] = 1}, 1},
            {tweenTo, {("x"):rep(1001):byte(1, -1)}, {("y"):rep(1001):byte(1, -1)}, 1}]]))
    end)
end)
