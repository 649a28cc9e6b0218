; ModuleID = 'softmax_xent.cu'
source_filename = "softmax_xent.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define dso_local ptx_kernel void @softmax_xent(ptr noalias noundef readonly captures(none) %0, ptr noalias noundef readonly captures(none) %1, ptr noalias noundef writeonly captures(none) %2, ptr noalias noundef writeonly captures(none) %3, i32 noundef %4, i32 noundef %5, float noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %10 = mul i32 %8, %9
  %11 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %12 = add i32 %10, %11
  %13 = lshr i32 %12, 5
  %14 = and i32 %11, 31
  %15 = icmp slt i32 %13, %4
  br i1 %15, label %16, label %157

16:
  %17 = zext nneg i32 %13 to i64
  %18 = sext i32 %5 to i64
  %19 = mul nsw i64 %18, %17
  %20 = getelementptr inbounds nuw float, ptr %0, i64 %19
  %21 = fdiv contract float 1.000000e+00, %6
  %22 = icmp slt i32 %14, %5
  br i1 %22, label %106, label %23

23:
  %24 = phi float [ 0.000000e+00, %16 ], [ %122, %106 ]
  %25 = phi float [ 0xC7EFFFFFE0000000, %16 ], [ %114, %106 ]
  %26 = bitcast float %25 to i32
  %27 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %26, i32 range(i32 1, -2147483648) 16, i32 31)
  %28 = bitcast i32 %27 to float
  %29 = bitcast float %24 to i32
  %30 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %29, i32 range(i32 1, -2147483648) 16, i32 31)
  %31 = bitcast i32 %30 to float
  %32 = tail call contract float @llvm.maxnum.f32(float %25, float %28)
  %33 = fsub contract float %25, %32
  %34 = fmul contract float %33, 0x3FF7154760000000
  %35 = tail call contract float @llvm.nvvm.ex2.approx.f32(float %34)
  %36 = fmul contract float %24, %35
  %37 = fsub contract float %28, %32
  %38 = fmul contract float %37, 0x3FF7154760000000
  %39 = tail call contract float @llvm.nvvm.ex2.approx.f32(float %38)
  %40 = fmul contract float %39, %31
  %41 = fadd contract float %36, %40
  %42 = bitcast float %32 to i32
  %43 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %42, i32 range(i32 1, -2147483648) 8, i32 31)
  %44 = bitcast i32 %43 to float
  %45 = bitcast float %41 to i32
  %46 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %45, i32 range(i32 1, -2147483648) 8, i32 31)
  %47 = bitcast i32 %46 to float
  %48 = tail call contract float @llvm.maxnum.f32(float %32, float %44)
  %49 = fsub contract float %32, %48
  %50 = fmul contract float %49, 0x3FF7154760000000
  %51 = tail call contract float @llvm.nvvm.ex2.approx.f32(float %50)
  %52 = fmul contract float %41, %51
  %53 = fsub contract float %44, %48
  %54 = fmul contract float %53, 0x3FF7154760000000
  %55 = tail call contract float @llvm.nvvm.ex2.approx.f32(float %54)
  %56 = fmul contract float %55, %47
  %57 = fadd contract float %52, %56
  %58 = bitcast float %48 to i32
  %59 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %58, i32 range(i32 1, -2147483648) 4, i32 31)
  %60 = bitcast i32 %59 to float
  %61 = bitcast float %57 to i32
  %62 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %61, i32 range(i32 1, -2147483648) 4, i32 31)
  %63 = bitcast i32 %62 to float
  %64 = tail call contract float @llvm.maxnum.f32(float %48, float %60)
  %65 = fsub contract float %48, %64
  %66 = fmul contract float %65, 0x3FF7154760000000
  %67 = tail call contract float @llvm.nvvm.ex2.approx.f32(float %66)
  %68 = fmul contract float %57, %67
  %69 = fsub contract float %60, %64
  %70 = fmul contract float %69, 0x3FF7154760000000
  %71 = tail call contract float @llvm.nvvm.ex2.approx.f32(float %70)
  %72 = fmul contract float %71, %63
  %73 = fadd contract float %68, %72
  %74 = bitcast float %64 to i32
  %75 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %74, i32 range(i32 1, -2147483648) 2, i32 31)
  %76 = bitcast i32 %75 to float
  %77 = bitcast float %73 to i32
  %78 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %77, i32 range(i32 1, -2147483648) 2, i32 31)
  %79 = bitcast i32 %78 to float
  %80 = tail call contract float @llvm.maxnum.f32(float %64, float %76)
  %81 = fsub contract float %64, %80
  %82 = fmul contract float %81, 0x3FF7154760000000
  %83 = tail call contract float @llvm.nvvm.ex2.approx.f32(float %82)
  %84 = fmul contract float %73, %83
  %85 = fsub contract float %76, %80
  %86 = fmul contract float %85, 0x3FF7154760000000
  %87 = tail call contract float @llvm.nvvm.ex2.approx.f32(float %86)
  %88 = fmul contract float %87, %79
  %89 = fadd contract float %84, %88
  %90 = bitcast float %80 to i32
  %91 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %90, i32 range(i32 1, -2147483648) 1, i32 31)
  %92 = bitcast i32 %91 to float
  %93 = bitcast float %89 to i32
  %94 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %93, i32 range(i32 1, -2147483648) 1, i32 31)
  %95 = bitcast i32 %94 to float
  %96 = tail call contract float @llvm.maxnum.f32(float %80, float %92)
  %97 = fsub contract float %80, %96
  %98 = fmul contract float %97, 0x3FF7154760000000
  %99 = tail call contract float @llvm.nvvm.ex2.approx.f32(float %98)
  %100 = fmul contract float %89, %99
  %101 = fsub contract float %92, %96
  %102 = fmul contract float %101, 0x3FF7154760000000
  %103 = tail call contract float @llvm.nvvm.ex2.approx.f32(float %102)
  %104 = fmul contract float %103, %95
  %105 = fadd contract float %100, %104
  br i1 %22, label %125, label %127

