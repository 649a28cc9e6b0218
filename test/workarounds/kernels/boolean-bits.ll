; As a half, the bits 1 are 2^-24. Without the loop before it, ptxas does not fold the conversion.
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in, ptr %out) {
entry:
  %x = load i32, ptr %in
  %count = zext i32 %x to i64
  %enters = icmp ugt i32 %x, 1
  br i1 %enters, label %loop, label %done
loop:
  %left = phi i64 [ %count, %entry ], [ %next, %loop ]
  %spare = getelementptr i8, ptr %in, i64 %left
  store i8 0, ptr %spare
  %next = add i64 %left, -1
  %again = icmp ne i64 %next, 0
  br i1 %again, label %loop, label %done
done:
  %is.set = icmp ne i32 %x, 0
  %bits = zext i1 %is.set to i16
  %half = bitcast i16 %bits to half
  %float = fpext half %half to float
  store float %float, ptr %out
  ret void
}
