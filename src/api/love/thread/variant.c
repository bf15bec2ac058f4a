// A table is flattened into one parcel, however much it holds. Each value there is its kind, in a byte, and then its
// contents; a table's are the sizes to create it with, and then its keys and values in turn.
#include "api/love/thread/variant.h"

#include "api/love/binding.h"
#include "base/memory.h"

enum { DEEPEST = 1000, LARGEST = 1 << 30 };

typedef struct Parcel {
    atomic_int references;
    Object **objects; // Those that `bytes` mentions, each with a reference.
    size_t object_count, size;
    char bytes[];
} Parcel;

typedef struct {
    uint32_t listed, pairs;
} TableSizes;

// The tables that are being packed, from the innermost out.
typedef struct Nesting {
    const void *table;
    const struct Nesting *outer;
    int depth;
} Nesting;

typedef struct {
    lua_State *L;
    Parcel *parcel;
    size_t capacity, object_capacity;
} Packer;

static Parcel *parcel_create(size_t capacity) {
    Parcel *parcel = reallocate(NULL, sizeof *parcel + capacity);
    *parcel = (Parcel){.references = 1};
    return parcel;
}

static void parcel_release(Parcel *parcel) {
    if (--parcel->references == 0) {
        for (size_t i = 0; i < parcel->object_count; i++) {
            object_release(parcel->objects[i]);
        }
        free(parcel->objects);
        free(parcel);
    }
}

Variant variant_of_object(void *object) {
    return (Variant){object ? VARIANT_OBJECT : VARIANT_NIL, .object = object_retain(object)};
}

Variant variant_of_text(Text text) {
    Parcel *parcel = parcel_create(text.length);
    parcel->size = text.length;
    memcpy(parcel->bytes, text.chars, text.length);
    return (Variant){VARIANT_STRING, .parcel = parcel};
}

// Reads any value but a string or a table. An object is only borrowed.
static bool read_plain(lua_State *L, int index, int type, Variant *variant) {
    const Proxy *proxy;
    switch (type) {
    case LUA_TNIL:
        *variant = (Variant){0};
        return true;
    case LUA_TBOOLEAN:
        *variant = variant_of_boolean(lua_toboolean(L, index));
        return true;
    case LUA_TNUMBER:
        *variant = variant_of_number(lua_tonumber(L, index));
        return true;
    case LUA_TLIGHTUSERDATA:
        *variant = (Variant){VARIANT_POINTER, .pointer = lua_touserdata(L, index)};
        return true;
    case LUA_TUSERDATA:
        proxy = love_to_proxy(L, index);
        if (proxy && proxy->object) {
            *variant = (Variant){VARIANT_OBJECT, .object = proxy->object};
            return true;
        }
        return false;
    default:
        return false;
    }
}

static inline void append(Packer *packer, const void *bytes, size_t size) {
    size_t needed = packer->parcel->size + size;
    if (needed > packer->capacity) {
        packer->capacity = 2 * needed;
        packer->parcel = reallocate(packer->parcel, sizeof(Parcel) + packer->capacity);
    }
    memcpy(packer->parcel->bytes + packer->parcel->size, bytes, size);
    packer->parcel->size = needed;
}

static VariantReading refuse(const char *reason) {
    fail("%s", reason);
    return VARIANT_REFUSED;
}

static VariantReading pack(Packer *packer, int index, const Nesting *outer);

static VariantReading pack_table(Packer *packer, int index, const Nesting *outer) {
    lua_State *L = packer->L;
    Nesting nesting = {lua_topointer(L, index), outer, outer ? outer->depth + 1 : 1};
    for (; outer; outer = outer->outer) {
        if (outer->table == nesting.table) {
            return refuse("Cycle detected in table");
        }
    }
    if (nesting.depth > DEEPEST || !lua_checkstack(L, 2)) {
        return refuse("The table is nested deeper than the limit of 1000.");
    }
    TableSizes sizes = {(uint32_t)lua_objlen(L, index), 0};
    append(packer, &(char){VARIANT_TABLE}, 1);
    size_t sizes_at = packer->parcel->size;
    append(packer, &sizes, sizeof sizes);
    int key = lua_gettop(L) + 1;
    for (lua_pushnil(L); lua_next(L, index); lua_settop(L, key), sizes.pairs++) {
        VariantReading reading = pack(packer, key, &nesting);
        reading = reading == VARIANT_READ ? pack(packer, key + 1, &nesting) : reading;
        if (reading != VARIANT_READ) {
            lua_settop(L, key - 1);
            return reading;
        }
    }
    sizes.listed = sizes.listed < sizes.pairs ? sizes.listed : sizes.pairs;
    memcpy(packer->parcel->bytes + sizes_at, &sizes, sizeof sizes);
    return VARIANT_READ;
}

