-- luajit bytecode.lua SOURCES PATH OUTPUT: compiles the Lua at PATH in the folder SOURCES, for EMBED_LUA.
local sources, path, output = ...
local source = assert(io.open(sources .. "/" .. path)):read("*a")
local code = string.dump(assert(loadstring(source, ("=[scorch %s]"):format(path))))
local file = assert(io.open(output, "wb"))
assert(file:write(code))
assert(file:close())
