#include "platform/desktop.h"

#include <SDL.h>

#include "base/memory.h"
#include "platform/clock.h"

int display_count(void) {
    return SDL_GetNumVideoDisplays();
}

const char *display_name(int display) {
    const char *name = SDL_GetDisplayName(display);
    return name ? name : "";
}

DisplayMode display_desktop_mode(int display) {
    SDL_DisplayMode mode = {0};
    SDL_GetDesktopDisplayMode(display, &mode);
    return (DisplayMode){{mode.w, mode.h}, mode.refresh_rate};
}

int display_mode_count(int display) {
    return SDL_GetNumDisplayModes(display);
}

DisplayMode display_mode(int display, int index) {
    SDL_DisplayMode mode = {0};
    SDL_GetDisplayMode(display, index, &mode);
    return (DisplayMode){{mode.w, mode.h}, mode.refresh_rate};
}

void display_allow_sleep(bool allowed) {
    (allowed ? SDL_EnableScreenSaver : SDL_DisableScreenSaver)();
}

char *clipboard_text(void) {
    char *theirs = SDL_GetClipboardText();
    char *text = copy_text(theirs);
    SDL_free(theirs);
    return text;
}

void clipboard_set_text(const char *text) {
    SDL_SetClipboardText(text);
}

int dialog_show(const Dialog *dialog) {
    static const Uint32 kinds[] = {SDL_MESSAGEBOX_ERROR, SDL_MESSAGEBOX_WARNING, SDL_MESSAGEBOX_INFORMATION};
    SDL_MessageBoxButtonData buttons[DIALOG_MOST_BUTTONS];
    for (int i = 0; i < dialog->button_count; i++) {
        Uint32 keys = (i == dialog->enter_button ? SDL_MESSAGEBOX_BUTTON_RETURNKEY_DEFAULT : 0) |
                      (i == dialog->escape_button ? SDL_MESSAGEBOX_BUTTON_ESCAPEKEY_DEFAULT : 0);
        buttons[i] = (SDL_MessageBoxButtonData){keys, i, dialog->buttons[i]};
    }
    SDL_MessageBoxData box = {.flags = kinds[dialog->kind],
                              .window = dialog->attached ? SDL_GL_GetCurrentWindow() : NULL,
                              .title = dialog->title,
                              .message = dialog->message,
                              .numbuttons = dialog->button_count,
                              .buttons = buttons};
    int pressed = -1;
    SDL_ShowMessageBox(&box, &pressed);
    return pressed;
}

PowerState desktop_power(int *percent, int *seconds) {
    _Static_assert((int)POWER_CHARGED == SDL_POWERSTATE_CHARGED, "The states have SDL's numbers.");
    // Games ask as they draw a battery, and SDL goes to D-Bus or /sys each time.
    static _Thread_local struct {
        PowerState state;
        int percent, seconds;
        double stale_at;
    } known;
    if (clock_roughly_now() >= known.stale_at) {
        known.state = (PowerState)SDL_GetPowerInfo(&known.seconds, &known.percent);
        known.stale_at = clock_roughly_now() + 1;
    }
    *percent = known.percent;
    *seconds = known.seconds;
    return known.state;
}

int desktop_processor_count(void) {
    return SDL_GetCPUCount();
}

bool desktop_is_web_address(const char *url) {
    for (const char *letter = url; *letter; letter++) {
        if ((unsigned char)*letter < ' ') {
            return false;
        }
    }
    return strncasecmp(url, "http://", strlen("http://")) == 0 || strncasecmp(url, "https://", strlen("https://")) == 0;
}

bool desktop_open_url(const char *url) {
    return SDL_OpenURL(url) == 0;
}
