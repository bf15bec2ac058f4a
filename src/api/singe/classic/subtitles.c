#include "api/singe/classic/subtitles.h"

#include <stdio.h>

#include "api/singe/overlay.h"
#include "base/memory.h"
#include "files/files.h"
#include "runtime/caption.h"
#include "runtime/game_time.h"
#include "video/disc.h"

enum { BANNER_SECONDS = 3, USUAL_HEIGHT = 80, LONGEST_LINE = 200 };

typedef struct {
    double from, until; // In seconds of the disc.
    const char *words;  // In `source`, up to a blank line.
} Cue;

struct SubtitleSettings subtitle_settings;

static struct {
    Bytes source;
    Cue *cues;
    size_t count, capacity;
    const Cue *cleared;
    char *banner;
    double banner_ends;
    int banner_height;
} subtitles;

static const char *after_line(const char *line) {
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

static const Cue *present_cue(void) {
    const VideoFacts *facts = disc_video_facts();
    double seconds = facts ? disc_frame() / (disc_settings.rate > 0 ? disc_settings.rate : facts->rate) : -1;
    for (size_t i = 0; i < subtitles.count; i++) {
        if (seconds >= subtitles.cues[i].from && seconds < subtitles.cues[i].until) {
            return &subtitles.cues[i];
        }
    }
    return NULL;
}

static void write_centred(const char *words, int height, Region where) {
    int y = where.y + where.height * height / 100;
    for (; strcspn(words, "\r\n") > 0 && y < where.y + where.height; words = after_line(words)) {
        char line[LONGEST_LINE];
        snprintf(line, sizeof line, "%.*s", (int)strcspn(words, "\r\n"), words);
        int characters = 0;
        for (const char *byte = line; *byte; byte++) {
            characters += (*byte & 0xC0) != 0x80;
        }
        caption_write(where.x + (where.width - caption_width(characters)) / 2, y, line, COLOR_WHITE);
        y += caption_height();
    }
}

static void paint(Region where) {
    const Cue *cue = subtitle_settings.shown ? present_cue() : NULL;
    if (cue && cue != subtitles.cleared) {
        write_centred(cue->words, subtitle_settings.height, where);
    }
    if (game_time() < subtitles.banner_ends) {
        write_centred(subtitles.banner, subtitles.banner_height, where);
    }
}

void subtitles_start(void) {
    subtitle_settings = (struct SubtitleSettings){.height = USUAL_HEIGHT};
}

void subtitles_stop(void) {
    free(subtitles.source.data);
    free(subtitles.cues);
    free(subtitles.banner);
    subtitles = (__typeof__(subtitles)){0};
}

// 01:02:03,456
static double read_time(const char *text, char **end) {
    static const double units[] = {3600, 60, 1, 0.001};
    double seconds = 0;
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        seconds += units[i] * (double)strtol(text, end, 10);
        text = *end + (**end && strchr(":,.", **end));
    }
    return seconds;
}

bool subtitles_load(const char *name) {
    free(subtitles.source.data);
    overlay.paint_over = paint;
    subtitles.count = 0;
    subtitles.cleared = NULL;
    const char *line = files_read(name, &subtitles.source) ? (const char *)subtitles.source.data : "";
    for (; *line; line = after_line(line)) {
        const char *arrow = memmem(line, strcspn(line, "\n"), "-->", 3);
        char *end = NULL;
        if (arrow) {
            RESERVE(subtitles.cues, subtitles.capacity, subtitles.count + 1);
            double from = read_time(line, &end);
            subtitles.cues[subtitles.count++] = (Cue){from, read_time(arrow + 3, &end), after_line(line)};
        }
    }
    return subtitles.count > 0;
}

void subtitles_show_banner(const char *words, int height) {
    overlay.paint_over = paint;
    free(subtitles.banner);
    subtitles.banner = copy_text(words);
    subtitles.banner_height = height;
    subtitles.banner_ends = game_time() + BANNER_SECONDS;
}

void subtitles_clear(void) {
    subtitles.cleared = present_cue();
    subtitles.banner_ends = 0;
}
