#include "audio/containers.h"

#include <ctype.h>

#include "base/failure.h"

enum {
    ID3_HEADER = 10,
    RIFF_HEADER = 12,
    CHUNK_HEADER = 8,
    RF64_DATA_LENGTH_AT = 28,
    OGG_HEADER = 27,
    // Streaming tools write zero for a length that they do not know yet, or a number near 2^31 or 2^32.
    LEAST_PLACEHOLDER = 0x7F000000,
};

bool has_mark(Bytes file, size_t offset, const char *mark) {
    return offset + strlen(mark) <= file.size && memcmp(file.data + offset, mark, strlen(mark)) == 0;
}

bool fail_cut_off(const char *kind) {
    return fail("The %s file is truncated: it ends before its sound does.", kind);
}

// How many bytes of tags come first. In a cut-off file that may be more than there are.
static size_t id3_size(Bytes file) {
    size_t size = 0;
    while (has_mark(file, size, "ID3") && size + ID3_HEADER <= file.size) {
        const uint8_t *digits = file.data + size + 6; // of seven bits each
        size += ID3_HEADER + (digits[0] << 21 | digits[1] << 14 | digits[2] << 7 | digits[3]);
    }
    return size;
}

bool is_wav(Bytes file) {
    bool riff = has_mark(file, 0, "RIFF") || has_mark(file, 0, "RIFX") || has_mark(file, 0, "RF64");
    return riff && (file.size < RIFF_HEADER || has_mark(file, 8, "WAVE"));
}

bool is_flac(Bytes file) {
    return has_mark(file, id3_size(file), "fLaC");
}

bool is_ogg(Bytes file) {
    return has_mark(file, 0, "OggS");
}

bool is_opus(Bytes file) {
    return is_ogg(file) && has_mark(file, OGG_HEADER + 1, "OpusHead");
}

// Where a length keeps its byte of the given significance. RIFX is the big-endian WAV.
static uint8_t *length_byte(Bytes file, size_t offset, int significance) {
    return file.data + offset + (has_mark(file, 0, "RIFX") ? 3 - significance : significance);
}

static size_t read_length(Bytes file, size_t offset) {
    size_t length = 0;
    for (int i = 0; i < 4; i++) {
        length |= (size_t)*length_byte(file, offset, i) << 8 * i;
    }
    return length;
}

static void write_length(Bytes file, size_t offset, size_t length) {
    for (int i = 0; i < 4; i++) {
        *length_byte(file, offset, i) = (uint8_t)(length >> 8 * i);
    }
}

static bool is_chunk(Bytes file, size_t offset) {
    return offset + CHUNK_HEADER <= file.size && isalpha(file.data[offset]) && isalpha(file.data[offset + 1]) &&
           read_length(file, offset + 4) <= file.size - offset - CHUNK_HEADER;
}

// If there is none, a place with no room for one.
static size_t find_data_chunk(Bytes file) {
    size_t chunk = RIFF_HEADER;
    while (chunk + CHUNK_HEADER <= file.size && !has_mark(file, chunk, "data")) {
        size_t length = read_length(file, chunk + 4);
        chunk += CHUNK_HEADER + length + length % 2;
    }
    return chunk;
}

static bool mend_length(Bytes file, bool forgiving) {
    size_t chunk = find_data_chunk(file);
    size_t samples = chunk + CHUNK_HEADER;
    if (samples > file.size) {
        return fail("The WAV file is truncated or damaged: it ends before its sound begins.");
    }
    bool rf64 = has_mark(file, RIFF_HEADER, "ds64") && chunk > RF64_DATA_LENGTH_AT;
    size_t length_at = rf64 ? RF64_DATA_LENGTH_AT : chunk + 4;
    size_t promised = read_length(file, length_at);
    size_t present = file.size - samples;
    if (promised >= (forgiving ? present : LEAST_PLACEHOLDER) ||
        (promised == 0 && present > 0 && !is_chunk(file, samples))) {
        write_length(file, length_at, present);
        return true;
    }
    return promised <= present ||
           fail("The WAV file is truncated: it has %zu of its %zu bytes of sound.", present, promised);
}

bool mp3_has_promised_size(Bytes file) {
    // The header lies in the first packet. Its flags say whether counts of packets and of bytes follow.
    enum { LAST_HEADER_AT = 38, FLAGS_AT = 7, BOTH_COUNTS = 3, SIZE_AT = 12, HEADER_SIZE = 16, CLOSING_TAG = 128 };
    size_t start = id3_size(file);
    for (size_t at = start; at <= start + LAST_HEADER_AT && at + HEADER_SIZE <= file.size; at++) {
        if (has_mark(file, at, "Xing") || has_mark(file, at, "Info")) {
            const uint8_t *digits = file.data + at + SIZE_AT;
            size_t end = start + ((size_t)digits[0] << 24 | digits[1] << 16 | digits[2] << 8 | digits[3]);
            return (file.data[at + FLAGS_AT] & BOTH_COUNTS) == BOTH_COUNTS &&
                   (end == file.size || end + CLOSING_TAG == file.size);
        }
    }
    return false;
}

bool wav_check_and_mend(Bytes file) {
    return mend_length(file, false);
}

void wav_forgive_length(Bytes file) {
    if (is_wav(file)) {
        mend_length(file, true);
    }
}

uint8_t *wav_ready_samples(Bytes file, SoundShape *shape) {
    // The encoding shares four bytes with the channels, and the size of a frame with the bits of a sample.
    enum { ENCODING_AT = 20, RATE_AT = 24, FRAME_SIZE_AT = 32, FIRST_DATA_AT = 36, PCM = 1, BITS = 16 };
    if (!has_mark(file, 0, "RIFF") || !has_mark(file, 8, "WAVEfmt ")) {
        return NULL;
    }
    size_t chunk = find_data_chunk(file), samples = chunk + CHUNK_HEADER;
    if (chunk < FIRST_DATA_AT || samples > file.size) {
        return NULL;
    }
    size_t encoding = read_length(file, ENCODING_AT), channels = encoding >> 16, frame_size = channels * BITS / 8;
    size_t length = read_length(file, chunk + 4);
    if (read_length(file, RIFF_HEADER + 4) < FIRST_DATA_AT - ENCODING_AT || (uint16_t)encoding != PCM || channels < 1 ||
        channels > STEREO || read_length(file, FRAME_SIZE_AT) != (BITS << 16 | frame_size) ||
        length > file.size - samples) {
        return NULL;
    }
    *shape = (SoundShape){(int)read_length(file, RATE_AT), (int)channels, (int64_t)(length / frame_size)};
    return file.data + samples;
}

bool ogg_check(Bytes file) {
    size_t page = 0;
    while (has_mark(file, page, "OggS")) {
        if (page + OGG_HEADER > file.size) {
            return fail_cut_off("Ogg");
        }
        size_t table = page + OGG_HEADER;
        size_t segments = file.data[table - 1];
        page = table + segments;
        for (size_t i = table; i < table + segments && i < file.size; i++) {
            page += file.data[i];
        }
    }
    return page <= file.size || fail_cut_off("Ogg");
}
