-- What the declarations cannot say of love.graphics.
local graphics = ...
local get_scissor = graphics.getScissor

---Gives nothing at all, not even nil, when there is no scissor.
---@return integer? x, integer? y, integer? width, integer? height
function graphics.getScissor()
    local x, y, width, height = get_scissor()
    if x then
        return x, y, width, height
    end
end
