#include "script/bytecode/prototype.h"

#include <lua.h>

#include "base/memory.h"

enum { MAX_FILE_SIZE = 16 << 20, MAX_CODE_SIZE = 1 << 18, MAX_NESTING = 32 };
enum { INT_SIZE = 4, NUMBER_SIZE = 8, SMALLEST_FUNCTION = 40 };
enum { FLAG_IS_VARARG = 2, FLAG_NEEDS_ARG_TABLE = 4 };

// After a failure there is nothing left to read, and so every count is 0.
typedef struct {
    Text rest;
    size_t length_size;
    int constants_read;
    bool failed;
} Reader;

static void refuse(Reader *reader, const char *why) {
    if (!reader->failed) {
        fail("%s", why);
    }
    reader->failed = true;
    reader->rest.length = 0;
}

static Text take(Reader *reader, uint64_t length) {
    if (length > reader->rest.length) {
        refuse(reader, "It ends too soon.");
        length = 0;
    }
    Text taken = {reader->rest.chars, length};
    reader->rest = (Text){taken.chars + length, reader->rest.length - length};
    return taken;
}

static uint64_t read_integer(Reader *reader, size_t size) {
    Text bytes = take(reader, size);
    uint64_t value = 0;
    for (size_t i = bytes.length; i > 0; i--) {
        value = value << 8 | (uint8_t)bytes.chars[i - 1];
    }
    return value;
}

static int read_byte(Reader *reader) {
    return (int)read_integer(reader, 1);
}

// How many items follow, each of at least `item_size` bytes.
static int read_count(Reader *reader, size_t item_size) {
    uint64_t count = read_integer(reader, INT_SIZE);
    if (count * item_size > reader->rest.length) {
        refuse(reader, "It ends too soon.");
        return 0;
    }
    return (int)count;
}

// The length in the file counts a final zero.
static Text read_string(Reader *reader) {
    Text string = take(reader, read_integer(reader, reader->length_size));
    string.length -= string.length > 0;
    return string;
}

static Constant read_constant(Reader *reader) {
    Constant constant = {.type = read_byte(reader), .serial = ++reader->constants_read};
    if (constant.type == LUA_TBOOLEAN) {
        constant.truth = read_byte(reader) != 0;
    } else if (constant.type == LUA_TNUMBER) {
        uint64_t bits = read_integer(reader, NUMBER_SIZE);
        memcpy(&constant.number, &bits, sizeof bits);
    } else if (constant.type == LUA_TSTRING) {
        constant.string = read_string(reader);
    } else if (constant.type != LUA_TNIL) {
        refuse(reader, "A constant is of no known type.");
    }
    return constant;
}

static void skip_debug_information(Reader *reader) {
    take(reader, (size_t)read_count(reader, INT_SIZE) * INT_SIZE);
    for (int locals = read_count(reader, INT_SIZE); locals > 0; locals--) {
        read_string(reader);
        take(reader, (size_t)2 * INT_SIZE);
    }
    for (int upvalues = read_count(reader, INT_SIZE); upvalues > 0; upvalues--) {
        read_string(reader);
    }
}

static void read_function(Reader *reader, Prototype *function, int depth) {
    if (depth > MAX_NESTING) {
        refuse(reader, "Its functions are nested more than 32 deep.");
    }
    read_string(reader);                // The source's name.
    take(reader, (size_t)2 * INT_SIZE); // The first and last lines.
    function->upvalue_count = read_byte(reader);
    function->parameter_count = read_byte(reader);
    int flags = read_byte(reader);
    function->is_vararg = flags & FLAG_IS_VARARG;
    function->needs_arg_table = function->is_vararg && (flags & FLAG_NEEDS_ARG_TABLE);
    function->register_count = read_byte(reader);

    function->code_size = read_count(reader, INT_SIZE);
    if (function->code_size > MAX_CODE_SIZE) {
        refuse(reader, "A function has more than 262,144 instructions.");
    }
    function->code = allocate((size_t)function->code_size * sizeof *function->code);
    for (int i = 0; i < function->code_size; i++) {
        function->code[i] = (uint32_t)read_integer(reader, INT_SIZE);
    }

    function->constant_count = read_count(reader, 1);
    function->constants = allocate((size_t)function->constant_count * sizeof *function->constants);
    for (int i = 0; i < function->constant_count && !reader->failed; i++) {
        function->constants[i] = read_constant(reader);
    }

    int child_count = read_count(reader, SMALLEST_FUNCTION);
    function->children = allocate((size_t)child_count * sizeof *function->children);
    while (function->child_count < child_count && !reader->failed) {
        read_function(reader, &function->children[function->child_count++], depth + 1);
    }
    skip_debug_information(reader);
}

bool prototype_read(Text file, Prototype *main_function) {
    // Lua 5.1's own format, little-endian, with doubles. The two differ in the size of a string's length.
    static const char NARROW[] = "\033Lua\x51\0\1\4\4\4\x08", WIDE[] = "\033Lua\x51\0\1\4\x08\4\x08";
    *main_function = (Prototype){0};
    if (file.length > MAX_FILE_SIZE) {
        return fail("It is larger than 16 MiB.");
    }
    Reader reader = {.rest = file};
    Text header = take(&reader, sizeof NARROW);
    if (reader.failed) {
        return false;
    }
    if (memcmp(header.chars, NARROW, sizeof NARROW) == 0) {
        reader.length_size = 4;
    } else if (memcmp(header.chars, WIDE, sizeof WIDE) == 0) {
        reader.length_size = 8;
    } else {
        return fail("It was not made by a standard Lua 5.1 on a little-endian machine.");
    }
    read_function(&reader, main_function, 0);
    return !reader.failed;
}

void prototype_release(Prototype *function) {
    for (int i = 0; i < function->child_count; i++) {
        prototype_release(&function->children[i]);
    }
    free(function->children);
    free(function->constants);
    free(function->code);
}
