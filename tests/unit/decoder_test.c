#include "sounds.h"

#include "audio/clip.h"
#include "audio/decoder.h"

enum {
    VORBIS = SF_FORMAT_OGG | SF_FORMAT_VORBIS,
    OPUS = SF_FORMAT_OGG | SF_FORMAT_OPUS,
    FLAC = SF_FORMAT_FLAC | SF_FORMAT_PCM_16,
    MP3 = SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III,
    WAV_DATA_LENGTH_AT = 40,
};

static const int FORMATS[] = {
    WAV16,
    WAV16 | SF_ENDIAN_BIG,
    SF_FORMAT_WAV | SF_FORMAT_PCM_U8,
    SF_FORMAT_WAV | SF_FORMAT_PCM_24,
    SF_FORMAT_WAV | SF_FORMAT_PCM_32,
    SF_FORMAT_WAV | SF_FORMAT_FLOAT,
    SF_FORMAT_WAV | SF_FORMAT_DOUBLE,
    SF_FORMAT_WAV | SF_FORMAT_ULAW,
    SF_FORMAT_WAVEX | SF_FORMAT_PCM_24,
    SF_FORMAT_RF64 | SF_FORMAT_PCM_16,
    VORBIS,
    OPUS,
    FLAC,
    MP3,
};

static const SoundShape SHAPE = {48000, STEREO, 24000};

static void assert_refused(Bytes file, const char *cause) {
    assert_null(clip_decode(file));
    if (!strstr(failure(), cause)) {
        fail_msg("'%s' does not say '%s'", failure(), cause);
    }
}

static void assert_is_tone(Bytes file, SoundShape shape) {
    Clip *clip = clip_decode(file);
    if (!clip) {
        fail_msg("%s", failure());
        return;
    }
    assert_memory_equal(&clip->shape, &shape, sizeof shape);
    shape.frames -= 500; // libsndfile's Opus encoder spoils the last few
    assert_true(distance_from_tone(clip->samples, shape, 0) < 0.03);
    clip_release(clip);
}

static void every_format_decodes_to_its_tone(void **state) {
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        assert_is_tone(encode_tone(FORMATS[i], SHAPE), SHAPE);
        SoundShape mono = {16000, MONO, 5001};
        assert_is_tone(encode_tone(FORMATS[i], mono), mono);
    }
}

static void seeks_land_on_their_frame(void **state) {
    srand48(1);
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        Decoder *decoder = decoder_open(encode_tone(FORMATS[i], SHAPE));
        for (int turn = 0; turn < 20; turn++) {
            enum { WANTED = 3000 };
            int16_t samples[WANTED * STEREO];
            int frame = turn % 4 == 3 ? 0 : random_int(0, (int)SHAPE.frames - 1000);
            assert_true(decoder_seek(decoder, frame));
            int read = decoder_read(decoder, samples, WANTED);
            assert_int_equal(read, smaller_int(WANTED, SHAPE.frames - frame));
            double distance = distance_from_tone(samples, (SoundShape){SHAPE.rate, STEREO, 500}, frame);
            if (distance > 0.03) {
                fail_msg("format %x is %g off at frame %d", FORMATS[i], distance, frame);
            }
        }
        decoder_close(decoder);
    }
}

static void a_file_cut_anywhere_is_refused(void **state) {
    srand48(2);
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        Bytes file = encode_tone(FORMATS[i], SHAPE);
        for (int turn = 0; turn < 60; turn++) {
            int last = (int)file.size - 1;
            int size = turn < 10 ? 4 + turn * 4 : turn == 10 ? last : random_int(4, last);
            Decoder *decoder = decoder_open(copy_of(file.data, size));
            if (decoder || !strstr(failure(), "truncated")) {
                fail_msg("format %x, %d of %zu bytes: %s", FORMATS[i], size, file.size, decoder ? "opens" : failure());
            }
        }
        free(file.data);
    }
}

