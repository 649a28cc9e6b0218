; The high half of a sign-extended -300 is -1.
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in, ptr %out) {
  %x = load i16, ptr %in
  %extended = sext i16 %x to i32
  %pair = bitcast i32 %extended to <2 x i16>
  %high = extractelement <2 x i16> %pair, i32 1
  %answer = sext i16 %high to i32
  store i32 %answer, ptr %out
  ret void
}
