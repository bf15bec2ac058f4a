-- Gamepad mappings, which are lines of SDL's: "GUID,name,a:b0,leftx:a0,dpup:h0.1,".
local joystick, methods_of = ...
local love, Joystick = require("love"), methods_of("Joystick")

local get_mapping, add_mapping = joystick._getMapping, joystick._addMapping
joystick._getMapping, joystick._addMapping = nil, nil

local HAT_BITS = { c = 0, u = 1, r = 2, ru = 3, d = 4, rd = 6, l = 8, lu = 9, ld = 12 }
local LETTERS, KINDS = { axis = "a", button = "b", hat = "h" }, { a = "axis", b = "button", h = "hat" }
local HAT_DIRECTIONS = {}
for direction, bits in pairs(HAT_BITS) do
    HAT_DIRECTIONS[bits] = direction
end

-- SDL's name for each of LÖVE's.
local CONTROLS = { triggerleft = "lefttrigger", triggerright = "righttrigger" }
for name in ([[leftx lefty rightx righty a b x y back guide start leftstick rightstick leftshoulder rightshoulder
    dpup dpdown dpleft dpright]]):gmatch("%S+") do
    CONTROLS[name] = name
end

local changed = {} -- A set of GUIDs.
-- Games ask for these as they draw the buttons' names: mappings by GUID, and each control's Binding by connection.
local known, bindings = {}, {}

---@alias Binding { kind: string, number: integer, direction: string? }

---This and the next raise their errors for the game.
---@param value any
---@param wanted string
---@param position integer
---@param name string
local function check_type(value, wanted, position, name)
    if type(value) ~= wanted and not tonumber(value) then
        error(("bad argument #%d to '%s' (%s expected, got %s)"):format(position, name, wanted, type(value)), 3)
    end
end

---@generic T
---@param choices table<string, T>
---@param what string
---@param name any
---@return T
local function choose(choices, what, name)
    return choices[name] or error(("Invalid %s: %s"):format(what, tostring(name)), 3)
end

---@param mapping string
---@return boolean
local function add(mapping)
    local added = add_mapping(mapping)
    if added then
        known, bindings = {}, {}
        changed[mapping:match("^[^,]*")] = true
    end
    return added
end

---@param guid string
---@return string? mapping It ends with a comma, and names no platform.
local function bare_mapping(guid)
    local mapping = not known[guid] and get_mapping(guid)
    if mapping then
        known[guid] = mapping:gsub("platform:[^,]*,?", "")
        known[guid] = known[guid] .. (known[guid]:sub(-1) == "," and "" or ",")
    end
    return known[guid]
end

---@param guid string
---@return string
local function empty_mapping(guid)
    local name = "Controller"
    for _, connected in ipairs(joystick.getJoysticks()) do
        name = connected:getGUID() == guid and connected:getName():gsub(",", " ") or name
    end
    return guid .. "," .. name .. ","
end

---@param guid string
---@return string?
function joystick.getGamepadMappingString(guid)
    check_type(guid, "string", 1, "getGamepadMappingString")
    local mapping = bare_mapping(guid)
    return mapping and mapping .. "platform:Linux"
end

---@param guid string
---@param control string
---@param kind "axis"|"button"|"hat"
---@param number integer
---@param direction? string
---@return boolean
function joystick.setGamepadMapping(guid, control, kind, number, direction)
    check_type(guid, "string", 1, "setGamepadMapping")
    control = choose(CONTROLS, "gamepad axis/button", control)
    local letter = choose(LETTERS, "joystick input type", kind)
    check_type(number, "number", 4, "setGamepadMapping")
    local input = ("%s%d%s"):format(letter, number - 1,
        kind == "hat" and "." .. choose(HAT_BITS, "joystick hat", direction) or "")
    if #tostring(guid) ~= 32 then
        error("Invalid joystick GUID: " .. guid, 2)
    elseif number - 1 < 0 then
        error("Invalid joystick input value.", 2)
    end
    local others = (bare_mapping(guid) or empty_mapping(guid)):gsub(",([^,:]+):([^,]*)", function(to, from)
        return (to == control or from == input) and ""
    end)
    return add(("%s%s:%s,"):format(others, control, input))
end

---@param source string A file's name, or the mappings themselves.
function joystick.loadGamepadMappings(source)
    check_type(source, "string", 1, "loadGamepadMappings")
    local mappings = love.filesystem.getInfo(source, "file") and love.filesystem.read(source) or tostring(source)
    local understood = mappings == ""
    for line in mappings:gmatch("[^\r\n]+") do
        if line:sub(1, 1) ~= "#" then
            understood = (line:match("platform:([^,]*)") or "Linux") ~= "Linux" or add(line) or understood
        end
    end
    if not understood then
        error("Invalid gamepad mappings.", 2)
    end
end

---@param file? string
---@return string
function joystick.saveGamepadMappings(file)
    for _, connected in ipairs(joystick.getJoysticks()) do
        changed[connected:getGUID()] = true
    end
    local lines = {}
    for guid in pairs(changed) do
        local mapping = bare_mapping(guid)
        lines[#lines + 1] = mapping and mapping .. "platform:Linux,\n"
    end
    table.sort(lines)
    if file then
        love.filesystem.write(file, table.concat(lines))
    end
    return table.concat(lines)
end

---@return string?
function Joystick:getGamepadMappingString()
    return self:isGamepad() and joystick.getGamepadMappingString(self:getGUID()) or nil
end

---@param mapping string
---@return table<string, Binding> By SDL's names.
local function read_bindings(mapping)
    local found = {}
    for control, letter, number, bits in mapping:gmatch(",(%w+):[+-]?([abh])(%d+)%.?(%d*)") do
        found[control] = found[control]
            or { kind = KINDS[letter], number = number + 1, direction = HAT_DIRECTIONS[tonumber(bits)] }
    end
    return found
end

---@param control string
---@return string? kind, integer? number, string? direction
function Joystick:getGamepadMapping(control)
    control = CONTROLS[control] or choose(CONTROLS, "gamepad axis/button", control)
    local _, connection = self:getID()
    if not connection then
        return
    end
    local found = bindings[connection]
    if not found then
        found = read_bindings(self:getGamepadMappingString() or "")
        bindings[connection] = found
    end
    local binding = found[control]
    if binding and binding.direction then
        return binding.kind, binding.number, binding.direction
    elseif binding then
        return binding.kind, binding.number
    end
end
