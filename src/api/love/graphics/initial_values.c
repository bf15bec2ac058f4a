#include "api/love/graphics/initial_values.h"

#include <ctype.h>

#include "base/memory.h"
#include "base/numbers.h"

enum { MOST_NUMBERS = 16 };

typedef struct InitialValue {
    char *name;
    double numbers[MOST_NUMBERS];
    int count;
} InitialValue;

// Comments count as space.
static char *past_space(char *at) {
    for (;;) {
        if (isspace((unsigned char)*at)) {
            at++;
        } else if (strncmp(at, "//", 2) == 0) {
            at += strcspn(at, "\n");
        } else if (strncmp(at, "/*", 2) == 0) {
            char *end = strstr(at + 2, "*/");
            at = end ? end + 2 : at + strlen(at);
        } else {
            return at;
        }
    }
}

static size_t word_length(const char *at) {
    size_t length = 0;
    while (isalnum((unsigned char)at[length]) || at[length] == '_') {
        length++;
    }
    return length;
}

// Moves past a word or a mark, and the space after it, if it is next.
static bool accept(char **at, const char *text) {
    size_t length = strlen(text);
    bool is_next = strncmp(*at, text, length) == 0 && (!isalpha((unsigned char)*text) || word_length(*at) == length);
    *at = is_next ? past_space(*at + length) : *at;
    return is_next;
}

static bool read_literal(char **at, double *number, bool *is_whole) {
    *number = accept(at, "true");
    if (*number != 0 || accept(at, "false")) {
        return true;
    }
    char *start = *at, *end = NULL;
    *number = strtod(start, &end);
    *is_whole &= strspn(start, "+-0123456789") == (size_t)(end - start);
    *at = past_space(end + (*end == 'f' || *end == 'u'));
    return end > start && !isalpha((unsigned char)*start);
}

static bool read_product(char **at, double *product) {
    bool is_whole = true, read = read_literal(at, product, &is_whole);
    for (char sign = **at; read && (accept(at, "*") || accept(at, "/")); sign = **at) {
        double factor = 0;
        read = read_literal(at, &factor, &is_whole);
        *product = sign == '*' ? *product * factor : is_whole ? trunc(*product / factor) : *product / factor;
    }
    return read;
}

static bool read_value(char **at, InitialValue *value) {
    static const char *const types[] = {"float", "number", "int",   "bool", "vec2", "vec3", "vec4",
                                        "ivec2", "ivec3",  "ivec4", "mat2", "mat3", "mat4"};
    bool is_constructed = false;
    for (size_t i = 0; i < COUNT_OF(types) && !is_constructed; i++) {
        is_constructed = accept(at, types[i]);
    }
    if (is_constructed && !accept(at, "(")) {
        return false;
    }
    do {
        if (value->count == MOST_NUMBERS || !read_product(at, &value->numbers[value->count++])) {
            return false;
        }
    } while (is_constructed && accept(at, ","));
    return (!is_constructed || accept(at, ")")) && (**at == ';' || **at == ',');
}

// `at` is the name, which a value follows. Returns where to read on.
static char *take_one(InitialValues *values, char *at) {
    size_t length = word_length(at);
    char *start = past_space(at + length), *end = start;
    InitialValue value = {0};
    if (!accept(&end, "=") || !read_value(&end, &value)) {
        return start;
    }
    value.name = format_text("%.*s", (int)length, at);
    RESERVE(values->items, values->capacity, values->count + 1);
    values->items[values->count++] = value;
    for (; start < end; start++) {
        *start = *start == '\n' ? '\n' : ' ';
    }
    return end;
}

void initial_values_take(InitialValues *values, char *code) {
    bool is_declaring = false;
    for (char *at = past_space(code); *at;) {
        if (accept(&at, "extern") || accept(&at, "uniform")) {
            is_declaring = true;
        } else if (word_length(at) > 0) {
            at = is_declaring ? take_one(values, at) : past_space(at + word_length(at));
        } else {
            is_declaring &= *at != ';' && *at != '#';
            at = past_space(at + 1);
        }
    }
}

// One number fills a vector, or a matrix's diagonal.
static void send(const InitialValue *value, Program *program, Uniform *uniform) {
    UniformValue sent[MOST_NUMBERS] = {0};
    for (int i = 0; i < uniform->rows * uniform->columns; i++) {
        bool is_filled = value->count == 1 && (uniform->columns == 1 || i % uniform->rows == i / uniform->rows);
        double number = value->numbers[is_filled ? 0 : i];
        sent[i] = uniform->type == UNIFORM_FLOAT
                      ? (UniformValue){.real = (float)number}
                      : (UniformValue){.whole = (int32_t)clamp(number, INT32_MIN, INT32_MAX)};
    }
    program_set(program, uniform, sent, 1);
}

void initial_values_send(InitialValues *values, Program *program) {
    for (size_t i = 0; i < values->count; i++) {
        Uniform *uniform = program ? program_uniform(program, values->items[i].name) : NULL;
        if (uniform && uniform->type < UNIFORM_TEXTURE) {
            send(&values->items[i], program, uniform);
        }
        free(values->items[i].name);
    }
    free(values->items);
}
