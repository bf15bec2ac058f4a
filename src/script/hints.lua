-- Guesses at the cause of an error, from the game's source. Each function gives a list of sentences, often empty: a
-- wrong hint is worse than none. Its globals are those that setup.lua returns.
local tokenize, nearest, game_globals, front_end_hints, registry = ...

local hints = {}

---@class Token
---@field text string
---@field line integer
---@field is_name boolean

---@class Form One way to call a function; also the list of its parameters, each { name, handle?, source? }.
---@field signature string

---@class Call A call that the engine refused.
---@field name string
---@field message string
---@field frames Frame[]
---@field count integer How many arguments came.
---@field forms Form[]
---@field form? Form The one that takes that many.
---@field blamed? integer The argument at fault, and
---@field value any its value.
---@field handles table<integer, string> The kind of each argument that is a handle.

---@alias Sources table<string, string>

local NESTING = { ["("] = 1, ["["] = 1, ["{"] = 1, [")"] = -1, ["]"] = -1, ["}"] = -1 }

local INSTEAD = {
    ["//"] = "There is no // here. To divide and round down, write math.floor(a / b). A comment starts with --.",
    ["&"] = "There is no & here. For bits, write bit.band(a, b); for conditions, the word and.",
    ["|"] = "There is no | here. For bits, write bit.bor(a, b); for conditions, the word or.",
    ["~"] = "There is no ~ here. Write bit.bxor(a, b) for a ~ b, and bit.bnot(a) for ~a.",
    ["<<"] = "There is no << here. Write bit.lshift(a, n).",
    [">>"] = "There is no >> here. Write bit.rshift(a, n).",
    ["!="] = "Lua writes ~= for \"is not equal to\".",
    ["!"] = "Lua writes the word not for !.",
    ["&&"] = "Lua writes the word and for &&.",
    ["||"] = "Lua writes the word or for ||.",
    ["++"] = "Lua has no ++. Write x = x + 1.",
    ["+="] = "Lua has no +=. Write x = x + 1.",
    ["-="] = "Lua has no -=. Write x = x - 1.",
    ["*="] = "Lua has no *=. Write x = x * 2.",
    ["/="] = "Lua has no /=. Write x = x / 2.",
}

---@param tokens Token[]
---@return string
local function text_of(tokens)
    local text = ""
    for _, token in ipairs(tokens) do
        text = text .. token.text .. (token.text == "," and " " or "")
    end
    return text
end

