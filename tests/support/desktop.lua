-- Plays the real program in the background: in a window on a private X server, with real key presses, or headless.
local ffi = require("ffi")
local picture = require("support.picture")
local scorch = require("support.scorch")

ffi.cdef([[
    typedef struct { int type; long serial; int sent; void *display; long window, kind; int format; long data[24]; }
        ClientMessage;
    void *XOpenDisplay(const char *name);
    long XInternAtom(void *display, const char *name, int only_if_there);
    int XSendEvent(void *display, long window, int propagate, long mask, ClientMessage *event);
    int XCloseDisplay(void *display);
]])

local desktop = {}

local Game = {}
Game.__index = Game

local server, display
local running = {}

-- Asks until `probe` gives something, and gives that.
function desktop.wait_for(what, probe)
    local deadline = os.time() + 60
    repeat
        local found = probe()
        if found then
            return found
        end
        os.execute("sleep 0.03")
    until os.time() > deadline
    error("gave up waiting for " .. what, 2)
end

local function in_background(command)
    return scorch.shell(command .. " & echo $!"):match("%d+")
end

local function start_server()
    local out = scorch.folder()
    server = in_background(("Xvfb -displayfd 1 -noreset -screen 0 1400x1000x24 >%s/number 2>/dev/null"):format(out))
    display = ":" .. desktop.wait_for("the X server", function()
        return (scorch.read(out .. "/number") or ""):match("(%d+)\n")
    end)
end

require("busted").subscribe({ "exit" }, function()
    for process in pairs(running) do
        os.execute("kill " .. process .. " 2>/dev/null")
    end
    if server then
        os.execute("kill " .. server)
    end
    return nil, true
end)

-- Starts the program with exactly these arguments.
function desktop.start(arguments, env)
    local game = setmetatable({ out = scorch.folder() }, Game)
    os.execute(("(%s </dev/null >%s/stdout 2>%s/stderr & echo $! >%s/process; wait $!; echo $? >%s/status) &"):format(
        scorch.command(arguments, env), game.out, game.out, game.out, game.out))
    game.process = desktop.wait_for("the process", function() return game:read("process"):match("(%d+)\n") end)
    running[game.process] = true
    return game
end

-- The same in a window, which has the keyboard by the time this returns.
function desktop.open(arguments, env)
    if not server then
        start_server()
    end
    local settings = { DISPLAY = display }
    for name, value in pairs(env or {}) do
        settings[name] = value
    end
    local game = desktop.start(arguments, settings)
    game.window = desktop.wait_for("the window", function()
        return game:x("search --onlyvisible --name . || true"):match("%d+")
    end)
    game:x("windowfocus --sync " .. game.window)
    return game
end

-- "stdout" or "stderr", so far.
function Game:read(stream)
    return scorch.read(self.out .. "/" .. stream) or ""
end

function Game:wait_for(pattern, stream)
    return desktop.wait_for(pattern, function() return self:read(stream or "stdout"):match(pattern) end)
end

function Game.x(_, command)
    return scorch.shell(("export DISPLAY=%s; xdotool 2>/dev/null %s"):format(display, command))
end

-- Sends what a window manager does when the player clicks the window's cross.
function Game:close_window()
    local x11 = ffi.load("libX11.so.6")
    local connection, window = x11.XOpenDisplay(display), tonumber(self.window)
    local event = ffi.new("ClientMessage", { type = 33, window = window, format = 32 })
    event.kind = x11.XInternAtom(connection, "WM_PROTOCOLS", 0)
    event.data[0] = x11.XInternAtom(connection, "WM_DELETE_WINDOW", 0)
    x11.XSendEvent(connection, window, 0, 0, event)
    x11.XCloseDisplay(connection)
end

-- What the window shows.
function Game:look()
    return picture.decode(scorch.shell(("xwd -silent -display %s -id %s | convert xwd:- png32:-"):format(
        display, self.window)))
end

function Game:wait_to_see(what, test)
    return desktop.wait_for(what, function()
        local seen = self:look()
        return test(seen) and seen
    end)
end

-- Waits for the end, and gives the exit status.
function Game:status()
    local status = tonumber(self:wait_for("(%d+)\n", "status"))
    running[self.process] = nil
    return status
end

function Game:interrupt()
    scorch.shell("kill -INT " .. self.process)
    return self:status()
end

return desktop
