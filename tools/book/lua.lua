-- Reads Lua as far as the book needs: its tokens, their colours, and which function each line is in.
local text = require("book.text")

local lua = {}

local KEYWORDS = text.set([[and break do else elseif end false for function goto if in local nil not or repeat return
    then true until while]])

-- The end of a long bracket that opens at `at`. Scripts that are broken on purpose may never close theirs.
local function long_bracket(source, at)
    local level = source:match("^%[(=*)%[", at)
    return level and (select(2, source:find("]" .. level .. "]", at, true)) or #source)
end

local function quoted(source, at)
    local mark, last = source:sub(at, at), at + 1
    while last <= #source and source:sub(last, last) ~= mark and source:sub(last + 1, last + 1) ~= "\n" do
        last = last + (source:sub(last, last) == "\\" and 2 or 1)
    end
    return last
end

local function token_at(source, at)
    local function through(pattern)
        return (select(2, source:find(pattern, at)))
    end
    if through("^%s") then
        return "space", through("^%s+")
    elseif through("^%-%-") then
        return "comment", long_bracket(source, at + 2) or through("^[^\n]*")
    elseif through("^[\"']") then
        return "string", quoted(source, at)
    elseif through("^%[=*%[") then
        return "string", long_bracket(source, at)
    elseif through("^%d") then
        return "number", through("^%w+%.%d%w*") or through("^%w+")
    elseif through("^[%a_]") then
        return KEYWORDS[source:match("^[%w_]+", at)] and "keyword" or "name", through("^[%w_]+")
    end
    return "symbol", through("^%.+") or through("^[=~<>]=") or through("^.[\128-\191]*")
end

---@return { kind: string, text: string }[]
function lua.tokens(source)
    local tokens, at = {}, 1
    while at <= #source do
        local kind, last = token_at(source, at)
        tokens[#tokens + 1] = { kind = kind, text = source:sub(at, last) }
        at = last + 1
    end
    return tokens
end

local function class_of(token, following)
    if token.kind == "name" then
        return following and following.text == "(" and "call" or token.text:match("^%u[%u%d_]+$") and "constant"
    end
    return token.kind ~= "space" and token.kind ~= "symbol" and token.kind
end

---Each line as HTML.
---@return string[]
function lua.highlight(source)
    local pieces, tokens = {}, lua.tokens(source)
    for index, token in ipairs(tokens) do
        local class, html = class_of(token, tokens[index + 1]), text.escape(token.text)
        pieces[index] = class and html:gsub("[^\n]+", '<span class="' .. class .. '">%0</span>') or html
    end
    return text.lines(table.concat(pieces))
end

---The name of the function that a line starts, if it does so at the margin.
function lua.heading(line)
    return line:match("^function ([%w_.:]+)") or line:match("^local function ([%w_]+)")
end

---For each line, the function that it or the comment that it is in belongs to, or else "top" or "bottom".
---@param lines string[]
---@return string[]
function lua.owners(lines)
    local owners, outside, inside = {}, "top", nil
    for number, line in ipairs(lines) do
        local name = lua.heading(line)
        if name then
            inside, outside = name, "bottom"
            for above = number - 1, 1, -1 do
                if not lines[above]:match("^%-%-") then
                    break
                end
                owners[above] = name
            end
        end
        owners[number] = inside or line == "" and owners[number - 1] or outside
        if line:match("^end%f[%W]") or name and line:match(" end$") then
            inside = nil
        end
    end
    return owners
end

return lua
