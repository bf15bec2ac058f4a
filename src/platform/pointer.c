#include "platform/pointer.h"

#include <SDL.h>

PointerLook *pointer_look_of_system(int shape) {
    return SDL_CreateSystemCursor(shape);
}

PointerLook *pointer_look_of_pixels(const void *rgba, Size size, int hot_x, int hot_y) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom((void *)rgba, size.width, size.height, 32, 4 * size.width,
                                                              SDL_PIXELFORMAT_RGBA32);
    PointerLook *look = SDL_CreateColorCursor(surface, hot_x, hot_y);
    SDL_FreeSurface(surface);
    return look;
}

void pointer_look_destroy(PointerLook *look) {
    SDL_FreeCursor(look);
}

void pointer_set_look(PointerLook *look) {
    SDL_SetCursor(look ? look : SDL_GetDefaultCursor());
}

void pointer_show(bool shown) {
    SDL_ShowCursor(shown);
}

void pointer_set_relative(bool relative) {
    SDL_SetRelativeMouseMode(relative);
}
