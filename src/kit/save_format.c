// What JSON has no form for is spelt as a string that begins with the name of its type: "number:inf", "boolean:true",
// "bytes:%00%FF". That one rule covers values and keys alike, so every table is an array or an object.
#include "kit/save_format.h"

#include <math.h>
#include <stdio.h>

#include "base/memory.h"
#include "kit/packed.h"

enum {
    VERSION = 1,
    // Indentation could make a deep save hundreds of times longer, so only one that a person might read is laid out.
    LARGEST_LAID_OUT = 1 << 20,
    SHORT_DIGITS = 15,
    EXACT_DIGITS = 17,
    NUMBER_SIZE = 32,
    // Whole numbers are written without a point as far as a double holds every one of them.
    INTEGER_BITS = 53,
};

#define NUMBER "number:"
#define BOOLEAN "boolean:"
#define BYTES "bytes:"

static bool skip_prefix(Text *text, const char *prefix) {
    size_t length = strlen(prefix);
    if (text->length < length || memcmp(text->chars, prefix, length) != 0) {
        return false;
    }
    *text = (Text){text->chars + length, text->length - length};
    return true;
}

static bool is(Text text, const char *word) {
    return skip_prefix(&text, word) && text.length == 0;
}

// Writing

typedef struct {
    const char *cursor;
    int digits; // Enough for every number so far. Jansson has one precision for a whole file.
} Writer;

static json_t *finite_number(double number, int *digits) {
    if (fabs(number) <= ldexp(1, INTEGER_BITS) && number == trunc(number) && (number != 0 || !signbit(number))) {
        return json_integer((json_int_t)number);
    }
    if (*digits == SHORT_DIGITS) {
        char text[NUMBER_SIZE];
        snprintf(text, sizeof text, "%.*g", SHORT_DIGITS, number);
        *digits = strtod(text, NULL) == number ? SHORT_DIGITS : EXACT_DIGITS;
    }
    return json_real(number);
}

static json_t *spell_number(double number) {
    if (!isfinite(number)) {
        return json_string(isnan(number) ? NUMBER "nan" : number > 0 ? NUMBER "inf" : NUMBER "-inf");
    }
    int digits = SHORT_DIGITS;
    json_t *plain = finite_number(number, &digits);
    char text[sizeof NUMBER + NUMBER_SIZE] = NUMBER;
    json_dumpb(plain, text + strlen(NUMBER), NUMBER_SIZE, JSON_ENCODE_ANY | JSON_REAL_PRECISION(digits));
    json_decref(plain);
    return json_string(text);
}

static json_t *spell_bytes(Text bytes) {
    static const char DIGITS[] = "0123456789ABCDEF";
    char *text = allocate(sizeof BYTES + 3 * bytes.length);
    char *end = stpcpy(text, BYTES);
    for (size_t i = 0; i < bytes.length; i++) {
        uint8_t byte = bytes.chars[i];
        if (byte >= ' ' && byte <= '~' && byte != '%') {
            *end++ = (char)byte;
        } else {
            *end++ = '%';
            *end++ = DIGITS[byte >> 4];
            *end++ = DIGITS[byte & 15];
        }
    }
    json_t *spelt = json_stringn_nocheck(text, end - text);
    free(text);
    return spelt;
}

static json_t *spell_string(Text text) {
    Text rest = text;
    bool plain = !skip_prefix(&rest, NUMBER) && !skip_prefix(&rest, BOOLEAN) && !skip_prefix(&rest, BYTES) &&
                 !memchr(text.chars, 0, text.length);
    json_t *string = plain ? json_stringn(text.chars, text.length) : NULL; // Jansson refuses invalid UTF-8.
    return string ? string : spell_bytes(text);
}

static json_t *spell(Item item) {
    if (item.kind == ITEM_BOOLEAN) {
        return json_string(item.truth ? BOOLEAN "true" : BOOLEAN "false");
    }
    return item.kind == ITEM_NUMBER ? spell_number(item.number) : spell_string((Text){item.chars, item.count});
}

static json_t *write_value(Writer *writer);

static void write_member(Writer *writer, json_t *object, Item key) {
    json_t *name = spell(key);
    json_object_set_new_nocheck(object, json_string_value(name), write_value(writer));
    json_decref(name);
}

static json_t *write_value(Writer *writer) {
    Item item = unpack_item(&writer->cursor);
    if (item.kind == ITEM_BOOLEAN) {
        return json_boolean(item.truth);
    }
    if (item.kind == ITEM_LIST) {
        json_t *array = json_array();
        for (size_t i = 0; i < item.count; i++) {
            json_array_append_new(array, write_value(writer));
        }
        return array;
    }
    if (item.kind == ITEM_TABLE) {
        json_t *object = json_object();
        for (size_t i = 0; i < item.count; i++) {
            write_member(writer, object, unpack_item(&writer->cursor));
        }
        return object;
    }
    bool finite = item.kind == ITEM_NUMBER && isfinite(item.number);
    return finite ? finite_number(item.number, &writer->digits) : spell(item);
}

Bytes save_format_write(SaveMap *values) {
    Writer writer = {.digits = SHORT_DIGITS};
    json_t *members = json_object();
    size_t size = 0;
    const char *key;
    size_t key_length;
    json_t *packed;
    json_object_keylen_foreach(values, key, key_length, packed) {
        writer.cursor = json_string_value(packed);
        write_member(&writer, members, string_item((Text){key, key_length}));
        size += json_string_length(packed);
    }
    json_t *root = json_pack("{s:i, s:o}", "version", VERSION, "values", members);
    size_t layout = size <= LARGEST_LAID_OUT ? JSON_INDENT(2) : JSON_COMPACT;
    char *text = json_dumps(root, layout | JSON_SORT_KEYS | JSON_REAL_PRECISION(writer.digits));
    json_decref(root);
    size_t length = strlen(text);
    text[length] = '\n';
    return (Bytes){(uint8_t *)text, length + 1};
}

