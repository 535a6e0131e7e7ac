// Sums an array on the GPU, one warp at a time.
#include <cstdio>
#include <cuda_runtime.h>

#define CHECK(call)                                             \
    if (cudaError_t error = (call); error != cudaSuccess) {     \
        std::printf("%s\n", cudaGetErrorString(error));         \
        return 1;                                               \
    }

constexpr unsigned FULL_MASK = 0xffff'ffffu;

/** Adds up `value` across a warp. Lane 0 gets the total. */
template <typename T>
__device__ __forceinline__ T warp_sum(T value) {
#pragma unroll
    for (int offset = warpSize / 2; offset > 0; offset >>= 1)
        value += __shfl_down_sync(FULL_MASK, value, offset);
    return value;
}

__global__ void sum(const float *__restrict__ input, float *total, size_t count) {
    size_t index = blockIdx.x * blockDim.x + threadIdx.x;
    float partial = warp_sum(index < count ? input[index] : 0.0f);
    if (threadIdx.x % warpSize == 0)
        atomicAdd(total, partial);
}

int main() {
    const size_t count = 1'000'000;
    float *input = nullptr, *total = nullptr;
    CHECK(cudaMallocManaged(&input, count * sizeof(float)));
    CHECK(cudaMallocManaged(&total, sizeof(float)));
    for (size_t i = 0; i < count; ++i)
        input[i] = 2.5e-3f;
    *total = 0;

    dim3 block(256), grid((count + 255) / 256);
    sum<<<grid, block>>>(input, total, count);
    CHECK(cudaDeviceSynchronize());

    std::printf(R"({"total": %.1f}%c)", *total, '\n');
}
