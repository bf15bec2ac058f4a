#include "collide/witness.h"

#include <stdint.h>
#include <string.h>

#include "base/memory.h"

// Entries are chained from buckets by their index plus one, so that zero ends a chain.
enum { BUCKET_BITS = 17 };

typedef struct {
    Witnessed seen;
    size_t first_point; // In `points`, which moves as it grows.
    uint32_t bucket, next;
} Entry;

// The numbers that tell a shape from others of its kind.
typedef struct {
    const void *bytes;
    size_t size;
} Geometry;

bool witnessing;

static uint32_t buckets[1 << BUCKET_BITS];
static Entry *entries;
static size_t entry_count, entry_capacity;
static Point *points;
static size_t point_count, point_capacity;
static bool overflowed;

static Geometry geometry_of(const Shape *shape) {
    static const size_t sizes[] = {
        [SHAPE_POINT] = sizeof(Point),     [SHAPE_RECT] = sizeof(Rect), [SHAPE_CIRCLE] = sizeof(Circle),
        [SHAPE_SEGMENT] = sizeof(Segment), [SHAPE_MASK] = sizeof(Rect),
    };
    if (shape->kind == SHAPE_POLYGON) {
        return (Geometry){shape->polygon.points, shape->polygon.count * sizeof(Point)};
    }
    return (Geometry){&shape->rect, sizes[shape->kind]};
}

static uint64_t mix(uint64_t hash, const void *bytes, size_t size) {
    for (size_t offset = 0; offset < size; offset += sizeof hash) {
        uint64_t word;
        memcpy(&word, (const char *)bytes + offset, sizeof word);
        // Round numbers differ only in their top bits, which a product alone would never carry downwards.
        hash ^= word;
        hash = (hash ^ hash >> 32) * 0x9E3779B97F4A7C15;
    }
    return hash;
}

static uint32_t bucket_of(const Shape *shape) {
    Geometry geometry = geometry_of(shape);
    uint64_t hash = mix(shape->kind, geometry.bytes, geometry.size);
    return mix(hash, &shape->motion, sizeof shape->motion) >> (64 - BUCKET_BITS);
}

static bool same_shape(const Shape *a, const Shape *b) {
    Geometry first = geometry_of(a);
    Geometry second = geometry_of(b);
    return a->kind == b->kind && a->motion.x == b->motion.x && a->motion.y == b->motion.y &&
           first.size == second.size && memcmp(first.bytes, second.bytes, first.size) == 0;
}

static void add(Shape shape, bool hit, uint32_t bucket) {
    size_t new_points = shape.kind == SHAPE_POLYGON ? shape.polygon.count : 0;
    if (entry_count == WITNESS_SHAPE_LIMIT || point_count + new_points > WITNESS_POINT_LIMIT) {
        overflowed = true;
        return;
    }
    RESERVE(entries, entry_capacity, entry_count + 1);
    entries[entry_count++] = (Entry){{shape, hit}, point_count, bucket, buckets[bucket]};
    buckets[bucket] = entry_count;
    if (new_points > 0) {
        RESERVE(points, point_capacity, point_count + new_points);
        memcpy(points + point_count, shape.polygon.points, new_points * sizeof(Point));
        point_count += new_points;
    }
}

void witness(Shape shape, bool hit) {
    uint32_t bucket = bucket_of(&shape);
    for (uint32_t link = buckets[bucket]; link; link = entries[link - 1].next) {
        Witnessed known = witness_at(link - 1);
        if (same_shape(&known.shape, &shape)) {
            entries[link - 1].seen.hit |= hit;
            return;
        }
    }
    add(shape, hit, bucket);
}

bool witness_pair(Shape a, Shape b, bool hit) {
    witness(a, hit);
    witness(b, hit);
    return hit;
}

size_t witness_count(void) {
    return entry_count;
}

Witnessed witness_at(size_t index) {
    Witnessed seen = entries[index].seen;
    if (seen.shape.kind == SHAPE_POLYGON) {
        seen.shape.polygon.points = points + entries[index].first_point;
    }
    return seen;
}

bool witness_overflowed(void) {
    return overflowed;
}

void witness_clear(void) {
    for (size_t i = 0; i < entry_count; i++) {
        buckets[entries[i].bucket] = 0;
    }
    entry_count = 0;
    point_count = 0;
    overflowed = false;
}
