#include "runtime/input_file.h"

#include <inttypes.h>
#include <strings.h>

#include "base/lines.h"
#include "base/memory.h"
#include "platform/disk.h"
#include "runtime/event_text.h"
#include "runtime/words.h"

enum { FORMAT_VERSION = 1 };

static FILE *output;
static const char *output_path;

static bool parse_heading(char **line, InputFile *input) {
    const char *word = take_word(line);
    if (strcasecmp(word, "literal") == 0) {
        return input->literal = true;
    }
    if (strcasecmp(word, "format") == 0) {
        int64_t version = 0;
        return take_integer(line, "a format's number", 1, INT64_MAX, &version) &&
               (version <= FORMAT_VERSION || fail("This was recorded by a later Scorch."));
    }
    Count *count = strcasecmp(word, "seed") == 0 ? &input->seed : strcasecmp(word, "date") == 0 ? &input->date : NULL;
    if (!count) {
        return fail("Expected a frame number, got '%s'.", word);
    }
    count->given = true;
    return take_integer(line, "a whole number", -((int64_t)1 << 53), (int64_t)1 << 53, &count->value);
}

static bool parse_event(char **line, int number, InputFile *input) {
    RESERVE(input->events, input->capacity, input->count + 1);
    RecordedEvent *recorded = &input->events[input->count++];
    recorded->line = number;
    bool parsed = take_integer(line, "a frame number, counted from 1", 1, INT64_MAX, &recorded->frame) &&
                  event_parse(line, &recorded->event);
    input->has_steps |= parsed && recorded->event.kind == EVENT_STEP;
    return parsed;
}

static bool parse_line(char *line, int number, InputFile *input) {
    if (is_at_end(line)) {
        return true;
    }
    bool is_event = strchr("-0123456789", *skip_space(line));
    return (is_event ? parse_event(&line, number, input) : parse_heading(&line, input)) &&
           (is_at_end(line) || fail("Expected the end of the line, got '%s'.", take_word(&line)));
}

static int compare_events(const void *first, const void *second) {
    const RecordedEvent *a = first, *b = second;
    return a->frame != b->frame ? (a->frame > b->frame) - (a->frame < b->frame) : a->line - b->line;
}

static bool parse(const char *path, InputFile *input) {
    if (!input->text) {
        return fail("'%s' is not an input file: it does not hold text.", path);
    }
    char *rest = input->text;
    for (int number = 1; *rest; number++) {
        if (!parse_line(lines_take(&rest), number, input)) {
            return fail("%s, line %d: %s", path, number, failure());
        }
    }
    if (input->count > 1) {
        qsort(input->events, input->count, sizeof *input->events, compare_events);
    }
    return true;
}

bool input_file_read(const char *path, InputFile *input) {
    Bytes file;
    bool is_read = disk_read(path, &file);
    *input = (InputFile){.text = is_read ? lines_decode(file) : NULL};
    free(file.data);
    bool done = is_read && parse(path, input);
    if (!done) {
        input_file_free(input);
    }
    return done;
}

void input_file_free(InputFile *input) {
    free(input->events);
    free(input->text);
    *input = (InputFile){0};
}

bool input_file_start_writing(const char *path, int64_t seed, int64_t date) {
    output_path = path;
    output = fopen(path, "we");
    if (!output) {
        return disk_fail("write", output_path);
    }
    // Line by line, so that a recording of a crash reaches the crash.
    setvbuf(output, NULL, _IOLBF, BUFSIZ);
    fprintf(output,
            "# Recorded by Scorch. Play it back with --input.\nformat %d\nliteral\nseed %" PRId64 "\ndate %" PRId64
            "\n",
            FORMAT_VERSION, seed, date);
    return true;
}

bool input_file_is_being_written(void) {
    return output != NULL;
}

void input_file_write(int64_t frame, const Event *event) {
    if (output) {
        fprintf(output, "%" PRId64 " ", frame > 0 ? frame : 1);
        event_print(output, event);
        fputc('\n', output);
    }
}

bool input_file_finish(int64_t first_frame_not_played) {
    if (!output) {
        return true;
    }
    input_file_write(first_frame_not_played, &(Event){.kind = EVENT_QUIT});
    bool whole = !ferror(output);
    whole &= fclose(output) == 0;
    output = NULL;
    return whole || disk_fail("write", output_path);
}
