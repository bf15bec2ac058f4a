-- Turns groups of rows into loops, and times them. This is plain Lua 5.1, and knows no engine.
local timing = {}

---@class Group A subject, and a list of rows: "setX(x)", "getX" for a call with no arguments, "push; pop", or in
---full, "drop(it.newBody(world))".
---A row may use `it`, `n`, `i` (1 to n), `x` (0 to 800), `y` (0 to 600), `t` (0 to 1), `on` (every other call) and what
---`make` gives it.
---@field of string The subject's name, and how to call it: "Body:" or "graphics.".
---@field note? string Tells rows with the same code apart.
---@field make fun(n: integer): any, table? Gives the subject, and other values by name.
---@field usual? integer What n is in a usual frame, by default 1,000. It is timed at a tenth of this and at ten times.
---@field once? boolean A frame has one call, on data of size n, and not n calls.
---@field after? fun(it: any) Ends each frame, and is timed too.

---@class Row
---@field name string
---@field group Group
---@field calls string[]

local SAMPLES, SAMPLE_SECONDS = 4, 0.0003
-- Code that makes garbage needs samples long enough to hold the collector's work.
local GARBAGE_SAMPLES, GARBAGE_SAMPLE_SECONDS = 2, 0.004
local WARM_UP_FRAMES, WARM_UP_SECONDS = 300, 0.0015

local VARYING = { "it", "x", "y", "t", "on" }

---@param groups Group[]
---@return Row[]
function timing.rows(groups)
    local rows = {}
    for _, group in ipairs(groups) do
        for _, code in ipairs(group) do
            local name = group.of .. code:gsub("%f[%w]it[.:]", "") .. (group.note and " " .. group.note or "")
            local calls = {}
            for call in code:gmatch("[%w_][^;]*") do
                local subject = call:find("%f[%w]it[.:]") and "" or "it" .. group.of:sub(-1)
                calls[#calls + 1] = subject .. call .. (call:match("^[%w_]+$") and "()" or "")
            end
            rows[#rows + 1] = { name = name, group = group, calls = calls }
        end
    end
    return rows
end

---Those that $PATTERN matches; and if $CLOSE is not empty, only those whose names end one of its lines.
---@param file string In rows/.
---@return Row[]
function timing.chosen_rows(file)
    local chosen, close = {}, os.getenv("CLOSE") or ""
    for _, row in ipairs(timing.rows(require("rows." .. file))) do
        local is_wanted = close == "" or close:find(row.name:gsub("^singe%.", "") .. "\n", 1, true)
        chosen[#chosen + 1] = is_wanted and (file .. " " .. row.name):match(os.getenv("PATTERN")) and row or nil
    end
    return chosen
end

---No work can be optimised away or out of the loop: the subject and the arguments are read from lists, and the results
---of the last call are written to lists.
---@param row Row
---@param values table<string, any>
---@param results integer How many to keep.
---@return string
local function source_of(row, values, results)
    local head, body, kept = {}, {}, {}
    local function if_used(name, code)
        return table.concat(row.calls, " "):find("%f[%w_]" .. name .. "%f[^%w_]") and code:gsub("@", name) or nil
    end
    for name in pairs(values) do
        head[#head + 1] = if_used(name, "local @ = values.@")
    end
    for _, name in ipairs(VARYING) do
        head[#head + 1] = ("local %s_list = lists.%s"):format(name, name)
        body[#body + 1] = if_used(name, "local @ = @_list[i]")
    end
    for place = 1, results do
        head[#head + 1], kept[place] = ("local kept%d = {}"):format(place), ("kept%d[i]"):format(place)
    end
    body[#body + 1] = table.concat(row.calls, "; ", 1, #row.calls - 1)
    return ([[
        local lists, values, n, calls_a_frame, after = ... %s
        return function(frames) for _ = 1, frames do for i = 1, calls_a_frame do %s %s%s end %s end end,
            function() local i = 1 %s return select(1, %s) end]]):format(table.concat(head, " "),
        table.concat(body, " "), kept[1] and table.concat(kept, ", ") .. " = " or "", row.calls[#row.calls],
        row.group.after and "after(it_list[1])" or "", table.concat(body, " "), row.calls[#row.calls])
end

local lists, seed = { x = {}, y = {}, t = {}, on = {} }, 1

---The same on every engine, unlike math.random.
---@return number
local function random()
    seed = seed * 16807 % 2147483647
    return seed / 2147483647
end

---@param subject any
---@param count integer
local function fill_lists(subject, count)
    for i = #lists.x + 1, count do
        lists.x[i], lists.y[i], lists.t[i], lists.on[i] = random() * 800, random() * 600, random(), i % 2 == 0
    end
    lists.it = {}
    for i = 1, count do
        lists.it[i] = subject
    end
end

---@return string kinds, integer count Of a call's first few results.
local function kinds_of(...)
    local kinds = {}
    for place = 1, math.min(select("#", ...), 4) do
        kinds[place] = type((select(place, ...)))
    end
    return table.concat(kinds, " "):gsub(" nil", ""), #kinds
end

---Makes a row's subject and calls it once.
---@param row Row
---@param n integer
---@return fun(frames: integer) play, integer calls_a_frame, string kinds The types of its results.
function timing.prepare(row, n)
    local subject, values = row.group.make(n)
    local count = row.group.once and 1 or n
    local function compile(results)
        local chunk = assert(loadstring(source_of(row, values or {}, results), "=row " .. row.name))
        if jit and os.getenv("UNCOMPILED") then
            jit.off(chunk, true)
        end
        return chunk(lists, values, n, count, row.group.after)
    end
    fill_lists(subject, count)
    lists.values = values -- Even those that the row does not name must not be collected.
    local kinds, results = kinds_of(select(2, compile(0))())
    return compile(results), count, kinds
end

---@param play fun(frames: integer)
---@param clock fun(): number CPU seconds.
---@param rest fun() Called between samples, and not timed.
---@return number seconds A frame's, in the best sample.
local function best_time(play, clock, rest)
    local function time(frames)
        rest()
        local start = clock()
        play(frames)
        return math.max(clock() - start, 1e-6)
    end
    local frames, spent = 1, time(1)
    while frames < WARM_UP_FRAMES and spent < WARM_UP_SECONDS / 2 do
        frames = frames * 4
        spent = time(frames)
    end
    local before = collectgarbage("count")
    play(1)
    local makes_garbage, best = collectgarbage("count") ~= before, math.huge
    for _ = 1, makes_garbage and GARBAGE_SAMPLES or SAMPLES do
        frames = math.ceil(frames * (makes_garbage and GARBAGE_SAMPLE_SECONDS or SAMPLE_SECONDS) / spent)
        spent = time(frames)
        best = math.min(best, spent / frames)
    end
    return best
end

---Prints the line that suites/calls.lua reads: the row, the types of its results, and nanoseconds a call at each size.
---@param row Row
---@param clock fun(): number
---@param rest fun()
---@param reset fun() Undoes whatever a row may have done to the engine.
function timing.measure(row, clock, rest, reset)
    local cells = { "row", row.name }
    for place, scale in ipairs({ 0.1, 10 }) do
        local play, count, kinds = timing.prepare(row, math.ceil((row.group.usual or 1000) * scale))
        cells[3], cells[3 + place] = kinds, best_time(play, clock, rest) / count * 1e9
        reset()
    end
    print(table.concat(cells, "\t"))
end

return timing
