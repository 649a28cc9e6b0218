; ModuleID = 'conv2d_nchw.cu'
source_filename = "conv2d_nchw.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@bnScale = dso_local addrspace(4) externally_initialized constant [6 x float] [float 1.250000e+00, float -5.000000e-01, float 8.750000e-01, float 2.000000e+00, float 0x3FD3333340000000, float -1.750000e+00], align 4
@bnShift = dso_local addrspace(4) externally_initialized constant [6 x float] [float 0x3FB99999A0000000, float 0xBFC99999A0000000, float 0.000000e+00, float 1.500000e+00, float -3.000000e+00, float 6.250000e-01], align 4
@llvm.compiler.used = appending global [2 x ptr] [ptr addrspacecast (ptr addrspace(4) @bnScale to ptr), ptr addrspacecast (ptr addrspace(4) @bnShift to ptr)], section "llvm.metadata"

define dso_local ptx_kernel void @conv2d_nchw(ptr noalias noundef readonly captures(none) %0, ptr noalias noundef readonly captures(none) %1, ptr noalias noundef writeonly captures(none) %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = mul nsw i32 %3, 858
  %6 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %8 = mul i32 %6, %7
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %10 = add i32 %8, %9
  %11 = icmp slt i32 %10, %5
  br i1 %11, label %12, label %15

12:
  %13 = tail call i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %14 = mul i32 %13, %7
  br label %16

15:
  ret void

16:
  %17 = phi i32 [ %10, %12 ], [ %84, %70 ]
  %18 = freeze i32 %17
  %19 = sdiv i32 %18, 13
  %20 = mul i32 %19, 13
  %21 = sub i32 %18, %20
  %22 = srem i32 %19, 11
  %23 = sdiv i32 %17, 143
  %24 = srem i32 %23, 6
  %25 = sdiv i32 %17, 858
  %26 = mul nsw i32 %25, 3
  %27 = shl nsw i32 %22, 1
  %28 = add nsw i32 %27, -1
  %29 = shl nsw i32 %21, 1
  %30 = add nsw i32 %29, -1
  %31 = mul nsw i32 %24, 3
  %32 = icmp ult i32 %28, 21
  %33 = mul nuw nsw i32 %28, 25
  %34 = icmp ult i32 %30, 25
  %35 = select i1 %32, i1 %34, i1 false
  %36 = add nuw nsw i32 %30, %33
  %37 = zext nneg i32 %36 to i64
  %38 = icmp ult i32 %29, 25
  %39 = select i1 %32, i1 %38, i1 false
  %40 = add nuw nsw i32 %29, %33
  %41 = zext nneg i32 %40 to i64
  %42 = or disjoint i32 %29, 1
  %43 = icmp ult i32 %42, 25
  %44 = select i1 %32, i1 %43, i1 false
  %45 = add nuw nsw i32 %42, %33
  %46 = zext nneg i32 %45 to i64
  %47 = icmp ult i32 %27, 21
  %48 = mul nsw i32 %22, 50
  %49 = select i1 %47, i1 %34, i1 false
  %50 = add nuw nsw i32 %30, %48
  %51 = zext nneg i32 %50 to i64
  %52 = select i1 %47, i1 %38, i1 false
  %53 = add nuw nsw i32 %29, %48
  %54 = zext nneg i32 %53 to i64
  %55 = select i1 %47, i1 %43, i1 false
  %56 = add nuw nsw i32 %42, %48
  %57 = zext nneg i32 %56 to i64
  %58 = or disjoint i32 %27, 1
  %59 = icmp ult i32 %58, 21
  %60 = mul nuw nsw i32 %58, 25
  %61 = select i1 %59, i1 %34, i1 false
  %62 = add nuw nsw i32 %30, %60
  %63 = zext nneg i32 %62 to i64
  %64 = select i1 %59, i1 %38, i1 false
  %65 = add nuw nsw i32 %29, %60
  %66 = zext nneg i32 %65 to i64
  %67 = select i1 %59, i1 %43, i1 false
  %68 = add nuw nsw i32 %42, %60
  %69 = zext nneg i32 %68 to i64
  br label %86

70:
  %71 = sext i32 %24 to i64
  %72 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(4) @bnScale to ptr), i64 %71
  %73 = load float, ptr %72, align 4, !tbaa !7
  %74 = fmul contract float %203, %73
  %75 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(4) @bnShift to ptr), i64 %71
  %76 = load float, ptr %75, align 4, !tbaa !7
  %77 = fadd contract float %74, %76
  %78 = fmul contract float %77, 0x3FC5555560000000
  %79 = fadd contract float %78, 5.000000e-01
  %80 = tail call contract float @llvm.nvvm.saturate.f(float %79)
  %81 = fmul contract float %77, %80
  %82 = sext i32 %17 to i64
  %83 = getelementptr inbounds float, ptr %2, i64 %82
  store float %81, ptr %83, align 4, !tbaa !7
  %84 = add i32 %17, %14
  %85 = icmp slt i32 %84, %5
  br i1 %85, label %16, label %15, !llvm.loop !9

