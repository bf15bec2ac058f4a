// The command line that front ends give Hypseus: `singe vldp -framefile F -script S ...`.
#pragma once

#include "runtime/options.h"

// `words` are those after the program's name, and end with NULL.
bool hypseus_flags_are_next(char **words);
// Reads the flag at words[0] and its values. Gives how many words that was, or 0 for a failure.
int hypseus_flag_parse(char **words, Options *options);
