#include "platform/sandbox/system_paths.h"

#include <glob.h>
#include <string.h>

#include "base/memory.h"
#include "base/names.h"
#include "base/path.h"
#include "platform/disk.h"
#include "platform/sandbox/rules.h"

// Lists of shell patterns. One that starts with a variable is left out if that is not set, and stands for each of the
// paths if it holds several.
static const char PROGRAMS[] = "/usr /lib* /nix/store /gnu/store /run/opengl-driver /opt/amdgpu* /opt/vc";
static const char STREAMS[] = "/dev/null /dev/zero /dev/stdout /dev/stderr";
static const char SOURCES[] = "/dev/stdin /dev/random /dev/urandom";
static const char SETTINGS[] =
    "/etc/ld.so.cache /etc/localtime /etc/drirc ~/.drirc /etc/glvnd /etc/egl /etc/vulkan /etc/nvidia /etc/amd "
    "/etc/openal /etc/xdg/alsoft.conf ~/.alsoftrc ~/.config/alsoft.conf $ALSOFT_CONF $LD_LIBRARY_PATH $LD_PRELOAD "
    "$LIBGL_DRIVERS_PATH $__EGL_VENDOR_LIBRARY_FILENAMES $__EGL_VENDOR_LIBRARY_DIRS /sys /proc/self /proc/self/exe "
    "/proc/cpuinfo /proc/meminfo /proc/modules /proc/devices /proc/sys /proc/driver/nvidia";
static const char GRAPHICS_CARDS[] = "/dev/dri /dev/nvidia* /dev/dxg /dev/mali* /dev/dma_heap /dev/vchiq";
static const char DEVICE_SETTINGS[] =
    "$XAUTHORITY ~/.Xauthority /etc/X11 ~/.Xdefaults ~/.XCompose ~/.icons ~/.local/share/icons /etc/fonts "
    "/etc/alsa /etc/asound.conf ~/.asoundrc $ALSA_CONFIG_PATH /proc/asound /etc/group /etc/nsswitch.conf "
    "/etc/machine-id /etc/pulse "
    "~/.config/pulse $PULSE_COOKIE $XDG_RUNTIME_DIR/pulse /etc/pipewire ~/.config/pipewire /etc/udev /run/udev "
    "$SDL_GAMECONTROLLERCONFIG_FILE";
static const char DEVICES[] = "/dev/snd /dev/input /dev/tty";
static const char NETWORK_SETTINGS[] = "/etc/resolv.conf /etc/hosts /etc/host.conf /etc/gai.conf /etc/nsswitch.conf "
                                       "/etc/services /etc/protocols /etc/ssl/openssl.cnf";
static const char CERTIFICATES[] = "/etc/ssl/certs /etc/ca-certificates /etc/pki/ca-trust $SSL_CERT_FILE $SSL_CERT_DIR";

// Not the session's bus, which starts programs for whoever asks.
static const char SERVERS[] = "$XDG_RUNTIME_DIR/pulse/native /run/pulse/native $XDG_RUNTIME_DIR/pipewire-0 "
                              "/run/pipewire/pipewire-0";

static void add_matches(Names *paths, const char *pattern) {
    glob_t matches;
    if (glob(pattern, GLOB_TILDE | GLOB_NOSORT, NULL, &matches) == 0) {
        for (size_t i = 0; i < matches.gl_pathc; i++) {
            names_add(paths, matches.gl_pathv[i]);
        }
    }
    globfree(&matches);
}

static void add_from_variable(Names *paths, const char *word) {
    const char *rest = strchrnul(word, '/');
    char *name = strndupa(word, (size_t)(rest - word)), *values = copy_text(getenv(name) ? getenv(name) : "");
    for (char *left = values, *value; (value = strsep(&left, ":"));) {
        char *path = format_text("%s%s", value, rest);
        if (value[0] == '/') {
            names_add(paths, path);
        }
        free(path);
    }
    free(values);
}

static Names expand(const char *list) {
    Names paths = {0};
    for (char *left = strdupa(list), *word; (word = strsep(&left, " "));) {
        if (word[0] == '$') {
            add_from_variable(&paths, word + 1);
        } else {
            add_matches(&paths, word);
        }
    }
    return paths;
}

static void grant_all(const char *list, Permit permit) {
    Names paths = expand(list);
    for (size_t i = 0; i < paths.count; i++) {
        rules_add(paths.items[i], NULL, permit);
    }
    names_free(&paths);
}

static void grant_cache(void) {
    char *cache = disk_cache_folder("scorch");
    rules_add(cache, NULL, MAY_OWN | ENGINE_ONLY);
    free(cache);
}

// A driver runs what it finds in its cache of shaders, so a game must not share one with programs that are free.
void system_paths_redirect(void) {
    char *shaders = disk_cache_folder("scorch/shaders");
    if (disk_make_folder(shaders)) {
        setenv("MESA_SHADER_CACHE_DIR", shaders, true);
        setenv("__GL_SHADER_DISK_CACHE_PATH", shaders, true);
    } else {
        setenv("MESA_SHADER_CACHE_DISABLE", "true", true);
    }
    free(shaders);
    // Or SDL would try to start a bus of its own.
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", true);
}

void system_paths_grant(SandboxSetup setup) {
    grant_all(PROGRAMS, MAY_READ);
    grant_all(SOURCES, MAY_READ);
    grant_all(STREAMS, MAY_READ | MAY_WRITE);
    grant_all(SETTINGS, MAY_READ | ENGINE_ONLY);
    grant_all(GRAPHICS_CARDS, MAY_READ | MAY_WRITE | ENGINE_ONLY);
    grant_cache();
    if (setup.has_devices) {
        grant_all(DEVICE_SETTINGS, MAY_READ | ENGINE_ONLY);
        grant_all(DEVICES, MAY_READ | MAY_WRITE | ENGINE_ONLY);
    }
    if (setup.has_network) {
        grant_all(NETWORK_SETTINGS, MAY_READ | ENGINE_ONLY);
        grant_all(CERTIFICATES, MAY_READ);
    }
}

static const char *variable_or(const char *name, const char *otherwise) {
    return getenv(name) ? getenv(name) : otherwise;
}

static Names list_servers(void) {
    Names servers = expand(SERVERS);
    const char *x11 = strrchr(variable_or("DISPLAY", ""), ':'), *pulse = strchr(variable_or("PULSE_SERVER", ""), '/');
    char *wayland = path_join(variable_or("XDG_RUNTIME_DIR", "/run"), variable_or("WAYLAND_DISPLAY", "wayland-0"));
    names_add(&servers, wayland);
    free(wayland);
    if (x11) {
        char *abstract = format_text("@/tmp/.X11-unix/X%ld", strtol(x11 + 1, NULL, 10));
        names_add(&servers, abstract);
        names_add(&servers, abstract + 1);
        free(abstract);
    }
    if (pulse) {
        names_add(&servers, pulse);
    }
    return servers;
}

bool system_paths_has_server(const char *address) {
    Names servers = list_servers();
    bool has = false;
    for (size_t i = 0; i < servers.count; i++) {
        has |= strcmp(address, servers.items[i]) == 0;
    }
    names_free(&servers);
    return has;
}
