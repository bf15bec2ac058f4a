-- The HTML of listings, terminals and pictures.
local text = require("book.text")

local COLUMN = 720 -- The width that pictures are enlarged towards, by a whole factor.
local WIDE = 80 -- A line this long with no space in it is a row of a map, which wrapping would spoil.
local MARKS = { added = "+", removed = "−" }

---@class Line
---@field kind "plain"|"same"|"added"|"removed" `same` is the surroundings of a change.
---@field html string
---@field number integer|false|nil
---@field after_gap boolean|nil

local figure = {}

local function with_code(caption)
    return (text.escape(caption):gsub("`(.-)`", "<code>%1</code>"))
end

local function framed(class, label, body, caption, folded)
    local title = ('<span class="label">%s</span> %s'):format(text.escape(label), with_code(caption or ""))
    if folded then
        return ('<details class="%s"><summary>%s</summary>\n%s</details>'):format(class, title, body)
    end
    return ('<figure class="%s"><figcaption>%s</figcaption>\n%s</figure>'):format(class, title, body)
end

-- Neighbours of one kind make a run, and the page's script gives a button to each run that can be typed.
local function runs(lines)
    local html = {}
    for index, line in ipairs(lines) do
        local before = lines[index - 1]
        if not before or before.kind ~= line.kind or line.after_gap then
            html[#html + 1] = ('%s%s<span class="run %s">'):format(
                before and "</span>" or "", line.after_gap and '<span class="gap">  ⋮\n</span>' or "", line.kind)
        end
        local gutter = line.gutter or ("%3s %s "):format(line.number or "", MARKS[line.kind] or " ")
        html[#html + 1] = ('<span class="line"><span class="gutter">%s</span><span class="text">%s\n</span></span>')
            :format(gutter, line.html)
    end
    return ('<pre tabindex="0"><span class="lines">%s</span></span></pre>'):format(table.concat(html))
end

---@param lines Line[]
function figure.listing(label, lines, caption, folded)
    local class = "listing"
    for _, line in ipairs(lines) do
        class = #text.unmark(line.html):match("^%S*") >= WIDE and "listing wide" or class
    end
    return framed(class, label, runs(lines), caption, folded)
end

---@param exchanges { command: string, output: string }[]
function figure.terminal(exchanges, caption)
    local lines = {}
    for _, exchange in ipairs(exchanges) do
        lines[#lines + 1] = { kind = "command", gutter = "$ ", html = text.escape(exchange.command) }
        for _, line in ipairs(text.lines(exchange.output)) do
            lines[#lines + 1] = { kind = "output", gutter = "", html = text.escape(line) }
        end
    end
    return framed("terminal", "Terminal", runs(lines), caption)
end

function figure.drawing(source, caption)
    return ('<figure class="drawing"><pre tabindex="0">%s</pre>%s</figure>'):format(
        text.escape(source), caption and "<figcaption>" .. with_code(caption) .. "</figcaption>" or "")
end

local function png_size(png)
    local function number_at(at)
        return png:byte(at) * 256 + png:byte(at + 1)
    end
    return number_at(19), number_at(23)
end

---@param crop string|nil "X Y W H"
function figure.picture(address, png, caption, crop)
    local width, height = png_size(png)
    local x, y, across, down = (crop or ("0 0 %d %d"):format(width, height)):match("^(%d+) (%d+) (%d+) (%d+)$")
    assert(x and x + across <= width and y + down <= height, ("The crop must lie in %dx%d."):format(width, height))
    local scale = math.max(1, math.floor(math.min(COLUMN / across, 0.75 * COLUMN / down)))
    return ('<figure class="picture%s"><div style="width:%dpx;aspect-ratio:%d/%d">'
        .. '<img src="%s" alt="%s" style="width:%.4f%%;margin:%.4f%% 0 0 %.4f%%"></div>'
        .. "<figcaption>%s</figcaption></figure>"):format(
        scale > 1 and " enlarged" or "", across * scale, across, down, address, text.escape(caption:gsub("`", "")),
        100 * width / across, -100 * y / across, -100 * x / across, with_code(caption))
end

return figure
