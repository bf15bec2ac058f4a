// Each packet goes to the decoder with its picture's number in place of its time. Frames then come out numbered,
// however they were reordered and whichever were left out.
#include "video/reader.h"

#include "base/memory.h"
#include "base/numbers.h"

enum {
    // More than any decoder holds back, for reordering and for its threads together.
    MOST_PACKETS_HELD = 64,
    DEEPEST_REORDERING = 16,
    EARLIER_KEYS_TRIED = 2,
    NOWHERE = -1,
};

struct Reader {
    Demuxer *demuxer;
    const Index *index;
    AVCodecContext *decoder;
    int first_packet; // Where decoding last began.
    int next_packet;  // NOWHERE until the first seek.
    bool has_packet;  // The demuxer has read it already.
    bool ends_early;  // The decoder is to be told that the stream ends with the wanted picture.
    int wanted;
    AVFrame *best;  // The latest frame that is not past the one wanted.
    AVFrame *later; // One that is.
    bool met_damage;
};

static void prepare_decoder(AVCodecContext *decoder) {
    // MPEG-2's threads share one picture, which is so little work that waking them costs a third as much again. Each of
    // Theora's builds its own tables, which takes longer than several pictures.
    enum AVCodecID codec = decoder->codec_id;
    bool is_light = codec == AV_CODEC_ID_MPEG1VIDEO || codec == AV_CODEC_ID_MPEG2VIDEO || codec == AV_CODEC_ID_THEORA;
    decoder->thread_count = is_light ? 1 : 0;
    decoder->max_pixels = VIDEO_LONGEST_SIDE * VIDEO_LONGEST_SIDE;
    decoder->flags |= AV_CODEC_FLAG_UNALIGNED; // Crop exactly.
}

Reader *reader_create(Demuxer *demuxer, const Index *index) {
    AVCodecParameters *parameters = demuxer->stream->codecpar;
    // Left to find the depth out by itself, H.264's decoder would drop pictures on the way.
    parameters->video_delay = smaller_int(index->reorder_depth, DEEPEST_REORDERING);
    AVCodecContext *decoder = demuxer_open_decoder(demuxer, prepare_decoder);
    if (!decoder) {
        return NULL;
    }
    Reader *reader = NEW(Reader);
    *reader = (Reader){demuxer,
                       index,
                       decoder,
                       .next_packet = NOWHERE,
                       .best = ffmpeg.av_frame_alloc(),
                       .later = ffmpeg.av_frame_alloc()};
    return reader;
}

void reader_destroy(Reader *reader) {
    if (reader) {
        ffmpeg.av_frame_free(&reader->best);
        ffmpeg.av_frame_free(&reader->later);
        ffmpeg.avcodec_free_context(&reader->decoder);
        free(reader);
    }
}

static bool is_filled(const AVFrame *frame) {
    return frame->buf[0] != NULL;
}

// Seeks to one key packet and reads on to another, which may be the same.
static bool find_key(Reader *reader, int from, int key) {
    Demuxer *demuxer = reader->demuxer;
    const PacketNote *notes = reader->index->survey->notes;
    if (!demuxer_seek(demuxer, notes[from].stamp)) {
        return false;
    }
    while (demuxer_read(demuxer)) {
        int64_t stamp = demuxer_stamp(demuxer);
        if (stamp == notes[key].stamp) {
            return true;
        }
        if (stamp > notes[key].stamp && demuxer->packet->flags & AV_PKT_FLAG_KEY) {
            break;
        }
    }
    return false;
}

// The slow way, for a container that cannot seek.
static bool count_up_to(Demuxer *demuxer, int packet) {
    bool found = demuxer_rewind(demuxer);
    for (int i = 0; found && i <= packet; i++) {
        found = demuxer_read(demuxer);
    }
    return found;
}

static void start_at(Reader *reader, int key) {
    ffmpeg.avcodec_flush_buffers(reader->decoder);
    ffmpeg.av_frame_unref(reader->best);
    ffmpeg.av_frame_unref(reader->later);
    reader->first_packet = reader->next_packet = key;
    reader->has_packet = find_key(reader, key, key) || find_key(reader, index_key_before(reader->index, key), key) ||
                         count_up_to(reader->demuxer, key);
}

static void send_packet(Reader *reader) {
    int number = reader->next_packet++;
    int64_t count =
        reader->ends_early ? reader->index->pictures[reader->wanted].packet + 1 : reader->index->survey->count;
    bool exists = number < count && (reader->has_packet || demuxer_read(reader->demuxer));
    reader->has_packet = false;
    if (!exists) {
        ffmpeg.avcodec_send_packet(reader->decoder, NULL);
        return;
    }
    int picture = reader->index->picture_of[number];
    AVPacket *packet = reader->demuxer->packet;
    packet->pts = picture;
    packet->dts = AV_NOPTS_VALUE;
    // On the way to a picture, those that no other leans on need not be decoded.
    bool is_passed = picture < reader->wanted;
    reader->decoder->skip_frame = is_passed ? AVDISCARD_NONREF : AVDISCARD_DEFAULT;
    reader->met_damage |= ffmpeg.avcodec_send_packet(reader->decoder, packet) < 0 && !is_passed;
}

static bool receive_later(Reader *reader) {
    int last_packet = reader->index->pictures[reader->wanted].packet + MOST_PACKETS_HELD;
    for (;;) {
        int result = ffmpeg.avcodec_receive_frame(reader->decoder, reader->later);
        if (result >= 0) {
            return true;
        }
        if (result == AVERROR_EOF || reader->next_packet > last_packet) {
            return false;
        }
        send_packet(reader);
    }
}

static bool has_wanted(const Reader *reader) {
    return is_filled(reader->best) && reader->best->pts == reader->wanted;
}

static void decode_to_wanted(Reader *reader) {
    while (!has_wanted(reader) && (is_filled(reader->later) || receive_later(reader)) &&
           reader->later->pts <= reader->wanted) {
        ffmpeg.av_frame_unref(reader->best);
        ffmpeg.av_frame_move_ref(reader->best, reader->later);
    }
}

// MPEG-2's decoder loses the picture that it is holding back when the size changes, but gives it up at an end.
static void recover_from_resizing(Reader *reader) {
    const AVFrame *before = reader->best, *after = reader->later;
    if (!has_wanted(reader) && is_filled(before) && is_filled(after) &&
        (before->width != after->width || before->height != after->height)) {
        start_at(reader, reader->index->pictures[reader->wanted].start);
        reader->ends_early = true;
        decode_to_wanted(reader);
        reader->ends_early = false;
        reader->next_packet = NOWHERE;
    }
}

const AVFrame *reader_read(Reader *reader, int picture) {
    int start = reader->index->pictures[picture].start;
    bool is_onward = picture >= reader->wanted && start <= reader->next_packet;
    reader->wanted = picture;
    if (!is_onward) {
        start_at(reader, start);
    }
    decode_to_wanted(reader);
    recover_from_resizing(reader);
    // H.264's decoder withholds the pictures after some key packets until it is sure of them, as where a stream
    // refreshes a strip at a time.
    for (int i = 0; i < EARLIER_KEYS_TRIED && !has_wanted(reader); i++) {
        start = index_key_before(reader->index, start);
        if (start < reader->first_packet) {
            start_at(reader, start);
            decode_to_wanted(reader);
        }
    }
    const AVFrame *frame = is_filled(reader->best) ? reader->best : is_filled(reader->later) ? reader->later : NULL;
    reader->met_damage |= !frame || frame->decode_error_flags;
    return frame;
}

bool reader_met_damage(const Reader *reader) {
    return reader->met_damage;
}
