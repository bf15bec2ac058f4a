#include "base/spelling.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

#include "base/numbers.h"

enum { LONGEST_WORD = 64 };

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

// How many letters must be added, dropped, changed or swapped with a neighbour to turn one word into the other.
static int slips_between(const char *a, int a_length, const char *b, int b_length) {
    int slips[LONGEST_WORD + 1][LONGEST_WORD + 1] = {0};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            int fewest = i + j;
            if (i > 0 && j > 0) {
                fewest = smaller_int(slips[i - 1][j], slips[i][j - 1]) + 1;
                fewest = smaller_int(fewest, slips[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            }
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1])) {
                fewest = smaller_int(fewest, slips[i - 2][j - 2] + 1);
            }
            slips[i][j] = fewest;
        }
    }
    return slips[a_length][b_length];
}

const char *spelling_nearest(const char *word, const char *const *candidates, size_t count) {
    size_t length = strlen(word);
    int allowed = length < 3 ? 0 : length < 8 ? 1 : 2;
    const char *nearest = NULL;
    for (size_t i = 0; i < count && length <= LONGEST_WORD; i++) {
        size_t other_length = strlen(candidates[i]);
        if (other_length > LONGEST_WORD || strcmp(word, candidates[i]) == 0) {
            continue;
        }
        int slips = slips_between(word, (int)length, candidates[i], (int)other_length);
        if (slips <= allowed) {
            nearest = candidates[i];
            allowed = slips - 1;
        }
    }
    return nearest;
}
