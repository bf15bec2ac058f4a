#include "video/sound_track.h"

#include "audio/codec.h"
#include "base/memory.h"
#include "video/demuxer.h"

// A decoder needs some packets before its output is right, and the longest of them lasts about this long.
static const double RUN_UP_SECONDS = 0.25;
// Times in a container are rough, so a piece of sound that starts this near the end of the last one follows on from it.
static const double SLACK_SECONDS = 0.025;

typedef struct {
    char *name;
    Demuxer *demuxer;
    AVCodecContext *decoder;
    SwrContext *converter;
    AVFrame *decoded, *piece; // The piece is what was last decoded, as interleaved floats.
    SoundShape shape;
    double origin;
    int64_t position, piece_start, piece_end;
    bool follows_on; // False after a seek.
    bool ended;
    const _Atomic Sides *sides;
} SoundTrack;

static double seconds_of(const SoundTrack *track, int64_t stamp) {
    return stamp * av_q2d(track->decoder->pkt_timebase);
}

// Packets that are well before `wanted`, a time on the file's clock, are passed over.
static bool decode(SoundTrack *track, double wanted) {
    const AVPacket *packet = track->demuxer->packet;
    for (int result; (result = ffmpeg.avcodec_receive_frame(track->decoder, track->decoded)) < 0;) {
        if (result == AVERROR_EOF) {
            return false;
        }
        if (!demuxer_read(track->demuxer)) {
            if (ffmpeg.avcodec_send_packet(track->decoder, NULL) < 0) {
                return false;
            }
        } else if (packet->pts == AV_NOPTS_VALUE || seconds_of(track, packet->pts) >= wanted - RUN_UP_SECONDS) {
            ffmpeg.avcodec_send_packet(track->decoder, packet);
        }
    }
    return true;
}

static bool try_to_convert(SoundTrack *track) {
    AVFrame *piece = track->piece;
    ffmpeg.av_frame_unref(piece);
    piece->format = AV_SAMPLE_FMT_FLT;
    piece->sample_rate = track->shape.rate;
    ffmpeg.av_channel_layout_default(&piece->ch_layout, track->shape.channels);
    return ffmpeg.swr_convert_frame(track->converter, piece, track->decoded) >= 0;
}

// The converter refuses a change of format until it has been closed.
static bool convert(SoundTrack *track) {
    AVChannelLayout *layout = &track->decoded->ch_layout;
    if (layout->order == AV_CHANNEL_ORDER_UNSPEC) {
        ffmpeg.av_channel_layout_default(layout, layout->nb_channels);
    }
    if (try_to_convert(track)) {
        return true;
    }
    ffmpeg.swr_close(track->converter);
    return track->decoded->sample_rate >= LOWEST_RATE && try_to_convert(track);
}

static void place_piece(SoundTrack *track) {
    int rate = track->shape.rate;
    int64_t start = track->follows_on ? track->piece_end : track->position;
    if (track->decoded->pts != AV_NOPTS_VALUE) {
        double stated =
            clamp((seconds_of(track, track->decoded->pts) - track->origin) * rate, -ENDLESS_FRAMES, ENDLESS_FRAMES);
        start = track->follows_on && fabs(stated - start) < SLACK_SECONDS * rate ? start : llround(stated);
    }
    track->piece_start = start;
    track->piece_end = start + (convert(track) ? track->piece->nb_samples : 0);
    track->follows_on = true;
}

static void copy_piece(const SoundTrack *track, float *samples, int frames) {
    int channels = track->shape.channels;
    const float *from = (const float *)track->piece->data[0] + (track->position - track->piece_start) * channels;
    memcpy(samples, from, sizeof *samples * frames * channels);
    Sides sides = track->sides ? *track->sides : SIDES_BOTH;
    for (int i = 0; channels == STEREO && sides != SIDES_BOTH && i < frames; i++) {
        samples[2 * i] = samples[2 * i + 1] = samples[2 * i + (sides == SIDE_RIGHT)];
    }
}

static int read_frames(void *state, float *samples, int frames) {
    SoundTrack *track = state;
    while (!track->ended && !(track->follows_on && track->piece_end > track->position)) {
        track->ended = !decode(track, track->origin + (double)track->position / track->shape.rate);
        if (!track->ended) {
            place_piece(track);
        }
    }
    bool is_silent = track->ended || track->position < track->piece_start;
    if (!track->ended) {
        frames = (int)smaller(frames, (is_silent ? track->piece_start : track->piece_end) - track->position);
    }
    if (is_silent) {
        memset(samples, 0, sizeof *samples * frames * track->shape.channels);
    } else {
        copy_piece(track, samples, frames);
    }
    track->position += frames;
    return frames;
}

