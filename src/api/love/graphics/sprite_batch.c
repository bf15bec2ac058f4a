#include "api/love/graphics/sprite_batch.h"

#include "api/love/graphics/vertices.h"
#include "base/memory.h"

enum { MOST_COPIED_SPRITES = 64, INDICES_A_SPRITE = 6 };

// A sprite's corners are top left, bottom left, top right and bottom right, which attached attributes rely on.
typedef struct {
    float x, y;
    Color color;
    float u, v;
    float layer[]; // One, if the batch is layered.
} Corner;

static size_t corner_size(const SpriteBatch *sprites) {
    return sizeof(Corner) + sprites->is_layered * sizeof(float);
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
    static const int way_round[] = {2, 0, 1, 3};
    Transfer transfer;
    if (!transfer_begin(&transfer, sprites->texture, sprites->is_inside, at)) {
        return false;
    }
    const Corner *corners = (const Corner *)sprites->corners.bytes + 4 * range.first;
    Vertex *vertex = batch_quads(transfer.texture, transfer.filter, range.count);
    for (int sprite = 0; sprite < range.count; sprite++, corners += 4) {
        for (int i = 0; i < 4; i++) {
            const Corner *own = corners + way_round[i];
            Color color = sprites->has_color ? own->color : COLOR_WHITE;
            *vertex++ = transfer_vertex(&transfer, (Vertex){own->x, own->y, own->u, own->v, color});
        }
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
    sprites->corners.spare = 4 * corner_size(sprites) * (sprites->capacity - sprites->count);
    mirror_catch_up(&sprites->corners);
}

static bool draw_from_buffers(SpriteBatch *sprites, DrawRange range, Affine at) {
    sprite_batch_catch_up(sprites);
    const Buffer *corners = mirror_buffer(&sprites->corners), *indices = indices_for(sprites);
    int stride = (int)corner_size(sprites), count = 0;
    const Attribute own[] = {
        {ATTRIBUTE_NAME_POSITION, corners, offsetof(Corner, x), stride, ATTRIBUTE_FLOAT, 2, false},
        {ATTRIBUTE_NAME_UV, corners, offsetof(Corner, u), stride, ATTRIBUTE_FLOAT, 2 + sprites->is_layered, false},
        {ATTRIBUTE_NAME_COLOR, corners, offsetof(Corner, color), stride, ATTRIBUTE_BYTE, 4, false},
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
    return corners && indices && graphics_draw(draw, sprites->texture, at);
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
    return mirror_resize(&sprites->corners, 4 * corner_size(sprites) * capacity);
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
    if (number == 0 && sprites->count == sprites->capacity && !set_capacity(sprites, 2 * sprites->capacity)) {
        return false;
    }
    size_t stride = corner_size(sprites), index = number == 0 ? sprites->count++ : number - 1;
    uint8_t *bytes = mirror_change(&sprites->corners, 4 * stride * index, 4 * stride);
    float across_x = at.a * quad->width, across_y = at.b * quad->width;
    float down_x = at.c * quad->height, down_y = at.d * quad->height;
    float left = quad->left, top = quad->top, right = quad->right, bottom = quad->bottom;
    Color color = sprites->color;
    *(Corner *)bytes = (Corner){at.tx, at.ty, color, left, top};
    *(Corner *)(bytes + stride) = (Corner){down_x + at.tx, down_y + at.ty, color, left, bottom};
    *(Corner *)(bytes + 2 * stride) = (Corner){across_x + at.tx, across_y + at.ty, color, right, top};
    *(Corner *)(bytes + 3 * stride) =
        (Corner){across_x + down_x + at.tx, across_y + down_y + at.ty, color, right, bottom};
    for (int i = 0; sprites->is_layered && i < 4; i++) {
        ((Corner *)(bytes + i * stride))->layer[0] = (float)layer;
    }
    sprites->is_inside &= quad->is_inside;
    return true;
}
