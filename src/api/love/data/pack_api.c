// Lua 5.3's string.pack and its kin, over strings and Data alike.
#include "api/love/binding.h"
#include "api/love/data/data.h"
#include "base/memory.h"

enum { WIDEST_INTEGER = 16, NATIVE_ALIGNMENT = 8, LARGEST_COUNT = 214748363 };

typedef enum {
    FIELD_SIGNED,
    FIELD_UNSIGNED,
    FIELD_REAL,
    FIELD_FIXED_STRING,
    FIELD_COUNTED_STRING,
    FIELD_ENDED_STRING,
    FIELD_PADDING, // This and the rest have no value.
    FIELD_ALIGNMENT,
    FIELD_SETTING,
} FieldKind;

typedef struct {
    FieldKind kind;
    size_t size, gap; // The gap goes before it.
} Field;

typedef struct {
    lua_State *L;
    const char *cursor;
    bool is_big_endian;
    size_t alignment;
} Format;

typedef union {
    uint64_t bits;
    float narrow;
    double wide;
} Real;

static Format check_format(lua_State *L, int argument) {
    return (Format){L, luaL_checkstring(L, argument), .alignment = 1};
}

// A format is read once for each call, so the steps of that are best as one piece of code.
#define READING __attribute__((always_inline)) static inline

READING bool is_at_digit(const Format *format) {
    return *format->cursor >= '0' && *format->cursor <= '9';
}

READING size_t read_count(Format *format, size_t fallback) {
    size_t count = is_at_digit(format) ? 0 : fallback;
    while (is_at_digit(format) && count <= LARGEST_COUNT) {
        count = count * 10 + (size_t)(*format->cursor++ - '0');
    }
    return count;
}

READING size_t read_width(Format *format, size_t fallback) {
    size_t width = read_count(format, fallback);
    if (width < 1 || width > WIDEST_INTEGER) {
        luaL_error(format->L, "integral size (%d) out of limits [1,16]", (int)width);
    }
    return width;
}

READING Field read_letter(Format *format) {
    static const Field plain[UINT8_MAX + 1] = {
        ['b'] = {FIELD_SIGNED, 1, 0},   ['B'] = {FIELD_UNSIGNED, 1, 0}, ['h'] = {FIELD_SIGNED, 2, 0},
        ['H'] = {FIELD_UNSIGNED, 2, 0}, ['l'] = {FIELD_SIGNED, 8, 0},   ['L'] = {FIELD_UNSIGNED, 8, 0},
        ['j'] = {FIELD_SIGNED, 8, 0},   ['J'] = {FIELD_UNSIGNED, 8, 0}, ['T'] = {FIELD_UNSIGNED, 8, 0},
        ['f'] = {FIELD_REAL, 4, 0},     ['d'] = {FIELD_REAL, 8, 0},     ['n'] = {FIELD_REAL, 8, 0},
        ['x'] = {FIELD_PADDING, 1, 0},
    };
    uint8_t letter = (uint8_t)*format->cursor++;
    switch (letter) {
    case 'i':
    case 'I':
        return (Field){letter == 'i' ? FIELD_SIGNED : FIELD_UNSIGNED, .size = read_width(format, sizeof(int))};
    case 's':
        return (Field){FIELD_COUNTED_STRING, .size = read_width(format, sizeof(size_t))};
    case 'c':
        if (!is_at_digit(format)) {
            luaL_error(format->L, "missing size for format option 'c'");
        }
        return (Field){FIELD_FIXED_STRING, .size = read_count(format, 0)};
    case 'z':
        return (Field){.kind = FIELD_ENDED_STRING};
    case 'X':
        return (Field){.kind = FIELD_ALIGNMENT};
    case '<':
    case '>':
    case '=':
        format->is_big_endian = letter == '>';
        break;
    case '!':
        format->alignment = read_width(format, NATIVE_ALIGNMENT);
        break;
    case ' ':
        break;
    default:
        if (plain[letter].size == 0) {
            luaL_error(format->L, "invalid format option '%c'", letter);
        }
        return plain[letter];
    }
    return (Field){.kind = FIELD_SETTING};
}

