// LÖVE's Source: a voice, with settings that outlast each playing. Any thread may use one.
#pragma once

#include "api/love/enum.h"
#include "api/love/object.h"
#include "audio/voice.h"

// As many as may be playing or paused at once.
enum { MOST_ACTIVE_SOURCES = 64, USUAL_SOURCE_BUFFERS = 8, MOST_SOURCE_BUFFERS = 64 };

typedef enum { SOURCE_STATIC, SOURCE_STREAM, SOURCE_QUEUE } SourceKind;

typedef struct Routing Routing;
typedef struct Backlog Backlog;

// Change the fields under the audio lock, and tell the voice.
typedef struct {
    Object object;
    SourceKind kind;
    int rate, bits, channels; // as the script sees them
    Track track;              // holds a reference; its `start` is where the next playing begins
    Voice voice;
    bool listed; // among the active ones
    float volume, pitch;
    Voicing voicing;
    Routing *routing; // NULL until it has a filter or an effect
    Backlog *backlog; // for a queue
} Source;

extern const ObjectType source_type;
extern const Enum source_kind_enum;

// These take over a reference to the clip or the decoder.
Source *source_of_clip(SourceKind kind, Clip *clip, int bits);
Source *source_of_stream(Decoder *decoder);
Source *source_of_queue(int rate, int bits, int channels, int buffers);
Source *source_copy(const Source *source);

// Starts or resumes it, and keeps it alive until it stops. False if too many are active.
bool source_play(Source *source);
void source_pause(Source *source);
void source_stop(Source *source);
bool source_is_playing(Source *source);
// Whether it is playing or paused.
bool source_is_active(Source *source);

// These count frames, of which a second has `rate`.
void source_seek(Source *source, double frame);
int64_t source_tell(Source *source);
int64_t source_length(Source *source);

// For a queue. Returns room for the frames, to be filled before letting go of the audio lock; NULL if no buffer is
// free.
int16_t *source_extend(Source *source, int frames);
int source_free_buffers(Source *source);

// Lists those that are playing or paused, oldest first, and returns how many. Hold the audio lock while using them.
int sources_active(Source *const **sources);