86:
  %87 = phi float [ 0.000000e+00, %16 ], [ %203, %202 ]
  %88 = phi i32 [ 0, %16 ], [ %204, %202 ]
  %89 = add nsw i32 %88, %26
  %90 = mul nsw i32 %89, 525
  %91 = sext i32 %90 to i64
  %92 = getelementptr inbounds float, ptr %0, i64 %91
  %93 = add nsw i32 %88, %31
  %94 = mul nsw i32 %93, 9
  br i1 %35, label %95, label %104

95:
  %96 = getelementptr inbounds nuw float, ptr %92, i64 %37
  %97 = load float, ptr %96, align 4, !tbaa !7
  %98 = sext i32 %94 to i64
  %99 = getelementptr inbounds float, ptr %1, i64 %98
  %100 = addrspacecast ptr %99 to ptr addrspace(1)
  %101 = load float, ptr addrspace(1) %100, align 4, !invariant.load !11
  %102 = fmul contract float %97, %101
  %103 = fadd contract float %87, %102
  br label %104

104:
  %105 = phi float [ %103, %95 ], [ %87, %86 ]
  br i1 %39, label %106, label %116

106:
  %107 = getelementptr inbounds nuw float, ptr %92, i64 %41
  %108 = load float, ptr %107, align 4, !tbaa !7
  %109 = sext i32 %94 to i64
  %110 = getelementptr float, ptr %1, i64 %109
  %111 = getelementptr i8, ptr %110, i64 4
  %112 = addrspacecast ptr %111 to ptr addrspace(1)
  %113 = load float, ptr addrspace(1) %112, align 4, !invariant.load !11
  %114 = fmul contract float %108, %113
  %115 = fadd contract float %105, %114
  br label %116

116:
  %117 = phi float [ %115, %106 ], [ %105, %104 ]
  br i1 %44, label %118, label %128

118:
  %119 = getelementptr inbounds nuw float, ptr %92, i64 %46
  %120 = load float, ptr %119, align 4, !tbaa !7
  %121 = sext i32 %94 to i64
  %122 = getelementptr float, ptr %1, i64 %121
  %123 = getelementptr i8, ptr %122, i64 8
  %124 = addrspacecast ptr %123 to ptr addrspace(1)
  %125 = load float, ptr addrspace(1) %124, align 4, !invariant.load !11
  %126 = fmul contract float %120, %125
  %127 = fadd contract float %117, %126
  br label %128

128:
  %129 = phi float [ %127, %118 ], [ %117, %116 ]
  %130 = mul i32 %93, 9
  br i1 %49, label %131, label %141

131:
  %132 = add i32 %130, 3
  %133 = getelementptr inbounds nuw float, ptr %92, i64 %51
  %134 = load float, ptr %133, align 4, !tbaa !7
  %135 = sext i32 %132 to i64
  %136 = getelementptr inbounds float, ptr %1, i64 %135
  %137 = addrspacecast ptr %136 to ptr addrspace(1)
  %138 = load float, ptr addrspace(1) %137, align 4, !invariant.load !11
  %139 = fmul contract float %134, %138
  %140 = fadd contract float %129, %139
  br label %141

