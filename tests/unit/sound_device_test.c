// The mixer on a device that plays in real time: OpenAL's own, which writes what it plays to a file.
#include "sounds.h"

#include <sys/stat.h>

#include "audio/lock.h"
#include "audio/mixer.h"
#include "audio/voice.h"
#include "platform/libraries.h"

static char wav_path[] = "/tmp/scorch-device-XXXXXX";

// OpenAL reads its settings only once, so every test writes to the same file.
static void start_device(void) {
    char *text = format_text("drivers = wave\nfrequency = 44100\nchannels = stereo\nsample-type = int16\n"
                             "dither = false\noutput-limiter = false\nvolume-adjust = 0\n[wave]\nfile = %s\n",
                             wav_path);
    unsetenv("ALSOFT_DRIVERS");
    LentSettings settings = libraries_lend_settings("ALSOFT_CONF", text);
    assert_true(mixer_start((MixerSetup){0}));
    mixer_prepare();
    libraries_withdraw_settings(settings);
    free(text);
}

// The game stalls for longer than the first buffers last, and then its clock jumps past the end of the sound.
static void sound_outlasts_a_stall_and_a_clock_that_runs_ahead(void **state) {
    start_device();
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

// The game's time leaps a minute ahead, into the loud half of the track.
static void a_track_in_step_jumps_after_a_hitch(void **state) {
    enum { HALF = 60 * LOWEST_RATE, QUIET = 1000, LOUD = 10000 };
    Clip *clip = clip_create((SoundShape){LOWEST_RATE, MONO, 2 * HALF});
    for (int i = 0; i < 2 * HALF; i++) {
        clip->samples[i] = i < HALF ? QUIET : LOUD;
    }
    start_device();
    Voice voice = {0};
    voice_play(&voice, (Track){.clip = clip, .in_step = true}, 1);
    usleep(100 * 1000);
    mixer_advance(61);
    usleep(400 * 1000);
    assert_true(mixer_stop());
    clip_release(clip);

    int64_t frames = 0, loud = 0;
    int16_t *heard = take_wav(wav_path, &frames);
    for (int64_t i = 0; i < frames; i++) {
        loud += heard[i * STEREO] == LOUD;
    }
    assert_true(loud > OUTPUT_RATE / 10);
    free(heard);
}

// No frame passes, as when a thread makes music while the game loads.
static void a_voice_that_follows_the_clock_drains_its_queue(void **state) {
    enum { AHEAD = OUTPUT_RATE / 2, TOTAL = OUTPUT_RATE };
    start_device();
    mixer_follow_clock();
    SampleQueue *queue = queue_create(OUTPUT_RATE, MONO);
    Voice voice = {0};
    for (int given = 0; given < TOTAL; usleep(5 * 1000)) {
        HOLD_AUDIO_LOCK;
        mixer_catch_up();
        assert_int_equal(voice.state, given ? VOICE_PLAYING : VOICE_STOPPED);
        for (; given < voice_tell(&voice) + AHEAD && given < TOTAL; given++) {
            *queue_extend(queue, 1, voice_tell(&voice)) = TONE_LEVEL;
        }
        if (voice.state == VOICE_STOPPED) {
            voice_play(&voice, (Track){.queue = queue, .in_step = true}, 1);
        }
    }
    usleep(800 * 1000);
    assert_int_equal(voice.state, VOICE_STOPPED);
    assert_true(mixer_stop());
    queue_release(queue);

    int64_t frames = 0, run = 0, longest_run = 0;
    int16_t *heard = take_wav(wav_path, &frames);
    for (int64_t i = 0; i < frames; i++) {
        run = heard[i * STEREO] > TONE_LEVEL / 2 ? run + 1 : 0;
        longest_run = run > longest_run ? run : longest_run;
    }
    assert_in_range(longest_run, TOTAL * 99 / 100, TOTAL * 101 / 100);
    free(heard);
}

// OpenAL takes a file that it cannot write to for a device that has been pulled out.
static void sound_goes_on_with_the_next_device_when_one_is_lost(void **state) {
    enum { HALF = 60 * LOWEST_RATE, LOUD = 10000 };
    Clip *clip = clip_create((SoundShape){LOWEST_RATE, MONO, 2 * HALF});
    for (int i = 0; i < 2 * HALF; i++) {
        clip->samples[i] = i < HALF ? -LOUD : LOUD;
    }
    unlink(wav_path);
    assert_int_equal(symlink("/dev/full", wav_path), 0);
    start_device();
    Voice voice = {0};
    audio_lock();
    voice_play(&voice, (Track){.clip = clip}, 1);
    mixer_advance(61);
    unlink(wav_path);
    audio_unlock();
    struct stat file = {0};
    for (int i = 0; i < 1000 && (stat(wav_path, &file) != 0 || file.st_size < OUTPUT_RATE); i++) {
        usleep(10 * 1000);
    }
    assert_true(mixer_stop());
    clip_release(clip);

    int64_t frames = 0, loud = 0;
    int16_t *heard = take_wav(wav_path, &frames);
    for (int64_t i = 0; i < frames; i++) {
        loud += heard[i * STEREO] == LOUD;
    }
    assert_true(loud > OUTPUT_RATE / 100);
    free(heard);
}

int main(void) {
    close(mkstemp(wav_path));
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sound_outlasts_a_stall_and_a_clock_that_runs_ahead),
        cmocka_unit_test(a_track_in_step_jumps_after_a_hitch),
        cmocka_unit_test(a_voice_that_follows_the_clock_drains_its_queue),
        cmocka_unit_test(sound_goes_on_with_the_next_device_when_one_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
