-- A file that a game writes anew is a draft beside the old one until it is closed or flushed. So a crash or a full disk
-- in the middle of saving costs the new scores, and not the old ones too.
local files = ...

local open, methods = io.open, getmetatable(io.stdout)

---@type table<file*, { name: string, path: string, draft: string }>
local pending = setmetatable({}, { __mode = "k" })

---@param file any
---@return boolean? is_stored, string? problem
local function publish(file)
    local entry = pending[file]
    if not entry then
        return true
    end
    pending[file] = nil
    return files.publish(file, entry.draft, entry.path)
end

---@param holder table
---@param key string
local function publish_before(holder, key)
    local act = holder[key]
    holder[key] = function(...)
        local file = ... or io.output()
        local is_stored, problem = publish(file)
        if is_stored then
            return act(...)
        end
        act(...)
        return nil, problem
    end
end

for _, key in ipairs({ "close", "flush", "setvbuf", "__gc" }) do
    publish_before(methods, key)
end
publish_before(io, "close")
publish_before(io, "flush")

-- This way out collects nothing.
local exit = os.exit
function os.exit(...)
    for file in pairs(pending) do
        publish(file)
    end
    return exit(...)
end

local drafts = {}

---@param name string
---@param path string
---@param mode string
---@return file*?, string?, integer?
function drafts.open(name, path, mode)
    local draft = mode:find("w") and files.draft_for(path)
    local file = draft and open(draft, mode)
    if not file then
        return open(path, mode)
    end
    pending[file] = { name = name, path = path, draft = draft }
    return file
end

---For a game that uses a file again without having closed it.
---@param name string
function drafts.publish(name)
    for file, entry in pairs(pending) do
        if entry.name == name then
            publish(file)
        end
    end
end

return drafts
