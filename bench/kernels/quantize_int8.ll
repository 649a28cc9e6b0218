; ModuleID = 'quantize_int8.cu'
source_filename = "quantize_int8.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.float4 = type { float, float, float, float }

define dso_local ptx_kernel void @quantize_int8(ptr noalias noundef readonly captures(none) %0, i32 noundef %1, ptr noalias noundef writeonly captures(none) %2, ptr noalias noundef writeonly captures(none) %3, ptr noalias noundef writeonly captures(none) %4, ptr noalias noundef writeonly captures(none) %5) local_unnamed_addr #0 {
  %7 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %8 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %9 = mul i32 %7, %8
  %10 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %11 = add i32 %9, %10
  %12 = icmp slt i32 %11, %1
  br i1 %12, label %13, label %23

13:
  %14 = sext i32 %11 to i64
  %15 = getelementptr inbounds %struct.float4, ptr %0, i64 %14
  %16 = getelementptr inbounds nuw i8, ptr %15, i64 12
  %17 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %18 = getelementptr inbounds nuw i8, ptr %15, i64 4
  %19 = load float, ptr %15, align 16, !tbaa !7
  %20 = load float, ptr %18, align 4, !tbaa !7
  %21 = load float, ptr %17, align 8, !tbaa !7
  %22 = load float, ptr %16, align 4, !tbaa !7
  br label %23

23:
  %24 = phi float [ %19, %13 ], [ 0.000000e+00, %6 ]
  %25 = phi float [ %20, %13 ], [ 0.000000e+00, %6 ]
  %26 = phi float [ %21, %13 ], [ 0.000000e+00, %6 ]
  %27 = phi float [ %22, %13 ], [ 0.000000e+00, %6 ]
  %28 = tail call contract float @llvm.fabs.f32(float %24)
  %29 = tail call contract float @llvm.fabs.f32(float %25)
  %30 = tail call contract float @llvm.maxnum.f32(float %28, float %29)
  %31 = tail call contract float @llvm.fabs.f32(float %26)
  %32 = tail call contract float @llvm.fabs.f32(float %27)
  %33 = tail call contract float @llvm.maxnum.f32(float %31, float %32)
  %34 = tail call contract float @llvm.maxnum.f32(float %30, float %33)
  %35 = bitcast float %34 to i32
  %36 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %35, i32 range(i32 1, -2147483648) 4, i32 6175)
  %37 = bitcast i32 %36 to float
  %38 = tail call contract float @llvm.maxnum.f32(float %34, float %37)
  %39 = bitcast float %38 to i32
  %40 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %39, i32 range(i32 1, -2147483648) 2, i32 6175)
  %41 = bitcast i32 %40 to float
  %42 = tail call contract float @llvm.maxnum.f32(float %38, float %41)
  %43 = bitcast float %42 to i32
  %44 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %43, i32 range(i32 1, -2147483648) 1, i32 6175)
  %45 = bitcast i32 %44 to float
  %46 = tail call contract float @llvm.maxnum.f32(float %42, float %45)
  %47 = bitcast float %46 to i32
  %48 = lshr i32 %47, 23
  %49 = tail call i32 @llvm.umax.i32(i32 %48, i32 33)
  %50 = add nsw i32 %49, -133
  %51 = shl i32 %50, 23
  %52 = sub i32 1065353216, %51
  %53 = bitcast i32 %52 to float
  %54 = fmul contract float %24, %53
  %55 = tail call i32 @llvm.nvvm.f2i.rn(float %54)
  %56 = tail call noundef i32 @llvm.smax.i32(i32 %55, i32 -127)
  %57 = tail call noundef i32 @llvm.smin.i32(i32 %56, i32 127)
  %58 = and i32 %57, 255
  %59 = fmul contract float %25, %53
  %60 = tail call i32 @llvm.nvvm.f2i.rn(float %59)
  %61 = tail call noundef i32 @llvm.smax.i32(i32 %60, i32 -127)
  %62 = tail call noundef i32 @llvm.smin.i32(i32 %61, i32 127)
  %63 = shl nsw i32 %62, 8
  %64 = and i32 %63, 65280
  %65 = fmul contract float %26, %53
  %66 = tail call i32 @llvm.nvvm.f2i.rn(float %65)
  %67 = tail call noundef i32 @llvm.smax.i32(i32 %66, i32 -127)
  %68 = tail call noundef i32 @llvm.smin.i32(i32 %67, i32 127)
  %69 = shl nsw i32 %68, 16
  %70 = and i32 %69, 16711680
  %71 = fmul contract float %27, %53
  %72 = tail call i32 @llvm.nvvm.f2i.rn(float %71)
  %73 = tail call noundef i32 @llvm.smax.i32(i32 %72, i32 -127)
  %74 = tail call noundef i32 @llvm.smin.i32(i32 %73, i32 127)
  %75 = shl nsw i32 %74, 24
  %76 = or disjoint i32 %58, %70
  %77 = or disjoint i32 %76, %75
  %78 = or disjoint i32 %77, %64
  %79 = tail call noundef i32 @llvm.nvvm.idp4a.s.s(i32 noundef %78, i32 noundef 16843009, i32 noundef 0) #5
  %80 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %79, i32 range(i32 1, -2147483648) 4, i32 6175)
  %81 = add nsw i32 %80, %79
  %82 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %81, i32 range(i32 1, -2147483648) 2, i32 6175)
  %83 = add nsw i32 %82, %81
  %84 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %83, i32 range(i32 1, -2147483648) 1, i32 6175)
  %85 = add nsw i32 %84, %83
  br i1 %12, label %86, label %117

