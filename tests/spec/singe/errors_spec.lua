local picture = require("support.picture")
local scorch = require("support.scorch")

local FILES = {
    ["art/ship.png"] = picture.make(2, 2, "ffffff"),
    ["boom.wav"] = scorch.read(scorch.root .. "/learn/sound/shot.wav"),
    ["lib.singe"] = "local lib = {}\nfunction lib.test(a)\n  return collideRects(a)\nend\nreturn lib",
    ["broken.singe"] = "\nx = = 1",
}
local SHIP = 'local ship = spriteLoad("art/ship.png")\n'

local function fails(source, headline, hint)
    local run = scorch.run(source, { files = FILES })
    assert.same({ 1, headline }, { run.status, run.headline })
    if hint then
        assert.matches(hint, run.stderr:match("\nHint: .*") or "no hint", 1, true)
    end
    return run
end

describe("an error", function()
    it("is what debugPrint makes of a __tostring that gives no string", function()
        fails("debugPrint(setmetatable({}, { __tostring = function() return { 1, 2, 3 } end }))",
            "1:debugPrint:  The value's __tostring must give a string, got table.")
    end)

    it("has the book's line, then the place, the usage, a hint and the callers", function()
        local run = fails([[
local function box() return 1, 2, 3, 4 end

local function hit()
    return collideRects(box(), box())
end
function onOverlayUpdate()
    print(hit())
end
]], "4:collideRects:  Expected 8 argument(s), got 5.")
        assert.equal([[
In game.singe, line 4:

    2 |
    3 | local function hit()
>   4 |     return collideRects(box(), box())
    5 | end
    6 | function onOverlayUpdate()

Usage: collideRects(x1, y1, width1, height1, x2, y2, width2, height2)
Hint: Lua keeps only the first value of box(), because it is not the last argument. ]] .. [[
Put its values in variables first, and pass those.
Called from onOverlayUpdate, at line 7 of game.singe.
]], run.stderr:match("\n(.*)"))
    end)

    it("says what an argument should have been, the same with the JIT off", function()
        for _, door in ipairs({ "", "jit.off() " }) do
            local start = door .. SHIP
            fails(start .. "spriteDraw(ship, 1)", "2:spriteDraw:  Expected 3 to 6 argument(s), got 2.")
            fails(start .. "overlayClear(nil)", "2:overlayClear:  Expected 0 argument(s), got 1.")
            fails(start .. "spriteDraw(ship, 1, shp)", "2:spriteDraw:  Argument 3 (y) must be a number, got nil.",
                "Did you mean ship?")
            fails(start .. "overlayPlot(0 / 0, 1)", "2:overlayPlot:  Argument 1 (x) must be a finite number, got NaN.")
            fails(start .. "overlayPlot('1', 1)",
                '2:overlayPlot:  Argument 1 (x) must be a number, got the string "1".', "tonumber")
            fails(start .. "fontQuality(4)",
                "2:fontQuality:  Argument 1 (quality) must be a number from 1 to 3, got the number 4.")
        end
    end)

    it("tells one wrong handle from another", function()
        fails(SHIP .. "spriteDraw(10, 20, ship)",
            "2:spriteDraw:  Argument 1 (sprite) must be a sprite, got the number 10.",
            "the sprite goes first")
        fails('spriteDraw(soundLoad("boom.wav"), 0, 0)',
            "1:spriteDraw:  Argument 1 (sprite) must be a sprite, got a sound.")
        fails(SHIP .. 'spriteUnload(ship) spriteLoad("art/ship.png")\nspriteDraw(ship, 0, 0)',
            "3:spriteDraw:  Argument 1 (sprite) has been unloaded.")
        fails('spriteDraw("art/ship.png", 0, 0)',
            '1:spriteDraw:  Argument 1 (sprite) must be a sprite, got the string "art/ship.png".',
            "spriteLoad")
    end)

    it("suggests the file that was meant", function()
        fails('spriteLoad("Art/Ship.PNG")', "1:spriteLoad:  There is no file 'Art/Ship.PNG'.",
            "'art/ship.png', which differs only in letter case")
        fails('spriteLoad("art/shp.png")', "1:spriteLoad:  There is no file 'art/shp.png'.",
            "Did you mean 'art/ship.png'?")
        fails('spriteLoad("art")', "1:spriteLoad:  'art' is a folder, not a file.")
        fails('\nreturn dofile("libs.singe")', "2:dofile:  There is no file 'libs.singe'.", "'lib.singe'")
        fails('require("Lib")', "1:require:  The module 'Lib' was not found.", "letter case")
    end)

    it("keeps the line of a call in a return, by whatever name it is made", function()
        local complaint = ":collideRects:  Expected 8 argument(s), got 1."
        for _, source in ipairs({
            "local function f()\n\nreturn collideRects(1) end\nf()",
            "local hit = collideRects\nlocal function f()\nreturn hit(1); end\nf()",
            "local t = { hit = collideRects }\nlocal function f()\nreturn t.hit(1) end\nf()",
            "local function f(test)\nif test then\nreturn test(1) else end end\nf(collideRects)",
            "local function f()\r\n--[==[ return ]] ]==]\r\nreturn collideRects { ')' , [[\n]] } end\r\nf()",
            "local function f()\nreturn pcall(error) or\ncollideRects(1) end\nf()",
            "local function f()\n\nreturn collideRects(function() return overlayClear() end) end\nf()",
            "coroutine.wrap(function()\n\nreturn collideRects(1) end)()",
            "\n\nreturn collideRects(1)",
            "require('lib').test(1)",
        }) do
            fails(source, "3" .. complaint)
        end
        fails("local function f()\nreturn math.floor(nil) end\nf()",
            "2:f:  bad argument #1 to 'floor' (number expected, got nil).")
    end)

    it("keeps its line in compiled code", function()
        fails([[
            local function hit(x)
                return collideRects(x, 0, 1, 1, 0, 0, 1, 1)
            end
            for i = 1, 100000 do hit(1 / (50000 - i)) end
        ]], "2:collideRects:  Argument 1 (x1) must be a finite number, got infinity.")
    end)

    it("can be caught, in the book's form", function()
        assert.equal("false\t2:overlayPlot:  Expected 2 argument(s), got 0.\n",
            scorch.succeed("print(pcall(function()\nreturn overlayPlot() end))").stdout)
    end)

    it("of Lua's own has the same form, and a hint", function()
        fails("function onOverlayUpdate()\n spritDraw() end",
            "2:onOverlayUpdate:  attempt to call global 'spritDraw' (a nil value).",
            "Did you mean spriteDraw?")
        fails("ship = { speed = 1 }\nx = ship.sped * 2",
            "2:main:  attempt to perform arithmetic on field 'sped' (a nil value).",
            "Did you mean speed?")
        fails("function go() return lives + 1 end\nlocal lives = 3\ngo()",
            "1:go:  attempt to perform arithmetic on global 'lives' (a nil value).", "made local on line 2")
        fails("blocks = {}\nlocal block = blocks[1]\nx = block.y",
            "3:main:  attempt to index local 'block' (a nil value).",
            "block was given nil on line 2. Is there anything at that place in blocks?")
        fails("function draw(a, thing)\nx = thing.y end\ndraw(1)",
            "2:draw:  attempt to index local 'thing' (a nil value).",
            "thing is a parameter. The call left it out")
        fails("local text = 'ab'\nx = text.sub(2)",
            "2:main:  bad argument #2 to 'sub' (number expected, got no value).",
            "with a colon, as in text:sub()")
        assert.not_matches("Hint", fails("x = string.upper()",
            "1:main:  bad argument #1 to 'upper' (string expected, got no value).").stderr)
        fails("string, table, pairs, tostring = nil\nerror('boom')", "2:main:  boom.")
        fails("error(setmetatable({}, { __tostring = function() return 'odd' end }))", "1:main:  odd.")
        fails("onOverlayUpdate = 5", "0:onOverlayUpdate:  It must be a function, but the game has made it a number.")
    end)

    it("of syntax says what to write instead", function()
        fails("\nx = 7 // 2", "2:syntax:  unexpected symbol near '/'.", "math.floor(a / b)")
        fails("x = 1 << 2", "1:syntax:  unexpected symbol near '<'.", "bit.lshift")
        fails("x = 5 & 3", "1:syntax:  unexpected symbol near '&'.", "bit.band")
        fails("if x != 1 then end", "1:syntax:  'then' expected near '!'.", "~=")
        fails("if x = 1 then end", "1:syntax:  'then' expected near '='.", "==")
        fails("function f()\nreturn overlayClear()",
            "2:syntax:  'end' expected (to close 'function' at line 1) near '<eof>'.")
        fails("return overlayClear() end, function()", "1:syntax:  '<eof>' expected near 'end'.")
        assert.matches("In broken.singe, line 2:",
            fails("dofile('broken.singe')", "2:syntax:  unexpected symbol near '='.").stderr)
    end)

    it("names runaway recursion, by whatever road", function()
        for _, source in ipairs({
            "local function f(n) return 1 + f(n + 1) end f(1)",
            "local function f() ('a'):gsub('a', f) end f()",
            "local function f() table.sort({ 1, 2 }, f) end f()",
            "local t = setmetatable({}, { __index = function(t, k) return t[k + 1] + 1 end }) print(t[1])",
            "local function f() overlayPlot(1, 1) f() end f()",
            "dofile('game.singe')",
            "local function f() coroutine.wrap(f)() end f()",
        }) do
            -- Where the stack runs out matters, so it starts at several depths.
            for locals = 0, source:find("wrap") and 0 or 3 do
                local run = scorch.run(("local _ "):rep(locals) .. source)
                assert.equal(1, run.status, source)
                assert.matches("^1:[%w_]+:  stack overflow", run.headline)
                assert.matches("runaway recursion", run.stderr)
            end
        end
    end)

    it("is foreseen for a misspelt callback", function()
        assert.equal("scorch: The engine will never call onOverlayupdate. Did you mean onOverlayUpdate?\n",
            scorch.run("function onOverlayupdate() end").stderr)
    end)
end)

