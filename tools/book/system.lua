-- Files, commands and places. The tool runs from the repository's root, and writes beside the program.
local lfs = require("lfs")

local system = {}

system.program = os.getenv("SCORCH") or lfs.currentdir() .. "/build/scorch"
system.build = os.getenv("BOOK_BUILD") or system.program:match("(.*)/")
system.pages = system.build .. "/book-pages"
system.root = arg[0]:gsub("tools/book/main%.lua$", "")

---Stops with a sentence for the author.
function system.refuse(format, ...)
    error(format:format(...), 0)
end

function system.quote(word)
    return "'" .. tostring(word):gsub("'", "'\\''") .. "'"
end

---Runs a shell command that must succeed, with each `%s` filled by a quoted word.
function system.execute(format, ...)
    local words = { ... }
    for index, word in ipairs(words) do
        words[index] = system.quote(word)
    end
    local command = format:format(unpack(words))
    if os.execute(command) ~= 0 then
        system.refuse("This failed: %s", command)
    end
end

---@return "file"|"directory"|nil
function system.kind(path)
    return (lfs.attributes(path, "mode"))
end

---@return string|nil contents
function system.read(path)
    local file = io.open(path, "rb")
    if file then
        local contents = file:read("*a")
        file:close()
        return contents
    end
end

---Writes a file, and the folders above it. `path` is absolute.
function system.write(path, contents)
    for slash in path:gmatch(".()/") do
        lfs.mkdir(path:sub(1, slash - 1))
    end
    local file = assert(io.open(path, "wb"))
    assert(file:write(contents))
    assert(file:close())
    return path
end

---The files in and below a folder, sorted, by their paths from it.
---@return string[]
function system.files(folder)
    local found = {}
    local function walk(prefix)
        for name in lfs.dir(folder .. "/" .. prefix) do
            if system.kind(folder .. "/" .. prefix .. name) ~= "directory" then
                found[#found + 1] = prefix .. name
            elseif name ~= "." and name ~= ".." then
                walk(prefix .. name .. "/")
            end
        end
    end
    if system.kind(folder) then
        walk("")
    end
    table.sort(found)
    return found
end

local scratch
local folders = 0

---A new, empty folder, which lasts until `clean_up`.
function system.folder()
    if not scratch then
        local pipe = assert(io.popen("mktemp -d"))
        scratch = pipe:read("*l")
        pipe:close()
    end
    folders = folders + 1
    assert(lfs.mkdir(scratch .. "/" .. folders))
    return scratch .. "/" .. folders
end

function system.clean_up()
    if scratch then
        system.execute("rm -rf %s", scratch)
    end
end

return system
