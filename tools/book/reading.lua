-- Goes through a page as a reader would, and makes its HTML. It goes on after a fault, to report them all.
local asciidoctor = require("book.asciidoctor")
local change = require("book.change")
local check = require("book.check")
local items = require("book.items")
local markup = require("book.markup")
local page = require("book.page")
local script = require("book.script")
local shape = require("book.shape")
local system = require("book.system")
local text = require("book.text")
local vocabulary = require("book.vocabulary")
local workshop = require("book.workshop")

local reading = {}

local Reading = {}
Reading.__index = Reading

function Reading:fault(line, sentence)
    table.insert(self.faults, ("%s:%d: %s"):format(self.page.path, line, sentence))
end

function Reading:attempt(line, action, ...)
    local succeeded, result = pcall(action, ...)
    if succeeded then
        return result
    end
    self:fault(line, tostring(result))
end

---The workshop for runs.
function Reading:shop()
    self.run_workshop = self.run_workshop or workshop.new("book/steps/" .. self.page.name)
    return self.run_workshop
end

---The workshop for the reader's own commands, which runs do not litter.
function Reading:desk()
    self.shell_workshop = self.shell_workshop or workshop.new("book/steps/" .. self.page.name)
    return self.shell_workshop
end

---@return Script
function Reading:resolve(name)
    local number = tonumber(name) or ({ start = 0, game = #self.steps })[name]
    local lesson = name:match("^%d+%-") and system.kind("book/" .. name .. ".adoc") and script.steps(page.read(name))
    return self.steps[number] or self.named[name] or lesson and lesson[#lesson]
        or system.refuse("There is no script \"%s\".", name)
end

function Reading:add_edit(edited, original, item, name)
    edited.original, edited.item = original, item
    self.named.edit, self.named[name or "edit"] = edited, edited
    table.insert(self.edits, edited)
    return edited
end

---@return string address
function Reading:keep_picture(png)
    self.pictures = self.pictures + 1
    local address = ("pictures/%s-%d.png"):format(self.page.name, self.pictures)
    system.write(system.pages .. "/" .. address, png)
    return address
end

---Moves on to a step, or past the last. All changes before it must have been shown.
function Reading:reach(number)
    if number < self.step then
        system.refuse("Step %d is over.", number)
    end
    while self.step < number do
        for path, changed in pairs(self.changes) do
            local row = changed:waiting()
            if row then
                self:fault(1, ("Step %d has a change in %s (%s) that is not shown: %s"):format(
                    self.step, path, row.owner, row.text))
            end
        end
        self.step, self.changes = self.step + 1, {}
        local before, after = self.steps[self.step - 1], self.steps[self.step]
        for _, state in ipairs(after and { before, after } or {}) do
            for path in pairs(state.files) do
                self.changes[path] = self.changes[path]
                    or script.is_code(path) and change.between(before.files[path] or "", after.files[path] or "")
            end
        end
    end
end

-- What is in backticks goes past Asciidoctor, which would read markup in it.
local function protect_code(prose)
    return (prose:gsub("`([^`]+)`", function(code)
        if code:match("\n%s*\n") then
            return nil -- No code runs over a paragraph's end. Left as it is, the stray backtick is reported.
        end
        local safe = text.escape(code:gsub("%s*\n%s*", " ")):gsub("[+|:%[%]]", function(character)
            return "&#" .. character:byte() .. ";"
        end)
        return "+++<code>" .. safe .. "</code>+++"
    end))
end

function Reading:to_asciidoc()
    local parts, prose = {}, { "= " .. self.page.title }
    for _, item in ipairs(self.page.items) do
        if item.kind == "prose" then
            table.insert(prose, item.body)
        else
            -- Asciidoctor leaves a comment alone, where it would trim the lines of a listing.
            table.insert(self.figures, self:attempt(item.line, items[item.kind], self, item) or "")
            table.insert(parts, protect_code(text.join(prose)) .. ("++++\n<!--%d-->\n++++\n"):format(#self.figures))
            prose = {}
        end
    end
    return table.concat(parts) .. protect_code(text.join(prose))
end

-- Asciidoctor curls only apostrophes. Quotation marks in code are `&quot;`, and stay straight.
local function curl_quotes(html)
    return (html:gsub("(<(/?)[^>]*>)([^<]*)", function(tag, closing, words)
        return tag .. words:gsub('^"', closing == "" and "“" or "”"):gsub('([%s(])"', "%1“"):gsub('"', "”")
    end))
end

function Reading:write_html()
    local asciidoc = self:to_asciidoc()
    local stray = asciidoc:match("`[^\n]*")
    if stray then
        self:fault(1, "A backtick has no partner: " .. text.unmark(stray):gsub("%+%+%+", "`"))
    end
    local source = system.write(("%s/%s.adoc"):format(system.pages, self.page.name), asciidoc)
    asciidoctor.convert({ source })
    local path = source:gsub("adoc$", "html")
    local html = curl_quotes(system.read(path))
    local typed = html:match("<pre.->(.-)</pre>")
    if typed then
        self:fault(1, "No test would run this listing:\n" .. text.unmark(typed))
    end
    for _, line in ipairs(markup.leaks(html)) do
        self:fault(1, "Markup shows in the page: " .. line)
    end
    system.write(path, (html:gsub("<!%-%-(%d+)%-%->", function(number) return self.figures[tonumber(number)] end)))
end

function Reading:test_script(state, line, title, seen)
    if not state.is_broken then
        local survived, why = pcall(check.survive, self:shop(), state)
        if not survived then
            self:fault(line, ("%s does not survive being played. %s"):format(title, why))
        end
    end
    for path, source in pairs(state.is_unseen and {} or state.files) do
        for _, word in ipairs(text.sorted_keys(script.is_code(path) and vocabulary.used(source, self.globals) or {})) do
            -- A script that is broken on purpose may misspell a name, but then it is not the engine's.
            if not seen[word] and not self.is_taught(word) and not (state.is_broken and word:match("%.")) then
                table.insert(self.untaught, ("%s (%s)"):format(word, title:lower()))
            end
            seen[word] = true
        end
    end
end

function Reading:test()
    local seen = {}
    self.globals, self.is_taught, self.untaught = vocabulary.globals(self:shop()), vocabulary.taught_by(self.page), {}
    for number, step in ipairs(self.steps) do
        self:test_script(step, 1, "Step " .. number, seen)
    end
    for _, edited in ipairs(self.edits) do
        self:test_script(edited, edited.item.line, "The edit at line " .. edited.item.line, seen)
        if edited.item.section == "Things to try" and not edited.is_checked and not edited.is_unseen then
            self:fault(edited.item.line, "Nothing checks what this edit does.")
        end
    end
    -- The front page only shows what a listing looks like.
    if self.untaught[1] and self.page.name ~= "index" then
        self:fault(1, "No page so far teaches " .. table.concat(self.untaught, ", ") .. ".")
    end
    for _, word in ipairs(vocabulary.unmentioned(self.page)) do
        self:fault(1, ("The prose never has `%s`, which the page says it teaches."):format(word))
    end
    for _, sentence in ipairs(self.page.number and shape.faults(self.page, self.steps) or {}) do
        self:fault(1, sentence)
    end
end

---Writes a page's HTML and pictures among the site's pages, and if `is_testing` runs its tests too.
---@return string[] faults
function reading.prepare(name, is_testing)
    local self = setmetatable({
        page = page.read(name), is_testing = is_testing, faults = {}, figures = {}, pictures = 0,
        step = 0, changes = {}, edits = {}, named = {},
    }, Reading)
    self:attempt(1, function()
        self.steps = script.steps(self.page)
        system.execute("rm -f %s-[0-9]*.png", system.pages .. "/pictures/" .. name)
        self:write_html()
        self:reach(#self.steps + 1)
        if is_testing then
            self:test()
        end
    end)
    return self.faults
end

return reading
