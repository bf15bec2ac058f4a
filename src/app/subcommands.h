// What the program does besides playing: `scorch WORD ...`. A subcommand runs outside the sandbox.
#pragma once

#include <stdio.h>

typedef struct {
    const char *name, *arguments, *meaning;
    // Gets the words that follow its name, and gives the exit status.
    int (*run)(int count, char **words);
} Subcommand;

// The one that the program's arguments ask for, or NULL. A game that has a subcommand's name is still played, when
// nothing but a game's options follows the name.
const Subcommand *subcommands_find(int count, char **words);
// Their lines of the usage message.
void subcommands_print_usage(FILE *file);