static void a_streamed_wav_plays_whole(void **state) {
    const uint32_t placeholders[] = {0, 0x7FFFF000, 0xFFFFFFFF};
    for (size_t i = 0; i < COUNT_OF(placeholders); i++) {
        Bytes file = encode_tone(WAV16, SHAPE);
        memcpy(file.data + 4, &placeholders[i], 4);
        memcpy(file.data + WAV_DATA_LENGTH_AT, &placeholders[i], 4);
        assert_is_tone(file, SHAPE);
    }
}

// FLAC keeps its count of frames in the 36 bits that end here.
static void set_flac_length(Bytes file, uint32_t frames) {
    for (int i = 0; i < 4; i++) {
        file.data[25 - i] = (uint8_t)(frames >> 8 * i);
    }
}

static void a_streamed_flac_plays_whole(void **state) {
    Bytes file = encode_tone(FLAC, SHAPE);
    set_flac_length(file, 0);
    assert_is_tone(file, SHAPE);
}

static void an_mp3_without_a_header_is_measured(void **state) {
    // Noise and then silence, so that the first frame's bit rate is a poor guide to the length.
    srand48(3);
    SoundShape shape = {44100, MONO, 88200};
    int16_t *samples = allocate(shape.frames * sizeof *samples);
    for (int i = 0; i < 10000; i++) {
        samples[i] = (int16_t)random_int(-9000, 9000);
    }
    Bytes file = encode(MP3, shape, samples);
    memset(memmem(file.data, file.size, "Xing", 4), 0, 4);
    Clip *clip = clip_decode(file);
    assert_in_range(clip->shape.frames, shape.frames, shape.frames + 4 * 1152);
    clip_release(clip);
    free(samples);
}

static void tags_and_padding_are_skipped(void **state) {
    const char tag[30] = "ID3\3\0\0\0\0\0\24";
    const int formats[] = {MP3, FLAC};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        Bytes bare = encode_tone(formats[i], SHAPE);
        size_t before = sizeof tag + (formats[i] == MP3 ? 100 : 0);
        Bytes tagged = {allocate(before + bare.size + 128), before + bare.size + 128};
        memcpy(tagged.data, tag, sizeof tag);
        memcpy(tagged.data + before, bare.data, bare.size);
        memcpy(tagged.data + before + bare.size, "TAG", sizeof "TAG");
        assert_is_tone(tagged, SHAPE);
        free(bare.data);
    }
}

static void surround_channels_keep_their_side(void **state) {
    const struct {
        int format, channel;
        bool left, right;
    } cases[] = {
        {WAV16, 0, true, false}, {WAV16, 1, false, true}, {WAV16, 2, true, true}, {WAV16, 3, false, false},
        {WAV16, 4, true, false}, {OPUS, 1, true, true},   {OPUS, 2, false, true}, {OPUS, 4, false, true},
    };
    enum { FRAMES = 4000, CHANNELS = 6, PEAK = 1991 };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int16_t samples[FRAMES * CHANNELS] = {0};
        for (int frame = 0; frame < FRAMES; frame++) {
            samples[frame * CHANNELS + cases[i].channel] = (int16_t)tone_at(frame, 48000);
        }
        Clip *clip = clip_decode(encode(cases[i].format, (SoundShape){48000, CHANNELS, FRAMES}, samples));
        assert_int_equal(clip->shape.channels, STEREO);
        assert_int_equal(abs(clip->samples[PEAK * STEREO]) > 2000, cases[i].left);
        assert_int_equal(abs(clip->samples[PEAK * STEREO + 1]) > 2000, cases[i].right);
        clip_release(clip);
    }
}

static void a_plain_wav_is_its_own_clip(void **state) {
    for (int channels = MONO; channels <= STEREO; channels++) {
        enum { FRAMES = 333 };
        Bytes file = encode_tone(WAV16, (SoundShape){22050, channels, FRAMES});
        Decoder *decoder = decoder_open(copy_of(file.data, file.size));
        int16_t decoded[FRAMES * STEREO];
        assert_int_equal(decoder_read(decoder, decoded, FRAMES), FRAMES);
        SoundShape shape = decoder_shape(decoder);
        Clip *clip = clip_decode(file);
        assert_ptr_equal(clip->memory, file.data);
        assert_memory_equal(&clip->shape, &shape, sizeof shape);
        assert_memory_equal(clip->samples, decoded, samples_size(shape));
        clip_release(clip);
        decoder_close(decoder);
    }
}

