#include "script/bytecode/writer.h"

#include <math.h>
#include <stdarg.h>

#include "base/failure.h"
#include "script/bytecode/instruction.h"
#include "script/lexer.h"

enum { LONGEST_LITERAL = 40 };

bool writer_check(Writer *writer, bool condition, const char *why) {
    if (!condition && !writer->output->failed) {
        writer->output->failed = true;
        fail("%s", why);
    }
    return !writer->output->failed;
}

PRINTF_LIKE(2) static void print(Writer *writer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    writer->output->room -= vfprintf(writer->output->source, format, arguments);
    va_end(arguments);
}

static bool is_stored(const Constant *constant) {
    return constant->type == LUA_TSTRING ? constant->string.length > LONGEST_LITERAL
                                         : constant->type == LUA_TNUMBER && !isfinite(constant->number);
}

void writer_store_constants(Writer *writer) {
    lua_State *L = writer->output->L;
    for (int i = 0; i < writer->function->constant_count; i++) {
        const Constant *constant = &writer->function->constants[i];
        if (!is_stored(constant)) {
            continue;
        }
        if (constant->type == LUA_TSTRING) {
            lua_pushlstring(L, constant->string.chars, constant->string.length);
        } else {
            lua_pushnumber(L, constant->number);
        }
        lua_rawseti(L, -2, constant->serial);
    }
}

static void write_string(Writer *writer, Text string) {
    print(writer, "\"");
    for (size_t i = 0; i < string.length; i++) {
        uint8_t byte = (uint8_t)string.chars[i];
        print(writer, byte < ' ' || byte == '"' || byte == '\\' ? "\\%03d" : "%c", byte);
    }
    print(writer, "\"");
}

static const Constant *find_constant(Writer *writer, int index) {
    static const Constant NONE = {.type = LUA_TNIL};
    bool exists = writer_check(writer, index < writer->function->constant_count, "A constant is missing.");
    return exists ? &writer->function->constants[index] : &NONE;
}

static void write_constant(Writer *writer, int index) {
    const Constant *constant = find_constant(writer, index);
    if (is_stored(constant)) {
        print(writer, "vm[%d]", constant->serial);
    } else if (constant->type == LUA_TSTRING) {
        write_string(writer, constant->string);
    } else if (constant->type == LUA_TNUMBER) {
        print(writer, "(%.17g)", constant->number);
    } else {
        print(writer, "%s", constant->type == LUA_TNIL ? "nil" : constant->truth ? "true" : "false");
    }
}

// Every local of the translation begins with "vm", and only LuaJIT reserves "goto".
static bool is_free_name(const Constant *constant) {
    if (constant->type != LUA_TSTRING || is_stored(constant)) {
        return false;
    }
    Lexer lexer = lexer_for(constant->string);
    const Token *name = lexer_next(&lexer);
    return name->kind == TOKEN_NAME && name->text.length == constant->string.length && !token_is(name, " goto ") &&
           (name->text.length < 2 || memcmp(name->text.chars, "vm", 2) != 0);
}

static void write_global(Writer *writer, int index) {
    const Constant *constant = find_constant(writer, index);
    if (is_free_name(constant)) {
        print(writer, "%.*s", (int)constant->string.length, constant->string.chars);
    } else {
        emit(writer, "vm.globals()[%k]", index);
    }
}

static bool write_box(Writer *writer, int index) {
    print(writer, index < LOCAL_REGISTERS ? "vm%d" : "vm_spilt[%d]", index);
    return writer_check(writer, index < writer->function->register_count, "A register is out of range.");
}

static void write_register(Writer *writer, int index) {
    if (write_box(writer, index) && writer->is_boxed[index]) {
        print(writer, "[1]");
    }
}

static void write_operand(Writer *writer, char kind, int index) {
    if (kind == 'd') {
        print(writer, "%d", index);
    } else if (kind == 'b') {
        write_box(writer, index);
    } else if (kind == 'u') {
        writer_check(writer, index < writer->function->upvalue_count, "An upvalue is missing.");
        print(writer, "vm_upvalues[%d]", index + 1);
    } else if (kind == 'g') {
        write_global(writer, index);
    } else if (kind == 'k') {
        write_constant(writer, index);
    } else if (kind == 'x' && index >= FIRST_CONSTANT) {
        write_constant(writer, index - FIRST_CONSTANT);
    } else {
        write_register(writer, index);
    }
}

void emit(Writer *writer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    while (*format && writer_check(writer, writer->output->room > 0, "Its instructions make no sense together.")) {
        int plain = (int)strcspn(format, "%");
        if (plain > 0) {
            print(writer, "%.*s", plain, format);
        } else if (format[1] == 's') {
            print(writer, "%s", va_arg(arguments, const char *));
        } else if (format[1] == 'l') {
            int first = va_arg(arguments, int), last = va_arg(arguments, int);
            for (int index = first; index <= last; index++) {
                emit(writer, index < last ? "%r," : "%r", index);
            }
        } else {
            write_operand(writer, format[1], va_arg(arguments, int));
        }
        format += plain > 0 ? plain : 2;
    }
    va_end(arguments);
}
