// Options of the form --name, --name VALUE and --name=VALUE, which a table ties to the fields of a struct.
#pragma once

#include <stdbool.h>
#include <stdio.h>

typedef struct Flag Flag;

// Checks a value, and stores it in the flag's field.
typedef bool FlagReader(const Flag *flag, const char *value, void *field);

// A table ends with one that is all zeros.
struct Flag {
    const char *name, *value_name;
    FlagReader *read; // NULL if it takes no value, and only sets a bool.
    size_t offset;
    const char *meaning;
};

// For a `const char *`.
FlagReader flags_read_text;

// Reads the flag at words[0] and its value. Gives how many words that was, or 0 for a failure. `words` end with NULL,
// and `command` is what to type before --help.
int flags_parse_one(const Flag *flags, const char *command, char **words, void *settings);
void flags_print(const Flag *flags, FILE *file);