---The arguments of the one call to `name` on a line, as written. Nil if the line has none, or several.
---@param tokens Token[]
---@param name string
---@param line integer
---@return Token[][]?
local function written_arguments(tokens, name, line)
    local opening
    for index = 2, #tokens do
        if tokens[index].line == line and tokens[index].text == "(" and tokens[index - 1].text == name then
            if opening then
                return nil
            end
            opening = index
        end
    end
    local arguments, depth = { {} }, 0
    for index = (opening or #tokens) + 1, #tokens do
        local token, argument = tokens[index], arguments[#arguments]
        depth = depth + (NESTING[token.text] or 0)
        if depth < 0 then
            return arguments
        elseif depth == 0 and token.text == "," then
            arguments[#arguments + 1] = {}
        else
            argument[#argument + 1] = token
        end
    end
end

---@param tokens Token[]
---@return boolean
local function is_call(tokens)
    local depth = 0
    for _, token in ipairs(tokens) do
        if depth == 0 and not token.is_name and not token.text:match("^[.:([]$") then
            return false
        end
        depth = depth + (NESTING[token.text] or 0)
    end
    return #tokens > 2 and tokens[1].is_name and tokens[#tokens].text == ")"
end

---Whether the name at `index` is being given a value there.
---@param tokens Token[]
---@param index integer
---@return boolean
local function is_defined_at(tokens, index)
    local first, last = index, index
    while first > 2 and tokens[first - 1].text:match("^[,.:]$") and tokens[first - 2].is_name do
        first = first - 2
    end
    while last + 2 <= #tokens and tokens[last + 1].text == "," and tokens[last + 2].is_name do
        last = last + 2
    end
    local function text(position)
        return tokens[position] and tokens[position].text
    end
    local before = text(first - 1)
    return text(last + 1) == "=" or before == "local" or before == "function" or before == "for"
        or before == "(" and (text(first - 2) == "function" or first > 2 and is_defined_at(tokens, first - 2))
end

---Every name that the game gives a value, in any file, and the keys of `scope`.
---@param sources Sources
---@param scope any
---@return string[] names, table<string, integer> local_lines Where those declared `local` are.
local function known_names(sources, scope)
    local seen, names, local_lines = {}, {}, {}
    for key in next, type(scope) == "table" and scope or {} do
        seen[key] = type(key) == "string" or nil
    end
    for _, source in next, sources do
        local tokens = tokenize(source)
        for index, token in ipairs(tokens) do
            if token.is_name and not seen[token.text] and is_defined_at(tokens, index) then
                local keyword = index > 2 and tokens[index - 1].text == "function" and index - 2 or max(1, index - 1)
                seen[token.text], local_lines[token.text] = true, tokens[keyword].text == "local" and token.line or nil
            end
        end
    end
    for name in next, seen do
        names[#names + 1] = name
    end
    sort(names)
    return names, local_lines
end

---Where a local of the function in progress got its nil, if it was from its declaration.
---@param name string
---@param tokens Token[]
---@param place Frame
---@return string?
local function why_local_is_nil(name, tokens, place)
    local hint
    for index, token in ipairs(tokens) do
        local is_above = token.line >= (place.first_line or place.line) and token.line <= place.line
        if is_above and token.text == name and index > 1 and index < #tokens and is_defined_at(tokens, index) then
            local before, after = tokens[index - 1].text, tokens[index + 1].text
            if before == "local" and after == "=" and token.line < place.line then
                local is_lookup = tokens[index + 3] and tokens[index + 3].text == "["
                hint = ("%s was given nil on line %d."):format(name, token.line)
                    .. (is_lookup and (" Is there anything at that place in %s?"):format(tokens[index + 2].text) or "")
            elseif token.line == place.first_line and before:match("^[(,]$") and after:match("^[),]$") then
                hint = name .. " is a parameter. The call left it out, or gave nil for it."
            else
                hint = nil
            end
        end
    end
    return hint
end

---Why a name has no value.
---@param name string
---@param owner? string For a field, the name before the dot.
---@param sources Sources
---@param place Frame
---@return string
local function why_nil(name, owner, sources, place)
    local names, local_lines = known_names(sources, owner and rawget(game_globals, owner) or game_globals)
    for _, known in ipairs(names) do
        if known == name and not owner and (local_lines[name] or 0) > place.line then
            return ("%s is made local on line %d, so only lines below that see it."):format(name, local_lines[name])
        elseif known == name then
            return not owner and why_local_is_nil(name, tokenize(sources[place.chunk]), place)
                or name .. " has no value at this point. Is it set later, or somewhere that this line cannot see?"
        end
    end
    local meant = nearest(name, names)
    return meant and ("Nothing is called %s. Did you mean %s?"):format(name, meant)
        or ("Nothing gives %s a value. Check its spelling."):format(name)
end

---@param call Call
---@param arguments Token[][]
---@return string?
local function why_count(call, arguments)
    if call.count >= #call.forms[#call.forms] then
        local last = arguments[#arguments]
        return call.count > #arguments and is_call(last)
            and ("%s gives %d values, and all are passed on."):format(text_of(last), call.count - #arguments + 1) or nil
    end
    for index = 1, #arguments - 1 do
        if is_call(arguments[index]) then
            return ("Lua keeps only the first value of %s, because it is not the last argument. "
                .. "Put its values in variables first, and pass those."):format(text_of(arguments[index]))
        end
    end
end

---@param call Call
---@return string?
local function why_swapped(call)
    for wanted, parameter in ipairs(call.form or call.forms[1]) do
        for given = 1, parameter.handle and call.handles[wanted] ~= parameter.handle and call.count or 0 do
            local belongs = call.form and call.form[given].handle == parameter.handle
            if call.handles[given] == parameter.handle and not belongs then
                return ("The arguments are in the wrong order: the %s goes %s, but is argument %d here."):format(
                    parameter.handle, wanted == 1 and "first" or "in place " .. wanted, given)
            end
        end
    end
end

---@param call Call
---@param written Token[]
---@param sources Sources
---@param place Frame
---@return string?
local function why_value(call, written, sources, place)
    local value, parameter, last = call.value, call.form[call.blamed], written[#written]
    if value == nil and last and last.is_name and (#written == 1 or written[#written - 1].text == ".") then
        return why_nil(last.text, #written > 2 and written[#written - 2].text or nil, sources, place)
    elseif value == nil and is_call(written) then
        return ("%s gave nothing back. Does it lack a return?"):format(text_of(written))
    elseif value ~= value then
        return "NaN comes from a sum with no answer, such as 0 / 0 or the square root of a negative number."
    elseif type(value) == "function" and #written == 1 then
        return ("%s is a function. To use its result, call it: %s()."):format(last.text, last.text)
    elseif parameter.handle and type(value) == "string" then
        return ("Load the file once with %s, and pass what that gives back."):format(parameter.source)
    elseif type(value) == "string" and tonumber(value) then
        return "Text in quotes is not a number. Leave the quotes off, or use tonumber."
    end
end

---@param call Call
---@param sources Sources
---@param place Frame
---@return string[]
function hints.for_call(call, sources, place)
    local arguments = written_arguments(tokenize(sources[place.chunk]), call.name, place.line) or {}
    if not call.form then
        return { why_swapped(call) or arguments[1] and why_count(call, arguments) or nil }
    end
    return { call.blamed and (why_swapped(call) or why_value(call, arguments[call.blamed] or {}, sources, place)) }
end

---@param sources Sources
---@param place Frame
---@return Token[]
local function tokens_on_line(sources, place)
    local found = {}
    for _, token in ipairs(tokenize(sources[place.chunk])) do
        found[#found + 1] = token.line == place.line and token or nil
    end
    return found
end

---What a front end's own hints may use.
---@param sources Sources
---@param place Frame
---@return table<string, function>
local function tools_for(sources, place)
    local tools = { nearest = nearest }
    function tools.is_the_games(name)
        return (" " .. concat(known_names(sources), " ") .. " "):find(" " .. name .. " ", 1, true) ~= nil
    end
    function tools.why_nil_argument(name, position)
        local arguments = written_arguments(tokenize(sources[place.chunk]), name, place.line) or {}
        return why_value({ form = { {} }, blamed = 1 }, arguments[position] or {}, sources, place)
    end
    return tools
end

---@param complaint string
---@param line Token[]
---@return string?
local function why_string_method(complaint, line)
    local name = complaint:match("^bad argument #%d+ to '(%a+)'")
    for index = 3, name and ("")[name] and #line or 0 do
        local owner = line[index - 2]
        if line[index].text == name and line[index - 1].text == "." and owner.is_name
            and type(rawget(game_globals, owner.text)) ~= "table" then
            return ("If %s is a string, call its method with a colon, as in %s:%s(), and not with a dot."):format(
                owner.text, owner.text, name)
        end
    end
end

---@param complaint string
---@param sources Sources
---@param place? Frame
---@return string[]
function hints.for_lua_error(complaint, sources, place)
    if complaint:match("^stack overflow") or complaint:match("^error in error handling") then
        return { "This is runaway recursion: a function calls itself, perhaps through others, and nothing stops it." }
    elseif complaint:match("^not enough memory") then
        return { "A game's Lua may hold 4 GiB. Does a table or a string grow without end?" }
    end
    local scope, name = complaint:match("^attempt to .- (%a+) '([^']+)' %(a nil value%)$")
    local line = place and tokens_on_line(sources, place) or {}
    local theirs = place and front_end_hints and front_end_hints(tools_for(sources, place), registry)(complaint, line)
    if theirs then
        return { theirs }
    elseif name == "self" then
        return { "A method is called with a colon, as in ship:move(), and not with a dot." }
    end
    for index, token in ipairs(line) do
        local owner = index > 2 and line[index - 1].text:match("^[.:]$") and line[index - 2].text or nil
        if token.text == name and (scope == "field" or scope == "method") == (owner ~= nil) then
            return { why_nil(name, owner, sources, place) }
        end
    end
    return { why_string_method(complaint, line) }
end

---@param complaint string
---@param sources Sources
---@param place? Frame
---@return string[]
function hints.for_syntax(complaint, sources, place)
    local line = place and tokens_on_line(sources, place) or {}
    for _, token in ipairs(line) do
        if INSTEAD[token.text] then
            return { INSTEAD[token.text] }
        end
    end
    if text_of(line):match("^local.*<%a+>") then
        return { "Variables have no attributes such as <const> here. Leave it out." }
    elseif complaint:match("near '='$")
        and (complaint:match("^'then' expected") or complaint:match("^'do' expected")) then
        return { "One = sets a variable. To compare two values, write ==." }
    elseif complaint:match("^'end' expected") then
        return { "Every function, if, for and while needs its own end. \"else if\" needs one more than \"elseif\"." }
    elseif complaint:match("near '<eof>'$") then
        return { "The file ends in the middle of something. Is the rest of it missing?" }
    end
    return {}
end

return hints
