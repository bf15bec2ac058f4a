precision highp float;

#ifdef VERTEX
uniform mat4 ClipSpaceFromLocal;
in vec4 VertexPosition;
in vec4 VertexTexCoord;
out vec2 spot;

void main() {
    spot = VertexTexCoord.xy;
    gl_Position = ClipSpaceFromLocal * VertexPosition;
}
#endif

#ifdef PIXEL
uniform sampler2D MainTex, CbPlane, CrPlane;
uniform vec4 Weights[3];
in vec2 spot;
out vec4 pixel;

void main() {
    vec4 levels = vec4(texture(MainTex, spot).r, texture(CbPlane, spot).r, texture(CrPlane, spot).r, 1.0);
    pixel = vec4(dot(Weights[0], levels), dot(Weights[1], levels), dot(Weights[2], levels), 1.0);
}
#endif
