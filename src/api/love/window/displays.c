#include "api/love/window/displays.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "gfx/bitmap.h"
#include "platform/desktop.h"
#include "runtime/input.h"
#include "runtime/words.h"

// Games divide by the rate, which a virtual display gives as 0.
enum { USUAL_HERTZ = 60 };

static Display displays[MOST_DISPLAYS];
static int count;

// A line: the desktop's width, height and rate, each size that it can change to, a colon and its name.
static void describe(FILE *text, int display) {
    DisplayMode desktop = display_desktop_mode(display);
    fprintf(text, "%d %d %d", desktop.size.width, desktop.size.height, desktop.hertz);
    Size last = {0};
    for (int i = 0; i < display_mode_count(display); i++) {
        Size size = display_mode(display, i).size;
        if (size.width != last.width || size.height != last.height) {
            fprintf(text, " %d %d", size.width, size.height);
        }
        last = size;
    }
    fprintf(text, ":%s\n", display_name(display));
}

static Display read_display(const char *line) {
    Display display = {0};
    const char *rest =
        read_integers(line, (int *[]){&display.desktop.width, &display.desktop.height, &display.hertz}, 3);
    display.desktop.width = clamp_int(display.desktop.width, 1, BITMAP_LONGEST_SIDE);
    display.desktop.height = clamp_int(display.desktop.height, 1, BITMAP_LONGEST_SIDE);
    display.hertz = display.hertz > 0 ? display.hertz : USUAL_HERTZ;
    for (Size size; rest && display.size_count < MOST_DISPLAY_SIZES &&
                    (rest = read_integers(rest, (int *[]){&size.width, &size.height}, 2));) {
        display.sizes[display.size_count++] = size;
    }
    // A virtual display has no others, and games count on there being one.
    if (display.size_count == 0) {
        display.sizes[display.size_count++] = display.desktop;
    }
    const char *name = line + strcspn(line, ":\n");
    name += *name == ':';
    snprintf(display.name, sizeof display.name, "%.*s", (int)strcspn(name, "\n"), name);
    return display;
}

void displays_survey(void) {
    char *own = NULL;
    size_t length = 0;
    FILE *text = open_memstream(&own, &length);
    for (int display = 0; display < display_count(); display++) {
        describe(text, display);
    }
    fclose(text);
    const char *line = input_answer(QUESTION_DISPLAYS, own);
    count = 0;
    do {
        displays[count++] = read_display(line);
        line += strcspn(line, "\n");
    } while (*line && *++line && count < MOST_DISPLAYS);
    free(own);
}

int displays_count(void) {
    return count;
}

const Display *displays_at(int index) {
    return index >= 0 && index < count ? &displays[index] : NULL;
}
