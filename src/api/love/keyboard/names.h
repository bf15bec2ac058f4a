// LÖVE's names for keys.
#pragma once

#include "api/love/enum.h"
#include "platform/keys.h"

// SDL's number. 0 is "unknown".
typedef int Scancode;
// The character that a key types, or for one that types none its scancode plus FIRST_PLACED_KEY. 0 is "unknown".
typedef int Key;

enum { FIRST_PLACED_KEY = 128, KEY_COUNT = FIRST_PLACED_KEY + SCANCODE_COUNT };

extern const Enum scancode_enum, key_enum;

// Call before using key_enum.
void key_names_prepare(void);

// From and to the codes of platform/keys.h. What LÖVE has no name for gives 0.
Scancode scancode_known(int scancode);
Key key_of_code(int code);
int code_of_key(Key key);
