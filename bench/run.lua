-- luajit bench/run.lua SCORCH [PATTERN]: times Scorch beside its peers, in the rows whose names match PATTERN.
-- docs/speed.md gives the method.
local scorch, pattern = assert(arg[1], "name the program"), arg[2] or ""
local here = arg[0]:match("^(.-)[^/]*$")

local ROUNDS = 5
local QUIET = "SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy ALSOFT_DRIVERS=null XDG_DATA_HOME=/tmp/scorch-bench "
local NO_OP = os.getenv("RASTERISE") and "" or "GALLIUM_NOOP=1 "
local FRAMES = os.getenv("FRAMES") or (NO_OP == "" and 30 or 400)

---@param command string
---@return string
local function output_of(command)
    local pipe = assert(io.popen(QUIET .. command .. " 2>&1"))
    local output = pipe:read("*a")
    pipe:close()
    return output
end

---@param program string
---@param name string
---@param clock? "cpu"|"wall"
---@return fun(): number? milliseconds
local function scene(program, name, clock)
    return function()
        local output = output_of(("%sSCENE=%s FRAMES=%s timeout 60 %s"):format(NO_OP, name, FRAMES, program))
        return tonumber(output:match((clock or "cpu") .. "_ms=([%d.]+)"))
    end
end

---Starting, drawing one frame and quitting, on the real driver.
---@param program string
---@param measure "time"|"memory"
---@return fun(): number?
local function start_up(program, measure)
    return function()
        local output = output_of(([[bash -c 'TIMEFORMAT="seconds %%R"; time /usr/bin/time -f "peak %%M" %s']]):format(
            program))
        local seconds, kibibytes = output:match("seconds ([%d.]+)"), output:match("peak (%d+)")
        return not output:find("exited with") and (measure == "time" and seconds * 1000 or kibibytes / 1024) or nil
    end
end

---The whole process's time, video decoding included, less that of a short run.
---@param name string
---@return fun(): number? milliseconds
local function classic_scene(name)
    local stage, short = "/tmp/scorch-bench/classic", 30
    local function seconds(frames)
        local command = [[%sSCENE=%s FRAMES=%d bash -c 'TIMEFORMAT="%%U %%S"; time %s --no-vsync %s/singe/bench']]
        local output = output_of(command:format(NO_OP, name, frames, scorch, stage))
        local user, system = output:match("bench done\n([%d.]+) ([%d.]+)")
        return user and user + system
    end
    return function()
        output_of(("sh -c 'test -d %s || %sclassic/stage %s'"):format(stage, here, stage))
        local base, whole = seconds(short), seconds(short + FRAMES)
        return base and whole and (whole - base) * 1000 / FRAMES
    end
end

local love, singe = "love " .. here .. "love", scorch .. " --headless " .. here .. "singe"
local first_frame = { scorch .. " --frames 1 " .. here .. "start/main.singe", "love " .. here .. "start" }

local rows = {}
-- LÖVE can run the crowd only if kikito/bump.lua is on LUA_PATH.
local crowd = package.searchpath("bump", os.getenv("LUA_PATH") or "") and "crowd" or nil
for _, name in ipairs({ "sprites", "pictures", "shapes", "text", "tiles", crowd }) do
    rows[#rows + 1] = { "singe " .. name, "CPU ms a frame", scene(singe, name), scene(love, name) }
end
rows[#rows + 1] = {
    "singe collide", "CPU ms a frame; the peer is the same test written in Lua",
    scene(singe, "collide"), scene("env BY_HAND=1 " .. singe, "collide"),
}
for _, name in ipairs({ "hud", "sprites", "shapes" }) do
    rows[#rows + 1] = { "classic " .. name, "CPU ms a frame", classic_scene(name) }
end
local SCENES = { "sprites", "pictures", "shapes", "text", "tiles", "mixed", "batches", "meshes", "particles" }
for _, name in ipairs(SCENES) do
    local clock = NO_OP == "" and "wall" or "cpu"
    rows[#rows + 1] = {
        "love " .. name, clock == "cpu" and "CPU ms a frame" or "ms a frame",
        scene(scorch .. " --no-vsync " .. here .. "love", name, clock), scene(love, name, clock),
    }
end
for _, part in ipairs({ "all", "step", "read", "callbacks" }) do
    local setting = "env PART=" .. part .. " "
    rows[#rows + 1] = {
        "physics " .. part, "CPU ms a frame",
        scene(setting .. scorch .. " --no-vsync " .. here .. "love", "heap"), scene(setting .. love, "heap"),
    }
end
local space = scorch .. " --no-vsync " .. here .. "space"
local bare_ode = scene((scorch:gsub("scorch$", "bare_heap")), "heap")
rows[#rows + 1] = { "3D heap", "CPU ms a frame; the peer is ODE alone, in C", scene(space, "heap"), bare_ode }
rows[#rows + 1] = { "3D asleep", "CPU ms a frame", scene(space, "asleep") }
rows[#rows + 1] = { "3D nodes", "CPU ms a frame", scene(space, "nodes") }
rows[#rows + 1] = { "singe start-up", "ms", start_up(first_frame[1], "time"), start_up(first_frame[2], "time") }
rows[#rows + 1] = { "singe memory", "peak MiB", start_up(first_frame[1], "memory"), start_up(first_frame[2], "memory") }

---The two take turns, so that whatever else the machine is doing falls on both.
---@return number? ours, number? theirs
local function best_of(row)
    local best = {}
    for _ = 1, ROUNDS do
        for side = 1, 2 do
            local figure = row[side + 2] and row[side + 2]()
            best[side] = figure and math.min(figure, best[side] or math.huge)
        end
    end
    return best[1], best[2]
end

print(("%-18s %10s %10s %8s"):format("", "Scorch", "peer", "ratio"))
local all_ran = true
for _, row in ipairs(rows) do
    if row[1]:match(pattern) then
        local ours, theirs = best_of(row)
        print(("%-18s %10s %10s %8s  %s"):format(row[1], ours and ("%.3f"):format(ours) or "failed",
            theirs and ("%.3f"):format(theirs) or "none", ours and theirs and ("%.1fx"):format(theirs / ours) or "",
            row[2]))
        all_ran = all_ran and ours ~= nil
    end
end
os.exit(all_ran and 0 or 1)