141:
  %142 = phi float [ %140, %131 ], [ %129, %128 ]
  br i1 %52, label %143, label %153

143:
  %144 = getelementptr inbounds nuw float, ptr %92, i64 %54
  %145 = load float, ptr %144, align 4, !tbaa !7
  %146 = add i32 %130, 4
  %147 = sext i32 %146 to i64
  %148 = getelementptr inbounds float, ptr %1, i64 %147
  %149 = addrspacecast ptr %148 to ptr addrspace(1)
  %150 = load float, ptr addrspace(1) %149, align 4, !invariant.load !11
  %151 = fmul contract float %145, %150
  %152 = fadd contract float %142, %151
  br label %153

153:
  %154 = phi float [ %152, %143 ], [ %142, %141 ]
  br i1 %55, label %155, label %165

155:
  %156 = getelementptr inbounds nuw float, ptr %92, i64 %57
  %157 = load float, ptr %156, align 4, !tbaa !7
  %158 = add i32 %130, 5
  %159 = sext i32 %158 to i64
  %160 = getelementptr inbounds float, ptr %1, i64 %159
  %161 = addrspacecast ptr %160 to ptr addrspace(1)
  %162 = load float, ptr addrspace(1) %161, align 4, !invariant.load !11
  %163 = fmul contract float %157, %162
  %164 = fadd contract float %154, %163
  br label %165

165:
  %166 = phi float [ %164, %155 ], [ %154, %153 ]
  %167 = mul i32 %93, 9
  br i1 %61, label %168, label %178

168:
  %169 = add i32 %167, 6
  %170 = getelementptr inbounds nuw float, ptr %92, i64 %63
  %171 = load float, ptr %170, align 4, !tbaa !7
  %172 = sext i32 %169 to i64
  %173 = getelementptr inbounds float, ptr %1, i64 %172
  %174 = addrspacecast ptr %173 to ptr addrspace(1)
  %175 = load float, ptr addrspace(1) %174, align 4, !invariant.load !11
  %176 = fmul contract float %171, %175
  %177 = fadd contract float %166, %176
  br label %178

178:
  %179 = phi float [ %177, %168 ], [ %166, %165 ]
  br i1 %64, label %180, label %190

180:
  %181 = getelementptr inbounds nuw float, ptr %92, i64 %66
  %182 = load float, ptr %181, align 4, !tbaa !7
  %183 = add i32 %167, 7
  %184 = sext i32 %183 to i64
  %185 = getelementptr inbounds float, ptr %1, i64 %184
  %186 = addrspacecast ptr %185 to ptr addrspace(1)
  %187 = load float, ptr addrspace(1) %186, align 4, !invariant.load !11
  %188 = fmul contract float %182, %187
  %189 = fadd contract float %179, %188
  br label %190

190:
  %191 = phi float [ %189, %180 ], [ %179, %178 ]
  br i1 %67, label %192, label %202

192:
  %193 = getelementptr inbounds nuw float, ptr %92, i64 %69
  %194 = load float, ptr %193, align 4, !tbaa !7
  %195 = add i32 %167, 8
  %196 = sext i32 %195 to i64
  %197 = getelementptr inbounds float, ptr %1, i64 %196
  %198 = addrspacecast ptr %197 to ptr addrspace(1)
  %199 = load float, ptr addrspace(1) %198, align 4, !invariant.load !11
  %200 = fmul contract float %194, %199
  %201 = fadd contract float %191, %200
  br label %202

202:
  %203 = phi float [ %201, %192 ], [ %191, %190 ]
  %204 = add nuw nsw i32 %88, 1
  %205 = icmp eq i32 %204, 3
  br i1 %205, label %70, label %86, !llvm.loop !12
}

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

declare float @llvm.nvvm.saturate.f(float) #1

declare noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x() #1

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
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
!8 = !{!"float", !5, i64 0}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{}
!12 = distinct !{!12, !10}
