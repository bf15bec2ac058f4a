#include "video/index.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/sort.h"

static int compare_pictures(const void *first, const void *second) {
    const IndexedPicture *a = first, *b = second;
    return a->time != b->time ? (a->time < b->time ? -1 : 1) : a->packet - b->packet;
}

static void list_pictures(Index *index) {
    const PacketNote *notes = index->survey->notes;
    int key = 0, earlier_key = 0;
    for (int packet = 0; packet < index->survey->count; packet++) {
        index->picture_of[packet] = NO_PICTURE;
        if (notes[packet].is_key) {
            earlier_key = key;
            key = packet;
        }
        if (notes[packet].is_shown) {
            // In an open group, the pictures that are shown before the key one lean on the group before.
            int start = notes[packet].time < notes[key].time ? earlier_key : key;
            index->pictures[index->count++] = (IndexedPicture){notes[packet].time, packet, start};
        }
    }
}

Index index_create(Survey *survey) {
    Index index = {survey, allocate(survey->count * sizeof(int)), allocate(survey->count * sizeof(IndexedPicture)),
                   .count = 0};
    list_pictures(&index);
    sort_nearly_sorted(index.pictures, index.count, sizeof *index.pictures, compare_pictures);
    index.origin = index.pictures[0].time;
    for (int i = 0; i < index.count; i++) {
        index.pictures[i].time -= index.origin;
        index.picture_of[index.pictures[i].packet] = i;
    }
    for (int packet = 0, place = 0; packet < survey->count; packet++) {
        if (index.picture_of[packet] != NO_PICTURE) {
            index.reorder_depth = larger_int(index.reorder_depth, place++ - index.picture_of[packet]);
        }
    }
    return index;
}

void index_release(Index *index) {
    free(index->survey);
    free(index->picture_of);
    free(index->pictures);
}

bool index_is_picture_at(const Index *index, int picture, double seconds) {
    return picture >= 0 && picture + 1 < index->count && index->pictures[picture].time <= seconds &&
           seconds < index->pictures[picture + 1].time;
}

int index_picture_at(const Index *index, double seconds) {
    int low = 0, high = index->count;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if (index->pictures[middle].time <= seconds) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

int index_key_before(const Index *index, int packet) {
    do {
        packet--;
    } while (packet > 0 && !index->survey->notes[packet].is_key);
    return larger_int(packet, 0);
}
