-- Makes and plays small games for Hypseus.
local scorch = require("support.scorch")
local video = require("support.video")

local classic = {}

classic.FRAMEFILE = ".\n\n0 film.m2v\n"
classic.FONT = scorch.read("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
-- 128x64, so that the overlay is 64x32.
classic.FILM = video.numbered("m2v", video.MPEG2)

-- `files` and a disc, each under `prefix`.
function classic.with_disc(files, prefix)
    local all = { [(prefix or "") .. "game.txt"] = classic.FRAMEFILE, [(prefix or "") .. "film.m2v"] = classic.FILM }
    for name, contents in pairs(files or {}) do
        all[name] = contents
    end
    return all
end

-- As scorch.run. There is no disc unless `options.files` has one, and the overlay is then 360x240.
function classic.run(source, options)
    options = options or {}
    options.args = { "--dialect", "classic", unpack(options.args or {}) }
    return scorch.run(source, options)
end

function classic.succeed(source, options)
    return scorch.went_well(classic.run(source, options))
end

-- The picture after `drawing` has run on an overlay of 32x16, and `setup` before it. `flags` are Hypseus's.
function classic.draw(setup, drawing, files, flags)
    local folder = scorch.folder(files)
    scorch.write(folder .. "/game.singe", ("setOverlayResolution(32, 16) %s\n"
        .. "function onOverlayUpdate() overlayClear() %s return 1 end"):format(setup, drawing))
    local run = scorch.play(folder .. "/game.singe",
        { frames = 2, screenshot = true, args = { "singe", "vldp", unpack(flags or {}) } })
    return scorch.went_well(run).picture
end

-- A zip's contents.
function classic.zip(files)
    local folder = scorch.folder(files)
    scorch.shell(("cd %s && zip -qr %s.zip ."):format(folder, folder))
    return scorch.read(folder .. ".zip")
end

return classic
