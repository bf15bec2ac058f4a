// MP3, through libmpg123. libsndfile reads it too, but stops a variable-rate file at a guess of its length.
#include <mpg123.h>

#include "audio/codec.h"
#include "audio/containers.h"
#include "base/memory.h"
#include "base/memory_file.h"

// A packet may borrow bytes from those before it, and at a low bit rate from many of them.
enum { PACKETS_BEFORE_A_SEEK = 32 };

typedef struct {
    MemoryFile file;
    mpg123_handle *handle;
    size_t frame_size;
} Reader;

static mpg123_ssize_t file_read(void *file, void *into, size_t size) {
    return (mpg123_ssize_t)memory_file_read(file, into, size);
}

static off_t file_seek(void *file, off_t offset, int whence) {
    return memory_file_seek(file, offset, whence);
}

// A tag, or else the header of a layer II or III frame after any padding.
static bool recognises(Bytes file) {
    size_t at = 0;
    while (at < file.size && file.data[at] == 0) {
        at++;
    }
    int header = at + 1 < file.size ? (file.data[at] << 8 | file.data[at + 1]) & 0xFFE6 : 0;
    return has_mark(file, 0, "ID3") || header == 0xFFE2 || header == 0xFFE4;
}

static int read_frames(void *state, int16_t *samples, int frames) {
    Reader *reader = state;
    size_t size = 0;
    mpg123_read(reader->handle, samples, frames * reader->frame_size, &size);
    return (int)(size / reader->frame_size);
}

static bool seek_frame(void *state, int64_t frame) {
    return mpg123_seek(((Reader *)state)->handle, frame, SEEK_SET) == frame;
}

static void close_reader(void *state) {
    mpg123_delete(((Reader *)state)->handle);
    free(state);
}

// Only a file with an encoder's header says how long it should be. For the others mpg123 guesses.
static int64_t promised_packets(mpg123_handle *handle) {
    long encoder_delay = -1;
    mpg123_getstate(handle, MPG123_ENC_DELAY, &encoder_delay, NULL);
    return encoder_delay >= 0 ? mpg123_framelength(handle) : 0;
}

static bool start(Reader *reader, Leniency leniency, CodecFacts *facts) {
    mpg123_handle *handle = reader->handle;
    mpg123_param(handle, MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_SKIP_ID3V2, 0);
    mpg123_param(handle, MPG123_PREFRAMES, PACKETS_BEFORE_A_SEEK, 0);
    mpg123_replace_reader_handle(handle, file_read, file_seek, NULL);
    long rate = 0;
    int channels = 0;
    if (mpg123_open_handle(handle, &reader->file) != MPG123_OK ||
        mpg123_getformat(handle, &rate, &channels, NULL) != MPG123_OK) {
        return fail("The MP3 file is truncated or damaged: no sound can be found in it.");
    }
    // Files that were joined may change format part of the way through; mpg123 then converts to the first.
    mpg123_format_none(handle);
    mpg123_format(handle, rate, channels, MPG123_ENC_SIGNED_16);
    reader->frame_size = channels * sizeof(int16_t);

    // A file of the right size may still lack packets, as an unfinished download does.
    int64_t promised = promised_packets(handle);
    if (leniency == WHOLE_FILES_ONLY || promised == 0 || !mp3_has_promised_size(reader->file.bytes)) {
        mpg123_scan(handle);
    }
    *facts = (CodecFacts){.shape = {(int)rate, channels, mpg123_length(handle)}, .plain_bits = 16};
    return leniency == WHATEVER_IS_THERE || mpg123_framelength(handle) >= promised || fail_cut_off("MP3");
}

static void *open_reader(Bytes file, Leniency leniency, CodecFacts *facts) {
    Reader *reader = NEW(Reader);
    *reader = (Reader){.file.bytes = file, .handle = mpg123_new(NULL, NULL)};
    if (!start(reader, leniency, facts)) {
        close_reader(reader);
        return NULL;
    }
    return reader;
}

const Codec MP3_CODEC = {
    .recognises = recognises,
    .open = open_reader,
    .read_plain = read_frames,
    .seek = seek_frame,
    .close = close_reader,
};
