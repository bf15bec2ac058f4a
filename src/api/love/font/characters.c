#include "api/love/font/characters.h"

#include "api/love/binding.h"

static const char *fault_at(const uint8_t *bytes, ptrdiff_t left) {
    int length = left == 0 ? 0 : __builtin_clz(~((uint32_t)bytes[0] << 24));
    if (length == 1 || length > 4) {
        return "Invalid UTF-8";
    }
    uint32_t codepoint = left == 0 ? 0 : bytes[0] & (0x7Fu >> length);
    for (int i = 1; i < length && i < left; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return "Invalid UTF-8";
        }
        codepoint = codepoint << 6 | (bytes[i] & 0x3F);
    }
    return left == 0 || left < length   ? "Not enough space"
           : utf8_can_encode(codepoint) ? "Invalid UTF-8"
                                        : "Invalid code point";
}

bool characters_fail(const char *cursor, const char *end) {
    return fail("UTF-8 decoding error: %s", fault_at((const uint8_t *)cursor, end - cursor));
}

uint32_t love_check_character(lua_State *L, int index) {
    if (lua_type(L, index) != LUA_TSTRING) {
        double number = luaL_checknumber(L, index);
        return number >= 0 && number <= UINT32_MAX ? (uint32_t)number : UINT32_MAX;
    }
    const char *cursor = lua_tostring(L, index), *end = cursor + lua_objlen(L, index);
    uint32_t codepoint = 0;
    if (!(cursor < end ? characters_next(&cursor, end, &codepoint) : characters_fail(cursor, end))) {
        love_raise(L);
    }
    return codepoint;
}

static bool any_has(const Typeface *const *typefaces, int count, uint32_t codepoint) {
    int i = 0;
    while (i < count && !typeface_has(typefaces[i], codepoint)) {
        i++;
    }
    return i < count;
}

static bool has_argument(lua_State *L, int index, const Typeface *const *typefaces, int count) {
    if (lua_type(L, index) != LUA_TSTRING) {
        return any_has(typefaces, count, love_check_character(L, index));
    }
    const char *cursor = lua_tostring(L, index), *end = cursor + lua_objlen(L, index);
    bool has = cursor < end;
    while (has && cursor < end) {
        uint32_t codepoint = 0;
        if (!characters_next(&cursor, end, &codepoint)) {
            love_raise(L);
        }
        has = any_has(typefaces, count, codepoint);
    }
    return has;
}

bool love_has_glyphs(lua_State *L, const Typeface *const *typefaces, int count) {
    bool has = true;
    for (int index = 2; has && index <= larger_int(lua_gettop(L), 2); index++) {
        has = has_argument(L, index, typefaces, count);
    }
    return has;
}
