#include "api/love/video/stream.h"

#include "api/love/binding.h"
#include "api/love/filesystem/file.h"

static void finish_stream(void *object) {
    VideoStream *stream = object;
    video_release(stream->video);
    object_release(stream->playhead);
}

static const ObjectType stream_type = {"Stream", &object_type, .finish = NULL};
const ObjectType video_stream_type = {"VideoStream", &stream_type, .finish = finish_stream};

VideoStream *video_stream_open(lua_State *L, int index) {
    File *file =
        lua_isstring(L, index) ? file_create(lua_tostring(L, index)) : object_retain(love_check(L, index, &file_type));
    Video *video = file->mode != FILE_CLOSED || file_open(file, FILE_READING) ? video_open(file->name, NULL) : NULL;
    object_release(file);
    if (!video) {
        love_raise(L);
    }
    VideoStream *stream = NEW_OBJECT(VideoStream, &video_stream_type);
    stream->video = video;
    stream->playhead = playhead_create(NULL);
    return stream;
}

void video_stream_follow(VideoStream *stream, Source *source) {
    Playhead *playhead = playhead_create(source);
    if (!source) {
        playhead_seek(playhead, playhead_tell(stream->playhead));
        if (playhead_is_playing(stream->playhead)) {
            playhead_play(playhead);
        }
    }
    object_release(stream->playhead);
    stream->playhead = playhead;
}

bool video_stream_is_playing(VideoStream *stream) {
    return playhead_is_playing(stream->playhead) &&
           playhead_tell(stream->playhead) < video_facts(stream->video)->seconds;
}
