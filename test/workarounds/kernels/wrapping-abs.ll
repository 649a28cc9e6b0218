; The absolute value of the least integer is negative, in 32 bits and in 16.
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in, ptr %out) {
  %x = load i32, ptr %in
  %absolute = call i32 @llvm.abs.i32(i32 %x, i1 false)
  %is.small = icmp slt i32 %absolute, 0
  %answer = select i1 %is.small, i32 5, i32 9
  store i32 %answer, ptr %out
  %next = getelementptr i8, ptr %in, i64 4
  %y = load i16, ptr %next
  %short = call i16 @llvm.abs.i16(i16 %y, i1 false)
  %is.negative = icmp sle i16 %short, 0
  %other = select i1 %is.negative, i32 5, i32 9
  %second = getelementptr i8, ptr %out, i64 4
  store i32 %other, ptr %second
  ret void
}
