// `scorch help [NAME]` prints a part of the reference. `scorch help --names` lists every name, one a line, for a
// shell to complete.
#pragma once

int help_run(int count, char **words);
