// Whatever an input file may say, a recording says the same.
#include "runtime/input_file.h"
#include "fuzz.h"
#include "runtime/event_text.h"

static bool is_same_event(const Event *a, const Event *b) {
    return a->kind == b->kind && a->down == b->down && a->by_touch == b->by_touch && a->has_motion == b->has_motion &&
           a->pad == b->pad && a->code == b->code && a->key == b->key && a->mouse == b->mouse &&
           a->clicks == b->clicks && a->x == b->x && a->y == b->y && a->dx == b->dx && a->dy == b->dy &&
           a->pressure == b->pressure && a->finger == b->finger &&
           (a->text && b->text ? strcmp(a->text, b->text) == 0 : a->text == b->text);
}

static void expect_it_to_come_back(const Event *event) {
    char *line = NULL;
    size_t length = 0;
    FILE *file = open_memstream(&line, &length);
    event_print(file, event);
    fclose(file);
    fail("It is recorded as: %s", line);
    char *rest = line;
    Event again;
    EXPECT(!strpbrk(line, "\r\n") && event_parse(&rest, &again) && !*rest);
    EXPECT(is_same_event(event, &again));
    free(line);
}

void fuzz_input_file(Text input) {
    const char *name = fuzz_file(input);
    InputFile file;
    if (!input_file_read(name, &file)) {
        EXPECT(strstr(failure(), name));
        return;
    }
    for (size_t i = 0; i < file.count; i++) {
        EXPECT(file.events[i].frame >= (i > 0 ? file.events[i - 1].frame : 1));
        expect_it_to_come_back(&file.events[i].event);
    }
    input_file_free(&file);
}
