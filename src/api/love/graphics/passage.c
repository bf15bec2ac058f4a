// Reads text into a passage.
#include "api/love/graphics/passage.h"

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
static bool append(Passage *passage, const char *text, const Span *style) {
    size_t length = strlen(text);
    passage->bytes_read += length;
    if (passage->bytes_read > PASSAGE_MOST_BYTES) {
        return fail("The text is past the limit of %d MiB.", PASSAGE_MOST_BYTES >> 20);
    }
    RESERVE(passage->letters, passage->capacity, passage->count + length);
    RESERVE(passage->spans, passage->span_capacity, passage->span_count + 1);
    Letter *letter = passage->letters + passage->count;
    for (const char *end = text + length; text < end;) {
        uint32_t codepoint = 0;
        if (!characters_next(&text, end, &codepoint)) {
            return false;
        }
        letter->codepoint = codepoint;
        letter += codepoint != '\r';
    }
    passage->count = (size_t)(letter - passage->letters);
    passage->spans[passage->span_count++] = (Span){passage->count, style->color, style->is_white};
    return true;
}

bool passage_read(Passage *passage, const char *text) {
    passage->count = passage->span_count = passage->bytes_read = 0;
    return append(passage, text, &WHITE);
}

static bool read_color(const Arguments *arguments, StackValue color, Span *span) {
    *span = (Span){0};
#pragma GCC unroll 4
    for (int i = RED; i <= ALPHA; i++) {
        StackValue item = stack_get(color, i + 1);
        double channel = 1;
        if (!(i == ALPHA && unread_is_nothing(item)) &&
            !unread_number(arguments, item, arguments->last + 3 + i, &channel)) {
            return false;
        }
        span->color.channel[i] = (float)clamp(channel, 0, 1);
    }
    return true;
}

static bool append_value(Passage *passage, const Arguments *arguments, StackValue value, int place, const Span *span) {
    char spare[UNREAD_LONGEST_NUMBER];
    Text text = unread_text(arguments, value, place, spare);
    return text.chars && append(passage, text.chars, span);
}

bool unread_passage(const Arguments *arguments, int place, Passage *passage) {
    passage->count = passage->span_count = passage->bytes_read = 0;
    StackValue given = unread_at(arguments, place);
    if (stack_tag(given) != TAG_TABLE) {
        return append_value(passage, arguments, given, place, &WHITE);
    }
    Span span = WHITE;
    for (int i = 1, count = (int)stack_length(given); i <= count; i++) {
        StackValue item = stack_get(given, i);
        if (stack_tag(item) == TAG_TABLE ? !read_color(arguments, item, &span)
                                         : !append_value(passage, arguments, item, arguments->last + 2, &span)) {
            return false;
        }
    }
    return true;
}

void love_check_passage(lua_State *L, int index, Passage *passage) {
    if (!unread_passage(UNREAD(L, index), index, passage)) {
        love_raise(L);
    }
}
