// The numbered channels that sound effects play on. A channel is taken from the moment its sound starts until the game
// has been told that it ended, so each sound gets exactly one onSoundCompleted, with a number that still means it.
#pragma once

#include <lua.h>
#include <stdbool.h>

#include "audio/clip.h"
#include "audio/room.h"
#include "script/handles.h"

// Of a Clip.
extern const HandleKind sound_kind;

enum { CHANNEL_COUNT = 64, SOUND_ERROR_FULL = -2, FULL_EFFECTS_VOLUME = 64 };

void channels_start(void);
// Calls onSoundCompleted for each sound that had ended, or been stopped, before this call.
void channels_deliver(lua_State *L);

// Gives the next free channel in rotation, or SOUND_ERROR_FULL. `loops` is as in a Track; `volume` is from 0 to 1.
int channels_play(Clip *clip, int loops, double volume);
// The same, from a place in the room, and in mono, since only that can have one.
int channels_play_at(Clip *clip, int loops, double volume, RoomVector place);
void channels_stop_all(void);

// The volume of all channels together, from 0 to FULL_EFFECTS_VOLUME.
int channels_volume(void);
void channels_set_volume(int volume);

// Any number may be passed as a channel. The last three return whether it had a sound, playing or paused.
bool channel_is_playing(int channel);
bool channel_set_paused(int channel, bool paused);
bool channel_set_place(int channel, RoomVector place);
bool channel_stop(int channel);
