// The offsets here are those of each format's own specification.
#include "audio/module_size.h"

#include "audio/containers.h"

typedef struct {
    Bytes file;
    size_t end; // of the furthest thing found so far
} Survey;

static void reach(Survey *survey, size_t end) {
    survey->end = end > survey->end ? end : survey->end;
}

// A little-endian field. One that is past the end of the file reads as zero.
static size_t field(Survey *survey, size_t offset, size_t size) {
    reach(survey, offset + size);
    size_t value = 0;
    for (size_t i = 0; i < size && offset + size <= survey->file.size; i++) {
        value |= (size_t)survey->file.data[offset + i] << 8 * i;
    }
    return value;
}

static void survey_mod(Survey *survey, size_t cells) {
    enum { SAMPLES = 31, FIRST_LENGTH = 42, SAMPLE_HEADER = 30, PATTERNS = 1084, CELL = 4 };
    size_t end = PATTERNS + cells * CELL;
    for (size_t at = FIRST_LENGTH; at < FIRST_LENGTH + SAMPLES * SAMPLE_HEADER; at += SAMPLE_HEADER) {
        end += 2 * (field(survey, at, 1) << 8 | field(survey, at + 1, 1));
    }
    reach(survey, end);
}

static void survey_xm(Survey *survey) {
    enum { SAMPLE_HEADER = 40, PACKED = 0xAD };
    size_t at = 60 + field(survey, 60, 4);
    for (size_t patterns = field(survey, 70, 2); patterns > 0; patterns--) {
        at += field(survey, at, 4) + field(survey, at + 7, 2);
    }
    // Some trackers leave out the unused instruments at the end.
    for (size_t instruments = field(survey, 72, 2);
         instruments > 0 && at < survey->file.size && survey->end <= survey->file.size; instruments--) {
        size_t samples = field(survey, at + 27, 2), header = at + field(survey, at, 4);
        for (at = header + samples * SAMPLE_HEADER; samples > 0; samples--, header += SAMPLE_HEADER) {
            size_t size = field(survey, header, 4);
            at += field(survey, header + 17, 1) == PACKED ? 16 + (size + 1) / 2 : size;
        }
    }
    reach(survey, at);
}

static void survey_s3m(Survey *survey) {
    enum { PARAGRAPH = 16, SAMPLED = 1, WIDE = 4 };
    size_t table = 96 + field(survey, 32, 2);
    for (size_t i = 0; i < field(survey, 34, 2); i++) {
        size_t header = field(survey, table + 2 * i, 2) * PARAGRAPH;
        if (field(survey, header, 1) == SAMPLED) {
            size_t start = (field(survey, header + 13, 1) << 16 | field(survey, header + 14, 2)) * PARAGRAPH;
            size_t size = field(survey, header + 16, 4) * (field(survey, header + 31, 1) & WIDE ? 2 : 1);
            bool packed = field(survey, header + 30, 1);
            reach(survey, size ? start + (packed ? 0 : size) : 0);
        }
    }
}

static void survey_it(Survey *survey) {
    enum { PRESENT = 1, WIDE = 2, PACKED = 8, ADPCM = 0xFF };
    size_t table = 192 + field(survey, 32, 2) + 4 * field(survey, 34, 2);
    for (size_t i = 0; i < field(survey, 36, 2); i++) {
        size_t header = field(survey, table + 4 * i, 4);
        size_t flags = field(survey, header + 18, 1);
        if (header && flags & PRESENT) {
            size_t size = field(survey, header + 48, 4) * (flags & WIDE ? 2 : 1);
            bool packed = flags & PACKED || field(survey, header + 46, 1) == ADPCM;
            reach(survey, field(survey, header + 72, 4) + (packed ? 0 : size));
        }
    }
}

size_t module_promised_size(Bytes file, size_t mod_cells) {
    Survey survey = {.file = file};
    if (has_mark(file, 0, "Extended Module: ") && has_mark(file, 58, "\4\1")) {
        survey_xm(&survey);
    } else if (has_mark(file, 0, "IMPM")) {
        survey_it(&survey);
    } else if (has_mark(file, 44, "SCRM")) {
        survey_s3m(&survey);
    } else if (has_mark(file, 1080, "M.K.") || has_mark(file, 1081, "CHN")) {
        survey_mod(&survey, mod_cells);
    }
    return survey.end;
}
