#pragma once

#include "script/bytecode/writer.h"

// Writes an expression whose value is the function. Sets `output->failed` and the failure if the code is not valid.
void translate_function(Output *output, const Prototype *function);
