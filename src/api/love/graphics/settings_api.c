// The colours, and the rest of what push("all") saves.
#include "api/love/graphics/canvas.h"
#include "api/love/graphics/fields.h"
#include "api/love/graphics/settings.h"

typedef enum { ALPHA_MULTIPLY, ALPHA_PREMULTIPLIED } BlendAlpha;
typedef enum { WINDING_CLOCKWISE, WINDING_COUNTERCLOCKWISE } Winding;

static const Enum blend_mode_enum =
    ENUM("blend mode", "alpha", "add", "subtract", "multiply", "lighten", "darken", "screen", "replace", "none");
static const Enum blend_alpha_enum = ENUM("blend alpha mode", "alphamultiply", "premultiplied");
static const Enum cull_mode_enum = ENUM("cull mode", "none", "back", "front");
static const Enum winding_enum = ENUM("vertex winding", "cw", "ccw");
static const Enum stencil_action_enum =
    ENUM("stencil draw action", NULL, "replace", "increment", "decrement", "incrementwrap", "decrementwrap", "invert");

/// reset()
static void reset(void) {
    settings_reset();
}

static inline void take_color(float red, float green, float blue, float alpha) {
    Lanes color = lanes_clamp((Lanes){red, green, blue, alpha}, 0, 1);
    memcpy(&graphics.state.color, &color, sizeof color);
    graphics.state.tint = color_of_fractions(color);
}

/// setColor(...)
static int set_color_from_stack(lua_State *L) {
    Rgba color = fields_check_color(L, 1);
    take_color(color.channel[RED], color.channel[GREEN], color.channel[BLUE], color.channel[ALPHA]);
    return 0;
}

/// setColor(red, green, blue, alpha = 1)
static void set_color(double red, double green, double blue, double alpha) {
    take_color(red, green, blue, alpha);
}

/// setColor(color: tuple)
static Outcome set_color_from_table(Tuple color) {
    if (color.at[BLUE] == LEFT_OUT) {
        return OUTCOME_UNFIT;
    }
    set_color(color.at[RED], color.at[GREEN], color.at[BLUE], color.at[ALPHA] == LEFT_OUT ? 1 : color.at[ALPHA]);
    return OUTCOME_DONE;
}

static void spread(Rgba color, double *red, double *green, double *blue, double *alpha) {
    *red = color.channel[RED];
    *green = color.channel[GREEN];
    *blue = color.channel[BLUE];
    *alpha = color.channel[ALPHA];
}

/// getColor() -> red, green, blue, alpha
static void get_color(double *red, double *green, double *blue, double *alpha) {
    spread(graphics.state.color, red, green, blue, alpha);
}

/// setBackgroundColor(red, green, blue, alpha = 1)
static void set_background(double red, double green, double blue, double alpha) {
    graphics.state.background = (Rgba){{red, green, blue, alpha}};
}

/// setBackgroundColor(...)
static int set_background_color(lua_State *L) {
    graphics.state.background = fields_check_color(L, 1);
    return 0;
}

/// getBackgroundColor() -> red, green, blue, alpha
static void get_background_color(double *red, double *green, double *blue, double *alpha) {
    spread(graphics.state.background, red, green, blue, alpha);
}

/// setColorMask(red: boolean, green: boolean, blue: boolean, alpha: boolean)
static void set_color_mask(bool red, bool green, bool blue, bool alpha) {
    settings_mask_channels(!red << RED | !green << GREEN | !blue << BLUE | !alpha << ALPHA);
}

/// setColorMask(red: nil, green: nil)
static void clear_color_mask(void) {
    set_color_mask(true, true, true, true);
}

/// getColorMask() -> red: boolean, green: boolean, blue: boolean, alpha: boolean
static void get_color_mask(bool *red, bool *green, bool *blue, bool *alpha) {
    unsigned open = ~(unsigned)graphics.state.masked_channels;
    *red = open >> RED & 1;
    *green = open >> GREEN & 1;
    *blue = open >> BLUE & 1;
    *alpha = open >> ALPHA & 1;
}

/// setBlendMode(mode: BlendMode, alpha: BlendAlpha = "alphamultiply")
static Outcome set_blend_mode(BlendMode mode, BlendAlpha alpha) {
    if (alpha == ALPHA_MULTIPLY && (mode == MODE_MULTIPLY || mode == MODE_LIGHTEN || mode == MODE_DARKEN)) {
        return fail("The '%s' blend mode must be used with premultiplied alpha.", blend_mode_enum.names[mode]);
    }
    graphics.state.blend_mode = mode;
    graphics.state.is_premultiplied = alpha == ALPHA_PREMULTIPLIED;
    settings_apply_rules();
    return OUTCOME_DONE;
}

/// getBlendMode() -> mode: BlendMode, alpha: BlendAlpha
static void get_blend_mode(BlendMode *mode, BlendAlpha *alpha) {
    *mode = graphics.state.blend_mode;
    *alpha = graphics.state.is_premultiplied ? ALPHA_PREMULTIPLIED : ALPHA_MULTIPLY;
}

static bool scissor_size_is_allowed(int width, int height) {
    return (width >= 0 && height >= 0) || fail("Can't set scissor with negative width and/or height.");
}

/// setScissor(x: integer, y: integer, width: integer, height: integer)
static Outcome set_scissor(int x, int y, int width, int height) {
    if (!scissor_size_is_allowed(width, height)) {
        return OUTCOME_FAILED;
    }
    graphics.state.scissor = (Region){x, y, width, height};
    graphics.state.has_scissor = true;
    settings_apply_rules();
    return OUTCOME_DONE;
}

/// setScissor(x: nil, y: nil, width: nil, height: nil)
static void clear_scissor(void) {
    graphics.state.has_scissor = false;
    settings_apply_rules();
}

