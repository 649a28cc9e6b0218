; Neither (x << 1) + (x >>s 63) nor (x << 5) - (x >>u 59) is a rotation.
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in, ptr %out) {
  %x = load i64, ptr %in
  %twice = shl i64 %x, 1
  %sign = ashr i64 %x, 63
  %sum = add i64 %twice, %sign
  store i64 %sum, ptr %out
  %up = shl i64 %x, 5
  %down = lshr i64 %x, 59
  %difference = sub i64 %up, %down
  %second = getelementptr i8, ptr %out, i64 8
  store i64 %difference, ptr %second
  ret void
}
