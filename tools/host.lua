-- This machine's files and shell, for the tools, the tests and the benchmarks.
local lfs = require("lfs")

local host = {}

---@param word string|number
---@return string
function host.quote(word)
    return "'" .. tostring(word):gsub("'", "'\\''") .. "'"
end

---Runs a shell command that must succeed.
---@param command string
---@return string output
function host.shell(command)
    local pipe = assert(io.popen("(" .. command .. ") && printf ok"))
    local output = pipe:read("*a")
    pipe:close()
    return output:match("^(.*)ok$") or error("This failed: " .. command, 0)
end

---The same, with each `%s` filled by a quoted word.
---@param format string
---@param ... string|number
---@return string output
function host.execute(format, ...)
    local words = { ... }
    for index, word in ipairs(words) do
        words[index] = host.quote(word)
    end
    return host.shell(format:format(unpack(words)))
end

---@param path string
---@return "file"|"directory"|nil
function host.kind(path)
    return (lfs.attributes(path, "mode"))
end

---@param path string
---@return string? contents None if there is no such file.
function host.read(path)
    local file = io.open(path, "rb")
    local contents = file and file:read("*a")
    if file then
        file:close()
    end
    return contents
end

---Makes the folders above it too.
---@param path string
---@param contents string
---@return string path
function host.write(path, contents)
    for slash in path:gmatch("()/") do
        lfs.mkdir(path:sub(1, slash))
    end
    local file = assert(io.open(path, "wb"))
    assert(file:write(contents))
    assert(file:close())
    return path
end

---@param folder string
---@return string[] paths Of the files in and below it, from it, sorted.
function host.files(folder)
    local found = {}
    local function walk(prefix)
        for name in lfs.dir(folder .. "/" .. prefix) do
            if host.kind(folder .. "/" .. prefix .. name) ~= "directory" then
                found[#found + 1] = prefix .. name
            elseif name ~= "." and name ~= ".." then
                walk(prefix .. name .. "/")
            end
        end
    end
    if host.kind(folder) then
        walk("")
    end
    table.sort(found)
    return found
end

---@param folder string
---@param pattern string
---@return string[] paths Those of them whose own names match, with the folder in front.
function host.find(folder, pattern)
    local found = {}
    for _, path in ipairs(host.files(folder)) do
        found[#found + 1] = path:match("[^/]*$"):match(pattern) and folder .. "/" .. path
    end
    return found
end

local scratch
local folders = 0

---@return string path Of a new, empty folder, which lasts until `clean_up`.
function host.folder()
    scratch = scratch or host.shell("mktemp -d"):match("[^\n]+")
    folders = folders + 1
    assert(lfs.mkdir(scratch .. "/" .. folders))
    return scratch .. "/" .. folders
end

function host.clean_up()
    if scratch then
        os.execute("rm -rf " .. host.quote(scratch))
        scratch = nil
    end
end

return host
