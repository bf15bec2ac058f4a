-- Makes the lessons' pictures and sounds. From the repository's root: luajit tools/art/make.lua
package.path = "tools/art/?.lua;tools/?.lua"
local host = require("host")

local PAINTERS = { "arcade", "cards", "garden", "hills", "lettering", "rock", "ship", "sky", "warehouse", "yard" }

for _, module in ipairs(PAINTERS) do
    for name, picture in pairs(require(module)) do
        picture:save("learn/art/" .. name .. ".png")
    end
end

for _, module in ipairs { "chimes", "effects", "music" } do
    for name, track in pairs(require(module)) do
        track:save("learn/sound/" .. name)
    end
end

host.write("learn/art/star.obj", (require("star")))

-- A game in a folder of its own reads nothing outside it, so it has copies.
for _, file in ipairs { "art/warehouse.png", "art/well-done.png", "sound/fanfare.ogg", "sound/push.wav" } do
    host.write("learn/15-maps-and-modules/" .. file, host.read("learn/" .. file))
end
