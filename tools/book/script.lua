-- The states of a page's game: where it starts, each step, and the edits made to them.
local system = require("book.system")
local text = require("book.text")

---@class Script
---@field name string What the reader gives to `scorch`: a file, or a folder.
---@field main string The key of the file that runs.
---@field files table<string, string> Contents, by path from the workshop.

local script = {}

function script.is_code(path)
    return path:match("%.singe$") or path:match("%.lua$")
end

function script.single(name, source)
    return { name = name, main = name, files = { [name] = source } }
end

local function copy(original)
    local files = {}
    for path, contents in pairs(original.files) do
        files[path] = contents
    end
    return { name = original.name, main = original.main, files = files }
end

---The key of the file that an author names, or else of the main one.
function script.path(state, file)
    return file and state.name .. "/" .. file or state.main
end

-- `state`, with a script or a folder of the repository laid over it.
local function overlaid(state, source)
    local result = copy(state)
    if system.kind(source) == "file" then
        result.files[result.main] = system.read(source)
    else
        for _, file in ipairs(system.files(source)) do
            result.files[script.path(result, file)] = system.read(source .. "/" .. file)
        end
    end
    return result
end

local function find(stem)
    for _, ending in ipairs({ ".singe", ".lua", "" }) do
        if system.kind(stem .. ending) then
            return stem .. ending
        end
    end
end

---A page's steps, from 0, its start, to the finished game. A page with no `:file:` has none.
---@return table<integer, Script>
function script.steps(page)
    local name, start = page.attributes.file, page.attributes.start
    if not name then
        return {}
    end
    local source = find(page.attributes.game or "learn/" .. page.name) or system.refuse("There is no finished game.")
    local main = system.kind(source) == "file" and name
        or name .. (system.kind(source .. "/main.lua") and "/main.lua" or "/main.singe")
    local game = overlaid({ name = name, main = main, files = {} }, source)

    local steps = { [0] = copy(game) }
    for path in pairs(game.files) do
        steps[0].files[path] = not script.is_code(path) and game.files[path] or nil
    end
    if start then
        steps[0] = overlaid(steps[0], find("learn/" .. start) or system.refuse("There is no game %s.", start))
    end
    for number = 1, math.huge do
        local step = find(("book/steps/%s/%d"):format(page.name, number))
        steps[number] = step and overlaid(steps[number - 1], step) or game
        if not step then
            return steps
        end
    end
end

local function replace_place(source, old, new)
    if #old == 0 then
        return source .. text.join(new)
    end
    local whole, wanted = "\n" .. source, "\n" .. text.join(old)
    local first, last = whole:find(wanted, 1, true)
    if not first or whole:find(wanted, first + 1, true) then
        system.refuse("These lines are %s:%s", first and "there more than once" or "not in the script", wanted)
    end
    return whole:sub(2, first) .. text.join(new) .. whole:sub(last + 1)
end

---Applies the body of an `[edit]` block.
---@return Script
function script.edit(state, file, body)
    local result, path = copy(state), script.path(state, file)
    local old, new = {}, {}
    for _, line in ipairs(text.lines(body .. "...")) do
        local mark = line:sub(1, 1)
        if line == "..." then
            result.files[path] = replace_place(result.files[path] or "", old, new)
            old, new = {}, {}
        elseif mark:match("^[-+ ]?$") then
            old[#old + 1] = mark ~= "+" and line:sub(2) or nil
            new[#new + 1] = mark ~= "-" and line:sub(2) or nil
        else
            system.refuse("A line of an edit starts with -, + or a space: %s", line)
        end
    end
    if result.files[path] == state.files[path] then
        system.refuse("This edit changes nothing.")
    end
    return result
end

return script
