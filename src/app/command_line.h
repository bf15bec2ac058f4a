#pragma once

#include <stdio.h>

#include "runtime/options.h"

typedef struct {
    Options options;
    bool help, version;
} Command;

bool command_line_parse(int count, char **words, Command *command);
void command_line_print_help(FILE *file);
