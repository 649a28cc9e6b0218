// The part of CUDA that these kernels use, written on clang's builtins. With it their IR needs no toolkit,
// and holds nothing of libdevice or of NVIDIA's headers. nvcc does not read this file.
#include <stddef.h>

#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __forceinline__ inline __attribute__((always_inline))
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
#define __cluster_dims__(...) __attribute__((cluster_dims(__VA_ARGS__)))
#define BUILTIN static __device__ __forceinline__

// Vectors
#define VECTORS(T) \
  struct __align__(2 * sizeof(T##1)) T##2 { T##1 x, y; }; \
  struct T##3 { T##1 x, y, z; }; \
  struct __align__(4 * sizeof(T##1)) T##4 { T##1 x, y, z, w; }; \
  BUILTIN T##2 make_##T##2(T##1 x, T##1 y) { return {x, y}; } \
  BUILTIN T##3 make_##T##3(T##1 x, T##1 y, T##1 z) { return {x, y, z}; } \
  BUILTIN T##4 make_##T##4(T##1 x, T##1 y, T##1 z, T##1 w) { return {x, y, z, w}; }
typedef unsigned char uchar1;
typedef short short1;
typedef int int1;
typedef unsigned uint1;
typedef float float1;
VECTORS(uchar) VECTORS(short) VECTORS(int) VECTORS(uint) VECTORS(float)

typedef _Float16 __half2 __attribute__((ext_vector_type(2)));
#define __hadd2(a, b) ((a) + (b))
#define __hfma2 __builtin_elementwise_fma
BUILTIN float2 __half22float2(__half2 pair) { return {float(pair.x), float(pair.y)}; }
BUILTIN __half2 __floats2half2_rn(float x, float y) { return {_Float16(x), _Float16(y)}; }

// Special registers
typedef uint3 dim3;
#define AXIS(name, axis) unsigned(__nvvm_read_ptx_sreg_##name##_##axis())
#define AXES(name) (dim3{AXIS(name, x), AXIS(name, y), AXIS(name, z)})
#define threadIdx AXES(tid)
#define blockDim AXES(ntid)
#define blockIdx AXES(ctaid)
#define gridDim AXES(nctaid)
#define __clusterDim() AXES(cluster_nctaid)
#define __clusterIdx() AXES(clusterid)
#define __clusterRelativeBlockIdx() AXES(cluster_ctaid)
#define __clusterRelativeBlockRank() unsigned(__nvvm_read_ptx_sreg_cluster_ctarank())
#define __clusterSizeInBlocks() unsigned(__nvvm_read_ptx_sreg_cluster_nctarank())
constexpr int warpSize = 32;

// Barriers, votes and shuffles
#define __cluster_barrier_arrive __nvvm_barrier_cluster_arrive
#define __cluster_barrier_wait __nvvm_barrier_cluster_wait
#define __syncthreads_count __nvvm_bar0_popc
#define __syncthreads_or __nvvm_bar0_or
#define __threadfence __nvvm_membar_gl
#define __any_sync __nvvm_vote_any_sync
#define __ballot_sync __nvvm_vote_ballot_sync
#define __match_any_sync __nvvm_match_any_sync_i32
#define __reduce_add_sync(mask, value) __nvvm_redux_sync_add(value, mask)
BUILTIN void __syncwarp(unsigned mask = ~0u) { __nvvm_bar_warp_sync(mask); }

#define SHUFFLE(name, mode, limit) \
  template <class T> BUILTIN T name(unsigned mask, T value, int lane, int width = 32) { \
    struct Words { int word[sizeof(T) / 4]; } words = __builtin_bit_cast(Words, value); \
    for (int &word : words.word) \
      word = __nvvm_shfl_sync_##mode##_i32(mask, word, lane, (32 - width) << 8 | limit); \
    return __builtin_bit_cast(T, words); \
  }
SHUFFLE(__shfl_sync, idx, 31)
SHUFFLE(__shfl_up_sync, up, 0)
SHUFFLE(__shfl_down_sync, down, 31)
SHUFFLE(__shfl_xor_sync, bfly, 31)

// Memory. CUDA's atomics are relaxed and device-wide; regenerate.sh adds the scope.
#define ATOMIC(operation, p, value) \
  __scoped_atomic_##operation(p, value, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE)
#define atomicAdd(p, value) ATOMIC(fetch_add, p, value)
#define atomicMin(p, value) ATOMIC(fetch_min, p, value)
#define atomicOr(p, value) ATOMIC(fetch_or, p, value)
#define atomicInc __nvvm_atom_inc_gen_ui
template <class T, class U> BUILTIN T atomicCAS(T *p, U expected, T value) {
  T seen = expected;
  __scoped_atomic_compare_exchange_n(p, &seen, value, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED,
                                     __MEMORY_SCOPE_DEVICE);
  return seen;
}
BUILTIN int __ldg(const int *p) { return __nvvm_ldg_i(p); }
BUILTIN float __ldg(const float *p) { return __nvvm_ldg_f(p); }
BUILTIN double __ldg(const double *p) { return __nvvm_ldg_d(p); }
#define memcpy __builtin_memcpy
#define memset __builtin_memset

// Integers
template <class A, class B> BUILTIN auto min(A a, B b) { return a < b ? a : b; }
template <class A, class B> BUILTIN auto max(A a, B b) { return a > b ? a : b; }
#define abs __builtin_abs
#define __popc __builtin_popcount
#define __ffs __builtin_ffs
#define __ffsll __builtin_ffsll
#define __clz(x) __builtin_clzg(unsigned(x), 32)
#define __clzll(x) __builtin_clzg((unsigned long long)(x), 64)
#define __umulhi __nvvm_mulhi_ui
#define __umul64hi __nvvm_mulhi_ull
#define __byte_perm(a, b, selector) unsigned(__nvvm_prmt(a, b, (selector) & 0x7777))
__device__ int __dp4a(int, int, int) asm("llvm.nvvm.idp4a.s.s");

// Floats
#define INFINITY __builtin_inff()
#define __float_as_int(x) __builtin_bit_cast(int, float(x))
#define __float_as_uint(x) __builtin_bit_cast(unsigned, float(x))
#define __int_as_float(x) __builtin_bit_cast(float, int(x))
#define __float2int_rd __nvvm_f2i_rm
#define __float2int_rn __nvvm_f2i_rn
#define __saturatef __nvvm_saturate_f
#define __fdividef __nvvm_div_approx_f
#define fabsf __builtin_fabsf
#define fmaxf __builtin_fmaxf
#define sqrt __builtin_elementwise_sqrt
#define sqrtf __nvvm_sqrt_rn_f
#define rsqrtf __nvvm_rsqrt_approx_f
#define exp2f __nvvm_ex2_approx_f
#define __log2f __nvvm_lg2_approx_f
#define __expf(x) exp2f((x) * 1.44269504f)
#define __logf(x) (__log2f(x) * 0.69314718f)
#define __powf(x, y) exp2f(__log2f(x) * (y))
