// Residual add and layer norm on half2 data, one block per row, statistics in fp32.
#ifdef __NVCC__
#include <cuda_fp16.h>
#endif
constexpr int MAX_PER_THREAD = 4;

__device__ __forceinline__ float block_sum(float v, float *partial) {
  for (int d = 16; d > 0; d >>= 1) v += __shfl_down_sync(0xffffffffu, v, d);
  __syncthreads();
  if (threadIdx.x % 32 == 0) partial[threadIdx.x / 32] = v;
  __syncthreads();
  v = threadIdx.x % 32 < blockDim.x / 32 ? partial[threadIdx.x % 32] : 0.f;
  for (int d = 16; d > 0; d >>= 1) v += __shfl_xor_sync(0xffffffffu, v, d);
  return v;
}

extern "C" __global__ void layernorm_half2(const __half2 *__restrict__ x,
                                           const __half2 *__restrict__ residual,
                                           const __half2 *__restrict__ gamma,
                                           const __half2 *__restrict__ beta, __half2 *__restrict__ y,
                                           float2 *__restrict__ stats, int pairs, float eps) {
  __shared__ float partial[32];
  const size_t base = (size_t)blockIdx.x * pairs;
  float2 v[MAX_PER_THREAD];
  float sum = 0.f;
#pragma unroll
  for (int k = 0; k < MAX_PER_THREAD; k++) {
    int i = threadIdx.x + k * blockDim.x;
    v[k] = i < pairs ? __half22float2(__hadd2(x[base + i], residual[base + i])) : make_float2(0.f, 0.f);
    sum += v[k].x + v[k].y;
  }
  const float mean = block_sum(sum, partial) / (2 * pairs);
  float squares = 0.f;
#pragma unroll
  for (int k = 0; k < MAX_PER_THREAD; k++) {
    v[k].x -= mean;
    v[k].y -= mean;
    if (threadIdx.x + k * blockDim.x < pairs) squares += v[k].x * v[k].x + v[k].y * v[k].y;
  }
  const float rstd = rsqrtf(block_sum(squares, partial) / (2 * pairs) + eps);
#pragma unroll
  for (int k = 0; k < MAX_PER_THREAD; k++) {
    int i = threadIdx.x + k * blockDim.x;
    if (i < pairs) y[base + i] = __hfma2(__floats2half2_rn(v[k].x * rstd, v[k].y * rstd), gamma[i], beta[i]);
  }
  if (threadIdx.x == 0) stats[blockIdx.x] = make_float2(mean, rstd);
}
