// Ogg Vorbis, through libvorbisfile. libsndfile reads it too, but its seeks miss their frame.
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "audio/codec.h"
#include "audio/containers.h"
#include "base/memory.h"
#include "base/memory_file.h"

typedef struct {
    MemoryFile file;
    OggVorbis_File vorbis;
} Reader;

static size_t file_read(void *into, size_t size, size_t count, void *file) {
    return memory_file_read(file, into, size * count) / size;
}

static int file_seek(void *file, ogg_int64_t offset, int whence) {
    return memory_file_seek(file, offset, whence) < 0 ? -1 : 0;
}

static long file_tell(void *file) {
    return ((MemoryFile *)file)->offset;
}

static bool recognises(Bytes file) {
    return is_ogg(file) && !is_opus(file);
}

static void *open_reader(Bytes file, Leniency leniency, CodecFacts *facts) {
    if (leniency == WHOLE_FILES_ONLY && !ogg_check(file)) {
        return NULL;
    }
    Reader *reader = NEW(Reader);
    reader->file.bytes = file;
    ov_callbacks io = {.read_func = file_read, .seek_func = file_seek, .tell_func = file_tell};
    if (ov_open_callbacks(&reader->file, &reader->vorbis, NULL, 0, io) != 0) {
        fail("The Ogg file is truncated or damaged, or holds neither Vorbis nor Opus.");
        free(reader);
        return NULL;
    }
    // Files that were joined play on for as long as their format stays the same.
    const vorbis_info *first = ov_info(&reader->vorbis, 0);
    *facts = (CodecFacts){.shape = {(int)first->rate, first->channels, 0}, .vorbis_order = true};
    for (int part = 0; part < ov_streams(&reader->vorbis); part++) {
        const vorbis_info *info = ov_info(&reader->vorbis, part);
        if (info->rate != first->rate || info->channels != first->channels) {
            break;
        }
        facts->shape.frames += (int64_t)smaller(ov_pcm_total(&reader->vorbis, part), ENDLESS_FRAMES);
    }
    return reader;
}

static int read_frames(void *state, float *samples, int frames) {
    OggVorbis_File *vorbis = &((Reader *)state)->vorbis;
    float **planes = NULL;
    int read = OV_HOLE;
    while (read == OV_HOLE) { // A damaged page, after which the sound goes on.
        read = (int)ov_read_float(vorbis, &planes, frames, NULL);
    }
    int channels = ov_info(vorbis, 0)->channels;
    if (read <= 0 || ov_info(vorbis, -1)->channels != channels) {
        return 0;
    }
    for (int channel = 0; channel < channels; channel++) {
        for (int i = 0; i < read; i++) {
            samples[i * channels + channel] = planes[channel][i];
        }
    }
    return read;
}

static bool seek_frame(void *state, int64_t frame) {
    return ov_pcm_seek(&((Reader *)state)->vorbis, frame) == 0;
}

static void close_reader(void *state) {
    ov_clear(&((Reader *)state)->vorbis);
    free(state);
}

const Codec VORBIS_CODEC = {
    .recognises = recognises,
    .open = open_reader,
    .read = read_frames,
    .seek = seek_frame,
    .close = close_reader,
};
