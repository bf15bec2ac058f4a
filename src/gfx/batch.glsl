#ifdef VERTEX
uniform vec4 projection; // A scale, then an offset.
in vec2 position;
in vec2 uv;
in vec4 color;
out vec2 texel;
out vec4 tint;

void main() {
    texel = uv;
    tint = color;
    gl_Position = vec4(position * projection.xy + projection.zw, 0.0, 1.0);
}
#endif

#ifdef PIXEL
uniform sampler2D picture;
in vec2 texel;
in vec4 tint;
out vec4 pixel;

void main() {
    pixel = texture(picture, texel) * tint;
#ifdef GREY
    pixel.rgb = vec3(dot(pixel.rgb, vec3(0.299, 0.587, 0.114)));
#endif
}
#endif
