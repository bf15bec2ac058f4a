std = "luajit"
max_line_length = 120

-- A strict script sees what the engine declares.
local singe = { "utf8", "SCANCODE", "CONTROLLER_AXIS", "CONTROLLER_BUTTON" }
local sources = require("io").popen("cat src/api/singe/*.c src/api/singe/classic/*.c src/api/singe/space/*.c src/api/kit/*.c"):read("*a")
for _, pattern in ipairs({ "/// (%w+)%(", "SAME_IN_LUA%((%u[%u%d_]+)%)", '{"(%u[%u%d_]+)", ' }) do
    for name in sources:gmatch(pattern) do
        singe[#singe + 1] = name
    end
end
files["**/*.singe"] = { read_globals = singe, allow_defined_top = true, ignore = { "131" } }

files["tests/spec"] = { std = "+busted" }
files["tests/book"] = { std = "+busted" }
files["tests/fuzz/*_spec.lua"] = { std = "+busted" }

-- These fit Lua's own libraries to the engine.
files["src/script/setup.lua"] = { globals = { "coroutine", "os" } }
files["src/script/fence.lua"] = { globals = { "os", "package" } }
files["src/script/doors.lua"] = { globals = { "jit" } }
files["src/api/singe/libraries.lua"] = { globals = { "dofile", "loadfile", "io", "os", "table" } }
files["src/api/singe/drafts.lua"] = { globals = { "os" } }
files["src/api/singe/classic/libraries.lua"] = { globals = { "dofile", "tonumber", "math", "os", "string" } }

-- These run with only what setup.lua returns.
stds.pristine = {
    read_globals = { "concat", "ipairs", "jit_util", "max", "min", "next", "rawget", "sort", "tonumber", "tostring",
        "type" },
}
files["src/script/hints.lua"] = { std = "pristine" }
files["src/api/love/hints.lua"] = { std = "pristine" }
files["src/script/report.lua"] = { std = "pristine" }

for _, path in ipairs({ "src/api/love", "bench/love", "bench/calls", "bench/start", "learn/love",
    "book/steps/movement-in-love", "tests/support/love_*.lua" }) do
    files[path] = { globals = { "love" } }
end
files["src/app/new/starter/*.lua"] = { globals = { "love" } }
files["tests/spec/love/physics"] = { read_globals = { "love", "show", "try" } }
files["tools/art/film"] = { read_globals = singe }
files["bench/singe"] = { read_globals = singe, std = "max" }
files["bench/classic"] = { read_globals = singe }
files["bench/classic/replay.singe"] = { globals = { "math", "os" } }
files["bench/replay"] = { globals = { "love", "os" } }
files["tests/fuzz/calls"] = {
    read_globals = singe, globals = { "love", "lfs", "md5", "random", "onOverlayUpdate", "onShutdown" },
}
