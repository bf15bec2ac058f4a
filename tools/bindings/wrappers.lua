-- Writes the Lua through which compiled code calls checked functions by the FFI. script/doors.lua runs it.
local passing = require("passing")
local text = require("text")
local fill, join = text.fill, text.join

local wrappers = {}

-- As in script/api.h.
local CALL_NOTHING, CALL_MISMATCH, CALL_NIL, MOST_SLOTS = -4, -3, -2, 24
-- How many arguments the FFI door can hand over as `numbers` or `arguments`.
local MOST_HANDED = 16

---The Lua that leaves the arguments from `first` on where C can read them. A loop here would end the trace.
---@param first integer
---@return string
local function handing(first)
    local steps = ""
    for place = first + MOST_HANDED - 1, first, -1 do
        steps = fill("if count >= @ then rawset(hand, @, p@) %s end", tostring(place)):format(steps)
    end
    return ("local p%d_is_handed = count < %d %s "):format(first, first + MOST_HANDED, steps)
end

---A sum is finite only if all its numbers are; adding them in halves lets the compiler move the half that a loop does
---not change out of it.
---@param first integer
---@param last integer
---@return string
local function sum(first, last)
    local middle = math.floor((first + last) / 2)
    return first == last and "p" .. first or ("(%s + %s)"):format(sum(first, middle), sum(middle + 1, last))
end

-- Answers unless the two squares are so near that rounding, or underflow, could have put them in the wrong order.
local COMPARING = [[
local square, reach, least_size = %s
if square > 1.000001 * reach ^ 2 + 1e-300 then
    if square < 1 / 0 then return 0 end
elseif 1.000001 * square + 1e-300 < reach ^ 2 and reach < 1 / 0 and least_size > 0 then
    return 1
end]]

