; ModuleID = 'bitonic_argsort.cu'
source_filename = "bitonic_argsort.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.Entry = type { float, i32 }

@smem = external dso_local local_unnamed_addr addrspace(3) global [0 x %struct.Entry], align 8

define dso_local ptx_kernel void @bitonic_argsort(ptr noundef captures(none) %0, ptr noundef writeonly captures(none) %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %5 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = add i32 %7, %4
  %9 = icmp slt i32 %8, %2
  br i1 %9, label %10, label %14

10:
  %11 = sext i32 %8 to i64
  %12 = getelementptr inbounds float, ptr %0, i64 %11
  %13 = load float, ptr %12, align 4, !tbaa !7
  br label %14

14:
  %15 = phi contract float [ %13, %10 ], [ 0x7FF0000000000000, %3 ]
  %16 = icmp samesign ult i32 %6, 2
  br i1 %16, label %28, label %17

17:
  %18 = zext nneg i32 %4 to i64
  %19 = getelementptr inbounds nuw %struct.Entry, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 %18
  %20 = getelementptr inbounds nuw i8, ptr %19, i64 4
  br label %21

21:
  %22 = phi i32 [ %8, %17 ], [ %67, %31 ]
  %23 = phi float [ %15, %17 ], [ %66, %31 ]
  %24 = phi i32 [ 2, %17 ], [ %32, %31 ]
  %25 = lshr exact i32 %24, 1
  %26 = and i32 %24, %4
  %27 = icmp eq i32 %26, 0
  br label %34

28:
  %29 = phi float [ %15, %14 ], [ %66, %31 ]
  %30 = phi i32 [ %8, %14 ], [ %67, %31 ]
  br i1 %9, label %70, label %74

31:
  %32 = shl nuw nsw i32 %24, 1
  %33 = icmp samesign ugt i32 %32, %6
  br i1 %33, label %28, label %21, !llvm.loop !9

34:
  %35 = phi i32 [ %25, %21 ], [ %68, %61 ]
  %36 = phi i32 [ %22, %21 ], [ %67, %61 ]
  %37 = phi i32 [ %24, %21 ], [ %35, %61 ]
  %38 = phi float [ %23, %21 ], [ %66, %61 ]
  %39 = icmp ugt i32 %37, 63
  br i1 %39, label %40, label %47

40:
  store float %38, ptr %19, align 8, !tbaa !7
  store i32 %36, ptr %20, align 4, !tbaa !3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %41 = xor i32 %35, %4
  %42 = zext nneg i32 %41 to i64
  %43 = getelementptr inbounds nuw %struct.Entry, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 %42
  %44 = load float, ptr %43, align 8, !tbaa !7
  %45 = getelementptr inbounds nuw i8, ptr %43, i64 4
  %46 = load i32, ptr %45, align 4, !tbaa !3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br label %52

47:
  %48 = bitcast float %38 to i32
  %49 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %48, i32 range(i32 1, 32) %35, i32 31)
  %50 = bitcast i32 %49 to float
  %51 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %36, i32 range(i32 1, 32) %35, i32 31)
  br label %52

52:
  %53 = phi i32 [ %46, %40 ], [ %51, %47 ]
  %54 = phi float [ %44, %40 ], [ %50, %47 ]
  %55 = and i32 %35, %4
  %56 = fcmp contract olt float %54, %38
  br i1 %56, label %61, label %57

57:
  %58 = fcmp contract oeq float %54, %38
  %59 = icmp slt i32 %53, %36
  %60 = select i1 %58, i1 %59, i1 false
  br label %61

61:
  %62 = phi i1 [ true, %52 ], [ %60, %57 ]
  %63 = icmp eq i32 %55, 0
  %64 = xor i1 %27, %63
  %65 = xor i1 %64, %62
  %66 = select i1 %65, float %54, float %38
  %67 = select i1 %65, i32 %53, i32 %36
  %68 = lshr i32 %35, 1
  %69 = icmp eq i32 %68, 0
  br i1 %69, label %31, label %34, !llvm.loop !11

70:
  %71 = sext i32 %8 to i64
  %72 = getelementptr inbounds i32, ptr %1, i64 %71
  %73 = getelementptr inbounds float, ptr %0, i64 %71
  store float %29, ptr %73, align 4, !tbaa !7
  store i32 %30, ptr %72, align 4, !tbaa !3
  br label %74

74:
  ret void
}

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #2

declare i32 @llvm.nvvm.shfl.sync.bfly.i32(i32, i32, i32, i32) #3

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nounwind }
attributes #3 = { convergent nocallback nounwind memory(inaccessiblemem: readwrite) }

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
!8 = !{!"float", !5, i64 0}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = distinct !{!11, !10}
