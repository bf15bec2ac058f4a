#include "api/love/data/data.h"

#include "api/love/binding.h"
#include "base/memory.h"
#include "script/values.h"

static void finish_data(void *data) {
    free(((Data *)data)->bytes);
}

const ObjectType data_type = {.name = "Data", .parent = &object_type, .finish = finish_data};
const ObjectType byte_data_type = {.name = "ByteData", .parent = &data_type};
const Enum container_enum = ENUM("container type", "data", "string");

Data *byte_data_create(Bytes contents) {
    Data *data = NEW_OBJECT(Data, &byte_data_type);
    data->bytes = contents.data;
    data->size = contents.size;
    return data;
}

Bytes data_take_bytes(Data *data) {
    if (data->object.references > 1) {
        return copy_bytes(data_text(data));
    }
    Bytes contents = {data->bytes, data->size};
    data->bytes = NULL;
    return contents;
}

Text love_check_bytes(lua_State *L, int index) {
    if (love_is(L, index, &data_type)) {
        return data_text(love_check(L, index, &data_type));
    }
    Text text;
    text.chars = luaL_checklstring(L, index, &text.length);
    return text;
}

void love_push_contained(lua_State *L, Container container, Bytes contents) {
    if (container == CONTAINER_DATA) {
        love_push_new(L, byte_data_create(contents));
    } else {
        values_push_new_bytes(L, contents);
    }
}
