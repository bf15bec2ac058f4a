-- A model of a five-pointed star, a metre across, as the text of an OBJ file.
local lines = { "v 0 0 0.18", "v 0 0 -0.18" }
for corner = 0, 9 do
    local angle, radius = corner * math.pi / 5, corner % 2 == 0 and 0.5 or 0.23
    lines[#lines + 1] = ("v %.3f %.3f 0"):format(-math.sin(angle) * radius, math.cos(angle) * radius)
end
for corner = 0, 9 do
    local this, beside = 3 + corner, 3 + (corner + 1) % 10
    lines[#lines + 1] = ("f 1 %d %d\nf 2 %d %d"):format(this, beside, beside, this)
end
return table.concat(lines, "\n") .. "\n"
