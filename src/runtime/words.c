#include "runtime/words.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/failure.h"
#include "base/numbers.h"

static const char SPACE[] = " \t";

const char *skip_space(const char *line) {
    return line + strspn(line, SPACE);
}

bool is_at_end(const char *line) {
    return strchr("#", *skip_space(line)) != NULL;
}

bool starts_with_digit(const char *line) {
    return isdigit((unsigned char)*skip_space(line));
}

char *take_word(char **line) {
    char *word = *line + strspn(*line, SPACE);
    *line = word + strcspn(word, SPACE);
    if (**line) {
        *(*line)++ = '\0';
    }
    return word;
}

bool take_keyword(char **line, const char *keyword) {
    const char *word = skip_space(*line);
    size_t length = strlen(keyword);
    return strcspn(word, SPACE) == length && strncasecmp(word, keyword, length) == 0 && take_word(line);
}

bool take_integer(char **line, const char *what, int64_t low, int64_t high, int64_t *number) {
    char *word = take_word(line), *end = NULL;
    errno = 0;
    *number = strtoll(word, &end, 10);
    if (end == word || *end || errno || *number < low || *number > high) {
        return fail("Expected %s, got '%s'.", what, word);
    }
    return true;
}

bool take_number(char **line, double low, double high, double *number) {
    char *word = take_word(line), *end = NULL;
    *number = strtod(word, &end);
    if (end == word || *end || !(*number >= low && *number <= high)) {
        return fail("Expected a number from %.0f to %.0f, got '%s'.", low, high, word);
    }
    return true;
}

bool take_choice(char **line, const char *const *choices, size_t count, int *chosen) {
    size_t last = 0;
    for (size_t i = 0; i < count; i++) {
        if (choices[i] && take_keyword(line, choices[i])) {
            *chosen = (int)i;
            return true;
        }
        last = choices[i] ? i : last;
    }
    fail("Expected %s", choices[0]);
    for (size_t i = 1; i <= last; i++) {
        if (choices[i]) {
            fail("%s%s %s", failure(), i == last ? " or" : ",", choices[i]);
        }
    }
    return fail("%s, got '%s'.", failure(), take_word(line));
}

// What follows a backslash. Zero if it means nothing.
static char take_escaped(char **cursor) {
    const char *after = *cursor;
    if (after[0] == 'x' && isxdigit((unsigned char)after[1]) && isxdigit((unsigned char)after[2])) {
        *cursor += 3;
        return (char)strtol((char[]){after[1], after[2], '\0'}, NULL, 16);
    }
    *cursor += 1;
    return (char)(after[0] == 'n' ? '\n' : strchr("\"\\", after[0]) ? after[0] : '\0');
}

bool take_quoted(char **line, const char **text) {
    char *cursor = *line + strspn(*line, SPACE), *written = cursor;
    if (*cursor++ != '"') {
        return fail("Expected text in double quotes, got '%s'.", take_word(line));
    }
    *text = written;
    for (char byte; (byte = *cursor++) != '"'; *written++ = byte) {
        if (!byte) {
            return fail("The text lacks its closing quote.");
        }
        if (byte == '\\' && !(byte = take_escaped(&cursor))) {
            return fail("In text, a backslash goes before \", \\, n, or x and two digits other than 00.");
        }
    }
    *written = '\0';
    *line = cursor;
    return true;
}

const char *read_integers(const char *text, int *const *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        text = skip_space(text);
        if (!isdigit((unsigned char)text[*text == '-'])) {
            return NULL;
        }
        char *end = NULL;
        *numbers[i] = (int)clamp((double)strtoll(text, &end, 10), -(1 << 29), 1 << 29);
        text = end;
    }
    return text;
}

void print_number(FILE *file, double number) {
    char digits[32];
    snprintf(digits, sizeof digits, "%.15g", number);
    fprintf(file, strtod(digits, NULL) == number ? " %.15g" : " %.17g", number);
}

void print_quoted(FILE *file, const char *text) {
    fputs(" \"", file);
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++) {
        if (*byte == '\n') {
            fputs("\\n", file);
        } else {
            fprintf(file, *byte < ' ' ? "\\x%02X" : strchr("\"\\", *byte) ? "\\%c" : "%c", *byte);
        }
    }
    fputc('"', file);
}
