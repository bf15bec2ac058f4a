#include "api/love/graphics/mirror.h"

#include <string.h>

#include "base/memory.h"

const Enum buffer_usage_enum = ENUM("usage hint", "stream", "dynamic", "static");

bool mirror_resize(Mirror *mirror, size_t size) {
    if (size > MIRROR_LARGEST) {
        return fail("A buffer of %zu bytes is past the limit of %d.", size, MIRROR_LARGEST);
    }
    // Fresh zeros cost no memory until they are written, and games ask for far more room than they use.
    uint8_t *bytes = allocate(size);
    if (mirror->bytes) {
        memcpy(bytes, mirror->bytes, size < mirror->size ? size : mirror->size);
    }
    mirror_release(mirror);
    *mirror = (Mirror){mirror->kind, mirror->usage, bytes, size, .stale_to = size};
    return true;
}

void mirror_release(Mirror *mirror) {
    buffer_destroy(mirror->buffer);
    free(mirror->bytes);
}

void mirror_catch_up(Mirror *mirror) {
    if (!mirror->buffer || mirror->stale_from >= mirror->stale_to) {
        return;
    }
    size_t stale = mirror->stale_to - mirror->stale_from, used = mirror->size - mirror->spare;
    // Sending up to three times as much is cheaper than waiting for the draws that use the old contents.
    if (mirror->usage == BUFFER_STREAM || 3 * stale >= used) {
        buffer_renew(mirror->buffer, mirror->bytes, used);
    } else {
        buffer_write(mirror->buffer, mirror->stale_from, mirror->bytes + mirror->stale_from, stale);
    }
    mirror->stale_from = mirror->size;
    mirror->stale_to = 0;
}

const Buffer *mirror_buffer(Mirror *mirror) {
    if (!mirror->buffer) {
        mirror->buffer = buffer_create(mirror->kind, mirror->size, mirror->usage);
    }
    mirror_catch_up(mirror);
    return mirror->buffer;
}
