// libFuzzer's targets. Each reads one input with one of the engine's parsers, and aborts if a promise is broken.
#pragma once

#include <lua.h>
#include <stdio.h>

#include "base/bytes.h"
#include "base/memory.h"

#define EXPECT(promise) ((promise) ? (void)0 : fuzz_give_up(__FILE__, __LINE__, #promise))

_Noreturn void fuzz_give_up(const char *source, int line, const char *promise);

// A state as a game has, which lasts from one input to the next. Its stack is empty before each.
extern lua_State *fuzz_lua;

// Makes the input the contents of one of the game's files, and gives its name. The game is the working folder.
const char *fuzz_file(Text input);
// A copy with a zero byte after it, as a file that has been read has.
Bytes fuzz_copy(Text input);
// Reads every byte, so that the sanitizer sees whether they are all there.
void fuzz_touch(const void *bytes, size_t size);

static inline bool is_same_text(Text a, Text b) {
    return a.length == b.length && memcmp(a.chars, b.chars, a.length) == 0;
}

static inline Text text_in(Bytes bytes) {
    return (Text){(const char *)bytes.data, bytes.size};
}

void fuzz_bmfont(Text input);
void fuzz_bytecode(Text input);
void fuzz_data(Text input);
void fuzz_framefile(Text input);
void fuzz_input_file(Text input);
void fuzz_keymap(Text input);
void fuzz_manifest(Text input);
void fuzz_radiance(Text input);
void fuzz_save(Text input);
void fuzz_shader(Text input);
void fuzz_sound(Text input);
void fuzz_source(Text input);
void fuzz_subtitles(Text input);
void fuzz_texture(Text input);
void fuzz_video_index(Text input);
