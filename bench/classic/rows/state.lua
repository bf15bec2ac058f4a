-- Calls that read or set something, and draw nothing. Searches take effect over an update, so scenes.singe has those.
local props = require("props")

local media = {
    rock = spriteLoad(props.MEDIA .. "rock.png"), strip = spriteLoadFrames(4, props.MEDIA .. "strip.png"),
    spinner = spriteLoad(props.MEDIA .. "spinner.gif"), font = fontLoad(props.MEDIA .. "font.ttf", 18),
    label = fontToSprite("INSERT COIN"), clip = soundLoad(props.MEDIA .. "10000.wav"),
}

local function loaded()
    return media
end

local function playing()
    soundFullStop()
    props.end_update()
    discSkipToFrame(1)
    media.channel = props.IS_STRICT and soundPlayAt(media.clip, 0, 0, 0) or soundPlay(media.clip)
    return media
end

return {
    props.globals(loaded, {
        "colorForeground(i % 256, 255, 0)", "colorBackground(i % 256, 0, 0, 0)", "fontSelect(font)", "fontQuality(1)",
        "overlayGetWidth", "overlayGetHeight", "overlaySetMonochrome(false)", "setOverlayOpacity(255)",
        "setOverlayResolution(800, 600)", "overlaySetResolution(800, 600)", "setOverlaySize(4, 800, 600)",
        "spriteGetWidth(rock)", "spriteGetHeight(rock)", "spriteGetWidth(label)", "spriteFrameWidth(strip)",
        "spriteFrameHeight(strip)", "spriteGetFrames(strip)", "spriteQuality(0, rock)", "spriteResetColorKey(on, rock)",
        "spriteAnimPlay(spinner)", "spriteAnimPause(spinner)", "spriteAnimLoop(on, spinner)",
        "spriteAnimIsPlaying(spinner)", "spriteAnimGetFrame(spinner)", "spriteAnimSetFrame(2, spinner)",
        "spriteGetBounds(rock)", "collideSprites(rock, 0, 0, rock, x / 20, y / 20)",
        "drawTransparent(false)", "setOverlaySpriteBlend(false)", "spriteBlend(false)",
        "keyboardIsDown(i % 100 + 4)", "keyboardGetLastDown", "keyboardGetLastUp", "keyboardGetModifiers",
        "keyboardGetMode", "keyboardSetMode(0)", "keyboardCatchQuit(false)", "mouseGetPosition(0)", "mouseHowMany",
        "mouseHowManyReal", "controllerHowMany", "controllerIsValid(0)", "controllerGetPadding",
        "scoreBezelGetState", "scoreBezelEnable(false)", "scoreBezelCredits(i % 9)", "scoreBezelScore(1, i)",
        "scoreBezelLives(1, i % 5)", "scoreBezelTwinScoreOn(on)", "scoreBezelClear", "mainBezelLoaded",
        "singeGetPauseFlag", "singeSetPauseFlag(false)", "singeGetScriptPath", "singeVersion", "singeWantsCrosshairs",
        "ratioGetX", "ratioGetY", "getFValue", "rewriteStatus", "hypseusGetWidth", "hypseusGetHeight",
        'overlayBanner("INSERT COIN")', "srtEnable(false)", "srtPosition(80)", "srtClear",
    }),
    props.globals(playing, {
        usual = 100, "discGetFrame", "discGetState", "discPlay", "discPause", "discSetFPS(29.97)", "discAudio(1, on)",
        "discChangeSpeed(1, 1)", "discSearchBlanking(false)", "discSkipBlanking(false)", "vldpGetWidth",
        "vldpGetHeight", "vldpGetPixel(x, y)", "vldpGetYUVPixel(x, y)", "vldpGetScale", "vldpGetRotate",
        "vldpSetMonochrome(false)", "vldpSetLuma(false, 4)", "vldpFlash", "vldpResetFocus", "vldpSetRotate(0)",
        "vldpSetScale(100)", "vldpFocusArea(0, 0, 640, 480)",
        "discSkipForward(1); discSkipBackward(1)", "videoGetVolume",
        "videoSetVolume(i % 64)", "soundIsPlaying(channel)", "soundPause(channel); soundResume(channel)",
        "soundStop(channel)", "soundFullStop", "soundGetVolume", "soundSetVolume(i % 64)",
        "soundSetPosition(channel, x, y, 0)",
    }),
    -- A channel is free again only in a later update, so these find none. scenes.singe plays sounds in earnest.
    props.globals(loaded, { note = "all busy", usual = 100, "soundPlay(clip)", "soundPlayAt(clip, x, y, 0)" }),
    not props.IS_STRICT and props.globals(loaded, {
        note = "as games misuse it", "fontSelect(nil)", "spriteGetWidth(nil)", 'colorForeground("255", nil, nil)',
        "discChangeSpeed(1)", "spriteDraw(nil, y, rock)",
    }) or nil,
}
