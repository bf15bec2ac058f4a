#include "sounds.h"

#include "audio/lock.h"
#include "audio/mixer.h"
#include "audio/voice.h"

enum { STEP = OUTPUT_RATE / 60 };

static char wav_path[] = "/tmp/scorch-mixer-XXXXXX";

static void start_recording(void) {
    assert_true(mixer_start((MixerSetup){.headless = true, .wav_path = wav_path}));
}

static void run(int steps) {
    for (int i = 0; i < steps; i++) {
        mixer_advance(1.0 / 60);
    }
}

static int16_t *stop_recording(int64_t expected_frames) {
    assert_true(mixer_stop());
    int64_t frames = 0;
    int16_t *heard = take_wav(wav_path, &frames);
    assert_int_equal(frames, expected_frames);
    return heard;
}

static Clip *make_noise(SoundShape shape) {
    Clip *clip = clip_create(shape);
    for (int i = 0; i < shape.frames * shape.channels; i++) {
        clip->samples[i] = (int16_t)random_int(INT16_MIN, INT16_MAX);
    }
    return clip;
}

static int steps_until_stopped(const Voice *voice) {
    int steps = 0;
    for (; voice->state != VOICE_STOPPED; steps++) {
        run(1);
    }
    return steps;
}

static void a_silent_run_is_recorded_whole(void **state) {
    start_recording();
    for (int i = 0; i < 1000; i++) {
        mixer_advance(0.001);
    }
    mixer_advance(NAN);
    mixer_advance(-1);
    int16_t *heard = stop_recording(OUTPUT_RATE);
    static const int16_t silence[OUTPUT_RATE * STEREO];
    assert_memory_equal(heard, silence, sizeof silence);
    free(heard);
}

// Clips and streams of any length, looped any number of times, come out sample for sample.
static void tracks_come_out_exactly(void **state) {
    enum { STEPS = 100 };
    srand48(1);
    for (int turn = 0; turn < 24; turn++) {
        int length = (int[]){1, 4410, random_int(2, 100), random_int(100, 60000)}[turn % 4];
        Clip *clip = make_noise((SoundShape){OUTPUT_RATE, random_int(MONO, STEREO), length});
        Decoder *stream = turn % 3 == 0 ? decoder_open(encode(WAV16, clip->shape, clip->samples)) : NULL;
        int loops = random_int(LOOP_FOR_EVER, 3);
        start_recording();
        Voice voice = {0};
        run(1);
        voice_play(&voice, (Track){.clip = stream ? NULL : clip, .stream = stream, .loops = loops}, 1);
        mixer_advance((STEPS - 1) / 60.0);
        int16_t *heard = stop_recording(STEPS * STEP);
        for (int i = 0; i < STEPS * STEP * STEREO; i++) {
            int frame = i / STEREO - STEP, channels = clip->shape.channels;
            bool sounding = frame >= 0 && (loops == LOOP_FOR_EVER || frame < (loops + 1) * length);
            assert_int_equal(heard[i], sounding ? clip->samples[frame % length * channels + i % channels] : 0);
        }
        free(heard);
        clip_release(clip);
        decoder_close(stream);
    }
}

static void other_rates_keep_their_pitch(void **state) {
    const int rates[] = {8000, 11025, 22050, 48000, 96000, HIGHEST_RATE};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        Clip *clip = clip_decode(encode_tone(WAV16, (SoundShape){rates[i], MONO, rates[i] / 4}));
        start_recording();
        Voice voice = {0};
        voice_play(&voice, (Track){.clip = clip}, 1);
        assert_int_equal(steps_until_stopped(&voice), 15);
        int16_t *heard = stop_recording(15 * STEP);
        assert_true(distance_from_tone(heard, (SoundShape){OUTPUT_RATE, STEREO, 15 * STEP}, 0) < 0.03);
        free(heard);
        clip_release(clip);
    }
}

static void a_voice_ends_on_the_step_that_holds_its_last_frame(void **state) {
    srand48(2);
    assert_true(mixer_start((MixerSetup){.headless = true}));
    for (int turn = 0; turn < 200; turn++) {
        int rate = 60 * random_int(100, 800), loops = random_int(0, 5);
        int frames = rate / 60 * random_int(1, 20) + random_int(-1, 1);
        Clip *clip = make_noise((SoundShape){rate, MONO, frames});
        Voice voice = {0};
        voice_play(&voice, (Track){.clip = clip, .loops = loops}, 1);
        assert_int_equal(steps_until_stopped(&voice), (frames * (loops + 1) * 60 + rate - 1) / rate);
        clip_release(clip);
    }
    assert_true(mixer_stop());
}

static void a_pause_loses_nothing(void **state) {
    Clip *clip = make_noise((SoundShape){OUTPUT_RATE, STEREO, 90 * STEP});
    start_recording();
    Voice voice = {0};
    voice_play(&voice, (Track){.clip = clip}, 1);
    run(10);
    voice_set_paused(&voice, true);
    run(100);
    assert_int_equal(voice.state, VOICE_PAUSED);
    voice_set_paused(&voice, false);
    assert_int_equal(steps_until_stopped(&voice), 80);
    int16_t *heard = stop_recording(190 * STEP);
    assert_int_equal(heard[10 * STEP * STEREO], 0);
    assert_memory_equal(heard + 110 * STEP * STEREO, clip->samples + 10 * STEP * STEREO,
                        sizeof *heard * 80 * STEP * STEREO);
    free(heard);
    clip_release(clip);
}

