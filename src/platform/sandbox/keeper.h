// A process that stays outside the sandbox, and does for the game what the rules allow but the kernel was not told of.
// It believes nothing that it is sent.
#pragma once

#include "platform/sandbox/sandbox.h"

typedef enum {
    ERRAND_OPEN, // With open's flags.
    ERRAND_MAKE_FOLDER,
    ERRAND_REMOVE, // With unlinkat's.
    ERRAND_RENAME,
    ERRAND_CONNECT,
    ERRAND_CLAIM,
    ERRAND_ASK,
    ERRAND_OPEN_URL,
} ErrandKind;

typedef struct {
    ErrandKind kind;
    const char *path, *other_path;
    int flags;
} Errand;

// It ends when this process does.
bool keeper_start(SandboxSetup setup);
// Waits for it to be done. The result is as a system call's: a new descriptor, 0, or -1 with errno set.
int keeper_send(Errand errand);
