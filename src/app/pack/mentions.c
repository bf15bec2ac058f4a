// Nothing is run, so a name that a script puts together is known only by its written parts. Every file that fits those
// is taken: one too many does no harm, and one too few breaks the game.
#include "app/pack/mentions.h"

#include <ctype.h>

#include "app/game.h"
#include "app/new/new.h"
#include "base/memory.h"
#include "base/path.h"
#include "platform/disk.h"
#include "platform/tree.h"
#include "script/lexer.h"
#include "video/framefile.h"

enum { LONGEST_NAME = 1024 };

typedef struct {
    Contents *contents;
    const char *root;
    bool failed;
} Search;

// Such a folder's name is likely to be in the script as a mere word.
static bool is_another_game(const char *name, const char *path) {
    char *script = game_main_script(path);
    bool is_game = script || strcmp(name, NEW_FINISHED_GAMES) == 0;
    free(script);
    return is_game;
}

static void follow_name(Search *search, const char *written) {
    char *name = path_tidy(written), *path = path_join(search->root, name);
    PathKind kind = disk_kind(path);
    if (path_escapes(name)) {
        if (kind == PATH_FILE) {
            warn("'%s' is left out: it is outside the game's folder.", name);
        }
    } else if (name[0] && strcmp(name, ".") != 0 && tree_has(path) && !search->failed &&
               (kind != PATH_FOLDER || !(is_another_game(name, path) || contents_is_litter(path)))) {
        search->failed = !contents_add(search->contents, search->root, name, "");
    }
    free(path);
    free(name);
}

// `start` may lead through folders, but what lies between it and `end` is within one name.
static void follow_pattern(Search *search, const char *start, const char *end) {
    char *marked = format_text("%s*", start), *pattern = path_tidy(marked), *folder = path_folder(pattern);
    char *place = path_join(search->root, folder);
    size_t length = strlen(path_name(pattern)) - 1;
    bool is_telling = !path_escapes(pattern) && (folder[0] || length > 0 || end[0]);
    Names names = is_telling ? disk_list(place) : (Names){0};
    for (size_t i = 0; i < names.count; i++) {
        char *name = path_join(folder, names.items[i]), *path = path_join(place, names.items[i]);
        if (strncmp(names.items[i], path_name(pattern), length) == 0 && (!end[0] || path_has_extension(name, end)) &&
            !contents_is_litter(path)) {
            follow_name(search, name);
        }
        free(path);
        free(name);
    }
    names_free(&names);
    free(place);
    free(folder);
    free(pattern);
    free(marked);
}

static void follow_module(Search *search, const char *module, bool is_partial) {
    static const char *const ENDINGS[] = {".singe", ".lua", "/init.singe", "/init.lua"};
    char *stem = copy_text(module);
    for (char *dot = stem; (dot = strchr(dot, '.'));) {
        *dot = '/';
    }
    for (size_t i = 0; i < COUNT_OF(ENDINGS) && stem[0]; i++) {
        char *name = format_text("%s%s", stem, ENDINGS[i]);
        follow_name(search, name);
        free(name);
    }
    if (is_partial) {
        follow_pattern(search, stem, "");
    }
    free(stem);
}

// What stands between a string's quotes or long brackets.
static char *string_of(const Token *token) {
    size_t edge = token->text.chars[0] == '[' ? 2 + strspn(token->text.chars + 1, "=") : 1;
    bool is_usable = token->text.length > 2 * edge && token->text.length < LONGEST_NAME;
    return format_text("%.*s", is_usable ? (int)(token->text.length - 2 * edge) : 0, token->text.chars + edge);
}

static bool is_require(const Token *token) {
    return token_is(token, " require ");
}

// Whether `require` is ever given anything but a string, so that any string may be a module's name.
static bool computes_modules(Text source) {
    for (Lexer lexer = lexer_for(source); lexer_next(&lexer)->kind != TOKEN_END;) {
        Lexer ahead = lexer;
        if (is_require(&lexer.token) &&
            (token_is(lexer_next(&ahead), " ( ") ? lexer_next(&ahead) : &ahead.token)->kind != TOKEN_STRING) {
            return true;
        }
    }
    return false;
}

