#include "gfx/batch.h"

#include <stddef.h>

#include "base/memory.h"
#include "gfx/bound.h"
#include "gfx/pipeline.h"
#include "gfx/stream.h"

enum { QUAD_SIZE = 4 * sizeof(Vertex) };

_Static_assert(STREAM_GRAIN % QUAD_SIZE == 0, "Uploads must lie whole quads apart.");

typedef struct {
    const Texture *texture;
    Filter filter;
    int layer;
    int vertex_end, end; // One past its last vertex, and its last index.
} Run;

typedef struct {
    bool is_due;
    Color color;
} Clearing;

typedef struct {
    size_t indices; // Where they start, in the buffer that is bound for them.
    Index first;    // That of the first vertex.
} Upload;

static Run runs[BATCH_QUADS];
static int run_count, layer;
static Clearing clearing; // Comes before the runs.
static size_t pointed_at; // Where in the stream the vertex array's first vertex is.
static GLuint index_buffer, nearest_sampler, linear_sampler;

// How the last picture was finished.
static struct {
    bool is_intact; // Nothing has been drawn on its canvas since.
    GfxState state;
    Clearing clearing;
    uint64_t edition;
    int run_count;
    Run runs[COUNT_OF(runs)];
    Vertex vertices[BATCH_VERTICES];
} finished;

_Alignas(64) Vertex batch_vertices[];
_Alignas(64) Index batch_indices[];
struct Batch batch = {.next = batch_vertices, .end = batch_vertices + BATCH_VERTICES};

static GLuint create_sampler(GLint filter) {
    GLuint sampler = 0;
    glGenSamplers(1, &sampler);
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, filter);
    glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, filter);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return sampler;
}

// Every quad has the same two triangles, so the indices are written once and for all.
static void create_indices(void) {
    Index indices[INDICES_A_QUAD * BATCH_QUADS + 2];
    indices_repeat(indices, quad_indices(0, 1, 2, 3), quad_indices(4, 4, 4, 4), BATCH_QUADS);
    glGenBuffers(1, &index_buffer);
    batch_bind_indices();
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
}

void batch_bind_indices(void) {
    bind_indices(index_buffer);
}

void batch_start(void) {
    bind_vertex_array(&batch_array);
    create_indices();
    stream_start();
    pointed_at = SIZE_MAX;
    glEnableVertexAttribArray(ATTRIBUTE_POSITION);
    glEnableVertexAttribArray(ATTRIBUTE_UV);
    glEnableVertexAttribArray(ATTRIBUTE_COLOR);
    nearest_sampler = create_sampler(GL_NEAREST);
    linear_sampler = create_sampler(GL_LINEAR);
    batch_discard();
}

void batch_stop(void) {
    glDeleteSamplers(1, &nearest_sampler);
    glDeleteSamplers(1, &linear_sampler);
    stream_stop();
    delete_buffer(index_buffer);
}

void batch_discard(void) {
    batch.next = batch_vertices;
    batch.end = batch_vertices + BATCH_VERTICES;
    batch.texture = NULL;
    batch.filter = 0;
    batch.indexed = batch.index_count = run_count = 0;
    clearing.is_due = false;
}

void batch_cover(Color color) {
    batch_discard();
    clearing = (Clearing){true, color};
}

static int start_of(const Run *run) {
    return run > runs ? run[-1].end : 0;
}

static int vertex_count(void) {
    return (int)(batch.next - batch_vertices);
}

// Joins the last one if it can, since whatever interrupted that may have come to nothing.
static void close_run(void) {
    int end = batch.index_count + (vertex_count() - batch.indexed) / 4 * INDICES_A_QUAD;
    Run *run = runs + run_count;
    if (end == start_of(run)) {
        return;
    }
    if (run_count > 0 && run[-1].texture == batch.texture && run[-1].filter & batch.filter && run[-1].layer == layer) {
        run[-1].filter &= batch.filter;
        run[-1].vertex_end = vertex_count();
        run[-1].end = end;
    } else {
        runs[run_count++] = (Run){batch.texture, batch.filter, layer, vertex_count(), end};
    }
}

