// Hypseus's dialect: everything that its scripts can see, and their part of a frame.
#include "api/singe/callbacks.h"
#include "api/singe/channels.h"
#include "api/singe/classic/binding.h"
#include "api/singe/classic/libraries.h"
#include "api/singe/classic/shelf.h"
#include "api/singe/classic/stage.h"
#include "api/singe/classic/subtitles.h"
#include "api/singe/classic/switches.h"
#include "api/singe/dialect.h"
#include "api/singe/jukebox.h"
#include "api/singe/system.h"
#include "base/memory.h"
#include "runtime/run.h"
#include "runtime/score_panel.h"
#include "script/loader.h"
#include "video/disc.h"

enum { FIRST_MUSIC_VOLUME = 16 };

extern const ApiModule singe_disc_api, singe_input_api, singe_overlay_api, singe_sound_api, singe_system_api;
extern const ApiModule singe_classic_animation_api, singe_classic_cabinet_api, singe_classic_font_api,
    singe_classic_overlay_api, singe_classic_disc_api, singe_classic_subtitles_api, singe_classic_sound_api,
    singe_classic_sprite_api, singe_classic_system_api;

static const ApiModule *const MODULES[] = {
    &singe_classic_animation_api, &singe_classic_cabinet_api, &singe_classic_font_api,
    &singe_classic_overlay_api,   &singe_classic_disc_api,    &singe_classic_subtitles_api,
    &singe_classic_sound_api,     &singe_classic_sprite_api,  &singe_classic_system_api,
};

// The functions that mean the same in both dialects.
static const struct {
    const ApiModule *module;
    const char *names;
} BORROWED[] = {
    {&singe_disc_api, "discAudioSuffix discChangeSpeed discGetFrame discGetState discPause discPlay discSearch "
                      "discSearchBlanking discSetFPS discSkipBackward discSkipBlanking discSkipForward discSkipToFrame "
                      "discStepBackward discStepForward discStop videoGetVolume videoSetVolume vldpFlash vldpGetHeight "
                      "vldpGetPixel vldpGetWidth vldpSetMonochrome"},
    {&singe_input_api, "controllerDoRumble controllerGetAxis controllerGetButton controllerHowMany controllerIsValid "
                       "keyboardCatchQuit keyboardGetLastDown keyboardGetLastUp keyboardGetMode keyboardGetModifiers "
                       "keyboardIsDown keyboardSetMode"},
    {&singe_overlay_api, "overlayBox overlayCircle overlayClear overlayEllipse overlayGetHeight overlayGetWidth "
                         "overlayLine overlayPlot overlayPrint overlaySetMonochrome setOverlayOpacity"},
    {&singe_sound_api, "musicIsPlaying musicPause musicResume musicStop soundFullStop soundGetVolume soundIsPlaying "
                       "soundPause soundResume soundSetVolume soundStop"},
    {&singe_system_api,
     "singeGetPauseFlag singeGetScriptPath singeQuit singeSetGameName singeSetPauseFlag takeScreenshot"},
};

static void set_up_sound_and_disc(const CabinetOptions *cabinet) {
    channels_set_volume(cabinet->no_sound ? 0 : (int)cabinet->effects_volume);
    jukebox_set_volume(cabinet->no_sound ? 0 : FIRST_MUSIC_VOLUME);
    disc_settings.volume = cabinet->no_sound ? 0 : (int)cabinet->disc_volume;
    disc_settings.is_grey = cabinet->is_grey;
    disc_settings.blanks_searches = cabinet->blanks_searches;
    disc_settings.blanks_skips = cabinet->blanks_skips;
    if (cabinet->sound_suffix && !disc_set_sound_suffix(cabinet->sound_suffix)) {
        warn("%s", failure());
    }
}

static void start(lua_State *L, const char *script_path) {
    const CabinetOptions *cabinet = &run_options()->cabinet;
    system_start(script_path);
    script_accept_bytecode(L);
    score_panel = (struct ScorePanel){0};
    binding_start();
    shelves_start();
    stage_start(cabinet);
    switches_start(cabinet);
    subtitles_start();
    set_up_sound_and_disc(cabinet);
    callback_call = binding_call_back;
    for (size_t i = 0; i < COUNT_OF(BORROWED); i++) {
        binding_borrow(L, BORROWED[i].module, BORROWED[i].names);
    }
    for (size_t i = 0; i < COUNT_OF(MODULES); i++) {
        binding_install(L, MODULES[i]);
    }
    classic_libraries_install(L);
}

static bool update(lua_State *L, double seconds) {
    (void)seconds;
    switches_steer(L);
    controls_deliver(L);
    channels_deliver(L);
    bool updated = false;
    if (callback_push(L, ON_OVERLAY_UPDATE)) {
        binding_call_back(L, 0, 1);
        updated = lua_tonumber(L, -1) == OVERLAY_UPDATED;
        lua_pop(L, 1);
    }
    if (updated) {
        stage_take_size();
    }
    return updated;
}

static void stop(void) {
    subtitles_stop();
    shelves_stop();
}

const SingeDialect classic_dialect = {start, update, stop, .unsynced_period = 0.01};
