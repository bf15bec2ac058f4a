#pragma once

// A path as one would type it as a command's argument: in quotes if it needs them. For the caller to free.
char *shell_word(const char *path);
