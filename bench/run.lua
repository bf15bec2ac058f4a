-- luajit bench/run.lua SCORCH [SUITE [PATTERN]]: times Scorch beside its peers, in the rows whose names match PATTERN,
-- and prints a Markdown table for each suite. docs/speed.md gives the method and the settings.
local here = arg[0]:match("^(.-)[^/]*$")
package.path = here .. "?.lua;" .. here .. "../tools/?.lua;" .. package.path
local report = require("report")

---@alias Figures table<string, number[]> By the row's name, a cost for each of the suite's columns.
---@alias Run fun(close?: string): Figures If it is given names, one a line, it may leave the other rows out.

---@class Contest Rows that are measured together.
---@field ours Run
---@field theirs? Run

---@class Suite A file in suites/.
---@field title string
---@field unit string
---@field columns string[]
---@field rounds integer
---@field close_rounds? integer How many more the rows get that are too close to call.
---@field contests fun(scorch: string, pattern: string): Contest[]

local SUITES = { "scenes", "calls", "games", "singe", "laserdisc", "bump" }
local CLEAR_WIN = 1.25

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

---@param best table<string, Figures> By side.
---@return string names One a line.
local function close_rows(best)
    local names = {}
    for name, costs in pairs(best.theirs) do
        local lowest = math.huge
        for column, cost in pairs(best.ours[name] or {}) do
            lowest = math.min(lowest, (costs[column] or math.huge) / cost)
        end
        names[#names + 1] = lowest < CLEAR_WIN and name .. "\n" or nil
    end
    return table.concat(names)
end

local all_ran = true

---The two take turns, and a contest's rounds are far apart, so that whatever else the machine does falls on both.
---@param contests table<integer, Contest> Loses any that fails.
---@param best table<string, Figures>
---@param close? string
local function play_round(contests, best, close)
    for place, contest in pairs(contests) do
        for _, side in ipairs({ "ours", contest.theirs and "theirs" }) do
            local ran, figures = pcall(contest[side], close)
            if not ran then
                io.stderr:write(figures, "\n")
                all_ran, contests[place] = false, nil
                break
            end
            keep_best(best[side], figures)
        end
    end
end

---@param suite Suite
---@return Figures ours, Figures theirs
local function measure(suite)
    local contests, best = suite.contests(scorch, pattern), { ours = {}, theirs = {} }
    local rounds = tonumber(os.getenv("ROUNDS"))
    for _ = 1, rounds or suite.rounds do
        play_round(contests, best)
    end
    local close = close_rows(best)
    for _ = 1, not rounds and close ~= "" and suite.close_rounds or 0 do
        play_round(contests, best, close)
    end
    return best.ours, best.theirs
end

for _, name in ipairs(chosen and { chosen } or SUITES) do
    local suite = require("suites." .. name)
    io.write(report(suite, measure(suite)))
end
os.exit(all_ran and 0 or 1)
