// Each mouse and light gun by itself, read from the kernel's event devices. SDL would merge them into one pointer.
#pragma once

#include "platform/events.h"

// Opens those in the folder, in the order of their numbers, and returns how many.
int mice_open(const char *folder, bool only_absolute);
void mice_close(void);

// A move `has_motion` if it is a mouse's, in dx and dy. A gun's is to x and y, as fractions of its range.
bool mice_poll(Event *event);
