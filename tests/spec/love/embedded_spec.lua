-- Where OpenGL ES has rules of its own.
local desktop = require("support.desktop")
local love = require("support.love")
local scorch = require("support.scorch")

local ART = [[
    local g = love.graphics
    local function effect(head, body)
        return g.newShader(("%s\nvec4 effect(vec4 color, Image texture, vec2 uv, vec2 at) { %s }"):format(head, body))
    end
]]

describe("on OpenGL ES", function()
    it("the tests have version 3.0, without its extensions", function()
        local run = love.run([[
            local g = love.graphics
            local formats = g.getImageFormats()
            print(select(2, g.getRendererInfo()):match("OpenGL ES %S+"))
            show(g.getSystemLimits().anisotropy, formats.r16, formats.DXT1, formats.BC4, formats.BC7, formats.ASTC4x4)
        ]], { embedded = true })
        assert.equal("OpenGL ES 3.0\n1 false false false false false\n", run.stdout)
    end)

    it("a Canvas of any format is drawn on and read back", function()
        love.same(ART .. [[
            for format in ("r8 rg8 rgba8 srgba8 rgba4 rgb5a1 rgb565 rgb10a2 rg11b10f r16f rg16f rgba16f r32f rg32f "
                .. "rgba32f"):gmatch("%S+") do
                local canvas = g.newCanvas(3, 2, { format = format })
                g.setCanvas(canvas)
                g.clear(0.4, 1, 0.2, 1)
                g.setColor(1, 0, 1) g.rectangle("fill", 2, 1, 1, 1)
                g.setCanvas()
                local pixels = canvas:newImageData()
                show(format, { pixels:getPixel(0, 0) }, { pixels:getPixel(2, 1) })
            end
        ]], { embedded = true })
    end)

    it("floats and depths reach a shader whole", function()
        love.same_picture(ART .. [[
            local pixels = love.image.newImageData(2, 2, "rgba32f")
            pixels:mapPixel(function() return 1000.25, 0, 0, 1 end)
            g.setShader(effect("", "return vec4(fract(Texel(texture, uv).r), 1.0, 0.0, 1.0);"))
            g.draw(g.newImage(pixels), 0, 0, 0, 10)
            g.draw(g.newImage(pixels, { mipmaps = true }), 30, 0, 0, 0.5)

            local depths = g.newCanvas(8, 8, { format = "depth24", readable = true })
            g.setCanvas({ g.newCanvas(8, 8), depthstencil = depths }) g.clear(false, false, 0.5002) g.setCanvas()
            g.setShader(effect("", "return vec4(vec3((Texel(texture, uv).r - 0.5) * 2000.0), 1.0);"))
            g.draw(depths, 40, 0)
        ]], { embedded = true })
    end)

    it("a shader may have names that only it reserves", function()
        love.same_picture(ART .. [[
            local shader = effect("extern vec4 buffer; extern number patch;",
                "vec4 sample = buffer; return sample * patch;")
            shader:send("buffer", { 1, 0.5, 0, 1 }) shader:send("patch", 0.8)
            g.setShader(shader) g.rectangle("fill", 0, 0, 20, 20)
        ]], { embedded = true })
    end)

    it("a uniform may have a value to begin with", function()
        love.same_picture(ART .. [[
            local shaders = {
                effect("extern number a = 0.5, b = 1e-1; uniform int c=7/2;",
                    "return vec4(a, b, float(c) / 9.0, 1.0);"),
                effect("uniform vec4 a /* = 1 */ =\nvec4(98.0/255.0, 0.5 * 1.5, .25f, 1);", "return a;"),
                effect("// extern vec3 a = vec3(1.0);\nextern vec3 a; extern vec3 b = vec3(0.3); extern bool c = true;",
                    "return vec4(c ? a + b : a, 1.0);"),
                effect("extern mat2 a = mat2(0.5), b = mat2(0.1, 0.2, -0.3, 0.4); extern bool c = false;",
                    "number d = 1.0; return vec4(a * vec2(1.0, 0.4), c ? 1.0 : b[0].y - b[1].x, d);"),
            }
            for i, shader in ipairs(shaders) do g.setShader(shader) g.rectangle("fill", i * 10, 0, 8, 8) end
            shaders[1]:send("a", 1) g.setShader(shaders[1]) g.rectangle("fill", 0, 0, 8, 8)
        ]], { embedded = true })
    end)

    it("a shader may write 2 for 2.0, from version 3.1", function()
        local game = scorch.folder({ ["main.lua"] = ART .. [[
            effect("", "number half_way = 1; return color * half_way / 2;")
            print(select(2, g.getRendererInfo()):match("OpenGL ES %S+"))
        ]] })
        local env = { MESA_GL_VERSION_OVERRIDE = "2.1", MESA_GLES_VERSION_OVERRIDE = "3.1" }
        local run = scorch.play(game, { env = env })
        assert.same({ "OpenGL ES 3.1\n", "" }, { run.stdout, run.stderr })
    end)

    it("a window shows a gamma-correct game with MSAA, and goes on showing it while it is held", function()
        local game = desktop.open({ "--boxes", scorch.folder({
            ["conf.lua"] = "function love.conf(t) t.gammacorrect, t.window.msaa = true, 4 end",
            ["main.lua"] = [[
                function love.draw()
                    love.graphics.setColor(0.2, 0.4, 0.8)
                    love.graphics.rectangle("fill", 0, 0, 400, 300)
                end]],
        }) }, scorch.EMBEDDED)
        local function is_right(seen)
            local red, green, blue = seen:rgba(200, 200)
            return math.abs(red - 51) + math.abs(green - 102) + math.abs(blue - 204) <= 3
                and seen:at(200, 400) == "000000"
        end
        game:wait_to_see("the rectangle", is_right)
        game:x("key F9 sleep 0.3")
        assert.is_true(is_right(game:look()))
        game:interrupt()
        assert.equal("", game:read("stderr"))
    end)
end)
