// What can be told of a GIF without decoding it.
#pragma once

#include "base/bytes.h"

// How many bytes its frames take while SDL2_image decodes them. 0 if it is not a GIF.
double gif_file_decoded_size(Text contents);
