#pragma once

#include "platform/events.h"

void touch_receive(const Event *event);
void touch_release_all(void);
