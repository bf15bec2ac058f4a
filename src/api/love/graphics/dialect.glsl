// What comes before a game's shader code: LÖVE's names for things, and the main function that calls the game's.
// Functions take the driver longer than all the rest, so shader.c asks for them only if the code might use them.

#ifdef GL_ES
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp samplerCube;
precision highp sampler2DArray;
precision highp sampler3D;
precision highp sampler2DShadow;
precision highp sampler2DArrayShadow;
precision highp samplerCubeShadow;

// On a desktop these words are free. program.h knows the prefix.
#define buffer escaped_name_buffer
#define patch escaped_name_patch
#define resource escaped_name_resource
#define sample escaped_name_sample
#define shared escaped_name_shared
#endif

#define number float
#define extern uniform
#define Image sampler2D
#define ArrayImage sampler2DArray
#define CubeImage samplerCube
#define VolumeImage sampler3D
#define LOVE_HIGHP_OR_MEDIUMP highp

// The renderer fills these.
uniform mat4 ViewSpaceFromLocal, ClipSpaceFromView, ClipSpaceFromLocal;
uniform mat3 ViewNormalFromLocal;
uniform vec4 ScreenMeasure;

#define TransformMatrix ViewSpaceFromLocal
#define ProjectionMatrix ClipSpaceFromView
#define TransformProjectionMatrix ClipSpaceFromLocal
#define NormalMatrix ViewNormalFromLocal
#define love_ScreenSize ScreenMeasure

#ifdef LOVE_GLSL1_ON_GLSL3
#ifdef PIXEL
#define LOVE_READER(Kind, Spot) vec4 Texel(Kind picture, Spot spot) { return texture(picture, spot); } \
    vec4 Texel(Kind picture, Spot spot, float bias) { return texture(picture, spot, bias); }
#else
#define LOVE_READER(Kind, Spot) vec4 Texel(Kind picture, Spot spot) { return texture(picture, spot); }
#endif
LOVE_READER(Image, vec2)
#ifdef LOVE_NEEDS_KINDS
LOVE_READER(ArrayImage, vec3) LOVE_READER(CubeImage, vec3) LOVE_READER(VolumeImage, vec3)
#endif
#define texture2D Texel
#define texture2DArray Texel
#define textureCube Texel
#define texture3D Texel
// In the older language the word is free, and games use it as a name.
#define texture love_texture
#else
#define Texel texture
#define DepthImage sampler2DShadow
#define DepthArrayImage sampler2DArrayShadow
#define DepthCubeImage samplerCubeShadow
#endif

// Between sRGB and linear light, for a channel, a colour, or a colour with alpha.
#define LOVE_CURVE(name, formula) \
    vec3 name(vec3 c) { return formula; } \
    vec4 name(vec4 c) { return vec4(name(c.rgb), c.a); } \
    float name(float c) { return name(vec3(c)).r; }

#if defined(LOVE_NEEDS_CURVES) || defined(LOVE_GAMMA_CORRECT)
LOVE_CURVE(gammaToLinearPrecise, mix(pow((c + 0.055) / 1.055, vec3(2.4)), c / 12.92, lessThanEqual(c, vec3(0.04045))))
LOVE_CURVE(linearToGammaPrecise, mix(1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, c * 12.92, lessThanEqual(c, vec3(0.0031308))))
LOVE_CURVE(gammaToLinearFast, c * (c * (c * 0.305306011 + 0.682171111) + 0.012522878))
LOVE_CURVE(linearToGammaFast, max(1.055 * pow(max(c, 0.0), vec3(1.0 / 2.4)) - 0.055, 0.0))
#endif
#define gammaToLinear gammaToLinearFast
#define linearToGamma linearToGammaFast

#ifdef LOVE_GAMMA_CORRECT
#define gammaCorrectColorPrecise gammaToLinearPrecise
#define unGammaCorrectColorPrecise linearToGammaPrecise
#define gammaCorrectColorFast gammaToLinearFast
#define unGammaCorrectColorFast linearToGammaFast
#else
#define gammaCorrectColorPrecise
#define unGammaCorrectColorPrecise
#define gammaCorrectColorFast
#define unGammaCorrectColorFast
#endif
#define gammaCorrectColor gammaCorrectColorFast
#define unGammaCorrectColor unGammaCorrectColorFast

#ifdef VERTEX
#define attribute in
#define varying out
#define love_Position gl_Position
#ifndef LOVE_GLSL1_ON_GLSL3
#define love_VertexID gl_VertexID
#define love_InstanceID gl_InstanceID
#endif

uniform vec4 ConstantColor;
uniform float PointDiameter;
in vec4 VertexPosition, VertexTexCoord, VertexColor;
out vec4 VaryingTexCoord, VaryingColor;

vec4 position(mat4 transform, vec4 vertex);

void main() {
    VaryingTexCoord = VertexTexCoord;
    VaryingColor = gammaCorrectColor(VertexColor) * ConstantColor;
#ifdef GL_ES
    gl_PointSize = PointDiameter;
#endif
    gl_Position = position(ClipSpaceFromLocal, VertexPosition);
}
#endif

#ifdef PIXEL
#define varying in
#define love_MaxCanvases gl_MaxDrawBuffers
#define love_PixelCoord (vec2(gl_FragCoord.x, gl_FragCoord.y * ScreenMeasure.z + ScreenMeasure.w))

in vec4 VaryingTexCoord, VaryingColor;

#ifdef LOVE_MULTI_CANVAS
layout(location = 0) out vec4 love_Canvases[love_MaxCanvases];
#define love_PixelColor love_Canvases[0]
#else
layout(location = 0) out vec4 love_PixelColor;
#endif

#ifdef LOVE_NEEDS_VIDEO
uniform Image love_VideoYChannel, love_VideoCbChannel, love_VideoCrChannel;

// BT.601, in the studio range.
vec4 VideoTexel(vec2 spot) {
    float luma = 1.164 * (Texel(love_VideoYChannel, spot).r - 16.0 / 255.0);
    float blue = Texel(love_VideoCbChannel, spot).r - 128.0 / 255.0;
    float red = Texel(love_VideoCrChannel, spot).r - 128.0 / 255.0;
    return gammaCorrectColor(vec4(luma + 1.596 * red, luma - 0.391 * blue - 0.813 * red, luma + 2.018 * blue, 1.0));
}
#endif

#ifdef LOVE_CUSTOM_EFFECT
void effect();

void main() {
    effect();
}
#else
uniform Image MainTex;

vec4 effect(vec4 color, Image picture, vec2 spot, vec2 pixel);

void main() {
    love_PixelColor = effect(VaryingColor, MainTex, VaryingTexCoord.st, love_PixelCoord);
}
#endif
#endif
