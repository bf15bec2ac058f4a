// Choosing what is drawn on, and clearing it.
#include "api/love/graphics/canvas.h"
#include "api/love/graphics/fields.h"
#include "api/love/graphics/settings.h"
#include "gfx/driver.h"
#include "script/values.h"

// NULL is the window.
static bool choose(const Choice *choice) {
    Canvases *set = choice ? canvases_find(choice) : NULL;
    if (choice && !set) {
        return false;
    }
    settings_write_stencil(STENCIL_KEEP, 0);
    canvases_set(set);
    return true;
}

/// setCanvas(canvas: Canvas = nil, more: nil)
static Outcome set_canvas(LoveCanvas *canvas) {
    if (canvas && canvas->texture.setup.kind != TEXTURE_2D) {
        return OUTCOME_UNFIT;
    }
    return choose(canvas ? &(Choice){{{.canvas = canvas}}, .color_count = 1, .member_count = 1} : NULL);
}

// The stack keeps the Canvas, in case the table that it came from changes while the rest is read.
static LoveCanvas *check_kept_canvas(lua_State *L) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    return love_check(L, lua_gettop(L), &canvas_type);
}

static int raw_field(lua_State *L, int table, const char *name) {
    lua_pushstring(L, name);
    lua_rawget(L, table);
    return lua_gettop(L);
}

// {canvas, layer = 2, mipmap = 1}, on top of the stack.
static Member check_member(lua_State *L) {
    int table = lua_gettop(L);
    luaL_checktype(L, table, LUA_TTABLE);
    lua_rawgeti(L, table, 1);
    Member member = {.canvas = check_kept_canvas(L)};
    TextureKind kind = member.canvas->texture.setup.kind;
    if (kind != TEXTURE_2D) {
        const char *name = kind == TEXTURE_CUBE ? "face" : "layer";
        if (!lua_isnumber(L, raw_field(L, table, name))) {
            luaL_argerror(L, 1, lua_pushfstring(L, "expected integer field %s in table", name));
        }
        member.slice = love_check_integer(L, -1) - 1;
    }
    member.level = love_opt_integer(L, raw_field(L, table, "mipmap"), 1) - 1;
    return member;
}

static void add_color(lua_State *L, Choice *choice, Member member, int asked) {
    if (choice->color_count == driver.most_canvases) {
        luaL_error(L, "This system can't simultaneously render to %d canvases.", asked);
    }
    choice->members[choice->color_count++] = member;
    choice->member_count++;
}

static void read_table(lua_State *L, Choice *choice) {
    int count = (int)lua_objlen(L, 1);
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(L, 1, i);
        bool is_table = lua_istable(L, -1);
        Member member = is_table ? check_member(L) : (Member){.canvas = check_kept_canvas(L)};
        if (!is_table && member.canvas->texture.setup.kind != TEXTURE_2D) {
            luaL_error(L, "Non-2D canvases must use the table-of-tables variant of setCanvas.");
        }
        add_color(L, choice, member, count);
    }
    int type = lua_type(L, raw_field(L, 1, "depthstencil"));
    if (type != LUA_TNIL && type != LUA_TBOOLEAN) {
        choice->members[choice->member_count++] =
            type == LUA_TTABLE ? check_member(L) : (Member){.canvas = check_kept_canvas(L)};
        return;
    }
    bool wants_both = lua_toboolean(L, -1);
    choice->wants_depth = wants_both || lua_toboolean(L, raw_field(L, 1, "depth"));
    choice->wants_stencil = wants_both || lua_toboolean(L, raw_field(L, 1, "stencil"));
}

static void read_arguments(lua_State *L, Choice *choice) {
    for (int i = 1, count = lua_gettop(L); i <= count; i++) {
        Member member = {.canvas = love_check(L, i, &canvas_type)};
        if (member.canvas->texture.setup.kind == TEXTURE_2D) {
            member.level = lua_isnumber(L, i + 1) ? love_check_integer(L, ++i) - 1 : 0;
        } else if (i == 1) {
            member.slice = love_check_integer(L, 2) - 1;
            member.level = love_opt_integer(L, 3, 1) - 1;
            count = 1;
        } else {
            luaL_error(L, "This variant of setCanvas only supports 2D texture types.");
        }
        add_color(L, choice, member, count);
    }
}

/// setCanvas(...)
static int set_canvases(lua_State *L) {
    Choice choice = {0};
    if (!lua_isnoneornil(L, 1)) {
        (lua_istable(L, 1) ? read_table : read_arguments)(L, &choice);
    }
    return choose(choice.member_count > 0 ? &choice : NULL) ? 0 : love_raise(L);
}

static void push_member(lua_State *L, Member member) {
    TextureKind kind = member.canvas->texture.setup.kind;
    lua_createtable(L, 1, 2);
    love_push(L, member.canvas);
    lua_rawseti(L, -2, 1);
    if (kind != TEXTURE_2D) {
        values_set_number(L, kind == TEXTURE_CUBE ? "face" : "layer", member.slice + 1);
    }
    values_set_number(L, "mipmap", member.level + 1);
}

