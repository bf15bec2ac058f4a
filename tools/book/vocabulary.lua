-- Finds what a script uses of Lua and of the engine, to compare with what the pages so far have taught.
local lua = require("book.lua")
local page = require("book.page")
local script = require("book.script")
local text = require("book.text")
local workshop = require("book.workshop")

local vocabulary = {}

local LIBRARIES = text.set("bit coroutine debug io jit love math os package string table utf8")
local OPERATORS = text.set("+ - * / % ^ # .. ... == ~= < > <= >=")
local PARTS_OF_OTHERS = text.set("do end in then until")

local function significant_tokens(source)
    local tokens = { [0] = { text = "" } }
    for _, token in ipairs(lua.tokens(source)) do
        if token.kind ~= "space" and token.kind ~= "comment" then
            tokens[#tokens + 1] = token
        end
    end
    tokens[#tokens + 1] = { text = "" }
    return tokens
end

-- The script's own variables and parameters, which may be called `next` or `type`.
local function own_names(tokens)
    local names = {}
    for index, token in ipairs(tokens) do
        local at = (token.text == "local" or token.text == "for") and index
        if token.text == "function" then
            at = index
            repeat
                at = at + 1
            until not tokens[at + 1] or tokens[at].text == "("
        end
        while at and (tokens[at + 1] or {}).kind == "name" do
            names[tokens[at + 1].text] = true
            at = tokens[at + 2].text == "," and at + 2
        end
    end
    return names
end

local function dotted_name(tokens, index)
    local name = tokens[index].text
    while tokens[index + 1].text == "." and tokens[index + 2].kind == "name" do
        name, index = name .. "." .. tokens[index + 2].text, index + 2
    end
    return name
end

---@param globals table<string, true> The names that a script starts with.
---@return table<string, true>
function vocabulary.used(source, globals)
    local tokens, used = significant_tokens(source), {}
    local own = own_names(tokens)
    for index, token in ipairs(tokens) do
        local word, before = token.text, tokens[index - 1].text
        if token.kind == "keyword" or OPERATORS[word] then
            used[word] = not PARTS_OF_OTHERS[word] or nil
        elseif token.kind == "name" and before == ":" then
            used["string." .. word] = string[word] and true
        elseif token.kind == "name" and before ~= "." and not own[word] then
            if LIBRARIES[word] and tokens[index + 1].text == "." then
                used[dotted_name(tokens, index)] = true
            elseif globals[word] and tokens[index + 1].text ~= "=" or before == "function" and word:match("^on%u") then
                used[word] = true
            end
        end
    end
    return used
end

---Asks the program for the names that a script starts with.
function vocabulary.globals(shop)
    local asking = script.single("names.singe", "for name in pairs(_G) do print(name) end")
    return text.set(workshop.clean(shop:play(asking, { frames = 1 }, {})).stdout)
end

local function as_pattern(taught)
    return taught:gsub("%p", "%%%0"):gsub("%%%*$", taught == "*" and "%0" or "[%%w_.]*")
end

-- All that a page's prose has in backticks.
local function quoted_code(this)
    local prose, quoted = {}, {}
    for _, item in ipairs(this.items) do
        prose[#prose + 1] = item.kind == "prose" and item.body or nil
    end
    for code in table.concat(prose, " "):gmatch("`(.-)`") do
        quoted[#quoted + 1] = code
    end
    return table.concat(quoted, "\n")
end

---A test of whether a name is taught by this page or an earlier lesson. An operator need only have been in the prose.
function vocabulary.taught_by(this)
    local patterns, operators = {}, {}
    local last = this.number or tonumber(this.attributes.after) or 0
    for _, name in ipairs(page.names()) do
        local other = page.read(name)
        if name == this.name or other.number and other.number <= last then
            for _, taught in ipairs(other.teaches) do
                patterns[#patterns + 1] = "^" .. as_pattern(taught) .. "$"
            end
            for _, token in ipairs(lua.tokens(quoted_code(other))) do
                operators[token.text] = OPERATORS[token.text]
            end
        end
    end
    return function(word)
        for _, pattern in ipairs(patterns) do
            if word:match(pattern) then
                return true
            end
        end
        return operators[word]
    end
end

---What a page says that it teaches, but never has in backticks.
function vocabulary.unmentioned(this)
    local code, missing = quoted_code(this):gsub(":(%l)", " string.%1"), {}
    for _, taught in ipairs(this.teaches) do
        local pattern = taught:match("^%w") and "%f[%w_]" .. as_pattern(taught) .. "%f[^%w_]" or as_pattern(taught)
        missing[#missing + 1] = not code:match(pattern) and taught or nil
    end
    return missing
end

return vocabulary
