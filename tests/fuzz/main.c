// fuzz --TARGET --SECONDS [libFuzzer's arguments]. libFuzzer passes over arguments that start with two dashes.
#include <sanitizer/lsan_interface.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

#include "files/files.h"
#include "fuzz.h"
#include "platform/process.h"
#include "runtime/run.h"
#include "script/script.h"

static const struct {
    const char *option;
    void (*run)(Text input);
} TARGETS[] = {
    {"--bmfont", fuzz_bmfont},       {"--bytecode", fuzz_bytecode},     {"--data", fuzz_data},
    {"--framefile", fuzz_framefile}, {"--input_file", fuzz_input_file}, {"--keymap", fuzz_keymap},
    {"--manifest", fuzz_manifest},   {"--radiance", fuzz_radiance},     {"--save", fuzz_save},
    {"--shader", fuzz_shader},       {"--sound", fuzz_sound},           {"--source", fuzz_source},
    {"--subtitles", fuzz_subtitles}, {"--texture", fuzz_texture},       {"--video_index", fuzz_video_index},
};

static const char FILE_NAME[] = "input.txt";

lua_State *fuzz_lua;
static void (*target)(Text input);
static double seconds;
static FILE *file;

// Standard error is closed, since the parsers warn of so much.
void fuzz_give_up(const char *source, int line, const char *promise) {
    printf("%s:%d: Not so: %s\n%s\n", source, line, promise, failure());
    fflush(stdout);
    abort();
}

const char *fuzz_file(Text input) {
    EXPECT(pwrite(fileno(file), input.chars, input.length, 0) == (ssize_t)input.length);
    EXPECT(ftruncate(fileno(file), (off_t)input.length) == 0);
    return FILE_NAME;
}

Bytes fuzz_copy(Text input) {
    return (Bytes){memcpy(allocate(input.length + 1), input.chars, input.length), input.length};
}

void fuzz_touch(const void *bytes, size_t size) {
    free(fuzz_copy((Text){bytes, size}).data);
}

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer chooses the signature.
int LLVMFuzzerInitialize(int *count, char ***words) {
    static Options options = {.headless = true, .seed = {true, 1}};
    for (size_t i = 0; *count > 2 && i < COUNT_OF(TARGETS); i++) {
        target = strcmp((*words)[1], TARGETS[i].option) == 0 ? TARGETS[i].run : target;
    }
    EXPECT(target);
    seconds = strtod((*words)[2] + strlen("--"), NULL);
    file = fopen(FILE_NAME, "we");
    char *folder = disk_working_folder();
    EXPECT(file && files_open(folder) && run_start(&options));
    free(folder);
    // So that no name in an input leads out of the folder.
    files_follow_love_rules();
    fuzz_lua = script_open(process_exit);
    // Lua's heap is one stretch of mapped memory, where the leak check would not look for pointers to its large blocks.
    const uintptr_t heap_span = (uintptr_t)1 << 32;
    __lsan_register_root_region((char *)fuzz_lua - (uintptr_t)fuzz_lua % heap_span, heap_span);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    lua_settop(fuzz_lua, 0);
    target((Text){(const char *)data, size});
    // libFuzzer's own limit is by the wall clock, and it does not look for leaks when it is asked to stop.
    if ((double)clock() / CLOCKS_PER_SEC > seconds) {
        __lsan_do_leak_check();
        raise(SIGUSR1);
    }
    return 0;
}
