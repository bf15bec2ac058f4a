#include <nettle/nettle-meta.h>
#include <nettle/sha2.h>

#include "api/love/binding.h"
#include "api/love/data/compression.h"
#include "api/love/data/encoding.h"
#include "base/memory.h"

typedef struct {
    Data data;
    Data *whole;
} DataView;

static void finish_data_view(void *object) {
    DataView *view = object;
    view->data.bytes = NULL;
    object_release(view->whole);
}

static const ObjectType data_view_type = {.name = "DataView", .parent = &data_type, .finish = finish_data_view};
static const Enum encoding_enum = ENUM("encode format", "base64", "hex");
static const Enum decoding_enum = ENUM("decode format", "base64", "hex");
static const Enum hash_enum = ENUM("hash function", "md5", "sha1", "sha224", "sha256", "sha384", "sha512");

/// Data:getSize() -> size
static double get_size(const Data *data) {
    return (double)data->size;
}

/// Data:getString() -> contents: string
static Text get_string(const Data *data) {
    return data_text(data);
}

/// Data:getPointer() -> pointer: any
static void get_pointer(lua_State *L, const Data *data) {
    lua_pushlightuserdata(L, data->bytes);
}

/// Data:getFFIPointer() -> address: pointer
static void *get_ffi_pointer(const Data *data) {
    return data->bytes;
}

/// ByteData:clone() -> copy: ByteData
static Data *byte_data_clone(const Data *data) {
    return byte_data_create(copy_bytes(data_text(data)));
}

/// CompressedData:clone() -> copy: CompressedData
static CompressedData *compressed_data_clone(const CompressedData *compressed) {
    return compressed_data_create(compressed->format, copy_bytes(data_text(&compressed->data)));
}

/// CompressedData:getFormat() -> format: Compression
static Compression get_format(const CompressedData *compressed) {
    return compressed->format;
}

// A view of a view refers to the Data under both, so that freeing a long chain of them cannot overflow the stack.
static DataView *view_of(Data *data, size_t offset, size_t size) {
    DataView *view = NEW_OBJECT(DataView, &data_view_type);
    view->whole = object_retain(data->object.type == &data_view_type ? ((DataView *)data)->whole : data);
    view->data.bytes = data->bytes + offset;
    view->data.size = size;
    return view;
}

/// DataView:clone() -> copy: DataView
static DataView *data_view_clone(DataView *view) {
    return view_of(&view->data, 0, view->data.size);
}

/// newDataView(data: Data, offset, size) -> view: DataView
static DataView *new_data_view(Data *data, double offset, double size) {
    offset = __builtin_trunc(offset), size = __builtin_trunc(size);
    if (!(offset >= 0 && size >= 0)) {
        fail("DataView offset and size must not be negative.");
    } else if (offset >= (double)data->size || offset + size > (double)data->size) {
        fail("Offset and size of Data View must fit within the original Data's size.");
    } else if (size == 0) {
        fail("DataView size must be greater than 0.");
    } else {
        return view_of(data, (size_t)offset, (size_t)size);
    }
    return NULL;
}

static Text check_part_of_data(lua_State *L) {
    Text whole = data_text(love_check(L, 1, &data_type));
    double offset = __builtin_trunc(luaL_optnumber(L, 2, 0));
    double size = __builtin_trunc(luaL_optnumber(L, 3, (double)whole.length - offset));
    if (!(offset >= 0)) {
        luaL_error(L, "Offset argument must not be negative.");
    } else if (!(size > 0)) {
        luaL_error(L, "Size argument must be greater than zero.");
    } else if (offset + size > (double)whole.length) {
        luaL_error(L, "Offset and size arguments must fit within the given Data's size.");
    }
    return (Text){whole.chars + (size_t)offset, (size_t)size};
}

