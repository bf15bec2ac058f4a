precision highp float;
precision highp sampler2DArrayShadow;

#ifdef VERTEX
uniform mat4 view;
in vec3 VertexPosition, vertex_normal;
in vec2 VertexTexCoord;
in vec4 VertexColor;
in vec4 row_x, row_y, row_z, instance_surface, instance_color;
out vec3 place, normal;
out vec2 spot, finish;
out vec4 tint;

#if BONES
uniform vec4 bones[3 * BONES];
in vec4 vertex_bones, vertex_weights;

mat3x4 bone(float number) {
    int first = 3 * int(number * 255.0 + 0.5);
    return mat3x4(bones[first], bones[first + 1], bones[first + 2]);
}
#endif

void main() {
    vec4 position = vec4(VertexPosition, 1.0);
    normal = vertex_normal;
#if BONES
    mat3x4 skin = bone(vertex_bones.x) * vertex_weights.x + bone(vertex_bones.y) * vertex_weights.y +
                  bone(vertex_bones.z) * vertex_weights.z + bone(vertex_bones.w) * vertex_weights.w;
    position.xyz = position * skin;
    normal = vec4(normal, 0.0) * skin;
#endif
    place = position * mat3x4(row_x, row_y, row_z);
    // The matrix of cofactors keeps a normal square to its surface under any scale.
    normal = normal * mat3(cross(row_y.xyz, row_z.xyz), cross(row_z.xyz, row_x.xyz), cross(row_x.xyz, row_y.xyz));
    normal /= max(length(normal), 1e-18);
    spot = VertexTexCoord * instance_surface.xy;
    finish = instance_surface.zw;
    tint = VertexColor * instance_color;
    tint.rgb = pow(tint.rgb, vec3(2.2));
    gl_Position = view * vec4(place, 1.0);
}
#endif

#ifdef PIXEL
uniform sampler2D MainTex;
in vec3 place, normal;
in vec2 spot, finish; // Shine and glow.
in vec4 tint;
out vec4 pixel;

#if !SHADOW
uniform vec3 eye, ambient, sun_way, sun_light;
uniform vec4 counts;            // Of lamps; then a shadow map's texel, in the map and for the sun in metres (0 for none).
uniform vec4 lamp_place[LAMPS]; // And its range.
uniform vec4 lamp_light[LAMPS]; // And its first shadow map, or -1.
uniform vec4 lamp_way[LAMPS];   // And the cosine of its cone's edge, or -2 for a point light.
uniform mat4 shadow_views[MAPS];
uniform sampler2DArrayShadow shadow_maps;

// The place is moved out from its surface by a couple of texels, so that a surface does not shade itself.
float unshaded(int map, vec3 facing, float texel) {
    vec4 seen = shadow_views[map] * vec4(place + facing * texel * 2.5, 1.0);
    vec3 at = seen.xyz / seen.w * 0.5 + 0.5;
    float lit = 0.0;
    for (int i = 0; i < 4; i++) {
        vec2 nudge = (vec2(i % 2, i / 2) - 0.5) * counts.y * 1.4;
        lit += textureGrad(shadow_maps, vec4(at.xy + nudge, float(map), min(at.z, 1.0)), vec2(0.0), vec2(0.0)) / 4.0;
    }
    float edge = max(abs(at.x - 0.5), abs(at.y - 0.5));
    return mix(lit, 1.0, smoothstep(0.48, 0.5, edge));
}

// A point light has six maps, in the order +x, -x, +y, -y, +z, -z.
int side_of(vec3 way) {
    vec3 size = abs(way);
    int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
    return 2 * axis + int(way[axis] < 0.0);
}

vec3 reflected(vec3 paint, vec3 facing, vec3 to_light) {
    float square = max(dot(facing, to_light), 0.0);
    float gleam = pow(max(dot(facing, normalize(to_light + normalize(eye - place))), 0.0), exp2(3.0 + 6.0 * finish.x));
    return square * (paint + gleam * finish.x * finish.x * 2.0);
}

vec3 from_lamp(int lamp, vec3 paint, vec3 facing) {
    vec3 way = place - lamp_place[lamp].xyz;
    float distance = max(length(way), 1e-4), near = max(1.0 - distance / lamp_place[lamp].w, 0.0), edge = lamp_way[lamp].w;
    bool is_point = edge < -1.0;
    float light = near * near * (is_point ? 1.0 : smoothstep(edge, mix(edge, 1.0, 0.25), dot(way / distance, lamp_way[lamp].xyz)));
    if (light > 0.0 && lamp_light[lamp].w >= 0.0) {
        float spread = is_point ? 1.1 : sqrt(1.0 - edge * edge) / edge;
        light *= unshaded(int(lamp_light[lamp].w) + (is_point ? side_of(way) : 0), facing, 2.0 * distance * spread * counts.y);
    }
    return lamp_light[lamp].rgb * light * reflected(paint, facing, -way / distance);
}
#endif

void main() {
    vec4 texel = texture(MainTex, spot);
    if (texel.a < 0.5) {
        discard;
    }
#if SHADOW
    pixel = texel;
#else
    vec3 paint = texel.rgb * tint.rgb, facing = normalize(gl_FrontFacing ? normal : -normal);
    // The sky lights what faces up more than what faces down, and the sides unevenly, so that edges show in the shade.
    vec3 light = paint * (ambient * (0.72 + 0.28 * facing.y + 0.1 * facing.x) + finish.y);
    light += sun_light * reflected(paint, facing, -sun_way) * (counts.z > 0.0 ? unshaded(0, facing, counts.z) : 1.0);
    for (int lamp = 0; lamp < int(counts.x); lamp++) {
        light += from_lamp(lamp, paint, facing);
    }
    pixel = vec4(pow(light, vec3(1.0 / 2.2)), tint.a);
#endif
}
#endif
