-- Puts the bump module together from its parts. After it come the tables whose functions bump_doors.h gives doors.
local parts, raise, new_core, sweep_size, engine_functions = ...

local native = parts.native(raise, new_core, sweep_size)
local rect, new_collision = parts.rect(native)
local motion = parts.motion(native, new_collision)
local new_world, methods, finders = parts.world(native, motion)

for _, functions in ipairs({ rect, methods, finders, { new_world } }) do
    for _, engine_function in pairs(functions) do
        engine_functions[engine_function] = true
    end
end

return {
    _VERSION = "bump v3.1.7",
    _DESCRIPTION = "The API of bump.lua, built into Scorch",
    newWorld = new_world,
    rect = rect,
    responses = motion.built_in_responses(),
}, rect, methods, finders, native.contacts
