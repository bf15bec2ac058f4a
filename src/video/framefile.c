#include "video/framefile.h"

#include <ctype.h>

#include "base/lines.h"
#include "base/memory.h"
#include "base/path.h"
#include "files/files.h"
#include "files/missing.h"

// A framefile that was made on Windows need not have the letter case right.
static char *resolve(const char *folder, const char *written) {
    char *name = path_tidy(written), *joined = path_join(folder, name), *path = missing_mend_case(path_tidy(joined));
    free(joined);
    free(name);
    return path;
}

// The name ends at a blank, and what follows is ignored, unless it takes the whole to name a file.
static char *resolve_video(const char *folder, char *words) {
    char *whole = resolve(folder, words);
    size_t length = strcspn(words, LINES_BLANKS);
    if (!words[length] || files_kind(whole) == PATH_FILE) {
        return whole;
    }
    free(whole);
    words[length] = '\0';
    return resolve(folder, words);
}

// Of entries with one first frame, the one added last stays last.
static void add_entry(Framefile *framefile, FramefileEntry entry) {
    framefile->entries = reallocate(framefile->entries, (framefile->count + 1) * sizeof entry);
    int place = framefile->count++;
    for (; place > 0 && framefile->entries[place - 1].first_frame > entry.first_frame; place--) {
        framefile->entries[place] = framefile->entries[place - 1];
    }
    framefile->entries[place] = entry;
}

static bool parse_entry(Framefile *framefile, const char *folder, char *line) {
    char *end = NULL;
    long frame = strtol(line, &end, 10);
    size_t gap = strspn(end, LINES_BLANKS);
    if (end == line || gap == 0) {
        return fail("Expected a frame number and a file name, got '%.60s'.", line);
    }
    if (frame < -FRAMEFILE_LAST_FRAME || frame > FRAMEFILE_LAST_FRAME) {
        return fail("The frame number is past the limit of %d.", FRAMEFILE_LAST_FRAME);
    }
    if (framefile->count == FRAMEFILE_MOST_ENTRIES) {
        return fail("There are more than the limit of %d videos.", FRAMEFILE_MOST_ENTRIES);
    }
    add_entry(framefile, (FramefileEntry){(int)frame, resolve_video(folder, end + gap)});
    return true;
}

static bool parse(const char *name, char *text, Framefile *framefile) {
    enum { LONGEST_LINE = 1024 };
    char *home = path_folder(name), *folder = NULL;
    bool parsed = true;
    for (int number = 1; parsed && *text; number++) {
        char *line = lines_take(&text);
        if (strlen(line) > LONGEST_LINE) {
            parsed = fail("The line is longer than the limit of %d bytes.", LONGEST_LINE);
        } else if (!folder && (line[0] || isdigit((unsigned char)text[0]))) {
            folder = resolve(home, line);
        } else if (line[0]) {
            parsed = parse_entry(framefile, folder, line);
        }
        parsed = parsed || fail("The framefile '%s' is wrong at line %d. %s", name, number, failure());
    }
    free(folder);
    free(home);
    return parsed && (framefile->count > 0 || fail("The framefile '%s' lists no videos.\nIts first line names their "
                                                   "folder, and each other line is a frame number and a file name.",
                                                   name));
}

bool framefile_names_video(const char *name) {
    return path_has_extension_in(name, FRAMEFILE_VIDEO_EXTENSIONS " .ogg");
}

bool framefile_read(const char *name, Framefile *framefile) {
    *framefile = (Framefile){0};
    Bytes file = {0};
    bool was_read = !framefile_names_video(name) && files_read(name, &file);
    char *text = was_read ? lines_decode(file) : NULL;
    bool done = true;
    if (text) {
        done = parse(name, text, framefile);
    } else if (path_has_extension(name, ".txt")) {
        done = was_read && fail("The framefile '%s' is damaged: it is not text.", name);
    } else {
        add_entry(framefile, (FramefileEntry){0, copy_text(name)});
    }
    free(text);
    free(file.data);
    if (!done) {
        framefile_release(framefile);
    }
    return done;
}

bool framefile_is_likely(const char *name) {
    enum { LARGEST = 1 << 20 };
    Bytes file = {0};
    FileInfo info = files_info(name);
    char *text = info.kind == PATH_FILE && info.size < LARGEST && files_read(name, &file) ? lines_decode(file) : NULL;
    bool is_likely = false;
    // A page of notes may mention a video too, but hardly after a number on one of its first lines.
    char *rest = text;
    for (int lines = 0; rest && *rest && lines < 4 && !is_likely;) {
        char *line = lines_take(&rest), *words = line + strspn(line, "-0123456789");
        lines += line[0] != '\0';
        if (words > line && strspn(words, LINES_BLANKS) > 0) {
            is_likely = framefile_names_video(words) || strcasestr(words, ".m2v");
        }
    }
    free(text);
    free(file.data);
    return is_likely;
}

void framefile_release(Framefile *framefile) {
    for (int i = 0; i < framefile->count; i++) {
        free(framefile->entries[i].video);
    }
    free(framefile->entries);
    *framefile = (Framefile){0};
}

const FramefileEntry *framefile_find(const Framefile *framefile, int frame) {
    const FramefileEntry *found = NULL;
    for (int i = 0; i < framefile->count && framefile->entries[i].first_frame <= frame; i++) {
        found = &framefile->entries[i];
    }
    return found;
}
