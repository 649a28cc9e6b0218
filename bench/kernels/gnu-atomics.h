// For nvcc, the atomic builtins of GCC and clang on any width, written on libcu++.
#ifdef __NVCC__
#include <cuda/atomic>
template <class T> __device__ cuda::atomic_ref<T> as_atomic(T *p) { return cuda::atomic_ref<T>(*p); }
#define __atomic_compare_exchange_n(p, e, v, weak, s, f) \
  as_atomic(p).compare_exchange_strong(*(e), v, (cuda::memory_order)(s), (cuda::memory_order)(f))
#define __atomic_fetch_add(p, v, o) as_atomic(p).fetch_add(v, (cuda::memory_order)(o))
#define __atomic_fetch_sub(p, v, o) as_atomic(p).fetch_sub(v, (cuda::memory_order)(o))
#define __atomic_fetch_max(p, v, o) as_atomic(p).fetch_max(v, (cuda::memory_order)(o))
#define __atomic_fetch_or(p, v, o) as_atomic(p).fetch_or(v, (cuda::memory_order)(o))
#define __atomic_fetch_xor(p, v, o) as_atomic(p).fetch_xor(v, (cuda::memory_order)(o))
#define __atomic_load_n(p, o) as_atomic(p).load((cuda::memory_order)(o))
#endif
