#include "api/love/graphics/vertices.h"

#include "base/memory.h"
#include "base/numbers.h"

bool transfer_begin(Transfer *transfer, LoveTexture *texture, bool is_inside, Affine at) {
    Paint paint = graphics_solid();
    if (texture && !(is_inside ? graphics_paint : graphics_paint_alone)(texture, &texture->whole, &paint)) {
        return false;
    }
    Patch patch = paint.patch;
    *transfer = (Transfer){
        patch.texture,
        paint.filter,
        at,
        patch.left,
        patch.top,
        patch.right - patch.left,
        patch.bottom - patch.top,
        graphics.state.tint,
    };
    return true;
}

bool draw_vertices(Primitive primitive, const Vertex *vertices, int count, LoveTexture *texture, Affine at) {
    Attribute attributes[VERTEX_ATTRIBUTES];
    vertex_describe(NULL, attributes);
    Draw draw = {.primitive = primitive, .attributes = attributes, .attribute_count = VERTEX_ATTRIBUTES};
    for (int first = 0; first < count; first += draw.count) {
        draw.count = smaller_int(count - first, 4 * BATCH_QUADS);
        draw.vertices = vertices + first;
        draw.vertices_size = draw.count * sizeof *vertices;
        if (!graphics_draw(&draw, texture, at)) {
            return false;
        }
    }
    return true;
}