static void follow_string(Search *search, char *text, bool is_module, bool is_continued) {
    follow_name(search, text);
    // A gap is one of string.format's, or of package.path's.
    char *start = text + strspn(text, ";"), *gap = start + strcspn(start, "%?");
    const char *last_dot = strrchr(text, '.');
    char *ending = copy_text(last_dot && isalpha((unsigned char)last_dot[1]) ? last_dot : "");
    bool is_partial = *gap || is_continued;
    if (last_dot == text && ending[0]) {
        follow_pattern(search, "", ending);
    }
    bool has_gap = *gap != '\0';
    *gap = '\0';
    if (is_partial) {
        follow_pattern(search, start, has_gap && !is_continued ? ending : "");
    }
    if (is_module) {
        follow_module(search, start, is_partial);
    }
    free(ending);
}

static void read_script(Search *search, Text source) {
    bool any_may_be_module = computes_modules(source), after_require = false;
    for (Lexer lexer = lexer_for(source); lexer_next(&lexer)->kind != TOKEN_END;) {
        if (lexer.token.kind == TOKEN_STRING) {
            Lexer ahead = lexer;
            char *text = string_of(&lexer.token);
            follow_string(search, text, any_may_be_module || after_require, token_is(lexer_next(&ahead), " .. "));
            free(text);
        }
        after_require = is_require(&lexer.token) || (after_require && token_is(&lexer.token, " ( "));
    }
}

static void follow_phrase(Search *search, const char *folder, const char *phrase) {
    const char *dot = strrchr(phrase, '.');
    if (dot && isalpha((unsigned char)dot[1])) {
        char *beside = path_join(folder, phrase);
        follow_name(search, beside);
        follow_name(search, phrase);
        free(beside);
    }
}

// In a model or a table of data, a name stands between quotes or commas, or ends a line.
static void read_data(Search *search, const char *name, char *text) {
    char *folder = path_folder(name);
    for (char *phrase; (phrase = strsep(&text, "\",=\r\n"));) {
        size_t length = strlen(phrase);
        phrase += length > LONGEST_NAME ? length - LONGEST_NAME : 0;
        for (; *phrase; phrase += strcspn(phrase, " \t"), phrase += strspn(phrase, " \t")) {
            follow_phrase(search, folder, phrase);
        }
    }
    free(folder);
}

static void read_framefile(Search *search, const char *name) {
    Framefile framefile;
    if (framefile_read(name, &framefile)) {
        for (int i = 0; i < framefile.count; i++) {
            follow_name(search, framefile.entries[i].video);
        }
        framefile_release(&framefile);
    }
}

static void read_item(Search *search, Item item) {
    enum { GLB_HEADER = 20 };
    Bytes file = {0};
    if (path_has_extension_in(item.name, FRAMEFILE_VIDEO_EXTENSIONS)) {
        char *stem = format_text("%.*s", (int)(strrchr(item.name, '.') - item.name), item.name);
        follow_pattern(search, stem, ".ogg");
        free(stem);
    } else if (path_has_extension(item.name, ".txt") && framefile_is_likely(item.name)) {
        read_framefile(search, item.name);
    } else if (game_is_script(item.name) && disk_read(item.source, &file)) {
        read_script(search, text_of_file(file));
    } else if (path_has_extension_in(item.name, ".gltf .glb .obj .mtl .json .txt .csv .ini .cfg .xml .tmx .tsx") &&
               disk_read(item.source, &file)) {
        size_t header = path_has_extension(item.name, ".glb") && file.size > GLB_HEADER ? GLB_HEADER : 0;
        read_data(search, item.name, (char *)file.data + header);
    }
    free(file.data);
}

bool mentions_gather(Contents *contents, const char *root, const char *script) {
    Search search = {contents, root, .failed = !contents_add(contents, root, script, "")};
    for (size_t i = 0; i < contents->count && !search.failed; i++) {
        if (contents->items[i].source) {
            read_item(&search, contents->items[i]);
        }
    }
    return !search.failed;
}
