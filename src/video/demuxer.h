// Reads the packets of one stream of a file. FFmpeg sees that file's bytes and nothing else.
//
// Failures here, and in the index and the reader, say what is wrong and leave the caller to name the file.
#pragma once

#include <stdio.h>

#include "base/bytes.h"
#include "video/ffmpeg.h"

typedef struct {
    char *path; // NULL for a file in an archive, which is held in `contents` so that seeking is cheap.
    Bytes contents;
    FILE *file;
    int64_t size;
    enum AVMediaType kind;
    AVIOContext *io;
    AVFormatContext *format;
    AVStream *stream; // NULL if the file has none of that kind.
    AVPacket *packet; // The last one read.
    bool is_bare;     // An MPEG-1 or MPEG-2 stream with no container, and so with no times.
} Demuxer;

// `name` is one of the game's files, or an absolute path.
Demuxer *demuxer_open(const char *name, enum AVMediaType kind);
void demuxer_close(Demuxer *demuxer);

// False at the end, or where the rest cannot be read.
bool demuxer_read(Demuxer *demuxer);
// Tells the last packet from the others: its time in the stream's own units, or in a bare stream its place in the file.
int64_t demuxer_stamp(const Demuxer *demuxer);
// Moves to about that stamp. It aims for a key packet at or before it, but containers promise little.
bool demuxer_seek(Demuxer *demuxer, int64_t stamp);
// Starts afresh, which is slower than a seek and always exact.
bool demuxer_rewind(Demuxer *demuxer);

// A decoder for the stream, to be freed with avcodec_free_context. `prepare` may adjust it before it opens.
AVCodecContext *demuxer_open_decoder(const Demuxer *demuxer, void (*prepare)(AVCodecContext *));
