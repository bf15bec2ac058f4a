#include "script/tail_calls.h"

#include <lauxlib.h>
#include <stdio.h>

#include "base/memory.h"
#include "script/lexer.h"
#include "script/script.h"

// Lua's parser refuses anything nested deeper.
enum { DEEPEST = 200 };

// What a file's text tells of a name.
typedef enum { NAME_UNKNOWN, NAME_OF_OWN_FUNCTION, NAME_OF_ALIAS, NAME_OF_ENGINE_FUNCTION } NameKind;

// A `return` of nothing but a call whose callee is a name or a path of names, such as `world.map:find`.
typedef struct {
    const char *keyword; // Where the `return` is.
    Text callee, last_name;
    Text whole;
    bool is_copyable; // Whether it can be written again on one line.
} TailCall;

typedef struct {
    lua_State *L;
    int engine, names; // Tables on the stack: the engine's functions, and this file's NameKinds.
    TailCall *calls;
    size_t call_count, call_capacity;
    FILE *output;
    const char *copied; // The source has been written out up to here.
    int changes;
} Rewriter;

static int look_up(const Rewriter *rewriter, int table, Text name) {
    lua_pushlstring(rewriter->L, name.chars, name.length);
    lua_rawget(rewriter->L, table);
    int value = lua_isboolean(rewriter->L, -1) ? NAME_OF_ENGINE_FUNCTION : (int)lua_tointeger(rewriter->L, -1);
    lua_pop(rewriter->L, 1);
    return value;
}

static NameKind kind_of(const Rewriter *rewriter, Text name) {
    NameKind here = look_up(rewriter, rewriter->names, name), in_engine = look_up(rewriter, rewriter->engine, name);
    // A game's function that has the name of one of the engine's may be either, depending on where it is called.
    return here && in_engine ? NAME_OF_ALIAS : here ? here : in_engine;
}

static void note_name(const Rewriter *rewriter, Text name, NameKind kind) {
    if (look_up(rewriter, rewriter->names, name) < (int)kind) {
        lua_pushlstring(rewriter->L, name.chars, name.length);
        lua_pushinteger(rewriter->L, kind);
        lua_rawset(rewriter->L, rewriter->names);
    }
}

// `lexer` stands on a name, and is moved on to the next token that may be of interest.
static void survey_name(const Rewriter *rewriter, Lexer *lexer, bool follows_function) {
    Text name = lexer->token.text;
    const Token *token = lexer_next(lexer);
    if (follows_function && token_is_just(token, "(")) {
        note_name(rewriter, name, NAME_OF_OWN_FUNCTION);
    } else if (token_is_just(token, "=")) {
        if (token_is_just(lexer_next(lexer), "function")) {
            note_name(rewriter, name, NAME_OF_OWN_FUNCTION);
        } else if (token->kind == TOKEN_NAME && kind_of(rewriter, token->text) >= NAME_OF_ALIAS) {
            note_name(rewriter, name, NAME_OF_ALIAS);
        }
    }
}

static const char *end_of(const Token *token) {
    return token->text.chars + token->text.length;
}

// `lexer` stands on a `return`.
static bool read_tail_call(Lexer lexer, TailCall *call) {
    *call = (TailCall){.keyword = lexer.token.text.chars, .is_copyable = true};
    do {
        if (lexer_next(&lexer)->kind != TOKEN_NAME) {
            return false;
        }
        call->last_name = lexer.token.text;
        call->callee.chars = call->callee.chars ? call->callee.chars : lexer.token.text.chars;
        call->callee.length = (size_t)(end_of(&lexer.token) - call->callee.chars);
    } while (token_is(lexer_next(&lexer), " . : "));

    const Token *token = &lexer.token;
    if (token->kind != TOKEN_STRING && !token_is(token, " ( { ")) {
        return false;
    }
    for (int depth = 0;; lexer_next(&lexer)) {
        depth += token->kind == TOKEN_SYMBOL ? token_is(token, " ( { [ ") - token_is(token, " ) } ] ") : 0;
        call->is_copyable &= !token_is_just(token, "function") && token->line == lexer.line;
        if (depth <= 0 || token->kind == TOKEN_END) {
            break;
        }
    }
    call->whole = (Text){call->callee.chars, (size_t)(end_of(token) - call->callee.chars)};
    return lexer_next(&lexer)->kind == TOKEN_END || token_is(token, " end else elseif until ; ");
}

static int blocks_opened_by(const Token *keyword) {
    return (token_is_just(keyword, "do") || token_is_just(keyword, "function") || token_is_just(keyword, "if") ||
            token_is_just(keyword, "repeat")) -
           (token_is_just(keyword, "end") || token_is_just(keyword, "until"));
}

