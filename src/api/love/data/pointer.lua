-- Only Lua can make a value of the FFI's.
local ffi = require("ffi")
local cast, pointer_type = ffi.cast, ffi.typeof("void *")

---@param address number
---@return ffi.cdata*
return function(address)
    return cast(pointer_type, address)
end