---The Lua that answers without calling C.
---@param form Declaration
---@return string
local function twin_of(form)
    local renamed = {}
    for index, slot in ipairs(form.parameters) do
        renamed[slot.name] = "p" .. index
    end
    local mark, code = form.twin.mark, form.twin.code:gsub("[%w_]+", renamed)
    local miss = passing.is_predicate(form) and 0 or CALL_NIL
    local ways = { ["="] = "return %s and 1 or 0", ["!"] = "if %s then return " .. miss .. " end", ["~"] = COMPARING }
    -- Arithmetic carries a NaN or an infinity into the squares, but `max` may drop one.
    local shows_itself = mark == "~" and not code:find("max")
    local is_finite = shows_itself and "true" or ("abs%s < 1 / 0"):format(sum(1, #form.parameters))
    return ("if %s and witnessing[0] == 0 then %s end "):format(is_finite, ways[mark]:format(code))
end

---Gives a slot's table of an enum's names and numbers a local name.
---@param locals string[]
---@param place integer The slot's key in `enums`.
---@return string name
local function enum_local(locals, place)
    locals[#locals + 1] = ("local enum%d = enums[%d]"):format(place, place)
    return "enum" .. place
end

---The Lua that tries one form of a function, and returns the checked function's status unless the call does not fit it.
---@param form Declaration
---@param locals string[]
---@return string
local function attempt(form, locals)
    local preparation, tests, arguments = {}, { "true" }, {}
    for index, slot in ipairs(form.parameters) do
        local name, how = "p" .. index, passing.of[slot.type]
        local helper = slot.type == "enum" and enum_local(locals, 2 * MOST_SLOTS * form.number + index - 1) or index
        tests[index] = fill(how.test, name):gsub("%$", helper)
        arguments[index] = fill(how.pass, name):gsub("%$", helper)
        local default = slot.like and "p" .. slot.like
            or slot.type == "number" and slot.default == "nil" and passing.LEFT_OUT or slot.default
        if passing.takes_the_rest(slot) then
            preparation[#preparation + 1] = handing(index)
        elseif default == "nil" then
            tests[index] = ("(%s == nil or %s)"):format(name, tests[index])
            arguments[index] = arguments[index]:gsub("#" .. name, fill("@ and #@ or 0", name))
        elseif default then
            preparation[#preparation + 1] = fill("local @ = @ if @ == nil then @ = ", name) .. default .. " end "
        end
        if slot.type == "text" then
            preparation[#preparation + 1] = fill('local @ = @ if type(@) == "number" then @ = tostring(@) end ', name)
        end
    end
    local types = join(form.parameters, ", ", function(slot) return passing.of[slot.type].ffi end)
    locals[#locals + 1] = ('local door%d = cast("int (*)(%s)", doors[%d])'):format(form.number, types, form.number)
    -- LuaJIT puts off reading memory until the value is used, even past a call into C, but never past a store. Without
    -- this one, `getHeight() / getWidth()` would read the second result twice.
    local call = "results[0] = 0 local got = door%d(%s) if got ~= %d then return got end"
    return ("if %s then %sif %s then %s" .. call .. " end end"):format(
        form.is_love and "true" or ("count >= %d and count <= %d"):format(form.required, #form.parameters),
        table.concat(preparation), table.concat(tests, " and "), form.twin and twin_of(form) or "",
        form.number, table.concat(arguments, ", "), CALL_MISMATCH)
end

---@param form Declaration
---@param locals string[]
---@return string
local function results_of(form, locals)
    if form.returns_self then
        return "(...)"
    end
    return passing.is_predicate(form) and "status == 1" or join(form.results, ", ", function(slot, index)
        local result = ("results[%d]"):format(index - 1)
        if slot.type == "enum" then
            return ("%s[%s]"):format(enum_local(locals, (2 * form.number + 1) * MOST_SLOTS + index - 1), result)
        elseif slot.type == "pointer" then
            return fill('(cast("void *", @))', result)
        end
        return slot.type == "boolean" and result .. " ~= 0" or result
    end)
end

---It has `...`, so as to hand on exactly what it was given, and its first step is as script/recording.h needs. On the
---way that succeeds neither function ends in a tail call, of which a trace may hold only a few.
---@param forms Declaration[] Those of one function that have an FFI door.
---@param first integer The number of that function's first form.
---@return string
local function wrapper(forms, first)
    local locals, names, counted = {}, {}, not forms[1].is_love
    local attempts = join(forms, "\n", function(form)
        local hands = passing.takes_the_rest(form.parameters[#form.parameters])
        for index = 1, #form.parameters + (hands and MOST_HANDED - 1 or 0) do
            names[index] = "p" .. index
        end
        counted = counted or hands
        return attempt(form, locals)
    end)
    local results = results_of(forms[1], locals)
    local parameters = table.concat(names, ", ")
    return ([[
do
%s
local slow = slow[%d]
local function try(%s%s)
%s
return %d
end
fast[slow] = function(...)
if not is_recording then return slow(...) end
local status = try(%s...)
if status >= 0 then return %s end
if status == %d then return nil end
if status == %d then return end
return slow(...)
end
end
]]):format(table.concat(locals, "\n"), first, counted and (parameters == "" and "count" or "count, ") or "", parameters,
        attempts, CALL_MISMATCH, counted and 'select("#", ...), ' or "", results, CALL_NIL, CALL_NOTHING)
end

---@param forms Declaration[]
---@return string bytecode
function wrappers.write(forms)
    local parts = { [[
local fast, slow, doors, enums, shared = ...
local cast, results, is_recording = shared.cast, shared.results, false
local is_tuple, rawget, rawset = shared.is_tuple, shared.rawget, shared.rawset
local hand, handed = shared.hand, shared.handed
local witnessing, abs, max, min = shared.witnessing, shared.abs, shared.max, shared.min
local getmetatable, select, tostring, type = shared.getmetatable, shared.select, shared.tostring, shared.type
]] }
    local first, with_doors = 1, {}
    for number, form in ipairs(forms) do
        with_doors[#with_doors + 1] = passing.has_ffi_door(form) and form or nil
        local following = forms[number + 1]
        if not following or following.name ~= form.name or following.owner ~= form.owner then
            parts[#parts + 1] = with_doors[1] and wrapper(with_doors, first)
            first, with_doors = number + 1, {}
        end
    end
    return string.dump(assert(loadstring(table.concat(parts), "=[scorch wrappers]")), true)
end

return wrappers
