#include "video/survey.h"

#include <math.h>

#include "base/memory.h"
#include "base/numbers.h"

enum { PACKETS_A_REPORT = 64, LONGEST_SECONDS = 1000 * 1000 * 1000 };

// A bare stream gives only each picture's type and how many fields it stays for. A B-picture is shown at once, and any
// other when the next such one arrives, which is enough to work out the times.
typedef struct {
    AVCodecParserContext *parser;
    AVCodecContext *headers;
    int64_t fields;  // Shown so far.
    int64_t waiting; // The note of the picture that is held back, or -1.
    int waiting_fields;
} FieldClock;

static void show_for(FieldClock *clock, PacketNote *note, int fields) {
    note->time = (double)clock->fields;
    clock->fields += fields;
}

static void show_waiting(FieldClock *clock, Survey *survey) {
    if (clock->waiting >= 0) {
        show_for(clock, &survey->notes[clock->waiting], clock->waiting_fields);
    }
}

static void note_bare(FieldClock *clock, Survey *survey, const AVPacket *packet) {
    uint8_t *picture = NULL;
    int size = 0;
    ffmpeg.av_parser_parse2(clock->parser, clock->headers, &picture, &size, packet->data, packet->size, AV_NOPTS_VALUE,
                            AV_NOPTS_VALUE, packet->pos);
    PacketNote *note = &survey->notes[survey->count];
    note->is_key = clock->parser->pict_type == AV_PICTURE_TYPE_I;
    note->is_shown = true;
    int fields = larger_int(2, 1 + clock->parser->repeat_pict);
    if (clock->parser->pict_type == AV_PICTURE_TYPE_B) {
        show_for(clock, note, fields);
    } else {
        show_waiting(clock, survey);
        clock->waiting = survey->count;
        clock->waiting_fields = fields;
    }
}

static void finish_bare(FieldClock *clock, Survey *survey) {
    show_waiting(clock, survey);
    double field_rate = 2 * av_q2d(clock->headers->framerate);
    for (int64_t i = 0; i < survey->count; i++) {
        survey->notes[i].time /= field_rate;
    }
    survey->end = clock->fields / field_rate;
    // Film under pulldown stays for three fields and two by turns.
    survey->rate = field_rate / (clock->fields > 2.4 * survey->count ? 2.5 : 2);
}

static void note_timed(Survey *survey, const Demuxer *demuxer) {
    PacketNote *note = &survey->notes[survey->count];
    note->time = note->stamp != AV_NOPTS_VALUE ? note->stamp * av_q2d(demuxer->stream->time_base) : 0;
    note->is_key = (demuxer->packet->flags & AV_PKT_FLAG_KEY) != 0;
    note->is_shown = note->stamp != AV_NOPTS_VALUE && !(demuxer->packet->flags & AV_PKT_FLAG_DISCARD);
}

static void finish_timed(Survey *survey, const AVStream *stream) {
    double first = INFINITY, last = -INFINITY;
    for (const PacketNote *note = survey->notes; note < survey->notes + survey->count; note++) {
        if (note->is_shown) {
            first = smaller(first, note->time);
            last = larger(last, note->time);
        }
    }
    bool is_theora = stream->codecpar->codec_id == AV_CODEC_ID_THEORA;
    double declared =
        av_q2d(is_theora && !stream->avg_frame_rate.num ? av_inv_q(stream->time_base) : stream->avg_frame_rate);
    survey->rate = declared > 0 ? declared : last > first ? (survey->count - 1) / (last - first) : 1;
    survey->end = last + 1 / survey->rate;
    // Pictures that only repeat the last have no packets, but count.
    if (is_theora && stream->duration > 0) {
        survey->end = larger(survey->end, stream->duration * av_q2d(stream->time_base));
    }
}

static bool note_all(Survey **survey, Demuxer *demuxer, FieldClock *clock, const char *name, Progress progress) {
    for (size_t capacity = 0; demuxer_read(demuxer); (*survey)->count++) {
        size_t count = (*survey)->count;
        if (count == MOST_PICTURES) {
            return fail("It has more than the limit of %d pictures.", MOST_PICTURES);
        }
        if (count == capacity) {
            capacity = 2 * capacity + PACKETS_A_REPORT;
            *survey = reallocate(*survey, survey_size(capacity));
        }
        (*survey)->notes[count].stamp = demuxer_stamp(demuxer);
        if (demuxer->is_bare) {
            note_bare(clock, *survey, demuxer->packet);
        } else {
            note_timed(*survey, demuxer);
        }
        if (progress && count % PACKETS_A_REPORT == 0 &&
            !progress(name, (double)ftello(demuxer->file) / demuxer->size)) {
            return false;
        }
    }
    return true;
}

Survey *survey_make(Demuxer *demuxer, const char *name, Progress progress) {
    FieldClock clock = {ffmpeg.av_parser_init(AV_CODEC_ID_MPEG2VIDEO), ffmpeg.avcodec_alloc_context3(NULL),
                        .waiting = -1};
    clock.parser->flags |= PARSER_FLAG_COMPLETE_FRAMES;
    clock.headers->codec_id = AV_CODEC_ID_MPEG2VIDEO;
    Survey *survey = NEW(Survey);
    bool whole = note_all(&survey, demuxer, &clock, name, progress);
    if (demuxer->is_bare) {
        finish_bare(&clock, survey);
    } else {
        finish_timed(survey, demuxer->stream);
    }
    ffmpeg.av_parser_close(clock.parser);
    ffmpeg.avcodec_free_context(&clock.headers);
    if (!whole || !(survey_is_valid(survey) || fail("It is damaged: it has no pictures, or no times for them."))) {
        free(survey);
        return NULL;
    }
    return survey;
}

bool survey_is_valid(const Survey *survey) {
    bool any_shown = false;
    for (const PacketNote *note = survey->notes; note < survey->notes + survey->count; note++) {
        if (!(fabs(note->time) < LONGEST_SECONDS)) {
            return false;
        }
        any_shown |= note->is_shown != 0;
    }
    return any_shown && survey->rate > 1e-3 && survey->rate < 1e6 && fabs(survey->end) < LONGEST_SECONDS;
}
