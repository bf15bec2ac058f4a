-- Plain text and HTML.
local text = {}

---@return string[]
function text.lines(source)
    local lines = {}
    for line in source:gsub("[^\n]$", "%0\n"):gmatch("(.-)\n") do
        lines[#lines + 1] = line
    end
    return lines
end

function text.join(lines)
    return #lines > 0 and table.concat(lines, "\n") .. "\n" or ""
end

function text.holds(whole, part)
    return whole:find(part, 1, true) ~= nil
end

function text.replace(whole, old, new)
    return (whole:gsub(old:gsub("%p", "%%%0"), function() return new end))
end

---@return table<string, true>
function text.set(words)
    local set = {}
    for word in words:gmatch("%S+") do
        set[word] = true
    end
    return set
end

function text.sorted_keys(map)
    local keys = {}
    for key in pairs(map) do
        keys[#keys + 1] = key
    end
    table.sort(keys)
    return keys
end

function text.escape(plain)
    return (plain:gsub('[&<>"]', { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;" }))
end

-- Asciidoctor writes quotation marks and dashes as numbers, all of which take three bytes or fewer.
local function utf8(code)
    if code < 0x80 then
        return string.char(code)
    elseif code < 0x800 then
        return string.char(0xC0 + bit.rshift(code, 6), 0x80 + code % 64)
    end
    return string.char(0xE0 + bit.rshift(code, 12), 0x80 + bit.rshift(code, 6) % 64, 0x80 + code % 64)
end

---What a piece of HTML says.
function text.unmark(html)
    return (html:gsub("<[^>]*>", ""):gsub("&(#?%w+);", function(name)
        local code = name:match("^#(%d+)$")
        return code and utf8(tonumber(code)) or ({ amp = "&", lt = "<", gt = ">", quot = '"' })[name]
    end))
end

return text
