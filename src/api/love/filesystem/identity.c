#include "api/love/filesystem/identity.h"

#include "base/memory.h"
#include "base/path.h"
#include "files/files.h"
#include "files/save_folder.h"
#include "platform/sandbox/sandbox.h"
#include "script/lexer.h"

char *identity_by_default(void) {
    const char *name = path_name(files_source());
    char *identity = path_stem(name[strspn(name, ".")] ? name + strspn(name, ".") : "lovegame");
    for (char *dot = identity; (dot = strchr(dot, '.'));) {
        *dot = '_';
    }
    return identity;
}

// The first string that follows the word, as in `identity = "name"` or `setIdentity("name")`; or NULL.
static char *string_after(const char *word, Text source) {
    if (!memmem(source.chars, source.length, word, strlen(word))) {
        return NULL;
    }
    for (Lexer lexer = lexer_for(source); lexer_next(&lexer)->kind != TOKEN_END;) {
        const Token *token = &lexer.token;
        if (token_is_just(token, word) && token_is(lexer_next(&lexer), " = ( ") &&
            lexer_next(&lexer)->kind == TOKEN_STRING && token->text.length > 2 && token->text.chars[0] != '[') {
            return (char *)copy_bytes((Text){token->text.chars + 1, token->text.length - 2}).data;
        }
    }
    return NULL;
}

// The sandbox is not yet there to keep a link from leading to another game's script.
static char *identity_in(const char *script, const char *word) {
    enum { LARGEST = 1 << 20 };
    FileInfo info = files_info(script);
    Bytes source = {0};
    bool is_read = info.kind == PATH_FILE && !info.is_link && info.size <= LARGEST && files_read(script, &source);
    char *identity = is_read ? string_after(word, text_of_bytes(source)) : NULL;
    free(source.data);
    return identity;
}

void identity_claim_likely(void) {
    char *likely[] = {identity_by_default(), identity_in("conf.lua", "identity"),
                      identity_in("main.lua", "setIdentity")};
    for (size_t i = 0; i < COUNT_OF(likely); i++) {
        char *folder = likely[i] && files_is_legal(likely[i]) ? save_folder_for_love(likely[i]) : NULL;
        if (folder && disk_kind(folder) == PATH_FOLDER) {
            sandbox_claim_early(folder);
        }
        free(folder);
        free(likely[i]);
    }
}