static void wild_floats_are_tamed(void **state) {
    const float wild[] = {3, -3, NAN, INFINITY};
    const int16_t tame[] = {INT16_MAX, INT16_MIN, 0, INT16_MAX};
    Bytes file = encode(SF_FORMAT_WAV | SF_FORMAT_FLOAT, (SoundShape){8000, MONO, COUNT_OF(tame)}, tame);
    memcpy(file.data + file.size - sizeof wild, wild, sizeof wild);
    Clip *clip = clip_decode(file);
    assert_memory_equal(clip->samples, tame, sizeof tame);
    clip_release(clip);
}

static void other_files_are_refused_with_the_cause(void **state) {
    assert_refused(copy_of("", 0), "is empty");
    assert_refused(encode_tone(WAV16, (SoundShape){44100, MONO, 0}), "no sound");
    assert_refused(copy_of("\x89PNG\r\n\x1A\n", 8), "not a sound file");
    assert_refused(copy_of("RIFF\4\0\0\0WEBP", 12), "not a sound file");
    assert_refused(copy_of("MThd\0\0\0\6", 8), "MIDI");
    assert_refused(encode_tone(WAV16, (SoundShape){50, MONO, 100}), "sample rate is 50 Hz");
}

// A ProTracker module that holds one note through `patterns` patterns of 64 rows. A row lasts `speed` fiftieths of a
// second.
static Bytes make_module(int patterns, int speed) {
    enum { SAMPLE_HEADER = 42, ORDERS = 950, MARK = 1080, ROWS = 1084, SAMPLE = ROWS + 1024, SAMPLE_SIZE = 32 };
    Bytes file = {allocate(SAMPLE + SAMPLE_SIZE), SAMPLE + SAMPLE_SIZE};
    memcpy(file.data + SAMPLE_HEADER, (uint8_t[]){0, SAMPLE_SIZE / 2, 0, 64, 0, 0, 0, SAMPLE_SIZE / 2}, 8);
    file.data[ORDERS] = patterns;
    memcpy(file.data + MARK, (char[]){'M', '.', 'K', '.'}, 4);
    memcpy(file.data + ROWS, (uint8_t[]){0x01, 0xAC, 0x1F, speed}, 4);
    for (int i = 0; i < SAMPLE_SIZE; i++) {
        file.data[SAMPLE + i] = (uint8_t)lrint(100 * sin(2 * M_PI * i / SAMPLE_SIZE));
    }
    return file;
}

static void a_module_plays_for_its_length(void **state) {
    enum { FRAMES = 64 * 960, TAIL = 500 };
    Decoder *decoder = decoder_open(make_module(1, 1));
    assert_int_equal(decoder_shape(decoder).frames, FRAMES);
    for (int turn = 0; turn < 2; turn++) {
        int16_t samples[2 * TAIL * STEREO];
        assert_true(decoder_seek(decoder, FRAMES - TAIL));
        assert_int_equal(decoder_read(decoder, samples, 2 * TAIL), TAIL);
        int loudest = 0;
        for (int i = 0; i < TAIL * STEREO; i++) {
            loudest = larger_int(loudest, samples[i]);
        }
        assert_true(loudest > 1000);
    }
    decoder_close(decoder);
}

typedef struct {
    int offset;
    const char *bytes;
} Patch;

