-- Runs the Lua of a `[check]` block, and the trial that every script must survive.
local system = require("book.system")
local workshop = require("book.workshop")

local KEYS = { "Space", "Left", "Return", "Up", "MouseLeft", "Right", "A", "Space", "Down", "D", "Left Ctrl", "1", "W" }

local check = {}

-- Added to a script, this prints some values as Lua when the game ends.
local PROBE = [[
do
    local function spell(value, open)
        if _G.type(value) == "number" then
            return value == value and _G.math.abs(value) < 1 / 0 and ("%.17g"):format(value) or value .. " "
        elseif _G.type(value) ~= "table" or open[value] then
            return (value == nil or value == true or value == false) and _G.tostring(value)
                or ("%q"):format(_G.tostring(value))
        end
        local fields = {}
        open[value] = true
        for key, field in _G.pairs(value) do
            fields[#fields + 1] = "[" .. spell(key, open) .. "]=" .. spell(field, open)
        end
        open[value] = nil
        return "{" .. _G.table.concat(fields, ",") .. "}"
    end
    local function report(...)
        _G.print("\1" .. spell({ n = _G.select("#", ...), ... }, {}))
    end
    local home, callback = _G.love or _G, _G.love and "quit" or "onShutdown"
    local original = home[callback]
    home[callback] = function()
        report(EXPRESSIONS)
        return original and original()
    end
end]]

local TEXT_SPY = [[
local textsOfFrame = {}
for _, name in _G.ipairs({ "overlayPrint", "fontPrint", "onOverlayUpdate" }) do
    local original = _G[name]
    _G[name] = function(...)
        if name == "onOverlayUpdate" then
            textsOfFrame = {}
        else
            textsOfFrame[#textsOfFrame + 1] = _G.select(3, ...)
        end
        return original(...)
    end
end
]]

---@param resolve fun(name: string): Script
local function helpers(shop, subject, resolve)
    local saves = {}
    local function play(options, extras)
        local rest = {}
        for name, value in pairs(options or {}) do
            rest[name] = value
        end
        if rest.saves then
            saves[rest.saves] = saves[rest.saves] or system.folder()
        end
        local script = rest.on and resolve(tostring(rest.on)) or subject
        extras.saves, rest.saves, rest.on = saves[rest.saves], nil, nil
        return shop:play(script, rest, extras)
    end
    local function probe(expressions, options, spy)
        local ending = (spy or "") .. PROBE:gsub("EXPRESSIONS", function() return expressions end)
        local spelt = workshop.clean(play(options, { ending = ending })).stdout:match("\1(.*)")
        local values = assert(load("return " .. spelt:match("^.*}"), "probe", "t", { inf = 1 / 0, nan = 0 / 0 }))()
        return unpack(values, 1, values.n)
    end
    return setmetatable({
        play = function(options) return play(options, {}) end,
        probe = function(expressions, options) return probe(expressions, options) end,
        texts = function(options) return table.concat(probe("textsOfFrame", options, TEXT_SPY), "\n") end,
        look = function(options)
            return require("support.picture").decode(workshop.clean(play(options, { screenshot = true })).png)
        end,
    }, { __index = _G })
end

---A check must pass on its script. If that is an edit of `original`, it must fail there, or it shows nothing.
---@param item Item
function check.run(shop, item, subject, original, resolve)
    local function attempt(script)
        -- The blank lines give an error the page's line number.
        local source = ("\n"):rep(item.line + 1) .. item.body
        return pcall(assert(load(source, "=line", "t", helpers(shop, script, resolve))))
    end
    local passed, why = attempt(subject)
    if not passed then
        system.refuse("The check failed: %s", tostring(why))
    elseif original and attempt(original) then
        system.refuse("The check passes without the edit too.")
    end
end

-- Five seconds of a restless player, who leaves alone the keys that pause and quit.
local function restless_input()
    local events = {}
    for turn = 1, 58 do
        local frame, key = turn * 5, KEYS[(turn - 1) % #KEYS + 1]
        events[turn] = ("%d move %d %d; %d down %s; %d up %s"):format(
            frame, turn * 97 % 360, turn * 61 % 240, frame, key, frame + 1 + turn * 7 % 23, key)
    end
    return table.concat(events, ";")
end

function check.survive(shop, script)
    workshop.clean(shop:play(script, { frames = 300, input = restless_input() }, {}))
end

return check
