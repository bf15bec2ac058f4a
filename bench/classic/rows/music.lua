-- These stand apart because Hypseus's music needs a sound device of its own.
local props = require("props")

local tune = musicLoad(props.MEDIA .. "10000.mp3")

local function playing(n)
    musicPlay(tune)
    return { tune = tune, file = props.MEDIA .. n .. ".mp3" }
end

return {
    props.globals(playing, {
        usual = 100, "musicIsPlaying", "musicPause; musicResume", "musicGetVolume", "musicSetVolume(i % 128)",
        "musicStop", "musicPlay(tune)",
    }),
    props.globals(playing, { once = true, "musicUnload(it.musicLoad(file))" }),
}
