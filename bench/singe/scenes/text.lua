-- 300 paragraphs, a third of which change every frame. Singe does not wrap text, so they come with their line breaks.
local tick = 0
fontLoad("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", 12)
fontQuality(FONT_QUALITY_BLENDED)

return {
    update = function() tick = tick + 1 end,
    draw = function()
        for i = 0, 299 do
            local score = i % 3 == 0 and tick * i or i
            fontPrint(i % 6 * 130, math.floor(i / 6) * 12,
                "Pilot " .. i .. " broke " .. score .. "\nrocks and kept every\nlife")
        end
    end,
}
