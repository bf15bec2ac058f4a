-- What random calls once broke. Several of these could only fail under the sanitizers.
local INTERRUPT = require("support.interrupt")
local models = require("support.models")
local picture = require("support.picture")
local scorch = require("support.scorch")
local sound = require("support.sound")

describe("a strict game survives", function()
    it("moving a sound that has no place", function()
        scorch.succeed([[assert(not soundSetPosition(soundPlay(soundLoad("a.wav")), 1, 2, 3))]],
            { audio = true, files = { ["a.wav"] = sound.tone({ channels = 2 }) } })
    end)

    it("a finalizer that unloads a model while its animations are listed", function()
        scorch.succeed(INTERRUPT .. [[
            local model
            interrupt(function() model = model and modelUnload(model) end, function()
                model = modelLoad("flag.glb")
                step()
                assert(modelGetAnimations(model)[1] == "wave" and not model)
            end)
        ]], { files = { ["flag.glb"] = models.flag(picture.make(1, 1, function() return "ff0000" end)) } })
    end)

    it("a stereo sound in a place, with nothing to hear it", function()
        scorch.succeed([[
            local clip = soundLoad("a.wav")
            function onOverlayUpdate() soundPlayAt(clip, 0, 0, 0) end
        ]], { frames = 5, files = { ["a.wav"] = sound.tone({ channels = 2 }) } })
    end)
end)
