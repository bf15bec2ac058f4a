#include "script/lexer.h"

#include <ctype.h>

#include "base/memory.h"

// By first letter.
static const char KEYWORDS['z' + 1][3][sizeof "function"] = {
    ['a'] = {"and"},
    ['b'] = {"break"},
    ['d'] = {"do"},
    ['e'] = {"end", "else", "elseif"},
    ['f'] = {"for", "false", "function"},
    ['i'] = {"if", "in"},
    ['l'] = {"local"},
    ['n'] = {"nil", "not"},
    ['o'] = {"or"},
    ['r'] = {"return", "repeat"},
    ['t'] = {"then", "true"},
    ['u'] = {"until"},
    ['w'] = {"while"},
};

Lexer lexer_for(Text source) {
    return (Lexer){.cursor = source.chars, .end = source.chars + source.length, .line = 1};
}

bool token_is(const Token *token, const char *choices) {
    size_t length = token->text.length;
    if (token->kind == TOKEN_END || token->kind == TOKEN_STRING || token->text.chars[0] == '\0') {
        return false;
    }
    for (const char *choice = choices; (choice = strchr(choice + 1, token->text.chars[0]));) {
        if (choice[-1] == ' ' && strncmp(choice, token->text.chars, length) == 0 && choice[length] == ' ') {
            return true;
        }
    }
    return false;
}

static int peek(const Lexer *lexer, size_t ahead) {
    return ahead < (size_t)(lexer->end - lexer->cursor) ? (unsigned char)lexer->cursor[ahead] : '\0';
}

static bool is_line_break(int c) {
    return c == '\n' || c == '\r';
}

// Steps over one character, or over the two of a CRLF.
static void advance(Lexer *lexer) {
    if (lexer->cursor == lexer->end) {
        return;
    }
    int c = (unsigned char)*lexer->cursor++;
    if (is_line_break(c)) {
        lexer->line++;
        lexer->cursor += is_line_break(peek(lexer, 0)) && peek(lexer, 0) != c;
    }
}

// The length of the long bracket, such as [==[, at the cursor; 0 if there is none.
static size_t long_bracket(const Lexer *lexer, int bracket) {
    size_t length = 1;
    while (peek(lexer, 0) == bracket && peek(lexer, length) == '=') {
        length++;
    }
    return peek(lexer, 0) == bracket && peek(lexer, length) == bracket ? length + 1 : 0;
}

static bool skip_long_string(Lexer *lexer) {
    size_t length = long_bracket(lexer, '[');
    if (length == 0) {
        return false;
    }
    while (lexer->cursor < lexer->end && long_bracket(lexer, ']') != length) {
        advance(lexer);
    }
    lexer->cursor += lexer->cursor < lexer->end ? length : 0;
    return true;
}

static void skip_quoted_string(Lexer *lexer) {
    char quote = *lexer->cursor++;
    while (lexer->cursor < lexer->end && *lexer->cursor != quote && !is_line_break(*lexer->cursor)) {
        bool escape = *lexer->cursor == '\\', joins_lines = escape && peek(lexer, 1) == 'z';
        lexer->cursor += escape;
        advance(lexer);
        while (joins_lines && isspace(peek(lexer, 0))) {
            advance(lexer);
        }
    }
    advance(lexer);
}

static void skip_comment(Lexer *lexer) {
    lexer->cursor += 2;
    if (!skip_long_string(lexer)) {
        const char *cursor = lexer->cursor;
        while (cursor < lexer->end && !is_line_break(*cursor)) {
            cursor++;
        }
        lexer->cursor = cursor;
    }
}

static void skip_space_and_comments(Lexer *lexer) {
    for (;;) {
        const char *cursor = lexer->cursor;
        while (cursor < lexer->end && *cursor == ' ') {
            cursor++;
        }
        lexer->cursor = cursor;
        int c = peek(lexer, 0);
        if (c >= '\t' && c <= '\r') {
            advance(lexer);
        } else if (c == '-' && peek(lexer, 1) == '-') {
            skip_comment(lexer);
        } else {
            return;
        }
    }
}

// LuaJIT lets names hold any byte above ASCII.
static bool is_name_part(uint8_t c) {
    return isalnum(c) || c == '_' || c >= 0x80;
}

static bool is_keyword(const char *name, size_t length) {
    uint8_t first = (uint8_t)name[0];
    for (size_t i = 0; i < COUNT_OF(*KEYWORDS) && first < COUNT_OF(KEYWORDS) && length < sizeof **KEYWORDS; i++) {
        const char *keyword = KEYWORDS[first][i];
        if (keyword[length] == '\0' && keyword[length - 1] == name[length - 1] && memcmp(keyword, name, length) == 0) {
            return true;
        }
    }
    return false;
}

static TokenKind skip_name(Lexer *lexer) {
    const char *start = lexer->cursor, *cursor = start + 1;
    while (cursor < lexer->end && is_name_part((uint8_t)*cursor)) {
        cursor++;
    }
    lexer->cursor = cursor;
    return is_keyword(start, (size_t)(cursor - start)) ? TOKEN_KEYWORD : TOKEN_NAME;
}

static bool is_pair(int first, int second) {
    return first != '\0' &&
           ((second == '=' && strchr("=~<>!+-*/", first)) || (second == first && strchr(".:/<>&|+", first)));
}

static void skip_number(Lexer *lexer) {
    int exponent = tolower(peek(lexer, 1)) == 'x' ? 'p' : 'e';
    for (int previous = 0, c;
         is_name_part(c = peek(lexer, 0)) || c == '.' || (previous == exponent && (c == '+' || c == '-'));) {
        previous = tolower(c);
        lexer->cursor++;
    }
}

static TokenKind skip_token(Lexer *lexer) {
    int c = peek(lexer, 0);
    if (lexer->cursor == lexer->end) {
        return TOKEN_END;
    }
    if (isdigit(c) || (c == '.' && isdigit(peek(lexer, 1)))) {
        skip_number(lexer);
        return TOKEN_NUMBER;
    }
    if (is_name_part(c)) {
        return skip_name(lexer);
    }
    if (c == '"' || c == '\'') {
        skip_quoted_string(lexer);
        return TOKEN_STRING;
    }
    if (c == '[' && skip_long_string(lexer)) {
        return TOKEN_STRING;
    }
    lexer->cursor += !is_pair(c, peek(lexer, 1)) ? 1 : c == '.' && peek(lexer, 2) == '.' ? 3 : 2;
    return TOKEN_SYMBOL;
}

const Token *lexer_next(Lexer *lexer) {
    skip_space_and_comments(lexer);
    Token *token = &lexer->token;
    *token = (Token){.text.chars = lexer->cursor, .line = lexer->line};
    token->kind = skip_token(lexer);
    token->text.length = (size_t)(lexer->cursor - token->text.chars);
    return token;
}
