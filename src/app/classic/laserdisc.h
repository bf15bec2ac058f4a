// Finds the parts of a game that was made for Hypseus, wherever they lie and whatever their folders are called. Except
// for laserdisc_locate, these need the game's files to be open. Names that they return are for the caller to free.
#pragma once

#include "app/game.h"

// The absolute path of a file on the command line. Hypseus also looks for it in its own folders.
char *laserdisc_locate(const char *given, const CabinetOptions *cabinet);

// Whether there is a framefile of the script's own name beside it.
bool laserdisc_has_framefile(const char *script);
// singe/FOLDER/NAME.singe, as a zip ROM has it. Unless `exactly`, a lone game of another name will do. NULL for none.
char *laserdisc_find_rom_entry(const char *name, bool exactly);
// The zip among the files that is so named, or else the only one. NULL for none.
char *laserdisc_find_rom(const char *name);

// Decides whether a Singe game is classic. If it is, finds its framefile and makes its names for files work.
bool laserdisc_set_up(Game *game, const Options *options);
