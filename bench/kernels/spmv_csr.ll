; ModuleID = 'spmv_csr.cu'
source_filename = "spmv_csr.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define dso_local ptx_kernel void @spmv_csr(i32 noundef %0, ptr noalias noundef readonly captures(none) %1, ptr noalias noundef readonly captures(none) %2, ptr noalias noundef readonly captures(none) %3, ptr noalias noundef readonly captures(none) %4, ptr noalias noundef writeonly captures(none) %5, ptr noundef captures(none) %6, i32 noundef %7) local_unnamed_addr #0 {
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %10 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %11 = mul i32 %9, %10
  %12 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %13 = add i32 %11, %12
  %14 = add nsw i32 %7, -1
  %15 = and i32 %14, %13
  %16 = sub nsw i32 32, %7
  %17 = lshr i32 -1, %16
  %18 = and i32 %12, 31
  %19 = sub i32 %18, %15
  %20 = shl i32 %17, %19
  %21 = sdiv i32 %13, %7
  %22 = icmp slt i32 %21, %0
  br i1 %22, label %23, label %32

23:
  %24 = icmp slt i32 %15, 2
  %25 = shl i32 %7, 8
  %26 = sub i32 8223, %25
  %27 = sdiv i32 %7, 2
  %28 = icmp sgt i32 %7, 1
  %29 = icmp eq i32 %15, 0
  %30 = tail call i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %31 = mul i32 %30, %10
  br label %35

32:
  %33 = phi double [ 0.000000e+00, %8 ], [ %94, %93 ]
  %34 = icmp eq i32 %15, 0
  br i1 %34, label %98, label %100

35:
  %36 = phi double [ 0.000000e+00, %23 ], [ %94, %93 ]
  %37 = phi i32 [ %21, %23 ], [ %96, %93 ]
  br i1 %24, label %38, label %43

38:
  %39 = add nsw i32 %37, %15
  %40 = sext i32 %39 to i64
  %41 = getelementptr inbounds i32, ptr %1, i64 %40
  %42 = load i32, ptr %41, align 4, !tbaa !3
  br label %43

43:
  %44 = phi i32 [ %42, %38 ], [ 0, %35 ]
  %45 = tail call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 %20, i32 %44, i32 0, i32 %26)
  %46 = tail call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 %20, i32 %44, i32 1, i32 %26)
  %47 = add nsw i32 %45, %15
  %48 = icmp slt i32 %47, %46
  br i1 %48, label %51, label %49

49:
  %50 = phi double [ 0.000000e+00, %43 ], [ %64, %51 ]
  br i1 %28, label %69, label %67

51:
  %52 = phi double [ %64, %51 ], [ 0.000000e+00, %43 ]
  %53 = phi i32 [ %65, %51 ], [ %47, %43 ]
  %54 = sext i32 %53 to i64
  %55 = getelementptr inbounds double, ptr %3, i64 %54
  %56 = load double, ptr %55, align 8, !tbaa !7
  %57 = getelementptr inbounds i32, ptr %2, i64 %54
  %58 = load i32, ptr %57, align 4, !tbaa !3
  %59 = sext i32 %58 to i64
  %60 = getelementptr inbounds double, ptr %4, i64 %59
  %61 = addrspacecast ptr %60 to ptr addrspace(1)
  %62 = load double, ptr addrspace(1) %61, align 8, !invariant.load !9
  %63 = fmul contract double %56, %62
  %64 = fadd contract double %52, %63
  %65 = add nsw i32 %53, %7
  %66 = icmp slt i32 %65, %46
  br i1 %66, label %51, label %49, !llvm.loop !10

67:
  %68 = phi double [ %50, %49 ], [ %83, %69 ]
  br i1 %29, label %86, label %93

69:
  %70 = phi double [ %83, %69 ], [ %50, %49 ]
  %71 = phi i32 [ %84, %69 ], [ %27, %49 ]
  %72 = bitcast double %70 to i64
  %73 = trunc i64 %72 to i32
  %74 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 %20, i32 %73, i32 range(i32 1, 1073741824) %71, i32 %26)
  %75 = zext i32 %74 to i64
  %76 = lshr i64 %72, 32
  %77 = trunc nuw i64 %76 to i32
  %78 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 %20, i32 %77, i32 range(i32 1, 1073741824) %71, i32 %26)
  %79 = zext i32 %78 to i64
  %80 = shl nuw i64 %79, 32
  %81 = or disjoint i64 %80, %75
  %82 = bitcast i64 %81 to double
  %83 = fadd contract double %70, %82
  %84 = lshr i32 %71, 1
  %85 = icmp eq i32 %84, 0
  br i1 %85, label %67, label %69, !llvm.loop !12

86:
  %87 = sext i32 %37 to i64
  %88 = getelementptr inbounds double, ptr %4, i64 %87
  %89 = getelementptr inbounds double, ptr %5, i64 %87
  store double %68, ptr %89, align 8, !tbaa !7
  %90 = load double, ptr %88, align 8, !tbaa !7
  %91 = fmul contract double %68, %90
  %92 = fadd contract double %36, %91
  br label %93

93:
  %94 = phi double [ %92, %86 ], [ %36, %67 ]
  %95 = udiv i32 %31, %7
  %96 = add i32 %95, %37
  %97 = icmp slt i32 %96, %0
  br i1 %97, label %35, label %32, !llvm.loop !13

98:
  %99 = atomicrmw fadd ptr %6, double %33 syncscope("device") monotonic, align 8
  br label %100

100:
  ret void
}

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

declare noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x() #1

declare i32 @llvm.nvvm.shfl.sync.idx.i32(i32, i32, i32, i32) #2

declare i32 @llvm.nvvm.shfl.sync.down.i32(i32, i32, i32, i32) #2

attributes #0 = { convergent mustprogress noinline norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nounwind memory(inaccessiblemem: readwrite) }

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
!8 = !{!"double", !5, i64 0}
!9 = !{}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
!12 = distinct !{!12, !11}
!13 = distinct !{!13, !11}
