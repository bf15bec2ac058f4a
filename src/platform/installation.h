// Where Scorch's own files are. All is found from the program's place, so a build tree, an installed prefix and a
// standalone game may each be moved.
#pragma once

// The program's absolute path, without links. Call it before the working folder changes.
const char *installation_program(void);
// One of the folders that come with Scorch, "learn" or "licences", for the caller to free. Fails if it is not there.
char *installation_data(const char *name);

// In a standalone game's folder, this one holds the program and all that it loads.
#define INSTALLATION_ENGINE "engine"
// In that, these are Lua's modules and the certificates.
#define INSTALLATION_MODULES "lua"
#define INSTALLATION_CERTIFICATES "certificates.pem"
#define INSTALLATION_SYSTEM_CERTIFICATES "/etc/ssl/certs/ca-certificates.crt"

// That folder's path, for the caller to free; NULL unless this is a standalone game.
char *installation_bundle(void);
// Call it before the first Lua state opens. In a standalone game, it finds the bundled files.
void installation_use_bundle(void);
// The folder of the bundled Lua modules, or NULL to use the system's.
const char *installation_modules(void);
