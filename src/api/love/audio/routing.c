#include "api/love/audio/routing.h"

#include "audio/lock.h"
#include "base/memory.h"

typedef struct {
    char *name; // NULL for a free place
    Settings settings;
} Named;

struct Routing {
    Settings filter;
    Named sends[MOST_SENDS]; // beside those of the Source's voicing, each with its filter
};

// Beside the room's effects.
static Named named_effects[MOST_EFFECTS];

// The place that has the name, or with NULL a free one; -1 if there is none.
static int find(const Named *list, int count, const char *name) {
    for (int i = 0; i < count; i++) {
        if (name && list[i].name ? strcmp(list[i].name, name) == 0 : name == list[i].name) {
            return i;
        }
    }
    return -1;
}

static int find_or_add(Named *list, int count, const char *name) {
    int place = find(list, count, name);
    if (place < 0 && (place = find(list, count, NULL)) >= 0) {
        list[place].name = copy_text(name);
    }
    return place;
}

static Names names_in(const Named *list, int count) {
    Names names = {0};
    for (int i = 0; i < count; i++) {
        if (list[i].name) {
            names_add(&names, list[i].name);
        }
    }
    names_sort(&names);
    return names;
}

static void remove_effect(int place) {
    free(named_effects[place].name);
    named_effects[place] = (Named){0};
    *room_edit_effect(place) = (Effect){0};
}

// A volume that is left out, or is out of range, stays as it was.
static void set_effect(int place, const Settings *settings) {
    Effect *effect = room_edit_effect(place);
    float volume = settings->effect.volume, old_volume = effect->kind ? effect->volume : 1;
    *effect = settings->effect;
    effect->volume = settings->has_volume && volume >= 0 && volume <= 1 ? volume : old_volume;
    named_effects[place].settings = *settings;
}

bool named_effect_set(const char *name, const Settings *settings) {
    HOLD_AUDIO_LOCK;
    int place = settings->effect.kind ? find_or_add(named_effects, MOST_EFFECTS, name)
                                      : find(named_effects, MOST_EFFECTS, name);
    if (place >= 0 && settings->effect.kind) {
        set_effect(place, settings);
    } else if (place >= 0) {
        remove_effect(place);
    }
    return place >= 0;
}

Settings named_effect_get(const char *name) {
    HOLD_AUDIO_LOCK;
    int place = find(named_effects, MOST_EFFECTS, name);
    return place < 0 ? (Settings){0} : named_effects[place].settings;
}

Names named_effects_list(void) {
    HOLD_AUDIO_LOCK;
    return names_in(named_effects, MOST_EFFECTS);
}

void named_effects_clear(void) {
    HOLD_AUDIO_LOCK;
    for (int place = 0; place < MOST_EFFECTS; place++) {
        if (named_effects[place].name) {
            remove_effect(place);
        }
    }
}

static Routing *routing_of(Source *source) {
    if (!source->routing) {
        source->routing = NEW(Routing);
    }
    return source->routing;
}

void routing_set_filter(Source *source, const Settings *filter) {
    HOLD_AUDIO_LOCK;
    routing_of(source)->filter = *filter;
    source->voicing.filter = settings_filter(filter);
    voice_revoice(&source->voice);
}

Settings routing_filter(const Source *source) {
    HOLD_AUDIO_LOCK;
    return source->routing ? source->routing->filter : (Settings){0};
}

bool routing_add_send(Source *source, const char *name, const Settings *filter) {
    HOLD_AUDIO_LOCK;
    int effect = find(named_effects, MOST_EFFECTS, name);
    int send = effect < 0 ? -1 : find_or_add(routing_of(source)->sends, MOST_SENDS, name);
    if (send >= 0) {
        source->routing->sends[send].settings = *filter;
        source->voicing.sends[send] = (Send){effect, settings_filter(filter)};
        source->voicing.send_count = larger_int(source->voicing.send_count, send + 1);
        voice_revoice(&source->voice);
    }
    return send >= 0;
}

static int find_send(const Source *source, const char *name) {
    return source->routing ? find(source->routing->sends, MOST_SENDS, name) : -1;
}

bool routing_remove_send(Source *source, const char *name) {
    HOLD_AUDIO_LOCK;
    int send = find_send(source, name);
    if (send >= 0) {
        Named *sends = source->routing->sends;
        int last = --source->voicing.send_count;
        free(sends[send].name);
        sends[send] = sends[last];
        sends[last] = (Named){0};
        source->voicing.sends[send] = source->voicing.sends[last];
        voice_revoice(&source->voice);
    }
    return send >= 0;
}

bool routing_find_send(const Source *source, const char *name, Settings *filter) {
    HOLD_AUDIO_LOCK;
    int send = find_send(source, name);
    if (send >= 0) {
        *filter = source->routing->sends[send].settings;
    }
    return send >= 0;
}

Names routing_effect_names(const Source *source) {
    HOLD_AUDIO_LOCK;
    return source->routing ? names_in(source->routing->sends, MOST_SENDS) : (Names){0};
}

Routing *routing_copy(const Routing *routing) {
    if (!routing) {
        return NULL;
    }
    Routing *copy = NEW(Routing);
    *copy = *routing;
    for (int i = 0; i < MOST_SENDS && copy->sends[i].name; i++) {
        copy->sends[i].name = copy_text(copy->sends[i].name);
    }
    return copy;
}

void routing_free(Routing *routing) {
    for (int i = 0; routing && i < MOST_SENDS; i++) {
        free(routing->sends[i].name);
    }
    free(routing);
}
