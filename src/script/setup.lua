-- Fits Lua's standard libraries to the engine.
local engine = ...

-- A frame's drawing makes long traces. Each try at one changes the protection of a whole area of machine code, so the
-- main thread's areas are small. Any other thread has a single area.
local area_size, code_size = engine.is_main and 128 or 2048, engine.is_main and 32768 or 2048
jit.opt.start("maxtrace=8000", "maxrecord=16000", "maxirconst=4000", "maxsnap=2000", "maxside=400",
    "sizemcode=" .. area_size, "maxmcode=" .. code_size)

-- Finding room for a thread's area later, among whatever has loaded by then, would disturb the generator behind string
-- hashes. To claim it at once is a third of the cost of a thread, so only a run that must repeat does.
local function make_a_trace()
    for _ = 1, 100 do
        engine.warm = true
    end
end
if engine.is_repeatable and not engine.is_main then
    make_a_trace()
end
jit.off(true) -- The loops below run once.

-- Every clock that a script can read is the game's.
local os_date, os_time, now = os.date, os.time, engine.now
os.clock, os.exit = engine.clock, engine.exit

function os.time(date)
    if date then
        return (os_time(date))
    end
    return now()
end

function os.date(format, time)
    return (os_date(format, time or now()))
end

math.randomseed(engine.seed)

for _, name in ipairs({ "create", "wrap" }) do
    local make, check_nesting = coroutine[name], engine.check_nesting
    coroutine[name] = function(...)
        check_nesting()
        return make(...)
    end
end

-- The game's own searcher will go before this one. Nothing is looked for in the working directory.
table.insert(package.loaders, 2, function(name)
    return engine.bundled[name]
end)
package.path = package.path:gsub("^%./[^;]*;", "")
package.cpath = package.cpath:gsub("^%./[^;]*;", "")

-- These raise errors on their caller's behalf, as the engine's functions do.
for _, library in ipairs({ math, string, table, { assert = assert, error = error, ipairs = ipairs, pairs = pairs } }) do
    for name, value in pairs(library) do
        engine.functions[name], engine.functions[value] = true, true
    end
end

-- What the code that explains errors will use, whatever the game does to the globals.
return {
    concat = table.concat, ipairs = ipairs, max = math.max, min = math.min, next = next, rawget = rawget,
    sort = table.sort, tonumber = tonumber, tostring = tostring, type = type, jit_util = require("jit.util"),
}
