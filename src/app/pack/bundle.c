// The loader knows best what the program needs. So this loads all that the game could, and copies what is then loaded.
#include "app/pack/bundle.h"

#include <fnmatch.h>

#include "base/embed.h"
#include "base/memory.h"
#include "base/path.h"
#include "platform/child.h"
#include "platform/disk.h"
#include "platform/installation.h"
#include "platform/libraries.h"
#include "platform/tree.h"
#include "scene3d/assimp.h"
#include "video/ffmpeg.h"

EMBED(licences_script, "app/pack/licences.sh")

// The C library and the GL driver belong to the player's machine.
static const char NEVER_COPIED[] = "@(ld-*|linux-vdso*|lib@(c|m|mvec|dl|pthread|rt|resolv|util|anl).so*|"
                                   "lib@(GL|EGL|OpenGL)*)";

// That machine's driver, sound server and window decorations load these too, and may need them newer than ours. So our
// copies are spares, for a machine that has none.
static const char SPARES[] =
    "lib@(stdc++.|gcc_s.|X|xcb|xkbcommon|drm|gbm.|wayland|decor|va.|va-|vdpau.|OpenCL.|"
    "asound.|pulse|dbus|systemd.|udev.|cap.|z.|zstd.|lzma.|expat.|ffi.|xml2.|icu|bsd.|md.|ssl.|crypto.|"
    "glib-|gobject-|gio-|gmodule-|gdk_pixbuf|mount.|blkid.|selinux.|pcre2|cairo|pango|pixman|harfbuzz|fontconfig.|"
    "freetype.|png16.)*";

// What `require` may find on the system, by their names in Lua's two folders.
static const char MODULES[] = "@(compat53|cjson|lfs|lpeg|re|ltn12|mime|socket)?(.lua|.so)";
static const char TLS_MODULES[] = "ssl?(.lua|.so)";

static bool matches(const char *pattern, const char *name) {
    return fnmatch(pattern, name, FNM_EXTMATCH) == 0;
}

// Every file that is copied goes into `originals`.
static bool copy_module(const char *from, const char *to, void *originals) {
    if (disk_kind(from) == PATH_FOLDER) {
        return tree_for_each(from, to, copy_module, originals);
    }
    names_add(originals, from);
    return tree_copy_file(from, to) && (!path_has_extension(from, ".so") || libraries_load(from));
}

typedef struct {
    const char *pattern;
    Names *originals;
} Selection;

static bool copy_if_selected(const char *from, const char *to, void *context) {
    const Selection *selection = context;
    return !matches(selection->pattern, path_name(from)) || copy_module(from, to, selection->originals);
}

static bool copy_modules(const char *pattern, const char *engine, Names *originals) {
    Selection selection = {pattern, originals};
    char *to = path_join(engine, INSTALLATION_MODULES);
    bool copied = tree_for_each(LUA_MODULES, to, copy_if_selected, &selection) &&
                  tree_for_each(LUA_C_MODULES, to, copy_if_selected, &selection);
    free(to);
    return copied;
}

static bool copy_libraries(const char *engine, Names *originals) {
    Names loaded = libraries_loaded();
    bool copied = true;
    for (size_t i = 0; i < loaded.count && copied; i++) {
        const char *from = loaded.items[i], *name = path_name(from);
        if (!matches(NEVER_COPIED, name) && strncmp(from, LUA_C_MODULES, strlen(LUA_C_MODULES)) != 0) {
            // PulseAudio's private half must be of one build with its public one.
            const char *spare_for = matches("libpulsecommon*", name) ? "libpulse.so.0" : name;
            char *to = matches(SPARES, name) ? format_text("%s/spare/%s/%s", engine, spare_for, name)
                                             : format_text("%s/lib/%s", engine, name);
            copied = tree_copy_file(from, to);
            names_add(originals, from);
            free(to);
        }
    }
    names_free(&loaded);
    return copied;
}

static bool copy_tls(const char *engine, Names *originals) {
    char *to = path_join(engine, INSTALLATION_CERTIFICATES);
    bool copied = tree_copy_file(INSTALLATION_SYSTEM_CERTIFICATES, to) && copy_modules(TLS_MODULES, engine, originals);
    names_add(originals, "/usr/share/ca-certificates/mozilla");
    free(to);
    return copied;
}

static bool copy_program(const char *engine) {
    Bytes program;
    bool copied = disk_read(installation_program(), &program) &&
                  tree_create(engine, "scorch", (Text){(const char *)program.data, libraries_strip(program)}, true);
    free(program.data);
    return copied;
}

static bool copy_licences(const char *folder, const Names *originals) {
    char *built_in = installation_data("licences");
    const char *start[] = {"/bin/sh", "-c", licences_script().chars, "scorch", folder};
    const char **words = allocate((COUNT_OF(start) + originals->count + 1) * sizeof *words);
    for (size_t i = 0; i < COUNT_OF(start) + originals->count; i++) {
        words[i] = i < COUNT_OF(start) ? start[i] : originals->items[i - COUNT_OF(start)];
    }
    Child child = built_in && tree_copy(built_in, folder) ? child_start(words, false) : 0;
    bool copied = child && (child_wait(child) || fail("The libraries' licences could not be gathered."));
    free(words);
    free(built_in);
    return copied;
}

bool bundle_write(Needs needs, const char *engine, const char *licences) {
    Names originals = {0};
    // LuaSec goes before LuaSocket, which it then loads as a library, by the name that it needs.
    bool written = (!needs.video || ffmpeg_load()) && (!needs.models || assimp_load()) &&
                   (!needs.tls || copy_tls(engine, &originals)) && copy_modules(MODULES, engine, &originals) &&
                   copy_libraries(engine, &originals) && copy_program(engine) && copy_licences(licences, &originals);
    names_free(&originals);
    return written;
}
