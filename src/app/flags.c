#include "app/flags.h"

#include <string.h>

#include "base/memory.h"
#include "base/names.h"
#include "base/spelling.h"

bool flags_read_text(const Flag *flag, const char *value, void *field) {
    (void)flag;
    *(const char **)field = value;
    return true;
}

static void explain_unknown(const Flag *flags, const char *command, const char *name) {
    Names names = {0};
    for (const Flag *flag = flags; flag->name; flag++) {
        names_add(&names, flag->name);
    }
    const char *meant = spelling_nearest(name, (const char *const *)names.items, names.count);
    fail(meant ? "There is no option %s. Did you mean %s?" : "There is no option %s. See %s --help.", name,
         meant ? meant : command);
    names_free(&names);
}

static const Flag *find(const Flag *flags, const char *command, const char *word) {
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "="), strcmp(word, "-h") == 0 ? "--help" : word);
    for (const Flag *flag = flags; flag->name; flag++) {
        if (strcmp(name, flag->name) == 0) {
            return flag;
        }
    }
    explain_unknown(flags, command, name);
    return NULL;
}

static bool set(const Flag *flag, const char *value, void *field) {
    if (!flag->read) {
        *(bool *)field = true;
        return !value || fail("%s takes no value.", flag->name);
    }
    if (!value || !value[0] || strncmp(value, "--", 2) == 0) {
        return fail("%s needs a value: %s %s.", flag->name, flag->name, flag->value_name);
    }
    return flag->read(flag, value, field);
}

int flags_parse_one(const Flag *flags, const char *command, char **words, void *settings) {
    const Flag *flag = find(flags, command, words[0]);
    const char *equals = strchr(words[0], '=');
    bool takes_next = flag && flag->read && !equals;
    const char *value = equals ? equals + 1 : takes_next ? words[1] : NULL;
    return flag && set(flag, value, (char *)settings + flag->offset) ? 1 + takes_next : 0;
}

void flags_print(const Flag *flags, FILE *file) {
    for (const Flag *flag = flags; flag->name; flag++) {
        fprintf(file, "  %s %-*s %s\n", flag->name, 22 - (int)strlen(flag->name), flag->value_name, flag->meaning);
    }
}
