// What a classic game's sprite number stands for. Games make text sprites every frame and never unload them, so text is
// kept as its words alone, and the same words are kept once.
#pragma once

#include "api/singe/sprite.h"
#include "platform/window.h"

typedef struct {
    Sprite *sprite;      // Text has none until figure_sprite is called.
    Lettering lettering; // With no pens unless it is text.
    Region bounds;
    int references;
    bool keeps_key; // Whether its clear pixels are still skipped once it is turned or scaled.
    char words[];
} Figure;

extern const HandleKind figure_kind;

// Takes over the sprite, and passes NULL on.
Figure *figure_of_sprite(Sprite *sprite);
// In the present lettering. The words are UTF-8, with no zero byte.
Figure *figure_of_words(Text words);
// Fails for text that is too large for a picture.
Sprite *figure_sprite(Figure *figure);

static inline bool figure_is_text(const Figure *figure) {
    return figure->lettering.count > 0;
}
