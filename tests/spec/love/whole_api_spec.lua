local love = require("support.love")
local scorch = require("support.scorch")
local video = require("support.video")

local FILES = {
    ["love_objects.lua"] = scorch.read(scorch.root .. "/tests/support/love_objects.lua"),
    ["film.ogv"] = video.numbered("ogv", video.THEORA, { rate = 1, frames = 2, sound = "0:s=8000" }),
}

-- Lists names and their types. Devices cannot be made, nor in LÖVE without a display a Cursor, so their methods come
-- from the registry, as do those of the abstract types.
local WALK = [[
    local function walk(path, scope, depth)
        for name, value in pairs(scope) do
            print(path .. "." .. name .. " " .. type(value))
            if type(value) == "table" and depth > 0 and name ~= "_modules" then
                walk(path .. "." .. name, value, depth - 1)
            end
        end
    end
    walk("love", love, 2)
    for name, make in pairs(require("love_objects")) do
        local made, object = pcall(make)
        assert(made and object or name == "Cursor", name)
        walk(name, made and getmetatable(object) or debug.getregistry()[name], 0)
        for kind in ("Object Data Drawable Texture Shape Joint Stream Threadable File"):gmatch("%a+") do
            if made and object:typeOf(kind) then print(name .. "." .. kind .. " parent") end
        end
    end
    for name in ("Data Texture Shape Joystick RecordingDevice"):gmatch("%a+") do
        walk(name, debug.getregistry()[name], 0)
    end
    if debug.getregistry().DroppedFile then walk("DroppedFile", debug.getregistry().DroppedFile, 0) end
    function love.filedropped(file) walk(file:type(), getmetatable(file), 0) end
]]

describe("LÖVE's whole API", function()
    it("has every name, but for the internals that the manual lists", function()
        local theirs = love.run_reference(WALK, { files = FILES }).stdout
        local game = scorch.folder(FILES)
        scorch.write(game .. "/main.lua", WALK)
        scorch.write(game .. "/conf.lua", "function love.conf() end function love.errorhandler() end")
        local ours = scorch.play(game, { frames = 2, input = ('1 drop "%s/film.ogv"'):format(game) })
        assert.same({ 0, "" }, { ours.status, ours.stderr })
        local manual, count, missing = scorch.read(scorch.root .. "/docs/love-differences.md"), 0, {}
        for line, name in theirs:gmatch("((%S+) %a+\n)") do
            local is_listed = name:find("._", 1, true)
                and manual:find("`" .. name:gsub("^(%u%a+)%.", "%1:") .. "`", 1, true)
            local is_ours = ("\n" .. ours.stdout):find("\n" .. line, 1, true)
            count, missing[#missing + 1] = count + 1, not is_ours and not is_listed and name or nil
        end
        assert.same({}, missing)
        assert.is_true(count > 1700)
    end)

    it("lists the modules that each thread has loaded, and a size for the full screen", function()
        local LIST = [[
            local names = {}
            for name in pairs(love._modules) do names[#names + 1] = name end
            table.sort(names)
            print(love._exe, table.concat(names, " "))
        ]]
        love.same(LIST .. [[
            local thread = love.thread.newThread("list.lua")
            thread:start()
            thread:wait()
            show(#love.window.getFullscreenModes())
        ]], { files = { ["list.lua"] = 'require("love.timer") ' .. LIST } })
    end)

    it("forgives the slips that LÖVE forgives, and words the rest as it does", function()
        love.same([[
            local body = love.physics.newBody(love.physics.newWorld(), 0, 0, "dynamic")
            body:setType("Static")
            show(body:getType(), love.keyboard.getScancodeFromKey(1), love.keyboard.getKeyFromScancode(0))
            love.graphics.setScissor(0 / 0, 1, 1 / 0, -1 / 0)
            show(love.graphics.getScissor())
            love.graphics.circle("fill", 0, 0, 1, 1 / 0)
            try(function() love.graphics.rectangle("fill", 0, 0, 1, 1, false) end)
            show(love.image.newImageData(love.image.newImageData(20000, 1):encode("png")):getDimensions())
        ]])
    end)

    it("maps pixels and draws random integers in compiled code as LÖVE does", function()
        love.same([[
            local formats = "r8 rg8 rgba8 r16 rg16 rgba16 r32f rg32f rgba32f rgb565 rgba4 rgb5a1 rgb10a2"
            for format in formats:gmatch("%S+") do
                local image = love.image.newImageData(40, 40, format)
                image:mapPixel(function(x, y) return x / 30, y / 30 - 0.1, x * y % 7 / 7, y / 41 end)
                image:mapPixel(function(_, _, r, g, b, a) return 1 - r, g * 0.7 + b / 9, a, r * 0.9 end)
                print(format, love.data.encode("string", "hex", love.data.hash("sha1", image)))
            end
            local generator, sum = love.math.newRandomGenerator(5), 0
            love.math.setRandomSeed(6)
            for i = 1, 999 do
                sum = sum * 3 % 1e6 + generator:random(i) + generator:random(-i, 7) + love.math.random(0.5, i)
            end
            print(sum)
        ]])
    end)

    it("opens only web addresses, unless the game is trusted", function()
        local source = [[
            local open = love.system.openURL
            show(open("HTTPS://example.test/a"), open("file:///"), open("/bin/sh"), open("http://a\nb"))
        ]]
        assert.equal("true false false false\n", love.run(source).stdout)
        assert.equal("true true true true\n", love.run(source, { args = { "--trust" } }).stdout)
    end)
end)
