// Tells OpenAL of the room. For the thread that feeds the output, while that is open.
#pragma once

#include "audio/room.h"

void acoustics_start(void);
void acoustics_stop(void);

// Applies what the room notes as changed.
void acoustics_set_room(const Room *room);
// `old_sends` is how many the OpenAL source had before.
void acoustics_set_voicing(unsigned source, const Voicing *voicing, int old_sends);
