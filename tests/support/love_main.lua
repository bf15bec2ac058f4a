-- The main.lua under which love.lua runs a script on either engine.

local function describe(value)
    if type(value) == "number" then
        return value ~= value and "nan" or ("%.6g"):format(value + 0)
    elseif type(value) == "string" then
        return (("%q"):format(value):gsub("\n", "n"))
    elseif type(value) == "userdata" and getmetatable(value) and value.typeOf then
        return "<" .. value:type() .. ">"
    elseif type(value) ~= "table" then
        return (tostring(value):gsub(": .*", ""))
    end
    local parts = {}
    for key, item in pairs(value) do
        parts[#parts + 1] = describe(key) .. "=" .. describe(item)
    end
    table.sort(parts)
    return "{" .. table.concat(parts, ", ") .. "}"
end

-- Prints values in a way that does not vary from run to run; numbers to six digits.
function _G.show(...)
    local parts = {}
    for index = 1, select("#", ...) do
        parts[index] = describe((select(index, ...)))
    end
    print(table.concat(parts, " "))
end

-- Shows a function's results, or its error.
function _G.try(attempt)
    _G.show(pcall(attempt))
end

-- Both engines are to leave out what OpenGL ES lacks.
_G.IS_EMBEDDED = os.getenv("SCORCH_EMBEDDED") == "1"

function love.errorhandler(message)
    io.stderr:write(debug.traceback(tostring(message)), "\n")
    os.exit(1)
end

local path = os.getenv("PICTURE")
if path then
    love.graphics.clear(0, 0, 0, 1)
end
require("script")
if path then
    love.graphics.captureScreenshot(function(pixels)
        local file = assert(io.open(path, "wb"))
        file:write(pixels:encode("png"):getString())
        file:close()
    end)
    love.graphics.present()
end
if love.event then
    love.event.quit()
end
