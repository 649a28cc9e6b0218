; The first sum wraps to the least integer, so adding 5 does not saturate.
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in, ptr %out) {
  %x = load i32, ptr %in
  %wrapped = add i32 %x, 1
  %sum = call i32 @llvm.sadd.sat.i32(i32 %wrapped, i32 5)
  store i32 %sum, ptr %out
  ret void
}
