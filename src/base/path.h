// Paths as text. Nothing here looks at the disk.
#pragma once

#include <stdbool.h>

// What follows the last slash.
const char *path_name(const char *path);
// Whether the path ends in `extension` (".png"), in any letter case.
bool path_has_extension(const char *path, const char *extension);
// The same for several, with spaces between: ".png .jpg".
bool path_has_extension_in(const char *path, const char *extensions);
// Whether a tidy path leads out of the folder that it is relative to.
bool path_escapes(const char *path);
// What follows a folder in a path, without the slash; "" for the folder itself, and NULL for a path outside it. Both
// are tidy, and the folder may be "".
const char *path_within(const char *path, const char *folder);

// The rest return text for the caller to free.

// What precedes the last slash; "" if there is none.
char *path_folder(const char *path);
// The name without its extension.
char *path_stem(const char *path);
// `name` as seen from `folder`, which may be "". An absolute name stays as it is.
char *path_join(const char *folder, const char *name);
// The same place with forward slashes, none doubled or last, and no "." or needless "..".
char *path_tidy(const char *path);
