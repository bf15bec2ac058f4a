-- Turns AsciiDoc into the HTML of a page's body, which the site then frames.
local system = require("book.system")

local asciidoctor = {}

local COMMAND = "asciidoctor --embedded --failure-level WARN -a showtitle -a experimental -a idprefix -a idseparator=-"

---Writes NAME.html beside each NAME.adoc. A warning is a failure.
---@param sources string[]
function asciidoctor.convert(sources)
    system.execute(COMMAND .. (" %s"):rep(#sources), unpack(sources))
end

return asciidoctor
