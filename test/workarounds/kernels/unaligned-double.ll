; An unaligned double is stored byte by byte.
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in, ptr %out) {
  %x = load double, ptr %in
  %sum = fadd double %x, %x
  store double %sum, ptr %out, align 1
  ret void
}
