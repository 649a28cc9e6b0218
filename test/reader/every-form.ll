; One of each form that the readers know. The tests read it as text and as bitcode, whole and damaged.
target triple = "nvptx64-nvidia-cuda"
module asm "// first"
module asm "// second"

%pair = type { i32, [2 x half] }
%hidden = type opaque
$shared = comdat any

@text = private unnamed_addr constant [4 x i8] c"a\\\0A\00", align 1
@bytes = global [2 x i8] [i8 1, i8 -1]
@table = addrspace(1) externally_initialized global [2 x %pair] [%pair { i32 -7, [2 x half] [half 0xH3C00, half 1.5] }, %pair zeroinitializer]
@numbers = addrspace(4) constant <{ i128, i64, double, bfloat, fp128 }> <{ i128 -170141183460469231731687303715884105727, i64 -9223372036854775808, double 0x7FF8000000000001, bfloat 0xR3F80, fp128 0xL00000000000000013FFF000000000000 }>
@tile = internal addrspace(3) global [64 x float] undef, align 16
@addresses = global { ptr, i64 } { ptr addrspacecast (ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @table, i64 4) to ptr), i64 add (i64 ptrtoint (ptr @text to i64), i64 1) }
@elsewhere = external global %hidden
@"naïve" = weak_odr global i32 0, comdat($shared)
@other = alias i32 (i8, ptr), ptr @callee

declare i32 @printf(ptr, ...)
declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

define internal i32 @callee(i8 signext range(i8 0, 9) %small, ptr byval(%pair) align 8 %copy) noinline {
  %list = alloca ptr, i32 2, align 16
  %next = va_arg ptr %list, i32
  ret i32 %next
}

define ptx_kernel void @kernel(ptr noalias readonly %in, ptr addrspace(1) %out, i32 %n, <2 x float> %v) #0 !dbg !10 {
entry:
  %a = load volatile i32, ptr %in, align 4, !dbg !12
  %b = load i32, ptr %in, align 8, !invariant.load !{}, !dbg !12
  %sum = add nuw nsw i32 %a, %b, !dbg !14
  %low = trunc nuw i32 %sum to i8
  %wide = zext nneg i8 %low to i64
  %both = or disjoint i64 %wide, 4294967296
  %half = lshr exact i64 %both, 1
  %lane = extractelement <2 x float> %v, i32 1
  %minus = fneg nnan float %lane
  %product = fmul contract afn float %minus, 0x3FB99999A0000000
  %filled = insertelement <2 x float> splat (float 2.0), float %product, i64 %half
  %mixed = shufflevector <2 x float> %v, <2 x float> %filled, <3 x i32> <i32 3, i32 poison, i32 0>
  %less = fcmp fast olt float %lane, -0.0
  %chosen = select i1 %less, i32 %sum, i32 %n
  %frozen = freeze i32 %chosen
  %slot = getelementptr inbounds [64 x float], ptr addrspacecast (ptr addrspace(3) @tile to ptr), i64 0, i32 %frozen
  store <3 x float> %mixed, ptr %slot, align 4
  store <2 x ptr> <ptr @text, ptr null>, ptr %slot, align 16
  switch i32 %n, label %loop [ i32 -1, label %exit  i32 7, label %exit ]

loop:
  %i = phi i32 [ 0, %entry ], [ %step, %loop ]
  %old = atomicrmw volatile umax ptr addrspace(1) %out, i32 %i syncscope("block") acquire, align 4
  %pair = cmpxchg weak ptr addrspace(1) %out, i32 %old, i32 1 syncscope("device") release acquire, align 4
  %seen = extractvalue { i32, i1 } %pair, 0
  %carried = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %i, i32 %seen)
  %step = extractvalue { i32, i1 } %carried, 0
  %more = icmp slt i32 %step, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !3

exit:
  %last = phi i32 [ %a, %entry ], [ %a, %entry ], [ %step, %loop ]
  fence syncscope("singlethread") seq_cst
  %flag = load atomic i32, ptr addrspace(1) %out monotonic, align 4
  store atomic i32 %flag, ptr addrspace(1) %out release, align 4
  %struct = insertvalue %pair poison, half 0xH7C00, 1, 1
  store %pair %struct, ptr %slot
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %slot, ptr align 2 %in, i64 8, i1 false)
  %result = tail call i32 @callee(i8 %low, ptr byval(%pair) align 8 %slot)
  %count = call i32 (ptr, ...) @printf(ptr @text, i32 %result, double 1.0e+100)
  %outputs = call { i32, float } asm sideeffect "{ mov.b32 $0, $2;\0A\09mov.b32 $1, $2; }", "=r,=f,r"(i32 %last)
  call void %in({ i32, float } %outputs), !callalign !{i32 65552}
  br i1 %less, label %done, label %never

never:
  unreachable

done:
  ret void, !dbg !12
}

attributes #0 = { nounwind "target-cpu"="sm_90" "nvvm.maxntid"="128,2" }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!8}
!nvvm.annotations = !{!2}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !{i32 4, !"nvvm-reflect-ftz", i32 1}
!2 = !{ptr addrspace(1) @table, !"managed", i32 1}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.unroll.disable"}
!8 = distinct !DICompileUnit(language: DW_LANG_C, file: !9, emissionKind: LineTablesOnly)
!9 = !DIFile(filename: "kernel.cu", directory: "/src")
!10 = distinct !DISubprogram(name: "kernel", file: !9, line: 3, scopeLine: 4, type: !11, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !8)
!11 = !DISubroutineType(types: !{})
!12 = !DILocation(line: 5, column: 9, scope: !10)
!13 = distinct !DILexicalBlock(scope: !10, file: !DIFile(filename: "/usr/include/add.h", directory: "/src"), line: 1)
!14 = !DILocation(line: 70, column: 2, scope: !13)
