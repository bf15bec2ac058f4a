#include "app/pack/archive.h"

#include <zip.h>

#include "app/manifest.h"
#include "base/memory.h"
#include "base/path.h"
#include "platform/disk.h"
#include "platform/libraries.h"
#include "platform/process.h"
#include "platform/tree.h"

// The zip's comment, and so its last bytes.
static const char SIGNATURE[] = "Packed by Scorch";

// libzip brings OpenSSL with it, so it is loaded here and not whenever a game starts.
// clang-format off
#define ZIP_FUNCTIONS(X) \
    X(zip_open) X(zip_close) X(zip_discard) X(zip_strerror) X(zip_set_archive_comment) X(zip_source_file) \
    X(zip_source_buffer) X(zip_source_free) X(zip_file_add) X(zip_dir_add) X(zip_file_set_dostime) \
    X(zip_file_set_external_attributes) X(zip_set_file_compression) X(zip_register_cancel_callback_with_state)
// clang-format on
#define FIELD(name) __typeof__(name) *(name);
#define FIND(name) &&(libzip.name = libraries_find(library, #name))

static struct { ZIP_FUNCTIONS(FIELD) } libzip;

static bool load_library(void) {
    void *library = libraries_load("libzip.so.4");
    return (library ZIP_FUNCTIONS(FIND)) || fail("Packing needs libzip, which could not be loaded: %s", failure());
}

// These would not shrink, and the game can seek in a file that is stored as it is.
static const char COMPRESSED[] = ".png .jpg .jpeg .webp .gif .ogg .opus .mp3 .flac .ogv .m2v .mp4 .mkv .mov .webm .zip";

// Takes the date and the permissions out of an entry.
static bool make_plain(zip_t *zip, zip_int64_t index, unsigned mode) {
    enum { NOON = 12 << 11, FIRST_OF_2000 = 20 << 9 | 1 << 5 | 1 };
    return index >= 0 && libzip.zip_file_set_dostime(zip, (zip_uint64_t)index, NOON, FIRST_OF_2000, 0) == 0 &&
           libzip.zip_file_set_external_attributes(zip, (zip_uint64_t)index, 0, ZIP_OPSYS_UNIX, mode << 16) == 0;
}

static bool add_file(zip_t *zip, const char *name, zip_source_t *source) {
    enum { FILE_MODE = 0100644, LEVEL = 6 };
    zip_int64_t index = source ? libzip.zip_file_add(zip, name, source, ZIP_FL_ENC_GUESS) : -1;
    if (source && index < 0) {
        libzip.zip_source_free(source);
    }
    zip_int32_t method = path_has_extension_in(name, COMPRESSED) ? ZIP_CM_STORE : ZIP_CM_DEFLATE;
    return make_plain(zip, index, FILE_MODE) &&
           libzip.zip_set_file_compression(zip, (zip_uint64_t)index, method, LEVEL) == 0;
}

static bool add_item(zip_t *zip, Item item) {
    enum { FOLDER_MODE = 040755 };
    if (item.source && !tree_check_readable(item.source)) {
        return false;
    }
    if (item.source && disk_size(item.source) > DISK_LARGEST_FILE) {
        return fail("'%s' is larger than the limit of 1 GiB for a file in a zip. --standalone has none.", item.name);
    }
    bool added = item.source ? add_file(zip, item.name, libzip.zip_source_file(zip, item.source, 0, 0))
                             : make_plain(zip, libzip.zip_dir_add(zip, item.name, ZIP_FL_ENC_GUESS), FOLDER_MODE);
    return added || fail("Could not add '%s': %s.", item.name, libzip.zip_strerror(zip));
}

static int is_interrupted(zip_t *zip, void *state) {
    (void)zip, (void)state;
    return process_is_interrupted();
}

static bool finish(zip_t *zip, const char *manifest) {
    bool finished =
        (!manifest || add_file(zip, MANIFEST_FILE, libzip.zip_source_buffer(zip, manifest, strlen(manifest), 0))) &&
        libzip.zip_set_archive_comment(zip, SIGNATURE, sizeof SIGNATURE - 1) == 0 &&
        libzip.zip_register_cancel_callback_with_state(zip, is_interrupted, NULL, NULL) == 0 &&
        libzip.zip_close(zip) == 0;
    return finished || fail("%s.", libzip.zip_strerror(zip));
}

bool archive_write(const Contents *contents, const char *path) {
    if (!load_library()) {
        return false;
    }
    zip_t *zip = libzip.zip_open(path, ZIP_CREATE | ZIP_EXCL, NULL);
    bool written = zip || fail("Could not write '%s'.", path);
    for (size_t i = 0; i < contents->count && written; i++) {
        written = add_item(zip, contents->items[i]);
    }
    written = written && finish(zip, contents->manifest);
    if (zip && !written) {
        libzip.zip_discard(zip);
    }
    return written;
}

bool archive_is_ours(const char *path) {
    char ending[sizeof SIGNATURE - 1];
    FILE *file = disk_kind(path) == PATH_FILE ? fopen(path, "rbe") : NULL;
    bool is_ours = file && fseek(file, -(long)sizeof ending, SEEK_END) == 0 &&
                   fread(ending, sizeof ending, 1, file) == 1 && memcmp(ending, SIGNATURE, sizeof ending) == 0;
    if (file) {
        (void)fclose(file);
    }
    return is_ours;
}
