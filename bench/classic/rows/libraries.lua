-- The functions of Lua's libraries that Scorch wraps or replaces.
local props = require("props")

local values = {
    line = "dip_Difficulty = 2\r", digits = "12345", file = props.FOLDER .. "props.lua",
    folder = props.FOLDER .. "rows", written = props.FOLDER .. "scores.cfg", script = props.FOLDER .. "timing.lua",
    drain = function(...) for _ in ... do end end,
}

---@param name string
---@param group Group
---@return Group
local function library(name, group)
    group.of, group.make = name .. ".", function() return _G[name], values end
    return group
end

local groups = {
    library("math", {
        "floor(x)", "ceil(x)", "abs(x)", "sqrt(x)", "sin(x)", "cos(x)", "tan(t)", "asin(t)", "acos(t)", "atan(t)",
        "sinh(t)", "cosh(t)", "tanh(t)", "exp(t)", "log(x)", "log10(x)", "deg(x)", "rad(x)", "modf(x)", "frexp(x)",
        "atan2(y, x)", "fmod(x, 7)", "pow(x, t)", "ldexp(x, 3)", "min(x, y)", "max(x, y)", "max(x, y, t)", "random",
        "random(6)", "random(1, i)", "randomseed(i)",
    }),
    library("string", {
        'format("%06d", i)', 'format("%s: %.2f", line, x)', 'format("%d", digits)', "sub(line, 5, i % 9 + 5)",
        "sub(line, i % 9)", 'rep("0", i % 6)',
    }),
    library("os", { "clock", "time", 'date("%H:%M")' }),
    props.globals(function() return values end, { "tonumber(digits)", "tonumber(x)" }),
    props.globals(function() return values end, { usual = 10, "dofile(script)" }),
    library("io", {
        usual = 10, 'input(file); read("*line"); it.close(it.input())', "open(file):close()",
        "output(written); write(line); it.close(it.output())",
    }),
}

if not props.IS_STRICT then
    groups[#groups + 1] = library("lfs", { usual = 10, "drain(it.dir(folder))", 'attributes(file, "mode")' })
    groups[#groups + 1] = library("md5", { usual = 100, "sum(line)", "hexsum(line)" })
    groups[#groups + 1] = library("random", { usual = 100, "new(i)" })
    groups[#groups + 1] = { of = "random:", make = function() return _G.random.new(1) end, "value", "value(1, i)" }
end

return groups
