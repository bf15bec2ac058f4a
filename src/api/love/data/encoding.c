#include "api/love/data/encoding.h"

#include <nettle/base64.h>

#include "base/memory.h"

static Bytes encode_base64(Text plain, size_t line_length) {
    size_t letters = BASE64_ENCODE_RAW_LENGTH(plain.length);
    size_t bytes_a_line = line_length == 0 ? plain.length : line_length < 4 ? 3 : line_length / 4 * 3;
    char *coded = reallocate(NULL, letters + (line_length ? letters / 4 : 0)), *end = coded;
    for (size_t done = 0; done < plain.length; done += bytes_a_line) {
        size_t count = plain.length - done < bytes_a_line ? plain.length - done : bytes_a_line;
        base64_encode_raw(end, count, (const uint8_t *)plain.chars + done);
        end += BASE64_ENCODE_RAW_LENGTH(count);
        if (line_length > 0 && BASE64_ENCODE_RAW_LENGTH(count) + 4 > line_length) {
            *end++ = '\n';
        }
    }
    return (Bytes){(uint8_t *)coded, (size_t)(end - coded)};
}

// What is not of the alphabet is passed over.
static Bytes decode_base64(Text coded) {
    struct base64_decode_ctx alphabet;
    base64_decode_init(&alphabet);
    Bytes plain = {reallocate(NULL, BASE64_DECODE_LENGTH(coded.length)), 0};
    unsigned bits = 0, bit_count = 0;
    for (size_t i = 0; i < coded.length; i++) {
        int digit = (int)alphabet.table[(uint8_t)coded.chars[i]];
        if (digit >= 0) {
            bits = bits << 6 | (unsigned)digit;
            bit_count += 6;
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            plain.data[plain.size++] = (uint8_t)(bits >> bit_count);
        }
    }
    return plain;
}

#define PAIRS(h) h "0" h "1" h "2" h "3" h "4" h "5" h "6" h "7" h "8" h "9" h "a" h "b" h "c" h "d" h "e" h "f"

static Bytes encode_hex(Text plain) {
    // clang-format off
    static const char pairs[] = PAIRS("0") PAIRS("1") PAIRS("2") PAIRS("3") PAIRS("4") PAIRS("5") PAIRS("6") PAIRS("7")
                                PAIRS("8") PAIRS("9") PAIRS("a") PAIRS("b") PAIRS("c") PAIRS("d") PAIRS("e") PAIRS("f");
    // clang-format on
    Bytes coded = {reallocate(NULL, 2 * plain.length), 2 * plain.length};
    for (size_t i = 0; i < plain.length; i++) {
        memcpy(coded.data + 2 * i, pairs + (size_t)2 * (uint8_t)plain.chars[i], 2);
    }
    return coded;
}

// What is not a digit counts as 0.
static Bytes decode_hex(Text coded) {
    static const uint8_t digits[256] = {
        ['1'] = 1, 2, 3, 4, 5, 6, 7, 8, 9, ['A'] = 10, 11, 12, 13, 14, 15, ['a'] = 10, 11, 12, 13, 14, 15,
    };
    if (coded.length >= 2 && coded.chars[0] == '0' && (coded.chars[1] == 'x' || coded.chars[1] == 'X')) {
        coded = (Text){coded.chars + 2, coded.length - 2};
    }
    Bytes plain = {allocate((coded.length + 1) / 2), (coded.length + 1) / 2};
    for (size_t i = 0; i < coded.length; i++) {
        plain.data[i / 2] |= digits[(uint8_t)coded.chars[i]] << (i % 2 ? 0 : 4);
    }
    return plain;
}

Bytes encoding_encode(Encoding encoding, Text plain, size_t line_length) {
    return encoding == ENCODING_HEX ? encode_hex(plain) : encode_base64(plain, line_length);
}

Bytes encoding_decode(Encoding encoding, Text coded) {
    return encoding == ENCODING_HEX ? decode_hex(coded) : decode_base64(coded);
}
