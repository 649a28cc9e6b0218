; The low half of the bits of 2.0000002 is 1. Converted, it would be 2.
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in, ptr %out) {
  %x = load float, ptr %in
  %sum = fadd float %x, %x
  %bits = bitcast float %sum to i32
  %low = trunc i32 %bits to i16
  store i16 %low, ptr %out
  ret void
}
