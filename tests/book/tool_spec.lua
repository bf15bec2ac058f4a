-- The book's tool, on a small book that is spoilt in one way at a time.
package.path = "tools/?.lua;" .. package.path
local change = require("book.change")
local links = require("book.links")
local page = require("book.page")
local scorch = require("support.scorch")
local text = require("book.text")

local STEP_1 = "SPEED = 1\nlocal x = 0\n\nfunction onOverlayUpdate()\n    x = x + SPEED\nend\n"
local STEP_2 = STEP_1:gsub("SPEED\nend", "SPEED\n    overlayPrint(0, 0, x)\nend")
local GAME = STEP_2:gsub("SPEED = 1", "SPEED = 2"):gsub("function", "function onInputPressed()\n    x = 0\nend\n\n%0")

local PAGE = [[
= Counting
:file: count.singe
:teaches: function, local, overlayPrint, on*

.The game
picture::game[frames=2]

== Where you are

`function`, `local`, `overlayPrint`, `onOverlayUpdate` and `+`, `a *b* -- c`.

== Step 1: Count

change::1[]

== Step 2: Show

change::2[]

== Step 3: Reset

change::3[onInputPressed]

change::3[top]

== What just happened

[shell]
----
$ ls *.singe
----

== Things to try

[edit]
----
-SPEED = 2
+SPEED = 5
----

[check]
----
assert(probe("x", { frames = 2 }) == 10 and texts({ frames = 3, input = "2 tap Space" }) == "10")
----

== Break it on purpose

[edit]
----
-    overlayPrint(0, 0, x)
+    overlayPrint(0, x)
----

error::edit[says="Expected 3 or 4 argument(s), got 2."]

== What you learned

== Next time
]]

local function check(edits)
    local files = {
        ["book/01-counting.adoc"] = PAGE, ["book/steps/01-counting/1.singe"] = STEP_1,
        ["book/steps/01-counting/2.singe"] = STEP_2, ["learn/01-counting.singe"] = GAME,
    }
    for old, new in pairs(edits) do
        local total = 0
        for name, contents in pairs(files) do
            local count
            files[name], count = contents:gsub(old:gsub("%p", "%%%0"), function() return new end)
            total = total + count
        end
        assert(total > 0, old)
    end
    local root = scorch.folder(files)
    local template = "cd %s; SCORCH=%s BOOK_BUILD=$PWD luajit %s/tools/book/main.lua check 2>&1; echo status $?"
    return scorch.shell(template:format(root, scorch.quote(scorch.program), scorch.quote(scorch.root))), root
end

local function assert_faults(edits, expected)
    local output = check(edits)
    for _, sentence in ipairs(expected) do
        assert.matches(sentence, output, 1, true)
    end
    assert.matches("status 1\n$", output)
end

describe("the book", function()
    it("has a lesson for each number up to 24", function()
        local names = page.names()
        for number = 1, 24 do
            assert.equal(number, page.read(names[number + 1]).number)
        end
    end)
end)

