#!/bin/sh
# Makes NAME.ll from NAME.cu, for the named kernels or for all. It needs clang 22 and no CUDA toolkit.
set -eu
cd "$(dirname "$0")"
[ $# -gt 0 ] || set -- *.cu
relaxed='(, (i32|i64|float|double) [^ ]+) monotonic'

for name; do
  "${CLANG:-clang++-22}" -x cuda -std=c++17 -O3 -S -emit-llvm -fno-ident -ffreestanding -fbuiltin \
    --cuda-device-only --cuda-gpu-arch=sm_90 --cuda-feature=+ptx80 -nocudainc -nocudalib \
    --cuda-path=/nonexistent -include prelude.h "${name%.cu}.cu" -o "${name%.cu}.ll"
  # clang 22 drops the scope of an atomic for this target, and makes atomicInc sequentially consistent.
  sed -E -i -e '/^; Function Attrs/d' -e 's/ *; preds = .*//' -e '/uinc_wrap/s/seq_cst/monotonic/' \
    -e "/= (atomicrmw|cmpxchg) /s/$relaxed/"'\1 syncscope("device") monotonic/' "${name%.cu}.ll"
done
