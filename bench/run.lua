-- luajit bench/run.lua SCORCH [SUITE [PATTERN]]: times Scorch beside its peers, in the rows whose names match PATTERN,
-- and prints a Markdown table for each suite. docs/speed.md gives the method and the settings.
local here = arg[0]:match("^(.-)[^/]*$")
package.path = here .. "?.lua;" .. here .. "../tools/?.lua;" .. package.path
local report = require("report")

---@alias Figures table<string, number[]> By the row's name, a cost for each of the suite's columns.

---@class Contest Rows that are measured together.
---@field ours fun(): Figures
---@field theirs? fun(): Figures

---@class Suite A file in suites/.
---@field title string
---@field unit string
---@field columns string[]
---@field rounds integer
---@field contests fun(scorch: string, pattern: string): Contest[]

local SUITES = { "scenes", "calls", "games", "singe", "laserdisc", "bump" }

local scorch, chosen, pattern = assert(arg[1], "name the program"), arg[2], arg[3] or ""

---@param best Figures
---@param figures Figures
local function keep_best(best, figures)
    for name, costs in pairs(figures) do
        best[name] = best[name] or {}
        for column, cost in pairs(costs) do
            best[name][column] = math.min(cost, best[name][column] or math.huge)
        end
    end
end

local all_ran = true

---The two take turns, and a contest's rounds are far apart, so that whatever else the machine does falls on both.
---@param suite Suite
---@return Figures ours, Figures theirs
local function measure(suite)
    local contests, best = suite.contests(scorch, pattern), { ours = {}, theirs = {} }
    for _ = 1, tonumber(os.getenv("ROUNDS")) or suite.rounds do
        for place, contest in pairs(contests) do
            for _, side in ipairs({ "ours", contest.theirs and "theirs" }) do
                local ran, figures = pcall(contest[side])
                if not ran then
                    io.stderr:write(figures, "\n")
                    all_ran, contests[place] = false, nil
                    break
                end
                keep_best(best[side], figures)
            end
        end
    end
    return best.ours, best.theirs
end

for _, name in ipairs(chosen and { chosen } or SUITES) do
    local suite = require("suites." .. name)
    io.write(report(suite, measure(suite)))
end
os.exit(all_ran and 0 or 1)
