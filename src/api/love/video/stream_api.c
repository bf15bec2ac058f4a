#include "api/love/binding.h"
#include "api/love/video/stream.h"

/// newVideoStream(...)
static int new_video_stream(lua_State *L) {
    love_push_new(L, video_stream_open(L, 1));
    return 1;
}

/// VideoStream:getFilename() -> name: string
static const char *stream_get_filename(VideoStream *stream) {
    return video_name(stream->video);
}

/// VideoStream:isPlaying() -> playing: boolean
static bool stream_is_playing(VideoStream *stream) {
    return video_stream_is_playing(stream);
}

/// VideoStream:pause()
static void stream_pause(VideoStream *stream) {
    playhead_pause(stream->playhead);
}

/// VideoStream:play()
static void stream_play(VideoStream *stream) {
    playhead_play(stream->playhead);
}

/// VideoStream:rewind()
static void stream_rewind(VideoStream *stream) {
    playhead_seek(stream->playhead, 0);
}

/// VideoStream:seek(seconds)
static void stream_seek(VideoStream *stream, double seconds) {
    playhead_seek(stream->playhead, seconds);
}

/// VideoStream:setSync(...)
static int stream_set_sync(lua_State *L) {
    VideoStream *stream = love_check(L, 1, &video_stream_type);
    if (love_is(L, 2, &video_stream_type)) {
        OBJECT_ASSIGN(stream->playhead, ((VideoStream *)love_check(L, 2, &video_stream_type))->playhead);
    } else if (love_is(L, 2, &source_type) || lua_isnoneornil(L, 2)) {
        video_stream_follow(stream, lua_isnoneornil(L, 2) ? NULL : love_check(L, 2, &source_type));
    } else {
        return love_type_error(L, 2, "Source or VideoStream or nil");
    }
    return 0;
}

/// VideoStream:tell() -> seconds
static double stream_tell(VideoStream *stream) {
    return playhead_tell(stream->playhead);
}

LOVE_MODULE("video", .start = NULL)

#include "api/love/video/stream_api.bindings.h"
