// Sending values to a shader's uniforms.
#include "api/love/data/data.h"
#include "api/love/graphics/fields.h"
#include "api/love/graphics/shader.h"
#include "api/love/graphics/texture.h"
#include "api/love/math/transform.h"

enum { FIRST_VALUE = 3 };

static UniformValue value_of(const Uniform *uniform, double number) {
    if (uniform->type == UNIFORM_FLOAT) {
        return (UniformValue){.real = number};
    }
    return (UniformValue){.whole = (int32_t)(int64_t)clamp(number, INT32_MIN, UINT32_MAX)};
}

static bool set_texture(Shader *shader, const Uniform *uniform, int element, LoveTexture *texture) {
    if (!love_texture_suits(texture, uniform)) {
        return false;
    }
    // The main texture is whatever is being drawn.
    if (uniform->unit > 0) {
        program_set_texture(shader->program, uniform->unit + element, love_texture_own(texture));
        OBJECT_ASSIGN(shader->textures[uniform->unit + element], texture);
    }
    return true;
}

static int element_count(lua_State *L, const Uniform *uniform, int first) {
    return clamp_int(lua_gettop(L) - first + 1, 1, uniform->count);
}

static void send_textures(lua_State *L, Shader *shader, const Uniform *uniform) {
    for (int i = 0; i < element_count(L, uniform, FIRST_VALUE); i++) {
        LoveTexture *texture = love_check(L, FIRST_VALUE + i, &texture_type);
        luaL_argcheck(L, texture->setup.kind == uniform->texture_kind, FIRST_VALUE + i,
                      "invalid texture type for uniform");
        if (!set_texture(shader, uniform, i, texture)) {
            love_raise(L);
        }
    }
}

static UniformValue check_value(lua_State *L, const Uniform *uniform, int index) {
    return value_of(uniform, uniform->type == UNIFORM_BOOL ? love_check_boolean(L, index) : luaL_checknumber(L, index));
}

// Reads `count` items of a table, those after the first `skipped`, into every `step`th value.
static void check_items(lua_State *L, const Uniform *uniform, int table, int skipped, int count, UniformValue *values,
                        int step) {
    int top = lua_gettop(L);
    StackValue items = stack_at(L, table);
    for (int i = 0; i < count; i++) {
        StackValue item = stack_item(items, skipped + i + 1);
        if (stack_is_number(item) && uniform->type == UNIFORM_FLOAT) {
            values[i * step].real = stack_number(item);
        } else {
            lua_settop(L, top + i); // Errors give the place that it would have, were they all pushed.
            lua_rawgeti(L, table, skipped + i + 1);
            values[i * step] = check_value(L, uniform, top + i + 1);
        }
    }
    lua_settop(L, top);
}

// Where the number that a script gives in that place belongs.
static int place_of(const Uniform *uniform, int place, bool by_columns) {
    return by_columns ? place : place % uniform->columns * uniform->rows + place / uniform->columns;
}

static void check_matrix(lua_State *L, const Uniform *uniform, int index, bool by_columns, UniformValue *values) {
    int size = uniform->rows * uniform->columns, line = by_columns ? uniform->rows : uniform->columns;
    if (size == 16 && love_is(L, index, &transform_type)) {
        memcpy(values, &((Transform *)love_check(L, index, &transform_type))->matrix, sizeof(Matrix));
        return;
    }
    luaL_checktype(L, index, LUA_TTABLE);
    lua_rawgeti(L, index, 1);
    bool is_nested = lua_istable(L, -1);
    lua_pop(L, 1);
    int lines = by_columns ? uniform->columns : uniform->rows, step = by_columns ? 1 : uniform->rows;
    for (int i = 0; i < lines; i++, values += by_columns ? line : 1) {
        if (is_nested) {
            lua_rawgeti(L, index, i + 1);
            luaL_checktype(L, lua_gettop(L), LUA_TTABLE);
            check_items(L, uniform, lua_gettop(L), 0, line, values, step);
            lua_pop(L, 1);
        } else {
            check_items(L, uniform, index, i * line, line, values, step);
        }
    }
}

// These two fill the shader's draft, and return how many elements it has.

static int check_values(lua_State *L, Shader *shader, const Uniform *uniform, bool by_columns, int first) {
    int count = element_count(L, uniform, first);
    for (int i = 0; i < count; i++) {
        UniformValue *values = shader->draft + i * uniform->rows * uniform->columns;
        if (uniform->columns > 1) {
            check_matrix(L, uniform, first + i, by_columns, values);
        } else if (uniform->rows == 1) {
            values[0] = check_value(L, uniform, first + i);
        } else {
            luaL_checktype(L, first + i, LUA_TTABLE);
            check_items(L, uniform, first + i, 0, uniform->rows, values, 1);
        }
    }
    return count;
}

// `range` is the index of the optional offset, which the optional size follows.
static int check_data(lua_State *L, Shader *shader, const Uniform *uniform, bool by_columns, const Data *data,
                      int range) {
    int length = uniform->rows * uniform->columns, stride = length * (int)sizeof(UniformValue);
    double offset = trunc(luaL_optnumber(L, range, 0)), rest = (double)data->size - offset;
    if (!(offset >= 0 && rest > 0)) {
        return luaL_error(L,
                          offset < 0 ? "Offset cannot be negative." : "Offset must be less than the size of the Data.");
    }
    int size = love_opt_integer(L, range + 1, (int)smaller(floor(rest / stride), uniform->count) * stride);
    if (size <= 0) {
        return luaL_error(L, "Size%s must be greater than 0.", lua_isnoneornil(L, range + 1) ? " to copy" : "");
    }
    if (size > rest) {
        return luaL_error(L, "Size and offset must fit within the Data's bounds.");
    }
    if (size % stride != 0) {
        return luaL_error(L, "Size (%d) must be a multiple of the uniform's size in bytes (%d).", size, stride);
    }
    if (size / stride > uniform->count) {
        return luaL_error(L, "Size must not be greater than the uniform's total size in bytes.");
    }
    for (int i = 0; i < size / stride * length; i++) {
        UniformValue *value = shader->draft + i / length * length + place_of(uniform, i % length, by_columns);
        memcpy(value, data->bytes + (size_t)offset + i * sizeof *value, sizeof *value);
    }
    return size / stride;
}

