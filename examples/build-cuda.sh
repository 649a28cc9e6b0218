#!/bin/sh
# Builds a CUDA program with nanoptx as the back end of its device code.
#
#   examples/build-cuda.sh SOURCE.cu PROGRAM [sm_90]
#
# CLANG, CUDA_HOME and NANOPTX choose the tools. ptxas and fatbinary come from the toolkit.
set -eu

source=${1:?usage: build-cuda.sh SOURCE.cu PROGRAM [sm_90]}
program=${2:?usage: build-cuda.sh SOURCE.cu PROGRAM [sm_90]}
arch=${3:-sm_90}
cuda=${CUDA_HOME:-/usr/local/cuda}
nanoptx=${NANOPTX:-$(dirname "$0")/../dist/nanoptx.cjs}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# clang's CUDA wrapper includes this cuRAND header. The empty one serves only if the toolkit has none.
touch "$work/curand_mtgp32_kernel.h"

clang() {
  "${CLANG:-clang++-22}" -O3 --cuda-path="$cuda" --cuda-gpu-arch="$arch" -Wno-unknown-cuda-version \
    -isystem "$cuda/include/cccl" -idirafter "$work" "$@"
}

clang --cuda-device-only -S -emit-llvm "$source" -o "$work/device.ll"
node "$nanoptx" -mcpu="$arch" "$work/device.ll" -o "$work/device.ptx"
"$cuda/bin/ptxas" -arch="$arch" "$work/device.ptx" -o "$work/device.cubin"
"$cuda/bin/fatbinary" -64 --create="$work/device.fatbin" \
  --image3="kind=elf,sm=${arch#sm_},file=$work/device.cubin" \
  --image3="kind=ptx,sm=${arch#sm_},file=$work/device.ptx"
clang --cuda-host-only -Xclang -fcuda-include-gpubinary -Xclang "$work/device.fatbin" "$source" \
  -L"$cuda/lib64" -L"$cuda/lib" -lcudart_static -ldl -lpthread -lrt -o "$program"
