// Text files as any system's editor may have saved them.
#pragma once

#include "base/bytes.h"

// The file's text in UTF-8, for the caller to free; NULL unless it is text. It may be UTF-16, which Notepad offers as
// "Unicode".
char *lines_decode(Bytes file);
// Cuts the next line out of the text, without the blanks around it. At the end it gives "".
char *lines_take(char **rest);

// Ctrl-Z is among them, since DOS ends a file with it.
#define LINES_BLANKS " \t\v\f\x1A"
