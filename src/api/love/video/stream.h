// LÖVE's VideoStream: a video, and the playhead that it follows.
#pragma once

#include <lua.h>

#include "api/love/video/playhead.h"
#include "video/video.h"

typedef struct {
    Object object;
    Video *video;
    Playhead *playhead; // A reference.
} VideoStream;

extern const ObjectType video_stream_type;

// From an argument that is a file's name or a File. Raises LÖVE's errors.
VideoStream *video_stream_open(lua_State *L, int index);
// With NULL it goes on from where it is, by the clock.
void video_stream_follow(VideoStream *stream, Source *source);
// False once its pictures have run out, whatever the playhead does.
bool video_stream_is_playing(VideoStream *stream);
