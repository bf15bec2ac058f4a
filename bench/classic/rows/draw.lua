-- What games call once for each thing on the screen.
local props = require("props")

local SOLID, SHADED, BLENDED = 1, 2, 3
local font = fontLoad(props.MEDIA .. "font.ttf", 18)

-- The first use of each page of the vertex buffer is not a cost of whichever row comes first.
for _ = 1, 300000 do
    overlayPlot(0, 0)
end

---@param quality integer
---@return fun(): table
local function things(quality)
    return function()
        fontSelect(font)
        fontQuality(quality)
        colorForeground(255, 200, 0)
        local strip = spriteLoadFrames(4, props.MEDIA .. "strip.png")
        spriteRotateFrame(unpack(props.IS_STRICT and { strip, 30, 2 } or { 30, 2, strip }))
        return {
            rock = spriteLoad(props.MEDIA .. "rock.png"), panel = spriteLoad(props.MEDIA .. "panel.png"), strip = strip,
            spinner = spriteLoad(props.MEDIA .. "spinner.gif"), label = fontToSprite("INSERT COIN"), font = font,
            style = { color = { 255, 0, 0 }, outline = false },
        }
    end
end

local groups = {
    props.globals(things(SOLID), {
        "spriteDraw(x, y, rock)", "spriteDraw(x, y, true, rock)", "spriteDraw(x, y, x + 47, y + 47, rock)",
        "spriteDraw(x, y, spinner)", "spriteDrawFrame(x, y, i % 4 + 1, strip)", "spriteDrawFrame(x, y, 2, 1, strip)",
        "spriteDrawGrid(x, y, panel, 24, 24, 24, 24)", "spriteDrawRotatedFrame(x, y, strip)",
        "overlayPlot(x, y)", "overlayLine(x, y, x + 40, y + 25)", "overlayBox(x, y, x + 23, y + 23)",
        "overlayCircle(x, y, 10)", "overlayEllipse(x, y, x + 40, y + 20)", "overlayFillBox(x, y, x + 23, y + 23)",
        "overlayFillCircle(x, y, 10)", "overlayFillEllipse(x, y, x + 40, y + 20)",
        "colorForeground(i % 256, 255, 0); overlayBox(x, y, x + 23, y + 23)",
    }),
    props.globals(things(SOLID), {
        usual = 100, "spriteDraw(x, y, panel)", "overlayCircle(x, y, 100)", "overlayFillCircle(x, y, 100)",
        "overlayCircle(x, y, 40 + i % 100)",
        "overlayBox(x, y, x + 300, y + 120)", "overlayLine(x, y, 400, 300)", "overlayClear",
        "spriteRotate(x, rock); spriteDraw(x, y, rock)", "spriteScale(1 + t, rock); spriteDraw(x, y, rock)",
        "spriteRotateAndScale(x, 1 + t, rock); spriteDraw(x, y, rock)",
        "spriteRotateFrame(x, 2, strip); spriteDrawRotatedFrame(x, y, strip)",
        'overlayPrint(x, y, "INSERT COIN")', 'overlayPrint(x, y, "INSERT COIN", style)',
    }),
}

for note, quality in pairs({ solid = SOLID, shaded = SHADED, blended = BLENDED }) do
    groups[#groups + 1] = props.globals(things(quality), {
        usual = 100, note = note, 'fontPrint(x, y, "INSERT COIN")', "fontPrint(x, y, i * 250)",
        "spriteDraw(x, y, label)", 'fontToSprite("INSERT COIN")', "spriteUnload(it.fontToSprite(i * 250))",
    })
end

return groups
