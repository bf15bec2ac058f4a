// The room's effects by the names that a game gives them, and the filters and effects that each Source goes through.
// Lists of names are sorted, and for the caller to free.
#pragma once

#include "api/love/audio/settings.h"
#include "api/love/audio/source.h"
#include "base/names.h"

// Settings that are none remove the effect. False if there is no room, or nothing to remove.
bool named_effect_set(const char *name, const Settings *settings);
Settings named_effect_get(const char *name);
Names named_effects_list(void);
void named_effects_clear(void);

void routing_set_filter(Source *source, const Settings *filter);
Settings routing_filter(const Source *source);

// False if the room has no such effect, or the Source has too many.
bool routing_add_send(Source *source, const char *name, const Settings *filter);
// These two are false if the Source does not go through that effect.
bool routing_remove_send(Source *source, const char *name);
bool routing_find_send(const Source *source, const char *name, Settings *filter);
Names routing_effect_names(const Source *source);

// These two accept NULL.
Routing *routing_copy(const Routing *routing);
void routing_free(Routing *routing);
