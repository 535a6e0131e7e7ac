#version 460 core
// Lights a surface with a few coloured lamps.
#define LAMPS 4u

struct Lamp {
    vec3 position;
    vec3 colour;
};

layout(std140, binding = 0) uniform Scene { Lamp lamps[LAMPS]; };
layout(binding = 1) uniform sampler2D albedo;
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 0) out vec4 pixel;

/* Light falls off with the square of the distance. */
float falloff(in vec3 ray) {
    return 1. / max(dot(ray, ray), 1.0e-4);
}

void main() {
    vec4 base = texture(albedo, uv);
    if (base.a < .5 || !gl_FrontFacing) discard;

    highp vec3 light = vec3(0.03);
    for (uint i = 0u; i < LAMPS; ++i) {
        vec3 ray = lamps[i].position - position;
        light += lamps[i].colour * falloff(ray) * max(dot(normal, normalize(ray)), 0.0);
    }
    pixel = vec4(base.rgb * light, 1.0);
}