// Notes the names and the tail calls. False if the source has an `end` too many, with which it would close the function
// that is put round it.
static bool survey(Rewriter *rewriter, Text source) {
    Lexer lexer = lexer_for(source);
    int open_blocks = 0;
    for (const Token *token = lexer_next(&lexer); token->kind != TOKEN_END && open_blocks >= 0;) {
        bool is_function = false;
        if (token->kind == TOKEN_KEYWORD) {
            open_blocks += blocks_opened_by(token);
            is_function = token_is_just(token, "function");
            if (token_is_just(token, "return")) {
                RESERVE(rewriter->calls, rewriter->call_capacity, rewriter->call_count + 1);
                rewriter->call_count += read_tail_call(lexer, &rewriter->calls[rewriter->call_count]);
            }
        }
        if (token->kind == TOKEN_NAME || lexer_next(&lexer)->kind == TOKEN_NAME) {
            survey_name(rewriter, &lexer, is_function);
        }
    }
    return open_blocks >= 0;
}

static void insert(Rewriter *rewriter, const char *place, const char *text) {
    fwrite_unlocked(rewriter->copied, 1, (size_t)(place - rewriter->copied), rewriter->output);
    fputs_unlocked(text, rewriter->output);
    rewriter->copied = place;
}

static void write_on_one_line(FILE *output, Text code, bool as_value) {
    for (Lexer lexer = lexer_for(code); lexer_next(&lexer)->kind != TOKEN_END;) {
        Text text = as_value && token_is_just(&lexer.token, ":") ? text_of(".") : lexer.token.text;
        fwrite_unlocked(text.chars, 1, text.length, output);
        fputc_unlocked(' ', output);
    }
}

// Returns where a closing parenthesis is now owed, if anywhere.
static const char *protect(Rewriter *rewriter, const TailCall *call) {
    NameKind kind = kind_of(rewriter, call->last_name);
    bool is_plain = call->callee.length == call->last_name.length;
    if (kind == NAME_OF_ENGINE_FUNCTION && is_plain) {
        rewriter->changes++;
        insert(rewriter, call->whole.chars, "__keep(");
        return call->whole.chars + call->whole.length;
    }
    // Reading a field twice could run a metamethod twice, so a path is tested only on good grounds.
    if (call->is_copyable && (kind >= NAME_OF_ALIAS || (kind == NAME_UNKNOWN && is_plain))) {
        rewriter->changes++;
        insert(rewriter, call->keyword, "if __engine[");
        write_on_one_line(rewriter->output, call->callee, true);
        fputs_unlocked("] then return __keep(", rewriter->output);
        write_on_one_line(rewriter->output, call->whole, false);
        fputs_unlocked(") end ", rewriter->output);
    }
    return NULL;
}

static void rewrite(Rewriter *rewriter, Text source) {
    const char *owed[DEEPEST];
    int owed_count = 0;
    fputs_unlocked("local __engine = ... local function __keep(...) return ... end return function(...) ",
                   rewriter->output);
    for (size_t i = 0; i < rewriter->call_count; i++) {
        if (owed_count < DEEPEST) {
            owed[owed_count] = protect(rewriter, &rewriter->calls[i]);
            owed_count += owed[owed_count] != NULL;
        }
        bool is_last = i + 1 == rewriter->call_count;
        while (owed_count > 0 && (is_last || owed[owed_count - 1] <= rewriter->calls[i + 1].keyword)) {
            insert(rewriter, owed[--owed_count], ")");
        }
    }
    // The space keeps this line feed from pairing with a carriage return that ends the source.
    insert(rewriter, source.chars + source.length, " \nend");
}

bool tail_calls_compile(lua_State *L, Text source, const char *chunk_name) {
    enum { USUAL_NAMES = 32 };
    int top = lua_gettop(L);
    script_push_engine_functions(L);
    lua_createtable(L, 0, USUAL_NAMES);
    Rewriter rewriter = {L, .engine = top + 1, .names = top + 2, .copied = source.chars};

    char *rewritten = NULL;
    size_t length = 0;
    if (survey(&rewriter, source) && rewriter.call_count > 0) {
        rewriter.output = open_memstream(&rewritten, &length);
        rewrite(&rewriter, source);
        fclose(rewriter.output);
    }
    free(rewriter.calls);
    bool compiled = rewriter.changes > 0 && luaL_loadbufferx(L, rewritten, length, chunk_name, "t") == 0;
    free(rewritten);
    if (compiled) {
        lua_pushvalue(L, rewriter.engine);
        lua_call(L, 1, 1);
        lua_replace(L, top + 1);
    }
    lua_settop(L, top + compiled);
    return compiled;
}
