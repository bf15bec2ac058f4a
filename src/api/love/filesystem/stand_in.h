// In the sandbox, what a LÖVE game writes in its own folder through `io` or `os` goes to the save folder, and is read
// from there afterwards.
#pragma once

#include "script/fence.h"

FileStandIn stand_in_find;
