// The mice and light guns of -manymouse, each with its own place in the picture.
#pragma once

#include "platform/events.h"
#include "runtime/cabinet_options.h"

void guns_start(const CabinetOptions *options);
void guns_stop(void);
// With none, the window's own pointer stands in for the first.
int guns_count(void);
// Places are in the game's pixels.
bool guns_poll(Event *event);
