#include "app/arguments.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/spelling.h"
#include "runtime/options.h"

static void print_help(const Syntax *syntax) {
    printf("Usage: scorch %s [options] %s\n\n%s\n\n", syntax->subcommand, syntax->operand, syntax->about);
    for (const Switch *option = syntax->switches; option->name; option++) {
        printf("  %s %-*s %s\n", option->name, 22 - (int)strlen(option->name), option->value_name, option->meaning);
    }
}

static const Switch *find_switch(const Syntax *syntax, const char *word) {
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);
    const char *names[COUNT_OF(syntax->switches)];
    size_t count = 0;
    for (; (names[count] = syntax->switches[count].name); count++) {
        if (strcmp(name, names[count]) == 0) {
            return &syntax->switches[count];
        }
    }
    const char *meant = spelling_nearest(name, names, count);
    fail(meant ? "There is no option %s. Did you mean %s?" : "There is no option %s. See scorch %s --help.", name,
         meant ? meant : syntax->subcommand);
    return NULL;
}

static bool set_switch(const Switch *option, const char *value) {
    if (!option->value_name[0]) {
        *option->given = option->name;
        return !value || fail("%s takes no value.", option->name);
    }
    *option->given = value;
    return (value && value[0] && strncmp(value, "--", 2) != 0) ||
           fail("%s needs a value: %s %s.", option->name, option->name, option->value_name);
}

const char *arguments_parse(const Syntax *syntax, int count, char **words, int *status) {
    const char *operand = NULL;
    bool parsed = true, options_may_follow = true;
    for (int i = 0; i < count && parsed; i++) {
        const char *word = words[i], *equals = strchr(word, '=');
        if (!options_may_follow || word[0] != '-') {
            parsed = !operand || fail("Expected one %s, got '%s' and '%s'. A name with spaces needs quotes.",
                                      syntax->operand, operand, word);
            operand = word;
        } else if (strcmp(word, "--") == 0) {
            options_may_follow = false;
        } else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            print_help(syntax);
            *status = 0;
            return NULL;
        } else {
            const Switch *option = find_switch(syntax, word);
            parsed = option && set_switch(option, equals ? equals + 1 : option->value_name[0] ? words[++i] : NULL);
        }
    }
    if (parsed && operand && operand[0]) {
        return operand;
    }
    if (parsed) {
        fail("Expected a %s: scorch %s %s.", syntax->operand, syntax->subcommand, syntax->operand);
    }
    warn("%s", failure());
    *status = EXIT_BAD_COMMAND;
    return NULL;
}
