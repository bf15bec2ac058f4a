#include "api/love/graphics/sprite_batch.h"

#include "api/love/graphics/vertices.h"
#include "base/memory.h"

enum { MOST_COPIED_SPRITES = 64, INDICES_A_SPRITE = 6, FIRST_ROOM = 32 };

// A sprite's corners are top left, bottom left, top right and bottom right, which attached attributes rely on.
static size_t corner_size(const SpriteBatch *sprites) {
    return sprites->is_layered ? sizeof(LayeredVertex) : sizeof(Vertex);
}

static void finish_sprite_batch(void *object) {
    SpriteBatch *sprites = object;
    bindings_release(&sprites->bindings);
    mirror_release(&sprites->corners);
    mirror_release(&sprites->indices);
    object_release(sprites->texture);
}

const ObjectType sprite_batch_type = {.name = "SpriteBatch", .parent = &drawable_type, .finish = finish_sprite_batch};

static bool copy_to_batch(const SpriteBatch *sprites, DrawRange range, Affine at) {
    Transfer begun;
    if (!transfer_begin(&begun, sprites->texture, sprites->is_inside, at)) {
        return false;
    }
    const Transfer transfer = begun; // No vertex can overwrite this one, so it stays in registers.
    const Vertex *own = (const Vertex *)sprites->corners.bytes + 4 * range.first;
    Vertex *corner = batch_quads(transfer.texture, transfer.filter, range.count);
    bool has_color = sprites->has_color;
    for (const Vertex *end = own + 4 * range.count; own < end; own += 4, corner += 4) {
        Color color = has_color ? color_product(own->color, transfer.tint) : transfer.tint;
        vertex_write(&corner[0], transfer_place(&transfer, &own[2]), color);
        vertex_write(&corner[1], transfer_place(&transfer, &own[0]), color);
        vertex_write(&corner[2], transfer_place(&transfer, &own[1]), color);
        vertex_write(&corner[3], transfer_place(&transfer, &own[3]), color);
    }
    return true;
}

// NULL is a failure.
static const Buffer *indices_for(SpriteBatch *sprites) {
    static const uint32_t triangles[INDICES_A_SPRITE] = {0, 1, 2, 2, 1, 3};
    if (sprites->indices.size < sprites->count * sizeof triangles) {
        int room = smaller_int(2 * sprites->count, sprites->capacity);
        if (!mirror_resize(&sprites->indices, room * sizeof triangles)) {
            return NULL;
        }
        uint32_t *indices = (uint32_t *)sprites->indices.bytes;
        for (int i = 0; i < room * INDICES_A_SPRITE; i++) {
            indices[i] = i / INDICES_A_SPRITE * 4 + triangles[i % INDICES_A_SPRITE];
        }
    }
    return mirror_buffer(&sprites->indices);
}

void sprite_batch_catch_up(SpriteBatch *sprites) {
    sprites->corners.spare = sprites->corners.size - 4 * corner_size(sprites) * sprites->count;
    mirror_catch_up(&sprites->corners);
}

static bool draw_from_buffers(SpriteBatch *sprites, DrawRange range, Affine at) {
    sprite_batch_catch_up(sprites);
    const Buffer *corners = mirror_buffer(&sprites->corners), *indices = indices_for(sprites);
    int stride = (int)corner_size(sprites), count = 0;
    const Attribute own[] = {
        {ATTRIBUTE_NAME_POSITION, corners, offsetof(Vertex, x), stride, ATTRIBUTE_FLOAT, 2, false},
        {ATTRIBUTE_NAME_UV, corners, offsetof(Vertex, u), stride, ATTRIBUTE_FLOAT, 2 + sprites->is_layered, false},
        {ATTRIBUTE_NAME_COLOR, corners, stride - sizeof(Color), stride, ATTRIBUTE_BYTE, 4, false},
    };
    Attribute attributes[COUNT_OF(own) + MOST_ATTRIBUTES];
    for (size_t i = 0; i < COUNT_OF(own) - !sprites->has_color; i++) {
        if (!bindings_find(&sprites->bindings, own[i].name)) {
            attributes[count++] = own[i];
        }
    }
    for (int i = 0; i < sprites->bindings.count; i++) {
        const Binding *binding = &sprites->bindings.items[i];
        if (binding->store->count < 4 * sprites->count) {
            return fail("Mesh with attribute '%s' attached to this SpriteBatch has too few vertices", binding->name);
        }
        if (!binding_describe(binding, &attributes[count++])) {
            return false;
        }
    }
    Draw draw = {
        .primitive = PRIMITIVE_TRIANGLES,
        .attributes = attributes,
        .attribute_count = count,
        .indices = indices,
        .wide_indices = true,
        .first = INDICES_A_SPRITE * range.first,
        .count = INDICES_A_SPRITE * range.count,
    };
    return corners && indices && graphics_draw(&draw, sprites->texture, at);
}

