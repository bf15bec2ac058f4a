-- A reader's home folder with the workshop in it, where the real program runs.
local system = require("book.system")
local text = require("book.text")

local RUN_OPTIONS = text.set("frames seed input options setup")

local workshop = {}

local Workshop = {}
Workshop.__index = Workshop

---@param inputs string|nil The folder of the input files that runs may name.
function workshop.new(inputs)
    local self = setmetatable({ home = system.folder(), inputs = inputs, installed = {} }, Workshop)
    self.folder = self.home .. "/workshop"
    system.execute("%s new %s --lessons >/dev/null", system.program, self.folder)
    return self
end

---Puts a script in the workshop, in place of the last one.
---@param script Script
function Workshop:install(script)
    for path in pairs(self.installed) do
        os.remove(self.folder .. "/" .. path)
    end
    for path, contents in pairs(script.files) do
        system.write(self.folder .. "/" .. path, contents)
    end
    self.installed = script.files
end

---Runs a shell command in the workshop, with no display and no sound device.
---@return { status: integer, stdout: string, stderr: string, headline: string }
function Workshop:execute(command)
    local out = system.folder()
    system.execute("cd %s && env -i PATH=\"$PATH\" LANG=C.UTF-8 HOME=%s XDG_CACHE_HOME=%s ALSOFT_DRIVERS=null "
        .. "timeout 200 bash -c %s </dev/null >%s 2>%s; echo $? >%s",
        self.folder, self.home, system.build .. "/book-cache", command, out .. "/1", out .. "/2", out .. "/status")
    local function stream(number)
        return text.replace(system.read(out .. "/" .. number), self.home, "/home/you")
    end
    return {
        status = tonumber(system.read(out .. "/status")), stdout = stream(1), stderr = stream(2),
        headline = stream(2):match("[^\n]*"),
    }
end

function Workshop:input_text(input)
    if input:match("^%S+%.input$") then
        input = system.read(self.inputs .. "/" .. input) or system.refuse("There is no %s/%s.", self.inputs, input)
    else
        input = input:gsub(";%s*", "\n")
    end
    return (input:gsub("(%d+) tap ([^\n]+)", function(frame, key)
        return ("%d down %s\n%d up %s"):format(frame, key, frame + 1, key)
    end))
end

---Plays a script headless. The result is that of `execute`, and `png` if a screenshot was asked for.
---@param script Script
---@param options table An author's: `frames`, `seed`, `input`, `options` and `setup`.
---@param extras { ending: string|nil, saves: string|nil, screenshot: boolean|nil }
function Workshop:play(script, options, extras)
    for name in pairs(options) do
        if not RUN_OPTIONS[name] then
            system.refuse("There is no option %s.", name)
        end
    end
    self:install(script)
    local unseen = text.join({ options.setup or "", extras.ending })
    if unseen:match("%S") then
        system.write(self.folder .. "/" .. script.main, script.files[script.main] .. unseen)
    end
    local out = system.folder()
    local run = self:execute(table.concat({
        -- Most of a run's time goes on Mesa's drawing, which this turns off where nobody will look.
        extras.screenshot and "" or "GALLIUM_NOOP=1",
        system.quote(system.program), "--headless --frames", options.frames or 60, "--seed", options.seed or 1,
        "--data-dir", extras.saves or out,
        options.input and "--input " .. system.write(out .. "/input", self:input_text(options.input)) or "",
        extras.screenshot and "--screenshot " .. out .. "/last.png" or "",
        options.options or "", system.quote(script.name),
    }, " "))
    run.png = system.read(out .. "/last.png")
    return run
end

---Gives back a run that ended well and complained of nothing, and refuses any other.
function workshop.clean(run)
    if run.status ~= 0 or run.stderr ~= "" then
        system.refuse("The run ended with status %d:\n%s", run.status, run.stderr)
    end
    return run
end

return workshop