static void point_at(size_t start, int stride, int texture_coordinates) {
    stream_bind();
    glVertexAttribPointer(ATTRIBUTE_POSITION, 2, GL_FLOAT, false, stride, gl_offset(start));
    glVertexAttribPointer(ATTRIBUTE_UV, texture_coordinates, GL_FLOAT, false, stride,
                          gl_offset(start + offsetof(Vertex, u)));
    glVertexAttribPointer(ATTRIBUTE_COLOR, 4, GL_UNSIGNED_BYTE, true, stride,
                          gl_offset(start + stride - sizeof(Color)));
}

// Sends the vertices, and the indices if any lattice has its own. Pointing anew costs the driver more than a small draw
// does, so vertices that the indices can still reach are left to them.
static Upload upload(const void *vertices, int stride, int texture_coordinates) {
    enum { AT_ONCE = sizeof(QuadIndices) / sizeof(Index) };
    if (batch.index_count > 0) {
        batch_index_up_to(vertex_count());
    }
    size_t size = (size_t)vertex_count() * stride, start = 0;
    int lots = (batch.index_count + AT_ONCE - 1) / AT_ONCE;
    char *room = stream_open(size + lots * sizeof(QuadIndices), &start);
    bool is_flat = stride == sizeof(Vertex);
    bool is_in_reach = is_flat && start >= pointed_at && start - pointed_at + size <= BATCH_QUADS * QUAD_SIZE;
    Index first = is_in_reach ? (Index)((start - pointed_at) / sizeof(Vertex)) : 0;
    memcpy(room, vertices, size);
    for (int i = 0; i < lots; i++) {
        QuadIndices lot;
        memcpy(&lot, batch_indices + i * AT_ONCE, sizeof lot);
        lot += first;
        memcpy(room + size + i * sizeof lot, &lot, sizeof lot);
    }
    stream_close();
    if (!is_in_reach) {
        point_at(start, stride, texture_coordinates);
        pointed_at = is_flat ? start : SIZE_MAX;
    }
    if (lots > 0) {
        stream_bind_as_indices();
        return (Upload){start + size, first};
    }
    batch_bind_indices();
    return (Upload){first / 4 * INDICES_A_QUAD * sizeof(Index), first};
}

static Upload upload_with_layers(void) {
    static LayeredVertex layered[BATCH_VERTICES];
    int count = 0;
    for (const Run *run = runs; run < runs + run_count; run++) {
        for (; count < run->vertex_end; count++) {
            Vertex flat = batch_vertices[count];
            layered[count] = (LayeredVertex){flat.x, flat.y, flat.u, flat.v, run->layer, flat.color};
        }
    }
    return upload(layered, sizeof *layered, 3);
}

static int quads_in(int indices) {
    return (indices + INDICES_A_QUAD - 1) / INDICES_A_QUAD;
}

static void draw_runs(void) {
    bool has_layers = false;
    for (const Run *run = runs; run < runs + run_count; run++) {
        has_layers |= run->layer != 0;
    }
    bind_vertex_array(&batch_array);
    Upload sent = has_layers ? upload_with_layers() : upload(batch_vertices, sizeof(Vertex), 2);
    for (const Run *run = runs, *last = runs + run_count - 1; run <= last; run++) {
        int first = start_of(run), first_vertex = run > runs ? run[-1].vertex_end : 0;
        while (run < last && run[1].texture == run->texture && run[1].filter == run->filter) {
            run++;
        }
        pipeline_prepare(&(Draw){.texture = run->texture});
        bind_sampler(run->filter & FILTER_NEAREST ? nearest_sampler : run->filter & FILTER_LINEAR ? linear_sampler : 0);
        // Without the range, some drivers would read the indices back to find it.
        glDrawRangeElements(GL_TRIANGLES, sent.first + first_vertex, sent.first + run->vertex_end - 1, run->end - first,
                            GL_UNSIGNED_SHORT, gl_offset(sent.indices + first * sizeof(Index)));
        gfx_counts.draws++;
        gfx_counts.quads_joined += quads_in(run->end - first) - 1;
    }
}

