// love.graphics: the state that its functions share, and the ways in which anything gets drawn.
#pragma once

#include "api/love/enum.h"
#include "api/love/math/matrix.h"
#include "api/love/object.h"
#include "gfx/draw.h"
#include "gfx/picture.h"
#include "gfx/state.h"

typedef struct {
    float channel[4]; // RED, GREEN, BLUE and ALPHA.
} Rgba;

typedef enum { LINE_SMOOTH, LINE_ROUGH } LineStyle;
typedef enum { JOIN_MITER, JOIN_NONE, JOIN_BEVEL } LineJoin;

typedef enum {
    MODE_ALPHA,
    MODE_ADD,
    MODE_SUBTRACT,
    MODE_MULTIPLY,
    MODE_LIGHTEN,
    MODE_DARKEN,
    MODE_SCREEN,
    MODE_REPLACE,
    MODE_NONE
} BlendMode;

typedef struct Shader Shader;
typedef struct Canvases Canvases;

// What push("all") saves, beside the transform.
typedef struct {
    Color tint; // `color`, as vertices hold it.
    Rgba color, background;
    float line_width, point_size;
    LineStyle line_style;
    LineJoin line_join;
    Object *font; // A reference, to be set with OBJECT_ASSIGN. NULL stands for the default font.
    Shader *shader;
    Canvases *canvases; // NULL for the window.
    Sampling default_sampling;
    Cull mesh_cull;
    Region scissor; // In units, not pixels.
    Compare stencil_test;
    int stencil_value;
    bool has_scissor;
    unsigned char masked_channels;
    BlendMode blend_mode;
    bool is_premultiplied;
    Compare depth_test;
    bool depth_writes, wireframe, clockwise;
} GraphicsState;

// What every push saves. A Transform with depth or perspective is kept apart and applied by the GPU after `affine`, so
// that drawing need know of nothing but `affine`.
typedef struct {
    Affine affine;
    float pixel_scale; // About how many units one becomes, by which curves and smooth lines choose their detail.
    bool is_deep;
    Matrix deep;
} Place;

extern struct Graphics {
    Place place;
    GraphicsState state;
    bool may_share;     // Whether nothing could tell a picture in the atlas from one on its own.
    bool gamma_correct; // Colours are then given as sRGB, and blended as linear.
    float dpi_scale;    // Of the canvas or window being drawn on.
    Lanes view;         // What can be seen, as its left and top negated, right and bottom. A shader may see anything.
    int font_count;     // For getStats.
} graphics;

// Fails, in LÖVE's words, unless there is a window. For constructors.
bool graphics_need_window(void);

// Transforms.

// Does `inner` first, and then `outer`.
static inline Affine affine_product(Affine outer, Affine inner) {
    return (Affine){
        outer.a * inner.a + outer.c * inner.b,
        outer.b * inner.a + outer.d * inner.b,
        outer.a * inner.c + outer.c * inner.d,
        outer.b * inner.c + outer.d * inner.d,
        outer.a * inner.tx + outer.c * inner.ty + outer.tx,
        outer.b * inner.tx + outer.d * inner.ty + outer.ty,
    };
}

// A drawing's own placement, and then the current transform.
static inline Affine graphics_at(Affine placement) {
    return affine_product(graphics.place.affine, placement);
}

// `at`, and then any depth or perspective that the current transform has.
static inline Matrix graphics_matrix(Affine at) {
    Matrix flat = matrix_of_affine(at);
    return graphics.place.is_deep ? matrix_product(&graphics.place.deep, &flat) : flat;
}

// To draw at a Transform: keep graphics.place, apply the matrix, draw at graphics.place.affine, and set the place back.
void graphics_apply_matrix(const Matrix *matrix);
void graphics_set_place(const Place *place);

// Colours.

static inline Color color_of_fractions(Lanes fractions) {
    WholeLanes bytes = __builtin_convertvector(fractions * 255, WholeLanes);
    return COLOR(bytes[RED], bytes[GREEN], bytes[BLUE], bytes[ALPHA]);
}

static inline Lanes lanes_of_rgba(Rgba rgba) {
    return (Lanes){rgba.channel[RED], rgba.channel[GREEN], rgba.channel[BLUE], rgba.channel[ALPHA]};
}

static inline Color color_of_rgba(Rgba rgba) {
    return color_of_fractions(lanes_clamp(lanes_of_rgba(rgba), 0, 1));
}

