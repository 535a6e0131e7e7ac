enable f16;

/* A light. /* Comments nest. */ It's still one. */
struct Light {
    position: vec3f,
    @size(16) colour: vec3<f16>,
}

const MAX_LIGHTS = 0x10u;
@group(0) @binding(0) var<storage, read> lights: array<Light, MAX_LIGHTS>;
@group(0) @binding(1) var albedo: texture_2d<f32>;

@fragment
fn shade(@builtin(position) at: vec4f) -> @location(0) vec4f {
    var sum = vec3f(.5, 1e-3, 2.f);
    for (var i = 0u; i < MAX_LIGHTS; i++) {
        sum += normalize(lights[i].position - at.xyz) / 2.0; // halved
    }
    if all(sum == vec3f()) && true { discard; }
    return vec4f(sum, bitcast<f32>(1));
}
