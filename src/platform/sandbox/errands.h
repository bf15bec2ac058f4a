// The keeper's work.
#pragma once

#include "platform/sandbox/keeper.h"

// Whether the rules allow one of the errands about files.
bool errand_is_allowed(Errand errand);
// Does it if it is allowed. The result is as for keeper_send.
int errand_run(Errand errand, SandboxSetup setup);
