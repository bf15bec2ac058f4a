-- Chooses each declared function's door. Compiled code calls C fastest through the FFI, but the interpreter is three
-- times slower that way than through the C API. While the JIT is on a game has wrappers, which choose at each call, as
-- recording.h tells. With it off the game has the C API's functions themselves.
local results_address, witnessing_address, engine_functions, hand, hand_address = ...
local ffi, jit = require("ffi"), require("jit")
local pairs, rawget, type, upvaluejoin = pairs, rawget, type, debug.upvaluejoin

---Has no loop, so that it compiles into its caller's trace. A table that is made only for the call is then never
---allocated.
---@param value any
---@return boolean
local function is_tuple(value)
    if type(value) ~= "table" or rawget(value, 5) ~= nil then
        return false
    end
    local third, fourth = rawget(value, 3), rawget(value, 4)
    return type(rawget(value, 1)) == "number" and type(rawget(value, 2)) == "number"
        and (third == nil or type(third) == "number") and (fourth == nil or type(fourth) == "number")
end

-- What the wrappers use. Some are made late, when a game may have changed the globals.
local shared = {
    cast = ffi.cast, is_tuple = is_tuple, rawget = rawget, rawset = rawset,
    hand = setmetatable(hand, { __mode = "v" }), handed = ffi.cast("const void *", hand_address),
    results = ffi.cast("double *", results_address),
    witnessing = ffi.cast("uint8_t *", witnessing_address),
    abs = math.abs, max = math.max, min = math.min,
    getmetatable = debug.getmetatable, -- The other would look for a `__metatable` each time.
    select = select, tostring = tostring, type = type,
}

local is_recording = false

---@return boolean
local function hold_flag()
    return is_recording
end

local through_ffi, through_c_api, tables = {}, {}, {}

---Only a function of the engine's has another door, so one that the game has replaced stays.
---@param functions table
---@param compiling boolean
local function choose_doors(functions, compiling)
    local other_door = compiling and through_ffi or through_c_api
    for name, present in pairs(functions) do
        if other_door[present] then
            functions[name] = other_door[present]
        end
    end
end

for name, compiling in pairs({ on = true, off = false }) do
    local switch = jit[name]
    jit[name] = function(...)
        for functions in pairs(... == nil and tables or {}) do
            choose_doors(functions, compiling)
        end
        return switch(...)
    end
end

local doors = {}

---@param make_wrappers function What tools/bindings/wrappers.lua wrote.
---@param closures table<integer, function>
---@param checked_functions lightuserdata[]
---@param enums? table<integer, table>
function doors.wrap(make_wrappers, closures, checked_functions, enums)
    make_wrappers(through_ffi, closures, checked_functions, enums, shared)
    for _, closure in pairs(closures) do
        local wrapper = through_ffi[closure] or closure
        through_c_api[wrapper], engine_functions[wrapper], engine_functions[closure] = closure, true, true
        if wrapper ~= closure then
            upvaluejoin(wrapper, 1, hold_flag, 1)
        end
    end
end

---Puts Lua in place of a function's FFI door. `make` is given that door, to fall back on.
---@param functions table One that is open.
---@param name string
---@param make fun(door: function): function
function doors.shortcut(functions, name, make)
    local closure = through_c_api[functions[name]] or functions[name]
    local door = make(through_ffi[closure] or closure)
    through_ffi[closure], through_c_api[door], engine_functions[door] = door, closure, true
    functions[name] = jit.status() and door or closure
end

---@param functions table
function doors.open(functions)
    tables[functions] = true
    choose_doors(functions, (jit.status()))
end

return doors, hold_flag
