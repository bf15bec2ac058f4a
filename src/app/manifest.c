#include "app/manifest.h"

#include "base/memory.h"
#include "files/files.h"

enum { FORMAT = 1, LONGEST_NAME = 200 };

char *manifest_name_for(const char *name) {
    name += strspn(name, ".");
    char *fit = format_text("%.*s", LONGEST_NAME, name[0] ? name : "game");
    for (char *at = fit; (at = strpbrk(at, "\\\r\n"));) {
        *at = '-';
    }
    return fit;
}

char *manifest_format(Manifest manifest) {
    return format_text("format %d\nname %s\nscript %s\ndialect %s\n", FORMAT, manifest.name, manifest.script,
                       manifest.dialect == DIALECT_CLASSIC ? "classic" : "strict");
}

// The rest of the line that starts with `key`; "" if there is none.
static char *field(const char *text, const char *key) {
    for (const char *line = text; *line; line += strcspn(line, "\n"), line += *line != '\0') {
        if (strncmp(line, key, strlen(key)) == 0) {
            const char *value = line + strlen(key);
            return format_text("%.*s", (int)strcspn(value, "\r\n"), value);
        }
    }
    return copy_text("");
}

// The name becomes that of a save folder.
static bool is_plain_name(const char *name) {
    return name[0] && name[0] != '.' && !strchr(name, '/') && strlen(name) <= LONGEST_NAME;
}

static bool parse(const char *text, Manifest *manifest) {
    char *format = field(text, "format "), *dialect = field(text, "dialect ");
    long version = strtol(format, NULL, 10);
    *manifest = (Manifest){field(text, "name "), field(text, "script "),
                           strcmp(dialect, "classic") == 0 ? DIALECT_CLASSIC : DIALECT_STRICT};
    free(dialect);
    free(format);
    if (version > FORMAT) {
        return fail("it was packed by a later version of Scorch.");
    }
    if (version < 1 || !is_plain_name(manifest->name) || strpbrk(manifest->script, "/\\")) {
        return fail("its " MANIFEST_FILE " is damaged.");
    }
    return files_kind(manifest->script) == PATH_FILE ||
           fail("its " MANIFEST_FILE " names the script '%s', which is not there.", manifest->script);
}

bool manifest_read(Manifest *manifest) {
    *manifest = (Manifest){0};
    Bytes file = {0};
    bool read = files_kind(MANIFEST_FILE) != PATH_FILE ||
                (files_read(MANIFEST_FILE, &file) && parse((const char *)file.data, manifest));
    free(file.data);
    return read;
}

void manifest_release(Manifest *manifest) {
    free(manifest->name);
    free(manifest->script);
    *manifest = (Manifest){0};
}
