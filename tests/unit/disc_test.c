#include "video/disc.h"

#include "audio/mixer.h"
#include "base/memory.h"
#include "files/files.h"
#include "platform/disk.h"
#include "unit.h"

enum { PICTURES = 60 };

static char folder[] = "/tmp/scorch-disc-XXXXXX";

static bool shell(char *command) {
    bool done = system(command) == 0;
    free(command);
    return done;
}

static int make_videos(void **state) {
    bool made =
        mkdtemp(folder) && setenv("XDG_CACHE_HOME", folder, true) == 0 &&
        shell(format_text("cd %s && ffmpeg -nostdin -v error -f lavfi -i testsrc=s=64x48:r=30:d=2 -f lavfi -i sine=d=2 "
                          "-pix_fmt yuv420p -g 9 -bf 2 a.m2v -g 9 -movflags faststart a.mp4 -g 9 -deadline realtime "
                          "a.webm -g 9 a.ogv",
                          folder));
    disc_start(NULL);
    return made && files_open(folder) && mixer_start((MixerSetup){.headless = true}) ? 0 : -1;
}

static int remove_videos(void **state) {
    disc_finish();
    mixer_stop();
    files_close();
    return shell(format_text("rm -r %s", folder)) ? 0 : -1;
}

static void no_turn_is_long_enough_to_miss_a_frame(void **state) {
    srand48(1);
    Framefile framefile;
    assert_true(framefile_read("a.mp4", &framefile) && disc_load(framefile));
    disc_play();
    while (disc_frame() < PICTURES - 1) {
        int before = disc_frame();
        double seconds = random_between(0, 0.2);
        disc_advance(seconds);
        disc_settle();
        assert_in_range(disc_frame(), before + (seconds > 1.0 / 30), before + 1);
        assert_int_equal(disc_view()->picture, disc_frame());
    }
}

static void write_damaged(const char *name, Bytes whole) {
    uint8_t *damaged = memcpy(allocate(whole.size), whole.data, whole.size);
    int size = random_int(0, 2) ? (int)whole.size : random_int(1, (int)whole.size);
    for (int flaws = random_int(1, 12); flaws > 0; flaws--) {
        // Half of them are in the headers.
        damaged[random_int(0, flaws % 2 ? size - 1 : size / 16)] = random_int(0, 255);
    }
    char *path = format_text("%s/%s", folder, name);
    assert_true(disk_replace(path, damaged, size));
    free(path);
    free(damaged);
}

static void use_all_of(Video *video) {
    Decoder *sound = NULL;
    sound_track_open(video_name(video), video_facts(video)->origin, NULL, &sound);
    for (int i = 0; i < 4; i++) {
        const Planes *planes = video_picture(video, random_int(0, video_facts(video)->pictures - 1));
        Plane whole = planes->plane[PLANE_Y];
        assert_int_equal(color_channel(planes_color_at(planes, whole.width - 1, whole.height - 1), ALPHA), 255);
        if (sound && decoder_seek(sound, (int64_t)random_between(0, decoder_shape(sound).frames))) {
            int16_t samples[2000 * STEREO];
            assert_in_range(decoder_read(sound, samples, 2000), 1, 2000);
        }
    }
    decoder_close(sound);
}

static void a_damaged_video_plays_or_is_named(void **state) {
    srand48(2);
    static const char *const names[] = {"a.m2v", "a.mp4", "a.webm", "a.ogv"};
    int played = 0, refused = 0;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Bytes whole;
        assert_true(files_read(names[i], &whole));
        for (int round = 0; round < 25; round++) {
            write_damaged("damaged", whole);
            Video *video = video_open("damaged", NULL);
            if (video) {
                use_all_of(video);
                played++;
            } else {
                assert_non_null(strstr(failure(), "'damaged'"));
                refused++;
            }
            video_release(video);
        }
        free(whole.data);
    }
    assert_true(played > 0 && refused > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_turn_is_long_enough_to_miss_a_frame),
        cmocka_unit_test(a_damaged_video_plays_or_is_named),
    };
    return cmocka_run_group_tests(tests, make_videos, remove_videos);
}
