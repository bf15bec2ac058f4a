// The audible half of a voice: an OpenAL source, kept fed with the next moments of its track. On a device a thread does
// the feeding, so sound carries on while the game is busy.
#pragma once

#include "audio/output.h"
#include "audio/track.h"

enum { MOST_SOURCES = 256 };

typedef struct Source Source;

// These bracket the time that the output is open.
bool sources_start(OutputKind kind);
void sources_stop(void);

// Tops up every source. A loopback output needs this before each render.
void sources_feed(void);

// NULL when nothing would be heard: there is no output, or every source is taken.
Source *source_play(Track track, double volume);
void source_set_volume(Source *source, double volume);
void source_set_paused(Source *source, bool paused);

// Either of these gives the source back, and its track is not touched again. The first silences it at once. The second
// lets it play what it has queued, since a device is always a little behind the game.
void source_cut(Source *source);
void source_let_finish(Source *source);
