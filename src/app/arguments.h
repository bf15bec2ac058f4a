// The command line of a subcommand: one operand, and a few options.
#pragma once

#include "app/flags.h"

typedef struct {
    const char *command, *operand, *about;
    const Flag *flags;
} Syntax;

// Gives the operand, and fills in `settings`. Or else it has shown the help or a complaint, and gives NULL and the
// status to exit with.
const char *arguments_parse(const Syntax *syntax, int count, char **words, void *settings, int *status);
