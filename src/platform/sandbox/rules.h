// What may be read and written, by real path. Any thread may add a rule or ask.
#pragma once

#include "platform/sandbox/sandbox.h"

typedef struct Rule {
    const struct Rule *next;
    const char *path;
    const char *rest; // As for sandbox_grant_like; NULL for all that is beneath the path.
    Permit permit;
} Rule;

// The absolute path without links or dots, as far as it exists; for the caller to free. NULL if it is too long.
char *rules_resolve(const char *path);
// The same for a path that is to be removed or renamed, where a last link stands for itself.
char *rules_resolve_entry(const char *path);

void rules_add(const char *path, const char *rest, Permit permit);
const Rule *rules_first(void);

// `wanted` has ENGINE_ONLY if the engine is asking for itself.
bool rules_allow(const char *resolved, Permit wanted);
// Whether something that may be written lies beneath this folder, which may then be made.
bool rules_lead_through(const char *resolved);
