#include "app/arguments.h"

#include <string.h>

#include "base/failure.h"
#include "runtime/options.h"

const char *arguments_parse(const Syntax *syntax, int count, char **words, void *settings, int *status) {
    const char *operand = NULL;
    bool parsed = true, flags_may_follow = true;
    for (int i = 0; i < count && parsed; i++) {
        const char *word = words[i];
        if (!flags_may_follow || word[0] != '-') {
            parsed = !operand || fail("Expected one %s, got '%s' and '%s'. A name with spaces needs quotes.",
                                      syntax->operand, operand, word);
            operand = word;
        } else if (strcmp(word, "--") == 0) {
            flags_may_follow = false;
        } else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            printf("Usage: %s [options] %s\n\n%s\n\n", syntax->command, syntax->operand, syntax->about);
            flags_print(syntax->flags, stdout);
            *status = 0;
            return NULL;
        } else {
            int taken = flags_parse_one(syntax->flags, syntax->command, words + i, settings);
            parsed = taken > 0;
            i += taken - 1;
        }
    }
    if (parsed && operand && operand[0]) {
        return operand;
    }
    if (parsed) {
        fail("Expected a %s: %s %s.", syntax->operand, syntax->command, syntax->operand);
    }
    warn("%s", failure());
    *status = EXIT_BAD_COMMAND;
    return NULL;
}
