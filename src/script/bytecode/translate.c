// Each instruction becomes a statement, and each jump a goto.
//
// LuaJIT jumps a quarter as far as Lua 5.1 does, and searches a block's labels one by one. So a long function is cut
// into pages, each a block. A jump off the page notes its target in `vm_to` and is passed from head to head.
#include "script/bytecode/translate.h"

#include "base/memory.h"
#include "script/bytecode/instruction.h"

enum { PAGE_SIZE = 1024, LONGEST_CONCATENATION = 32 };

typedef struct {
    bool starts_statement; // Some words only complete the instruction before them.
    bool is_target, is_far_target;
} Mark;

typedef struct {
    Writer writer;
    Mark *marks;
    bool *child_is_written;
    int page; // That of the statement in hand.
} Translation;

static uint32_t word_at(Writer *writer, int pc) {
    bool exists = writer_check(writer, pc < writer->function->code_size, "A function ends too soon.");
    return exists ? writer->function->code[pc] : 0;
}

static Instruction fetch(Writer *writer, int pc) {
    return instruction_decode(word_at(writer, pc), pc);
}

// Such values are always taken by the very next instruction, so the two are written as one expression.
static bool gives_open_list(Instruction i) {
    return (i.op == OP_CALL && i.c == 0) || (i.op == OP_VARARG && i.b == 0);
}

static bool takes_open_list(Instruction i) {
    return (i.op == OP_CALL || i.op == OP_TAILCALL || i.op == OP_RETURN || i.op == OP_SETLIST) && i.b == 0;
}

// These always have a jump after them, which they take or skip.
static bool is_test(Instruction i) {
    return (i.op >= OP_EQ && i.op <= OP_TESTSET) || i.op == OP_TFORLOOP;
}

static const Prototype *find_child(Writer *writer, int index) {
    static const Prototype NONE;
    bool exists = writer_check(writer, index < writer->function->child_count, "A function is missing.");
    return exists ? &writer->function->children[index] : &NONE;
}

// The instruction that decides what the statement at `pc` does.
static int principal(Writer *writer, int pc) {
    writer_check(writer, !takes_open_list(fetch(writer, pc)), "An instruction lacks its values.");
    for (Instruction i = fetch(writer, pc); gives_open_list(i);) {
        Instruction next = fetch(writer, ++pc);
        bool fits = takes_open_list(next) && next.a + (next.op != OP_RETURN) <= i.a;
        if (!writer_check(writer, fits, "Nothing takes an instruction's values.")) {
            break;
        }
        i = next;
    }
    return pc;
}

static int next_statement(Writer *writer, int pc) {
    Instruction i = fetch(writer, pc);
    if (i.op == OP_CLOSURE) {
        return pc + 1 + find_child(writer, i.bx)->upvalue_count;
    }
    // The return that follows a tail call is never reached.
    return pc + (is_test(i) || i.op == OP_TAILCALL || (i.op == OP_SETLIST && i.c == 0) ? 2 : 1);
}

// Whether the instruction at `pc` may jump, and where.
static bool find_target(Writer *writer, int pc, int *target) {
    Instruction i = fetch(writer, pc);
    if (is_test(i)) {
        i = fetch(writer, pc + 1);
        writer_check(writer, i.op == OP_JMP, "A test has no jump.");
    }
    *target = i.op == OP_LOADBOOL ? pc + 2 : i.target;
    return i.op == OP_JMP || i.op == OP_FORLOOP || i.op == OP_FORPREP || (i.op == OP_LOADBOOL && i.c != 0);
}

static const char *const WILD_JUMP = "A jump leads to no instruction.";

// Finds the statements, the labels and the registers that need boxes.
static void survey(Translation *translation) {
    Writer *writer = &translation->writer;
    int size = writer->function->code_size;
    for (int start = 0, end = 0, target = 0; start < size && !writer->output->failed; start = end) {
        int pc = principal(writer, start);
        end = next_statement(writer, pc);
        translation->marks[start].starts_statement = true;
        if (find_target(writer, pc, &target) && writer_check(writer, target >= 0 && target < size, WILD_JUMP)) {
            translation->marks[target].is_target = true;
            translation->marks[target].is_far_target |= target / PAGE_SIZE != start / PAGE_SIZE;
        }
        for (int word = pc + 1; word < end && fetch(writer, pc).op == OP_CLOSURE; word++) {
            Instruction capture = fetch(writer, word);
            writer->is_boxed[capture.b % MAX_REGISTERS] |= capture.op == OP_MOVE;
        }
    }
    for (const Mark *mark = translation->marks; mark < translation->marks + size; mark++) {
        writer_check(writer, mark->starts_statement || !mark->is_target, WILD_JUMP);
    }
}

