#include "video/demuxer.h"

#include <errno.h>

#include "base/memory.h"
#include "files/files.h"
#include "platform/sandbox/sandbox.h"

enum { BUFFER_SIZE = 64 * 1024 };

// Playlists and the like are left out, since they would have FFmpeg open other files.
static const char FORMATS[] = "mpegvideo,mov,matroska,ogg";

static int read_bytes(void *opaque, uint8_t *into, int size) {
    size_t count = fread(into, 1, size, ((Demuxer *)opaque)->file);
    return count > 0 ? (int)count : AVERROR_EOF;
}

static int64_t seek_bytes(void *opaque, int64_t offset, int whence) {
    Demuxer *demuxer = opaque;
    if (whence & AVSEEK_SIZE) {
        return demuxer->size;
    }
    return fseeko(demuxer->file, offset, whence & ~AVSEEK_FORCE) == 0 ? ftello(demuxer->file) : -1;
}

static bool open_file(Demuxer *demuxer, const char *name) {
    bool is_real = name[0] == '/' && files_kind(name) == PATH_MISSING;
    demuxer->path = is_real ? copy_text(name) : files_locate(name);
    PathKind kind = is_real ? disk_kind(name) : files_kind(name);
    if (kind == PATH_MISSING) {
        return fail("There is no such file. It was expected at '%s'.", demuxer->path ? demuxer->path : name);
    }
    if (kind != PATH_FILE) {
        return fail("It is %s, not a file.", kind == PATH_FOLDER ? "a folder" : "a device or a pipe");
    }
    if (demuxer->path && !sandbox_check_path(demuxer->path, MAY_READ)) {
        return false;
    }
    if (!demuxer->path && !files_read(name, &demuxer->contents)) {
        return false;
    }
    demuxer->file =
        demuxer->path ? fopen(demuxer->path, "rbe") : fmemopen(demuxer->contents.data, demuxer->contents.size, "rb");
    if (!demuxer->file) {
        return fail("%s.", strerror(errno));
    }
    demuxer->size = demuxer->path ? disk_size_of(demuxer->file) : (int64_t)demuxer->contents.size;
    return demuxer->size > 0 || fail("The file is empty.");
}

static void close_format(Demuxer *demuxer) {
    ffmpeg.avformat_close_input(&demuxer->format);
    if (demuxer->io) {
        ffmpeg.av_free(demuxer->io->buffer);
        ffmpeg.avio_context_free(&demuxer->io);
    }
    demuxer->stream = NULL;
}

static AVStream *find_stream(const AVFormatContext *format, enum AVMediaType kind) {
    for (unsigned i = 0; i < format->nb_streams; i++) {
        AVStream *stream = format->streams[i];
        if (stream->codecpar->codec_type == kind && !(stream->disposition & AV_DISPOSITION_ATTACHED_PIC)) {
            return stream;
        }
    }
    return NULL;
}

bool demuxer_rewind(Demuxer *demuxer) {
    close_format(demuxer);
    seek_bytes(demuxer, 0, SEEK_SET);
    demuxer->io =
        ffmpeg.avio_alloc_context(ffmpeg.av_malloc(BUFFER_SIZE), BUFFER_SIZE, 0, demuxer, read_bytes, NULL, seek_bytes);
    demuxer->format = ffmpeg.avformat_alloc_context();
    demuxer->format->pb = demuxer->io;
    ffmpeg.av_opt_set(demuxer->format, "format_whitelist", FORMATS, 0);
    if (ffmpeg.avformat_open_input(&demuxer->format, "", NULL, NULL) < 0) {
        return fail("It is damaged, or is not MPEG-2 (.m2v), MP4, MKV, WebM or Ogg.");
    }
    demuxer->is_bare = strcmp(demuxer->format->iformat->name, "mpegvideo") == 0;
    if (demuxer->is_bare) {
        ffmpeg.av_opt_set(demuxer->format, "raw_packet_size", "32768", AV_OPT_SEARCH_CHILDREN);
    }
    demuxer->stream = find_stream(demuxer->format, demuxer->kind);
    for (unsigned i = 0; i < demuxer->format->nb_streams; i++) {
        AVStream *stream = demuxer->format->streams[i];
        stream->discard = stream == demuxer->stream ? AVDISCARD_DEFAULT : AVDISCARD_ALL;
    }
    return true;
}

Demuxer *demuxer_open(const char *name, enum AVMediaType kind) {
    if (!ffmpeg_load()) {
        return NULL;
    }
    Demuxer *demuxer = NEW(Demuxer);
    *demuxer = (Demuxer){.kind = kind, .packet = ffmpeg.av_packet_alloc()};
    if (!open_file(demuxer, name) || !demuxer_rewind(demuxer)) {
        demuxer_close(demuxer);
        return NULL;
    }
    return demuxer;
}

void demuxer_close(Demuxer *demuxer) {
    if (!demuxer) {
        return;
    }
    close_format(demuxer);
    ffmpeg.av_packet_free(&demuxer->packet);
    if (demuxer->file) {
        fclose(demuxer->file);
    }
    free(demuxer->contents.data);
    free(demuxer->path);
    free(demuxer);
}

// An empty packet, by which Theora repeats a picture, would tell a decoder that the stream has ended.
bool demuxer_read(Demuxer *demuxer) {
    AVPacket *packet = demuxer->packet;
    do {
        ffmpeg.av_packet_unref(packet);
        if (!demuxer->stream || ffmpeg.av_read_frame(demuxer->format, packet) < 0) {
            return false;
        }
    } while (packet->stream_index != demuxer->stream->index || packet->size == 0);
    return true;
}

int64_t demuxer_stamp(const Demuxer *demuxer) {
    const AVPacket *packet = demuxer->packet;
    return demuxer->is_bare ? packet->pos : packet->pts != AV_NOPTS_VALUE ? packet->pts : packet->dts;
}

bool demuxer_seek(Demuxer *demuxer, int64_t stamp) {
    const AVStream *guide = demuxer->stream;
    if (!guide) {
        return false;
    }
    // Matroska's streams share their unit of time, and only the video's are listed for seeking.
    if (strstr(demuxer->format->iformat->name, "matroska") && find_stream(demuxer->format, AVMEDIA_TYPE_VIDEO)) {
        guide = find_stream(demuxer->format, AVMEDIA_TYPE_VIDEO);
    }
    int how = demuxer->is_bare ? AVSEEK_FLAG_BYTE : AVSEEK_FLAG_BACKWARD;
    return ffmpeg.av_seek_frame(demuxer->format, guide->index, stamp, how) >= 0;
}

AVCodecContext *demuxer_open_decoder(const Demuxer *demuxer, void (*prepare)(AVCodecContext *)) {
    const AVCodecParameters *parameters = demuxer->stream->codecpar;
    const AVCodec *codec = ffmpeg.avcodec_find_decoder(parameters->codec_id);
    if (!codec) {
        fail("FFmpeg has no decoder for its codec, '%s'.", ffmpeg.avcodec_get_name(parameters->codec_id));
        return NULL;
    }
    AVCodecContext *decoder = ffmpeg.avcodec_alloc_context3(codec);
    bool described = ffmpeg.avcodec_parameters_to_context(decoder, parameters) >= 0;
    decoder->pkt_timebase = demuxer->stream->time_base;
    if (prepare) {
        prepare(decoder);
    }
    if (!described || ffmpeg.avcodec_open2(decoder, codec, NULL) < 0) {
        fail("Its %s stream is damaged, or too large.", codec->name);
        ffmpeg.avcodec_free_context(&decoder);
    }
    return decoder;
}
