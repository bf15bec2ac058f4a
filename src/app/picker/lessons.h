// The lessons' games, as the folder learn/ has them.
#pragma once

#include <stdbool.h>

typedef struct {
    char *path;   // What to play: a script or a folder.
    char *script; // Its main script.
    // These come from the comment at the top of that: its first line, and its next paragraph.
    char *label, *title, *about;
} Lesson;

typedef struct {
    Lesson *items;
    int count;
} Lessons;

// In the book's order. Fails if there are none.
bool lessons_find(Lessons *lessons);
void lessons_release(Lessons *lessons);
