// What the kernel itself enforces, on this thread and all that it starts. Each is false if the kernel is without it.
#pragma once

#include "platform/sandbox/sandbox.h"

// Landlock keeps files to the rules, for those paths that exist now.
bool kernel_restrict_files(void);
// Seccomp leaves only the system calls that a game needs.
bool kernel_restrict_system_calls(SandboxSetup setup);
