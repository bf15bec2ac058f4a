-- CPU time from /proc, since os.clock() is the time of day in Hypseus's dialect.
local cpu = {}

local TICKS_A_SECOND = 100

---@param path string
---@return fun(): string
local function reader(path)
    local file = assert(io.open(path))
    file:setvbuf("no")
    return function()
        file:seek("set")
        return file:read(400)
    end
end

local read_process, read_thread = reader("/proc/self/stat"), reader("/proc/thread-self/schedstat")

---@return number seconds Of all threads, to the nearest tick.
function cpu.process()
    local user, system = read_process():match("%) " .. ("%S+ "):rep(11) .. "(%d+) (%d+)")
    return (user + system) / TICKS_A_SECOND
end

---@return number seconds Of this thread, exactly. A reading costs about 5 microseconds.
function cpu.thread()
    read_process() -- This makes the kernel bring the thread's figure up to date.
    return read_thread():match("%d+") / 1e9
end

return cpu
