local love = require("support.love")
local scorch = require("support.scorch")
local video = require("support.video")

-- LÖVE decodes on a thread that follows the real clock, so a script waits for it. Each picture lasts a second.
local FILES = {
    ["bars.ogv"] = video.numbered("ogv", video.THEORA, { rate = 1, frames = 8, first = 20, sound = "0:s=22050" }),
    ["card.ogv"] = video.ffmpeg("-f lavfi -i testsrc=s=100x70:r=1:d=4 -pix_fmt yuv420p " .. video.THEORA, "ogv"),
    ["words.txt"] = "Not a video.",
}

describe("love.video", function()
    it("answers as LÖVE does", function()
        love.same([[
            local function names(object)
                local list = {}
                for name in pairs(getmetatable(object) or object) do list[#list + 1] = name end
                table.sort(list)
                return table.concat(list, " ")
            end
            local stream = love.video.newVideoStream("card.ogv")
            local card = love.graphics.newVideo(stream, { dpiscale = 3 })
            show(names(love.video), names(stream), names(card))
            show(stream, stream:typeOf("Stream"), stream:getFilename(), card,
                card:typeOf("Drawable"), card:typeOf("Texture"))
            show(card:getStream() == stream, card:getSource(), card:getWidth(), card:getHeight(), card:getDimensions())
            show(card:getPixelWidth(), card:getPixelHeight(), card:getPixelDimensions())
            show(card:getFilter())
            card:setFilter("nearest", "linear", 2)
            show(card:getFilter())
            show(card:isPlaying(), card:tell(), card:play(), stream:isPlaying(), card:pause(), card:isPlaying())
            card:seek(2.5)
            show(card:tell(), stream:tell(), card:rewind(), card:tell())

            local bars = love.graphics.newVideo(love.filesystem.newFile("bars.ogv"))
            local source = bars:getSource()
            show(source, source:getType(), source:getChannelCount(), math.floor(source:getDuration()), source:clone())
            show(bars:play(), source:isPlaying(), source:pause(), bars:isPlaying())
            bars:seek(3)
            stream:setSync(bars:getStream())
            show(source:tell(), bars:tell(), card:tell())
            bars:setSource()
            source:seek(1)
            show(bars:getSource(), bars:tell(), card:tell())
            show(love.graphics.newVideo("bars.ogv", { audio = false }):getSource())

            try(function() love.graphics.newVideo("card.ogv", { audio = true }) end)
            try(function() love.graphics.newVideo("card.ogv", true) end)
            try(function() love.video.newVideoStream("gone.ogv") end)
            try(function() love.video.newVideoStream({}) end)
            try(function() stream:setSync(1) end)
            show((pcall(love.graphics.newVideo, "words.txt")))
        ]], { files = FILES })
    end)

    it("draws as LÖVE does: plain, tinted, not yet played, paused and through a shader", function()
        love.same_picture([[
            local graphics = love.graphics
            local card, waiting, held =
                graphics.newVideo("card.ogv"), graphics.newVideo("card.ogv"), graphics.newVideo("bars.ogv")
            card:play()
            held:play()
            love.timer.sleep(0.2)
            graphics.draw(held)
            held:pause()
            held:seek(5)
            love.timer.sleep(0.1)
            graphics.clear(0, 0, 0.5, 1)
            graphics.draw(card)
            graphics.draw(waiting, 100, 0, 0, 0.5)
            graphics.draw(held, 160, 0)
            graphics.setColor(1, 0.5, 0.5, 0.75)
            card:setFilter("nearest")
            graphics.draw(card, 0, 70, 0, 2)
            card:setFilter("linear")
            graphics.setShader(graphics.newShader(
                "void effect() { love_PixelColor = VideoTexel(VaryingTexCoord.yx).bgra; }"))
            graphics.draw(card, 200, 70)
        ]], { files = FILES, width = 300, height = 210, tolerance = 2 })
    end)

    it("shows the picture that is due, with or without its sound, and stops at the end", function()
        local files = { ["v.mp4"] = video.numbered("mp4", video.H264, { rate = 30, frames = 40, sound = "0" }) }
        files["main.lua"] = [[
            local videos = { love.graphics.newVideo("v.mp4"), love.graphics.newVideo("v.mp4", { audio = false }) }
            local canvas, frame = love.graphics.newCanvas(128, 64), 0
            function love.draw()
                frame = frame + 1
                for _, video in ipairs(videos) do
                    if frame == 1 then video:play() elseif frame == 22 then video:seek(1) end
                    canvas:renderTo(function() love.graphics.draw(video) end)
                    local pixels, number = canvas:newImageData(), 0
                    for bar = 0, 15 do
                        number = number + math.floor(pixels:getPixel(bar * 8 + 4, 9) + 0.5) * 2 ^ bar
                    end
                    if frame == 21 or frame == 26 or frame == 60 then
                        io.write(number, video:isPlaying() and "> " or " ")
                    end
                end
            end
        ]]
        local run = scorch.play(scorch.folder(files), { frames = 60 })
        assert.equal("10> 10> 32> 32> 39 39 ", run.stdout .. run.stderr)
    end)
end)
