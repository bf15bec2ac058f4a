// What the two dialects load from a game's files. A failure names the file.
#pragma once

#include "audio/clip.h"

// Gives what was made of the file at `path`; if that is NULL, it adds the file's name to the failure.
void *loading_result(const char *path, void *made);

// Takes over the contents. With `forgives`, a WAV's length may be wrong, as Hypseus allows.
Clip *loading_decode_sound(Bytes contents, bool forgives);
Clip *loading_sound(const char *path, bool forgives);
Decoder *loading_music(const char *path);
