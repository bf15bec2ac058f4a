// What a key would type on an American keyboard, for input files that are written by hand.
#pragma once

#include "platform/events.h"

// `held` is by scancode. Gives zero for a key that types nothing.
char typing_character(const Event *press, const bool *held);
