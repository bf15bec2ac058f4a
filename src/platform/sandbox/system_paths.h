// What the system's libraries need: drivers, their settings, devices and servers.
#pragma once

#include "platform/sandbox/sandbox.h"

void system_paths_grant(SandboxSetup setup);
// Points the libraries at the sandbox's own cache, and away from the message bus. It changes the environment, so the
// keeper, whose environment a browser inherits, must have started.
void system_paths_redirect(void);
// Whether a local socket is the display's or a sound server's. An abstract one is named with "@" first.
bool system_paths_has_server(const char *address);
