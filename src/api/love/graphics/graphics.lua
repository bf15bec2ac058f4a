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

-- The renderer belongs to the main thread. Another may ask the window's size, and nothing more.
local is_on_main_thread = graphics._isOnMainThread()
graphics._isOnMainThread = nil
for name in pairs(is_on_main_thread and {} or graphics) do
    if not (name:find("^get%a*Width$") or name:find("^get%a*Height$") or name:find("^get%a*Dimensions$")) then
        graphics[name] = function()
            error(("love.graphics.%s can be used only on the main thread."):format(name), 2)
        end
    end
end
