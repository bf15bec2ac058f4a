// Input files: reading one to play back, and writing one as the game goes. docs/command-line.md has the format.
#pragma once

#include <stddef.h>

#include "platform/events.h"
#include "runtime/options.h"

enum { LONGEST_STEP = 3600 }; // Seconds.

// What a game can find out about the machine. A recording keeps the answers.
typedef enum {
    QUESTION_DISPLAYS,
    QUESTION_WINDOW,
    QUESTION_JOYSTICK,
    QUESTION_CLIPBOARD,
    QUESTION_BUTTON,
    QUESTION_POWER,
    QUESTION_PROCESSORS,
    QUESTION_MICE,
    QUESTION_COUNT,
} Question;

typedef struct {
    int64_t frame; // The event comes before this frame's update.
    int line;
    Event event;
} RecordedEvent;

typedef struct {
    Count seed, date;
    bool literal; // Whether keys type nothing but what `text` events say.
    bool has_steps;
    RecordedEvent *events; // In order.
    size_t count, capacity;
    char *text; // Where the events' texts are.
} InputFile;

bool input_file_read(const char *path, InputFile *input);
void input_file_free(InputFile *input);

bool input_file_start_writing(const char *path, int64_t seed, int64_t date);
bool input_file_is_being_written(void);
// These two do nothing unless it is.
void input_file_write(int64_t frame, const Event *event);
bool input_file_finish(int64_t first_frame_not_played);
