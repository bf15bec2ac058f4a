#pragma once

#include <stdbool.h>

// Told again and again how much of a video has been indexed, from 0 to 1. It may fail, which stops the work.
typedef bool (*Progress)(const char *name, double done);