// Unchanged unless the game is gamma-correct.
static inline Rgba graphics_in_linear_light(Rgba color) {
    const float *channel = color.channel;
    return !graphics.gamma_correct ? color
                                   : (Rgba){{color_to_linear(channel[RED]), color_to_linear(channel[GREEN]),
                                             color_to_linear(channel[BLUE]), channel[ALPHA]}};
}

// A vertex's own colour times the current one, mixed as linear light if the game is gamma-correct.
Color graphics_tinted(const Rgba *own);

// Things to draw.

typedef struct Drawable {
    Object object;
    // `at` includes the current transform. It may fail, if it has drawn nothing, and must not call Lua.
    bool (*draw)(struct Drawable *drawable, Affine at);
} Drawable;

typedef struct {
    Object object;
    float width, height;
    float left, top, right, bottom; // Texture coordinates.
    bool is_inside;                 // Whether they all lie from 0 to 1.
    int layer;                      // From 0.
    double viewport[4], reference_width, reference_height;
} Quad;

// An Image or a Canvas.
typedef struct {
    Drawable drawable;
    Filter shared_filter; // 0 unless it may be drawn from the atlas.
    Picture picture;      // Only for an image that is small and plain enough for that.
    Quad whole;           // Not an object. Its size is the texture's, in units.
    Texture *own;         // Ask love_texture_own for this.
    TextureSetup setup;
    Sampling sampling;
    bool is_readable;
} LoveTexture;

extern const ObjectType drawable_type, texture_type, quad_type;
extern const Enum filter_mode_enum; // For Smoothing.

// Drawing through the batch.

// Where a quad's texels come from. Good until another is asked for.
typedef struct {
    Patch patch;
    Filter filter;
} Paint;

bool graphics_paint_alone(LoveTexture *texture, const Quad *quad, Paint *paint);

// For one quad of the batch. `quad` may be `&texture->whole`. Fails if the texture cannot be drawn now.
static inline bool graphics_paint(LoveTexture *texture, const Quad *quad, Paint *paint) {
    if (__builtin_expect(!(texture->shared_filter && graphics.may_share && quad->is_inside), 0)) {
        return graphics_paint_alone(texture, quad, paint);
    }
    Patch all = picture_patch(&texture->picture);
    Lanes start = {all.left, all.top, all.left, all.top}, end = {all.right, all.bottom, all.right, all.bottom};
    Lanes part = start + (Lanes){quad->left, quad->top, quad->right, quad->bottom} * (end - start);
    *paint = (Paint){{all.texture, part[0], part[1], part[2], part[3]}, texture->shared_filter};
    return true;
}

// Whether the rectangle from the origin to (width, height) lies wholly to one side of what can be seen.
static inline bool graphics_is_out_of_sight(Affine at, float width, float height) {
    Lanes sides = (Lanes){at.a, at.b, at.c, at.d} * (Lanes){width, width, height, height};
    Lanes across = __builtin_shufflevector(-sides, sides, 0, 1, 4, 5),
          down = __builtin_shufflevector(-sides, sides, 2, 3, 6, 7);
    Lanes origin = {at.tx, at.ty, at.tx, at.ty};
    Lanes nearest =
        __builtin_shufflevector(-origin, origin, 0, 1, 4, 5) + lanes_below_zero(across) + lanes_below_zero(down);
    return lanes_any(nearest > graphics.view);
}

// That rectangle. `at` includes the current transform.
static inline void graphics_quad(Paint paint, Affine at, float width, float height, Color color) {
    if (!graphics_is_out_of_sight(at, width, height)) {
        batch_transformed(paint.patch, paint.filter, at, width, height, color);
    }
}

static inline Paint graphics_solid(void) {
    return graphics.may_share ? (Paint){atlas_white(), FILTER_EITHER}
                              : (Paint){{.texture = texture_white(TEXTURE_2D)}, FILTER_OWN};
}

// Drawing past the batch.

// Sets the draw's texture (unless NULL), transform, tint and point size, and draws it. The caller sets `cull`.
bool graphics_draw(Draw *draw, LoveTexture *texture, Affine at);
// A rectangle of video, from its Y, Cb and Cr planes: PIXEL_R8 textures, each sampled in its own way.
bool graphics_draw_video(Texture *const planes[3], Affine at, float width, float height);
