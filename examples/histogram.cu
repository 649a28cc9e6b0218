// Counts the letters of a sentence on the GPU. Build it with examples/build-cuda.sh.
#include <cstdio>

constexpr int kLetters = 26;

__global__ void histogram(const char *text, int length, unsigned *counts) {
  __shared__ unsigned local[kLetters];
  if (threadIdx.x < kLetters) local[threadIdx.x] = 0;
  __syncthreads();
  for (int i = threadIdx.x; i < length; i += blockDim.x) {
    unsigned letter = (text[i] | 0x20) - 'a';
    if (letter < kLetters) atomicAdd(&local[letter], 1);
  }
  __syncthreads();
  if (threadIdx.x < kLetters) counts[threadIdx.x] = local[threadIdx.x];
}

static bool failed(cudaError_t status) {
  if (status != cudaSuccess) std::fprintf(stderr, "%s\n", cudaGetErrorString(status));
  return status != cudaSuccess;
}

int main() {
  const char sentence[] = "Sphinx of black quartz, judge my vow.";
  char *text;
  unsigned *counts;
  if (failed(cudaMallocManaged(&text, sizeof sentence))) return 1;
  if (failed(cudaMallocManaged(&counts, kLetters * sizeof *counts))) return 1;
  std::snprintf(text, sizeof sentence, "%s", sentence);
  histogram<<<1, 32>>>(text, sizeof sentence, counts);
  if (failed(cudaGetLastError()) || failed(cudaDeviceSynchronize())) return 1;
  for (int letter = 0; letter < kLetters; letter++) std::printf("%c %u\n", 'a' + letter, counts[letter]);
}
