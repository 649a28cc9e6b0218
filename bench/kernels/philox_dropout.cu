// Bias, GELU and dropout on fp16 activations.
// Philox4x32-10 gives four random words per group of four elements.
#include <stdint.h>
#ifdef __NVCC__
#include <cuda_fp16.h>
typedef __half f16;
#else
typedef _Float16 f16;
#endif

__device__ __forceinline__ uint4 philox(uint4 c, uint2 key) {
#pragma unroll
  for (int round = 0; round < 10; round++) {
    const unsigned hi0 = __umulhi(0xD2511F53u, c.x), lo0 = 0xD2511F53u * c.x;
    const uint64_t p1 = uint64_t(0xCD9E8D57u) * c.z;
    c = make_uint4(unsigned(p1 >> 32) ^ c.y ^ key.x, unsigned(p1), hi0 ^ c.w ^ key.y, lo0);
    key.x += 0x9E3779B9u;
    key.y += 0xBB67AE85u;
  }
  return c;
}

extern "C" __global__ void philox_dropout(const f16 *__restrict__ x, const f16 *__restrict__ bias,
                                          f16 *__restrict__ y, bool *__restrict__ kept, unsigned n,
                                          unsigned channels, float p, uint64_t seed, uint64_t offset) {
  const float scale = 1.f / (1.f - p);
  for (unsigned group = blockIdx.x * blockDim.x + threadIdx.x; group * 4 < n;
       group += gridDim.x * blockDim.x) {
    const uint64_t counter = offset + group;
    const uint4 r = philox(make_uint4(counter, counter >> 32, 0, 0), make_uint2(seed, seed >> 32));
    const unsigned words[4] = {r.x, r.y, r.z, r.w};
#pragma unroll
    for (int k = 0; k < 4; k++) {
      const unsigned i = group * 4 + k;
      if (i >= n) break;
      const f16 biased = x[i] + bias[i % channels];
      const float v = float(biased), gelu = v / (1.f + __expf(-1.59576912f * (v + 0.044715f * v * v * v)));
      const bool keep = (words[k] >> 8) * 0x1p-24f >= p;
      kept[i] = keep;
      y[i] = f16(keep ? gelu * scale : 0.f);
    }
  }
}
