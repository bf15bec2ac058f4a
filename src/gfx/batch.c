#include "gfx/batch.h"

#include <stddef.h>

#include "base/memory.h"
#include "gfx/gl.h"
#include "gfx/pipeline.h"
#include "gfx/stream.h"

enum { INDICES_A_QUAD = 6 };

typedef struct {
    const Texture *texture;
    Filter filter;
    int layer;
    int end; // One past its last quad.
} Run;

typedef struct {
    bool is_due;
    Color color;
} Clearing;

// What a vertex becomes for an array texture.
typedef struct {
    float x, y, u, v, layer;
    Color color;
} LayeredVertex;

// Small enough to stay in the processor's cache between being written and being uploaded.
static _Alignas(64) Vertex vertices[4 * BATCH_QUADS];
static Run runs[BATCH_QUADS];
static int run_count, layer;
static Clearing clearing; // Comes before the runs.
static size_t pointed_at; // Where in the stream the vertex array's first vertex is.
static GLuint vertex_array, index_buffer, nearest_sampler, linear_sampler;

// How the last picture was finished.
static struct {
    bool is_intact; // Nothing has been drawn on its canvas since.
    GfxState state;
    Clearing clearing;
    uint64_t edition;
    int run_count;
    Run runs[COUNT_OF(runs)];
    Vertex vertices[COUNT_OF(vertices)];
} finished;

struct Batch batch = {.next = vertices, .end = vertices + COUNT_OF(vertices)};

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
    static const uint16_t corners[INDICES_A_QUAD] = {0, 1, 2, 0, 2, 3};
    uint16_t indices[INDICES_A_QUAD * BATCH_QUADS];
    for (size_t i = 0; i < COUNT_OF(indices); i++) {
        indices[i] = i / INDICES_A_QUAD * 4 + corners[i % INDICES_A_QUAD];
    }
    glGenBuffers(1, &index_buffer);
    batch_bind_indices();
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
}

void batch_bind_indices(void) {
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, index_buffer);
}

void batch_start(void) {
    glGenVertexArrays(1, &vertex_array);
    pipeline_bind_vertex_array(vertex_array);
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
    glDeleteBuffers(1, &index_buffer);
    glDeleteVertexArrays(1, &vertex_array);
}

void batch_discard(void) {
    batch = (struct Batch){.next = vertices, .end = vertices + COUNT_OF(vertices)};
    run_count = 0;
    clearing.is_due = false;
}

void batch_cover(Color color) {
    batch_discard();
    clearing = (Clearing){true, color};
}

static int start_of(const Run *run) {
    return run > runs ? run[-1].end : 0;
}

// Joins the last one if it can, since whatever interrupted that may have come to nothing.
static void close_run(void) {
    int end = (int)(batch.next - vertices) / 4;
    Run *run = runs + run_count;
    if (end == start_of(run)) {
        return;
    }
    if (run_count > 0 && run[-1].texture == batch.texture && run[-1].filter & batch.filter && run[-1].layer == layer) {
        run[-1].filter &= batch.filter;
        run[-1].end = end;
    } else {
        runs[run_count++] = (Run){batch.texture, batch.filter, layer, end};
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

// These two return which of the indices' quads is the first one uploaded.

// Pointing anew costs the driver more than a small draw does, so quads that the indices can still reach are left to
// them.
static int upload(void) {
    enum { QUAD_SIZE = 4 * sizeof(Vertex) };
    size_t size = (size_t)(batch.next - vertices) * sizeof(Vertex), start = stream_push(vertices, size);
    if (start < pointed_at || (start - pointed_at) % QUAD_SIZE != 0 || start - pointed_at + size > sizeof vertices) {
        point_at(start, sizeof(Vertex), 2);
        pointed_at = start;
    }
    return (int)((start - pointed_at) / QUAD_SIZE);
}

static int upload_with_layers(void) {
    static LayeredVertex layered[COUNT_OF(vertices)];
    int count = 0;
    for (const Run *run = runs; run < runs + run_count; run++) {
        for (; count < 4 * run->end; count++) {
            Vertex flat = vertices[count];
            layered[count] = (LayeredVertex){flat.x, flat.y, flat.u, flat.v, run->layer, flat.color};
        }
    }
    point_at(stream_push(layered, (size_t)count * sizeof *layered), sizeof *layered, 3);
    pointed_at = SIZE_MAX;
    return 0;
}

static void draw_runs(void) {
    bool has_layers = false;
    for (const Run *run = runs; run < runs + run_count; run++) {
        has_layers |= run->layer != 0;
    }
    pipeline_bind_vertex_array(vertex_array);
    int base = has_layers ? upload_with_layers() : upload();
    for (const Run *run = runs, *last = runs + run_count - 1; run <= last; run++) {
        int first = start_of(run);
        while (run < last && run[1].texture == run->texture && run[1].filter == run->filter) {
            run++;
        }
        pipeline_prepare(run->texture, NULL, NULL, 1);
        pipeline_bind_sampler(run->filter & FILTER_NEAREST  ? nearest_sampler
                              : run->filter & FILTER_LINEAR ? linear_sampler
                                                            : 0);
        glDrawElements(GL_TRIANGLES, (run->end - first) * INDICES_A_QUAD, GL_UNSIGNED_SHORT,
                       gl_offset(sizeof(uint16_t) * INDICES_A_QUAD * (base + first)));
        gfx_counts.draws++;
        gfx_counts.quads_joined += run->end - first - 1;
    }
}

static void clear(Color color) {
    float alpha = color_channel(color, ALPHA) / 255.0f, scale = alpha / 255;
    glClearBufferfv(GL_COLOR, 0,
                    (const float[]){color_channel(color, RED) * scale, color_channel(color, GREEN) * scale,
                                    color_channel(color, BLUE) * scale, alpha});
}

void batch_flush(void) {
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
    bool same = clearing.is_due && finished.clearing.is_due && clearing.color == finished.clearing.color &&
                run_count == finished.run_count && latest_edition() == finished.edition &&
                pipeline_state_is_like(&finished.state);
    for (int i = 0; same && i < run_count; i++) {
        Run now = runs[i], then = finished.runs[i];
        same =
            now.texture == then.texture && now.filter == then.filter && now.layer == then.layer && now.end == then.end;
    }
    return same && memcmp(vertices, finished.vertices, (size_t)(batch.next - vertices) * sizeof(Vertex)) == 0;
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
    memcpy(finished.vertices, vertices, (size_t)(batch.next - vertices) * sizeof(Vertex));
    batch_flush();
    finished.is_intact = true;
    return true;
}

void batch_interrupt(void) {
    close_run();
    batch.filter = 0;
}

void batch_begin_run(const Texture *texture, Filter filter, int quads) {
    batch_interrupt();
    pipeline_settle();
    if (batch.end - batch.next < 4 * quads) {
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
    counts.quads_joined += start_of(runs + run_count) - run_count;
    return counts;
}
