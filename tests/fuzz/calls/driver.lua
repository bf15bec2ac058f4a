-- Runs inside Scorch, and calls a front end's functions with random arguments. A call starts from a declaration, an
-- example or the last call that worked. An error tells which argument to change, so most get past the checks of types.
local job = require("job")
local values = require("values")
local chance, pick, random = values.chance, values.pick, values.random

-- Only the loops of `run_hot` and the engine's own Lua are compiled, and those at once.
jit.off(true, true)
jit.opt.start("hotloop=2", "hotexit=2")

local MOST_MENDS, DEEPEST, HOT_TURNS, MOST_A_FRAME = 8, 3, 6, 120

---@class Target
---@field name string
---@field group string Functions that work on the same things.
---@field find fun(): function The function, by whichever door is open now.
---@field forms table[] Its declarations.
---@field owner? string For a method, the kind of its object.
---@field is_slow? boolean Whether to call it less often than the rest.

local driver = {}

local front, targets
local queue, rounds = {}, 0
local calls, worked, traces, depth, allowance = 0, 0, 0, 0, 0
local finalizers, is_calling, is_finalizing = 0, false, false
local latest = {} -- The arguments of the latest call.

local function describe(value, level)
    if type(value) ~= "table" or level > 2 then
        return type(value) == "string" and ("%q"):format(value:sub(1, 70)):gsub("\n", "n") or tostring(value)
    end
    local parts = {}
    for index = 1, math.min(level == 0 and value.n or #value, 24) do
        parts[index] = describe(rawget(value, index), level + 1)
    end
    for _, key in ipairs(front.keys) do
        parts[#parts + 1] = rawget(value, key) ~= nil and key .. " = " .. describe(value[key], level + 1) or nil
    end
    return (level == 0 and "(%s)" or "{%s}"):format(table.concat(parts, ", "))
end

-- Always, since a run that did not would collect its garbage at other times, and so be another run.
function driver.trace(name, arguments)
    print(("  "):rep(depth) .. name .. describe(arguments, 0))
end

-- Changes the argument that an error complains of. False if it cannot tell which.
local function mend(arguments, message)
    local position, wanted = message:match("bad argument #(%d%d?) .-%((%a+)[%a ,]* expected")
    local value = position and values.of_type(wanted)
    if value ~= nil then
        arguments[position + 0], arguments.n = value, math.max(arguments.n, position + 0)
        return true
    end
    local given, choices = message:match("Invalid .- '(.*)', expected one of: (.*)")
    local is_stale = front.is_stale(message)
    for index = 1, arguments.n do
        if is_stale then
            arguments[index] = values.renew(arguments[index])
        elseif choices and tostring(arguments[index]) == given then
            local names = {}
            choices:gsub("'(.-)'", function(name) names[#names + 1] = name end)
            arguments[index] = pick(names)
            return true
        end
    end
    return is_stale
end

local function arguments_for(target)
    local form = #target.forms > 0 and chance(target.is_raw and 0.4 or 0.9) and pick(target.forms)
    local has_example, example = pcall(chance(form and 0.3 or 0.6) and front.examples[target.name])
    local arguments = has_example and values.vary(example, 0.4) or form and values.vary(values.for_form(form), 0.1)
        or values.vary(target.known or {}, 0.5)
    if target.owner and chance(0.99) and not (has_example and example[1]) then
        arguments[1], arguments.n = values.object(target.owner), math.max(arguments.n, 1)
    end
    return arguments, form and form.result
end

local function count(target, arguments)
    calls, allowance, target.calls, latest = calls + 1, allowance - 1, (target.calls or 0) + 1, arguments
    driver.trace(target.name, arguments)
end

local function count_success(target, result, kind)
    worked, target.successes = worked + 1, (target.successes or 0) + 1
    values.keep(result, front.kind_of(result) or kind)
end

-- A loop of the function's own, so that the compiler makes a trace with the call in it.
local function run_hot(target, arguments)
    local places = {}
    for index = 1, arguments.n do
        places[index] = "list[" .. index .. "]"
    end
    local source = ("local call, lists, done = ... for turn = 1, #lists do "
        .. "local list = lists[turn] done[1] = turn done[2] = call(%s) end"):format(table.concat(places, ", "))
    local lists, done = {}, { 0 }
    for turn = 1, HOT_TURNS do
        lists[turn] = values.vary(arguments, turn == HOT_TURNS and 0.7 or 0)
        driver.trace("hot " .. target.name, lists[turn])
    end
    local finished = pcall(loadstring(source), target.find(), lists, done)
    calls, allowance, worked = calls + done[1], allowance - done[1], worked + done[1] - (finished and 0 or 1)
end

local function invoke(callee, arguments)
    -- LuaJIT itself would loop for ever if its collector were restarted in a finalizer.
    if finalizers > 0 and not is_finalizing then
        collectgarbage("restart")
    end
    is_calling = true
    local succeeded, result = pcall(callee, unpack(arguments, 1, arguments.n))
    is_calling = false
    return succeeded, result
end

local function call(target)
    local arguments, kind = arguments_for(target)
    if chance(0.01) then
        pcall(front.spoil, arguments[random(math.max(arguments.n, 1))])
    end
    for _ = 1, MOST_MENDS do
        count(target, arguments)
        local succeeded, result = invoke(target.find(), arguments)
        if succeeded then
            count_success(target, result, kind)
            target.known = arguments.n < 14 and arguments or nil
            return jit.status() and arguments.n < 30 and chance(0.05) and run_hot(target, arguments)
        end
        driver.trace("refused", { result, n = 1 })
        if not mend(arguments, tostring(result)) then
            return
        end
    end
end

-- Every function in turn, and then for as long only those of a group or two, which takes their objects further.
local function next_target()
    if #queue == 0 then
        local groups = { [pick(targets).group] = true, [pick(targets).group] = true }
        while #queue < #targets do
            for _, target in ipairs(targets) do
                local is_due = rounds % 2 == 0 or groups[target.group]
                if is_due and (rounds % 20 == 0 or not target.is_slow) then
                    table.insert(queue, random(#queue + 1), target)
                end
            end
        end
        rounds = rounds + 1
    end
    return table.remove(queue)
end

local function call_some(how_many)
    depth = depth + 1
    for _ = 1, how_many do
        if allowance <= 0 or depth > DEEPEST then
            break
        elseif chance(0.02) then
            coroutine.wrap(call)(next_target())
        else
            call(next_target())
        end
    end
    depth = depth - 1
end

-- What a callback, a metamethod or a finalizer does: it destroys what the engine is working on, or makes more calls.
function values.meddle(...)
    if allowance > 0 and chance(0.3) then
        local victim = ({ latest[1], latest[1], latest[2], ... })[random(5)]
        driver.trace("spoil", { victim, n = 1 })
        pcall(front.spoil, victim)
    elseif chance(0.5) then
        call_some(random(3))
    end
end

local function finalize()
    finalizers = finalizers - 1
    if is_calling then
        is_calling, is_finalizing = false, true
        values.meddle()
        is_finalizing = false
    end
end

-- Takes the collector to where each of its steps runs a finalizer. `invoke` then makes it step inside the engine.
local function line_up_finalizers()
    for _ = 1, MOST_A_FRAME do
        getmetatable(newproxy(true)).__gc = finalize
    end
    finalizers = finalizers + MOST_A_FRAME
    local waiting = finalizers
    collectgarbage("setstepmul", 10)
    repeat collectgarbage("step") until finalizers < waiting
end

function driver.start(front_end)
    front, targets = front_end, front_end.targets
    jit.attach(function(what) traces = traces + (what == "stop" and 1 or 0) end, "trace")
end

-- Makes a frame's calls, and leaves a few for the engine's callbacks to make. False once there have been enough.
function driver.frame()
    if chance(0.1) then
        (chance(0.6) and jit.on or jit.off)()
    end
    allowance = random(MOST_A_FRAME)
    if chance(0.15) then
        line_up_finalizers()
    end
    call_some(allowance)
    collectgarbage("setstepmul", 200)
    driver.trace("frame", { n = 0 })
    allowance = 10
    return calls < job.calls or rounds < 2
end

function driver.report()
    for _, target in ipairs(targets) do
        print(("\nfunction %s %d %d"):format(target.name, target.calls or 0, target.successes or 0))
    end
    print(("\ntotal %d %d %d"):format(calls, worked, traces))
end

return driver
