; ModuleID = 'hash_insert.cu'
source_filename = "hash_insert.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define dso_local ptx_kernel void @hash_insert(ptr noalias noundef readonly captures(none) %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, ptr noundef captures(none) %4) local_unnamed_addr #0 {
  %6 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %8 = mul i32 %6, %7
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %10 = add i32 %8, %9
  %11 = icmp slt i32 %10, %1
  br i1 %11, label %12, label %16

12:
  %13 = zext i32 %3 to i64
  %14 = tail call i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %15 = mul i32 %14, %7
  br label %17

16:
  ret void

17:
  %18 = phi i32 [ %10, %12 ], [ %59, %58 ]
  %19 = sext i32 %18 to i64
  %20 = getelementptr inbounds i64, ptr %0, i64 %19
  %21 = load i64, ptr %20, align 8, !tbaa !7
  %22 = lshr i64 %21, 33
  %23 = xor i64 %22, %21
  %24 = mul i64 %23, -49064778989728563
  %25 = lshr i64 %24, 33
  %26 = xor i64 %25, %24
  %27 = mul i64 %26, -4265267296055464877
  %28 = lshr i64 %27, 33
  %29 = xor i64 %28, %27
  %30 = urem i64 %29, %13
  %31 = trunc nuw i64 %30 to i32
  br label %32

32:
  %33 = phi i32 [ %31, %17 ], [ %56, %55 ]
  %34 = phi i64 [ %21, %17 ], [ %57, %55 ]
  %35 = icmp eq i64 %34, 0
  br i1 %35, label %58, label %36

36:
  %37 = zext i32 %33 to i64
  %38 = getelementptr inbounds nuw i64, ptr %2, i64 %37
  %39 = load volatile i64, ptr %38, align 8, !tbaa !7
  %40 = icmp eq i64 %39, %34
  br i1 %40, label %55, label %41

41:
  %42 = icmp ult i64 %39, %34
  br i1 %42, label %43, label %50

43:
  %44 = cmpxchg ptr %38, i64 %39, i64 %34 syncscope("device") monotonic monotonic, align 8
  %45 = extractvalue { i64, i1 } %44, 1
  br i1 %45, label %46, label %55, !llvm.loop !9

46:
  %47 = icmp eq i64 %39, 0
  br i1 %47, label %48, label %50

48:
  %49 = atomicrmw add ptr %4, i32 1 syncscope("device") monotonic, align 4
  br label %50

50:
  %51 = phi i64 [ %34, %41 ], [ 0, %48 ], [ %39, %46 ]
  %52 = add i32 %33, 1
  %53 = icmp eq i32 %52, %3
  %54 = select i1 %53, i32 0, i32 %52
  br label %55

55:
  %56 = phi i32 [ %54, %50 ], [ %33, %36 ], [ %33, %43 ]
  %57 = phi i64 [ %51, %50 ], [ %34, %36 ], [ %34, %43 ]
  br i1 %40, label %58, label %32

58:
  %59 = add i32 %18, %15
  %60 = icmp slt i32 %59, %1
  br i1 %60, label %17, label %16, !llvm.loop !11
}

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

declare noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x() #1

attributes #0 = { mustprogress nofree noinline norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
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
!8 = !{!"long long", !5, i64 0}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = distinct !{!11, !10}
