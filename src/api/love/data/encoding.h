// Bytes as text. Like LÖVE's, the decoders accept anything.
#pragma once

#include "base/bytes.h"

typedef enum { ENCODING_BASE64, ENCODING_HEX } Encoding;

// `line_length` is for base64; 0 makes one line.
Bytes encoding_encode(Encoding encoding, Text plain, size_t line_length);
Bytes encoding_decode(Encoding encoding, Text coded);
