// A folder that holds a game, the engine and its libraries. docs/shipping.md shows its layout.
#pragma once

#include "app/pack/contents.h"

// Makes `folder`. The game is `archive`, whose files must be open, or with NULL it is `contents`.
bool standalone_write(const Contents *contents, const char *archive, const char *name, const char *folder);
// Gives the folder its real name. An earlier one of that name gives way, and hands over what someone added to it.
bool standalone_publish(const char *draft, const char *folder);
// Whether `scorch pack` made the folder.
bool standalone_is_ours(const char *path);
// The name of the script in it that starts the game.
const char *standalone_launcher(const char *name);
