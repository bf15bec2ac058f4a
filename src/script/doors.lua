-- Chooses each declared function's door. Compiled code calls C fastest through the FFI, but the interpreter is three
-- times slower that way than through the C API, so the choice follows jit.on and jit.off.
local results_address, witnessing_address, engine_functions = ...
local ffi, jit = require("ffi"), require("jit")
local pairs, rawget, type = pairs, rawget, type

local LONGEST_LIST = 512

local results = ffi.cast("double *", results_address)
local witnessing = ffi.cast("uint8_t *", witnessing_address)
local lists = { ffi.new("double[?]", LONGEST_LIST), ffi.new("double[?]", LONGEST_LIST) }
local installed = {}

---@param points any
---@param list ffi.cdata*
---@return boolean copied
local function copy_points(points, list)
    if type(points) ~= "table" or #points > LONGEST_LIST or #points % 2 ~= 0 then
        return false
    end
    for i = 1, #points do
        local number = rawget(points, i)
        if type(number) ~= "number" then
            return false
        end
        list[i - 1] = number
    end
    return true
end

---Leaves alone any function that the game has replaced.
---@param compiling boolean
local function choose_doors(compiling)
    for _, module in pairs(installed) do
        for name, fast in pairs(module.fast) do
            local present, slow = rawget(module.target, name), module.slow[name]
            if present == fast or present == slow then
                module.target[name] = compiling and fast or slow
            end
        end
    end
end

for name, compiling in pairs({ on = true, off = false }) do
    local switch = jit[name]
    jit[name] = function(...)
        if ... == nil then
            choose_doors(compiling)
        end
        return switch(...)
    end
end

---@param target table
---@param slow table<string, function>
---@param doors lightuserdata[]
---@param make_wrappers function
return function(target, slow, doors, make_wrappers)
    local fast = {}
    make_wrappers(fast, slow, doors, ffi.cast, results, copy_points, lists, witnessing)
    for name, through_c_api in pairs(slow) do
        local through_ffi = fast[name] or through_c_api
        target[name] = jit.status() and through_ffi or through_c_api
        engine_functions[name], engine_functions[through_c_api], engine_functions[through_ffi] = true, true, true
    end
    installed[#installed + 1] = { target = target, slow = slow, fast = fast }
end
