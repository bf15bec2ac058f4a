// A scancode is a key's place on the keyboard, named as on an American one; a key code is what it means in the player's
// layout. Both are 0 for none.
#pragma once

#include <stdbool.h>

// A key that types nothing has its scancode for a code, with KEY_OF_SCANCODE added.
enum { SCANCODE_COUNT = 512, KEY_OF_SCANCODE = 1 << 30 };

// The places that the engine itself cares about, with their USB usage numbers.
enum {
    SCANCODE_RETURN = 40,
    SCANCODE_ESCAPE = 41,
    SCANCODE_F1 = 58,
    SCANCODE_LEFT_CTRL = 224,
    SCANCODE_LEFT_SHIFT,
    SCANCODE_LEFT_ALT,
    SCANCODE_LEFT_GUI,
    SCANCODE_RIGHT_CTRL,
    SCANCODE_RIGHT_SHIFT,
    SCANCODE_RIGHT_ALT,
    SCANCODE_RIGHT_GUI,
};

// Names are SDL's ("Left", "Left Ctrl", "A"), in any letter case. What has no name gives "".
const char *scancode_name(int scancode);
int scancode_named(const char *name);
const char *key_name(int key);
int key_named(const char *name);
// The name of a place that `name` is probably a slip for, or NULL.
const char *scancode_name_near(const char *name);

// By the player's layout.
int key_at(int scancode);
int scancode_of(int key);

// Whether keys also give text, and where in the window an input method should show its own.
void keys_allow_typing(bool allowed);
void keys_set_typing_place(int x, int y, int width, int height);
