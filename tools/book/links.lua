-- Follows every link of the built site. None may be broken, and nothing may be loaded from elsewhere.
local cjson = require("cjson")
local system = require("book.system")
local text = require("book.text")

local links = {}

---@return string[] faults
function links.faults(folder)
    local faults, contents = {}, {}
    local function follow(from, address)
        local file, anchor = address:match("^([^#]*)#?(.*)")
        local path = folder .. "/" .. (file == "" and from or from:gsub("[^/]*$", "") .. file)
        contents[path] = contents[path] or system.read(path)
        if not contents[path] or anchor ~= "" and not text.holds(contents[path], 'id="' .. anchor .. '"') then
            faults[#faults + 1] = ("%s: %s leads nowhere."):format(from, address)
        end
    end
    for _, file in ipairs(system.files(folder)) do
        local html = file:match("%.html$") and system.read(folder .. "/" .. file) or ""
        for attribute, address in html:gmatch(' (%l+)="([^"]*)"') do
            if attribute == "src" or attribute == "href" and not address:match("^https://") then
                follow(file, address)
            end
        end
    end
    for _, entry in ipairs(cjson.decode(system.read(folder .. "/search-index.js"):match("%[.*%]"))) do
        follow("search-index.js", entry[1])
    end
    return faults
end

return links
