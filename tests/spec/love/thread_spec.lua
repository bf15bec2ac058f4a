local love = require("support.love")
local scorch = require("support.scorch")

local function play(source, options)
    local run = scorch.play(scorch.folder({ ["main.lua"] = source }), options)
    assert.same({ 0, "" }, { run.status, run.stderr })
    return run.stdout
end

describe("love.thread", function()
    it("has LÖVE's channels", function()
        love.same([[
            local channel = love.thread.newChannel()
            local function try(...)
                local done, result = pcall(...)
                show(done, (tostring(result):gsub(" to '.-'", "")))
            end
            show(channel, channel:pop(), channel:peek(), channel:getCount(), channel:demand(0), channel:demand(0.001))
            local bytes, shared = love.data.newByteData("x"), { 1 }
            for _, value in ipairs({ true, false, 0, -1.5, "", "5", "a\0b", ("long"):rep(99), bytes, channel, {},
                { 1, 2, nil, 4, x = { shared, shared, bytes }, [true] = false, [1.5] = "f", [{}] = 1 } }) do
                local id = channel:push(value)
                show(id, channel:hasRead(id), channel:peek() == value, channel:getCount(), channel:pop(),
                    channel:hasRead(id))
            end
            show(channel:push(nil), channel:push(bytes:getPointer()), channel:demand(),
                channel:demand() == bytes:getPointer())
            shared.again = { shared }
            for _, value in ipairs({ print, { print }, shared, coroutine.create(print), require("ffi").new("int") }) do
                try(channel.push, channel, value)
            end
            try(channel.push, channel)
            show(channel:supply("unread", 0.001), channel:getCount(), channel:clear(), channel:hasRead(15),
                channel:pop())
            for round = 1, 40 do
                for i = 1, round do channel:push(i) end
                for _ = 1, round - 1 do channel:pop() end
            end
            show(channel:getCount(), channel:peek())
            show(channel:performAtomic(function(own, ...)
                return own == channel, own:performAtomic(own.pop), ...
            end, 1, nil, 3))
            try(channel.performAtomic, channel, function() error("inside", 0) end)
            try(channel.performAtomic, channel, 1)
            love.thread.getChannel("named"):push("kept")
            collectgarbage()
            show(love.thread.getChannel("named"):pop(), love.thread.getChannel(1) == love.thread.getChannel("1"))
        ]])
    end)

    it("runs threads as LÖVE does", function()
        love.same([[
            local requests, replies = love.thread.newChannel(), love.thread.getChannel("replies")
            local thread = love.thread.newThread("worker.lua")
            show(thread, thread:typeOf("Threadable"), thread:isRunning(), thread:getError(), thread:wait())
            for _ = 1, 2 do
                show(thread:start(requests, nil, { 1 }, nil), thread:isRunning(), replies:demand(), thread:start())
                show(requests:supply(20), replies:demand(), requests:push("quit"), thread:wait())
                show(thread:isRunning(), thread:getError())
            end
            try(function() thread:start(print) end)
            try(function() love.thread.newThread("none.lua") end)
            try(function() love.thread.newThread({}) end)
            for _, code in ipairs({ "\nerror('boom')", "\nif", love.data.newByteData("error('data')"),
                love.filesystem.newFileData("error('named')", "x.lua"), love.filesystem.newFile("worker.lua") }) do
                thread = love.thread.newThread(code)
                thread:start()
                thread:wait()
                show(thread:getError():match("[^\n]*"), thread:getError():match("stack traceback:\n[^\n]*"))
            end
            for name, source, message in love.event.poll() do
                if name == "threaderror" then show(source, source == thread, message == source:getError()) end
            end

            local counter, threads = love.thread.newChannel(), {}
            counter:push(0)
            for i = 1, 4 do
                threads[i] = love.thread.newThread([=[
                    local function add(counter) counter:push(counter:pop() + 1) end
                    for _ = 1, 2000 do (...):performAtomic(add) end
                ]=])
                threads[i]:start(counter)
            end
            for i = 1, 4 do threads[i]:wait() end
            show(counter:pop())
        ]], { files = { ["helper.lua"] = "return 'found'", ["worker.lua"] = [[
            local requests, replies = ..., love.thread.getChannel("replies")
            replies:push({ select("#", ...), type(select(3, ...)), require("helper"), love.getVersion(), love._os,
                love.timer == nil, love.data ~= nil, require("utf8").char(65), require("love.math").noise(1) })
            for value in requests.demand, requests do
                if value == "quit" then break end
                replies:push(value + 1)
            end
        ]] } })
    end)

    it("keeps a headless game in step with a loader, and sleeps and times out on game time", function()
        assert.equal("1\tloaded\n30\tslept\ttrue\n60\ttimed out\ttrue\n", play([[
            local channel, frame = love.thread.newChannel(), 0
            love.thread.newThread([=[
                local channel, timer = ..., require("love.timer")
                for _ = 1, 20 do love.data.hash("sha512", ("x"):rep(1e5)) end
                channel:push("loaded")
                local function lasts(seconds, wait)
                    local start = timer.getTime()
                    wait(seconds)
                    return tostring(math.abs(timer.getTime() - start - seconds) < 0.02)
                end
                channel:push("slept\t" .. lasts(0.5, timer.sleep))
                channel:push("timed out\t" .. lasts(0.5,
                    function(seconds) love.thread.newChannel():demand(seconds) end))
            ]=]):start(channel)
            function love.update()
                for message in channel.pop, channel do print(math.max(frame, 1), message) end
                frame = frame + 1
            end
        ]], { frames = 70 }))
    end)

    it("lets the main thread wait for a sleeper, and refuses a wait that cannot end", function()
        local output = play([[
            local channel = love.thread.newChannel()
            local thread = love.thread.newThread([=[
                local timer = require("love.timer")
                for _ = 1, 20 do timer.sleep(0.001) end
                (...):push(timer.getTime() >= 0.02)
                love.thread.newChannel():demand()
            ]=])
            thread:start(channel)
            print(channel:demand(), channel:demand(1000))
            print(pcall(channel.demand, channel))
            print(pcall(thread.wait, thread))
        ]])
        assert.matches("^true\tnil\nfalse\tThis would wait for ever[^\n]*\nfalse\tThis would wait for ever", output)
    end)

    it("quits and restarts whatever its threads are doing, but lets them finish a last job", function()
        for _, busy in ipairs({ "local c = love.thread.newChannel() while true do pcall(c.pop, c) end",
            "while true do end" }) do
            assert.equal("saved\n", play(([[
                local saved = love.filesystem.read("last")
                if saved then print(saved) end
                for _, code in ipairs({ %q,
                    "while true do xpcall(function() (love.thread.newChannel()):demand() end, print) end",
                    "while true do require('love.timer').sleep(1) end",
                    "love.thread.newChannel():performAtomic(function(c) coroutine.wrap(c.supply)(c, 1) end)",
                    "love.filesystem.write('last', love.thread.getChannel('job'):demand())" }) do
                    love.thread.newThread(code .. "\n"):start()
                end
                function love.quit() love.thread.getChannel("job"):push("saved") end
                love.event.quit(not saved and "restart" or 0)
            ]]):format(busy), { frames = 5 }))
        end
    end)

    it("lets many threads share files, mounts and a File", function()
        assert.equal("800\n", play([[
            local threads, log = {}, love.filesystem.newFile("log", "w")
            for i = 1, 40 do
                threads[i] = love.thread.newThread([=[
                    local fs, name, log = love.filesystem, ...
                    for round = 1, 20 do
                        assert(fs.createDirectory(name) and fs.write(name .. "/File", round) and log:write("x"))
                        assert(fs.mount(name, "m" .. name) and fs.read("M" .. name .. "/file") == tostring(round))
                        assert(fs.unmount(name) and fs.write("shared", name:rep(999)))
                        local shared = fs.read("shared")
                        assert(shared == shared:sub(1, #name):rep(999))
                    end
                ]=])
                threads[i]:start(("t%02d"):format(i), log)
            end
            for _, thread in ipairs(threads) do thread:wait() end
            print(log:getSize())
        ]]))
    end)

    it("keeps drawing to the main thread, though any may hold an image", function()
        assert.equal(("false\tlove.graphics can be used only on the main thread.\n"):rep(2), play([[
            local image, channel = love.graphics.newCanvas(8, 8), love.thread.newChannel()
            channel:push(image)
            image:release()
            love.thread.newThread([=[
                local image = (...):pop()
                require("love.window")
                print(pcall(require("love.graphics").clear))
                print(pcall(image.newImageData, image))
            ]=]):start(channel)
        ]], { frames = 3 }))
    end)

    it("leaves it to the main thread to tell the desktop of the mouse, text input and the clipboard", function()
        local output = play([[
            local ffi = require("ffi")
            ffi.cdef("int SDL_ShowCursor(int), SDL_IsTextInputActive(); char *SDL_GetClipboardText();"
                .. "int SDL_SetClipboardText(const char *); void SDL_free(void *);")
            local function show()
                local text = ffi.gc(ffi.C.SDL_GetClipboardText(), ffi.C.SDL_free)
                print(ffi.C.SDL_ShowCursor(-1), ffi.C.SDL_IsTextInputActive(), ffi.string(text))
            end
            local function start(code)
                local thread = love.thread.newThread([=[
                    for name in ("mouse keyboard system image"):gmatch("%a+") do require("love." .. name) end
                ]=] .. code)
                thread:start()
                return thread
            end
            local function spin(thread) repeat until not thread:isRunning() end
            love.system.setClipboardText("old")
            spin(start([=[
                love.mouse.setVisible(false) love.mouse.setGrabbed(true) love.keyboard.setTextInput(false, 1, 2, 3, 4)
                love.mouse.setCursor(love.mouse.newCursor(love.image.newImageData(4, 4)))
                print(love.system.getClipboardText())
                love.system.setClipboardText("new")
            ]=]))
            show()
            print(love.mouse.isVisible(), love.mouse.isGrabbed(), love.mouse.getCursor():getType(),
                love.system.getClipboardText())
            love.graphics.present()
            show()
            ffi.C.SDL_SetClipboardText("another's")
            start("print(love.system.getClipboardText())"):wait()
        ]])
        assert.equal("old\n1\t1\told\nfalse\ttrue\timage\tnew\n0\t0\tnew\nanother's\n", output)
    end)

    it("reports a thread's error as the game's, and survives runaway recursion and deep tables", function()
        local run = scorch.play(scorch.folder({ ["main.lua"] = [[
            local deep = {}
            for _ = 1, 2000 do deep = { deep } end
            print(pcall(love.thread.newChannel().push, love.thread.newChannel(), deep))
            local thread = love.thread.newThread("local function f() ('a'):gsub('a', f) end\nf()")
            thread:start()
            thread:wait()
        ]] }), { frames = 5 })
        assert.equal(1, run.status)
        assert.matches("nested deeper than the limit", run.stdout)
        assert.matches("Thread error.*stack overflow", run.stderr)
    end)
end)
