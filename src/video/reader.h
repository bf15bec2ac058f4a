// Decodes any picture of a video, by its number. Reading onwards costs least.
#pragma once

#include "video/index.h"

enum { VIDEO_LONGEST_SIDE = 8192 };

typedef struct Reader Reader;

// The demuxer and the index must outlive it.
Reader *reader_create(Demuxer *demuxer, const Index *index);
void reader_destroy(Reader *reader);

// Good until the next call. A picture that cannot be decoded gives a near one, or NULL if there is none.
const AVFrame *reader_read(Reader *reader, int picture);
// Whether any picture asked for so far has had errors in it.
bool reader_met_damage(const Reader *reader);
