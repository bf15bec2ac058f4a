-- The reference names all that a script can see, and nothing else.
local love = require("support.love")
local reference = require("support.reference")
local scorch = require("support.scorch")

-- Prints the name and type of everything in the globals, in the modules that the engine has or is built with, and in
-- the objects that those make. A table is listed under the first name by which it is reached.
local STRICT_WALK = [[
    local modules = { cjson = true, ["cjson.safe"] = true, lfs = true, lpeg = true, re = true }
    for _, loader in ipairs(package.loaders) do
        local _, engine = debug.getupvalue(loader, 1)
        for name in pairs(type(engine) == "table" and engine.bundled or {}) do modules[name] = true end
    end
    assert(modules.bump, "the bundled modules were not found")
    for _, known in ipairs({ package.preload, package.loaded }) do
        for name in pairs(known) do modules[name] = not name:find("^compat53") or nil end
    end

    local seen = { [_G] = true, [package.loaded] = true, [package.loaders] = true, [package.preload] = true }
    local function walk(prefix, scope)
        for key, value in pairs(scope) do
            if not key:find("^__") then
                print(prefix .. key, type(value))
                if type(value) == "table" and not seen[value] then
                    seen[value] = true
                    walk(prefix .. key .. ".", value)
                end
            end
        end
    end
    walk("", _G)
    for name in pairs(modules) do walk("", { [name] = require(name) }) end

    local lfs, lpeg = require("lfs"), require("lpeg")
    local objects = {
        file = io.stdout, world = require("bump").newWorld(), buffer = require("string.buffer").new(),
        directory = select(2, lfs.dir(singeGetScriptPath():match(".*/"))),
    }
    for name, object in pairs(objects) do walk(name .. ":", debug.getmetatable(object).__index) end
    assert(getmetatable("").__index == string and getmetatable(lpeg.P(1)).__index == lpeg)
    walk("pattern:", { match = lpeg.match })
    walk("lock:", debug.getregistry()["lock metatable"].__index)
]]

local LOVE_WALK = [[
    for name, value in pairs(love) do
        for key, member in pairs(type(value) == "table" and name ~= "handlers" and value or {}) do
            print("love." .. name .. "." .. key, type(member))
        end
        print("love." .. name, type(value))
    end
    for _, class in ipairs({ %s }) do
        for key, method in pairs(debug.getregistry()[class] or {}) do print(class .. ":" .. key, type(method)) end
    end
]]

local function listed(output)
    local types = {}
    for name, kind in output:gmatch("([^\n]+)\t(%l+)\n") do
        types[name] = kind
    end
    return types
end

local function assert_none(names)
    table.sort(names)
    assert.are.equal("", table.concat(names, " "))
end

describe("the reference", function()
    local real = listed(scorch.succeed(STRICT_WALK).stdout)
    local declared = {}
    for entry in reference.entries() do
        for _, part in ipairs(entry.parts) do
            for _, form in ipairs(part.forms) do
                local is_class = form.value and form.value.type:match("^class")
                declared[form.name] = not is_class and (form.value and "value" or "function") or nil
                for _, field in ipairs(is_class and {} or form.fields) do
                    declared[form.name .. "." .. field.name] = "value"
                end
            end
        end
    end

    it("has every function and constant that a strict script can see", function()
        local missing = {}
        for name, kind in pairs(real) do
            -- SCANCODE also has the keys that few keyboards do, and cjson.safe has what cjson has.
            local is_there = declared[name:gsub("^cjson%.safe", "cjson")]
            missing[#missing + 1] = not (is_there or kind == "table" or name:find("^SCANCODE%.")) and name or nil
        end
        assert_none(missing)
    end)

    it("has nothing that is not there", function()
        local wrong = {}
        local callbacks = scorch.read(scorch.root .. "/src/api/singe/callbacks.c")
        for name in callbacks:gmatch('"(on%u%w+)"') do
            real[name] = "function"
            wrong[#wrong + 1] = not declared[name] and name or nil
        end
        for name, kind in pairs(declared) do
            local is_right = real[name] and (real[name] == "function") == (kind == "function")
            wrong[#wrong + 1] = not is_right and name or nil
        end
        assert_none(wrong)
    end)

    it("has a signature for every function of LÖVE's modules and objects", function()
        local api, classes, known, missing = require("reference.love").read(scorch.root), {}, {}, {}
        for class in pairs(api.parents) do
            classes[#classes + 1] = ("%q"):format(class)
        end
        for _, entry in ipairs(api.entries) do
            known[entry.names[1]] = true
        end
        local seen = listed(love.run(LOVE_WALK:format(table.concat(classes, ", "))).stdout)
        assert(seen["love.graphics.draw"] and seen["Image:getWidth"])
        for name, kind in pairs(seen) do
            local class, method = name:match("^(%w+):(.*)$")
            while class and not known[class .. ":" .. method] do
                class = api.parents[class]
            end
            local is_public = kind == "function" and not name:find("[.:]_")
            missing[#missing + 1] = is_public and not (class or known[name]) and name or nil
        end
        assert_none(missing)
    end)
end)