static bool seek_frame(void *state, int64_t frame) {
    SoundTrack *track = state;
    double from = (double)frame / track->shape.rate - RUN_UP_SECONDS;
    double stamp = clamp((track->origin + from) / seconds_of(track, 1), -0x1p60, 0x1p60);
    ffmpeg.avcodec_flush_buffers(track->decoder);
    ffmpeg.swr_close(track->converter); // It holds some samples back, if it changes their rate.
    track->position = frame;
    track->follows_on = false;
    track->ended = !(from > 0 && demuxer_seek(track->demuxer, (int64_t)stamp)) && !demuxer_rewind(track->demuxer);
    return true;
}

static void close_track(void *state) {
    SoundTrack *track = state;
    ffmpeg.av_frame_free(&track->decoded);
    ffmpeg.av_frame_free(&track->piece);
    ffmpeg.swr_free(&track->converter);
    ffmpeg.avcodec_free_context(&track->decoder);
    demuxer_close(track->demuxer);
    free(track->name);
    free(track);
}

// As the file states it, or else as long as any sound may be.
static double length_of(const SoundTrack *track) {
    const AVStream *stream = track->demuxer->stream;
    double start = stream->start_time != AV_NOPTS_VALUE ? seconds_of(track, stream->start_time) : 0;
    double whole = (double)track->demuxer->format->duration / AV_TIME_BASE;
    double end = stream->duration > 0 ? start + seconds_of(track, stream->duration) : whole > 0 ? whole : INFINITY;
    return clamp(end - track->origin, SLACK_SECONDS, LONGEST_SOUND_HOURS * 3600);
}

// Only a decoded frame tells the sound's shape for certain.
static bool read_first_piece(SoundTrack *track) {
    track->decoder = demuxer_open_decoder(track->demuxer, NULL);
    if (!track->decoder || !(decode(track, -INFINITY) || fail("It is damaged."))) {
        return false;
    }
    const AVFrame *first = track->decoded;
    if (isnan(track->origin)) {
        track->origin = first->pts != AV_NOPTS_VALUE ? seconds_of(track, first->pts) : 0;
    }
    int rate = clamp_int(first->sample_rate, LOWEST_RATE, HIGHEST_RATE);
    track->shape =
        (SoundShape){rate, first->ch_layout.nb_channels == MONO ? MONO : STEREO, llround(length_of(track) * rate)};
    place_piece(track);
    return true;
}

static bool open_track(const char *name, double origin, const _Atomic Sides *sides, SoundTrack **opened) {
    *opened = NULL;
    Demuxer *demuxer = demuxer_open(name, AVMEDIA_TYPE_AUDIO);
    if (!demuxer || !demuxer->stream) {
        bool is_silent = demuxer != NULL;
        demuxer_close(demuxer);
        return is_silent;
    }
    SoundTrack *track = NEW(SoundTrack);
    *track = (SoundTrack){
        .name = copy_text(name),
        .demuxer = demuxer,
        .converter = ffmpeg.swr_alloc(),
        .decoded = ffmpeg.av_frame_alloc(),
        .piece = ffmpeg.av_frame_alloc(),
        .origin = origin,
        .sides = sides,
    };
    // Many channels mixed into two must not clip.
    ffmpeg.av_opt_set(track->converter, "rematrix_maxval", "1", 0);
    if (!read_first_piece(track)) {
        close_track(track);
        return false;
    }
    *opened = track;
    return true;
}

static void *copy_track(const void *state) {
    const SoundTrack *track = state;
    SoundTrack *copy = NULL;
    open_track(track->name, track->origin, track->sides, &copy);
    if (copy && copy->shape.channels == track->shape.channels) {
        return copy;
    }
    if (copy) {
        close_track(copy);
    }
    fail("The video '%s' has changed since it was opened.", track->name);
    return NULL;
}

bool sound_track_open(const char *name, double origin, const _Atomic Sides *sides, Decoder **opened) {
    static const Codec codec = {.read = read_frames, .seek = seek_frame, .close = close_track, .copy = copy_track};
    SoundTrack *track = NULL;
    bool done = open_track(name, origin, sides, &track);
    *opened = track ? decoder_adopt(&codec, track, (CodecFacts){.shape = track->shape}) : NULL;
    return done || fail("Could not open the sound in '%s'. %s", name, failure());
}