static void clear(Color color) {
    float alpha = color_channel(color, ALPHA) / 255.0f, scale = alpha / 255;
    glClearBufferfv(GL_COLOR, 0,
                    (const float[]){color_channel(color, RED) * scale, color_channel(color, GREEN) * scale,
                                    color_channel(color, BLUE) * scale, alpha});
}

void batch_flush(void) {
    if (batch.next == batch_vertices && !clearing.is_due) {
        batch.filter = 0;
        return;
    }
    close_run();
    if ((clearing.is_due || run_count > 0) && pipeline_is_started()) {
        finished.is_intact &= pipeline_state()->canvas != finished.state.canvas;
        if (clearing.is_due) {
            clear(clearing.color);
        }
        if (run_count > 0) {
            draw_runs();
        }
    }
    batch_discard();
}

// Of the canvas's texture and those of the runs.
static uint64_t latest_edition(void) {
    uint64_t latest = pipeline_wanted.canvas->texture->edition;
    for (const Run *run = runs; run < runs + run_count; run++) {
        latest = run->texture && run->texture->edition > latest ? run->texture->edition : latest;
    }
    return latest;
}

static bool repeats_finished(void) {
    bool same = batch.index_count == 0 && clearing.is_due && finished.clearing.is_due &&
                clearing.color == finished.clearing.color && run_count == finished.run_count &&
                latest_edition() == finished.edition && pipeline_state_is_like(&finished.state);
    for (int i = 0; same && i < run_count; i++) {
        Run now = runs[i], then = finished.runs[i];
        same =
            now.texture == then.texture && now.filter == then.filter && now.layer == then.layer && now.end == then.end;
    }
    return same && memcmp(batch_vertices, finished.vertices, vertex_count() * sizeof(Vertex)) == 0;
}

bool batch_finish_picture(void) {
    close_run();
    bool is_idle = !clearing.is_due && run_count == 0;
    if (finished.is_intact && pipeline_wanted.canvas == finished.state.canvas && (is_idle || repeats_finished())) {
        gfx_counts.draws += run_count; // A game's figures do not depend on this saving.
        batch_discard();
        return false;
    }
    finished.state = *pipeline_state();
    finished.state.canvas = pipeline_wanted.canvas;
    finished.clearing = clearing;
    finished.edition = latest_edition();
    finished.run_count = run_count;
    memcpy(finished.runs, runs, run_count * sizeof(Run));
    memcpy(finished.vertices, batch_vertices, vertex_count() * sizeof(Vertex));
    bool is_all_quads = batch.index_count == 0;
    batch_flush();
    finished.is_intact = is_all_quads;
    return true;
}

void batch_interrupt(void) {
    close_run();
    batch.filter = 0;
}

void batch_begin_run(const Texture *texture, Filter filter, int count) {
    batch_interrupt();
    pipeline_settle();
    if (batch.end - batch.next < count) {
        batch_flush();
    }
    batch.texture = texture;
    batch.filter = filter;
    layer = texture && texture->setup.kind == TEXTURE_ARRAY ? layer : 0;
}

void batch_set_layer(int new_layer) {
    if (new_layer != layer) {
        batch_interrupt();
        layer = new_layer;
    }
}

unsigned batch_draw_count(void) {
    return (unsigned)gfx_counts.draws;
}

GfxCounts batch_counts_if_flushed(void) {
    batch_interrupt();
    GfxCounts counts = gfx_counts;
    counts.draws += run_count;
    counts.quads_joined += quads_in(start_of(runs + run_count)) - run_count;
    return counts;
}
