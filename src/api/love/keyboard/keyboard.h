#pragma once

#include "platform/events.h"

void keyboard_receive(const Event *event);
void keyboard_release_all(void);