describe("a strict script", function()
    it("means what it says, though its returns are rewritten", function()
        assert.equal("done\t0\t0\t0\t1\t3\t1\ta b\n", scorch.succeed([[
            local states = {}
            local function go(next, n) return next(n) end
            function states.run(n) if n == 0 then return "done" end return go(states.run, n - 1) end
            local function position() return mouseGetPosition() end
            local function nothing() return overlayClear() end
            local reads = 0
            local proxy = setmetatable({}, { __index = function() reads = reads + 1 return print end })
            local function through() return proxy.anything "" end
            local function own(...) local collideRects = function(...) return ... end return collideRects(...) end
            local function text(join) return join("a", --[=[ ) ]=] " ", "b") end
            print = io.write
            through()
            local x, y = position()
            print(table.concat({ states.run(1e6), x, y, select("#", nothing()), reads, select("#", own(1, nil, nil)),
                select("#", own(nil)), text(function(...) return table.concat({ ... }) end) }, "\t"), "\n")
        ]]).stdout)
    end)

    it("has Lua 5.3's library functions, and constants that it may change", function()
        assert.equal("2\té\t3\tinteger\t2\tA\t2\t5\n", scorch.succeed([[
            SWITCH_LEFT = SWITCH_LEFT + 4
            print(table.unpack({ 2 }), utf8.char(233), math.tointeger(3.0), math.type(1), table.pack(1, nil).n,
                string.pack("b", 65), utf8.len("éé"), SWITCH_LEFT)
        ]]).stdout)
    end)

    it("survives any arguments to any function, and gets the same answers with the JIT off", function()
        local source = [[
            local names, spared = {}, { debugPrint = true, singeQuit = true, takeScreenshot = true, statsGet = true }
            spared.singeGetScriptPath = true
            for name, value in pairs(_G) do
                if type(value) == "function" and name:match("^%l+%u") and not spared[name]
                    and not name:match("^save") then
                    names[#names + 1] = name
                end
            end
            table.sort(names)
            local values = { 0, 1, 2, 3, -1, 2.5, 40, 1e300, -1e300, 0 / 0, true, false, "", "text", "art/ship.png",
                "boom.wav", {}, { 0, 0, 5, 0, 0, 5 }, type, soundLoad("boom.wav"), spriteLoad("art/ship.png") }
            local ship = spriteLoad("art/ship.png")
            for _ = 1, 30000 do
                local name, arguments, count = names[math.random(#names)], {}, math.random(0, 8)
                for i = 1, count do
                    arguments[i] = values[math.random(math.random() < 0.6 and 9 or #values + 1)]
                end
                if name:match("^sprite[^U]") and math.random() < 0.7 then
                    arguments[1] = ship
                end
                print(name, pcall(_G[name], unpack(arguments, 1, count)))
            end
        ]]
        local function answers(start)
            local run = scorch.succeed(start .. source, { files = FILES })
            return (run.stdout:gsub(run.folder:gsub("%p", "%%%0"), ""))
        end
        local compiled = answers("")
        assert.matches("\nspriteDraw\ttrue\n", compiled)
        assert.is_true(compiled == answers("jit.off() "))
    end)
end)
