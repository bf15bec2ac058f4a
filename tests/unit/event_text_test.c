#include "unit.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "runtime/event_text.h"

static const char *const LINES[] = {
    "down Left Ctrl",
    "up A at Q",
    "down é at 2",
    "down Unknown at Q",
    "repeat Backspace",
    "down MouseLeft 2 touch",
    "move 0.1 -7 by 1e-09 3",
    "wheel 0 1",
    "connect Pad2 \"guid 1 0 6\"",
    "disconnect Pad7",
    "down Pad0 start",
    "up Pad1 256",
    "axis Pad0 lefty -32768",
    "axis Pad0 3 5",
    "hat Pad0 2 rd",
    "touch move 9 1.5 2 0.25",
    "window restored",
    "resize 3 4 6 8",
    "place -1 2 3",
    "text \"é \\\"#\\\\\\n\\x01\"",
    "edit \"a\" 1 2",
    "drop \"/a b\"",
    "step 0.016666666666666666",
    "answer power \"1 2 3\"",
    "close",
    "quit",
};

// How the line is written after being read, for the caller to free; NULL if it is refused.
static char *rewritten(const char *line) {
    char *copy = copy_text(line), *rest = copy, *written = NULL;
    size_t length = 0;
    Event event;
    if (event_parse(&rest, &event)) {
        FILE *file = open_memstream(&written, &length);
        event_print(file, &event);
        fclose(file);
    }
    free(copy);
    return written;
}

static void every_kind_is_written_as_it_was_read(void **state) {
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        char *written = rewritten(LINES[i]);
        assert_non_null(written);
        assert_string_equal(written, LINES[i]);
        free(written);
    }
}

static void a_mistyped_line_is_refused_or_can_be_recorded(void **state) {
    static const char slips[] = " \"\\#-09.ex";
    srand48(1);
    int refused = 0;
    for (int round = 0; round < 5000; round++) {
        char *line = copy_text(LINES[random_int(0, COUNT_OF(LINES) - 1)]);
        line[random_int(0, (int)strlen(line) - 1)] = slips[random_int(0, sizeof slips - 1)];
        char *once = rewritten(line), *twice = once ? rewritten(once) : NULL;
        if (once && (!twice || strcmp(once, twice) != 0)) {
            fail_msg("'%s' became '%s'", line, once);
        }
        refused += !once;
        free(line);
        free(once);
        free(twice);
    }
    assert_in_range(refused, 1000, 4900);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_is_written_as_it_was_read),
        cmocka_unit_test(a_mistyped_line_is_refused_or_can_be_recorded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