106:
  %107 = phi float [ %114, %106 ], [ 0xC7EFFFFFE0000000, %16 ]
  %108 = phi float [ %122, %106 ], [ 0.000000e+00, %16 ]
  %109 = phi i32 [ %123, %106 ], [ %14, %16 ]
  %110 = zext nneg i32 %109 to i64
  %111 = getelementptr inbounds nuw float, ptr %20, i64 %110
  %112 = load float, ptr %111, align 4, !tbaa !7
  %113 = fmul contract float %21, %112
  %114 = tail call contract float @llvm.maxnum.f32(float %107, float %113)
  %115 = fsub contract float %107, %114
  %116 = fmul contract float %115, 0x3FF7154760000000
  %117 = tail call contract float @llvm.nvvm.ex2.approx.f32(float %116)
  %118 = fmul contract float %108, %117
  %119 = fsub contract float %113, %114
  %120 = fmul contract float %119, 0x3FF7154760000000
  %121 = tail call contract float @llvm.nvvm.ex2.approx.f32(float %120)
  %122 = fadd contract float %118, %121
  %123 = add nuw nsw i32 %109, 32
  %124 = icmp slt i32 %123, %5
  br i1 %124, label %106, label %23, !llvm.loop !9

125:
  %126 = getelementptr float, ptr %2, i64 %19
  br label %129

127:
  %128 = icmp eq i32 %14, 0
  br i1 %128, label %142, label %157

129:
  %130 = phi i32 [ %14, %125 ], [ %140, %129 ]
  %131 = zext nneg i32 %130 to i64
  %132 = getelementptr inbounds nuw float, ptr %20, i64 %131
  %133 = load float, ptr %132, align 4, !tbaa !7
  %134 = fmul contract float %21, %133
  %135 = fsub contract float %134, %96
  %136 = fmul contract float %135, 0x3FF7154760000000
  %137 = tail call contract float @llvm.nvvm.ex2.approx.f32(float %136)
  %138 = tail call contract float @llvm.nvvm.div.approx.f(float %137, float %105)
  %139 = getelementptr float, ptr %126, i64 %131
  store float %138, ptr %139, align 4, !tbaa !7
  %140 = add nuw nsw i32 %130, 32
  %141 = icmp slt i32 %140, %5
  br i1 %141, label %129, label %127, !llvm.loop !11

142:
  %143 = getelementptr inbounds nuw i64, ptr %1, i64 %17
  %144 = load i64, ptr %143, align 8, !tbaa !12
  %145 = icmp slt i64 %144, 0
  br i1 %145, label %154, label %146

146:
  %147 = tail call contract float @llvm.nvvm.lg2.approx.f(float %105)
  %148 = fmul contract float %147, 0x3FE62E4300000000
  %149 = fadd contract float %96, %148
  %150 = getelementptr inbounds nuw float, ptr %20, i64 %144
  %151 = load float, ptr %150, align 4, !tbaa !7
  %152 = fmul contract float %21, %151
  %153 = fsub contract float %149, %152
  br label %154

154:
  %155 = phi contract float [ %153, %146 ], [ 0.000000e+00, %142 ]
  %156 = getelementptr inbounds nuw float, ptr %3, i64 %17
  store float %155, ptr %156, align 4, !tbaa !7
  br label %157

157:
  ret void
}

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

declare float @llvm.maxnum.f32(float, float) #2

declare float @llvm.nvvm.ex2.approx.f32(float) #3

declare float @llvm.nvvm.div.approx.f(float, float) #3

declare float @llvm.nvvm.lg2.approx.f(float) #3

declare i32 @llvm.nvvm.shfl.sync.bfly.i32(i32, i32, i32, i32) #4

attributes #0 = { convergent mustprogress noinline norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { convergent nocallback nounwind memory(inaccessiblemem: readwrite) }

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
!12 = !{!13, !13, i64 0}
!13 = !{!"long long", !5, i64 0}
