#include "app/help.h"

#include <stdio.h>
#include <strings.h>

#include "base/embed.h"
#include "base/memory.h"
#include "base/spelling.h"
#include "runtime/options.h"

// tools/reference/help.lua describes it.
EMBED(topics, "reference/help.txt")

enum { MOST_SUGGESTIONS = 12, SHORTEST_FRAGMENT = 3 };

typedef struct {
    const char **names; // They point into the topics, where each one's text follows it.
    size_t count, capacity;
} Index;

static const char *after(const char *string) {
    return string + strlen(string) + 1;
}

static Index read_index(void) {
    Index index = {0};
    const char *end = topics().chars + topics().length;
    for (const char *name = after(after(topics().chars)); name < end; name = after(after(name))) {
        RESERVE(index.names, index.capacity, index.count + 1);
        index.names[index.count++] = name;
    }
    return index;
}

static const char *text_for(const char *name) {
    while (!*after(name)) {
        name = after(after(name));
    }
    return after(name);
}

// Several topics may differ only in letter case, as bump's world:update and LÖVE's World:update do.
static bool print_topics(Index index, const char *wanted) {
    bool found = false;
    for (size_t i = 0; i < index.count; i++) {
        if (strcasecmp(index.names[i], wanted) == 0) {
            printf("%s%s", found ? "\n" : "", text_for(index.names[i]));
            found = true;
        }
    }
    return found;
}

static const char *last_part(const char *name) {
    const char *part = name;
    for (const char *c = name; *c; c++) {
        part = (*c == '.' || *c == ':') && c[1] ? c + 1 : part;
    }
    return part;
}

static void add_suggestion(Index *suggestions, const char *name) {
    for (size_t i = 0; i < suggestions->count; i++) {
        if (strcmp(suggestions->names[i], name) == 0) {
            return;
        }
    }
    if (suggestions->count < suggestions->capacity) {
        suggestions->names[suggestions->count++] = name;
    }
}

// The end of some name that `part` is, or is most likely a slip for.
static const char *nearest_part(Index index, const char *part) {
    const char **parts = allocate(index.count * sizeof *parts);
    bool is_right = false;
    for (size_t i = 0; i < index.count; i++) {
        parts[i] = last_part(index.names[i]);
        is_right |= strcasecmp(parts[i], part) == 0;
    }
    const char *nearest = is_right ? NULL : spelling_nearest(part, parts, index.count);
    free(parts);
    return nearest ? nearest : part;
}

// The likeliest first: a slip of the fingers, the right name in another table, and then any name that holds the word.
static void suggest(Index index, const char *wanted) {
    const char *names[MOST_SUGGESTIONS], *part = nearest_part(index, last_part(wanted));
    Index suggestions = {names, 0, MOST_SUGGESTIONS};
    const char *nearest = spelling_nearest(wanted, index.names, index.count);
    if (nearest) {
        add_suggestion(&suggestions, nearest);
    }
    for (size_t i = 0; i < index.count; i++) {
        if (strcasecmp(last_part(index.names[i]), part) == 0) {
            add_suggestion(&suggestions, index.names[i]);
        }
    }
    for (size_t i = 0; i < index.count && strlen(wanted) >= SHORTEST_FRAGMENT; i++) {
        if (strcasestr(index.names[i], wanted)) {
            add_suggestion(&suggestions, index.names[i]);
        }
    }
    warn("The reference has nothing called '%s'. %s", wanted,
         suggestions.count ? "Did you mean:" : "`scorch help` lists its sections.");
    for (size_t i = 0; i < suggestions.count; i++) {
        fprintf(stderr, "    %s\n", names[i]);
    }
}

// "Bundled Libraries" is the section bundled-libraries, in one word or two, and "spriteDraw()" is spriteDraw.
static char *name_from(int count, char **words) {
    char *name = copy_text(words[0]);
    for (int i = 1; i < count; i++) {
        char *longer = format_text("%s %s", name, words[i]);
        free(name);
        name = longer;
    }
    name[strcspn(name, "(")] = '\0';
    for (char *space = strchr(name, ' '); space; space = strchr(space, ' ')) {
        *space = '-';
    }
    return name;
}

int help_run(int count, char **words) {
    if (count == 0 || strcmp(words[0], "--help") == 0) {
        fputs(text_for(topics().chars), stdout);
        return 0;
    }
    Index index = read_index();
    char *wanted = name_from(count, words);
    int status = 0;
    if (strcmp(wanted, "--names") == 0) {
        for (size_t i = 0; i < index.count; i++) {
            puts(index.names[i]);
        }
    } else if (!print_topics(index, wanted)) {
        suggest(index, wanted);
        status = EXIT_BAD_COMMAND;
    }
    free(wanted);
    free(index.names);
    return status;
}
