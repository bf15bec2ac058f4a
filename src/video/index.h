// A video's pictures, numbered from 0 in the order in which they are shown, and the packets that each one needs.
#pragma once

#include "video/survey.h"

enum { NO_PICTURE = -1 };

typedef struct {
    double time; // Seconds after the first picture.
    int packet;  // Its own.
    int start;   // The key packet from which decoding reaches it.
} IndexedPicture;

typedef struct {
    Survey *survey;
    int *picture_of; // For each packet, or NO_PICTURE.
    IndexedPicture *pictures;
    int count;
    double origin;     // When the first picture appears, on the file's own clock.
    int reorder_depth; // The most packets by which a picture comes later than its place.
} Index;

// Takes over the survey.
Index index_create(Survey *survey);
void index_release(Index *index);

// The picture that is up at that time: the first before the start, and the last after the end.
int index_picture_at(const Index *index, double seconds);
// Tries a guess at that, without a search. False for the last picture, which has no end.
bool index_is_picture_at(const Index *index, int picture, double seconds);
// The last key packet before this one; the first packet if there is none.
int index_key_before(const Index *index, int packet);
