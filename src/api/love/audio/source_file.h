// Makes Sources of files. Nothing is decoded until it is heard, and since games load a short sound afresh for every
// shot, the latest are remembered by their contents.
#pragma once

#include "api/love/audio/source.h"
#include "api/love/filesystem/file_data.h"

// Takes over the reference to the file.
Source *source_of_file(FileData *file, SourceKind kind);

void source_files_forget(void);
