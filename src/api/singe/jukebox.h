// The one piece of music that plays at a time, apart from the channels and with a volume of its own.
#pragma once

#include "audio/decoder.h"
#include "script/handles.h"

// Of a Decoder.
extern const HandleKind music_kind;

enum { FULL_MUSIC_VOLUME = 128 };

void jukebox_start(int volume);

// Replaces whatever was playing. `loops` is as in a Track.
void jukebox_play(Decoder *piece, int loops);
void jukebox_set_paused(bool paused);
void jukebox_stop(void);
bool jukebox_is_playing(void);

int jukebox_volume(void);
void jukebox_set_volume(int volume);
