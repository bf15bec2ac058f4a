-- A refusal takes the form of the function's other failures: nil and a message, or an error.
local engine = ...
local error, ipairs, type, registry = error, ipairs, type, debug.getregistry()
local NOT_PERMITTED = 13

---@param refusal string
---@return nil, string, integer
local function give(refusal)
    return nil, refusal, NOT_PERMITTED
end

---@param refusal string
local function raise(refusal)
    error(refusal, 2)
end

---@param holder table
---@param name string
---@param check fun(...): string?
---@param fail? function
local function guard(holder, name, check, fail)
    local act = holder[name]
    holder[name] = act and function(...)
        local refusal = check(...)
        if refusal then
            return (fail or give)(refusal)
        end
        return act(...)
    end
end

---For a function that takes a file's name first, where a private copy may stand in for the file.
---@param holder table
---@param name string
---@param use string|fun(...): string
---@param fail function
local function guard_file(holder, name, use, fail)
    local act = holder[name]
    holder[name] = function(...)
        if type((...)) ~= "string" and type((...)) ~= "number" then
            return act(...)
        end
        local path, refusal = engine.place(..., type(use) == "string" and use or use(...))
        if refusal then
            return fail(refusal)
        end
        return act(path, select(2, ...))
    end
end

---@param mode any
---@return string
local function use_by_mode(_, mode)
    mode = type(mode) == "string" and mode or "r"
    return mode:find("w") and "replace" or mode:find("[a+]") and "change" or "read"
end

---@param is_write boolean
---@return fun(path: any): string?
local function by_path(is_write)
    return function(path)
        return type(path) == "string" and engine.refuse_path(path, is_write)
    end
end

---@param deed string
---@return fun(): string?
local function never(deed)
    return function()
        return engine.refuse(deed)
    end
end

guard_file(io, "open", use_by_mode, give)
guard_file(io, "lines", "read", raise)
guard_file(io, "input", "read", raise)
guard_file(io, "output", "replace", raise)
guard_file(_G, "loadfile", "read", give)
guard_file(_G, "dofile", "read", raise)
guard_file(os, "remove", "replace", give)
guard(io, "popen", never("start a program"))
guard(os, "execute", never("start a program"))

local rename, tmpname = os.rename, os.tmpname

function os.rename(from, to)
    local to_path, refusal = engine.place(to, "replace")
    if refusal then
        return give(refusal)
    end
    return rename(from, to_path)
end
guard_file(os, "rename", "change", give)

function os.tmpname()
    return engine.temporary_name() or tmpname()
end

-- The C modules that reach outside, by the names of the functions that open them.
local fences = {}

function fences.luaopen_lfs(lfs)
    guard(lfs, "dir", by_path(false), raise)
    for name, is_write in ("attributes symlinkattributes chdir mkdir! rmdir!"):gmatch("(%a+)(!?)") do
        guard(lfs, name, by_path(is_write == "!"))
    end
    guard(lfs, "touch", never("set a file's times"))
    guard(lfs, "link", never("make a link"))
    guard(lfs, "lock_dir", never("make a link"))
end

-- A socket can still be made, since games that play without the network often make one anyway.
function fences.luaopen_socket_core(socket)
    for holder, names in next, {
        [socket] = "connect tcp4 tcp6 udp4 udp6",
        [socket.dns] = "getaddrinfo getnameinfo tohostname toip",
        [registry["tcp{master}"].__index] = "bind connect listen",
        [registry["udp{unconnected}"].__index] = "sendto setpeername setsockname",
    } do
        for name in names:gmatch("%w+") do
            guard(holder, name, engine.refuse_network)
        end
    end
end

---@param symbol string
---@param open any
---@return any ...
local function fenced(symbol, open, ...)
    if not fences[symbol] or type(open) ~= "function" then
        return open, ...
    end
    return function(...)
        local module = open(...)
        fences[symbol](module)
        return module
    end
end

local loadlib, loaders = package.loadlib, package.loaders

function package.loadlib(path, symbol)
    return fenced(symbol, loadlib(path, symbol))
end
guard(package, "loadlib", engine.refuse_if_there)

for index = #loaders - 1, #loaders do
    local search = loaders[index]
    loaders[index] = function(module)
        return fenced("luaopen_" .. module:gsub("^.*%-", ""):gsub("%.", "_"), search(module))
    end
end

-- The other searchers take a file that they may not read for one that is not there.
loaders[#loaders + 1] = function(module)
    for _, templates in ipairs({ package.path, package.cpath }) do
        for template in templates:gmatch("[^;]+") do
            local refusal = engine.refuse_if_there((template:gsub("%?", { ["?"] = module:gsub("%.", "/") })))
            if refusal then
                error(refusal, 3)
            end
        end
    end
end