/// newByteData(...)
static int new_byte_data(lua_State *L) {
    Bytes contents;
    if (love_is(L, 1, &data_type)) {
        contents = copy_bytes(check_part_of_data(L));
    } else if (lua_type(L, 1) == LUA_TSTRING) {
        if (lua_objlen(L, 1) == 0) {
            return luaL_error(L, "ByteData size must be greater than 0.");
        }
        contents = copy_bytes(love_check_bytes(L, 1));
    } else {
        double size = luaL_checknumber(L, 1);
        if (!(size >= 1 && size <= DATA_LARGEST)) {
            return luaL_error(L, size >= 1 ? "Data size is larger than the limit of 1 GiB."
                                           : "Data size must be a positive number.");
        }
        if (!memory_has_room(size)) {
            return love_raise(L);
        }
        contents = (Bytes){allocate((size_t)size), (size_t)size};
    }
    love_push_contained(L, CONTAINER_DATA, contents);
    return 1;
}

static Text check_string_or_data(lua_State *L, int index) {
    return lua_isstring(L, index) ? love_check_bytes(L, index) : data_text(love_check(L, index, &data_type));
}

/// compress(...)
static int compress(lua_State *L) {
    Container container = love_check_enum(L, 1, &container_enum);
    Compression format = love_check_enum(L, 2, &compression_enum);
    int level = love_opt_integer(L, 4, -1);
    Bytes packed;
    if (!compression_pack(format, check_string_or_data(L, 3), level, &packed)) {
        return love_raise(L);
    }
    if (container == CONTAINER_DATA) {
        love_push_new(L, compressed_data_create(format, packed));
    } else {
        love_push_contained(L, container, packed);
    }
    return 1;
}

/// decompress(...)
static int decompress(lua_State *L) {
    Container container = love_check_enum(L, 1, &container_enum);
    const CompressedData *own = love_is(L, 2, &compressed_data_type) ? love_check(L, 2, &data_type) : NULL;
    Compression format = own ? own->format : (Compression)love_check_enum(L, 2, &compression_enum);
    Bytes plain;
    if (!compression_unpack(format, love_check_bytes(L, own ? 2 : 3), &plain)) {
        return love_raise(L);
    }
    love_push_contained(L, container, plain);
    return 1;
}

/// encode(...)
static int encode(lua_State *L) {
    Container container = love_check_enum(L, 1, &container_enum);
    Encoding encoding = love_check_enum(L, 2, &encoding_enum);
    Text plain = love_check_bytes(L, 3);
    if (plain.length > DATA_LARGEST / 2) {
        return luaL_error(L, "The data to encode is larger than the limit of 512 MiB.");
    }
    size_t line_length = (size_t)clamp(luaL_optnumber(L, 4, 0), 0, DATA_LARGEST);
    love_push_contained(L, container, encoding_encode(encoding, plain, line_length));
    return 1;
}

/// decode(...)
static int decode(lua_State *L) {
    Container container = love_check_enum(L, 1, &container_enum);
    Encoding encoding = love_check_enum(L, 2, &decoding_enum);
    love_push_contained(L, container, encoding_decode(encoding, love_check_bytes(L, 3)));
    return 1;
}

/// hash(...)
static int hash(lua_State *L) {
    static const struct nettle_hash *const methods[] = {&nettle_md5,    &nettle_sha1,   &nettle_sha224,
                                                        &nettle_sha256, &nettle_sha384, &nettle_sha512};
    const struct nettle_hash *method = methods[love_check_enum(L, 1, &hash_enum)];
    Text text = check_string_or_data(L, 2);
    struct sha512_ctx state; // The largest of them.
    uint8_t digest[SHA512_DIGEST_SIZE];
    method->init(&state);
    method->update(&state, text.length, (const uint8_t *)text.chars);
    method->digest(&state, method->digest_size, digest);
    lua_pushlstring(L, (const char *)digest, method->digest_size);
    return 1;
}

LOVE_MODULE("data", .start = NULL)

#include "api/love/data/data_api.bindings.h"