// A matrix's layout may stand before its values, or after its Data.
static int check_draft(lua_State *L, Shader *shader, const Uniform *uniform) {
    int source = FIRST_VALUE, layout = 0;
    if (uniform->columns > 1 && lua_type(L, source) == LUA_TSTRING) {
        layout = source++;
    }
    bool is_data = love_is(L, source, &data_type);
    if (uniform->columns > 1 && is_data && !layout && lua_type(L, source + 1) == LUA_TSTRING) {
        layout = source + 1;
    }
    bool by_columns = layout && love_check_enum(L, layout, &matrix_layout_enum) == COLUMN_BY_COLUMN;
    if (is_data) {
        return check_data(L, shader, uniform, by_columns, love_check(L, source, &data_type),
                          larger_int(source, layout) + 1);
    }
    return check_values(L, shader, uniform, by_columns, source);
}

static Uniform *check_uniform(lua_State *L, const Shader *shader, const char *name) {
    Uniform *uniform = program_uniform(shader->program, name);
    if (!uniform) {
        luaL_error(L, "Shader uniform '%s' does not exist.\nA common error is to define but not use the variable.",
                   name);
        __builtin_unreachable();
    }
    return uniform;
}

/// Shader:send(...)
static int send(lua_State *L) {
    const char *name = luaL_checkstring(L, 2);
    Shader *shader = love_check(L, 1, &shader_type);
    Uniform *uniform = check_uniform(L, shader, name);
    if (uniform->type == UNIFORM_OTHER) {
        return luaL_error(L, "Unknown variable type for shader uniform '%s'", name);
    }
    if (uniform->type != UNIFORM_TEXTURE) {
        program_set(shader->program, uniform, shader->draft, check_draft(L, shader, uniform));
    } else if (love_is(L, FIRST_VALUE, &data_type)) {
        return luaL_error(L, "Uniform sampler values (textures) cannot be sent to Shaders via Data objects.");
    } else {
        send_textures(L, shader, uniform);
    }
    return 0;
}

static bool takes_numbers(const Uniform *uniform) {
    return uniform && uniform->type <= UNIFORM_UNSIGNED && uniform->columns == 1;
}

/// Shader:send(name: string, value, more: nil)
static Outcome send_number(Shader *shader, const char *name, double number) {
    Uniform *uniform = program_uniform(shader->program, name);
    if (!takes_numbers(uniform) || uniform->rows != 1) {
        return OUTCOME_UNFIT;
    }
    UniformValue value = value_of(uniform, number);
    program_set(shader->program, uniform, &value, 1);
    return OUTCOME_DONE;
}

/// Shader:send(name: string, vector: tuple, more: nil)
static Outcome send_vector(Shader *shader, const char *name, Tuple vector) {
    Uniform *uniform = program_uniform(shader->program, name);
    if (!takes_numbers(uniform) || uniform->rows == 1) {
        return OUTCOME_UNFIT;
    }
    for (int i = 0; i < uniform->rows; i++) {
        if (vector.at[i] == LEFT_OUT) {
            return OUTCOME_UNFIT;
        }
        shader->draft[i] = value_of(uniform, vector.at[i]);
    }
    program_set(shader->program, uniform, shader->draft, 1);
    return OUTCOME_DONE;
}

/// Shader:send(name: string, value: boolean, more: nil)
static Outcome send_boolean(Shader *shader, const char *name, bool value) {
    Uniform *uniform = program_uniform(shader->program, name);
    if (!uniform || uniform->type != UNIFORM_BOOL || uniform->rows != 1) {
        return OUTCOME_UNFIT;
    }
    program_set(shader->program, uniform, &(UniformValue){.whole = value}, 1);
    return OUTCOME_DONE;
}

/// Shader:send(name: string, texture: Texture, more: nil)
static Outcome send_texture(Shader *shader, const char *name, LoveTexture *texture) {
    const Uniform *uniform = program_uniform(shader->program, name);
    if (!uniform || uniform->type != UNIFORM_TEXTURE || uniform->texture_kind != texture->setup.kind) {
        return OUTCOME_UNFIT;
    }
    return set_texture(shader, uniform, 0, texture);
}

/// Shader:sendColor(...)
static int send_color(lua_State *L) {
    const char *name = luaL_checkstring(L, 2);
    Shader *shader = love_check(L, 1, &shader_type);
    Uniform *uniform = check_uniform(L, shader, name);
    if (uniform->type != UNIFORM_FLOAT || uniform->columns > 1 || uniform->rows < 3) {
        return luaL_error(L, "sendColor can only be used on vec3 or vec4 uniforms.");
    }
    int count = check_draft(L, shader, uniform);
    bool is_data = love_is(L, FIRST_VALUE, &data_type);
    for (int i = 0; i < count * uniform->rows; i++) {
        float channel = is_data ? shader->draft[i].real : clamp(shader->draft[i].real, 0, 1);
        shader->draft[i].real =
            graphics.gamma_correct && i % uniform->rows != ALPHA ? color_to_linear(channel) : channel;
    }
    program_set(shader->program, uniform, shader->draft, count);
    return 0;
}

#include "api/love/graphics/uniform_api.bindings.h"
