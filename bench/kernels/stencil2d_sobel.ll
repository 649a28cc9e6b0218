; ModuleID = 'stencil2d_sobel.cu'
source_filename = "stencil2d_sobel.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.uchar4 = type { i8, i8, i8, i8 }
%struct.short2 = type { i16, i16 }

@_ZZ15stencil2d_sobelE4luma = internal unnamed_addr addrspace(3) global [10 x [18 x i8]] undef, align 1

define dso_local ptx_kernel void @stencil2d_sobel(ptr noalias noundef readonly captures(none) %0, i32 noundef %1, i32 noundef %2, ptr noundef writeonly captures(none) %3, ptr noundef writeonly captures(none) %4, ptr noundef writeonly captures(none) %5, i32 noundef %6, ptr noundef captures(none) %7) local_unnamed_addr #0 {
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %10 = shl i32 %9, 4
  %11 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %12 = shl nuw nsw i32 %11, 3
  %13 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %14 = shl nuw nsw i32 %13, 4
  %15 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %16 = add nuw nsw i32 %14, %15
  %17 = icmp samesign ult i32 %16, 180
  br i1 %17, label %24, label %18

18:
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %19 = add i32 %10, %15
  %20 = add nuw nsw i32 %12, %13
  %21 = icmp slt i32 %19, %1
  %22 = icmp slt i32 %20, %2
  %23 = select i1 %21, i1 %22, i1 false
  br i1 %23, label %67, label %144

24:
  %25 = phi i32 [ %65, %24 ], [ %16, %8 ]
  %26 = trunc nuw i32 %25 to i8
  %27 = freeze i8 %26
  %28 = udiv i8 %27, 18
  %29 = zext nneg i8 %28 to i32
  %30 = mul i8 %28, 18
  %31 = sub i8 %27, %30
  %32 = zext nneg i8 %31 to i32
  %33 = add nuw nsw i32 %12, %29
  %34 = tail call i32 @llvm.umax.i32(i32 %33, i32 1)
  %35 = tail call i32 @llvm.smin.i32(i32 %34, i32 %2)
  %36 = add nsw i32 %35, -1
  %37 = mul nsw i32 %36, %1
  %38 = add nsw i32 %10, %32
  %39 = tail call i32 @llvm.smax.i32(i32 %38, i32 1)
  %40 = tail call i32 @llvm.smin.i32(i32 %39, i32 %1)
  %41 = add nsw i32 %40, -1
  %42 = add nsw i32 %41, %37
  %43 = sext i32 %42 to i64
  %44 = getelementptr inbounds %struct.uchar4, ptr %0, i64 %43
  %45 = load i8, ptr %44, align 4, !tbaa !7
  %46 = getelementptr inbounds nuw i8, ptr %44, i64 1
  %47 = load i8, ptr %46, align 1, !tbaa !7
  %48 = getelementptr inbounds nuw i8, ptr %44, i64 2
  %49 = load i8, ptr %48, align 2, !tbaa !7
  %50 = zext i8 %45 to i16
  %51 = mul nuw nsw i16 %50, 77
  %52 = zext i8 %47 to i16
  %53 = mul nuw i16 %52, 150
  %54 = zext i8 %49 to i16
  %55 = mul nuw nsw i16 %54, 29
  %56 = add nuw nsw i16 %51, 128
  %57 = add nuw i16 %56, %53
  %58 = add nuw i16 %57, %55
  %59 = lshr i16 %58, 8
  %60 = trunc nuw i16 %59 to i8
  %61 = zext nneg i8 %28 to i64
  %62 = getelementptr inbounds nuw [18 x i8], ptr addrspacecast (ptr addrspace(3) @_ZZ15stencil2d_sobelE4luma to ptr), i64 %61
  %63 = zext nneg i8 %31 to i64
  %64 = getelementptr inbounds nuw i8, ptr %62, i64 %63
  store i8 %60, ptr %64, align 1, !tbaa !7
  %65 = add nuw nsw i32 %25, 128
  %66 = icmp samesign ult i32 %25, 52
  br i1 %66, label %24, label %18, !llvm.loop !8

