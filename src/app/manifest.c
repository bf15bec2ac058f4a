#include "app/manifest.h"

#include "base/lines.h"
#include "base/memory.h"
#include "files/files.h"

enum { FORMAT = 1, LONGEST_NAME = 200 };

char *manifest_name_for(const char *name) {
    name += strspn(name, "." LINES_BLANKS);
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

// What follows the key, if the line starts with that; else `otherwise`.
static const char *value_after(const char *key, const char *line, const char *otherwise) {
    return strncmp(line, key, strlen(key)) == 0 ? line + strlen(key) : otherwise;
}

// The name becomes that of a save folder.
static bool is_plain_name(const char *name) {
    return name[0] && name[0] != '.' && !strchr(name, '/') && strlen(name) <= LONGEST_NAME;
}

static bool parse(char *text, Manifest *manifest) {
    const char *format = "", *name = "", *script = "", *dialect = "";
    while (text && *text) {
        const char *line = lines_take(&text);
        format = value_after("format ", line, format);
        name = value_after("name ", line, name);
        script = value_after("script ", line, script);
        dialect = value_after("dialect ", line, dialect);
    }
    long version = strtol(format, NULL, 10);
    bool is_classic = strcmp(dialect, "classic") == 0;
    *manifest = (Manifest){copy_text(name), copy_text(script), is_classic ? DIALECT_CLASSIC : DIALECT_STRICT};
    if (version > FORMAT) {
        return fail("it was packed by a later version of Scorch.");
    }
    const char *wrong = version < 1                                                   ? "format"
                        : !is_plain_name(name)                                        ? "name"
                        : !script[0] || strpbrk(script, "/\\")                        ? "script"
                        : !is_classic && strcmp(dialect, "strict") != 0 && dialect[0] ? "dialect"
                                                                                      : NULL;
    if (wrong) {
        return fail("its " MANIFEST_FILE " is damaged: the line '%s ...' is missing or wrong.", wrong);
    }
    return files_kind(manifest->script) == PATH_FILE ||
           fail("its " MANIFEST_FILE " names the script '%s', which is not there.", manifest->script);
}

bool manifest_read(Manifest *manifest) {
    *manifest = (Manifest){0};
    if (files_kind(MANIFEST_FILE) != PATH_FILE) {
        return true;
    }
    Bytes file;
    if (!files_read(MANIFEST_FILE, &file)) {
        return false;
    }
    char *text = lines_decode(file);
    bool read = parse(text, manifest);
    free(text);
    free(file.data);
    return read;
}

void manifest_release(Manifest *manifest) {
    free(manifest->name);
    free(manifest->script);
    *manifest = (Manifest){0};
}
