// Every thread of a three-dimensional launch works out its place from the special registers, and writes
// one record: its coordinates packed into words, and what its lane masks select of a pattern.
#ifdef __NVCC__
#define READ(name) [] { unsigned value; asm("mov.u32 %0, %%" #name ";" : "=r"(value)); return value; }()
#else
#define READ(name) unsigned(__nvvm_read_ptx_sreg_##name())
#endif

__device__ __forceinline__ unsigned pack(unsigned x, unsigned y, unsigned z) { return x | y << 10 | z << 20; }

extern "C" __global__ void special_registers(uint4 *__restrict__ records, unsigned pattern) {
  const unsigned thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  const unsigned block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  const unsigned below = __popc(pattern & READ(lanemask_lt)), above = __popc(pattern & READ(lanemask_gt));
  const bool isSet = pattern & READ(lanemask_eq);
  records[block * (blockDim.x * blockDim.y * blockDim.z) + thread] = make_uint4(
      pack(threadIdx.x, threadIdx.y, threadIdx.z), pack(blockIdx.x, blockIdx.y, gridDim.z - blockIdx.z),
      pack(below, above, isSet), pack(READ(laneid), thread / warpSize, 0));
}
