#include "api/love/binding.h"
#include "api/love/graphics/graphics.h"
#include "api/love/video/stream.h"
#include "gfx/projector.h"
#include "video/sound_track.h"

enum { NOT_YET_PLAYED = -1 };

typedef struct {
    Drawable drawable;
    VideoStream *stream; // References.
    Source *source;
    int width, height; // In units.
    Projector projector;
    int picture; // The one that the projector holds.
} LoveVideo;

static void finish_video(void *object) {
    LoveVideo *video = object;
    if (video->source) {
        source_stop(video->source);
    }
    object_release(video->source);
    object_release(video->stream);
    projector_release(&video->projector);
}

static const ObjectType video_type = {"Video", &drawable_type, .finish = finish_video};

static bool catch_up(LoveVideo *video) {
    const VideoStream *stream = video->stream;
    if (!playhead_is_playing(stream->playhead)) {
        return true;
    }
    int picture = video_picture_at(stream->video, playhead_tell(stream->playhead));
    if (picture != video->picture && !projector_load(&video->projector, video_picture(stream->video, picture))) {
        return false;
    }
    video->picture = picture;
    return true;
}

static bool draw_video(Drawable *drawable, Affine at) {
    LoveVideo *video = (LoveVideo *)drawable;
    return catch_up(video) && graphics_draw_video(video->projector.textures, at, video->width, video->height);
}

/// Video:setSource(source: Source = nil)
static void video_set_source(LoveVideo *video, Source *source) {
    OBJECT_ASSIGN(video->source, source);
    video_stream_follow(video->stream, source);
}

/// Video:_setSource(source: Source = nil)
static void video_only_set_source(LoveVideo *video, Source *source) {
    OBJECT_ASSIGN(video->source, source);
}

// Pushes it.
static LoveVideo *create_video(lua_State *L, double dpi_scale) {
    if (!graphics_need_window()) {
        love_raise(L);
    }
    VideoStream *stream = love_is(L, 1, &video_stream_type) ? object_retain(love_check(L, 1, &video_stream_type))
                                                            : video_stream_open(L, 1);
    const VideoFacts *facts = video_facts(stream->video);
    LoveVideo *video = NEW_OBJECT(LoveVideo, &video_type);
    video->drawable.draw = draw_video;
    video->stream = stream;
    video->width = api_integer(facts->width / dpi_scale);
    video->height = api_integer(facts->height / dpi_scale);
    video->picture = NOT_YET_PLAYED;
    video->projector.sampling = graphics.state.default_sampling;
    love_push_new(L, video);
    if (!texture_size_is_allowed(facts->width, facts->height) || !projector_load(&video->projector, &BLACK_PLANES)) {
        love_raise(L);
    }
    return video;
}

/// _newVideo(...)
static int new_silent_video(lua_State *L) {
    create_video(L, luaL_optnumber(L, 2, 1));
    return 1;
}

static bool has_love_audio(lua_State *L) {
    lua_getglobal(L, "love");
    bool has = lua_istable(L, -1) && (lua_getfield(L, -1, "audio"), lua_remove(L, -2), lua_toboolean(L, -1));
    lua_pop(L, 1);
    return has;
}

static Source *open_sound(const Video *video) {
    Decoder *sound = NULL;
    sound_track_open(video_name(video), video_facts(video)->origin, NULL, &sound);
    return sound ? source_of_stream(sound) : NULL;
}

/// newVideo(...)
static int new_video(lua_State *L) {
    enum { SETTINGS = 2, DPI_SCALE, AUDIO };
    lua_settop(L, SETTINGS);
    if (lua_isnil(L, SETTINGS)) {
        lua_newtable(L);
        lua_replace(L, SETTINGS);
    } else if (!lua_istable(L, SETTINGS)) {
        return luaL_error(L, "bad argument #2 to newVideo (expected table)");
    }
    lua_getfield(L, SETTINGS, "dpiscale");
    lua_getfield(L, SETTINGS, "audio");
    bool is_decided = lua_isboolean(L, AUDIO), wants_sound = !is_decided || lua_toboolean(L, AUDIO);
    LoveVideo *video = create_video(L, luaL_optnumber(L, DPI_SCALE, 1));
    bool has_audio = has_love_audio(L);
    Source *source = wants_sound && has_audio ? open_sound(video->stream->video) : NULL;
    if (!source && is_decided && wants_sound) {
        return luaL_error(L, has_audio ? "Video had no audio track" : "love.audio was not loaded");
    }
    video_set_source(video, source);
    object_release(source);
    return 1;
}

/// Video:getSource() -> source: Source
static Source *video_get_source(LoveVideo *video) {
    return video->source;
}

/// Video:getStream() -> stream: VideoStream
static VideoStream *video_get_stream(LoveVideo *video) {
    return video->stream;
}

/// Video:getWidth() -> width: integer
static int video_get_width(LoveVideo *video) {
    return video->width;
}

/// Video:getHeight() -> height: integer
static int video_get_height(LoveVideo *video) {
    return video->height;
}

/// Video:getDimensions() -> width: integer, height: integer
static void video_get_dimensions(LoveVideo *video, int *width, int *height) {
    *width = video->width;
    *height = video->height;
}

/// Video:getPixelWidth() -> width: integer
static int video_get_pixel_width(LoveVideo *video) {
    return video_facts(video->stream->video)->width;
}

/// Video:getPixelHeight() -> height: integer
static int video_get_pixel_height(LoveVideo *video) {
    return video_facts(video->stream->video)->height;
}

/// Video:getPixelDimensions() -> width: integer, height: integer
static void video_get_pixel_dimensions(LoveVideo *video, int *width, int *height) {
    *width = video_get_pixel_width(video);
    *height = video_get_pixel_height(video);
}

/// Video:setFilter(shrunk: FilterMode, enlarged: FilterMode = shrunk, anisotropy = 1)
static Outcome video_set_filter(LoveVideo *video, Smoothing shrunk, Smoothing enlarged, double anisotropy) {
    if (shrunk == SMOOTHING_NONE || enlarged == SMOOTHING_NONE) {
        return fail("Invalid texture filter.");
    }
    projector_set_sampling(&video->projector, (Sampling){shrunk, enlarged, .anisotropy = anisotropy});
    return OUTCOME_DONE;
}

/// Video:getFilter() -> shrunk: FilterMode, enlarged: FilterMode, anisotropy
static void video_get_filter(LoveVideo *video, Smoothing *shrunk, Smoothing *enlarged, double *anisotropy) {
    *shrunk = video->projector.sampling.shrunk;
    *enlarged = video->projector.sampling.enlarged;
    *anisotropy = video->projector.sampling.anisotropy;
}

/// Video:play()
static void video_play(LoveVideo *video) {
    playhead_play(video->stream->playhead);
}

/// Video:pause()
static void video_pause(LoveVideo *video) {
    playhead_pause(video->stream->playhead);
}

/// Video:seek(seconds)
static void video_seek(LoveVideo *video, double seconds) {
    playhead_seek(video->stream->playhead, seconds);
}

/// Video:rewind()
static void video_rewind(LoveVideo *video) {
    video_seek(video, 0);
}

/// Video:tell() -> seconds
static double video_tell(LoveVideo *video) {
    return playhead_tell(video->stream->playhead);
}

/// Video:isPlaying() -> playing: boolean
static bool video_is_playing(LoveVideo *video) {
    return video_stream_is_playing(video->stream);
}

#include "api/love/graphics/video_api.bindings.h"
