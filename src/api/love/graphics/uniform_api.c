// Sending values to a shader's uniforms.
#include "api/love/data/data.h"
#include "api/love/graphics/shader.h"
#include "api/love/graphics/texture.h"
#include "api/love/math/transform.h"

// The values of one call, on their way into the shader's draft.
typedef struct {
    const Arguments *arguments;
    const Uniform *uniform;
    UniformValue *draft;
    bool by_columns;
} Reading;

static UniformValue value_of(const Uniform *uniform, double number) {
    if (uniform->type == UNIFORM_FLOAT) {
        return (UniformValue){.real = number};
    }
    return (UniformValue){.whole = (int32_t)(int64_t)clamp(number, INT32_MIN, UINT32_MAX)};
}

static int element_count(const Arguments *arguments, const Uniform *uniform, int first) {
    return clamp_int(arguments->last - first + 1, 1, uniform->count);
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

static bool send_textures(Shader *shader, const Uniform *uniform, const Arguments *arguments) {
    if (unread_is(arguments, arguments->first, &data_type)) {
        return fail("Uniform sampler values (textures) cannot be sent to Shaders via Data objects.");
    }
    for (int i = 0; i < element_count(arguments, uniform, arguments->first); i++) {
        LoveTexture *texture = unread_object(arguments, arguments->first + i, &texture_type);
        if (texture && texture->setup.kind != uniform->texture_kind && arguments->L) {
            luaL_argerror(arguments->L, arguments->first + i, "invalid texture type for uniform");
        }
        if (!texture || !set_texture(shader, uniform, i, texture)) {
            return false;
        }
    }
    return true;
}

static bool read_value(const Reading *reading, StackValue given, int place, UniformValue *value) {
    if (reading->uniform->type == UNIFORM_BOOL) {
        value->whole = stack_tag(given) == TAG_TRUE;
        return value->whole || stack_tag(given) == TAG_FALSE ||
               unread_refuse(reading->arguments, given, place, LUA_TBOOLEAN);
    }
    double number = 0;
    bool fits = unread_number(reading->arguments, given, place, &number);
    *value = value_of(reading->uniform, number);
    return fits;
}

// A vector, or a row or a column of a matrix: some items of a table, for every `step`th value.
typedef struct {
    int skipped, count, step;
    int place; // Of the first item.
} Line;

STACK_INLINE bool read_line(const Reading *reading, StackValue table, Line line, UniformValue *restrict values) {
    bool takes_floats = reading->uniform->type == UNIFORM_FLOAT;
    for (int i = 0; i < line.count; i++, values += line.step) {
        StackValue item = stack_get(table, line.skipped + i + 1);
        if (USUALLY(takes_floats && stack_is_number(item))) {
            values->real = stack_number(item);
        } else if (!read_value(reading, item, line.place + i, values)) {
            return false;
        }
    }
    return true;
}

STACK_INLINE bool is_table(const Reading *reading, StackValue value, int place) {
    return stack_tag(value) == TAG_TABLE || unread_refuse(reading->arguments, value, place, LUA_TTABLE);
}

static bool read_matrix(const Reading *reading, int place, UniformValue *values) {
    const Arguments *arguments = reading->arguments;
    int rows = reading->uniform->rows, columns = reading->uniform->columns;
    if (rows * columns == 16 && unread_is(arguments, place, &transform_type)) {
        const Transform *transform = unread_object(arguments, place, &transform_type);
        return transform && memcpy(values, &transform->matrix, sizeof(Matrix));
    }
    StackValue table = unread_at(arguments, place);
    if (!is_table(reading, table, place)) {
        return false;
    }
    bool is_nested = stack_tag(stack_get(table, 1)) == TAG_TABLE, by_columns = reading->by_columns;
    Line line = {0, by_columns ? rows : columns, by_columns ? 1 : rows, arguments->last + 1 + is_nested};
    for (int i = 0; i < (by_columns ? columns : rows); i++, values += by_columns ? rows : 1) {
        StackValue items = is_nested ? stack_get(table, i + 1) : table;
        if (!is_table(reading, items, arguments->last + 1) || !read_line(reading, items, line, values)) {
            return false;
        }
        line.skipped += is_nested ? 0 : line.count;
    }
    return true;
}

// These three fill the draft, and return how many elements it has, or 0.

static int read_elements(const Reading *reading, int first) {
    const Arguments *arguments = reading->arguments;
    int count = element_count(arguments, reading->uniform, first);
    int rows = reading->uniform->rows, columns = reading->uniform->columns;
    Line vector = {0, rows, 1, arguments->last + 1};
    UniformValue *values = reading->draft;
    for (int place = first; place < first + count; place++, values += rows * columns) {
        StackValue given = unread_at(arguments, place);
        bool fits = columns > 1 ? read_matrix(reading, place, values)
                    : rows > 1  ? is_table(reading, given, place) && read_line(reading, given, vector, values)
                                : read_value(reading, given, place, values);
        if (!fits) {
            return 0;
        }
    }
    return count;
}

// `range` is the place of the optional offset, which the optional size follows.
static int read_data(const Reading *reading, const Data *data, int range) {
    const Arguments *arguments = reading->arguments;
    int rows = reading->uniform->rows, columns = reading->uniform->columns, most = reading->uniform->count;
    int stride = rows * columns * (int)sizeof(UniformValue);
    double offset = 0;
    if (!data || !unread_optional_number(arguments, unread_at(arguments, range), range, &offset)) {
        return 0;
    }
    offset = trunc(offset);
    double rest = (double)data->size - offset, asked = smaller(floor(rest / stride), most) * stride;
    if (!(offset >= 0 && rest > 0)) {
        return fail(offset < 0 ? "Offset cannot be negative." : "Offset must be less than the size of the Data.");
    }
    StackValue given_size = unread_at(arguments, range + 1);
    if (!unread_optional_number(arguments, given_size, range + 1, &asked)) {
        return 0;
    }
    int size = api_integer(asked);
    if (size <= 0) {
        return fail("Size%s must be greater than 0.", unread_is_nothing(given_size) ? " to copy" : "");
    }
    if (size > rest) {
        return fail("Size and offset must fit within the Data's bounds.");
    }
    if (size % stride != 0) {
        return fail("Size (%d) must be a multiple of the uniform's size in bytes (%d).", size, stride);
    }
    if (size / stride > most) {
        return fail("Size must not be greater than the uniform's total size in bytes.");
    }
    const uint8_t *bytes = data->bytes + (size_t)offset;
    if (reading->by_columns || columns == 1) {
        memcpy(reading->draft, bytes, (size_t)size);
        return size / stride;
    }
    for (int element = 0; element < size / stride; element++) {
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++, bytes += sizeof(UniformValue)) {
                memcpy(&reading->draft[(element * columns + column) * rows + row], bytes, sizeof(UniformValue));
            }
        }
    }
    return size / stride;
}

