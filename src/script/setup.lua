-- Fits Lua's standard libraries to the engine.
local engine = ...

-- A frame's drawing makes long traces. All machine code goes in one area, claimed at once by a first trace: finding
-- room for it later, among whatever libraries have loaded by then, would disturb the generator behind string hashes.
-- That is a third of the cost of a thread, which pays it only in a run that must repeat.
local code_size = engine.is_main and 32768 or 2048
jit.opt.start("maxtrace=8000", "maxrecord=16000", "maxirconst=4000", "maxsnap=2000", "maxside=400",
    "sizemcode=" .. code_size, "maxmcode=" .. code_size)
local function make_a_trace()
    for _ = 1, 100 do
        engine.warm = true
    end
end
if engine.is_main or engine.is_repeatable then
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
