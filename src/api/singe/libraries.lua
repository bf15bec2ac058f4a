-- Lua's own libraries as a strict script sees them. Names of files are relative to the game's script, and what a game
-- writes goes to its save folder.
local files, drafts, engine_functions = ...
local error, type = error, type

-- Only what is missing is taken from compat53, whose versions of the rest would not be compiled.
table.unpack = unpack
local lua53 = require("compat53.module")
for _, name in ipairs({ "math", "string", "table" }) do
    for key, value in pairs(lua53[name]) do
        if _G[name][key] == nil then
            _G[name][key] = value
        end
    end
end
_G.utf8, _G.rawlen = lua53.utf8, lua53.rawlen

---@param caller string
---@param name any
local function check_name(caller, name)
    if type(name) ~= "string" then
        files.raise(caller, ("Argument 1 (path) must be a file's name, got %s."):format(type(name)))
    end
end

---@param caller string
---@param name string
---@return function
local function compile(caller, name)
    check_name(caller, name)
    local chunk, problem, is_syntax = files.compile(name)
    if is_syntax then
        error(problem, 0)
    end
    return chunk or files.raise(caller, problem)
end

function dofile(name)
    return compile("dofile", name)()
end

function loadfile(name, _, environment)
    check_name("loadfile", name)
    local chunk, problem = files.compile(name)
    if not chunk then
        return nil, problem
    end
    return environment and setfenv(chunk, environment) or chunk
end

local system_path = package.path
package.path = "?.singe;?.lua;?/init.singe;?/init.lua;" .. system_path

---The game's files in which a module may be: those of package.path that are not absolute.
---@param module string
---@return string[]
local function module_files(module)
    local names, path = {}, module:gsub("%.", "/")
    for template in package.path:gmatch("[^;]+") do
        names[#names + 1] = template:sub(1, 1) ~= "/" and template:gsub("%?", { ["?"] = path }) or nil
    end
    return names
end

table.insert(package.loaders, 2, function(module)
    for _, name in ipairs(module_files(module)) do
        if files.is_file(name) then
            return compile("require", name)
        end
    end
end)

-- Last of all, in place of Lua's long list of the places that it tried.
table.insert(package.loaders, function(module)
    local hint = ("It would be in %s.singe or .lua, beside the game's script."):format((module:gsub("%.", "/")))
    for _, name in ipairs(module_files(module)) do
        local _, problem = files.read(name)
        hint = problem:match("\n(Did you .*)") or problem:match("\n(There is .*)") or hint
    end
    if module:lower():match("%.singe$") or module:lower():match("%.lua$") then
        hint = "require takes a name without its ending; dofile takes the whole name."
    end
    files.raise("require", ("The module '%s' was not found.\n%s"):format(module, hint))
end)

local open, remove, rename = io.open, os.remove, os.rename
local NO_SUCH_FILE = 2

---A file inside an archive has no path, so it is read through a temporary copy.
---@param name string
---@return file*?, string?, integer?
local function open_packed(name)
    local contents = files.read(name)
    if not contents then
        return nil, name .. ": No such file or directory", NO_SUCH_FILE
    end
    local file = assert(io.tmpfile())
    file:write(contents)
    file:seek("set")
    return file
end

function io.open(name, mode)
    check_name("open", name)
    drafts.publish(name)
    mode = mode or "r"
    if mode:find("[wa+]") then
        local path, problem = files.locate_for_writing(name, not mode:find("w"))
        if not path then
            return nil, problem
        end
        return drafts.open(name, path, mode)
    end
    local path = files.locate(name)
    if path then
        return open(path, mode)
    end
    return open_packed(name)
end

---@param caller string
---@param name string
---@param mode string
---@return file*
local function open_or_raise(caller, name, mode)
    local file, problem = io.open(name, mode)
    return file or files.raise(caller, mode == "r" and select(2, files.read(name)) or problem)
end

for key, mode in pairs({ input = "r", output = "w" }) do
    local choose = io[key]
    io[key] = function(file)
        return (choose(type(file) == "string" and open_or_raise(key, file, mode) or file))
    end
end

function io.lines(name, ...)
    if name == nil then
        return io.input():lines(...)
    end
    local file = open_or_raise("lines", name, "r")
    local read = file:lines(...)
    local function close_at_end(first, ...)
        if first == nil then
            file:close()
        end
        return first, ...
    end
    return function()
        return close_at_end(read())
    end
end

function os.remove(name)
    check_name("remove", name)
    drafts.publish(name)
    local path, problem = files.locate_for_writing(name, false)
    if not path then
        return nil, problem
    end
    return remove(path)
end

function os.rename(from, to)
    check_name("rename", from)
    check_name("rename", to)
    drafts.publish(from)
    drafts.publish(to)
    local from_path, problem = files.locate_for_writing(from, true)
    local to_path, other_problem = files.locate_for_writing(to, false)
    if not (from_path and to_path) then
        return nil, problem or other_problem
    end
    return rename(from_path, to_path)
end

local raisers = { dofile = dofile, loadfile = loadfile, require = require, lines = io.lines, open = io.open }
for name, value in pairs(raisers) do
    engine_functions[name], engine_functions[value] = true, true
end
