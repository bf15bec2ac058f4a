-- Compiled by luac5.1, this must give the same text under Lua 5.1 and when translated. It uses every instruction.
-- luacheck: ignore 221 314 581
local lines = {}
local function note(...)
    local words = { ... }
    for i = 1, select("#", ...) do
        words[i] = type(words[i]) == "number" and ("%.17g"):format(words[i]) or tostring(words[i])
    end
    lines[#lines + 1] = table.concat(words, " ")
end
local function many(...) return ... end
local function count(...) return select("#", ...), ... end

-- Constants and operators
local a, b, none, nothing = 7, -2
note(a + b, a - b, a * b, a / b, a % b, b ^ 2, -a, not a, not none, 1 - a, 2 ^ a, a % -3, a - -1, nothing, 0.1, 1e308)
note(1e999, -1e999, 5e-324, "10" + a, #"four", a .. b .. "!" .. 1.5, ("%q"):format("\\\"\n\255"), ("\0\r1"):byte(1, 3))
note("a constant that is far too long to be written out again at every use")
local nan = a % 0
note(a < b, a <= 7, a > b, a >= 8, a == 7, a ~= 7, "a" < "b", nan < 1, not (nan >= 1), none == nil, a == true)
note(a and b, none and a, none or b, a or b, none or false, (a < b or none) and 1 or 2, a > b and "yes")

-- Metamethods, in order
local loud = {}
for _, event in ipairs({ "add", "sub", "mul", "div", "mod", "pow", "unm", "concat", "lt", "le", "eq", "call" }) do
    loud["__" .. event] = function(x, y) note(event, type(x), type(y)) return event end
end
local p, q = setmetatable({}, loud), setmetatable({}, loud)
note(p + 1, 1 - p, p * q, p / 2, p % 2, 2 ^ p, -p, "x" .. p .. "y" .. "z", p < q, p >= q, p ~= q, p(1))

-- Globals, also with names that the translation uses itself
local function globals()
    vm, vm0, vm_to, plain = 1, 2, 3, 4 -- luacheck: ignore
    return vm, vm0, vm_to, plain, missing -- luacheck: ignore
end
local environment = { missing = "found" }
note(setfenv(globals, environment)())
note(environment.vm0, environment.plain, rawget(_G, "vm0"))

-- Tables
local object = { size = 3, [true] = false, [1.5] = "half", 10, 20 }
function object:grow(by) self.size = self.size + by return self end
note(object:grow(1):grow(2).size, object[true], object[1.5], #object, ("x"):rep(3))
note(#{ 1, nil, 3 }, #{ many(nil, nil, 3) }, #{ many() }, #{ 1, many(2, 3), many(4, 5) }, #{ (many(1, 2)) })
local mixed = { x = 1, [2] = "lost", [9] = "kept", "first", many("second", "third") }
note(mixed.x, mixed[9], unpack(mixed, 1, 3))

-- Several values
note(count())
note(count(nil, nil))
note(count(1, count(2, count(many()))))
note((count(1, 2)), count(many(1, 2), many(3, 4)))
local function spread(first, ...)
    local second, third = ...
    return first, third, second, ...
end
note(spread(1, 2, 3, 4))
note(spread())
local function old_style(first, ...) return first, arg.n, arg[1], arg[3] end -- luacheck: ignore
note(old_style(1, 2, nil, 4))
local function descend(n) if n == 0 then return "bottom" end return descend(n - 1) end
note(descend(100000))
a, b = b, a
note(a, b, pcall(error, "thrown", 0))
note(coroutine.wrap(function(...) return coroutine.yield(...) end)(1, 2))

-- Loops
for _, bounds in ipairs({ { 1, 3, 1 }, { 3, 1, -1 }, { 1, 0, 1 }, { 0, 1, 0.25 }, { "1", "2", "1" }, { 1, 2, 0 } }) do
    for i = bounds[1], bounds[2], bounds[3] do
        note(i)
        i = 99 -- luacheck: ignore
    end
end
local function steps(limit, n) if n < limit then return n + 1, false, n * n end end
for n, flag, square, extra in steps, 3, 0 do note(n, flag, square, extra) end
for flag in function(_, last) if last == nil then return false end end do note(flag) end
local sum = 0
for i = 1, 300 do
    for j = i, 1, -1 do sum = sum + (j % 3 == 0 and j or -1) end
end
note(sum)

-- Closures: each turn of a loop has its own variables, however the turn ends
local made = {}
for i = 1, 3 do
    local twice = i * 2
    made[#made + 1] = function() i, twice = i + 1, twice + 1 return i, twice end
    made[#made + 1] = function() return function() return i, twice, sum end end
    if i == 2 then break end
end
for key, value in ipairs({ "a", "b" }) do made[#made + 1] = function() return key, value end end
local turn = 0
repeat
    local mine = turn
    turn = turn + 1
    made[#made + 1] = function() mine = mine + 10 return mine end
until mine >= 1
while turn < 4 do
    local fresh
    made[#made + 1] = function() fresh = (fresh or 0) + turn return fresh end
    turn = turn + 1
end
for _ = 1, 2 do
    for _, closure in ipairs(made) do
        local first, second = closure()
        if type(first) == "function" then note(first()) else note(first, second) end
    end
end

return table.concat(lines, "\n")
