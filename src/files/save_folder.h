// The one folder in which a game may keep things between runs.
#pragma once

#include <stdbool.h>

void save_folder_set(const char *path);
// Chooses a folder of its own, under the user's data folder, for the game at this absolute path.
void save_folder_choose(const char *game_path);
// The same for a packed game. That is known by its name alone, so each new pack of it finds the saves of the last.
void save_folder_choose_by_name(const char *name);

// The folder need not exist.
const char *save_folder(void);
// Where LÖVE games have theirs, each under a name of its own choosing. Both are for the caller to free.
char *save_folder_shelf_for_love(void);
char *save_folder_for_love(const char *identity);
// Creates the folder. A game that never saves leaves nothing behind.
bool save_folder_make(void);
