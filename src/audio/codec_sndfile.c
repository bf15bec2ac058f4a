// WAV, FLAC and Opus, through libsndfile.
#include <sndfile.h>

#include "audio/codec.h"
#include "audio/containers.h"
#include "audio/decoder.h"
#include "base/memory.h"
#include "base/memory_file.h"

// At least one frame of the most channels that libsndfile opens.
enum { SCRATCH_SAMPLES = 4096 };

typedef struct {
    MemoryFile file;
    SNDFILE *sound;
} Reader;

static sf_count_t file_size(void *file) {
    return (sf_count_t)((MemoryFile *)file)->bytes.size;
}

static sf_count_t file_seek(sf_count_t offset, int whence, void *file) {
    return memory_file_seek(file, offset, whence);
}

static sf_count_t file_read(void *into, sf_count_t size, void *file) {
    return (sf_count_t)memory_file_read(file, into, size);
}

static sf_count_t file_tell(void *file) {
    return ((MemoryFile *)file)->offset;
}

static bool recognises(Bytes file) {
    return is_wav(file) || is_opus(file) || is_flac(file);
}

static int read_frames(void *state, float *samples, int frames) {
    return (int)sf_readf_float(((Reader *)state)->sound, samples, frames);
}

static int read_plain_frames(void *state, int16_t *samples, int frames) {
    return (int)sf_readf_short(((Reader *)state)->sound, samples, frames);
}

static bool seek_frame(void *state, int64_t frame) {
    return sf_seek(((Reader *)state)->sound, frame, SEEK_SET) == frame;
}

static void close_reader(void *state) {
    Reader *reader = state;
    if (reader->sound) {
        sf_close(reader->sound);
    }
    free(reader);
}

// For a file that was streamed, and so does not say how long it is.
static int64_t count_frames(Reader *reader, SF_INFO info) {
    float scratch[SCRATCH_SAMPLES];
    int64_t frames = 0;
    for (int read = 1; read > 0 && frames <= (int64_t)LONGEST_SOUND_HOURS * 3600 * info.samplerate; frames += read) {
        read = read_frames(reader, scratch, SCRATCH_SAMPLES / info.channels);
    }
    return frames;
}

static bool has_frame(Reader *reader, int64_t frame) {
    float scratch[SCRATCH_SAMPLES];
    return seek_frame(reader, frame) && read_frames(reader, scratch, 1) == 1;
}

static int plain_bits(int format) {
    int encoding = format & SF_FORMAT_SUBMASK;
    return encoding == SF_FORMAT_PCM_U8 ? 8 : encoding == SF_FORMAT_PCM_16 ? 16 : 0;
}

static bool start(Reader *reader, Leniency leniency, CodecFacts *facts) {
    static SF_VIRTUAL_IO io = {.get_filelen = file_size, .seek = file_seek, .read = file_read, .tell = file_tell};
    Bytes file = reader->file.bytes;
    const char *kind = is_opus(file) ? "Opus" : is_flac(file) ? "FLAC" : "WAV";
    SF_INFO info = {0};
    reader->sound = sf_open_virtual(&io, SFM_READ, &info, &reader->file);
    if (!reader->sound) {
        return fail("The %s file is truncated, damaged or in an unknown encoding (%s)", kind, sf_strerror(NULL));
    }
    if (info.frames == SF_COUNT_MAX) {
        info.frames = count_frames(reader, info);
        seek_frame(reader, 0);
    } else if (leniency == WHOLE_FILES_ONLY && is_flac(file) &&
               !(has_frame(reader, info.frames - 1) && seek_frame(reader, 0))) {
        return fail_cut_off(kind);
    }
    *facts = (CodecFacts){{info.samplerate, info.channels, info.frames}, is_opus(file), plain_bits(info.format)};
    return true;
}

static void *open_reader(Bytes file, Leniency leniency, CodecFacts *facts) {
    bool whole = is_wav(file) ? wav_check_and_mend(file) : !is_opus(file) || ogg_check(file);
    if (!whole && leniency == WHOLE_FILES_ONLY) {
        return NULL;
    }
    Reader *reader = NEW(Reader);
    reader->file.bytes = file;
    if (!start(reader, leniency, facts)) {
        close_reader(reader);
        return NULL;
    }
    return reader;
}

const Codec SNDFILE_CODEC = {
    .recognises = recognises,
    .open = open_reader,
    .read = read_frames,
    .read_plain = read_plain_frames,
    .seek = seek_frame,
    .close = close_reader,
};
