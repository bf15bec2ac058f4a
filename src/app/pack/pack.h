// `scorch pack`: a game as one file, or as a folder that runs without Scorch.
#pragma once

int pack_run(int count, char **words);
