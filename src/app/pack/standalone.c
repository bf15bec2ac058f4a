#include "app/pack/standalone.h"

#include "app/game.h"
#include "app/manifest.h"
#include "app/pack/bundle.h"
#include "base/embed.h"
#include "base/memory.h"
#include "base/path.h"
#include "files/files.h"
#include "platform/installation.h"
#include "platform/tree.h"
#include "scene3d/assimp.h"

EMBED(launcher, "app/pack/launcher.sh")
EMBED(readme, "app/pack/readme.txt")

static const char GAME[] = "game", LICENCES[] = "licences", README[] = "README.txt";

const char *standalone_launcher(const char *name) {
    const char *taken[] = {GAME, LICENCES, README, INSTALLATION_ENGINE};
    for (size_t i = 0; i < COUNT_OF(taken); i++) {
        if (strcmp(name, taken[i]) == 0) {
            return "play";
        }
    }
    return name;
}

bool standalone_is_ours(const char *path) {
    char *program = path_join(path, INSTALLATION_ENGINE "/scorch"), *index = path_join(path, "licences/INDEX.txt");
    bool is_ours = disk_kind(program) == PATH_FILE && disk_kind(index) == PATH_FILE;
    free(index);
    free(program);
    return is_ours;
}

static bool has_bytes(Bytes file, const char *bytes) {
    return memmem(file.data, file.size, bytes, strlen(bytes)) != NULL;
}

// As when it is played, its contents tell.
static bool is_video(const char *name) {
    enum { HEAD_SIZE = 4096, BOX_SIZE = 8 };
    FileStream *stream = files_open_stream(name);
    Bytes head = {0};
    bool is = stream && file_stream_read(stream, name, HEAD_SIZE, &head) && head.size >= BOX_SIZE;
    if (is) {
        char box[] = {' ', (char)head.data[4], (char)head.data[5], (char)head.data[6], (char)head.data[7], ' ', 0};
        is = (strlen(box) == sizeof box - 1 && strstr(" ftyp moov mdat wide free ", box)) ||
             memcmp(head.data, "\x1A\x45\xDF\xA3", 4) == 0 || memcmp(head.data, "\0\0\1\xB3", 4) == 0 ||
             (memcmp(head.data, "OggS", 4) == 0 && (has_bytes(head, "\x80theora") || has_bytes(head, "OVP80"))) ||
             path_has_extension(name, ".m2v");
    }
    if (stream) {
        file_stream_close(stream);
    }
    free(head.data);
    return is;
}

static bool may_use_tls(const char *script) {
    static const char *const MODULES[] = {"\"ssl", "'ssl", "\"https\"", "'https'", "socket.http"};
    Bytes source;
    bool is_read = files_read(script, &source), may = false;
    for (size_t i = 0; i < COUNT_OF(MODULES) && is_read; i++) {
        may |= has_bytes(source, MODULES[i]);
    }
    may |= is_read && source.data[0] == '\033' && (has_bytes(source, "ssl") || has_bytes(source, "https"));
    free(source.data);
    return may;
}

static void note_needs(Needs *needs, const char *name) {
    needs->video = needs->video || is_video(name);
    needs->models |= assimp_names_model(name);
    needs->tls = needs->tls || (game_is_script(name) && may_use_tls(name));
}

static void note_needs_under(Needs *needs, const char *folder) {
    Names names = files_list(folder);
    for (size_t i = 0; i < names.count; i++) {
        char *name = path_join(folder, names.items[i]);
        FileInfo info = files_info(name);
        if (info.kind != PATH_FOLDER) {
            note_needs(needs, name);
        } else if (!info.is_link && names.items[i][0] != '.') {
            note_needs_under(needs, name);
        }
        free(name);
    }
    names_free(&names);
}

// Loose, so that a video is read from the disk and not unpacked into memory.
static bool copy_contents(const Contents *contents, const char *folder, Needs *needs) {
    bool copied = !contents->manifest || tree_create(folder, MANIFEST_FILE, text_of(contents->manifest), false);
    for (size_t i = 0; i < contents->count && copied; i++) {
        Item item = contents->items[i];
        char *path = path_join(folder, item.name);
        copied = item.source ? tree_copy_file(item.source, path) : disk_make_folder(path);
        if (item.source) {
            note_needs(needs, item.name);
        }
        free(path);
    }
    return copied;
}

bool standalone_write(const Contents *contents, const char *archive, const char *name, const char *folder) {
    char *game = format_text("%s/%s/%s%s", folder, GAME, name, archive ? ".zip" : "");
    char *engine = path_join(folder, INSTALLATION_ENGINE), *licences = path_join(folder, LICENCES);
    char *notes =
        format_text("%s\n\nTo play, run '%s' in this folder.\n%s", name, standalone_launcher(name), readme().chars);
    Needs needs = {0};
    if (archive) {
        note_needs_under(&needs, "");
    }
    bool written = (archive ? tree_copy_file(archive, game) : copy_contents(contents, game, &needs)) &&
                   tree_create(folder, standalone_launcher(name), launcher(), true) &&
                   tree_create(folder, README, text_of(notes), false) && bundle_write(needs, engine, licences);
    free(notes);
    free(licences);
    free(engine);
    free(game);
    return written;
}

static bool is_launcher(const char *path) {
    Bytes file = {0};
    bool is = disk_size(path) == (int64_t)launcher().length && disk_read(path, &file) &&
              memcmp(file.data, launcher().chars, file.size) == 0;
    free(file.data);
    return is;
}

static bool hand_over(const char *from, const char *to, void *unused) {
    (void)unused;
    return tree_has(to) || is_launcher(from) || tree_move(from, to);
}

bool standalone_publish(const char *draft, const char *folder) {
    if (!tree_has(folder)) {
        return tree_move(draft, folder);
    }
    char *old = format_text("%s-old", draft);
    bool is_aside = tree_move(folder, old), published = is_aside && tree_move(draft, folder);
    if (is_aside && !published) {
        tree_move(old, folder);
    } else if (published && tree_for_each(old, folder, hand_over, NULL)) {
        tree_remove(old);
    } else if (published) {
        warn("%s The earlier folder is kept as '%s'.", failure(), old);
    }
    free(old);
    return published;
}
