-- Whole frames of the scenes in bench/*/scenes, and start-up.
local shell = require("shell")

local BENCH, NO_OP = shell.BENCH, shell.NO_OP
local FRAMES = os.getenv("FRAMES") or (NO_OP == "" and 30 or 400)

---@param program string
---@param name string
---@param clock? "cpu"|"wall"
---@return fun(): number milliseconds
local function scene(program, name, clock)
    return function()
        local output = shell.run("%sSCENE=%s FRAMES=%s timeout 60 %s", NO_OP, name, FRAMES, program)
        return (assert(tonumber(output:match((clock or "cpu") .. "_ms=([%d.]+)")), output))
    end
end

---Starting, drawing one frame and quitting, on the real driver.
---@param program string
---@param measure "time"|"memory"
---@return fun(): number
local function start_up(program, measure)
    return function()
        return (select(measure == "time" and 1 or 2, shell.cost_of(program)))
    end
end

---@param scorch string
---@param pattern string
---@return Contest[]
local function contests(scorch, pattern)
    local list = {}
    local function add(name, ours, theirs)
        list[#list + 1] = name:match(pattern) and {
            ours = function() return { [name] = { ours() } } end,
            theirs = theirs and function() return { [name] = { theirs() } } end,
        }
    end
    local love, as_love = "love " .. BENCH .. "/love", scorch .. " --no-vsync " .. BENCH .. "/love"
    -- The Singe scenes share the LÖVE ones' art.lua, which is outside their folder.
    local singe, space = scorch .. " --trust --headless " .. BENCH .. "/singe",
        scorch .. " --no-vsync " .. BENCH .. "/space"

    -- LÖVE can run the crowd only if kikito/bump.lua is on LUA_PATH.
    local crowd = package.searchpath("bump", os.getenv("LUA_PATH") or "") and "crowd" or nil
    for _, name in ipairs({ "sprites", "pictures", "shapes", "text", "tiles", crowd }) do
        add("singe " .. name, scene(singe, name), scene(love, name))
    end
    add("singe collide, beside Lua", scene(singe, "collide"), scene("env BY_HAND=1 " .. singe, "collide"))
    for name in ("sprites pictures shapes text tiles mixed batches meshes particles"):gmatch("%a+") do
        local clock = NO_OP == "" and "wall" or "cpu"
        add("love " .. name, scene(as_love, name, clock), scene(love, name, clock))
    end
    for _, part in ipairs({ "all", "step", "read", "callbacks" }) do
        local setting = "env PART=" .. part .. " "
        add("physics " .. part, scene(setting .. as_love, "heap"), scene(setting .. love, "heap"))
    end
    add("3D heap, beside ODE alone", scene(space, "heap"), scene(scorch:gsub("scorch$", "bare_heap"), "heap"))
    add("3D asleep", scene(space, "asleep"))
    add("3D nodes", scene(space, "nodes"))

    local start = BENCH .. "/start"
    for front_end, game in pairs({ singe = "--frames 1 " .. BENCH .. "/singe/start.singe", love = start }) do
        for measure, name in pairs({ time = " start-up", memory = " start-up, peak MiB" }) do
            add(front_end .. name, start_up(scorch .. " " .. game, measure), start_up("love " .. start, measure))
        end
    end
    return list
end

return { title = "Scenes", unit = "CPU ms a frame", columns = { "Ratio" }, rounds = 5, contests = contests }
