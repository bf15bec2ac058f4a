// Turns the player's input into the state of love's modules, and into messages.
#pragma once

// All that has been gathered.
void delivery_run(void);
// At the end of a run. What is held down stays so through a restart.
void delivery_stop(void);
