#pragma once

#include "platform/events.h"

void mouse_receive(const Event *event);
// Puts the usual arrow back, and lets go of every Cursor.
void cursors_stop(void);