static void write_jump(Translation *translation, int pc) {
    int target = 0;
    find_target(&translation->writer, pc, &target);
    if (target / PAGE_SIZE == translation->page) {
        emit(&translation->writer, "goto at%d;", target);
    } else {
        emit(&translation->writer, "vm_to=%d;goto page%d;", target, translation->page);
    }
}

static void write_call(Writer *writer, int pc);

// The registers from `first` to `last`; or, if the instruction takes an open list, up to that and then the list.
static void write_values(Writer *writer, int pc, int first, int last) {
    if (fetch(writer, pc).b != 0 || writer->output->failed) {
        emit(writer, "%l", first, last);
        return;
    }
    Instruction giver = fetch(writer, pc - 1);
    emit(writer, first < giver.a ? "%l," : "", first, giver.a - 1);
    if (giver.op == OP_VARARG) {
        emit(writer, "...");
    } else {
        write_call(writer, pc - 1);
    }
}

static void write_call(Writer *writer, int pc) {
    Instruction i = fetch(writer, pc);
    emit(writer, "%r(", i.a);
    write_values(writer, pc, i.a + 1, i.a + i.b - 1);
    emit(writer, ")");
}

// Where an item is nil, the length of a list depends on the room that was made for it.
static void write_new_table(Writer *writer, Instruction i) {
    int exponent = i.b >> 3 & 31;
    int64_t room = exponent == 0 ? i.b : (int64_t)(8 + (i.b & 7)) << (exponent - 1);
    int most = writer->function->code_size;
    emit(writer, room > 1 ? "%r=vm.new_list(%d);" : "%r={};", i.a, room < most ? (int)room : most);
}

static void write_set_list(Writer *writer, int pc) {
    Instruction i = fetch(writer, pc);
    int64_t batch = i.c != 0 ? (uint32_t)i.c : word_at(writer, pc + 1), items = (batch - 1) * ITEMS_PER_SETLIST;
    bool fits = writer_check(writer, items >= 0 && items < writer->function->code_size, "A list has items missing.");
    int before = fits ? (int)items : 0;
    if (i.b == 0) {
        emit(writer, "%r=vm.extended(%r,%d,", i.a, i.a, before);
        write_values(writer, pc, i.a + 1, 0);
        emit(writer, ");");
    }
    for (int item = 1; item <= i.b; item++) {
        emit(writer, "%r[%d]=%r;", i.a, before + item, i.a + item);
    }
}

// From the right, as Lua does it, and in parts that LuaJIT's parser has room for.
static void write_concatenation(Writer *writer, Instruction i) {
    for (int last = i.c; last > i.b; last -= LONGEST_CONCATENATION) {
        int first = last - LONGEST_CONCATENATION > i.b ? last - LONGEST_CONCATENATION : i.b;
        emit(writer, "%r=%r", first == i.b ? i.a : first, first);
        for (int index = first + 1; index <= last; index++) {
            emit(writer, " ..%r", index);
        }
        emit(writer, ";");
    }
}

static void write_closure(Translation *translation, int pc) {
    Writer *writer = &translation->writer;
    Instruction i = fetch(writer, pc);
    const Prototype *child = find_child(writer, i.bx);
    if (!writer_check(writer, !translation->child_is_written[i.bx], "A function is defined twice.")) {
        return;
    }
    translation->child_is_written[i.bx] = true;
    emit(writer, child->upvalue_count > 0 ? "do local vm_upvalues={" : "");
    for (int upvalue = 1; upvalue <= child->upvalue_count; upvalue++) {
        Instruction capture = fetch(writer, pc + upvalue);
        writer_check(writer, capture.op == OP_MOVE || capture.op == OP_GETUPVAL, "An upvalue is missing.");
        emit(writer, capture.op == OP_MOVE ? "%b," : "%u,", capture.b);
    }
    emit(writer, child->upvalue_count > 0 ? "};%r=" : "%r=", i.a);
    translate_function(writer->output, child);
    emit(writer, child->upvalue_count > 0 ? " end;" : ";");
}

