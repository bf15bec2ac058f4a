// Input files: reading one to play back, and writing one as the game goes. docs/command-line.md has the format.
#pragma once

#include <stddef.h>

#include "platform/events.h"
#include "runtime/options.h"

typedef struct {
    int64_t frame; // The event comes before this frame's update.
    int line;
    Event event;
} RecordedEvent;

typedef struct {
    Count seed, date;
    RecordedEvent *events; // In order. The holder frees them.
    size_t count, capacity;
} InputFile;

bool input_file_read(const char *path, InputFile *input);

bool input_file_start_writing(const char *path, int64_t seed, int64_t date);
// These two do nothing unless a file is being written.
void input_file_write(int64_t frame, const Event *event);
bool input_file_finish(int64_t first_frame_not_played);
