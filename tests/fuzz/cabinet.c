// The files that come with a laserdisc game or a cabinet.
#include "api/singe/classic/subtitles.h"
#include "app/classic/keymap_file.h"
#include "fuzz.h"
#include "video/framefile.h"

void fuzz_framefile(Text input) {
    const char *name = fuzz_file(input);
    framefile_is_likely(name);
    Framefile framefile;
    if (!framefile_read(name, &framefile)) {
        EXPECT(strstr(failure(), name));
        return;
    }
    EXPECT(framefile.count > 0 && framefile.count <= FRAMEFILE_MOST_ENTRIES);
    for (const FramefileEntry *entry = framefile.entries; entry < framefile.entries + framefile.count; entry++) {
        const FramefileEntry *found = framefile_find(&framefile, entry->first_frame);
        EXPECT(found >= entry && found->first_frame == entry->first_frame);
        EXPECT(abs(entry->first_frame) <= FRAMEFILE_LAST_FRAME && !strpbrk(entry->video, "\r\n\\"));
    }
    EXPECT(!framefile_find(&framefile, framefile.entries[0].first_frame - 1));
    framefile_release(&framefile);
}

void fuzz_keymap(Text input) {
    Options options = {.cabinet = DEFAULT_CABINET_OPTIONS};
    options.cabinet.keymap = fuzz_file(input);
    keymap_file_apply(&options);
    EXPECT(options.cabinet.disc_volume >= 0 && options.cabinet.disc_volume <= 64);
    EXPECT(options.cabinet.effects_volume >= 0 && options.cabinet.effects_volume <= 64);
}

void fuzz_subtitles(Text input) {
    EXPECT(!subtitles_load(fuzz_file(input)) || memmem(input.chars, input.length, "-->", 3));
    subtitles_clear();
    subtitles_stop();
}
