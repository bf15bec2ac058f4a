// Characters as love.font and love.graphics take them: in strict UTF-8, or as numbers.
#pragma once

#include <lua.h>

#include "base/utf8.h"
#include "gfx/typeface.h"

// Fails, in LÖVE's words, for the bytes at `cursor`.
__attribute__((cold)) bool characters_fail(const char *cursor, const char *end);

// As utf8_next, but it fails where that would replace.
static inline bool characters_next(const char **cursor, const char *end, uint32_t *codepoint) {
    const char *start = *cursor;
    *codepoint = utf8_next(cursor, end);
    return *codepoint != UTF8_REPLACEMENT || *cursor > start + 1 || characters_fail(start, end);
}

// An argument that is a code point, or a string that starts with the character. Raises LÖVE's errors.
uint32_t love_check_character(lua_State *L, int index);
// Whether one of the typefaces has each character of every argument from the second on. Raises LÖVE's errors.
bool love_has_glyphs(lua_State *L, const Typeface *const *typefaces, int count);