86:
  %87 = add i32 %51, 1065353216
  %88 = bitcast i32 %87 to float
  %89 = sext i32 %11 to i64
  %90 = getelementptr inbounds i32, ptr %2, i64 %89
  store i32 %78, ptr %90, align 4, !tbaa !3
  %91 = sitofp i32 %57 to float
  %92 = fmul contract float %88, %91
  %93 = fsub contract float %24, %92
  %94 = shl nuw i32 %64, 16
  %95 = ashr exact i32 %94, 24
  %96 = sitofp i32 %95 to float
  %97 = fmul contract float %88, %96
  %98 = fsub contract float %25, %97
  %99 = sitofp i32 %68 to float
  %100 = fmul contract float %88, %99
  %101 = fsub contract float %26, %100
  %102 = sitofp i32 %74 to float
  %103 = fmul contract float %88, %102
  %104 = fsub contract float %27, %103
  %105 = getelementptr inbounds %struct.float4, ptr %5, i64 %89
  store float %93, ptr %105, align 16, !tbaa !7
  %106 = getelementptr inbounds nuw i8, ptr %105, i64 4
  store float %98, ptr %106, align 4, !tbaa !7
  %107 = getelementptr inbounds nuw i8, ptr %105, i64 8
  store float %101, ptr %107, align 8, !tbaa !7
  %108 = getelementptr inbounds nuw i8, ptr %105, i64 12
  store float %104, ptr %108, align 4, !tbaa !7
  %109 = and i32 %11, 7
  %110 = icmp eq i32 %109, 0
  br i1 %110, label %111, label %117

111:
  %112 = ashr exact i32 %11, 3
  %113 = sext i32 %112 to i64
  %114 = getelementptr inbounds i32, ptr %4, i64 %113
  %115 = getelementptr inbounds i8, ptr %3, i64 %113
  %116 = trunc i32 %50 to i8
  store i8 %116, ptr %115, align 1, !tbaa !9
  store i32 %85, ptr %114, align 4, !tbaa !3
  br label %117

117:
  ret void
}

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

declare float @llvm.fabs.f32(float) #2

declare float @llvm.maxnum.f32(float, float) #2

declare i32 @llvm.nvvm.f2i.rn(float) #1

declare i32 @llvm.nvvm.idp4a.s.s(i32, i32, i32) #1

declare i32 @llvm.nvvm.shfl.sync.bfly.i32(i32, i32, i32, i32) #3

declare i32 @llvm.nvvm.shfl.sync.down.i32(i32, i32, i32, i32) #3

declare i32 @llvm.smax.i32(i32, i32) #4

declare i32 @llvm.smin.i32(i32, i32) #4

declare i32 @llvm.umax.i32(i32, i32) #4

attributes #0 = { convergent mustprogress noinline norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent nocallback nounwind memory(inaccessiblemem: readwrite) }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { convergent nobuiltin nounwind "no-builtins" }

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
!9 = !{!5, !5, i64 0}
