; Sums n floats. Each thread adds up a strided share, each warp folds its 32 sums with shuffles,
; and one lane of each warp adds the result to the total.
;
;   npx nanoptx examples/warp-reduce.ll
;   npx nanoptx run examples/warp-reduce.ll --launch examples/warp-reduce.launch.json

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @warp_reduce(ptr noalias readonly %input, ptr %total, i32 %n) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %block = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %width = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %blocks = call i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %offset = mul i32 %block, %width
  %first = add i32 %offset, %thread
  %stride = mul i32 %blocks, %width
  %any = icmp slt i32 %first, %n
  br i1 %any, label %loop, label %fold

loop:
  %i = phi i32 [ %first, %entry ], [ %next, %loop ]
  %sum = phi float [ 0.0, %entry ], [ %more, %loop ]
  %address = getelementptr inbounds float, ptr %input, i32 %i
  %x = load float, ptr %address, align 4
  %more = fadd float %sum, %x
  %next = add nsw i32 %i, %stride
  %again = icmp slt i32 %next, %n
  br i1 %again, label %loop, label %fold

fold:
  %s32 = phi float [ 0.0, %entry ], [ %more, %loop ]
  %d16 = call float @llvm.nvvm.shfl.sync.down.f32(i32 -1, float %s32, i32 16, i32 31)
  %s16 = fadd float %s32, %d16
  %d8 = call float @llvm.nvvm.shfl.sync.down.f32(i32 -1, float %s16, i32 8, i32 31)
  %s8 = fadd float %s16, %d8
  %d4 = call float @llvm.nvvm.shfl.sync.down.f32(i32 -1, float %s8, i32 4, i32 31)
  %s4 = fadd float %s8, %d4
  %d2 = call float @llvm.nvvm.shfl.sync.down.f32(i32 -1, float %s4, i32 2, i32 31)
  %s2 = fadd float %s4, %d2
  %d1 = call float @llvm.nvvm.shfl.sync.down.f32(i32 -1, float %s2, i32 1, i32 31)
  %s1 = fadd float %s2, %d1
  %lane = and i32 %thread, 31
  %leads = icmp eq i32 %lane, 0
  br i1 %leads, label %add, label %done

add:
  %old = atomicrmw fadd ptr %total, float %s1 syncscope("device") monotonic
  br label %done

done:
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
declare float @llvm.nvvm.shfl.sync.down.f32(i32, float, i32, i32)
