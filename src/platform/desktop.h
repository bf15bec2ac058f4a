// What lies around the window: displays, the clipboard, dialogs and the machine.
#pragma once

#include <stdbool.h>

#include "platform/window.h"

// Displays count from 0, and must be there.
int display_count(void);
const char *display_name(int display);

typedef struct {
    Size size;
    int hertz; // 0 if it is not known.
} DisplayMode;

DisplayMode display_desktop_mode(int display);
int display_mode_count(int display);
DisplayMode display_mode(int display, int index);
void display_allow_sleep(bool allowed);

// For the caller to free.
char *clipboard_text(void);
void clipboard_set_text(const char *text);

typedef enum { DIALOG_ERROR, DIALOG_WARNING, DIALOG_INFO } DialogKind;
enum { DIALOG_MOST_BUTTONS = 8 };

typedef struct {
    DialogKind kind;
    const char *title, *message;
    const char *buttons[DIALOG_MOST_BUTTONS];
    int button_count, enter_button, escape_button;
    bool attached;
} Dialog;

// Waits for the player, and gives the button that was pressed: -1 if the dialog was closed or could not be shown.
int dialog_show(const Dialog *dialog);

typedef enum { POWER_UNKNOWN, POWER_BATTERY, POWER_NO_BATTERY, POWER_CHARGING, POWER_CHARGED } PowerState;

// The answer is up to a second old. The percentage and the seconds left are -1 if they are not known.
PowerState desktop_power(int *percent, int *seconds);
int desktop_processor_count(void);
bool desktop_is_web_address(const char *url);
bool desktop_open_url(const char *url);
