// Reads text into a passage.
#include "api/love/graphics/passage.h"

#include "api/love/binding.h"
#include "api/love/font/characters.h"
#include "base/memory.h"

static const Span WHITE = {.color = {{1, 1, 1, 1}}, .is_white = true};

Passage passing_text;

void passage_free(Passage *passage) {
    free(passage->letters);
    free(passage->spans);
    *passage = (Passage){0};
}

// As in LÖVE, text ends at a zero byte and carriage returns count for nothing.
static bool append(Passage *passage, const char *text, Span span) {
    size_t length = strlen(text);
    passage->bytes_read += length;
    if (passage->bytes_read > PASSAGE_MOST_BYTES) {
        return fail("The text is past the limit of %d MiB.", PASSAGE_MOST_BYTES >> 20);
    }
    RESERVE(passage->letters, passage->capacity, passage->count + length);
    RESERVE(passage->spans, passage->span_capacity, passage->span_count + 1);
    span.end = passage->count;
    for (const char *end = text + length; text < end;) {
        uint32_t codepoint = 0;
        if (!characters_next(&text, end, &codepoint)) {
            return false;
        }
        passage->letters[span.end].codepoint = codepoint;
        span.end += codepoint != '\r';
    }
    passage->count = span.end;
    passage->spans[passage->span_count++] = span;
    return true;
}

bool passage_read(Passage *passage, const char *text) {
    passage->count = passage->span_count = passage->bytes_read = 0;
    return append(passage, text, WHITE);
}

// The colour is on top of the stack.
static Span check_color(lua_State *L) {
    Span span = {0};
    for (int i = RED; i <= ALPHA; i++) {
        lua_rawgeti(L, -1 - i, 1 + i);
    }
    for (int i = RED; i <= ALPHA; i++) {
        double channel = i == ALPHA ? luaL_optnumber(L, i - 4, 1) : luaL_checknumber(L, i - 4);
        span.color.channel[i] = (float)clamp(channel, 0, 1);
    }
    lua_pop(L, 4);
    return span;
}

void love_check_passage(lua_State *L, int index, Passage *passage) {
    if (!lua_istable(L, index)) {
        if (!passage_read(passage, luaL_checkstring(L, index))) {
            love_raise(L);
        }
        return;
    }
    passage->count = passage->span_count = passage->bytes_read = 0;
    Span span = WHITE;
    for (int i = 1, count = (int)lua_objlen(L, index); i <= count; i++) {
        lua_rawgeti(L, index, i);
        if (lua_istable(L, -1)) {
            span = check_color(L);
        } else if (!append(passage, luaL_checkstring(L, -1), span)) {
            love_raise(L);
        }
        lua_pop(L, 1);
    }
}
