; ModuleID = 'cluster_heat2d.cu'
source_filename = "cluster_heat2d.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@_ZZ14cluster_heat2dE5field = internal addrspace(3) global [2 x [96 x float]] undef, align 4

define dso_local ptx_kernel void @cluster_heat2d(ptr noalias noundef readonly captures(none) %0, ptr noalias noundef writeonly captures(none) %1, i32 noundef %2, float noundef %3) local_unnamed_addr #0 {
  %5 = tail call i32 @llvm.nvvm.read.ptx.sreg.cluster.nctaid.x()
  %6 = tail call i32 @llvm.nvvm.read.ptx.sreg.cluster.nctaid.y()
  %7 = tail call i32 @llvm.nvvm.read.ptx.sreg.cluster.ctaid.x()
  %8 = tail call i32 @llvm.nvvm.read.ptx.sreg.cluster.ctaid.y()
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %10 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %11 = tail call i32 @llvm.nvvm.read.ptx.sreg.clusterid.z()
  %12 = mul nuw i32 %11, %6
  %13 = add nuw i32 %12, %8
  %14 = shl i32 %13, 3
  %15 = add i32 %14, %10
  %16 = mul i32 %15, %5
  %17 = add i32 %16, %7
  %18 = mul i32 %17, 12
  %19 = add i32 %18, %9
  %20 = mul i32 %8, %5
  %21 = add nsw i32 %5, -1
  %22 = add nuw i32 %21, %7
  %23 = urem i32 %22, %5
  %24 = add i32 %23, %20
  %25 = add nuw nsw i32 %7, 1
  %26 = urem i32 %25, %5
  %27 = add i32 %26, %20
  %28 = add nsw i32 %6, -1
  %29 = add nuw nsw i32 %28, %8
  %30 = urem i32 %29, %6
  %31 = mul i32 %30, %5
  %32 = add i32 %31, %7
  %33 = trunc nuw i32 %8 to i16
  %34 = add nuw i16 %33, 1
  %35 = trunc nuw i32 %6 to i16
  %36 = urem i16 %34, %35
  %37 = zext i16 %36 to i32
  %38 = mul i32 %5, %37
  %39 = add i32 %38, %7
  %40 = sext i32 %19 to i64
  %41 = getelementptr inbounds float, ptr %0, i64 %40
  %42 = load float, ptr %41, align 4, !tbaa !7
  %43 = icmp sgt i32 %2, 0
  br i1 %43, label %44, label %53

44:
  %45 = mul nuw nsw i32 %10, 12
  %46 = add nuw nsw i32 %45, %9
  %47 = zext nneg i32 %46 to i64
  %48 = icmp eq i32 %9, 0
  %49 = icmp samesign ult i32 %9, 11
  %50 = icmp eq i32 %10, 0
  %51 = icmp samesign ult i32 %10, 7
  %52 = zext nneg i32 %9 to i64
  br label %56

53:
  %54 = phi float [ %42, %4 ], [ %110, %104 ]
  tail call void @llvm.nvvm.barrier.cluster.arrive()
  %55 = getelementptr inbounds float, ptr %1, i64 %40
  store float %54, ptr %55, align 4, !tbaa !7
  tail call void @llvm.nvvm.barrier.cluster.wait()
  ret void

56:
  %57 = phi float [ %42, %44 ], [ %110, %104 ]
  %58 = phi i32 [ 0, %44 ], [ %111, %104 ]
  %59 = and i32 %58, 1
  %60 = zext nneg i32 %59 to i64
  %61 = getelementptr inbounds nuw [96 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ14cluster_heat2dE5field to ptr), i64 %60
  %62 = getelementptr inbounds nuw float, ptr %61, i64 %47
  store float %57, ptr %62, align 4, !tbaa !7
  tail call void @llvm.nvvm.barrier.cluster.arrive()
  %63 = addrspacecast ptr %61 to ptr addrspace(3)
  %64 = tail call ptr addrspace(7) @llvm.nvvm.mapa.shared.cluster(ptr addrspace(3) %63, i32 %27)
  %65 = tail call ptr addrspace(7) @llvm.nvvm.mapa.shared.cluster(ptr addrspace(3) %63, i32 %32)
  %66 = tail call ptr addrspace(7) @llvm.nvvm.mapa.shared.cluster(ptr addrspace(3) %63, i32 %39)
  tail call void @llvm.nvvm.barrier.cluster.wait()
  br i1 %48, label %70, label %67

