#include "lights.hlsli"
#define MAX_LIGHTS 16

/* What each frame sets. */
cbuffer Frame : register(b0) {
    row_major float4x4 WorldToClip;
    min16float Exposure;
};

Texture2D<float4> Albedo : register(t0);
SamplerState Smooth;
[[vk::binding(1)]] RWStructuredBuffer<uint> Counts;

struct Varyings {
    float4 position : SV_Position;
    nointerpolation half2 uv : TEXCOORD0;
};

[earlydepthstencil]
float4 Shade(in Varyings input, bool lit) : SV_Target {
    float3 colour = Albedo.Sample(Smooth, input.uv).rgb * .5f;
    [unroll(4)]
    for (uint i = 0; i < MAX_LIGHTS; ++i) {
        colour += lit ? Light(i) : AMBIENT; // it's no semantic
    }
    return float4(saturate(colour), 1.0h);
}
