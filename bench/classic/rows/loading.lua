-- At the two sizes a picture is 32 and 1,000 pixels square, a sound lasts 0.1 and 10 seconds, and a font is of 9 and
-- 108 pixels. A picture or a font is drawn once, since either engine may put off work until then.
local props = require("props")

local LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

local function drawn(sprite)
    spriteDraw(unpack(props.IS_STRICT and { sprite, 0, 0 } or { 0, 0, sprite }))
    return sprite
end

local function printed(font)
    fontPrint(0, 0, LETTERS)
    return font
end

local function contents_of(name)
    local file = assert(io.open(name, "rb"))
    return file:read("*a"), file:close()
end

local groups = {
    props.globals(function() return { file = props.MEDIA .. "font.ttf", printed = printed } end, {
        once = true, usual = 20, "fontUnload(printed(it.fontLoad(file, 8 + n / 2)))",
        "fontUnload(it.fontLoad(file, 8 + n / 2))", "fontUnload(printed(it.fontLoadBuiltIn(8 + n / 2)))",
    }),
}

local function of_files(types, ...)
    for file_type in types:gmatch("%w+") do
        groups[#groups + 1] = props.globals(function(n)
            local file = ("%s%d.%s"):format(props.MEDIA, n, file_type)
            return { file = file, data = contents_of(file), drawn = drawn }
        end, { once = true, note = file_type, ... })
    end
end

of_files("png jpg bmp", "spriteUnload(drawn(it.spriteLoad(file)))")
of_files("png", "spriteUnload(drawn(it.spriteLoadData(data)))", "spriteUnload(drawn(it.spriteLoadFrames(4, file)))")
of_files("wav", "soundUnload(it.soundLoad(file))", "soundUnload(it.soundLoadData(data))")

return groups
