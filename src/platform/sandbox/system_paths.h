// What the system's libraries need: drivers, their settings, devices and servers.
#pragma once

#include "platform/sandbox/sandbox.h"

void system_paths_grant(SandboxSetup setup);
// Whether a local socket is the display's or a sound server's. An abstract one is named with "@" first.
bool system_paths_has_server(const char *address);