static bool draw_sprite_batch(Drawable *drawable, Affine at) {
    SpriteBatch *sprites = (SpriteBatch *)drawable;
    if (sprites->count == 0) {
        return true;
    }
    DrawRange range = draw_range_within(sprites->range, sprites->count);
    bool joins = range.count <= MOST_COPIED_SPRITES && sprites->bindings.count == 0 && may_join_batch(sprites->texture);
    return joins ? copy_to_batch(sprites, range, at) : draw_from_buffers(sprites, range, at);
}

static bool set_capacity(SpriteBatch *sprites, int capacity) {
    if (capacity > MOST_SPRITES) {
        return fail("Too many sprites: the limit is %d.", MOST_SPRITES);
    }
    sprites->capacity = capacity;
    return true;
}

// Games ask for far more sprites than they add, so memory is taken only as they do.
static bool make_room(SpriteBatch *sprites) {
    if (sprites->count == sprites->capacity && !set_capacity(sprites, 2 * sprites->capacity)) {
        return false;
    }
    int room = smaller_int(larger_int(4 * sprites->count, FIRST_ROOM), sprites->capacity);
    return mirror_resize(&sprites->corners, 4 * corner_size(sprites) * room);
}

SpriteBatch *sprite_batch_create(LoveTexture *texture, int capacity, BufferUsage usage) {
    SpriteBatch *sprites = NEW_OBJECT(SpriteBatch, &sprite_batch_type);
    sprites->drawable.draw = draw_sprite_batch;
    sprites->texture = object_retain(texture);
    sprites->corners = (Mirror){.kind = BUFFER_VERTICES, .usage = usage};
    sprites->indices = (Mirror){.kind = BUFFER_INDICES, .usage = BUFFER_STATIC};
    sprites->is_layered = texture->setup.kind == TEXTURE_ARRAY;
    sprites->is_inside = true;
    sprites->color = COLOR_WHITE;
    if (!(capacity > 0 ? set_capacity(sprites, capacity) : fail("Invalid SpriteBatch size."))) {
        object_release(sprites);
        return NULL;
    }
    return sprites;
}

bool sprite_batch_put(SpriteBatch *sprites, int number, const Quad *quad, int layer, Affine at) {
    if (number < 0 || number > sprites->capacity) {
        return fail("Invalid sprite index: %d", number);
    }
    if (sprites->is_layered && (layer < 0 || layer >= sprites->texture->setup.slices)) {
        return fail("Invalid layer: %d (Texture has %d layers)", layer + 1, sprites->texture->setup.slices);
    }
    if (number > sprites->count) {
        return true; // It would be replaced before it could be drawn.
    }
    size_t stride = corner_size(sprites), start = 4 * stride * (number == 0 ? sprites->count : number - 1);
    if (start == sprites->corners.size && !make_room(sprites)) {
        return false;
    }
    sprites->count += number == 0;
    uint8_t *bytes = mirror_change(&sprites->corners, start, 4 * stride);
    QuadCorners placed =
        quad_corners((Patch){NULL, quad->left, quad->top, quad->right, quad->bottom}, at, quad->width, quad->height);
    const Lanes corners[] = {placed.top_left, placed.bottom_left, placed.top_right, placed.bottom_right};
    Color color = sprites->color;
    bool is_layered = sprites->is_layered;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++, bytes += stride) {
        memcpy(bytes, &corners[i], sizeof corners[i]);
        memcpy(bytes + stride - sizeof color, &color, sizeof color);
        if (is_layered) {
            ((LayeredVertex *)bytes)->layer = (float)layer;
        }
    }
    sprites->is_inside &= quad->is_inside;
    return true;
}