// Writes what comes before the jump, leaving an `if` open.
static void write_condition(Writer *writer, Instruction i) {
    static const char *const COMPARISONS[] = {"==", "<", "<="};
    int a = i.a;
    if (i.op == OP_TEST) {
        emit(writer, "if %s%r then ", i.c ? "" : "not ", a);
    } else if (i.op == OP_TESTSET) {
        emit(writer, "if %s%r then %r=%r;", i.c ? "" : "not ", i.b, a, i.b);
    } else if (i.op == OP_TFORLOOP) {
        writer_check(writer, i.c > 0, "A loop has no variable.");
        emit(writer, "%l=%r(%l);if %r~=nil then %r=%r;", a + 3, a + 2 + i.c, a, a + 1, a + 2, a + 3, a + 2, a + 3);
    } else if (i.op == OP_FORLOOP) {
        emit(writer, "%r=%r+%r;if %r>0 and %r<=%r ", a, a, a + 2, a + 2, a, a + 1);
        emit(writer, "or %r<=0 and %r>=%r then %r=%r;", a + 2, a, a + 1, a + 3, a);
    } else {
        emit(writer, "if %s(%x%s%x) then ", a ? "" : "not", i.b, COMPARISONS[i.op - OP_EQ], i.c);
    }
}

// An instruction that needs no other, and goes on to the next.
static void write_simple(Writer *writer, Instruction i) {
    static const char *const OPERATORS[] = {"+", "-", "*", "/", "%", "^", "-", "not ", "#"};
    switch (i.op) {
    case OP_MOVE:
        emit(writer, "%r=%r;", i.a, i.b);
        break;
    case OP_LOADK:
        emit(writer, "%r=%k;", i.a, i.bx);
        break;
    case OP_LOADNIL:
        for (int index = i.a; index <= i.b; index++) {
            emit(writer, "%r=nil;", index);
        }
        break;
    case OP_GETUPVAL:
        emit(writer, "%r=%u[1];", i.a, i.b);
        break;
    case OP_SETUPVAL:
        emit(writer, "%u[1]=%r;", i.b, i.a);
        break;
    case OP_GETGLOBAL:
        emit(writer, "%r=%g;", i.a, i.bx);
        break;
    case OP_SETGLOBAL:
        emit(writer, "%g=%r;", i.bx, i.a);
        break;
    case OP_GETTABLE:
        emit(writer, "%r=%r[%x];", i.a, i.b, i.c);
        break;
    case OP_SETTABLE:
        emit(writer, "%r[%x]=%x;", i.a, i.b, i.c);
        break;
    case OP_SELF:
        emit(writer, "%r=%r;%r=%r[%x];", i.a + 1, i.b, i.a, i.b, i.c);
        break;
    case OP_NEWTABLE:
        write_new_table(writer, i);
        break;
    case OP_CONCAT:
        write_concatenation(writer, i);
        break;
    case OP_VARARG:
        emit(writer, i.b > 1 ? "%l=...;" : "", i.a, i.a + i.b - 2);
        break;
    case OP_CLOSE:
        for (int index = i.a; index < writer->function->register_count; index++) {
            emit(writer, writer->is_boxed[index] ? "%b={%r};" : "", index, index);
        }
        break;
    default:
        if (i.op >= OP_ADD && i.op <= OP_POW) {
            emit(writer, "%r=%x%s%x;", i.a, i.b, OPERATORS[i.op - OP_ADD], i.c);
        } else if (writer_check(writer, i.op >= OP_UNM && i.op <= OP_LEN, "An instruction is of no known kind.")) {
            emit(writer, "%r=%s%r;", i.a, OPERATORS[i.op - OP_ADD], i.b);
        }
    }
}

