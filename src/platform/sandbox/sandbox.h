// Keeps a game to its own files, with no programs and no network. docs/sandbox.md says what it does and does not stop.
//
// One list of rules says what may be read and written (rules.c). The kernel enforces them as they stand at the start
// (landlock.c, system_calls.c), and can never be asked for more. So what comes to exist later, such as a new save
// folder, is opened by a second process that stays outside and goes by the same rules (keeper.c). The C library's
// functions turn to it by themselves (detours.c), and no other code need know.
#pragma once

#include <stdbool.h>

typedef enum {
    MAY_READ = 1,
    MAY_WRITE = 2,
    // To make, rename and remove.
    MAY_MAKE = 4,
    MAY_OWN = MAY_READ | MAY_WRITE | MAY_MAKE,
    // For the engine and its libraries, and not for a name that a script gives.
    ENGINE_ONLY = 8,
    // The game may take a few of the folders in this one as its own.
    MAY_CLAIM = 16,
} Permit;

// Until sandbox_enter, these add to the rules. The path need not exist, and any links in it are followed now.

// A file, or a folder with all that is in it.
void sandbox_grant(const char *path, Permit permit);
// The path itself, and any that goes on from it as the shell pattern `rest` does.
void sandbox_grant_like(const char *path, const char *rest, Permit permit);
// As sandbox_claim, and it counts as one; but the kernel hears of the folder, if it exists, which spares the keeper.
void sandbox_claim_early(const char *path);

typedef struct {
    bool has_devices; // A window, sound and gamepads.
    bool has_network;
} SandboxSetup;

// There is no way back. Call it before any thread is started, since the kernel would leave that one free. It warns of
// what this kernel cannot enforce.
bool sandbox_enter(SandboxSetup setup);
bool sandbox_is_on(void);
// Which of MAY_READ and MAY_WRITE a script has for a path.
Permit sandbox_permit_for(const char *path);

// These are true outside the sandbox. Their failures name the option that would allow the deed.

// Whether a script may read that path, or with MAY_WRITE change it.
bool sandbox_check_path(const char *path, Permit wanted);
bool sandbox_check_network(void);
// For what no rule allows. The deed completes "does not let a game ...".
bool sandbox_check_trust(const char *deed);

// Takes a folder for reading and writing, in one that was granted with MAY_CLAIM. It need not exist.
bool sandbox_claim(const char *path);
// Asks the player whether the game may read a file or a folder, unless it already may.
bool sandbox_ask_for(const char *path);
// Shows a web address in the player's browser. Outside the sandbox, any address will do.
bool sandbox_open_url(const char *url);
