-- Lua for a game: interrupt(finalizer, work) runs `work` 20 times.
-- Within it, step() makes the next allocation run the finalizer.
return [[
    jit.off()
    local function step() collectgarbage("restart") end
    local function interrupt(finalizer, work)
        local ran = 0
        collectgarbage()
        collectgarbage("stop") -- So that the finalizers all fall due in one cycle.
        for _ = 1, 200 do
            getmetatable(newproxy(true)).__gc = function() ran = ran + 1 finalizer() end
        end
        collectgarbage("setstepmul", 10)
        repeat collectgarbage("step") until ran > 0
        for turn = 1, 20 do work(turn) end
        assert(ran > 20)
    end
]]
