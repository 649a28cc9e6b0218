; Each thread numbers one record of 16 bytes, after the first %skip records.
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @records(ptr %words, i32 %skip) {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %bytes = shl i32 %thread, 4
  %word = lshr i32 %bytes, 2
  %skipped.bytes = shl i32 %skip, 4
  %skipped = lshr i32 %skipped.bytes, 2
  %index = add i32 %word, %skipped
  %address = getelementptr i32, ptr %words, i32 %index
  store i32 %thread, ptr %address
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
