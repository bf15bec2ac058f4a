-- Runs each of libFuzzer's targets: briefly and from a fixed seed, or for FUZZ_SECONDS of CPU time. A long run goes on
-- from the inputs that the last one found. Those, its log and any input that fails are kept beside the fuzzer.
local scorch = require("support.scorch")
local seeds = require("fuzz.seeds")

local SECONDS = tonumber(os.getenv("FUZZ_SECONDS") or "")
local HOME = scorch.program:match("^(.*)/") .. "/tests/fuzz"

local function write_dictionary(words)
    local lines = {}
    for index, word in ipairs(words) do
        lines[index] = '"' .. word:gsub("%W", function(byte) return ("\\x%02X"):format(byte:byte()) end) .. '"\n'
    end
    return scorch.write(scorch.folder() .. "/words", table.concat(lines))
end

local function fuzz(name, target)
    local found = SECONDS and HOME .. "/found/" .. name or scorch.folder()
    local log = scorch.write(SECONDS and found .. ".log" or scorch.folder() .. "/log", "")
    local arguments = {
        "--" .. name, "--" .. (SECONDS or "inf"), found, scorch.folder(target.inputs()),
        "-dict=" .. write_dictionary(target.words), "-artifact_prefix=" .. HOME .. "/" .. name .. "-",
        "-max_len=8192", "-timeout=100", "-close_fd_mask=2", "-print_final_stats=1",
        SECONDS and "-print_coverage=1" or "-runs=" .. target.runs, SECONDS and "-seed=0" or "-seed=1",
    }
    local command = scorch.command(arguments, { MESA_SHADER_CACHE_DISABLE = "true" }, HOME .. "/fuzz", 0)
    local status = scorch.shell(("mkdir -p %s; cd %s; %s >%s 2>&1; echo $?"):format(
        scorch.quote(found), scorch.folder(), command, scorch.quote(log)))
    return tonumber(status), scorch.read(log)
end

-- Of the edges in the functions that were entered.
local function coverage(log)
    local reached, all = 0, 0
    for some, of in log:gmatch("\nCOVERED_FUNC: hits: %d+ edges: (%d+)/(%d+)") do
        reached, all = reached + some, all + of
    end
    return reached, all
end

describe("libFuzzer", function()
    local names = {}
    for name in pairs(seeds) do
        names[#names + 1] = name
    end
    table.sort(names)
    for _, name in ipairs(names) do
        it("finds no fault in #" .. name, function()
            local status, log = fuzz(name, seeds[name])
            assert(status == 0, (log:gsub("\n#%d[^\n]*", ""):gsub("\n[%u_ ]*COVERED[^\n]*", "")))
            local runs = tonumber(log:match("number_of_executed_units: (%d+)"))
            assert.is_true(SECONDS and runs > 0 or runs >= seeds[name].runs)
            assert.truthy(log:find("INITED cov: %d%d"))
            if SECONDS then
                print(("\n%s: %d inputs, %d of %d edges"):format(name, runs, coverage(log)))
            end
        end)
    end
end)
