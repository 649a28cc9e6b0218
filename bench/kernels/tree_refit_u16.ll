; ModuleID = 'tree_refit_u16.cu'
source_filename = "tree_refit_u16.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define dso_local ptx_kernel void @tree_refit_u16(ptr noalias noundef readonly captures(none) %0, i32 noundef %1, i32 noundef %2, ptr noundef captures(none) %3, ptr noundef captures(none) %4, ptr noundef captures(none) %5, ptr noundef captures(none) %6, ptr noundef captures(none) %7) local_unnamed_addr #0 {
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %10 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %11 = mul i32 %9, %10
  %12 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %13 = add i32 %11, %12
  %14 = add i32 %13, %1
  %15 = icmp slt i32 %14, %2
  br i1 %15, label %16, label %53

16:
  %17 = sext i32 %14 to i64
  br label %18

18:
  %19 = phi i64 [ %17, %16 ], [ %29, %45 ]
  %20 = phi i32 [ %14, %16 ], [ %23, %45 ]
  %21 = getelementptr inbounds i16, ptr %0, i64 %19
  %22 = load i16, ptr %21, align 2, !tbaa !7
  %23 = sext i16 %22 to i32
  %24 = icmp sgt i16 %22, -1
  br i1 %24, label %25, label %53

25:
  %26 = sext i32 %20 to i64
  %27 = getelementptr inbounds i16, ptr %4, i64 %26
  %28 = load atomic i16, ptr %27 acquire, align 2
  %29 = zext nneg i32 %23 to i64
  %30 = getelementptr inbounds nuw i16, ptr %4, i64 %29
  %31 = atomicrmw add ptr %30, i16 %28 monotonic, align 2
  %32 = getelementptr inbounds nuw i16, ptr %7, i64 %29
  %33 = atomicrmw xor ptr %32, i16 %28 release, align 2
  %34 = getelementptr inbounds nuw i16, ptr %5, i64 %29
  %35 = getelementptr inbounds i16, ptr %5, i64 %26
  %36 = load atomic i16, ptr %35 monotonic, align 2
  %37 = load atomic i16, ptr %34 monotonic, align 2
  br label %38

38:
  %39 = phi i16 [ %37, %25 ], [ %44, %41 ]
  %40 = icmp slt i16 %36, %39
  br i1 %40, label %41, label %45

41:
  %42 = cmpxchg ptr %34, i16 %39, i16 %36 seq_cst seq_cst, align 2
  %43 = extractvalue { i16, i1 } %42, 1
  %44 = extractvalue { i16, i1 } %42, 0
  br i1 %43, label %45, label %38, !llvm.loop !9

45:
  %46 = getelementptr inbounds nuw i16, ptr %6, i64 %29
  %47 = getelementptr inbounds i16, ptr %6, i64 %26
  %48 = load atomic i16, ptr %47 monotonic, align 2
  %49 = atomicrmw max ptr %46, i16 %48 acquire, align 2
  %50 = getelementptr inbounds nuw i16, ptr %3, i64 %29
  %51 = atomicrmw sub ptr %50, i16 1 acq_rel, align 2
  %52 = icmp eq i16 %51, 1
  br i1 %52, label %18, label %53, !llvm.loop !11

53:
  ret void
}

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

attributes #0 = { mustprogress nofree noinline norecurse nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C++ TBAA"}
!7 = !{!8, !8, i64 0}
!8 = !{!"short", !5, i64 0}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = distinct !{!11, !10}