describe("the book's tool", function()
    it("passes a sound lesson, and shows each change in the reader's file as it then is", function()
        local output, root = check({})
        assert.equal("status 0\n", output)
        local words = scorch.read(root .. "/book-pages/01-counting.html"):gsub("<[^>]*>", "")
        for _, part in ipairs({
            "  2   local x = 0\n  3   \n  4 + function onInputPressed()\n  5 +     x = 0\n  6 + end\n  7 + \n  8   f",
            "    − SPEED = 1\n  1 + SPEED = 2\n  2   local",
            "$ ls *.singe\ncount.singe\n", "10:overlayPrint:  Expected 3", "a *b* -- c",
        }) do
            assert.matches(part, words, 1, true)
        end
    end)

    it("finds where the page has drifted from the program", function()
        assert_faults({
            ["change::3[top]"] = "", ["got 2."] = "got 1.", ["== 10"] = "== 11",
            ["$ ls *.singe"] = "$ ls *.singe\nother.singe", ["    x = 0\n"] = "    x = nil\n",
        }, {
            "Step 3 has a change in count.singe (top) that is not shown", "The run does not say", "The check failed",
            'did not print "other.singe"', "Step 3 does not survive",
        })
    end)

    it("finds what no test would cover", function()
        assert_faults({
            ['== 10 and texts({ frames = 3, input = "2 tap Space" }) == "10"'] = "> 0",
            ["== Next time"] = "[source,lua]\n----\nx = 1\n----\n\n[text]\n----\nx = 2\n----\n\n== Next time",
            ["== Break it"] = "[edit]\n----\n+x = 3\n----\n\n== Break it", ["$ ls *.singe"] = "$ ls absent",
        }, {
            "passes without the edit too", "No test would run this listing:\nx = 1", "Lua goes in a step",
            "Nothing checks what this edit does", "`ls absent` ended with status 2",
        })
    end)

    it("finds markup that would show in the page", function()
        assert_faults({
            ["== Step 2: Show"] = "``x`` is\n\n== Step 2: Show\n\n`y`",
            ["== Next time"] = "== Next time\n\nSo\n=== Glued\npicture::1[] and xref:one[two",
        }, { "no partner: ``x`` is", "page: === Glued", "page: picture::1[] and xref:one[two" })
    end)

    it("finds what is used untaught, and a lesson out of shape", function()
        assert_faults({
            ["    x = 0\n"] = '    if x then x = #math.pi:rep(1) end overlayClear()\n', ["`local`, "] = "",
            ["== What you learned\n"] = "", ["function onInputPressed"] = "function onShutdown",
            ["[onInputPressed]"] = "[onShutdown]",
        }, {
            "teaches # (step 3), if (step 3), math.pi (step 3), overlayClear (step 3), string.rep (step 3).",
            "The prose never has `local`", "The sections must be", "onOverlayUpdate is out of alphabetical order",
        })
    end)
end)

describe("a step's listings", function()
    local NAMES = { "top", "bottom", "a", "b", "c", "d" }

    local function random_script()
        local lines = {}
        local function statements(indent)
            for _ = 1, math.random(0, 7) do
                lines[#lines + 1] = ({ "", indent .. "x = 1", indent .. "x = 2", indent .. "-- x" })[math.random(4)]
            end
        end
        statements("")
        for index = 3, #NAMES do
            if math.random(4) > 1 then
                lines[#lines + 1] = "function " .. NAMES[index] .. "()"
                statements("    ")
                lines[#lines + 1] = "end"
                statements("")
            end
        end
        return text.join(lines)
    end

    -- The reader goes by the line numbers, and expects to find the unchanged lines and the struck ones there.
    local function type_in(file, listing)
        local at = 1
        for _, line in ipairs(listing) do
            at = line.number or at
            if line.kind == "added" then
                table.insert(file, at, line.text)
            else
                assert.equal(line.text, line.kind == "removed" and table.remove(file, at) or file[at])
            end
            at = at + (line.number and 1 or 0)
        end
    end

    it("leave the reader with exactly the next script, in whatever order they come", function()
        math.randomseed(1)
        for _ = 1, 300 do
            local before, after = random_script(), random_script()
            local step, file = change.between(before, after), text.lines(before)
            for _ = 1, 4 do
                type_in(file, step:show({ names = text.set(NAMES[math.random(#NAMES)]) }))
            end
            type_in(file, step:show({}))
            assert.equal(after, text.join(file))
            assert.is_nil(step:waiting())
        end
    end)
end)

describe("the test of links", function()
    it("finds a missing page, a missing anchor and a picture from the network", function()
        local faults = links.faults(scorch.folder({
            ["a.html"] = '<a id="x" href="b/c.html"><a href="b/d.html"><img src="https://example.com/e.png">',
            ["b/c.html"] = '<a href="../a.html#x"><a href="#x">',
            ["search-index.js"] = 'use([["a.html#x"], ["a.html#y"]])',
        }))
        assert.equal("a.html: b/d.html a.html: https://example.com/e.png b/c.html: #x search-index.js: a.html#y",
            (table.concat(faults, " "):gsub(" leads nowhere%.", "")))
    end)
end)
