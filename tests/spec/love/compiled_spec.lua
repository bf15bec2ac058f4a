-- Loops that LuaJIT compiles: their calls that take tables or any number of arguments, and their machine code.
local love = require("support.love")

local ART = [[
    local g = love.graphics
    local shader = g.newShader([=[
        uniform mat4 view; uniform mat2 turns[2]; uniform vec3 tints[2]; uniform float a_rather_long_name_1[3];
        uniform float a_rather_long_name_2; uniform bvec2 on; uniform Image others[2];
        vec4 effect(vec4 color, Image picture, vec2 uv, vec2 at) {
            vec3 sum = tints[0] * a_rather_long_name_1[2] + tints[1] * a_rather_long_name_2;
            sum.xy += turns[0] * turns[1] * vec2(0.1, 0.2) + (view * vec4(0.1, 0.2, 0.3, 0.4)).xw;
            return vec4(on.y ? sum : sum.zyx, 1.0) * Texel(others[0], uv) * Texel(others[1], uv);
        }]=])
    local data, transform = love.data.newByteData(64), love.math.newTransform()
    local floats, white = require("ffi").cast("float *", data:getPointer()), love.image.newImageData(1, 1)
    white:setPixel(0, 0, 1, 1, 1, 1)
    white = g.newImage(white)
    local flat, ring = { 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1 }, { 0, 0, 4, 0, 4, 4, 0, 4 }
    local SENDS = {
        function(t) flat[2] = t shader:send("view", flat) end,
        function(t) flat[4] = t shader:send("view", "column", flat) end,
        function(t) shader:send("view", transform:setTransformation(t, 0, t)) end,
        function(t) floats[3] = t shader:send("view", data) end,
        function(t) floats[1] = t shader:send("view", "column", data) end,
        function(t) floats[6] = t shader:send("turns", data, "row", 4, 32) end,
        function(t) shader:send("turns", { { 1, t }, { 0, 1 } }, { t, 0, 0, 1 }) end,
        function(t) shader:send("tints", { t, 0, 0.2 }, { 0, t, 0 }) end,
        function(t) shader:sendColor("tints", { -1, t, 2 * t }) end,
        function(t) shader:send("a_rather_long_name_1", 0, 0, t) shader:send("a_rather_long_name_2", 1 - t) end,
        function(t) shader:send("on", { false, t > 0.5 }) shader:send("others", white, white) end,
    }
    local DRAWS = {
        function(t) ring[5] = 4 * t g.polygon("fill", ring) end,
        function(t) g.line(0, 0, 4, t, 0, 4) g.points(ring) end,
        function(t) g.print({ { 1, t, 0 }, "a", { 0, 1, 1, t }, math.floor(t * 9) }, 0, -3, 0, 0.5) end,
        function(t) g.printf({ { 1, 1, t }, "b" }, transform:reset(), 8, "right") end,
    }
    local function run(call, after)
        local loop = loadstring("local call, after = ... for i = 0, 199 do call(i / 200) after(i) end")
        loop(call, after)
    end
]]

