// An event as a line of an input file has it, after the frame number: `down Left`, `move 160 120`.
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "platform/events.h"

// Takes the next word off the front of `*line`, which it cuts up. At the end it gives "".
char *take_word(char **line);
// Fails, saying that `what` was expected, unless the next word is a whole number in the range.
bool take_integer(char **line, const char *what, int64_t low, int64_t high, int64_t *number);

// Leaves in `*line` whatever follows the event.
bool event_parse(char **line, Event *event);
void event_print(FILE *file, const Event *event);
