// The renderer also fills these uniforms, in any program that has them: ViewSpaceFromLocal (the transform),
// ClipSpaceFromView (the projection), ViewNormalFromLocal and ScreenMeasure. program.h says what they hold.
precision highp float;
precision highp sampler2D;
precision highp sampler2DArray;

#if LAYERS
#define Picture sampler2DArray
#define Spot vec3
#else
#define Picture sampler2D
#define Spot vec2
#endif

#ifdef VERTEX
uniform mat4 ClipSpaceFromLocal;
uniform vec4 ConstantColor;
uniform float PointDiameter;
in vec4 VertexPosition;
in vec4 VertexTexCoord;
in vec4 VertexColor;
out Spot spot;
out vec4 tint;

void main() {
    spot = Spot(VertexTexCoord);
    tint = VertexColor;
#if LINEAR_LIGHT
    tint.rgb *= tint.rgb * (tint.rgb * 0.305306011 + 0.682171111) + 0.012522878;
#endif
    tint *= ConstantColor;
#ifdef GL_ES
    gl_PointSize = PointDiameter;
#endif
    gl_Position = ClipSpaceFromLocal * VertexPosition;
}
#endif

#ifdef PIXEL
uniform Picture MainTex;
in Spot spot;
in vec4 tint;
out vec4 pixel;

void main() {
    vec4 texel = texture(MainTex, spot);
#if KEYED
    if (texel.a == 0.0) {
        discard;
    }
    texel.a *= step(1.5 / 255.0, texel.a);
#endif
#if CUT_OFF
    texel *= step(0.5, texel.a);
#endif
    pixel = texel * tint;
#if TO_SRGB
    pixel.rgb = mix(1.055 * pow(pixel.rgb, vec3(1.0 / 2.4)) - 0.055, pixel.rgb * 12.92, lessThan(pixel.rgb, vec3(0.0031308)));
#endif
#if GREY
    pixel.rgb = vec3(dot(pixel.rgb, vec3(0.299, 0.587, 0.114)));
#endif
}
#endif
