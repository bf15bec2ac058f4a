// The window as love.graphics sees it, the end of a frame, and what the frame cost.
#include <ctype.h>

#include "api/love/frame.h"
#include "api/love/graphics/canvas.h"
#include "api/love/graphics/fields.h"
#include "api/love/image/image_data.h"
#include "gfx/back_buffer.h"
#include "script/values.h"

static const char *const REQUESTS = "screenshot requests";

static bool has_requests;
static GfxCounts counts_at_present;
static uint64_t switches_at_present;

/// isCreated() -> created: boolean
/// isActive() -> active: boolean
static bool is_created(void) {
    return frame_surface.open;
}

/// isGammaCorrect() -> correct: boolean
static bool is_gamma_correct(void) {
    return graphics.gamma_correct;
}

/// getWidth() -> width: integer
static int get_width(void) {
    return frame_surface.width;
}

/// getHeight() -> height: integer
static int get_height(void) {
    return frame_surface.height;
}

/// getDimensions() -> width: integer, height: integer
static void get_dimensions(int *width, int *height) {
    *width = frame_surface.width;
    *height = frame_surface.height;
}

/// getPixelWidth() -> width: integer
static int get_pixel_width(void) {
    return frame_surface.pixel_width;
}

/// getPixelHeight() -> height: integer
static int get_pixel_height(void) {
    return frame_surface.pixel_height;
}

/// getPixelDimensions() -> width: integer, height: integer
static void get_pixel_dimensions(int *width, int *height) {
    *width = frame_surface.pixel_width;
    *height = frame_surface.pixel_height;
}

/// getDPIScale() -> scale
static double get_dpi_scale(void) {
    return frame_surface.dpi_scale;
}

// Pushes the encoding that a file's extension names.
static void push_encoding(lua_State *L, const char *name) {
    const char *dot = strrchr(name, '.');
    luaL_Buffer extension;
    luaL_buffinit(L, &extension);
    for (const char *letter = dot ? dot + 1 : ""; *letter; letter++) {
        luaL_addchar(&extension, tolower((unsigned char)*letter));
    }
    luaL_pushresult(&extension);
    love_check_enum(L, lua_gettop(L), &image_encoding_enum);
}

/// captureScreenshot(...)
static int capture_screenshot(lua_State *L) {
    const Proxy *proxy = love_to_proxy(L, 1);
    if (lua_isstring(L, 1)) {
        push_encoding(L, lua_tostring(L, 1));
    } else if (!lua_isfunction(L, 1) && !(proxy && strcmp(proxy->type->name, "Channel") == 0)) {
        return love_type_error(L, 1, "function, string, or Channel");
    }
    luaL_findtable(L, LUA_REGISTRYINDEX, REQUESTS, 1);
    lua_pushvalue(L, 1);
    lua_rawseti(L, -2, (int)lua_objlen(L, -2) + 1);
    has_requests = true;
    return 0;
}

// The request and then the ImageData are on top of the stack.
static void deliver(lua_State *L) {
    if (lua_isfunction(L, -2)) {
        lua_call(L, 1, 0);
    } else if (lua_isuserdata(L, -2)) {
        lua_getfield(L, -2, "push");
        lua_insert(L, -3);
        lua_call(L, 2, 0);
    } else {
        lua_getfield(L, -1, "encode");
        lua_insert(L, -2);
        push_encoding(L, lua_tostring(L, -3));
        lua_pushvalue(L, -4);
        if (lua_pcall(L, 3, 0, 0) != LUA_OK) {
            warn("The screenshot could not be saved: %s", lua_tostring(L, -1));
        }
    }
}

static void take_screenshots(lua_State *L) {
    luaL_findtable(L, LUA_REGISTRYINDEX, REQUESTS, 0);
    int requests = lua_gettop(L), count = (int)lua_objlen(L, requests);
    lua_pushnil(L);
    lua_setfield(L, LUA_REGISTRYINDEX, REQUESTS);
    has_requests = false;
    back_buffer_keep();
    for (int i = 1; i <= count; i++) {
        Bitmap bitmap = back_buffer_read_kept();
        lua_rawgeti(L, requests, i);
        love_push_new(L,
                      image_data_adopt((Pixels){bitmap.width, bitmap.height, PIXEL_RGBA8, (uint8_t *)bitmap.pixels}));
        deliver(L);
        lua_settop(L, requests);
    }
}

/// present(...)
static int present(lua_State *L) {
    if (!frame_surface.open) {
        return 0;
    }
    if (graphics.state.canvases) {
        return luaL_error(L, "present cannot be called while a Canvas is active.");
    }
    batch_flush();
    if (has_requests) {
        take_screenshots(L);
    }
    frame_present(L);
    counts_at_present = gfx_counts;
    switches_at_present = canvas_switches;
    return 0;
}

/// getStats(...)
static int get_stats(lua_State *L) {
    GfxCounts counts = batch_counts_if_flushed();
    fields_begin(L, 1, 8);
    values_set_number(L, "drawcalls", counts.draws - counts_at_present.draws);
    values_set_number(L, "drawcallsbatched", counts.quads_joined - counts_at_present.quads_joined);
    values_set_number(L, "shaderswitches", counts.program_switches - counts_at_present.program_switches);
    values_set_number(L, "canvasswitches", canvas_switches - switches_at_present);
    values_set_number(L, "canvases", texture_tally.canvases);
    values_set_number(L, "images", texture_tally.images);
    values_set_number(L, "fonts", graphics.font_count);
    values_set_number(L, "texturememory", texture_tally.bytes);
    return 1;
}

#include "api/love/graphics/screen_api.bindings.h"
