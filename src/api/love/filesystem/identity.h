// What can be told of the name of a game's save folder before any of the game has run.
#pragma once

// That which the name of its folder or archive suggests, for the caller to free.
char *identity_by_default(void);

// Claims that one, and those that conf.lua and main.lua spell out, while the kernel can still be told of them. The game
// could claim any of them for itself, so this gives it nothing but speed.
void identity_claim_likely(void);