// The next field, for when `offset` bytes precede it.
READING Field read_field(Format *format, size_t offset) {
    Field field = read_letter(format), model = field;
    if (field.kind == FIELD_ALIGNMENT) {
        model = *format->cursor ? read_letter(format) : field;
        luaL_argcheck(format->L, model.size > 0 && model.kind != FIELD_FIXED_STRING, 1,
                      "invalid next option for option 'X'");
    }
    size_t alignment = model.size < format->alignment ? model.size : format->alignment;
    if (alignment > 1 && model.kind != FIELD_FIXED_STRING) {
        luaL_argcheck(format->L, (alignment & (alignment - 1)) == 0, 1, "format asks for alignment not power of 2");
        field.gap = -offset % alignment;
    }
    return field;
}

static size_t place_of_byte(const Format *format, size_t size, size_t rank) {
    return format->is_big_endian ? size - 1 - rank : rank;
}

static void add_bits(luaL_Buffer *buffer, const Format *format, uint64_t bits, size_t size, bool is_negative) {
    for (size_t place = 0; place < size; place++) {
        size_t rank = place_of_byte(format, size, place);
        luaL_addchar(buffer, rank < sizeof bits ? bits >> 8 * rank : is_negative ? UINT8_MAX : 0);
    }
}

static void add_zeros(luaL_Buffer *buffer, size_t count) {
    while (count-- > 0) {
        luaL_addchar(buffer, '\0');
    }
}

static void add_integer(luaL_Buffer *buffer, const Format *format, Field field, int argument) {
    double number = luaL_checknumber(format->L, argument);
    luaL_argcheck(format->L, number >= -0x1p63 && number < 0x1p63, argument, "number has no integer representation");
    int64_t value = (int64_t)number;
    bool is_signed = field.kind == FIELD_SIGNED;
    if (field.size < sizeof value) {
        int64_t range = (int64_t)1 << 8 * field.size, lowest = is_signed ? -range / 2 : 0;
        luaL_argcheck(format->L, value >= lowest && value < lowest + range, argument,
                      is_signed ? "integer overflow" : "unsigned overflow");
    }
    add_bits(buffer, format, (uint64_t)value, field.size, is_signed && value < 0);
}

static void add_real(luaL_Buffer *buffer, const Format *format, Field field, int argument) {
    double number = luaL_checknumber(format->L, argument);
    Real real = field.size == sizeof(float) ? (Real){.narrow = (float)number} : (Real){.wide = number};
    add_bits(buffer, format, real.bits, field.size, false);
}

// Returns how many bytes it took beyond the field's size.
static size_t add_string(luaL_Buffer *buffer, const Format *format, Field field, int argument) {
    size_t length;
    const char *chars = luaL_checklstring(format->L, argument, &length);
    if (field.kind == FIELD_FIXED_STRING) {
        luaL_argcheck(format->L, length <= field.size, argument, "string longer than given size");
        luaL_addlstring(buffer, chars, length);
        add_zeros(buffer, field.size - length);
        return 0;
    }
    if (field.kind == FIELD_ENDED_STRING) {
        luaL_argcheck(format->L, strlen(chars) == length++, argument, "string contains zeros");
    } else {
        luaL_argcheck(format->L, field.size >= sizeof length || length >> 8 * field.size == 0, argument,
                      "string length does not fit in given size");
        add_bits(buffer, format, length, field.size, false);
    }
    luaL_addlstring(buffer, chars, length);
    return length;
}

/// pack(...)
static int pack(lua_State *L) {
    Container container = love_check_enum(L, 1, &container_enum);
    Format format = check_format(L, 2);
    lua_pushnil(L); // Keeps the buffer's pieces from passing for arguments.
    luaL_Buffer buffer;
    luaL_buffinit(L, &buffer);
    size_t size = 0;
    for (int argument = 3; *format.cursor;) {
        Field field = read_field(&format, size);
        size += field.gap + field.size;
        luaL_argcheck(L, size <= DATA_LARGEST, 2, "format result too large");
        add_zeros(&buffer, field.gap);
        if (field.kind >= FIELD_PADDING) {
            add_zeros(&buffer, field.size);
        } else if (field.kind >= FIELD_FIXED_STRING) {
            size += add_string(&buffer, &format, field, argument++);
        } else {
            (field.kind == FIELD_REAL ? add_real : add_integer)(&buffer, &format, field, argument++);
        }
    }
    luaL_pushresult(&buffer);
    if (container == CONTAINER_DATA) {
        love_push_contained(L, container, copy_bytes(love_check_bytes(L, -1)));
    }
    return 1;
}

