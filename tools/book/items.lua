-- What each kind of item on a page does. Each function takes the reading so far and the item, and gives its HTML if it
-- has any.
local change = require("book.change")
local check = require("book.check")
local figure = require("book.figure")
local lua = require("book.lua")
local script = require("book.script")
local session = require("book.session")
local system = require("book.system")
local text = require("book.text")
local workshop = require("book.workshop")

local FLAGS = text.set("answer folded hidden")

local items = {}

local function take(item, option)
    local value = item.options[option]
    item.options[option] = nil
    return value
end

-- An item's words that are flags, and the others.
local function sort_words(item)
    local flags, names = {}, {}
    for _, word in ipairs(item.words) do
        if FLAGS[word] then
            flags[word] = true
        else
            names[#names + 1] = word
        end
    end
    return flags, names
end

local function wanted_lines(item)
    local _, names = sort_words(item)
    return { names = names[1] and text.set(table.concat(names, " ")), from = item.options.from, to = item.options.to }
end

function items.change(reading, item)
    local number = tonumber(item.target) or #reading.steps
    local step = reading:resolve(item.target)
    if reading.page.number and not item.section:match("^Step " .. number .. ":") then
        system.refuse("Step %d's changes belong in its section.", number)
    end
    reading:reach(number)
    local listings, wanted = {}, wanted_lines(item)
    local is_narrowed = item.options.file or next(wanted)
    local paths = is_narrowed and { script.path(step, item.options.file) } or text.sorted_keys(reading.changes)
    for _, path in ipairs(paths) do
        local lines = (reading.changes[path] or system.refuse("There is no script %s.", path)):show(wanted)
        listings[#listings + 1] = lines[1] and figure.listing(path, lines, item.caption, sort_words(item).folded)
    end
    return listings[1] and table.concat(listings, "\n") or system.refuse("No change is left to show there.")
end

function items.listing(reading, item)
    local state = reading:resolve(item.target)
    local path = script.path(state, item.options.file)
    local lines = change.quote(state.files[path] or system.refuse("There is no script %s.", path), wanted_lines(item))
    if not lines[1] then
        system.refuse("The script has no such function.")
    end
    return figure.listing(path, lines, item.caption, sort_words(item).folded)
end

function items.picture(reading, item)
    local crop = take(item, "crop")
    local run = workshop.clean(reading:shop():play(reading:resolve(item.target), item.options, { screenshot = true }))
    return figure.picture(reading:keep_picture(run.png or system.refuse("The run showed nothing.")), run.png,
        item.caption or system.refuse("A picture needs a caption."), crop)
end

local function transcript(reading, item, judge)
    local says, most = take(item, "says"), tonumber(take(item, "lines"))
    local state = reading:resolve(item.target)
    local run = reading:shop():play(state, item.options, {})
    local lines = text.lines(run.stdout .. run.stderr)
    judge(run, says)
    if not lines[1] or says and not text.holds(run.stdout .. run.stderr, says) then
        system.refuse("The run does not say %q, but:\n%s", says or "anything", text.join(lines))
    end
    state.is_checked = state.is_checked or says ~= nil
    if most and lines[most + 1] then
        lines = { unpack(lines, 1, most) }
        lines[most + 1] = "..."
    end
    local command = ("scorch %s%s"):format(item.options.options and item.options.options .. " " or "", state.name)
    return figure.terminal({ { command = command, output = text.join(lines) } }, item.caption)
end

function items.output(reading, item)
    return transcript(reading, item, function(run)
        -- A warning is output like any other, and excuses the script from its trial.
        reading:resolve(item.target).is_broken = run.stderr ~= ""
        return run.status == 0 or workshop.clean(run)
    end)
end

function items.error(reading, item)
    reading:resolve(item.target).is_broken = true
    return transcript(reading, item, function(run, says)
        if run.status ~= 1 and run.status ~= 2 or not says then
            system.refuse("An error needs `says`, and a run that fails. Status %d:\n%s", run.status, run.stderr)
        end
    end)
end

function items.edit(reading, item)
    local flags, names = sort_words(item)
    local original = reading:resolve(item.options.on or "game")
    local edited = reading:add_edit(script.edit(original, item.options.file, item.body), original, item, names[1])
    local path = script.path(edited, item.options.file)
    local lines = change.between(original.files[path] or "", edited.files[path]):show({})
    local caption = item.caption or flags.answer and "One way to do it"
    return not flags.hidden and figure.listing(path, lines, caption or nil, flags.answer)
end

function items.script(reading, item)
    local flags, names = sort_words(item)
    local state = script.single("try.singe", item.body)
    reading:add_edit(state, script.single("try.singe", ""), item, names[1])
    state.is_unseen = flags.hidden
    return not flags.hidden and figure.listing(state.name, change.quote(item.body, {}), item.caption, flags.answer)
end

function items.check(reading, item)
    local subject = reading:resolve(item.words[1] or "edit")
    subject.is_checked = true
    if reading.is_testing then
        check.run(reading:shop(), item, subject, subject.original, function(name) return reading:resolve(name) end)
    end
end

function items.shell(reading, item)
    local state = item.options.on and reading:resolve(item.options.on) or reading.steps[reading.step]
    if state then
        reading:desk():install(state)
    end
    local shown = session.run(reading:desk(), item.body)
    return shown[1] and figure.terminal(shown, item.caption)
end

function items.file(reading, item)
    local name, lines = item.words[1], {}
    if script.is_code(name) then
        system.refuse("Lua goes in a step, an edit or a script.")
    end
    system.write(reading:desk().folder .. "/" .. name, item.body)
    for number, line in ipairs(text.lines(item.body)) do
        lines[number] = { kind = "plain", number = number, html = text.escape(line) }
    end
    return figure.listing(name, lines, item.caption)
end

function items.text(_, item)
    if load(item.body) and lua.tokens(item.body)[1].kind ~= "comment" then
        system.refuse("Lua goes in a step, an edit or a script.")
    end
    return figure.drawing(item.body, item.caption)
end

return items