67:
  %68 = getelementptr i8, ptr %62, i64 -4
  %69 = load float, ptr %68, align 4, !tbaa !7
  br label %75

70:
  %71 = tail call ptr addrspace(7) @llvm.nvvm.mapa.shared.cluster(ptr addrspace(3) %63, i32 %24)
  %72 = getelementptr inbounds nuw float, ptr addrspace(7) %71, i64 %47
  %73 = getelementptr inbounds nuw i8, ptr addrspace(7) %72, i64 44
  %74 = load float, ptr addrspace(7) %73, align 4, !tbaa !7
  br label %75

75:
  %76 = phi float [ %69, %67 ], [ %74, %70 ]
  %77 = fadd contract float %76, 0.000000e+00
  br i1 %49, label %78, label %81

78:
  %79 = getelementptr inbounds nuw i8, ptr %62, i64 4
  %80 = load float, ptr %79, align 4, !tbaa !7
  br label %85

81:
  %82 = getelementptr float, ptr addrspace(7) %64, i64 %47
  %83 = getelementptr i8, ptr addrspace(7) %82, i64 -44
  %84 = load float, ptr addrspace(7) %83, align 4, !tbaa !7
  br label %85

85:
  %86 = phi float [ %80, %78 ], [ %84, %81 ]
  %87 = fadd contract float %77, %86
  br i1 %50, label %91, label %88

88:
  %89 = getelementptr i8, ptr %62, i64 -48
  %90 = load float, ptr %89, align 4, !tbaa !7
  br label %95

91:
  %92 = getelementptr inbounds nuw float, ptr addrspace(7) %65, i64 %47
  %93 = getelementptr inbounds nuw i8, ptr addrspace(7) %92, i64 336
  %94 = load float, ptr addrspace(7) %93, align 4, !tbaa !7
  br label %95

95:
  %96 = phi float [ %90, %88 ], [ %94, %91 ]
  %97 = fadd contract float %87, %96
  br i1 %51, label %98, label %101

98:
  %99 = getelementptr inbounds nuw i8, ptr %62, i64 48
  %100 = load float, ptr %99, align 4, !tbaa !7
  br label %104

101:
  %102 = getelementptr inbounds nuw float, ptr addrspace(7) %66, i64 %52
  %103 = load float, ptr addrspace(7) %102, align 4, !tbaa !7
  br label %104

104:
  %105 = phi float [ %100, %98 ], [ %103, %101 ]
  %106 = fadd contract float %97, %105
  %107 = fmul contract float %57, 4.000000e+00
  %108 = fsub contract float %106, %107
  %109 = fmul contract float %3, %108
  %110 = fadd contract float %57, %109
  %111 = add nuw nsw i32 %58, 1
  %112 = icmp eq i32 %111, %2
  br i1 %112, label %53, label %56, !llvm.loop !9
}

declare noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.cluster.nctaid.x() #1

declare noundef range(i32 1, 65536) i32 @llvm.nvvm.read.ptx.sreg.cluster.nctaid.y() #1

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.cluster.ctaid.x() #1

declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.cluster.ctaid.y() #1

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y() #1

declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.clusterid.z() #1

declare void @llvm.nvvm.barrier.cluster.arrive() #2

declare ptr addrspace(7) @llvm.nvvm.mapa.shared.cluster(ptr addrspace(3) captures(none), i32) #1

declare void @llvm.nvvm.barrier.cluster.wait() #2

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nounwind }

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
