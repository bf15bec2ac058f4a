local lfs = require("lfs")

local files = {}

---@param path string
---@return string
function files.read(path)
    local file = assert(io.open(path, "rb"))
    local contents = file:read("*a")
    file:close()
    return contents
end

---Makes the folders above it too.
---@param path string
---@param contents string
function files.write(path, contents)
    for slash in path:gmatch("()/") do
        lfs.mkdir(path:sub(1, slash))
    end
    local file = assert(io.open(path, "wb"))
    assert(file:write(contents))
    assert(file:close())
end

---@param folder string
---@param pattern string
---@param found? string[]
---@return string[] paths Of the files at any depth whose names match, sorted.
function files.find(folder, pattern, found)
    found = found or {}
    for name in lfs.dir(folder) do
        local path = folder .. "/" .. name
        if lfs.attributes(path, "mode") ~= "directory" then
            found[#found + 1] = name:match(pattern) and path
        elseif name:sub(1, 1) ~= "." then
            files.find(path, pattern, found)
        end
    end
    table.sort(found)
    return found
end

return files