// Each is the least that its format needs to promise one sample of 1,000 (0x3E8) bytes, which ends the file.
static void a_module_cut_in_its_samples_is_refused(void **state) {
    static const struct {
        size_t size;
        Patch patches[12];
    } modules[] = {
        {3108, {{42, "\1\xF4"}, {45, "\x40"}, {49, "\1"}, {950, "\1"}, {1080, "M.K."}}},
        {1648,
         {{0, "Extended Module: "},
          {37, "\x1A"},
          {58, "\4\1\x14\1"},
          {64, "\1"},
          {68, "\2"},
          {70, "\1"},
          {72, "\1"},
          {336, "\x09"},
          {341, "\x40"},
          {345, "\7\1"},
          {372, "\1"},
          {608, "\xE8\3"}}},
        {1256,
         {{28, "\x1A\x10"},
          {32, "\2"},
          {34, "\1"},
          {36, "\1"},
          {42, "\2"},
          {44, "SCRM"},
          {97, "\xFF\x08"},
          {100, "\x0D"},
          {128, "\1"},
          {142, "\x10"},
          {144, "\xE8\3"},
          {204, "SCRS"}}},
        {1512,
         {{0, "IMPM"},
          {32, "\2"},
          {36, "\1"},
          {38, "\1"},
          {193, "\xFF"},
          {195, "\1"},
          {256, "IMPS"},
          {274, "\1"},
          {304, "\xE8\3"},
          {329, "\2"}}},
    };
    for (size_t i = 0; i < COUNT_OF(modules); i++) {
        Bytes file = {allocate(modules[i].size), modules[i].size};
        for (size_t j = 0; j < COUNT_OF(modules[i].patches) && modules[i].patches[j].bytes; j++) {
            Patch patch = modules[i].patches[j];
            memcpy(file.data + patch.offset, patch.bytes, strlen(patch.bytes));
        }
        assert_refused(copy_of(file.data, file.size - 20), "truncated");
        Decoder *whole = decoder_open(file);
        if (!whole) {
            fail_msg("module %zu: %s", i, failure());
        }
        decoder_close(whole);
    }
}

static void a_clip_past_the_limit_is_refused_but_streams(void **state) {
    assert_refused(make_module(128, 31), "limit for one sound is 512 MB");
    Decoder *decoder = decoder_open(make_module(128, 31));
    assert_non_null(decoder);
    decoder_close(decoder);
}

static void damage_gives_a_clip_or_a_sentence(void **state) {
    srand48(4);
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        Bytes file = encode_tone(FORMATS[i], (SoundShape){16000, STEREO, 4000});
        for (int turn = 0; turn < 100; turn++) {
            Bytes damaged = copy_of(file.data, file.size);
            for (int hit = 0; hit < 3; hit++) {
                damaged.data[random_int(0, turn % 2 ? 80 : file.size - 1)] = random_int(0, 255);
            }
            fail("%s", "");
            Clip *clip = clip_decode(damaged);
            assert_true(clip ? clip->shape.frames > 0 : *failure());
            clip_release(clip);
        }
        free(file.data);
    }
}

static void vorbis_plays_on_after_a_damaged_page(void **state) {
    enum { FRAMES = 40 * 16000 };
    static int16_t samples[FRAMES];
    Bytes file = encode_tone(SF_FORMAT_OGG | SF_FORMAT_VORBIS, (SoundShape){16000, MONO, FRAMES});
    file.data[file.size / 2] ^= 0xFF;
    Decoder *decoder = decoder_open_leniently(file, 1);
    assert_in_range(decoder_read(decoder, samples, FRAMES), FRAMES * 3 / 4, FRAMES - 1);
    decoder_close(decoder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_decodes_to_its_tone),
        cmocka_unit_test(seeks_land_on_their_frame),
        cmocka_unit_test(a_file_cut_anywhere_is_refused),
        cmocka_unit_test(vorbis_plays_on_after_a_damaged_page),
        cmocka_unit_test(a_streamed_wav_plays_whole),
        cmocka_unit_test(a_streamed_flac_plays_whole),
        cmocka_unit_test(an_mp3_without_a_header_is_measured),
        cmocka_unit_test(tags_and_padding_are_skipped),
        cmocka_unit_test(surround_channels_keep_their_side),
        cmocka_unit_test(a_plain_wav_is_its_own_clip),
        cmocka_unit_test(wild_floats_are_tamed),
        cmocka_unit_test(other_files_are_refused_with_the_cause),
        cmocka_unit_test(a_clip_past_the_limit_is_refused_but_streams),
        cmocka_unit_test(a_module_plays_for_its_length),
        cmocka_unit_test(a_module_cut_in_its_samples_is_refused),
        cmocka_unit_test(damage_gives_a_clip_or_a_sentence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
