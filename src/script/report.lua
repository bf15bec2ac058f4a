-- Writes the report of an error: the book's line, the place with the lines around it, how the function is used, hints,
-- and the calls that led there. Its globals are those that setup.lua returns.
local raised, evidence, hints = ...

local LINES_AROUND, LONGEST_LINE, LONGEST_COMPLAINT, MOST_CALLERS = 2, 160, 1000, 6

local MOST_TRACES = 8000 -- As in setup.lua.

local sources = evidence.sources or {}

---@class Frame A call in progress in the game's code.
---@field chunk string
---@field line integer
---@field first_line? integer Where its function begins and ends.
---@field last_line? integer

---@class Mistake
---@field name string The function that complains.
---@field complaint string Any lines after the first are hints.
---@field place? Frame
---@field frames Frame[]
---@field hints string[]
---@field forms? Form[]
---@field is_the_engines? boolean

---@param text string
---@param longest integer
---@return string
local function shortened(text, longest)
    return #text > longest and text:sub(1, longest):gsub("[\192-\255][\128-\191]*$", "") .. "..." or text
end

local split = {}

---@param chunk string
---@return string[]
local function lines_of(chunk)
    if not split[chunk] then
        local lines = {}
        for line in (sources[chunk]:gsub("\r\n?", "\n") .. "\n"):gmatch("([^\n]*)\n") do
            lines[#lines + 1] = line
        end
        split[chunk] = lines
    end
    return split[chunk]
end

---Lua knows a function only by how it was called, and a callback not even so. Its first line knows better.
---@param frame Frame
---@return string
local function function_name(frame)
    local lines = lines_of(frame.chunk)
    if frame.first_line == 0 or frame.last_line > #lines then
        return "main"
    end
    local heading = shortened(lines[frame.first_line] or "", LONGEST_LINE)
    return heading:match("function%s+[%w_.:]-([%w_]+)%s*%(") or heading:match("([%w_]+)%s*=%s*function") or "function"
end

---@param file string As Lua's messages have it, which may be with its beginning cut off.
---@return string? chunk
local function chunk_called(file)
    local ending = file:match("^%.%.%.(.*)") or "@" .. file
    for chunk in next, sources do
        if chunk:sub(-#ending) == ending then
            return chunk
        end
    end
end

---Takes the `file:line: ` off the front of a message. Each coroutine that the error left has added one; the last
---counts.
---@param message string
---@return string complaint, Frame? place
local function split_place(message)
    local start, place = 1, nil
    repeat
        local file, line, after = message:match("^([^\n]-):(%d+): ()", start)
        local chunk = file and chunk_called(file)
        if chunk then
            start, place = after, { chunk = chunk, line = tonumber(line) }
        end
    until not chunk
    return message:match("^%[scorch [^%]]+%]:%d+: (.*)$", start) or message:sub(start), place
end

---@param body table What jit.util.funcinfo gives.
---@return Frame frame, boolean calls_itself
local function own_call(body)
    local frame = { chunk = body.source, line = body.linedefined }
    frame.first_line, frame.last_line = body.linedefined, body.lastlinedefined
    for line = frame.last_line, frame.first_line, -1 do
        local _, calls = (lines_of(frame.chunk)[line] or ""):gsub("%f[%w_]" .. function_name(frame) .. "%s*%(", "")
        if calls > (line == frame.first_line and 1 or 0) then
            frame.line = line
            return frame, true
        end
    end
    return frame, false
end

---When compiled code overflows the stack, LuaJIT may have no room left to call the error handler, and the frames are
---lost. The culprit is then among the functions of the latest trace that recurses.
---@return Frame?
local function compiled_recursion()
    local suspect
    for trace = MOST_TRACES, 1, -1 do
        local info = jit_util.traceinfo(trace)
        for constant = 1, info and info.linktype == "up-recursion" and info.nk or 0 do
            local value = jit_util.tracek(trace, -constant)
            local body = (type(value) == "function" or type(value) == "proto") and jit_util.funcinfo(value)
            if body and sources[body.source] then
                local frame, calls_itself = own_call(body)
                if calls_itself then
                    return frame
                end
                suspect = suspect or frame
            end
        end
    end
    return suspect
end

---@param refusal Call
---@return Mistake
local function engine_mistake(refusal)
    local place = refusal.frames[1]
    return {
        name = refusal.name, complaint = refusal.message:match("^.-:  (.*)$"), place = place, frames = refusal.frames,
        forms = refusal.forms, hints = place and refusal.forms and hints.for_call(refusal, sources, place) or {},
        is_the_engines = true,
    }
end

---@param message string
---@param is_syntax boolean
---@return Mistake
local function lua_mistake(message, is_syntax)
    local frames = evidence.frames or { message == "stack overflow" and compiled_recursion() or nil }
    local complaint, place = split_place(message)
    -- A stack overflows as a function is entered; the line to show is that of the call.
    place = complaint == "stack overflow" and frames[2] or place or frames[1]
    local name = is_syntax and "syntax" or "error"
    for index = is_syntax and 0 or #frames, 1, -1 do
        if frames[index].chunk == place.chunk and frames[index].line == place.line then
            name, place = function_name(frames[index]), frames[index]
        end
    end
    local found = (is_syntax and hints.for_syntax or hints.for_lua_error)(complaint, sources, place)
    return { name = name, complaint = complaint, place = place, frames = frames, hints = found }
end

---@return Mistake
local function identify()
    local message = tostring(raised)
    local function ends_with(ending)
        return type(ending) == "string" and message:sub(-#ending) == ending
    end
    if evidence.refusal and ends_with(evidence.refusal.message) then
        return engine_mistake(evidence.refusal)
    end
    local syntax_error = evidence.syntax_error
    if syntax_error and message:find("Syntax error: " .. syntax_error, 1, true) then
        return lua_mistake(syntax_error, true) -- As LÖVE's require words it.
    end
    return lua_mistake(message, ends_with(syntax_error))
end

local report = {}

---@param format string
local function say(format, ...)
    report[#report + 1] = format:format(...)
end

---@param place Frame
local function say_place(place)
    local lines = lines_of(place.chunk)
    local last = min(place.line + LINES_AROUND, max(place.line, #lines - (lines[#lines] == "" and 1 or 0)))
    say("In %s, line %d:\n", place.chunk:sub(2), place.line)
    for number = max(1, place.line - LINES_AROUND), last do
        local code = shortened(lines[number] or "", LONGEST_LINE):gsub("\t", "    "):gsub("%c", "?")
        say("%s %" .. #tostring(last) + 2 .. "d |%s", number == place.line and ">" or " ", number,
            (" " .. code):gsub(" +$", ""))
    end
    say("")
end

---@param mistake Mistake
local function say_callers(mistake)
    local previous, count = mistake.place, 0
    for _, frame in ipairs(mistake.frames) do
        if (frame.chunk ~= previous.chunk or frame.line ~= previous.line) and count < MOST_CALLERS then
            say("Called from %s, at line %d of %s.", function_name(frame), frame.line, frame.chunk:sub(2))
            count = count + 1
        end
        previous = frame
    end
end

local mistake = identify()
local complaint, more = shortened(mistake.complaint, LONGEST_COMPLAINT):gsub("%z", "?"):match("^([^\n]*)(.*)$")
say("%d:%s:  %s%s", mistake.place and mistake.place.line or 0, mistake.name, complaint,
    complaint:match("[.!?:]$") and "" or ".")
if mistake.place then
    say_place(mistake.place)
end
for index, form in ipairs(mistake.forms or {}) do
    say("%s %s", index == 1 and "Usage:" or "   or:", form.signature)
end
for line in more:gmatch("[^\n]+") do
    say(mistake.is_the_engines and "Hint: %s" or "%s", line)
end
for _, hint in ipairs(mistake.hints) do
    say("Hint: %s", hint)
end
if evidence.denial and complaint:find("nil") and not complaint:find("--trust", 1, true) then
    say("Hint: A call gave nil earlier. %s", evidence.denial)
end
say_callers(mistake)
return (concat(report, "\n"):gsub("\n+$", ""))
