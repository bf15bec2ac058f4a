-- The reference, as tools/reference reads it.
local scorch = require("support.scorch")
local sections = require("reference.sections")

local reference = { sections = sections.read(scorch.root) }

function reference.entries()
    return sections.entries(reference.sections)
end

return reference