/// intersectScissor(x: integer, y: integer, width: integer, height: integer)
static Outcome intersect_scissor(int x, int y, int width, int height) {
    Region old = graphics.state.has_scissor ? graphics.state.scissor : (Region){0, 0, INT32_MAX, INT32_MAX};
    int left = larger_int(old.x, x), right = smaller_int(old.x + old.width, x + width);
    int top = larger_int(old.y, y), bottom = smaller_int(old.y + old.height, y + height);
    return scissor_size_is_allowed(width, height) &&
           set_scissor(left, top, larger_int(right - left, 0), larger_int(bottom - top, 0));
}

/// getScissor() -> x, y, width, height
static Outcome get_scissor(double *x, double *y, double *width, double *height) {
    *x = graphics.state.scissor.x;
    *y = graphics.state.scissor.y;
    *width = graphics.state.scissor.width;
    *height = graphics.state.scissor.height;
    return graphics.state.has_scissor ? OUTCOME_DONE : OUTCOME_NOTHING;
}

/// stencil(...)
static int stencil(lua_State *L) {
    luaL_checktype(L, 1, LUA_TFUNCTION);
    StencilAction action = love_opt_enum(L, 2, &stencil_action_enum, STENCIL_REPLACE);
    int value = love_opt_integer(L, 3, 1);
    bool is_number = lua_type(L, 4) == LUA_TNUMBER;
    bool keeps = !is_number && !lua_isnoneornil(L, 4) && love_check_boolean(L, 4);
    if (graphics.state.canvases && !graphics.state.canvases->has_stencil) {
        return luaL_error(L, "Drawing to the stencil buffer with a Canvas active requires either stencil=true or a "
                             "custom stencil-type Canvas to be used, in setCanvas.");
    }
    if (!keeps) {
        gfx_clear_depth_and_stencil(NULL, &(int){is_number ? love_check_integer(L, 4) : 0});
    }
    settings_write_stencil(action, value);
    lua_settop(L, 1);
    lua_call(L, 0, 0);
    settings_write_stencil(STENCIL_KEEP, 0);
    return 0;
}

/// setStencilTest(test: CompareMode, value: integer)
static void set_stencil_test(Compare test, int value) {
    graphics.state.stencil_test = test;
    graphics.state.stencil_value = value;
    settings_apply_rules();
}

/// setStencilTest(test: nil)
static void clear_stencil_test(void) {
    set_stencil_test(COMPARE_ALWAYS, 0);
}

/// getStencilTest() -> test: CompareMode, value
static void get_stencil_test(Compare *test, double *value) {
    *test = graphics.state.stencil_test;
    *value = graphics.state.stencil_value;
}

/// setDepthMode(test: CompareMode, writes: boolean)
static void set_depth_mode(Compare test, bool writes) {
    graphics.state.depth_test = test;
    graphics.state.depth_writes = writes;
    settings_apply_rules();
}

/// setDepthMode(test: nil, writes: nil)
static void clear_depth_mode(void) {
    set_depth_mode(COMPARE_ALWAYS, false);
}

/// getDepthMode() -> test: CompareMode, writes: boolean
static void get_depth_mode(Compare *test, bool *writes) {
    *test = graphics.state.depth_test;
    *writes = graphics.state.depth_writes;
}

/// setMeshCullMode(mode: CullMode)
static void set_mesh_cull_mode(Cull mode) {
    graphics.state.mesh_cull = mode;
}

/// getMeshCullMode() -> mode: CullMode
static Cull get_mesh_cull_mode(void) {
    return graphics.state.mesh_cull;
}

/// setFrontFaceWinding(winding: Winding)
static void set_front_face_winding(Winding winding) {
    graphics.state.clockwise = winding == WINDING_CLOCKWISE;
    settings_apply_rules();
}

/// getFrontFaceWinding() -> winding: Winding
static Winding get_front_face_winding(void) {
    return graphics.state.clockwise ? WINDING_CLOCKWISE : WINDING_COUNTERCLOCKWISE;
}

/// setWireframe(on: boolean)
static void set_wireframe(bool on) {
    graphics.state.wireframe = on;
    settings_apply_rules();
}

/// isWireframe() -> on: boolean
static bool is_wireframe(void) {
    return graphics.state.wireframe;
}

/// setDefaultFilter(shrunk: FilterMode, enlarged: FilterMode = shrunk, anisotropy = 1)
static void set_default_filter(Smoothing shrunk, Smoothing enlarged, double anisotropy) {
    graphics.state.default_sampling.shrunk = shrunk;
    graphics.state.default_sampling.enlarged = enlarged;
    graphics.state.default_sampling.anisotropy = anisotropy;
}

/// getDefaultFilter() -> shrunk: FilterMode, enlarged: FilterMode, anisotropy
static void get_default_filter(Smoothing *shrunk, Smoothing *enlarged, double *anisotropy) {
    *shrunk = graphics.state.default_sampling.shrunk;
    *enlarged = graphics.state.default_sampling.enlarged;
    *anisotropy = graphics.state.default_sampling.anisotropy;
}

/// setDefaultMipmapFilter(mode: FilterMode = "none", sharpness = 0)
static void set_default_mipmap_filter(Smoothing mode, double sharpness) {
    graphics.state.default_sampling.between_levels = mode;
    graphics.state.default_sampling.sharpness = sharpness;
}

/// getDefaultMipmapFilter() -> mode: FilterMode, sharpness
static void get_default_mipmap_filter(Smoothing *mode, double *sharpness) {
    *mode = graphics.state.default_sampling.between_levels;
    *sharpness = graphics.state.default_sampling.sharpness;
}

#include "api/love/graphics/settings_api.bindings.h"
