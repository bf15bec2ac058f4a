// A script in a folder of many is packed with the files that it names, and those that they name in turn.
#pragma once

#include "app/pack/contents.h"

// `root` is the real path of the script's folder, and its files must be open.
bool mentions_gather(Contents *contents, const char *root, const char *script);
