// Row softmax with cross-entropy loss, one warp per row, using the online maximum and normaliser.
// A negative label means the row is ignored by the loss.
#include <float.h>

extern "C" __global__ void softmax_xent(const float *__restrict__ logits,
                                        const long long *__restrict__ labels, float *__restrict__ probs,
                                        float *__restrict__ loss, int rows, int cols, float temperature) {
  const int row = (blockIdx.x * blockDim.x + threadIdx.x) / 32, lane = threadIdx.x % 32;
  if (row >= rows) return;
  const float *x = logits + (size_t)row * cols;
  const float scale = 1.f / temperature;
  float m = -FLT_MAX, sum = 0.f;
  for (int c = lane; c < cols; c += 32) {
    float v = x[c] * scale, next = fmaxf(m, v);
    sum = sum * __expf(m - next) + __expf(v - next);
    m = next;
  }
#pragma unroll
  for (int d = 16; d > 0; d >>= 1) {
    float otherMax = __shfl_xor_sync(0xffffffffu, m, d), otherSum = __shfl_xor_sync(0xffffffffu, sum, d);
    float next = fmaxf(m, otherMax);
    sum = sum * __expf(m - next) + otherSum * __expf(otherMax - next);
    m = next;
  }
  for (int c = lane; c < cols; c += 32)
    probs[(size_t)row * cols + c] = __fdividef(__expf(x[c] * scale - m), sum);
  if (lane == 0) {
    long long label = labels[row];
    loss[row] = label < 0 ? 0.f : m + __logf(sum) - x[label] * scale;
  }
}
