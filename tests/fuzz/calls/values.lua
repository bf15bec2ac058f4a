-- Random arguments: mostly ones that a function would take, and now and then anything at all.
jit.off(true, true)

local values = {}

local PLAIN_NUMBERS = { 0, 1, 1, 1, 2, 2, 3, 4, 8, 0.5, 16, 30 }
local ODD_NUMBERS = {
    -1, -0.5, -7, -0, 1e-30, 5e-324, 255, 256, 1000, 99999, -99999, 2 ^ 31 - 1, 2 ^ 31, -2 ^ 31, 2 ^ 32, 2 ^ 53, 1e19,
    3e38, 1e39, 1e308, -1e308, 1 / 0, -1 / 0, 0 / 0,
}
-- None of these, nor of a front end's own, names a file outside the game and its save folder.
local STRINGS = { "", "a", "1", "\0", "a\0b", "\255\254", "é\n\t", "%s%n", "\240\159\152", ("long "):rep(300) }
local POOL_SIZE = 4

local front, state, kinds
local pools, kind_of_kept = {}, setmetatable({}, { __mode = "k" })

-- Its own generator, since the game's are among what is called.
local function random(count)
    state = state * 48271 % 2147483647
    return math.floor(state / 2147483647 * count) + 1
end

local function chance(odds) return random(1e6) <= odds * 1e6 end
local function pick(list) return list[random(#list)] end

local function sorted_keys(scope)
    local keys = {}
    for key in pairs(scope) do
        keys[#keys + 1] = key
    end
    table.sort(keys)
    return keys
end

function values.start(front_end, seed)
    front, state, kinds = front_end, seed * 7919 + 104729, sorted_keys(front_end.make)
end

function values.keep(value, kind)
    if value ~= nil and value == value and front.make[kind] then
        local pool = pools[kind] or {}
        pools[kind], pool[random(math.min(#pool + 1, POOL_SIZE))] = pool, value
        kind_of_kept[value] = kind
    end
    return value
end

local function is_kind(name)
    return front.make[name] or front.children[name]
end

-- One that earlier calls have used, and so may be in any state, or else a new one.
local function object(kind)
    kind = front.children[kind] and pick(front.children[kind]) or kind
    if pools[kind] and #pools[kind] > 0 and chance(0.9) then
        return pick(pools[kind])
    end
    local made, value = pcall(front.make[kind])
    return made and values.keep(value, kind) or nil
end

-- Forgets an object, and gives another of its kind. Any other value comes back.
function values.renew(value)
    local kind = kind_of_kept[value] or front.kind_of(value)
    for index, kept in ipairs(pools[kind] or {}) do
        if rawequal(kept, value) then
            table.remove(pools[kind], index)
        end
    end
    return is_kind(kind) and object(kind) or value
end

local anything
local makers = {
    number = function() return pick(chance(0.85) and PLAIN_NUMBERS or ODD_NUMBERS) end,
    string = function() return pick(chance(0.3) and STRINGS or front.strings) end,
    boolean = function() return chance(0.5) end,
    -- The driver sets `values.meddle`, which makes calls of its own.
    ["function"] = function()
        local answer = pick(front.answers)
        return function(...)
            values.meddle(...)
            return answer(...)
        end
    end,
}

local function meddle() values.meddle() end
local MEDDLESOME = { __index = meddle, __newindex = meddle }

function makers.table(depth)
    depth = depth or 0
    local list, kind = {}, pick({ "number", "number", "table", "string", "any", pick(kinds) })
    for index = 1, depth < 2 and pick({ 0, 1, 2, 3, 4, 6, 8, 9, 16 }) or 0 do
        list[index] = is_kind(kind) and object(kind) or (makers[kind] or anything)(depth + 1)
    end
    while chance(depth < 2 and 0.4 or 0.1) do
        list[pick(front.keys)] = anything(2)
    end
    list[#list + 1] = chance(0.03) and list or nil
    return chance(0.05) and setmetatable(list, MEDDLESOME) or list
end

function anything(depth)
    local kind = pick({ "number", "number", "number", "string", "boolean", "table", "function", "object", "odd" })
    if kind == "odd" then
        return ({ io.stdin, newproxy(), coroutine.create(type), 1LL, ODD_NUMBERS[random(#ODD_NUMBERS)] })[random(6)]
    end
    return kind == "object" and object(pick(kinds)) or makers[kind] and makers[kind](depth)
end

local function numbers(count)
    local list = {}
    for index = 1, count do
        list[index] = chance(0.9) and random(40) - 8 or makers.number()
    end
    return list
end

local declared = {
    any = function() return anything() end,
    integer = makers.number, text = makers.string, path = makers.string, truth = makers.boolean,
    points = function() return numbers(2 * pick({ 0, 1, 2, 3, 3, 4, 4, 8, 9, 300 })) end,
    tuple = function() return numbers(random(3) + 1) end,
    ["nil"] = function() return nil end,
    enum = function(slot) return pick(slot.choices or front.enums[slot.class] or front.strings) end,
    range = function(slot)
        local edges = { slot.low, slot.high, slot.low - 1, slot.high + 0.5 }
        -- A long range is a size, and the largest takes a second to fill.
        return chance(slot.high > 1000 and 0.003 or 0.05) and pick(edges)
            or slot.low - 1 + random(math.min(slot.high - slot.low + 1, 64))
    end,
}
declared.numbers = declared.points

-- Arguments that fit a declared form.
function values.for_form(form)
    local arguments = { n = chance(0.5) and #form or form.required - 1 + random(#form - form.required + 1) }
    for index = 1, arguments.n do
        local slot = form[index]
        local kind, maker = slot.class or slot.name, front.by_name[slot.name] or declared[slot.type]
        if is_kind(kind) then
            arguments[index] = object(kind)
        elseif maker then
            arguments[index] = maker(slot)
        else
            arguments[index] = makers[slot.type]()
        end
        if slot.type == "numbers" and chance(0.5) then
            for offset, number in ipairs(arguments[index]) do
                arguments.n = index + offset - 1
                arguments[arguments.n] = number
            end
        end
    end
    return arguments
end

-- A value of the type that an error asks for, or nil if that is unknown.
function values.of_type(name)
    return is_kind(name) and object(name) or makers[name] and makers[name]()
end

-- A copy, with now and then something changed deep inside.
local function mutate(value, depth)
    if type(value) ~= "table" or depth > 2 or getmetatable(value) or front.kind_of(value) then
        return value
    end
    local copy = {}
    for _, key in ipairs(front.keys) do
        copy[key] = value[key]
    end
    for index = 1, depth == 0 and value.n or #value do
        local like = chance(0.8) and makers[type(value[index])] or anything
        copy[index] = depth > 0 and chance(0.03) and like(2) or mutate(value[index], depth + 1)
    end
    return copy
end

-- `odds` is the chance of each further change.
function values.vary(known, odds)
    local arguments = mutate(known, 0)
    arguments.n = known.n or #known
    while chance(odds) do
        local index = random(arguments.n + 1)
        local like = makers[type(arguments[index])]
        arguments[index], arguments.n = (like and chance(0.7) and like or anything)(), math.max(arguments.n, index)
    end
    arguments.n = chance(0.01) and random(arguments.n + 1) - 1 or arguments.n
    return arguments
end

values.random, values.chance, values.pick, values.sorted_keys = random, chance, pick, sorted_keys
values.object, values.anything, values.number = object, anything, makers.number

return values
