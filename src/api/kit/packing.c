// Packing reads tables raw and allocates nothing in Lua, so none of the game's code can run in the middle of it.
#include "api/kit/packing.h"

#include <ctype.h>
#include <lauxlib.h>

#include "base/failure.h"
#include "kit/save.h"

enum { SLOTS_PER_TABLE = 4, LONGEST_NAME = 40 };

// Where a value is within the one being packed.
typedef struct Place {
    const struct Place *parent;
    const void *table; // The value, once it is known to be a table.
    int depth;
    int key;      // On the stack, or 0 in a list.
    int position; // In a list.
} Place;

static bool is_name(Text text) {
    bool valid = text.length > 0 && text.length <= LONGEST_NAME && !isdigit((uint8_t)text.chars[0]);
    for (size_t i = 0; valid && i < text.length; i++) {
        valid = isalnum((uint8_t)text.chars[i]) || text.chars[i] == '_';
    }
    return valid;
}

static void append_string_key(Text key, bool is_first) {
    if (is_name(key)) {
        fail("%s%s%s", failure(), is_first ? "" : ".", key.chars);
        return;
    }
    fail("%s%s\"", failure(), is_first ? "" : "[");
    for (size_t i = 0; i < key.length && i < LONGEST_NAME; i++) {
        uint8_t byte = key.chars[i];
        fail(byte >= ' ' && byte <= '~' ? "%s%c" : "%s\\%03d", failure(), byte);
    }
    fail("%s%s\"%s", failure(), key.length > LONGEST_NAME ? "..." : "", is_first ? "" : "]");
}

// Adds to the failure, as in `scores[2].owner`.
static void append_path(lua_State *L, const Place *place) {
    if (place->parent) {
        append_path(L, place->parent);
    }
    if (!place->key || lua_type(L, place->key) == LUA_TNUMBER) {
        fail("%s[%.14g]", failure(), place->key ? lua_tonumber(L, place->key) : place->position);
    } else if (lua_isboolean(L, place->key)) {
        fail("%s[%s]", failure(), lua_toboolean(L, place->key) ? "true" : "false");
    } else {
        append_string_key((Text){lua_tostring(L, place->key), lua_objlen(L, place->key)}, !place->parent);
    }
}

static bool refuse_type(lua_State *L, int index, const Place *place, bool is_key) {
    fail("A %s cannot be %s, and ", luaL_typename(L, index), is_key ? "a key in a save" : "saved");
    append_path(L, place);
    return fail("%s %s one.\nA save holds booleans, numbers, strings and tables of these.", failure(),
                is_key ? "has" : "is");
}

static bool refuse_cycle(lua_State *L, const Place *place, const Place *earlier) {
    fail("A cycle cannot be saved, and ");
    append_path(L, place);
    fail("%s leads back to ", failure());
    append_path(L, earlier);
    return fail("%s.", failure());
}

// Checking each item also stops a value whose shared tables would be copied out exponentially often.
static bool put(Packer *packer, Item item) {
    if (packer->length + item_size(item) > SAVE_SIZE_LIMIT) {
        return fail("The value is larger than a save's limit of %d MiB.", SAVE_SIZE_LIMIT >> 20);
    }
    pack_item(packer, item);
    return true;
}

static bool read_plain(lua_State *L, int index, Item *item) {
    switch (lua_type(L, index)) {
    case LUA_TBOOLEAN:
        *item = (Item){ITEM_BOOLEAN, .truth = lua_toboolean(L, index)};
        return true;
    case LUA_TNUMBER:
        *item = (Item){ITEM_NUMBER, .number = lua_tonumber(L, index)};
        return true;
    case LUA_TSTRING:
        *item = string_item((Text){lua_tostring(L, index), lua_objlen(L, index)});
        return true;
    default:
        return false;
    }
}

static Item describe_table(lua_State *L, int table) {
    size_t count = 0;
    double length = (double)lua_objlen(L, table);
    bool is_list = true;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        double key = is_list && lua_type(L, -2) == LUA_TNUMBER ? lua_tonumber(L, -2) : 0;
        is_list = key >= 1 && key <= length && key == (int)key;
        count++;
    }
    return (Item){is_list && (double)count == length ? ITEM_LIST : ITEM_TABLE, .count = count};
}

static bool pack_at(lua_State *L, int index, Place *place, Packer *packer);

static bool pack_contents(lua_State *L, int table, Item header, const Place *place, Packer *packer) {
    int top = lua_gettop(L);
    Place inner = {place, .depth = place->depth + 1};
    if (header.kind == ITEM_LIST) {
        for (inner.position = 1; inner.position <= (int)header.count; inner.position++, lua_pop(L, 1)) {
            lua_rawgeti(L, table, inner.position);
            if (!pack_at(L, top + 1, &inner, packer)) {
                return false;
            }
        }
        return true;
    }
    inner.key = top + 1;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        Item key;
        if (!read_plain(L, inner.key, &key)) {
            return refuse_type(L, inner.key, place, true);
        }
        if (!put(packer, key) || !pack_at(L, top + 2, &inner, packer)) {
            return false;
        }
    }
    return true;
}

static bool pack_at(lua_State *L, int index, Place *place, Packer *packer) {
    Item item;
    if (read_plain(L, index, &item)) {
        return put(packer, item);
    }
    if (!lua_istable(L, index)) {
        return refuse_type(L, index, place, false);
    }
    place->table = lua_topointer(L, index);
    for (const Place *outer = place->parent; outer; outer = outer->parent) {
        if (outer->table == place->table) {
            return refuse_cycle(L, place, outer);
        }
    }
    if (place->depth == PACKED_DEPTH_LIMIT) {
        return fail("The tables are nested more than a save's limit of %d deep.", PACKED_DEPTH_LIMIT);
    }
    luaL_checkstack(L, SLOTS_PER_TABLE, NULL);
    item = describe_table(L, index);
    return put(packer, item) && pack_contents(L, index, item, place, packer);
}

bool pack_value(lua_State *L, int index, int name, Packer *packer) {
    int top = lua_gettop(L);
    bool packed = pack_at(L, index, &(Place){.key = name}, packer);
    lua_settop(L, top);
    return packed;
}

void unpack_value(lua_State *L, const char **cursor) {
    Item item = unpack_item(cursor);
    switch (item.kind) {
    case ITEM_BOOLEAN:
        lua_pushboolean(L, item.truth != 0);
        break;
    case ITEM_NUMBER:
        lua_pushnumber(L, item.number);
        break;
    case ITEM_STRING:
        lua_pushlstring(L, item.chars, item.count);
        break;
    case ITEM_LIST:
        luaL_checkstack(L, SLOTS_PER_TABLE, NULL);
        lua_createtable(L, (int)item.count, 0);
        for (int position = 1; position <= (int)item.count; position++) {
            unpack_value(L, cursor);
            lua_rawseti(L, -2, position);
        }
        break;
    case ITEM_TABLE:
        luaL_checkstack(L, SLOTS_PER_TABLE, NULL);
        lua_createtable(L, 0, (int)item.count);
        for (size_t i = 0; i < item.count; i++) {
            unpack_value(L, cursor);
            unpack_value(L, cursor);
            lua_rawset(L, -3);
        }
        break;
    }
}