static void a_crowd_of_voices_keeps_time_and_never_wraps(void **state) {
    static Voice voices[MOST_CUES + 50];
    Clip *clip = make_noise((SoundShape){OUTPUT_RATE, STEREO, 2 * STEP});
    start_recording();
    for (size_t i = 0; i < COUNT_OF(voices); i++) {
        voice_play(&voices[i], (Track){.clip = clip}, 1);
    }
    assert_int_equal(steps_until_stopped(&voices[COUNT_OF(voices) - 1]), 2);
    int16_t *heard = stop_recording(2 * STEP);
    for (int i = 0; i < 2 * STEP * STEREO; i++) {
        assert_int_equal(heard[i], clamp_int(clip->samples[i] * MOST_CUES, INT16_MIN, INT16_MAX));
    }
    free(heard);
    clip_release(clip);
}

// Whatever is done to a voice between steps, each step sounds the frames that it says it has reached.
static void what_is_heard_is_what_a_voice_tells(void **state) {
    enum { STEPS = 400 };
    srand48(3);
    for (int turn = 0; turn < 6; turn++) {
        Clip *noise = make_noise((SoundShape){OUTPUT_RATE, STEREO, random_int(5, 50) * STEP});
        Decoder *decoder = decoder_open(encode(WAV16, noise->shape, noise->samples));
        Track track = {.stream = turn % 2 ? decoder : NULL, .clip = turn % 2 ? NULL : clip_defer(decoder)};
        int64_t told[STEPS];
        Voice voice = {0};
        start_recording();
        for (int step = 0; step < STEPS; step++) {
            int action = random_int(0, 20), frame = random_int(0, (int)noise->shape.frames / STEP - 1) * STEP;
            if (action == 0 || voice.state == VOICE_STOPPED) {
                track.start = frame;
                voice_play(&voice, track, 1);
            } else if (action == 1) {
                voice_seek(&voice, frame);
            } else if (action <= 4) {
                voice_set_loops(&voice, random_int(LOOP_FOR_EVER, 1));
            } else if (action <= 7) {
                voice_set_paused(&voice, action == 5);
            }
            told[step] = voice.state == VOICE_PLAYING ? voice_tell(&voice) : -1;
            run(1);
        }
        int16_t *heard = stop_recording(STEPS * STEP);
        for (int i = 0; i < STEPS * STEP * STEREO; i++) {
            int64_t first = told[i / STEREO / STEP];
            assert_int_equal(heard[i], first < 0 ? 0 : noise->samples[first * STEREO + i % (STEP * STEREO)]);
        }
        free(heard);
        clip_release(noise);
        clip_release(track.clip);
        decoder_close(decoder);
    }
}

static void a_queue_comes_out_exactly(void **state) {
    enum { STEPS = 200 };
    srand48(4);
    Clip *noise = make_noise((SoundShape){OUTPUT_RATE, STEREO, STEPS * STEP});
    SampleQueue *queue = queue_create(OUTPUT_RATE, STEREO);
    Voice voice = {0};
    start_recording();
    voice_play(&voice, (Track){.queue = queue, .in_step = true}, 1);
    for (int step = 0, given = 0; step < STEPS; step++) {
        HOLD_AUDIO_LOCK;
        for (int frames = 0; given <= (step + 1) * STEP && given < STEPS * STEP; given += frames) {
            frames = smaller_int(random_int(1, 1000), STEPS * STEP - given);
            clip_read(noise, given, queue_extend(queue, frames, voice_tell(&voice)), frames);
        }
        assert_int_equal(voice.state, VOICE_PLAYING);
        run(1);
    }
    assert_int_equal(voice.state, VOICE_STOPPED);
    int16_t *heard = stop_recording(STEPS * STEP);
    assert_memory_equal(heard, noise->samples, samples_size(noise->shape));
    free(heard);
    queue_release(queue);
    clip_release(noise);
}

// At this rate OpenAL's stride is short by one part in 850, which is 47 ms in these 40 seconds.
static void a_track_in_step_does_not_drift(void **state) {
    enum { RATE = 8009, SECONDS = 40 };
    Clip *clip = clip_create((SoundShape){RATE, MONO, RATE});
    memset(clip->samples, 0, samples_size(clip->shape));
    clip->samples[RATE / 2] = INT16_MAX;
    Voice voice = {0};
    start_recording();
    voice_play(&voice, (Track){.clip = clip, .loops = LOOP_FOR_EVER, .in_step = true}, 1);
    mixer_advance(SECONDS);
    int16_t *heard = stop_recording(SECONDS * OUTPUT_RATE);
    int click = (SECONDS - 1) * OUTPUT_RATE;
    while (click < SECONDS * OUTPUT_RATE && heard[click * STEREO] < INT16_MAX / 2) {
        click++;
    }
    assert_float_equal((float)click / OUTPUT_RATE, SECONDS - 0.5, 0.005);
    free(heard);
    clip_release(clip);
}

static void a_wav_that_cannot_be_made_is_reported(void **state) {
    assert_false(mixer_start((MixerSetup){.headless = true, .wav_path = "/no such folder/heard.wav"}));
    assert_string_equal(failure(),
                        "Could not write the sound to '/no such folder/heard.wav': No such file or directory.");
}

int main(void) {
    close(mkstemp(wav_path));
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_silent_run_is_recorded_whole),
        cmocka_unit_test(tracks_come_out_exactly),
        cmocka_unit_test(other_rates_keep_their_pitch),
        cmocka_unit_test(a_voice_ends_on_the_step_that_holds_its_last_frame),
        cmocka_unit_test(a_pause_loses_nothing),
        cmocka_unit_test(a_crowd_of_voices_keeps_time_and_never_wraps),
        cmocka_unit_test(what_is_heard_is_what_a_voice_tells),
        cmocka_unit_test(a_queue_comes_out_exactly),
        cmocka_unit_test(a_track_in_step_does_not_drift),
        cmocka_unit_test(a_wav_that_cannot_be_made_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
