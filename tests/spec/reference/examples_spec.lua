-- Runs every example as the reader sees it. To be quick, those of a section share a process unless they define a
-- callback. With ALONE=1 in the environment each has its own.
local models = require("support.models")
local reference = require("support.reference")
local scorch = require("support.scorch")

local examples = require("reference.examples")

local LONGEST_WAIT = 120
local INPUT = ""
for index, key in ipairs({ "Left", "Space", "1", "P", "Z" }) do
    INPUT = INPUT .. ("%d0 down %s\n%d1 up %s\n%d2 move 90 %d\n"):format(index, key, index, key, index, index)
end

-- Each example gets globals of its own and the engine as it starts, and one frame, or many if it starts a timer.
local DRIVER = [[
    local list, index, wait = { %s }, 0, 0
    function onOverlayUpdate()
        wait = wait - 1
        while wait <= 0 and index < #list do
            index = index + 1
            if overlayGetWidth() ~= 360 then overlaySetResolution(360, 240) end
            sceneClear() soundFullStop() musicStop() saveClear() singeSetPauseFlag(false)
            soundSetVolume(64) musicSetVolume(64)
            io.write("\f") io.flush()
            local globals = setmetatable({}, { __index = _G })
            globals._G = globals
            assert(load(list[index], "=example", "t", globals))()
            wait = (list[index]:find("timer") or list[index]:find("tween")) and %d or 0
        end
        if wait <= 0 then singeQuit() end
    end
]]

-- The lessons' files, and stand-ins for the files that the reader must bring.
local function make_workshop()
    local folder = scorch.folder({
        ["font.ttf"] = scorch.read("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"),
        ["flag.glb"] = models.flag(scorch.read(scorch.root .. "/learn/art/crate.png")),
    })
    scorch.shell(("cp -r learn/art learn/sound learn/video %s"):format(folder))
    scorch.shell(("convert -size 4x4 xc:red xc:blue %s/blink.gif"):format(folder))
    return folder
end

local workshop = make_workshop()

local function play(source, is_trusted, frames)
    local run = scorch.play(scorch.write(workshop .. "/try.singe", source),
        { cwd = workshop, frames = frames, input = INPUT, args = { is_trusted and "--trust" or nil } })
    run.stderr = run.stderr:gsub("lua_debug> ", ""):gsub("scorch: Saved [^\n]*%.png\n", "")
    return run
end

-- What each of the first examples printed. There are fewer than were given if one of them ended the game.
local function play_together(parts)
    local sources, printed = {}, {}
    for index, part in ipairs(parts) do
        sources[index] = ("%q"):format(part.example)
    end
    local run = play(DRIVER:format(table.concat(sources, ","), LONGEST_WAIT), parts.is_trusted, false)
    for output in run.stdout:gmatch("\f([^\f]*)") do
        printed[#printed + 1] = output
    end
    return printed, run
end

local function is_as_stated(part, output)
    local stated = examples.stated(part.example)
    return not stated[1] or output:gsub("\t", "  ") == table.concat(stated, "\n") .. "\n"
end

local function needs_trust(part)
    return part.summary:find("Needs `--trust`", 1, true) ~= nil
end

local function check(parts, faults)
    local printed, run
    if parts.is_alone then
        run = play(parts[1].example, parts.is_trusted, LONGEST_WAIT)
        printed = { run.stdout }
    else
        printed, run = play_together(parts)
    end
    assert(printed[1], run.stderr)
    if run.status ~= 0 or run.stderr ~= "" then
        table.insert(faults, ("%s, or one before it: %s"):format(parts[#printed].forms[1].name, run.stderr))
    end
    for _, output in ipairs(printed) do
        local part = table.remove(parts, 1)
        if not is_as_stated(part, output) then
            table.insert(faults, ("%s printed:\n%s"):format(part.forms[1].name, output))
        end
    end
    if parts[1] then
        check(parts, faults)
    end
end

local function batches_of(section)
    local plain, trusted = {}, { is_trusted = true }
    local batches = { plain, trusted }
    for entry, owner in reference.entries() do
        for _, part in ipairs(owner == section and entry.parts or {}) do
            if part.example:find("function on%u") or os.getenv("ALONE") and part.example ~= "" then
                table.insert(batches, { part, is_alone = true, is_trusted = needs_trust(part) })
            elseif part.example ~= "" then
                table.insert(needs_trust(part) and trusted or plain, part)
            end
        end
    end
    return batches
end

describe("the reference's examples", function()
    for _, section in ipairs(reference.sections) do
        it("run, and print what they say, in " .. section.title, function()
            local faults = {}
            for _, batch in ipairs(batches_of(section)) do
                if batch[1] then
                    check(batch, faults)
                end
            end
            assert(not faults[1], table.concat(faults, "\n"))
        end)
    end

    it("do need --trust where they say so", function()
        for entry in reference.entries() do
            if needs_trust(entry.parts[1]) then
                local run = play(entry.parts[1].example, false, 1)
                assert(not is_as_stated(entry.parts[1], run.stdout), entry.names[1])
            end
        end
    end)

    it("are there for all but classes, and use each function that they stand under", function()
        for entry in reference.entries() do
            for _, part in ipairs(entry.parts) do
                for _, form in ipairs(part.forms) do
                    local is_class = form.value and form.value.type:match("^class")
                    assert(part.summary:match("%.$"), form.name .. " has no sentence")
                    assert(is_class or part.example ~= "", form.name .. " has no example")
                    assert(form.value or part.example:find("%f[%w_]" .. form.name:match("[%w_]+$") .. "%f[^%w_]"),
                        form.name .. " is not in its example")
                end
            end
        end
    end)
end)
