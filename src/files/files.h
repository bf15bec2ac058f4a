// A game's own files, in a folder or an archive. Names are relative to the game's script; either slash will do. Once
// the game is open, any thread may use them.
#pragma once

#include "files/file_stream.h"
#include "platform/disk.h"

// `location` is the absolute path of a folder or a zip. The failure completes the sentence "It is ...".
bool files_open(const char *location);
void files_close(void);
// Makes names relative to a folder inside the game.
void files_enter(const char *folder);
// What files_open was given.
const char *files_root(void);
// The archive, or the folder that names are relative to.
const char *files_source(void);

// From now on a name cannot lead out of the game, its letter case may be off, and failures are in LÖVE's words.
void files_follow_love_rules(void);
// From now on each name is first passed to `rename`, whose result is freed, and its letter case may be off.
void files_rename_by(char *(*rename)(const char *name));
// Whether LÖVE's rules allow a name: one with no backslash, colon, ".." or "./".
bool files_is_legal(const char *name);
void files_allow_links(bool allowed);
bool files_are_links_allowed(void);

FileInfo files_info(const char *name);
PathKind files_kind(const char *name);
// Sorted.
Names files_list(const char *folder);
// A zero byte follows the contents. The failure for a missing file suggests one of a like name.
bool files_read(const char *name, Bytes *contents);
FileStream *files_open_stream(const char *name);

// These are for the caller to free.

// The real path of a file; NULL if it is inside an archive.
char *files_locate(const char *name);
char *files_locate_with_kind(const char *name, PathKind *kind);
// The source or the mounted location that a file comes from; NULL if it is missing.
char *files_holder(const char *name);
// The name in the letter case that the file has.
char *files_spelling(const char *name);
// The same from the top of the game's folder or archive; or a real path, if it leads out of that.
char *files_full_name(const char *name);

// Shows a real folder's or archive's files in the folder `point`, in front of those that are there or behind them.
bool files_mount(const char *location, const char *point, bool in_front);
// The same for an archive in memory, which must last until it is unmounted. `location` only names it.
bool files_mount_memory(Text archive, const char *location, const char *point, bool in_front);
// Shows a real folder in front of the whole of the game's folder or archive.
bool files_mount_over_all(const char *location);
// Fails while one of its files is open.
bool files_unmount(const char *location);
// To be told of each file or folder that is made in a mounted folder.
void files_note_new(const char *name);
