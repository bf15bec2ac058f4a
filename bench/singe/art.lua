-- The movers of ../love/art.lua, and its discs as sprites.
local art = dofile("../love/art.lua")

---A TGA is a short header and then the pixels.
function art.disc(size, r, g, b)
    local parts, half = { string.pack("<BBBi5i4HHBB", 0, 0, 2, 0, 0, size, size, 32, 40) }, size / 2
    for i = 0, size * size - 1 do
        local inside = (i % size + 0.5 - half) ^ 2 + (math.floor(i / size) + 0.5 - half) ^ 2 <= half ^ 2
        parts[#parts + 1] = string.char(b * 255, g * 255, r * 255, inside and 255 or 0)
    end
    return spriteLoadData(table.concat(parts))
end

return art
