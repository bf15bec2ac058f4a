-- Runs the real program. Everything that a spec makes lies in one temporary folder, which goes when the spec ends.
package.path = "tools/?.lua;" .. package.path
local host = require("host")
local lfs = require("lfs")
local picture = require("support.picture")

local scorch = {}

scorch.root = lfs.currentdir()
scorch.program = os.getenv("SCORCH") or scorch.root .. "/build/scorch"

-- Mesa reports each wrong call, and OpenAL ends the program at one.
local STRICT_DRIVERS = { MESA_DEBUG = 1, ALSOFT_TRAP_AL_ERROR = 1 }

-- The settings that leave Mesa with OpenGL ES 3.0 alone, and with none of the extensions that Scorch can do without
-- but the one for drawing on floats, which a Raspberry Pi has.
scorch.EMBEDDED = {
    MESA_GL_VERSION_OVERRIDE = "2.1",
    MESA_GLES_VERSION_OVERRIDE = "3.0",
    MESA_EXTENSION_OVERRIDE = ([[EXT_buffer_storage ARB_buffer_storage EXT_float_blend OES_texture_float_linear
        EXT_texture_norm16 EXT_texture_filter_anisotropic EXT_texture_compression_s3tc EXT_texture_compression_rgtc
        EXT_texture_compression_bptc KHR_texture_compression_astc_ldr]]):gsub("%s*(%S+)", " -GL_%1"),
}
-- Whether every run has those settings.
scorch.is_embedded = os.getenv("SCORCH_EMBEDDED") == "1"

scorch.quote, scorch.shell, scorch.read, scorch.write = host.quote, host.shell, host.read, host.write

local CACHE = host.folder()

require("busted").subscribe({ "exit" }, function()
    host.clean_up()
    return nil, true
end)

-- A new folder holding `files`, a table of names and contents.
function scorch.folder(files)
    local folder = host.folder()
    for name, contents in pairs(files or {}) do
        scorch.write(folder .. "/" .. name, contents)
    end
    return folder
end

-- The shell command that runs the program with no display, no sound device and a data folder of its own, unless `env`
-- says otherwise. It is ended after `seconds` (120; 0 for never). `program` is another to run in its place.
function scorch.command(arguments, env, program, seconds)
    local words = {
        "env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER ALSOFT_DRIVERS=null SDL_AUDIODRIVER=dummy",
        "XDG_DATA_HOME=" .. scorch.quote(scorch.folder()),
        "XDG_CACHE_HOME=" .. scorch.quote(CACHE),
        "LSAN_OPTIONS=print_suppressions=0",
        -- GCC 12's sanitizer guesses the size of a loaded library's thread-local block, and now and then dies of it.
        -- Its slow unwinder dies in compiled Lua.
        "ASAN_OPTIONS=exitcode=99:intercept_tls_get_addr=0:fast_unwind_on_fatal=1 UBSAN_OPTIONS=exitcode=99",
    }
    for _, settings in ipairs({ STRICT_DRIVERS, scorch.is_embedded and scorch.EMBEDDED or {}, env }) do
        for name, value in pairs(settings) do
            words[#words + 1] = name .. "=" .. scorch.quote(value)
        end
    end
    words[#words + 1] = ("timeout %d %s"):format(seconds or 120, scorch.quote(program or scorch.program))
    for _, argument in ipairs(arguments) do
        words[#words + 1] = scorch.quote(argument)
    end
    return table.concat(words, " ")
end

-- Runs the program with exactly these arguments. Options: `cwd`, `env` and `program`.
-- Gives { status, stdout, stderr, headline }, where the headline is the first line of stderr.
function scorch.execute(arguments, options)
    options = options or {}
    local out = scorch.folder()
    local status = scorch.shell(("cd %s; %s </dev/null >%s/stdout 2>%s/stderr; echo $?"):format(
        scorch.quote(options.cwd or out), scorch.command(arguments, options.env, options.program), out, out))
    local stderr = scorch.read(out .. "/stderr")
    assert(not stderr:find("Mesa: User error"), stderr)
    return {
        status = tonumber(status), stdout = scorch.read(out .. "/stdout"), stderr = stderr,
        headline = stderr:match("^[^\n]*"),
    }
end

-- Plays the game at `path` headless. Options, besides those of `execute`: `frames` (1; false for no limit), `seed` (1),
-- `input` (the text of an input file), `args` (more arguments), `game_args` (those after `--`), and `screenshot` and
-- `audio`, which add to the result `png` and `picture`, and `wav`.
function scorch.play(path, options)
    options = options or {}
    local out = scorch.folder()
    local arguments = { "--headless", "--seed", options.seed or 1, path, unpack(options.args or {}) }
    local function add(flag, value)
        if value then
            table.insert(arguments, flag)
            table.insert(arguments, value)
        end
    end
    add("--frames", options.frames == nil and 1 or options.frames)
    add("--input", options.input and scorch.write(out .. "/input.txt", options.input))
    add("--screenshot", options.screenshot and out .. "/screenshot.png")
    add("--audio-out", options.audio and out .. "/audio.wav")
    for index, argument in ipairs(options.game_args or {}) do
        arguments[#arguments + 1] = index == 1 and "--" or nil
        arguments[#arguments + 1] = argument
    end
    local run = scorch.execute(arguments, options)
    run.png, run.wav = scorch.read(out .. "/screenshot.png"), scorch.read(out .. "/audio.wav")
    run.picture = run.png and picture.decode(run.png)
    return run
end

-- Plays a strict script, given as text, in a folder of its own with the option `files`. The result has `folder` too.
function scorch.run(source, options)
    local folder = scorch.folder(options and options.files)
    local run = scorch.play(scorch.write(folder .. "/game.singe", source), options)
    run.folder = folder
    return run
end

-- Gives back a run that ended well and complained of nothing. Any other is an error.
function scorch.went_well(run)
    assert(run.status == 0 and run.stderr == "", ("status %d\n%s%s"):format(run.status, run.stdout, run.stderr))
    return run
end

-- As `run`, but it must go well.
function scorch.succeed(source, options)
    return scorch.went_well(scorch.run(source, options))
end

return scorch
