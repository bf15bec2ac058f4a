// Classic games name their files as if they stood in Hypseus's folder: singe/NAME/... for their own, and
// singe/Framework.../... for those that games share. This makes such names lead to where the files really are.
#pragma once

#include "app/game.h"

bool singe_tree_is_framework(const char *folder_name);

// The game's files must be open, with names relative to its script.
void singe_tree_open(const Game *game, bool is_rom, const Options *options);
void singe_tree_close(void);
