#pragma once

// Shows an error's report in the window until the player dismisses it. Returns at once if there is nobody to do that.
// With --watch it waits in any case, until a file is saved.
void error_screen_show(const char *report);
