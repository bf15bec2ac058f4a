#include "kit/packed.h"

#include "base/memory.h"

void pack_item(Packer *packer, Item item) {
    RESERVE(packer->chars, packer->capacity, packer->length + item_size(item));
    char *start = packer->chars + packer->length;
    start[0] = (char)item.kind;
    memcpy(start + 1, &item.count, sizeof item.count);
    if (item.kind == ITEM_STRING) {
        memcpy(start + PACKED_ITEM_SIZE, item.chars, item.count);
    }
    packer->length += item_size(item);
}

Item unpack_item(const char **cursor) {
    Item item = {(ItemKind)(*cursor)[0], .chars = *cursor + PACKED_ITEM_SIZE};
    memcpy(&item.count, *cursor + 1, sizeof item.count);
    *cursor += item_size(item);
    return item;
}
