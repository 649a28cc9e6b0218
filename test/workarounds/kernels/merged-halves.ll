; The high half of the pair is 0, not the 2.0 beside it in memory.
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in, ptr %out) {
  %wide = load i64, ptr %in, align 16
  store i64 %wide, ptr %out, align 16
  %first = getelementptr i8, ptr %in, i64 8
  %second = getelementptr i8, ptr %in, i64 10
  %x = load i16, ptr %first, align 4
  %y = load half, ptr %second
  %extended = zext i16 %x to i32
  %pair = bitcast i32 %extended to <2 x half>
  %pairs = fadd <2 x half> %pair, %pair
  %halves = fadd half %y, %y
  %pair.out = getelementptr i8, ptr %out, i64 8
  %half.out = getelementptr i8, ptr %out, i64 14
  store <2 x half> %pairs, ptr %pair.out
  store half %halves, ptr %half.out
  ret void
}
