// Causal attention with an online softmax. Four lanes share one query (four channels each); keys and
// values stream through dynamic shared memory. Inputs are bf16, output and log-sum-exp are fp32.
#ifdef __NVCC__
#include <cuda_bf16.h>
typedef __nv_bfloat16 bf16;
#else
typedef __bf16 bf16;
#endif
constexpr int D = 16, BC = 8;

extern "C" __global__ void flash_attention(const bf16 *__restrict__ Q, const bf16 *__restrict__ K,
                                           const bf16 *__restrict__ V, float *__restrict__ O,
                                           float *__restrict__ lse, int seq, float scale) {
  extern __shared__ __align__(16) float smem[];
  float *Ks = smem, *Vs = smem + BC * D;
  const int perBlock = blockDim.x / 4, q = blockIdx.x * perBlock + threadIdx.x / 4,
            part = threadIdx.x % 4 * 4;
  const int head = blockIdx.y * seq * D, keyEnd = min(seq, int(blockIdx.x + 1) * perBlock);
  float query[4], acc[4] = {}, m = -INFINITY, l = 0.f;
#pragma unroll
  for (int d = 0; d < 4; d++)
    query[d] = q < seq ? float(Q[head + q * D + part + d]) * scale * 1.44269504f : 0.f;
  for (int k0 = 0; k0 < keyEnd; k0 += BC) {
    __syncthreads();
    for (int i = threadIdx.x; i < BC * D; i += blockDim.x) {
      bool inside = k0 + i / D < seq;
      Ks[i] = inside ? float(K[head + k0 * D + i]) : 0.f;
      Vs[i] = inside ? float(V[head + k0 * D + i]) : 0.f;
    }
    __syncthreads();
    float s[BC], next = m;
#pragma unroll
    for (int j = 0; j < BC; j++) {
      float4 k = *reinterpret_cast<const float4 *>(Ks + j * D + part);
      float dot = query[0] * k.x + query[1] * k.y + query[2] * k.z + query[3] * k.w;
      dot += __shfl_xor_sync(0xffffffffu, dot, 1);
      dot += __shfl_xor_sync(0xffffffffu, dot, 2);
      s[j] = k0 + j <= q ? dot : -INFINITY;
      next = fmaxf(next, s[j]);
    }
    const float correction = exp2f(m - next);
    m = next;
    l *= correction;
#pragma unroll
    for (int d = 0; d < 4; d++) acc[d] *= correction;
#pragma unroll
    for (int j = 0; j < BC; j++) {
      float p = exp2f(s[j] - m);
      l += p;
#pragma unroll
      for (int d = 0; d < 4; d++) acc[d] += p * Vs[j * D + part + d];
    }
  }
  if (q >= seq) return;
  const float inv = 1.f / l;
  *reinterpret_cast<float4 *>(O + head + q * D + part) =
      make_float4(acc[0] * inv, acc[1] * inv, acc[2] * inv, acc[3] * inv);
  if (part == 0) lse[blockIdx.y * seq + q] = (m + __log2f(l)) * 0.69314718f;
}
