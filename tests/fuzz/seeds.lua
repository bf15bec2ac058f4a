-- For each of libFuzzer's targets: `inputs()`, the files that it starts from, and `words`, what it may put into them.
-- `runs` is for the short run, and takes it about a second.
local scorch = require("support.scorch")
local sound = require("support.sound")
local textures = require("support.textures")

local function read(path)
    return assert(scorch.read(scorch.root .. "/" .. path))
end

local function matches(text, pattern, list)
    list = list or {}
    for found in text:gmatch(pattern) do
        list[#list + 1] = found
    end
    return list
end

local function words(text, list)
    return matches(text, "%S+", list)
end

local function utf16(text)
    return "\255\254" .. text:gsub(".", "%0\0")
end

-- The scripts that a spec holds in long brackets.
local function scripts_in(spec, list)
    return matches(read("tests/spec/" .. spec .. "_spec.lua"), "%[%[(.-)%]%]", list)
end

local seeds = {}

seeds.framefile = {
    runs = 3000,
    words = words(".m2v .mp4 .. ./ \\ - 99999999 input.txt INPUT", { "\r\n", "\26", "\239\187\191", "\254\255" }),
    inputs = function()
        local whole = "..\\vldp\r\n\r\n  -5 A Film.M2V  a note\r\n900\tb.mp4\r\n0 Input.txt\r\n"
        return { ".\n\n0 film.m2v\n", "\n0 a.m2v\r7 b/c.m2v", whole, utf16(whole) }
    end,
}

seeds.input_file = {
    runs = 5000,
    words = matches(read("src/runtime/event_text.c"), '"(%a+)"',
        words("seed date format literal Pad0 Mouse1 Keypad Left Unknown Return # \\x7F \\n 1e9 -0 0x1p3")),
    inputs = function()
        local lines = matches(read("tests/unit/event_text_test.c"):match("LINES(.-)};"), '\n    "(.-)",')
        for index, line in ipairs(lines) do
            lines[index] = index .. " " .. line:gsub("\\(.)", "%1")
        end
        return { read("learn/11-hitting-things.input"), "format 1\nliteral\nseed 7\ndate 9 # a\r\n", unpack(lines) }
    end,
}

seeds.save = {
    runs = 5000,
    words = words([["number:1" number: boolean:true boolean:false bytes: %00 nan -inf -0.0 1e308 9007199254740993 0.1
        \u0000 \ud800\udc00 null true [[[[[[[[ {"a": "version": "values": {} ]] .. "]]]]]]]]"),
    inputs = function()
        local deep = ('{"version":1,"values":{"a":%s1%s}}'):format(("["):rep(200), ("]"):rep(200))
        return { read("tests/data/save-version-1.json"), '{"version":1,"values":{"a":{"number:1":[2]}}}', deep }
    end,
}

seeds.bytecode = {
    runs = 1500,
    words = { "\30\0\128\0", "\255\255\255\127", "\0\0\0\0\0\0\248\127", "\0\0\0\0\0\0\240\255" },
    inputs = function()
        local files = {}
        for _, source in ipairs({
            "local a, b = ... return a + b * 2 - a / b % 3 ^ -b, not a, #'s', a .. b .. 'c', nil, true",
            "for i = 1, 9, 2 do x = i end for k, v in function(_, k) return not k or nil end do y = k and v end",
            "local n = 0 while n < 9 do local m = n f = function() m, n = m + 1, n + 1 end f() end return f()",
            "local t = { 1, 2, a = 3, ... } function t:m(...) return arg.n == 0 or self[1] <= 2 end return t:m(t.a)",
        }) do
            files[#files + 1] = scorch.shell("luac5.1 -o - " .. scorch.write(scorch.folder() .. "/a.lua", source))
        end
        return { scorch.shell("luac5.1 -s -o - tests/bytecode/programs.lua"), unpack(files) }
    end,
}

seeds.shader = {
    runs = 60,
    words = matches(read("src/api/love/graphics/dialect.glsl"), "love_%w+", words([[
        uniform extern varying attribute struct const number bool int uint uvec2 bvec3 ivec4 mat2 mat4x3 [2] [4096]
        Image ArrayImage CubeImage VolumeImage DepthImage Texel MainTex glsl1 glsl3 #define #line #error #endif
    ]], { "#pragma language ", "void effect()", "#ifdef VERTEX\n", "#ifdef PIXEL\n" })),
    inputs = function()
        local effect = "vec4 effect(vec4 c, Image t, vec2 uv, vec2 xy) { return %s; }"
        local position = "attribute vec2 a; vec4 position(mat4 m, vec4 at) { return m * at + a.x; }"
        return {
            position, position .. "\0" .. effect:format("c"), "void effect() { love_Canvases[1] = VaryingColor; }",
            "extern vec4 v[2]; extern mat3 m = mat3(2.0); extern Image i;" .. effect:format("v[1] * Texel(i, m[1].xy)"),
            "#pragma language glsl3\nstruct S { bvec2 b; uint u[2]; }; uniform S s[2]; uniform CubeImage k[2];"
                .. effect:format("vec4(s[1].b, s[0].u[1], 1) * Texel(k[1], c.rgb)"),
            "uniform Block { float f; }; uniform ArrayImage MainTex; void effect() { love_PixelColor = vec4(f); }",
        }
    end,
}

seeds.source = {
    runs = 1500,
    words = words([=[return function end local if then else elseif do while repeat until for in goto ::a:: break
        floor( error( math.floor( f() a:b ... [[ ]] [==[ --[[ -- \z 0x1p-4 1e+9 1LL != // += #! ;]=],
        { "\r\n", "\n\r", "\\\n", " = floor ", "return floor(1) " }),
    inputs = function()
        return scripts_in("singe/errors", {
            "local f = floor function g(a) if a then return f(a, [[x]]) end return math.max\n{ function() end } end",
            "return floor(1) end, error(), function()",
        })
    end,
}

seeds.keymap = {
    runs = 1000,
    words = words("KEY_ SDLK_ BUTTON_ AXIS_ MOUSE_BUTTON GAMEPAD TRUE VLDPVOLUME nan 2147483648 +002 -101 = #"),
    inputs = function()
        local example = read("docs/cabinets.md"):match("    KEY_UP.-\n\n")
        return { example, utf16(example), "GAMEPAD = TRUE\rKEY_UP = 0 0 100\rNONVLDPVOLUME = 9" }
    end,
}

seeds.manifest = {
    runs = 1000,
    words = { "format ", "name ", "script ", "dialect ", "strict", "../", "\r\n" },
    inputs = function()
        local example = "format 1\nname rocks\nscript input.txt\ndialect classic\n"
        return { example, utf16(example) }
    end,
}

seeds.subtitles = {
    runs = 1000,
    words = { "-->", "\r\n\r\n", "99999999999999999999" },
    inputs = function() return { "1\n00:00:01,500 --> 00:00:02.250\nSome\nwords\n\n" } end,
}

seeds.bmfont = {
    runs = 1000,
    words = words("id= x= y= width= height= page= file= xoffset= amount= -1 2147483647", { "\nchar ", "\npage " }),
    inputs = function()
        local lines = matches(read("tests/spec/love/font_spec.lua"):match("blocks.fnt(.-)}"), "\n +.(.-)['\"],%f[\n]")
        return { table.concat(lines, "\r\n") }
    end,
}

seeds.data = {
    runs = 1000,
    words = words("!8 Xi16 i3 I16 s1 z c0 c2147483647 0x =="),
    inputs = function()
        local gzipped = scorch.shell("printf 'words words words' | gzip")
        return { "<!4 bHi3 Xj s2 z c2 f >d x n\n" .. ("\1\0\0\0"):rep(16), gzipped, "\5\0\0\0\80words", "d29yZHM=" }
    end,
}

seeds.texture = {
    runs = 10000,
    words = words("DXT1 DXT5 DX10 BC4S PVR!"),
    inputs = function()
        local files = { textures.PLAIN["bgra.dds"], textures.PLAIN["rg16.dds"] }
        for _, contents in pairs(textures.COMPRESSED) do
            files[#files + 1] = contents
        end
        table.sort(files)
        return files
    end,
}

seeds.radiance = {
    runs = 5000,
    words = { "#?RGBE\n", "FORMAT=32-bit_rle_rgbe\n", "-Y ", " +X ", "16384", "\2\2\0\8" },
    inputs = function()
        return { scorch.shell("convert -size 9x2 gradient: hdr:-"), scorch.shell("convert -size 2x2 gradient: hdr:-") }
    end,
}

seeds.sound = {
    runs = 300,
    words = words("RIFF RIFX RF64 ds64 data OggS fLaC ID3 Xing Info VBRI TAG M.K. 8CHN IMPM IMPS SCRM"),
    inputs = function()
        local blank = ("\1\0"):rep(200)
        local files = {
            sound.module(), "IMPM" .. blank, blank:sub(1, 44) .. "SCRM" .. blank,
            "Extended Module: " .. blank:sub(1, 41) .. "\4\1\20\0\0\0" .. blank,
        }
        for _, format in ipairs({ "wav", "float", "flac", "vorbis", "opus", "mp3" }) do
            files[#files + 1] = sound.tone({ format = format, rate = 8000, seconds = 0.01 })
        end
        return files
    end,
}

seeds.video_index = {
    runs = 5000,
    words = { "\0\0\0\0\0\0\240\63", "\1\0\0\0" },
    inputs = function()
        local one, zero = "\0\0\0\0\0\0\240\63", ("\0"):rep(8)
        local notes = zero .. one .. "\1\0\0\0\1\0\0\0" .. zero .. zero .. "\0\0\0\0\1\0\0\0"
        return { one .. one .. zero .. notes:rep(2) }
    end,
}

return seeds
