#include "api/love/binding.h"
#include "api/love/graphics/texture.h"

const ObjectType quad_type = {.name = "Quad", .parent = &object_type};

static bool is_fraction(float coordinate) {
    return coordinate >= 0 && coordinate <= 1;
}

void quad_set(Quad *quad, const double viewport[4], double reference_width, double reference_height) {
    memcpy(quad->viewport, viewport, sizeof quad->viewport);
    quad->reference_width = reference_width;
    quad->reference_height = reference_height;
    quad->width = viewport[2];
    quad->height = viewport[3];
    quad->left = viewport[0] / reference_width;
    quad->top = viewport[1] / reference_height;
    quad->right = (viewport[0] + viewport[2]) / reference_width;
    quad->bottom = (viewport[1] + viewport[3]) / reference_height;
    quad->is_inside =
        is_fraction(quad->left) && is_fraction(quad->top) && is_fraction(quad->right) && is_fraction(quad->bottom);
}

/// newQuad(x, y, width, height, layer: integer, referenceWidth, referenceHeight) -> quad: Quad
static Quad *new_quad(double x, double y, double width, double height, int layer, double reference_width,
                      double reference_height) {
    if (!graphics_need_window()) {
        return NULL;
    }
    Quad *quad = NEW_OBJECT(Quad, &quad_type);
    quad_set(quad, (double[]){x, y, width, height}, reference_width, reference_height);
    quad->layer = layer - 1;
    return quad;
}

/// newQuad(x, y, width, height, referenceWidth, referenceHeight, more: nil) -> quad: Quad
static Quad *new_flat_quad(double x, double y, double width, double height, double reference_width,
                           double reference_height) {
    return new_quad(x, y, width, height, 1, reference_width, reference_height);
}

/// newQuad(x, y, width, height, layer: integer, texture: Texture) -> quad: Quad
static Quad *new_quad_of_layer(double x, double y, double width, double height, int layer, LoveTexture *texture) {
    return new_quad(x, y, width, height, layer, love_texture_width(texture, 0), love_texture_height(texture, 0));
}

/// newQuad(x, y, width, height, texture: Texture) -> quad: Quad
static Quad *new_quad_of_texture(double x, double y, double width, double height, LoveTexture *texture) {
    return new_quad_of_layer(x, y, width, height, 1, texture);
}

/// Quad:setViewport(x, y, width, height, more: nil)
static void set_viewport(Quad *quad, double x, double y, double width, double height) {
    quad_set(quad, (double[]){x, y, width, height}, quad->reference_width, quad->reference_height);
}

/// Quad:setViewport(x, y, width, height, referenceWidth, referenceHeight)
static void set_viewport_and_reference(Quad *quad, double x, double y, double width, double height,
                                       double reference_width, double reference_height) {
    quad_set(quad, (double[]){x, y, width, height}, reference_width, reference_height);
}

/// Quad:getViewport() -> x, y, width, height
static void get_viewport(Quad *quad, double *x, double *y, double *width, double *height) {
    *x = quad->viewport[0];
    *y = quad->viewport[1];
    *width = quad->viewport[2];
    *height = quad->viewport[3];
}

/// Quad:getTextureDimensions() -> width, height
static void get_texture_dimensions(Quad *quad, double *width, double *height) {
    *width = quad->reference_width;
    *height = quad->reference_height;
}

/// Quad:setLayer(layer: integer)
static void set_layer(Quad *quad, int layer) {
    quad->layer = layer - 1;
}

/// Quad:getLayer() -> layer: integer
static int get_layer(Quad *quad) {
    return quad->layer + 1;
}

#include "api/love/graphics/quad_api.bindings.h"
