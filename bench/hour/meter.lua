-- Goes on the end of a game's script. Every ten minutes it prints the CPU time a frame, and the memory.
-- luacheck: globals love onOverlayUpdate
local ffi = require("ffi")
ffi.cdef("long clock(void);")

local PERIOD = 10 * 60 * 60
local holder, name = love or _G, love and "update" or "onOverlayUpdate"
local update, frames, since = holder[name], 0, ffi.C.clock()

holder[name] = function(...)
    frames = frames + 1
    if frames % PERIOD == 0 then
        local milliseconds = tonumber(ffi.C.clock() - since) / 1000 / PERIOD
        collectgarbage()
        local status = assert(io.open("/proc/self/status"))
        local resident = status:read("*a"):match("VmRSS:%s*(%d+)") / 1024
        status:close()
        print(("%7d  %10.4f  %7d  %12.1f"):format(frames / 3600, milliseconds, collectgarbage("count"), resident))
        since = ffi.C.clock()
    end
    return update(...)
end
