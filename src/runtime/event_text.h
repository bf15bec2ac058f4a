// An event as a line of an input file has it, after the frame number: `down Left`, `move 160 120`.
#pragma once

#include <stdio.h>

#include "platform/events.h"

// Leaves in `*line` whatever follows the event. The event's text lies within the line.
bool event_parse(char **line, Event *event);
void event_print(FILE *file, const Event *event);
