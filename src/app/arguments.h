// The command line of a subcommand: one operand, and a few options.
#pragma once

#include <stdbool.h>

typedef struct {
    const char *name, *value_name, *meaning; // The value's name is "" if it takes none.
    const char **given;                      // Gets the value, or else the option's own name.
} Switch;

typedef struct {
    const char *subcommand, *operand, *about;
    Switch switches[4]; // Ends with one that is all zeros.
} Syntax;

// Gives the operand. Or else it has shown the help or a complaint, and gives NULL and the status to exit with.
const char *arguments_parse(const Syntax *syntax, int count, char **words, int *status);
