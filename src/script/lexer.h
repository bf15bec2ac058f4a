// Splits Lua source into tokens. It accepts anything, the operators of other languages included, so that it can also be
// used to explain a syntax error.
#pragma once

#include <stdbool.h>

#include "base/bytes.h"

typedef enum { TOKEN_END, TOKEN_NAME, TOKEN_KEYWORD, TOKEN_NUMBER, TOKEN_STRING, TOKEN_SYMBOL } TokenKind;

typedef struct {
    TokenKind kind;
    Text text;
    int line;
} Token;

// Copy one to look ahead.
typedef struct {
    const char *cursor, *end;
    int line;
    Token token; // The latest.
} Lexer;

Lexer lexer_for(Text source);
const Token *lexer_next(Lexer *lexer);
// Whether the token is one of `choices`, each of which has a space on either side: " ( [ ".
bool token_is(const Token *token, const char *choices);

// The same for a single choice, without the spaces, and much faster.
static inline bool token_is_just(const Token *token, const char *text) {
    return token->text.length == strlen(text) && memcmp(token->text.chars, text, strlen(text)) == 0;
}
