// Drawing from buffers that stay on the GPU, with vertices of any layout. The batch is flushed first.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "gfx/program.h"

typedef struct Buffer Buffer;

typedef enum { BUFFER_VERTICES, BUFFER_INDICES } BufferKind;
typedef enum { BUFFER_STREAM, BUFFER_DYNAMIC, BUFFER_STATIC } BufferUsage;

// Its contents are undefined. NULL if the GPU has no room.
Buffer *buffer_create(BufferKind kind, size_t size, BufferUsage usage);
// Accepts NULL.
void buffer_destroy(Buffer *buffer);
void buffer_write(Buffer *buffer, size_t offset, const void *data, size_t size);
// Writes its start and leaves the rest undefined, so the driver need not wait for draws that use the old contents.
void buffer_renew(Buffer *buffer, const void *data, size_t size);

// The two kinds of whole number reach a shader as 0 to 1.
typedef enum { ATTRIBUTE_BYTE, ATTRIBUTE_UNORM16, ATTRIBUTE_FLOAT } AttributeType;

// Every program knows the first three by these names. One that a draw leaves out is 0, 0, 0, 1, or white for the
// colour.
#define ATTRIBUTE_NAME_POSITION standard_attributes[ATTRIBUTE_POSITION]
#define ATTRIBUTE_NAME_UV standard_attributes[ATTRIBUTE_UV]
#define ATTRIBUTE_NAME_COLOR standard_attributes[ATTRIBUTE_COLOR]

typedef struct {
    const char *name;     // One that the program does not use is skipped.
    const Buffer *buffer; // NULL for the draw's own `vertices`.
    size_t offset;
    int stride;
    AttributeType type;
    int components;
    bool per_instance;
} Attribute;

typedef enum {
    PRIMITIVE_FAN,
    PRIMITIVE_STRIP,
    PRIMITIVE_TRIANGLES,
    PRIMITIVE_POINTS,
    PRIMITIVE_QUADS, // Four vertices each, in order around it, as in the batch. Not with indices or instances.
} Primitive;

typedef enum { CULL_NONE, CULL_BACK, CULL_FRONT } Cull;

// The caller sees to it that no vertex, index or instance lies outside its buffer.
typedef struct {
    Primitive primitive;
    const Attribute *attributes;
    int attribute_count;
    const void *vertices; // Used for this draw only; at most STREAM_LARGEST_PUSH bytes.
    size_t vertices_size;
    const Buffer *indices; // Or NULL.
    bool wide_indices;     // 32 bits each, not 16.
    int first, count;      // Of indices, or else of vertices.
    int instances;         // 0 is as 1.
    Cull cull;
    float point_size;       // In pixels.
    const Texture *texture; // Sampled in its own way. NULL for white.
    const float *transform; // 4 by 4, by columns. NULL for none.
    const float *tint;      // Red, green, blue and alpha, for every vertex. NULL for white.
} Draw;

void gfx_draw(const Draw *draw);
void draws_release(void);
