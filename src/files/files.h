// A game's own files, in a folder or an archive. Names are relative to the game's script; either slash will do.
#pragma once

#include "platform/disk.h"

// `location` is the absolute path of a folder or a zip. The failure completes the sentence "It is ...".
bool files_open(const char *location);
void files_close(void);
// Makes names relative to a folder inside the game.
void files_enter(const char *folder);

PathKind files_kind(const char *name);
Names files_list(const char *folder);
// A zero byte follows the contents. The failure for a missing file suggests one of a like name.
bool files_read(const char *name, Bytes *contents);

// The real path of a file, for the caller to free; NULL if it is inside an archive.
char *files_locate(const char *name);

// A game's own folder is never changed. What it writes there goes to a copy in the save folder, which from then on
// hides the original. Call this once the save folder is known, to see the copies of earlier runs.
void files_show_copies(void);
// The real path at which to write a file, for the caller to free. With `keep`, the present contents are there.
char *files_locate_for_writing(const char *name, bool keep);