/// getCanvas(...)
static int get_canvas(lua_State *L) {
    if (!graphics.state.canvases || graphics.state.canvases->choice.color_count == 0) {
        lua_pushnil(L);
        return 1;
    }
    const Choice *choice = &graphics.state.canvases->choice;
    bool is_plain = choice->member_count == choice->color_count;
    for (int i = 0; i < choice->color_count; i++) {
        is_plain &= choice->members[i].level == 0 && choice->members[i].canvas->texture.setup.kind == TEXTURE_2D;
    }
    if (!is_plain) {
        lua_newtable(L);
    }
    for (int i = 0; i < choice->member_count; i++) {
        if (is_plain) {
            love_push(L, choice->members[i].canvas);
        } else if (i < choice->color_count) {
            push_member(L, choice->members[i]);
            lua_rawseti(L, -2, i + 1);
        } else {
            push_member(L, choice->members[i]);
            lua_setfield(L, -2, "depthstencil");
        }
    }
    return is_plain ? choice->color_count : 1;
}

/// Canvas:renderTo(...)
static int render_to(lua_State *L) {
    LoveCanvas *canvas = love_check(L, 1, &canvas_type);
    bool has_slice = canvas->texture.setup.kind != TEXTURE_2D;
    Member member = {canvas, .slice = has_slice ? love_check_integer(L, 2) - 1 : 0};
    luaL_checktype(L, 2 + has_slice, LUA_TFUNCTION);
    Canvases *outer = graphics.state.canvases,
             *inner = canvases_find(&(Choice){{member}, .color_count = 1, .member_count = 1});
    if (!inner) {
        return love_raise(L);
    }
    canvases_retain(outer);
    canvases_set(inner);
    lua_settop(L, 2 + has_slice);
    int status = lua_pcall(L, 0, 0, 0);
    canvases_set(outer);
    canvases_release(outer);
    return status == LUA_OK ? 0 : lua_error(L);
}

static int color_count(void) {
    return graphics.state.canvases ? graphics.state.canvases->choice.color_count : 1;
}

static void clear_colors(int first, int count, Rgba color) {
    color = graphics_in_linear_light(color);
    for (int i = first; i < smaller_int(first + count, color_count()); i++) {
        gfx_clear_color(i, color.channel);
    }
}

/// clear(red, green, blue, alpha = 1, stencil: nil, depth: nil)
static void clear_to(double red, double green, double blue, double alpha) {
    gfx_clear_all(graphics_in_linear_light((Rgba){{red, green, blue, alpha}}).channel);
}

/// clear(color: nil)
static void clear_all(void) {
    clear_to(0, 0, 0, 0);
}

// One for each Canvas, where nil or an empty table leaves that one alone. Returns the index of the next argument.
static int clear_from_tables(lua_State *L) {
    int index = 1;
    for (; index <= lua_gettop(L) && !lua_isboolean(L, index) && lua_type(L, index) != LUA_TNUMBER; index++) {
        if (lua_istable(L, index) && lua_objlen(L, index) > 0) {
            clear_colors(index - 1, 1, fields_check_color(L, index));
        }
    }
    return index;
}

/// clear(...)
static int clear(lua_State *L) {
    int next = 2;
    if (lua_istable(L, 1)) {
        next = clear_from_tables(L);
    } else if (lua_isboolean(L, 1)) {
        clear_colors(0, lua_toboolean(L, 1) ? color_count() : 0, (Rgba){0});
    } else {
        clear_colors(0, color_count(), fields_check_color(L, 1));
        next = 5;
    }
    int stencil = lua_type(L, next) == LUA_TNUMBER ? love_check_integer(L, next) : 0;
    float depth = lua_type(L, next + 1) == LUA_TNUMBER ? clamp(lua_tonumber(L, next + 1), 0, 1) : 1;
    gfx_clear_depth_and_stencil(love_opt_boolean(L, next + 1, true) ? &depth : NULL,
                                love_opt_boolean(L, next, true) ? &stencil : NULL);
    return 0;
}

/// discard(...)
static int discard(lua_State *L) {
    unsigned colors = 0;
    for (int i = 0; i < color_count(); i++) {
        bool goes = love_opt_boolean(L, 1, true);
        if (lua_istable(L, 1)) {
            lua_rawgeti(L, 1, i + 1);
            goes = !lua_isnil(L, -1) && love_opt_boolean(L, -1, true);
            lua_pop(L, 1);
        }
        colors |= (unsigned)goes << i;
    }
    gfx_discard(colors, love_opt_boolean(L, 2, true));
    return 0;
}

/// discard(colors: boolean = true, depthAndStencil: boolean = true)
static void discard_alike(bool colors, bool depth_and_stencil) {
    gfx_discard(colors ? (1U << color_count()) - 1 : 0, depth_and_stencil);
}

#include "api/love/graphics/target_api.bindings.h"
