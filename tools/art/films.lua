-- Makes the lessons' films, which takes some minutes: build/scorch draws the frames, and ffmpeg encodes them.
-- From the repository's root: luajit tools/art/films.lua [canyon] [town]
package.path = "tools/art/?.lua;tools/?.lua"
local host = require("host")
local soundtrack = require("soundtrack")

local RATE = 30
local QUALITY = { canyon = 44, town = 36 } -- VP9's crf: higher is smaller.
local FONT = "/usr/share/fonts/truetype/dejavu/DejaVuSerif-Bold.ttf"

local function read_scenes(path)
    local scenes = {}
    for line in io.lines(path) do
        local kind, frame, name = line:match("^(%a+)\t(%d+)\t(%a+)$")
        if kind == "scene" or name == "end" then
            if scenes[1] then
                scenes[#scenes].seconds = frame / RATE - scenes[#scenes].at
            end
            scenes[#scenes + 1] = kind == "scene" and { at = frame / RATE, cues = {} } or nil
        elseif kind == "cue" then
            table.insert(scenes[#scenes].cues, { at = frame / RATE, name = name })
        end
        if kind ~= "cue" then
            print(line)
        end
    end
    return scenes
end

local function make(name)
    local work = "build/films/" .. name
    host.execute("rm -rf %s && mkdir -p %s && cp -r tools/art/film %s", work, work, work)
    host.execute("cp %s %s/film/font.ttf", FONT, work)
    host.execute("cd %s && ../../scorch --headless --data-dir frames film/%s.singe > cues 2> log", work, name)

    -- Every scene starts on a key frame, so that a jump to it has nothing else to decode.
    local scenes, starts = read_scenes(work .. "/cues"), {}
    for index, scene in ipairs(scenes) do
        starts[index] = ("%.3f"):format(scene.at)
    end
    soundtrack(scenes):save(work .. "/sound.wav")
    host.execute("ffmpeg -v error -y -framerate %s -i %s/frames/screenshot-%%d.png -i %s/sound.wav -pix_fmt yuv420p"
        .. " -c:v libvpx-vp9 -crf %s -b:v 0 -cpu-used 3 -g 60 -force_key_frames %s -c:a libopus -b:a 40k"
        .. " -fflags +bitexact learn/video/%s.webm", RATE, work, work, QUALITY[name], table.concat(starts, ","), name)
end

for _, name in ipairs(#arg > 0 and arg or { "canyon", "town" }) do
    make(name)
end
