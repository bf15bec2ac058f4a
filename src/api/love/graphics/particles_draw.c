#include "api/love/graphics/particles.h"
#include "api/love/graphics/vertices.h"
#include "base/memory.h"
#include "base/numbers.h"

enum { HANDFUL = 256 };

// A block's particles as they are to be drawn: an Affine for each, with its colour and frame.
typedef struct {
    Lanes a, b, c, d, tx, ty;
    WholeLanes color, frame;
} Poses;

// A quad's size, and its corners' texture coordinates.
typedef struct {
    float width, height;
    float left, top, right, bottom;
} Frame;

static Poses *poses;
static Frame *frames;
static size_t pose_capacity, frame_capacity;

static inline Poses pose(const ParticleBlock *block, const Emitter *emitter, Affine at) {
    Lanes sine, cosine;
    lanes_sincos(block->rotation, &sine, &cosine);
    if (emitter->faces_its_way) {
        Lanes speed = lanes_sqrt(block->velocity_x * block->velocity_x + block->velocity_y * block->velocity_y);
        Lanes way_x = lanes_choose(speed > 0, block->velocity_x / speed, lanes_of(1));
        Lanes way_y = lanes_choose(speed > 0, block->velocity_y / speed, lanes_of(0));
        Lanes turned = cosine * way_x - sine * way_y;
        sine = sine * way_x + cosine * way_y;
        cosine = turned;
    }
    sine *= block->size;
    cosine *= block->size;
    Lanes x = block->x - emitter->offset.x * cosine + emitter->offset.y * sine;
    Lanes y = block->y - emitter->offset.x * sine - emitter->offset.y * cosine;
    return (Poses){
        .a = at.a * cosine + at.c * sine,
        .b = at.b * cosine + at.d * sine,
        .c = at.c * cosine - at.a * sine,
        .d = at.d * cosine - at.b * sine,
        .tx = at.a * x + at.c * y + at.tx,
        .ty = at.b * x + at.d * y + at.ty,
        .color = block->color,
        .frame = block->frame,
    };
}

static void prepare(const ParticleSystem *system, const Transfer *transfer) {
    int block_count = (system->count + LANE_COUNT - 1) / LANE_COUNT, frame_count = larger_int(system->quad_count, 1);
    RESERVE(poses, pose_capacity, block_count);
    for (int i = 0; i < block_count; i++) {
        poses[i] = pose(&system->blocks[i], &system->emitter, transfer->at);
    }
    RESERVE(frames, frame_capacity, frame_count);
    for (int i = 0; i < frame_count; i++) {
        const Quad *quad = system->quad_count > 0 ? system->quads[i] : &system->texture->whole;
        Vertex first = transfer_vertex(transfer, (Vertex){.u = quad->left, .v = quad->top});
        Vertex last = transfer_vertex(transfer, (Vertex){.u = quad->right, .v = quad->bottom});
        frames[i] = (Frame){quad->width, quad->height, first.u, first.v, last.u, last.v};
    }
}

// Writes `count` quads, starting with the particle in `slot`, and returns the slot that comes next.
static int write_quads(const ParticleSystem *system, int slot, int count, Color tint, Vertex *corner) {
    int last_frame = larger_int(system->quad_count - 1, 0);
    const ParticleLink *links = system->links;
    for (const Vertex *end = corner + 4 * count; corner < end; corner += 4, slot = links[slot].above) {
        const Poses *block = &poses[(unsigned)slot / LANE_COUNT];
        unsigned lane = (unsigned)slot % LANE_COUNT;
        Frame frame = frames[smaller_int(block->frame[lane], last_frame)];
        Color color = color_product((Color)block->color[lane], tint);
        float x = block->tx[lane], y = block->ty[lane];
        float across_x = block->a[lane] * frame.width, across_y = block->b[lane] * frame.width;
        float down_x = block->c[lane] * frame.height, down_y = block->d[lane] * frame.height;
        corner[0] = (Vertex){x + across_x, y + across_y, frame.right, frame.top, color};
        corner[1] = (Vertex){x, y, frame.left, frame.top, color};
        corner[2] = (Vertex){x + down_x, y + down_y, frame.left, frame.bottom, color};
        corner[3] = (Vertex){x + across_x + down_x, y + across_y + down_y, frame.right, frame.bottom, color};
    }
    return slot;
}

static bool draw_in_batch(const ParticleSystem *system, Affine at) {
    bool is_inside = true;
    for (int i = 0; i < system->quad_count; i++) {
        is_inside &= system->quads[i]->is_inside;
    }
    Transfer transfer;
    if (!transfer_begin(&transfer, system->texture, is_inside, at)) {
        return false;
    }
    prepare(system, &transfer);
    for (int left = system->count, slot = system->bottom; left > 0; left -= HANDFUL) {
        int count = smaller_int(left, HANDFUL);
        slot = write_quads(system, slot, count, transfer.tint, batch_quads(transfer.texture, transfer.filter, count));
    }
    return true;
}

static bool draw_past_batch(const ParticleSystem *system, Affine at) {
    static Vertex vertices[4 * BATCH_QUADS];
    prepare(system, &(Transfer){.at = affine_translation(0, 0), .across = 1, .down = 1});
    for (int left = system->count, slot = system->bottom; left > 0; left -= BATCH_QUADS) {
        int count = smaller_int(left, BATCH_QUADS);
        slot = write_quads(system, slot, count, COLOR_WHITE, vertices);
        if (!draw_vertices(PRIMITIVE_QUADS, vertices, 4 * count, system->texture, at)) {
            return false;
        }
    }
    return true;
}

bool particles_draw(Drawable *drawable, Affine at) {
    const ParticleSystem *system = (ParticleSystem *)drawable;
    return system->count == 0 ||
           (may_join_batch(system->texture) ? draw_in_batch(system, at) : draw_past_batch(system, at));
}
