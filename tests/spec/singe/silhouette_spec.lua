local picture = require("support.picture")
local scorch = require("support.scorch")

local ALPHAS = { ["#"] = "ff", ["+"] = "80", ["-"] = "7f", ["."] = "00" }

local function png_of(rows)
    return picture.make(#rows[1], #rows, function(x, y)
        return "ffffff" .. ALPHAS[rows[y + 1]:sub(x + 1, x + 1)]
    end)
end

-- Two pixels side by side: the left is solid in the first frame, and the right in the second.
local function gif_frame(codes)
    return "\x21\xf9\4\9\10\0\0\0" .. "\x2c\0\0\0\0\2\0\1\0\0" .. "\2\2" .. codes .. "\0"
end

local FILES = {
    ["dot.png"] = png_of({ "#" }),
    ["clear.png"] = png_of({ "--", ".." }),
    ["faint.png"] = png_of({ "----", "--+-", "----" }),
    ["hook.png"] = png_of({ "........", ".#####..", ".#......", ".#..#...", ".####...", "........" }),
    ["blink.gif"] = "GIF89a\2\0\1\0\x80\0\0\0\0\0\xff\xff\xff" .. gif_frame("\x0c\x0a") .. gif_frame("\x44\x0a") .. ";",
}

local LOAD = [[
    local dot, clear, faint = spriteLoad("dot.png"), spriteLoad("clear.png"), spriteLoad("faint.png")
    local hook, blink = spriteLoad("hook.png"), spriteLoad("blink.gif")
]]

local function output_of(source)
    return scorch.succeed(LOAD .. source, { files = FILES }).stdout
end

describe("collideSprites and spriteGetBounds", function()
    it("count a pixel as solid from alpha 128", function()
        assert.equal("2\t1\t1\t1\ntrue\tfalse\n0\t0\t0\t0\nfalse\n", output_of([[
            print(spriteGetBounds(faint))
            print(collideSprites(faint, 0, 0, dot, 2, 1), collideSprites(faint, 0, 0, dot, 1, 1))
            print(spriteGetBounds(clear))
            print(collideSprites(clear, 0, 0, clear, 0, 0))
        ]]))
    end)

    it("place sprites as spriteDraw does, at any distance", function()
        assert.equal("true\tfalse\ttrue\tfalse\n", output_of([[
            print(collideSprites(dot, 5.9, 5.9, dot, 5.1, 5), collideSprites(dot, 5.9, 5, dot, 6, 5),
                collideSprites(dot, -0.9, 0, dot, 0.9, 0), collideSprites(hook, -1e300, 1e300, hook, 1e300, -1e300))
        ]]))
    end)

    it("follow the frame of an animation", function()
        assert.equal(("0\ttrue\n1\tfalse\n"):rep(2), output_of([[
            for frame = 0, 3 do
                spriteAnimSetFrame(blink, frame % 2)
                print(spriteGetBounds(blink), collideSprites(blink, 0, 0, dot, 0, 0))
            end
        ]]))
    end)

    it("agree with every pixel that spriteDraw shows, in any pose", function()
        local poses = "{ 0, 1, 1 }, { 90, 1, 1 }, { 180, 3, 2 }, { 0, -2, 1 }, { 0, 0, 1 }, { 30, 3, 3 }, "
            .. "{ -115, 2.3, -3.1 }, { 0, 1, 1 }"
        local run = scorch.succeed(LOAD .. "local poses = { " .. poses .. [[ }
            function onOverlayUpdate()
                for index, pose in ipairs(poses) do
                    spriteRotateAndScale(hook, unpack(pose))
                    spriteDraw(hook, index * 40, 0)
                    for y = 0, 39 do
                        for x = index * 40, index * 40 + 39 do
                            io.write(collideSprites(hook, index * 40, 0, dot, x, y) and "#" or ".")
                        end
                    end
                    print()
                end
            end
        ]], { files = FILES, screenshot = true })
        local drawn = {}
        for index = 1, 8 do
            drawn[index] = table.concat(run.picture:sketch(index * 40, 0, 40, 40)) .. "\n"
        end
        assert.equal(12 * 6, select(2, drawn[3]:gsub("#", "")))
        assert.equal(table.concat(drawn), run.stdout)
    end)

    it("give bounds that follow the pose", function()
        assert.equal("1\t1\t5\t4\n1\t1\t4\t5\n4\t3\t10\t12\n0\t0\t0\t0\n", output_of([[
            for _, pose in ipairs({ { 0, 1, 1 }, { 90, 1, 1 }, { 0, -2, 3 }, { 0, 0, 0 } }) do
                spriteRotateAndScale(hook, unpack(pose))
                print(spriteGetBounds(hook))
            end
        ]]))
    end)

    it("refuse a sprite that is scaled past the limit", function()
        local source = "spriteScale(dot, 20000) collideSprites(hook, 0, 0, dot, 0, 0)"
        local run = scorch.run(LOAD .. source, { files = FILES })
        assert.matches("^3:collideSprites:  The sprite is scaled too large .* 20000x20000 is past", run.headline)
        assert.equal(1, run.status)
    end)
end)