67:
  %68 = add nuw nsw i32 %15, 1
  %69 = zext nneg i32 %13 to i64
  %70 = getelementptr inbounds nuw [18 x i8], ptr addrspacecast (ptr addrspace(3) @_ZZ15stencil2d_sobelE4luma to ptr), i64 %69
  %71 = add nuw nsw i32 %15, 2
  %72 = zext nneg i32 %71 to i64
  %73 = getelementptr inbounds nuw i8, ptr %70, i64 %72
  %74 = load i8, ptr %73, align 1, !tbaa !7
  %75 = zext i8 %74 to i32
  %76 = getelementptr inbounds nuw i8, ptr %70, i64 18
  %77 = getelementptr inbounds nuw i8, ptr %76, i64 %72
  %78 = load i8, ptr %77, align 1, !tbaa !7
  %79 = zext i8 %78 to i32
  %80 = getelementptr inbounds nuw i8, ptr %70, i64 36
  %81 = getelementptr inbounds nuw i8, ptr %80, i64 %72
  %82 = load i8, ptr %81, align 1, !tbaa !7
  %83 = zext i8 %82 to i32
  %84 = zext nneg i32 %15 to i64
  %85 = getelementptr inbounds nuw i8, ptr %70, i64 %84
  %86 = load i8, ptr %85, align 1, !tbaa !7
  %87 = zext i8 %86 to i32
  %88 = getelementptr inbounds nuw i8, ptr %76, i64 %84
  %89 = load i8, ptr %88, align 1, !tbaa !7
  %90 = zext i8 %89 to i32
  %91 = getelementptr inbounds nuw i8, ptr %80, i64 %84
  %92 = load i8, ptr %91, align 1, !tbaa !7
  %93 = zext i8 %92 to i32
  %94 = sub nsw i32 %79, %90
  %95 = shl nsw i32 %94, 1
  %96 = add nuw nsw i32 %83, %75
  %97 = add nuw nsw i32 %87, %93
  %98 = sub nsw i32 %96, %97
  %99 = add nsw i32 %98, %95
  %100 = zext nneg i32 %68 to i64
  %101 = getelementptr inbounds nuw i8, ptr %80, i64 %100
  %102 = load i8, ptr %101, align 1, !tbaa !7
  %103 = zext i8 %102 to i32
  %104 = getelementptr inbounds nuw i8, ptr %70, i64 %100
  %105 = load i8, ptr %104, align 1, !tbaa !7
  %106 = zext i8 %105 to i32
  %107 = sub nsw i32 %103, %106
  %108 = shl nsw i32 %107, 1
  %109 = add nuw nsw i32 %75, %87
  %110 = sub nsw i32 %83, %109
  %111 = add nsw i32 %110, %93
  %112 = add nsw i32 %111, %108
  %113 = tail call i32 @llvm.abs.i32(i32 %99, i1 true)
  %114 = tail call i32 @llvm.abs.i32(i32 %112, i1 true)
  %115 = mul nsw i32 %1, %20
  %116 = add nsw i32 %115, %19
  %117 = trunc nsw i32 %99 to i16
  %118 = trunc nsw i32 %112 to i16
  %119 = sext i32 %116 to i64
  %120 = getelementptr inbounds %struct.short2, ptr %3, i64 %119
  store i16 %117, ptr %120, align 4, !tbaa !10
  %121 = getelementptr inbounds nuw i8, ptr %120, i64 2
  store i16 %118, ptr %121, align 2, !tbaa !10
  %122 = mul nsw i32 %99, %99
  %123 = mul nsw i32 %112, %112
  %124 = add nuw nsw i32 %123, %122
  %125 = uitofp nneg i32 %124 to float
  %126 = tail call contract float @llvm.nvvm.sqrt.rn.f(float %125)
  %127 = fdiv contract float %126, 2.550000e+02
  %128 = getelementptr inbounds float, ptr %4, i64 %119
  store float %127, ptr %128, align 4, !tbaa !12
  %129 = shl nuw nsw i32 %114, 8
  %130 = mul nuw nsw i32 %113, 106
  %131 = icmp samesign ugt i32 %129, %130
  br i1 %131, label %132, label %139

132:
  %133 = mul nuw nsw i32 %113, 618
  %134 = icmp samesign ult i32 %129, %133
  %135 = xor i32 %112, %99
  %136 = icmp slt i32 %135, 0
  %137 = select i1 %136, i8 3, i8 1
  %138 = select i1 %134, i8 %137, i8 2
  br label %139

139:
  %140 = phi i8 [ 0, %67 ], [ %138, %132 ]
  %141 = getelementptr inbounds i8, ptr %5, i64 %119
  store i8 %140, ptr %141, align 1, !tbaa !7
  %142 = add nuw nsw i32 %114, %113
  %143 = icmp sgt i32 %142, %6
  br label %144

144:
  %145 = phi i1 [ %143, %139 ], [ false, %18 ]
  %146 = tail call i32 @llvm.nvvm.barrier.cta.red.popc.aligned.all(i32 0, i1 %145)
  %147 = or i32 %15, %13
  %148 = icmp eq i32 %147, 0
  br i1 %148, label %149, label %151

149:
  %150 = atomicrmw add ptr %7, i32 %146 syncscope("device") monotonic, align 4
  br label %151

151:
  ret void
}

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #1

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y() #1

declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #2

declare i32 @llvm.abs.i32(i32, i1 immarg) #1

declare float @llvm.nvvm.sqrt.rn.f(float) #3

declare i32 @llvm.nvvm.barrier.cta.red.popc.aligned.all(i32, i1) #2

declare i32 @llvm.smin.i32(i32, i32) #4

declare i32 @llvm.smax.i32(i32, i32) #4

declare i32 @llvm.umax.i32(i32, i32) #4

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nounwind }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C++ TBAA"}
!7 = !{!5, !5, i64 0}
!8 = distinct !{!8, !9}
!9 = !{!"llvm.loop.mustprogress"}
!10 = !{!11, !11, i64 0}
!11 = !{!"short", !5, i64 0}
!12 = !{!13, !13, i64 0}
!13 = !{!"float", !5, i64 0}
