-- Times those rows of rows/$ROWS.lua that match $PATTERN. The same files run on every engine.
-- With $TYPES set, it lists instead what no row calls of the modules and of those types.
local timing = require("timing")

local function rest()
    local canvas = love.graphics.getCanvas()
    love.graphics.setCanvas()
    love.graphics.present()
    love.graphics.setCanvas(canvas)
end

local function reset()
    love.graphics.reset()
    love.audio.stop()
    love.event.clear()
    jit.flush()
    collectgarbage()
end

-- The first use of each page of a vertex buffer would count against the first row.
local function warm_up()
    for _ = 1, 10 do
        for _ = 1, 20000 do
            love.graphics.rectangle("fill", 0, 0, 1, 1)
        end
        love.graphics.present()
    end
end

local function time_rows()
    warm_up()
    for _, row in ipairs(timing.chosen_rows(os.getenv("ROWS"))) do
        timing.measure(row, os.clock, rest, reset)
    end
end

-- An error screen would wait for ever.
function love.errorhandler(message)
    print(debug.traceback(message))
    os.exit(1)
end

function love.load()
    io.stdout:setvbuf("line")
    love.setDeprecationOutput(false)
    if os.getenv("TYPES") then
        require("gaps")(os.getenv("TYPES"), reset)
    else
        time_rows()
    end
    love.event.quit()
end
