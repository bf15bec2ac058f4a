// The mixer on a device that plays in real time: OpenAL's own, which writes what it plays to a file.
#include "sounds.h"

#include "audio/mixer.h"
#include "audio/voice.h"
#include "platform/libraries.h"

static char wav_path[] = "/tmp/scorch-device-XXXXXX";

// The game stalls for longer than a source's first buffers last, and then its clock jumps past the end of the sound.
static void sound_outlasts_a_stall_and_a_clock_that_runs_ahead(void **state) {
    close(mkstemp(wav_path));
    char *text = format_text("drivers = wave\nfrequency = 44100\nchannels = stereo\nsample-type = int16\n"
                             "dither = false\noutput-limiter = false\nvolume-adjust = 0\n[wave]\nfile = %s\n",
                             wav_path);
    unsetenv("ALSOFT_DRIVERS");
    LentSettings settings = libraries_lend_settings("ALSOFT_CONF", text);
    assert_true(mixer_start((MixerSetup){0}));
    mixer_prepare();
    libraries_withdraw_settings(settings);
    free(text);

    SoundShape shape = {OUTPUT_RATE, STEREO, OUTPUT_RATE * 5 / 4};
    Decoder *stream = decoder_open(encode_tone(WAV16, shape));
    Voice voice = {0};
    voice_play(&voice, (Track){.stream = stream}, 1);
    usleep(800 * 1000);
    assert_int_equal(voice.state, VOICE_PLAYING);
    mixer_advance(1.25);
    assert_int_equal(voice.state, VOICE_STOPPED);
    decoder_close(stream);
    usleep(1000 * 1000);
    assert_true(mixer_stop());

    int64_t frames = 0, start = 0;
    int16_t *heard = take_wav(wav_path, &frames);
    while (start + 1 < frames && heard[(start + 1) * STEREO] == 0) {
        start++;
    }
    assert_true(frames - start >= shape.frames);
    assert_true(distance_from_tone(heard + start * STEREO, shape, 0) < 0.001);
    free(heard);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(sound_outlasts_a_stall_and_a_clock_that_runs_ahead)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