// A matrix's layout may stand before its values, or after its Data.
STACK_INLINE int read_draft(Shader *shader, const Uniform *uniform, const Arguments *arguments) {
    int source = arguments->first, layout_place = 0;
    if (uniform->columns > 1 && stack_tag(unread_at(arguments, source)) == TAG_STRING) {
        layout_place = source++;
    }
    bool is_data = unread_is(arguments, source, &data_type);
    if (uniform->columns > 1 && is_data && !layout_place && stack_tag(unread_at(arguments, source + 1)) == TAG_STRING) {
        layout_place = source + 1;
    }
    int layout = layout_place ? unread_enum(arguments, layout_place, &matrix_layout_enum) : ROW_BY_ROW;
    if (layout < 0) {
        return 0;
    }
    Reading reading = {arguments, uniform, shader->draft, layout == COLUMN_BY_COLUMN};
    return is_data
               ? read_data(&reading, unread_object(arguments, source, &data_type), larger_int(source, layout_place) + 1)
               : read_elements(&reading, source);
}

static Uniform *find_uniform(const Shader *shader, Text name) {
    Uniform *uniform = program_find_uniform(shader->program, name);
    if (!uniform) {
        fail("Shader uniform '%s' does not exist.\nA common error is to define but not use the variable.", name.chars);
    }
    return uniform;
}

static bool takes_numbers(const Uniform *uniform) {
    return uniform && uniform->type <= UNIFORM_UNSIGNED && uniform->columns == 1;
}

// The commonest calls have forms of their own, which compiled code reaches with its values still in registers.

/// Shader:send(name: string, value, more: nil)
static Outcome send_number(Shader *shader, Text name, double number) {
    Uniform *uniform = program_find_uniform(shader->program, name);
    if (!takes_numbers(uniform) || uniform->rows != 1) {
        return OUTCOME_UNFIT;
    }
    UniformValue value = value_of(uniform, number);
    program_set(shader->program, uniform, &value, 1);
    return OUTCOME_DONE;
}

/// Shader:send(name: string, vector: tuple, more: nil)
static Outcome send_vector(Shader *shader, Text name, Tuple vector) {
    Uniform *uniform = program_find_uniform(shader->program, name);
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
static Outcome send_boolean(Shader *shader, Text name, bool value) {
    Uniform *uniform = program_find_uniform(shader->program, name);
    if (!uniform || uniform->type != UNIFORM_BOOL || uniform->rows != 1) {
        return OUTCOME_UNFIT;
    }
    program_set(shader->program, uniform, &(UniformValue){.whole = value}, 1);
    return OUTCOME_DONE;
}

/// Shader:send(name: string, values: arguments)
static Outcome send(Shader *shader, Text name, const Arguments *arguments) {
    Uniform *uniform = find_uniform(shader, name);
    if (!uniform) {
        return OUTCOME_FAILED;
    }
    if (uniform->type == UNIFORM_OTHER) {
        return fail("Unknown variable type for shader uniform '%s'", name.chars);
    }
    if (uniform->type == UNIFORM_TEXTURE) {
        return send_textures(shader, uniform, arguments);
    }
    int count = read_draft(shader, uniform, arguments);
    program_set(shader->program, uniform, shader->draft, count);
    return count > 0;
}

/// Shader:sendColor(name: string, colors: arguments)
static Outcome send_color(Shader *shader, Text name, const Arguments *arguments) {
    Uniform *uniform = find_uniform(shader, name);
    if (!uniform) {
        return OUTCOME_FAILED;
    }
    if (uniform->type != UNIFORM_FLOAT || uniform->columns > 1 || uniform->rows < 3) {
        return fail("sendColor can only be used on vec3 or vec4 uniforms.");
    }
    int count = read_draft(shader, uniform, arguments), rows = uniform->rows;
    bool is_data = unread_is(arguments, arguments->first, &data_type);
    for (int i = 0; i < count * rows; i++) {
        float channel = shader->draft[i].real;
        channel = is_data ? channel : !(channel > 0) ? 0 : channel < 1 ? channel : 1;
        shader->draft[i].real = graphics.gamma_correct && i % rows != ALPHA ? color_to_linear(channel) : channel;
    }
    program_set(shader->program, uniform, shader->draft, count);
    return count > 0;
}

#include "api/love/graphics/uniform_api.bindings.h"
