; ModuleID = 'cluster_histogram.cu'
source_filename = "cluster_histogram.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@smem = external dso_local addrspace(3) global [0 x i32], align 4

define dso_local ptx_kernel void @cluster_histogram(ptr noalias noundef readonly captures(none) %0, i32 noundef %1, float noundef %2, float noundef %3, i32 noundef %4, ptr noundef captures(none) %5, ptr noundef captures(none) %6) local_unnamed_addr #0 {
  %8 = tail call i32 @llvm.nvvm.read.ptx.sreg.cluster.nctarank()
  %9 = mul i32 %4, %8
  %10 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %11 = icmp slt i32 %10, %4
  %12 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  br i1 %11, label %22, label %13

13:
  tail call void @llvm.nvvm.barrier.cluster.arrive()
  tail call void @llvm.nvvm.barrier.cluster.wait()
  %14 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %15 = mul i32 %14, %12
  %16 = add i32 %15, %10
  %17 = icmp slt i32 %16, %1
  br i1 %17, label %18, label %31

18:
  %19 = add nsw i32 %9, -1
  %20 = tail call i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %21 = mul i32 %20, %12
  br label %34

22:
  %23 = phi i32 [ %29, %22 ], [ %10, %7 ]
  %24 = sext i32 %23 to i64
  %25 = getelementptr inbounds i32, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 %24
  store i32 0, ptr %25, align 4, !tbaa !3
  %26 = add nsw i32 %23, %4
  %27 = sext i32 %26 to i64
  %28 = getelementptr inbounds i32, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 %27
  store i32 %1, ptr %28, align 4, !tbaa !3
  %29 = add i32 %23, %12
  %30 = icmp slt i32 %29, %4
  br i1 %30, label %22, label %13, !llvm.loop !7

31:
  tail call void @llvm.nvvm.barrier.cluster.arrive()
  tail call void @llvm.nvvm.barrier.cluster.wait()
  %32 = tail call i32 @llvm.nvvm.read.ptx.sreg.cluster.ctarank()
  %33 = mul i32 %4, %32
  br i1 %11, label %58, label %57

34:
  %35 = phi i32 [ %16, %18 ], [ %55, %34 ]
  %36 = sext i32 %35 to i64
  %37 = getelementptr inbounds float, ptr %0, i64 %36
  %38 = load float, ptr %37, align 4, !tbaa !9
  %39 = fsub contract float %38, %2
  %40 = fmul contract float %3, %39
  %41 = tail call i32 @llvm.nvvm.f2i.rm(float %40)
  %42 = tail call noundef i32 @llvm.smax.i32(i32 %41, i32 0)
  %43 = tail call noundef i32 @llvm.smin.i32(i32 %42, i32 range(i32 -2147483648, 2147483647) %19)
  %44 = sdiv i32 %43, %4
  %45 = tail call ptr @llvm.nvvm.mapa(ptr addrspacecast (ptr addrspace(3) @smem to ptr), i32 %44)
  %46 = mul i32 %44, %4
  %47 = sub i32 %43, %46
  %48 = sext i32 %47 to i64
  %49 = getelementptr inbounds i32, ptr %45, i64 %48
  %50 = atomicrmw add ptr %49, i32 1 syncscope("device") monotonic, align 4
  %51 = add nsw i32 %47, %4
  %52 = sext i32 %51 to i64
  %53 = getelementptr inbounds i32, ptr %45, i64 %52
  %54 = atomicrmw min ptr %53, i32 %35 syncscope("device") monotonic, align 4
  %55 = add i32 %35, %21
  %56 = icmp slt i32 %55, %1
  br i1 %56, label %34, label %31, !llvm.loop !11

57:
  ret void

58:
  %59 = phi i32 [ %76, %75 ], [ %10, %31 ]
  %60 = sext i32 %59 to i64
  %61 = getelementptr inbounds i32, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 %60
  %62 = load i32, ptr %61, align 4, !tbaa !3
  %63 = icmp eq i32 %62, 0
  br i1 %63, label %75, label %64

64:
  %65 = add nsw i32 %59, %4
  %66 = sext i32 %65 to i64
  %67 = getelementptr inbounds i32, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 %66
  %68 = add nsw i32 %59, %33
  %69 = sext i32 %68 to i64
  %70 = getelementptr inbounds i32, ptr %6, i64 %69
  %71 = getelementptr inbounds i32, ptr %5, i64 %69
  %72 = atomicrmw add ptr %71, i32 %62 syncscope("device") monotonic, align 4
  %73 = load i32, ptr %67, align 4, !tbaa !3
  %74 = atomicrmw min ptr %70, i32 %73 syncscope("device") monotonic, align 4
  br label %75

75:
  %76 = add i32 %59, %12
  %77 = icmp slt i32 %76, %4
  br i1 %77, label %58, label %57, !llvm.loop !12
}

declare noundef i32 @llvm.nvvm.read.ptx.sreg.cluster.nctarank() #1

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

declare i32 @llvm.nvvm.f2i.rm(float) #1

declare ptr @llvm.nvvm.mapa(ptr captures(none), i32) #1

declare noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x() #1

declare noundef i32 @llvm.nvvm.read.ptx.sreg.cluster.ctarank() #1

declare void @llvm.nvvm.barrier.cluster.arrive() #2

declare void @llvm.nvvm.barrier.cluster.wait() #2

declare i32 @llvm.smin.i32(i32, i32) #3

declare i32 @llvm.smax.i32(i32, i32) #3

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nounwind }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C++ TBAA"}
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.mustprogress"}
!9 = !{!10, !10, i64 0}
!10 = !{!"float", !5, i64 0}
!11 = distinct !{!11, !8}
!12 = distinct !{!12, !8}
