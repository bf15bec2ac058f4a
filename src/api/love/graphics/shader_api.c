// Making and choosing shaders.
#include "api/love/binding.h"
#include "api/love/filesystem/file_data.h"
#include "api/love/graphics/settings.h"
#include "api/love/graphics/shader.h"
#include "gfx/driver.h"

static bool looks_like_file_name(Text text) {
    enum { LONGEST_NAME = 63 };
    const char *dot = strchr(text.chars, '.');
    return text.length <= LONGEST_NAME && !strchr(text.chars, '\n') && dot && !strpbrk(dot, "; ");
}

// Code, or a file of it. NULL for anything else.
static const char *to_code(lua_State *L, int index) {
    Text text = {0};
    text.chars = lua_tolstring(L, index, &text.length);
    FileData *file = NULL;
    if (!text.chars) {
        file = love_is_file_data(L, index) ? love_take_file_data(L, index) : NULL;
    } else if (!strchr(text.chars, '\n')) {
        file = file_data_read(text.chars);
        if (!file && looks_like_file_name(text)) {
            love_raise(L);
        }
    }
    if (file) {
        text = text_of_file((Bytes){file->data.bytes, file->data.size});
        lua_pushlstring(L, text.chars, text.length);
        object_release(file);
        lua_replace(L, index);
    }
    return lua_tostring(L, index);
}

// One or two arguments, each of which may serve either stage or both.
static void check_code(lua_State *L, int first, const char *code[STAGE_COUNT]) {
    if (!graphics_need_window()) {
        love_raise(L);
    }
    const char *given[2];
    for (int i = 0; i < 2; i++) {
        given[i] = to_code(L, first + i);
        for (Stage stage = 0; given[i] && stage < STAGE_COUNT; stage++) {
            code[stage] = shader_code_serves(given[i], stage) ? given[i] : code[stage];
        }
    }
    if (!given[0] && !given[1]) {
        luaL_checkstring(L, first);
    } else if (!shader_languages_agree(code)) {
        love_raise(L);
    } else if (given[0] && given[1] && !code[STAGE_VERTEX]) {
        luaL_error(L, "Could not parse vertex shader code (missing 'position' function?)");
    } else if (given[0] && given[1] && !code[STAGE_PIXEL]) {
        luaL_error(L, "Could not parse pixel shader code (missing 'effect' function?)");
    } else if (!code[STAGE_VERTEX] && !code[STAGE_PIXEL]) {
        luaL_argerror(L, first + !given[0], "missing 'position' or 'effect' function?");
    }
}

/// newShader(...)
static int new_shader(lua_State *L) {
    const char *code[STAGE_COUNT] = {0};
    check_code(L, 1, code);
    return love_return_new(L, shader_create(code, driver.is_embedded));
}

/// validateShader(...)
static int validate_shader(lua_State *L) {
    bool as_embedded = love_check_boolean(L, 1) ? driver.compiles_embedded : driver.is_embedded;
    const char *code[STAGE_COUNT] = {0};
    check_code(L, 2, code);
    Shader *shader = shader_create(code, as_embedded);
    lua_pushboolean(L, shader != NULL);
    if (!shader) {
        lua_pushstring(L, failure());
        return 2;
    }
    object_release(shader);
    return 1;
}

/// setShader(shader: Shader = nil)
static void set_shader(Shader *shader) {
    Shader *old = graphics.state.shader;
    if (shader != old) {
        graphics.state.shader = object_retain(shader);
        settings_apply();
        object_release(old);
    }
}

/// getShader() -> shader: Shader
static Shader *get_shader(void) {
    return graphics.state.shader;
}

/// Shader:getWarnings() -> warnings: string
static const char *get_warnings(Shader *shader) {
    return shader->program->warnings;
}

/// Shader:hasUniform(name: string) -> has: boolean
static bool has_uniform(Shader *shader, Text name) {
    return program_find_uniform(shader->program, name) != NULL;
}

#include "api/love/graphics/shader_api.bindings.h"
