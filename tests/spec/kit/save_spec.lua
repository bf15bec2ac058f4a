local lfs = require("lfs")
local scorch = require("support.scorch")

-- Goes at the start of a script's first line, so that lines keep their numbers.
local SAME = ([[
local function same(a, b)
    if type(a) ~= "table" or type(b) ~= "table" then
        return a == b and (a ~= 0 or 1 / a == 1 / b) or (a ~= a and b ~= b)
    end
    for key, value in pairs(a) do if not same(value, b[key]) then return false end end
    for key in pairs(b) do if a[key] == nil then return false end end
    return true
end ]]):gsub("\n", " ")

local folder

local function run(source, options)
    options = options or {}
    options.args = { "--data-dir", folder, unpack(options.args or {}) }
    return scorch.run(SAME .. source, options)
end

local function printed(source, options)
    local result = run(source, options)
    assert.same({ 0, "" }, { result.status, result.stderr })
    return (result.stdout:gsub("\n$", ""):gsub("\t", " "))
end

local function contents(name)
    return scorch.read(folder .. "/" .. name)
end

before_each(function()
    folder = scorch.folder() .. "/saves"
end)

describe("a save", function()
    it("is made only by a game that saves", function()
        assert.equal("nil 5 true",
            printed('saveDelete("a") saveClear() print(saveGet("a"), saveGet("a", 5), saveFlush())'))
        assert.is_nil(lfs.attributes(folder))
    end)

    it("can be read by a person", function()
        printed('saveSet("best", {name = "Zoë", score = 1200, time = 61.1})')
        assert.equal('{ "values": { "best": { "name": "Zoë", "score": 1200, "time": 61.1 } }, "version": 1 } ',
            (contents("save.json"):gsub("\n *", " ")))
    end)

    it("holds copies, and false is a value", function()
        assert.equal("1 false", printed([[
            local list = {1}
            saveSet("list", list); saveSet("off", false)
            list[1] = 2; saveGet("list")[1] = 3
            print(saveGet("list")[1], saveGet("off", true))]]))
    end)

    it("forgets what is deleted or cleared", function()
        printed('saveSet("a", 1) saveSet("b", 2) saveSet("c\\0", 3)')
        assert.equal("nil", printed('saveDelete("a") print(saveGet("a"))'))
        assert.equal("nil 2", printed('print(saveGet("a"), saveGet("b")) saveClear() saveSet("d", 4)'))
        assert.equal("nil nil 4", printed('print(saveGet("b"), saveGet("c\\0"), saveGet("d"))'))
    end)

    it("is written however the game ends", function()
        assert.equal(1, run('saveSet("error", 1) error("stop")').status)
        assert.equal(7, run('saveSet("exit", 2) os.exit(7)').status)
        assert.equal(1, run('while true do saveSet("timeout", 3) end', { args = { "--timeout", 1 } }).status)
        printed([[function onShutdown() saveSet("shutdown", 4) end
            kept = newproxy(true); getmetatable(kept).__gc = function() saveSet("finalizer", 5) end]])
        assert.equal("1 2 3 4 5", printed([[
            print(saveGet("error"), saveGet("exit"), saveGet("timeout"), saveGet("shutdown"), saveGet("finalizer"))]]))
    end)

    it("gives back random values exactly, in the same run and the next", function()
        local values = [[
            local ffi, random = require("ffi"), math.random
            local odd = {0, -1 / math.huge, 1 / 3, 0.1, 2^53, 2^53 + 2, -2^63, 2^64, 1e15, 1e300, 5e-324,
                1 / 0, -1 / 0, 0 / 0, true, false, "", "1", "\0", "é", "\255", "\237\160\128", "%41",
                "number:1", "boolean:true", "bytes:", "\n\1\""}
            local function bytes(count)
                return (("."):rep(count):gsub(".", function() return string.char(random(0, 255)) end))
            end
            local function plain()
                local kind, raw = random(4), bytes(8)
                local number = ffi.cast("double *", raw)[0]
                return kind == 1 and bytes(random(0, 6)) or kind == 2 and random(-2, 6)
                    or kind == 3 and not raw:find("^......[\240-\255][\127\255]") and number or odd[random(#odd)]
            end
            local function any(depth)
                if random(0, 4) <= depth then return plain() end
                local made, is_list = {}, random(2) == 1
                for index = 1, random(0, 6) do
                    local key = is_list and index or plain()
                    made[key == key and key or index] = any(depth + 1)
                end
                return made
            end
            local values = {odd = odd, holes = {1, nil, 3}, [""] = {}}
            for index = 1, 1500 do values[bytes(random(0, 3)) .. index] = any(0) end
            for _, key in ipairs(odd) do values[tostring(key)] = key end ]]
        local check = [[
            local count = 0
            for key, value in pairs(values) do assert(same(value, saveGet(key)), key); count = count + 1 end
            print(count > 1500)]]
        assert.equal("true", printed(values .. "for key, value in pairs(values) do saveSet(key, value) end " .. check))
        assert.equal("true", printed(values .. check))
    end)

    it("in format 1 is read", function()
        scorch.write(folder .. "/save.json", scorch.read("tests/data/save-version-1.json"))
        printed([[
            for key, value in pairs({
                best = 1200, ["key\0\255"] = "a\0%\195(", empty = {}, lookalike = "number:7", muted = false,
                mixed = {"number", ["1"] = "string", [false] = "boolean", [-1 / 0] = {}, [0.5] = "fraction"},
                names = {"Zoë", "two\nlines, 100%"},
                numbers = {0.1, -1 / math.huge, 2^53, 1.7976931348623157e308, 5e-324, 1 / 0, -1 / 0, 0 / 0},
            }) do assert(same(value, saveGet(key)), key) end]])
    end)

    it("may be edited by hand", function()
        scorch.write(folder .. "/save.json",
            '\239\187\191{"version": 1,\r\n"values": {"n": 100000000000000000000}}\r\n')
        assert.equal("1e+20", printed('print(saveGet("n"))'))
    end)
end)

describe("saveSet", function()
    it("refuses what cannot be saved by name, and keeps the old value", function()
        assert.equal(table.concat({
            "A function cannot be saved, and scores[2].owner is one.",
            'A userdata cannot be saved, and scores["a b\\000"][true] is one.',
            "A thread cannot be saved, and scores is one.",
            "A cdata cannot be saved, and scores[0.5] is one.",
            "A table cannot be a key in a save, and scores.set has one.",
            "A cycle cannot be saved, and scores.loop.next[1] leads back to scores.loop.",
            "The tables are nested more than a save's limit of 200 deep.",
            "The value is larger than a save's limit of 32 MiB.",
            "The save would be larger than the limit of 32 MiB.",
            "old",
        }, "\n"), printed([[
            local loop, deep, doubling = {}, {}, {}
            loop.next = {loop}
            for _ = 2, 200 do deep, doubling = {deep}, {doubling, doubling} end
            saveSet("scores", "old"); saveSet("deep", deep)
            for _, value in ipairs({
                {{}, {owner = print}}, {["a b\0"] = {[true] = io.stdout}}, coroutine.create(print), {[0.5] = 1LL},
                {set = {[{}] = true}}, {loop = loop}, {deep}, doubling, ("x"):rep(2^25 - 100),
            }) do
                print(select(2, pcall(saveSet, "scores", value)):match(":saveSet:  ([^\n]*)"))
            end
            print(saveGet("scores"))]]))
        assert.equal("table", printed('print(type(saveGet("deep")))'))
    end)

    it("refuses nil, at the game's line", function()
        local result = run('\nsaveSet("best", bets)')
        assert.equal("2:saveSet:  Argument 2 (value) is nil, which cannot be saved.", result.headline)
        assert.matches("saveDelete", result.stderr)
    end)
end)

describe("a save in trouble", function()
    it("is set aside when damaged, and the last good one is used", function()
        printed('saveSet("best", 9)')
        local function holding(values)
            return '{"version": 1, "values": {' .. values .. "}}"
        end
        local damaged = {
            "", contents("save.json"):sub(1, 20), "\0\0\0", "[]", '{"values": {}}', holding('"a": null'),
            holding('"a": "bytes:%4"'), holding('"a": "number:x"'), holding('"a": {"number:nan": 1}'),
            holding('"boolean:true": 1'), holding('"a": ' .. ("["):rep(201) .. ("]"):rep(201)), ("["):rep(1e5),
        }
        for _, text in ipairs(damaged) do
            scorch.write(folder .. "/save.json", text)
            local result = run('print(saveGet("best"))')
            assert.equal("9\n", result.stdout)
            assert.matches("save.json' is damaged%. .* The last good save is used instead%.$", result.headline)
        end
        for number, text in ipairs(damaged) do
            assert.equal(text, contents("save.damaged-" .. number .. ".json"))
        end
        assert.equal("9", printed('print(saveGet("best"))'))
    end)

    it("begins again when its backup is damaged too", function()
        scorch.write(folder .. "/save.json", "one")
        scorch.write(folder .. "/save.backup.json", "two")
        assert.matches("The game begins with nothing saved", run('saveSet("best", 1)').stderr)
        assert.same({ "one", "two" }, { contents("save.damaged-1.json"), contents("save.damaged-2.json") })
        assert.equal("1", printed('print(saveGet("best"))'))
    end)

    it("is left alone if a later version wrote it", function()
        local later = '{"version": 2, "slots": []}'
        scorch.write(folder .. "/save.json", later)
        local result = run('saveSet("best", 1) print(saveFlush(), saveGet("best"))')
        assert.same({ 0, "false\t1\n", later }, { result.status, result.stdout, contents("save.json") })
        assert.matches("from a later version of Scorch", result.headline)
    end)

    it("says once that its folder cannot be made, and the game goes on", function()
        scorch.write(folder, "a file")
        local result = run('saveSet("best", 1) print(saveFlush(), saveFlush(), saveGet("best"))')
        assert.same({ 0, "false\tfalse\t1\n" }, { result.status, result.stdout })
        assert.matches("^scorch: The game could not be saved%. Could not make the folder [^\n]*\n$", result.stderr)
    end)
end)

describe("a LÖVE game's save", function()
    it("is written when a thread ends the process", function()
        local options = { args = { "--data-dir", scorch.folder() } }
        local game = scorch.folder({ ["main.lua"] = [[
            local kit = require("scorch.kit")
            print(kit.saveGet("runs"))
            kit.saveSet("runs", kit.saveGet("runs", 0) + 1)
            local thread = love.thread.newThread("os.exit(3)\n")
            thread:start()
            thread:wait()
        ]] })
        assert.equal(3, scorch.play(game, options).status)
        assert.equal("1\n", scorch.play(game, options).stdout)
    end)
end)
