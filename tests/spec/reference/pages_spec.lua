local reference = require("support.reference")
local scorch = require("support.scorch")

local function make(job, ...)
    local folder = scorch.folder()
    scorch.shell(table.concat({ "luajit tools/reference/main.lua", job, folder, ... }, " "))
    return function(name) return (assert(scorch.read(folder .. "/" .. name), name)) end
end

describe("the reference's pages", function()
    local read = make("pages", scorch.quote(scorch.program))

    it("have an anchor for every name, and no link that leads nowhere", function()
        local addresses = {}
        for name, page, anchor in read("names.txt"):gmatch("([^\n]+)\t(.-)#(.-)\n") do
            addresses[name], addresses[page .. "#" .. anchor] = true, true
            assert(read(page):find("[[" .. anchor .. "]]", 1, true), name)
        end
        for entry in reference.entries() do
            assert(addresses[entry.names[1]], entry.names[1])
        end
        for page in read("contents.txt"):gmatch("[^\n]+") do
            for address in read(page):gmatch("xref:(.-)%[") do
                assert(addresses[address] or read(address))
            end
        end
    end)

    it("draw each call of each collision function, with its answer", function()
        local count = 0
        for entry in reference.entries() do
            local name = entry.names[1]
            local kind = name:match("^%l+")
            if kind == "collide" or kind == "overlap" or kind == "sweep" or name == "spriteGetBounds" then
                count = count + 1
                for number, stated in ipairs(require("reference.examples").stated(entry.parts[1].example)) do
                    local file = ("diagrams/%s-%d.svg"):format(name, number)
                    local caption = read(file):match(">([^<]*)</text>\n</svg>"):gsub("%a+ = ", ""):gsub(", ", "  ")
                    assert.equal(stated, caption)
                    assert(read("collision.adoc"):find("image:" .. file, 1, true), file)
                end
            end
        end
        assert(count >= 17, count)
    end)

    it("draw shapes where the example's numbers put them", function()
        local lefts, rights = {}, {}
        for left, right in read("diagrams/collideRects-2.svg"):gmatch('d="M(%S+) %S+ (%S+) [^"]*Z"') do
            lefts[#lefts + 1], rights[#rights + 1] = tonumber(left), tonumber(right)
        end
        -- The second rectangle, 20 wide, is drawn first. It touches the first, which is 30 wide.
        assert.equal(lefts[1], rights[2])
        assert.near(1.5, (rights[2] - lefts[2]) / (rights[1] - lefts[1]), 0.001)
    end)
end)

describe("the editor's stubs", function()
    local read = make("built-in")

    -- What a stub defines when it is run, given only the tables that the language server has itself.
    local function run(name)
        local globals = { coroutine = {}, math = {}, string = {}, table = {} }
        return assert(load(read(name), name, "t", globals))() or globals
    end

    it("are Lua that defines the functions", function()
        for stub, names in pairs({
            singe = "spriteDraw onOverlayUpdate SCANCODE math.tointeger utf8.len", kit = "collideRects timerAfter",
            love = "love.graphics.draw love.load", bump = "rect.getDiff", cjson = "decode", lfs = "dir", lpeg = "P",
            re = "match",
        }) do
            for name in names:gmatch("%S+") do
                local value = run(stub .. ".lua")
                for key in name:gmatch("%w+") do
                    value = assert(value[key], name)
                end
            end
        end
    end)

    it("give types, defaults and results", function()
        assert.matches("---@param clip Sound\n---@param loops? number Is 0 if left out.\n"
            .. "---@param volume? number 0 to 63. Is 63 if left out.\n---@return integer channel\n"
            .. "function soundPlay(clip, loops, volume) end", read("singe.lua"), 1, true)
    end)
end)
