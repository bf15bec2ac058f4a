-- Small helpers for writing code.
local text = {}

---Leaves out the items that `describe` gives nil for.
---@generic T
---@param list T[]
---@param separator string
---@param describe fun(item: T, index: integer): string?
---@return string
function text.join(list, separator, describe)
    local parts = {}
    for index, item in ipairs(list) do
        parts[#parts + 1] = describe(item, index)
    end
    return table.concat(parts, separator)
end

---@param template string Has `@` wherever the name goes.
---@param name string
---@return string
function text.fill(template, name)
    return (template:gsub("@", name))
end

---@param contents string
---@return string
function text.c_string(contents)
    return '"' .. contents:gsub('[%z\1-\31\127-\255\\"?]', function(c) return ("\\%03o"):format(c:byte()) end) .. '"'
end

---@param name string "SpriteBatch"
---@return string snake_case "sprite_batch"
function text.snake_case(name)
    return (name:gsub("(%l)(%u)", "%1_%2"):lower())
end

return text
