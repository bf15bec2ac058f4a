-- The search's index: a script, since a page that was opened from a file may load nothing else.
local cjson = require("cjson")
local text = require("book.text")

local search = {}

-- Listings would drown the prose, but a reader may well search for a message.
local function words_of(html)
    local kept = html:gsub('<(%l+) class="listing[^"]*">.-</pre></%1>', ""):gsub('<span class="label">.-</span>', "")
    return (text.unmark(kept:gsub("</t[dh]>", " ")):gsub("%s+", " "):gsub("^ ", ""))
end

---One entry for each heading: { address, heading, page's title, text, names that it teaches }.
---@param leaves Leaf[]
function search.entries(leaves)
    local entries, known_signs = {}, {}
    for _, leaf in ipairs(leaves) do
        local untaught = { unpack(leaf.teaches) }
        for attributes, heading, body in (leaf.html .. "<h1"):gmatch("[1-3]([^<>]*)>([^\n]-)</h[1-3]>(.-)<h%f[1-3]") do
            local anchor, words, taught = attributes:match('id="(.-)"'), words_of(body), {}
            for index = #untaught, 1, -1 do
                if text.holds(body, "<code>" .. text.escape(untaught[index])) then
                    table.insert(taught, table.remove(untaught, index))
                end
            end
            -- A sign such as `%` is taught where the book first has it alone.
            for code in body:gmatch("<code>(.-)</code>") do
                local sign = text.unmark(code):match("^%p+$")
                if sign and leaf.number and not known_signs[sign] then
                    known_signs[sign], taught[#taught + 1] = true, sign
                end
            end
            entries[#entries + 1] = {
                leaf.address .. (anchor and "#" .. anchor or ""), text.unmark(heading), leaf.full_title, words,
                table.concat(taught, " "),
            }
        end
    end
    return entries
end

function search.script(entries)
    return "useSearchIndex(" .. cjson.encode(entries) .. ");\n"
end

return search