// Reading

static bool read_spelt_number(Text text, Item *item) {
    *item = (Item){ITEM_NUMBER, .number = is(text, "inf") ? INFINITY : is(text, "-inf") ? -INFINITY : NAN};
    if (isinf(item->number) || is(text, "nan")) {
        return true;
    }
    json_t *number = json_loadb(text.chars, text.length, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, NULL);
    bool valid = json_is_real(number);
    item->number = json_real_value(number);
    json_decref(number);
    return valid;
}

static int hex_digit(char digit) {
    char lower = (char)(digit | ('a' ^ 'A'));
    return digit >= '0' && digit <= '9' ? digit - '0' : lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

static bool read_bytes(Text text, Packer *packer) {
    char *bytes = allocate(text.length);
    size_t length = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (text.chars[i] != '%') {
            bytes[length++] = text.chars[i];
        } else if (i + 2 < text.length && hex_digit(text.chars[i + 1]) >= 0 && hex_digit(text.chars[i + 2]) >= 0) {
            bytes[length++] = (char)(hex_digit(text.chars[i + 1]) * 16 + hex_digit(text.chars[i + 2]));
            i += 2;
        } else {
            free(bytes);
            return false;
        }
    }
    pack_item(packer, string_item((Text){bytes, length}));
    free(bytes);
    return true;
}

static bool read_string(Text text, Packer *packer) {
    Text rest = text;
    Item item = string_item(text);
    bool valid = true;
    if (skip_prefix(&rest, BYTES)) {
        return read_bytes(rest, packer) || fail("In \"%.40s\", a %% lacks its two digits.", text.chars);
    }
    if (skip_prefix(&rest, NUMBER)) {
        valid = read_spelt_number(rest, &item);
    } else if (skip_prefix(&rest, BOOLEAN)) {
        item = (Item){ITEM_BOOLEAN, .truth = is(rest, "true")};
        valid = item.truth || is(rest, "false");
    }
    pack_item(packer, item);
    return valid || fail("\"%.40s\" is not of the type that it names.", text.chars);
}

static bool read_value(json_t *value, Packer *packer, int depth);

static bool read_array(json_t *array, Packer *packer, int depth) {
    pack_item(packer, (Item){ITEM_LIST, .count = json_array_size(array)});
    for (size_t i = 0; i < json_array_size(array); i++) {
        if (!read_value(json_array_get(array, i), packer, depth)) {
            return false;
        }
    }
    return true;
}

static bool read_object(json_t *object, Packer *packer, int depth) {
    pack_item(packer, (Item){ITEM_TABLE, .count = json_object_size(object)});
    const char *name;
    json_t *value;
    json_object_foreach(object, name, value) {
        if (is(text_of(name), NUMBER "nan")) {
            return fail("A key cannot be NaN.");
        }
        if (!read_string(text_of(name), packer) || !read_value(value, packer, depth)) {
            return false;
        }
    }
    return true;
}

static bool read_value(json_t *value, Packer *packer, int depth) {
    if (json_is_array(value) || json_is_object(value)) {
        if (depth == PACKED_DEPTH_LIMIT) {
            return fail("Tables are nested more than %d deep.", PACKED_DEPTH_LIMIT);
        }
        return (json_is_array(value) ? read_array : read_object)(value, packer, depth + 1);
    }
    if (json_is_string(value)) {
        return read_string((Text){json_string_value(value), json_string_length(value)}, packer);
    }
    if (json_is_null(value)) {
        return fail("A save cannot hold null.");
    }
    pack_item(packer, json_is_real(value) ? (Item){ITEM_NUMBER, .number = json_real_value(value)}
                                          : (Item){ITEM_BOOLEAN, .truth = json_is_true(value)});
    return true;
}

static bool read_member(const char *name, json_t *value, Packer *packer, SaveMap *values) {
    packer->length = 0;
    if (!read_string(text_of(name), packer) || !read_value(value, packer, 0)) {
        return fail("Under \"%.40s\": %s", name, failure());
    }
    const char *cursor = packer->chars;
    Item key = unpack_item(&cursor);
    if (key.kind != ITEM_STRING) {
        return fail("The key \"%.40s\" is not a string.", name);
    }
    json_t *packed = json_stringn_nocheck(cursor, packer->length - item_size(key));
    json_object_setn_new_nocheck(values, key.chars, key.count, packed);
    return true;
}

static SaveState read_root(json_t *root, SaveMap **values) {
    double version = json_real_value(json_object_get(root, "version"));
    json_t *members = json_object_get(root, "values");
    if (version > VERSION) {
        fail("It is in format %g, from a later version of Scorch; this one knows format %d.", version, VERSION);
        return SAVE_OUT_OF_REACH;
    }
    if (version != VERSION || !json_is_object(members)) {
        fail("It lacks its \"version\" or its \"values\".");
        return SAVE_DAMAGED;
    }
    *values = json_object();
    Packer packer = {0};
    const char *name;
    json_t *value;
    json_object_foreach(members, name, value) {
        if (!read_member(name, value, &packer, *values)) {
            json_decref(*values);
            *values = NULL;
            break;
        }
    }
    free(packer.chars);
    return *values ? SAVE_GOOD : SAVE_DAMAGED;
}

SaveState save_format_read(Text text, SaveMap **values) {
    json_error_t error;
    json_t *root = json_loadb(text.chars, text.length, JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL, &error);
    if (!root) {
        fail("Line %d: %s.", error.line, error.text);
        return SAVE_DAMAGED;
    }
    SaveState state = read_root(root, values);
    json_decref(root);
    return state;
}