static VariantReading pack(Packer *packer, int index, const Nesting *outer) {
    int type = lua_type(packer->L, index);
    size_t length = 0;
    const char *chars = type == LUA_TSTRING ? lua_tolstring(packer->L, index, &length) : NULL;
    if (packer->parcel->size + length > LARGEST) {
        return refuse("The table is larger than the limit of 1 GiB.");
    }
    if (type == LUA_TTABLE) {
        return pack_table(packer, index, outer);
    }
    if (chars) {
        append(packer, &(char){VARIANT_STRING}, 1);
        append(packer, &length, sizeof length);
        append(packer, chars, length);
        return VARIANT_READ;
    }
    Variant plain;
    if (!read_plain(packer->L, index, type, &plain)) {
        return VARIANT_UNFIT;
    }
    append(packer, &(char){(char)plain.kind}, 1);
    append(packer, &plain.number, sizeof plain.number);
    if (plain.kind == VARIANT_OBJECT) {
        Parcel *parcel = packer->parcel;
        RESERVE(parcel->objects, packer->object_capacity, parcel->object_count + 1);
        parcel->objects[parcel->object_count++] = object_retain(plain.object);
    }
    return VARIANT_READ;
}

static VariantReading read_table(lua_State *L, int index, Variant *variant) {
    enum { FIRST_CAPACITY = 200 };
    Packer packer = {L, parcel_create(FIRST_CAPACITY), .capacity = FIRST_CAPACITY};
    VariantReading reading = pack_table(&packer, index < 0 ? lua_gettop(L) + 1 + index : index, NULL);
    if (reading == VARIANT_READ) {
        *variant = (Variant){VARIANT_TABLE, .parcel = packer.parcel};
    } else {
        parcel_release(packer.parcel);
    }
    return reading;
}

VariantReading variant_read(lua_State *L, int index, Variant *variant) {
    *variant = (Variant){0};
    int type = lua_type(L, index);
    if (type == LUA_TTABLE) {
        return read_table(L, index, variant);
    }
    if (type == LUA_TSTRING) {
        Text text;
        text.chars = lua_tolstring(L, index, &text.length);
        *variant = variant_of_text(text);
    } else if (read_plain(L, index, type, variant)) {
        *variant = variant_copy(*variant);
    } else {
        return VARIANT_UNFIT;
    }
    return VARIANT_READ;
}

Variant love_check_variant(lua_State *L, int index, const char *complaint) {
    Variant variant;
    VariantReading reading = variant_read(L, index, &variant);
    if (reading == VARIANT_REFUSED) {
        love_raise(L);
    } else if (reading == VARIANT_UNFIT && lua_type(L, index) == LUA_TUSERDATA) {
        love_type_error(L, index, "love type");
    }
    luaL_argcheck(L, reading == VARIANT_READ, index, complaint);
    return variant;
}

static inline const char *take(const char *cursor, void *value, size_t size) {
    memcpy(value, cursor, size);
    return cursor + size;
}

// Pushes the value at the cursor, and returns where the next one is.
static const char *unpack(lua_State *L, const char *cursor) {
    Variant plain = {.kind = (VariantKind)*cursor++};
    if (plain.kind == VARIANT_STRING) {
        size_t length;
        cursor = take(cursor, &length, sizeof length);
        lua_pushlstring(L, cursor, length);
        return cursor + length;
    }
    if (plain.kind != VARIANT_TABLE) {
        cursor = take(cursor, &plain.number, sizeof plain.number);
        variant_push(L, plain);
        return cursor;
    }
    TableSizes sizes;
    cursor = take(cursor, &sizes, sizeof sizes);
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    lua_createtable(L, (int)sizes.listed, (int)(sizes.pairs - sizes.listed));
    for (uint32_t i = 0; i < sizes.pairs; i++) {
        cursor = unpack(L, unpack(L, cursor));
        lua_rawset(L, -3);
    }
    return cursor;
}

void variant_push(lua_State *L, Variant variant) {
    switch (variant.kind) {
    case VARIANT_NIL:
        lua_pushnil(L);
        break;
    case VARIANT_BOOLEAN:
        lua_pushboolean(L, variant.boolean);
        break;
    case VARIANT_NUMBER:
        lua_pushnumber(L, variant.number);
        break;
    case VARIANT_POINTER:
        lua_pushlightuserdata(L, variant.pointer);
        break;
    case VARIANT_OBJECT:
        love_push(L, variant.object);
        break;
    case VARIANT_STRING:
        lua_pushlstring(L, variant.parcel->bytes, variant.parcel->size);
        break;
    case VARIANT_TABLE:
        unpack(L, variant.parcel->bytes);
        break;
    }
}

Variant variant_copy(Variant variant) {
    if (variant.kind == VARIANT_OBJECT) {
        object_retain(variant.object);
    } else if (variant.kind >= VARIANT_STRING) {
        variant.parcel->references++;
    }
    return variant;
}

void variant_free(Variant variant) {
    if (variant.kind == VARIANT_OBJECT) {
        object_release(variant.object);
    } else if (variant.kind >= VARIANT_STRING) {
        parcel_release(variant.parcel);
    }
}