/// getPackedSize(...)
static int get_packed_size(lua_State *L) {
    size_t size = 0;
    for (Format format = check_format(L, 1); *format.cursor;) {
        Field field = read_field(&format, size);
        size += field.gap + field.size;
        luaL_argcheck(L, size <= INT32_MAX, 1, "format result too large");
        luaL_argcheck(L, field.kind != FIELD_COUNTED_STRING && field.kind != FIELD_ENDED_STRING, 1,
                      "variable-length format");
    }
    lua_pushnumber(L, (double)size);
    return 1;
}

static uint64_t read_bits(const Format *format, Field field, const char *bytes) {
    uint64_t bits = 0;
    size_t kept = field.size < sizeof bits ? field.size : sizeof bits;
    for (size_t rank = 0; rank < kept; rank++) {
        bits |= (uint64_t)(uint8_t)bytes[place_of_byte(format, field.size, rank)] << 8 * rank;
    }
    uint64_t sign = field.kind == FIELD_SIGNED ? bits & (uint64_t)1 << (8 * kept - 1) % 64 : 0;
    for (size_t rank = kept; rank < field.size; rank++) {
        if ((uint8_t)bytes[place_of_byte(format, field.size, rank)] != (sign ? UINT8_MAX : 0)) {
            luaL_error(format->L, "%d-byte integer does not fit into Lua Integer", (int)field.size);
        }
    }
    return bits | -sign;
}

static double read_number(const Format *format, Field field, const char *bytes) {
    Real value = {read_bits(format, field, bytes)};
    return field.kind != FIELD_REAL      ? (double)(int64_t)value.bits
           : field.size == sizeof(float) ? value.narrow
                                         : value.wide;
}

// Pushes the value of the field that starts `rest`, and returns how many bytes it took beyond the field's size.
static size_t push_value(const Format *format, Field field, Text rest) {
    lua_State *L = format->L;
    size_t length;
    switch (field.kind) {
    case FIELD_FIXED_STRING:
        lua_pushlstring(L, rest.chars, field.size);
        return 0;
    case FIELD_COUNTED_STRING:
        length = read_bits(format, field, rest.chars);
        luaL_argcheck(L, length <= rest.length - field.size, 2, "data string too short");
        lua_pushlstring(L, rest.chars + field.size, length);
        return length;
    case FIELD_ENDED_STRING:
        length = strnlen(rest.chars, rest.length);
        lua_pushlstring(L, rest.chars, length);
        return length + 1;
    default:
        lua_pushnumber(L, read_number(format, field, rest.chars));
        return 0;
    }
}

/// unpack(...)
static int unpack(lua_State *L) {
    Format format = check_format(L, 1);
    Text packed = love_check_bytes(L, 2);
    double first = luaL_optnumber(L, 3, 1);
    first += first < 0 ? (double)packed.length + 1 : 0;
    luaL_argcheck(L, first >= 1 && first <= (double)packed.length + 1, 3, "initial position out of string");
    size_t offset = (size_t)first - 1;
    int top = lua_gettop(L);
    while (*format.cursor) {
        Field field = read_field(&format, offset);
        offset += field.gap;
        luaL_argcheck(L, offset + field.size <= packed.length, 2, "data string too short");
        luaL_checkstack(L, 2, "too many results");
        if (field.kind < FIELD_PADDING) {
            offset += push_value(&format, field, (Text){packed.chars + offset, packed.length - offset});
        }
        offset += field.size;
    }
    lua_pushnumber(L, (double)offset + 1);
    return lua_gettop(L) - top;
}

#include "api/love/data/pack_api.bindings.h"