describe("a compiled loop", function()
    for _, switch in ipairs({ "on", "off" }) do
        it("sends and draws what LÖVE does, with the JIT " .. switch, function()
            love.same_picture(("jit.%s()"):format(switch) .. ART .. [[
                g.setShader(shader)
                for row, send in ipairs(SENDS) do
                    run(send, function(i) g.rectangle("fill", i, 3 * row, 1, 3) collectgarbage("step") end)
                end
                g.setShader()
                for row, draw in ipairs(DRAWS) do
                    run(draw, function(i) g.origin() g.translate(i % 20 * 10, 40 + row * 20 + i / 20 - i / 20 % 1) end)
                end
            ]], { tolerance = 2 })
        end)
    end

    it("stays in one trace", function()
        local run = love.run(ART .. [[
            for _, calls in ipairs({ SENDS, DRAWS }) do
                for place, call in ipairs(calls) do
                    local loops = 0
                    jit.flush()
                    jit.attach(function(event, trace)
                        local is_loop = event == "stop" and require("jit.util").traceinfo(trace).linktype == "loop"
                        loops = loops + (is_loop and 1 or 0)
                    end, "trace")
                    run(call, function() end)
                    assert(loops == 1, place)
                end
            end
            print("done")
        ]])
        assert.equal("done\n", run.stdout)
    end)

    it("compiles nothing for a caller that is not compiled", function()
        local run = love.run([[
            local traces, width = 0, 0
            local function call()
                for i = 1, 1000 do
                    love.graphics.setColor(1, 1, i / 1000)
                    width = width + love.graphics.getDimensions()
                end
            end
            jit.attach(function(event) traces = traces + (event == "stop" and 1 or 0) end, "trace")
            call()
            local compiled = traces
            jit.flush()
            jit.off(call)
            call()
            print(compiled, traces, width / love.graphics.getWidth())
        ]])
        assert.equal("1\t1\t2000\n", run.stdout)
    end)

    it("converts and refuses as LÖVE does", function()
        love.same(ART .. [[
            local backwards, released = {}, love.math.newTransform()
            for i = 1200, 1, -1 do backwards[i] = i % 7 end
            released:release()
            for _, call in ipairs({
                function() g.line(backwards) g.line({ 1, "2", 3, 4, 5, 6 }) g.line(1, 2, "3", 4, 5, 6) end,
                function() g.polygon("fill", { 1, 2, true, 4, 5, 6 }) end,
                function() g.polygon("fill", 1, 2, 3, 4, 5, {}) end,
                function() shader:send("tints", { 1, "0.5", 0 }) shader:send("view", data, "0", "64") end,
                function() shader:send("view", { 1, 2, 3 }) end,
                function() shader:send("view", "column") end,
                function() shader:send("view", released) end,
                function() shader:send("view", data, {}) end,
                function() shader:send("on", { true, 1 }) end,
                function() shader:send("others", white, 5) end,
                function() shader:send("a_rather_long_name_3", 1) end,
                function() shader:send("", 1) end,
                function() g.print({ { 1, "1", 1 }, -0.5, "x", 1e300 }, "1", 2) end,
                function() g.print({ { 1, 1 }, "a" }) end,
                function() g.print({ { 1, 1, 1 }, true }) end,
                function() g.print({ "a" }, 1, {}) end,
                function() g.print() end,
                function() g.printf({ "a" }, 1, nil, 3) end,
                function() g.printf({ "a" }, transform) end,
                function() g.printf({ "a" }, 1, 2, 3, "up") end,
            }) do
                for _ = 1, 100 do pcall(call) end
                local _, complaint = pcall(call)
                show(complaint and (complaint:gsub("^%S+ ", ""):gsub("#%d+ to .send", ""):gsub(", expected.*", "")))
            end
            local text = g.newText(g.getFont())
            for _, number in ipairs({ 0, -1 / math.huge, 7, 4294967295, 4294967296, -12, 1 / 3, 1 / 0 }) do
                text:set({ number })
                show(text:getWidth())
            end
        ]])
    end)
end)

describe("machine code", function()
    -- The kernel refuses to write where the thread could not, and does so without a crash.
    local COUNT = [[
        local ffi, util, kept = require("ffi"), require("jit.util"), {}
        ffi.cdef("int getentropy(void *, size_t);")
        for i = 1, 600 do
            kept[i] = loadstring("local n = 0 for i = 1, 400 do n = i % 3 == 0 and n + " .. i .. " or n / 2 end")
            kept[i]()
        end
        local traces, writable = 0, 0
        for trace = 1, 3000 do
            local _, address = util.tracemc(trace)
            traces = traces + (address and 1 or 0)
            writable = writable + (address and ffi.C.getentropy(ffi.cast("void *", address), 1) + 1 or 0)
        end
        print(traces > 600, writable, ffi.C.getentropy(ffi.new("char[1]"), 1))
    ]]

    it("cannot be written once it is compiled, on any thread", function()
        local run = love.run(COUNT .. [[
            local thread = love.thread.newThread("count.lua")
            thread:start()
            thread:wait()
        ]], { files = { ["count.lua"] = COUNT } })
        assert.equal(("true\t0\t0\n"):rep(2), run.stdout)
    end)
end)