static void write_statement(Translation *translation, int pc) {
    Writer *writer = &translation->writer;
    Instruction i = fetch(writer, pc);
    if (is_test(i) || i.op == OP_FORLOOP) {
        write_condition(writer, i);
        write_jump(translation, pc);
        emit(writer, "end;");
        return;
    }
    switch (i.op) {
    case OP_JMP:
        write_jump(translation, pc);
        break;
    case OP_LOADBOOL:
        emit(writer, "%r=%s;", i.a, i.b ? "true" : "false");
        if (i.c != 0) {
            write_jump(translation, pc);
        }
        break;
    case OP_FORPREP:
        emit(writer, "%l=vm.start_loop(%l);", i.a, i.a + 2, i.a, i.a + 2);
        write_jump(translation, pc);
        break;
    case OP_CALL:
        emit(writer, i.c > 1 ? "%l=" : "", i.a, i.a + i.c - 2);
        write_call(writer, pc);
        emit(writer, ";");
        break;
    case OP_TAILCALL:
        emit(writer, "do return ");
        write_call(writer, pc);
        emit(writer, " end;");
        break;
    case OP_RETURN:
        emit(writer, "do return ");
        write_values(writer, pc, i.a, i.a + i.b - 2);
        emit(writer, " end;");
        break;
    case OP_SETLIST:
        write_set_list(writer, pc);
        break;
    case OP_CLOSURE:
        write_closure(translation, pc);
        break;
    default:
        write_simple(writer, i);
    }
}

static void write_page_head(Translation *translation, int start, int end) {
    Writer *writer = &translation->writer;
    int page = translation->page;
    emit(writer, "::page%d::do if vm_to then ", page);
    emit(writer, page > 0 ? "if vm_to<%d then goto page%d end;" : "", start, page - 1);
    emit(writer, end < writer->function->code_size ? "if vm_to>=%d then goto page%d end;" : "", end, page + 1);
    for (int pc = start; pc < end; pc++) {
        emit(writer, translation->marks[pc].is_far_target ? "if vm_to==%d then vm_to=nil;goto at%d end;" : "", pc, pc);
    }
    emit(writer, "end;");
}

static void write_body(Translation *translation) {
    Writer *writer = &translation->writer;
    int size = writer->function->code_size;
    bool is_paged = size > PAGE_SIZE;
    emit(writer, is_paged ? "local vm_to;" : "");
    for (int start = 0; start < size; start += PAGE_SIZE, translation->page++) {
        int end = start + PAGE_SIZE < size ? start + PAGE_SIZE : size;
        if (is_paged) {
            write_page_head(translation, start, end);
        }
        for (int pc = start; pc < end && !writer->output->failed; pc++) {
            emit(writer, translation->marks[pc].is_target ? "::at%d::" : "", pc);
            if (translation->marks[pc].starts_statement) {
                write_statement(translation, principal(writer, pc));
            }
        }
        emit(writer, is_paged ? "end;" : "");
    }
}

static void write_heading(Writer *writer) {
    const Prototype *function = writer->function;
    int parameters = function->parameter_count;
    writer_check(writer, parameters <= LOCAL_REGISTERS, "A function has more than 100 parameters.");
    emit(writer, "function(");
    for (int index = 0; index < parameters; index++) {
        emit(writer, index + 1 < parameters || function->is_vararg ? "%b," : "%b", index);
    }
    emit(writer, function->is_vararg ? "...)" : ")");
    for (int index = parameters; index < function->register_count && index <= LOCAL_REGISTERS; index++) {
        emit(writer, index < LOCAL_REGISTERS ? "local %b;" : "local vm_spilt={};", index);
    }
    emit(writer, function->needs_arg_table ? "%b=vm.arg_table(...);" : "", parameters);
    for (int index = 0; index < function->register_count; index++) {
        emit(writer, writer->is_boxed[index] ? "%b={%b};" : "", index, index);
    }
}

void translate_function(Output *output, const Prototype *function) {
    Translation translation = {
        .writer = {.output = output, .function = function},
        .marks = allocate((size_t)function->code_size * sizeof(Mark)),
        .child_is_written = allocate((size_t)function->child_count * sizeof(bool)),
    };
    survey(&translation);
    writer_store_constants(&translation.writer);
    write_heading(&translation.writer);
    write_body(&translation);
    emit(&translation.writer, "end");
    free(translation.marks);
    free(translation.child_is_written);
}
