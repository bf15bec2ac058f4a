-- Finds AsciiDoc that was not understood, and so would reach the reader as it was typed.
local text = require("book.text")

local markup = {}

local SIGNS = {
    "%+%+%+", "xref:", "|===", "^=+ ", "^%-%-%-%-", "^%[%l+[],=]", "%l::%S*%[", "^%* ", "^%. ",
    "%f[%w_]_%a[^_]*_%f[^%w_]", "%*%a[^*]*%*",
}

---@param html string
---@return string[] leaks The lines that have some.
function markup.leaks(html)
    local leaks = {}
    for _, line in ipairs(text.lines(text.unmark((html:gsub("<pre.-</pre>", ""):gsub("<code.-</code>", "CODE"))))) do
        for _, sign in ipairs(SIGNS) do
            if line:find(sign) then
                leaks[#leaks + 1] = line
                break
            end
        end
    end
    return leaks
end

return markup
