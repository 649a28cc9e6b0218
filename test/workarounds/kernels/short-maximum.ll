; The maximum of 7 and 1 is not 1.
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in, ptr %out) {
  %x = load i16, ptr %in
  %greater = call i16 @llvm.umax.i16(i16 %x, i16 1)
  %is.one = icmp eq i16 %greater, 1
  %answer = select i1 %is.one, i16 5, i16 9
  store i16 %answer, ptr %out
  ret void
}
