; ModuleID = 'moments_last_block.cu'
source_filename = "moments_last_block.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.Moments = type { double, double, double }

@ticket = dso_local addrspace(1) externally_initialized global i32 0, align 4
@_ZZ18moments_last_blockE4tree = internal unnamed_addr addrspace(3) global [128 x %struct.Moments] undef, align 8
@_ZZ18moments_last_blockE6isLast = internal unnamed_addr addrspace(3) global i8 undef, align 1
@llvm.compiler.used = appending global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @ticket to ptr)], section "llvm.metadata"

define dso_local ptx_kernel void @moments_last_block(ptr noalias noundef readonly captures(none) %0, i64 noundef %1, ptr noundef %2, ptr noundef writeonly captures(none) %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %8 = mul i32 %6, %7
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %10 = add i32 %8, %9
  %11 = zext i32 %10 to i64
  %12 = icmp sgt i64 %1, %11
  br i1 %12, label %13, label %17

13:
  %14 = tail call i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %15 = mul i32 %14, %7
  %16 = zext i32 %15 to i64
  br label %39

17:
  %18 = phi float [ 0.000000e+00, %5 ], [ %58, %39 ]
  %19 = phi double [ 0.000000e+00, %5 ], [ %56, %39 ]
  %20 = phi double [ 0.000000e+00, %5 ], [ %52, %39 ]
  %21 = phi double [ 0.000000e+00, %5 ], [ %48, %39 ]
  %22 = load volatile i32, ptr %4, align 4, !tbaa !3
  %23 = bitcast float %18 to i32
  br label %24

24:
  %25 = phi i32 [ %22, %17 ], [ %30, %28 ]
  %26 = bitcast i32 %25 to float
  %27 = fcmp contract ogt float %18, %26
  br i1 %27, label %28, label %32

28:
  %29 = cmpxchg ptr %4, i32 %25, i32 %23 syncscope("device") monotonic monotonic, align 4
  %30 = extractvalue { i32, i1 } %29, 0
  %31 = extractvalue { i32, i1 } %29, 1
  br i1 %31, label %32, label %24

32:
  %33 = zext nneg i32 %9 to i64
  %34 = getelementptr inbounds nuw %struct.Moments, ptr addrspacecast (ptr addrspace(3) @_ZZ18moments_last_blockE4tree to ptr), i64 %33
  store double %21, ptr %34, align 8, !tbaa !7
  %35 = getelementptr inbounds nuw i8, ptr %34, i64 8
  store double %20, ptr %35, align 8, !tbaa !7
  %36 = getelementptr inbounds nuw i8, ptr %34, i64 16
  store double %19, ptr %36, align 8, !tbaa !7
  %37 = lshr i32 %7, 1
  %38 = icmp eq i32 %37, 0
  br i1 %38, label %61, label %66

39:
  %40 = phi double [ 0.000000e+00, %13 ], [ %48, %39 ]
  %41 = phi double [ 0.000000e+00, %13 ], [ %52, %39 ]
  %42 = phi double [ 0.000000e+00, %13 ], [ %56, %39 ]
  %43 = phi float [ 0.000000e+00, %13 ], [ %58, %39 ]
  %44 = phi i64 [ %11, %13 ], [ %59, %39 ]
  %45 = getelementptr inbounds nuw float, ptr %0, i64 %44
  %46 = load float, ptr %45, align 4, !tbaa !9
  %47 = fpext contract float %46 to double
  %48 = fadd contract double %40, 1.000000e+00
  %49 = fsub contract double %47, %41
  %50 = fdiv contract double 1.000000e+00, %48
  %51 = fmul contract double %50, %49
  %52 = fadd contract double %41, %51
  %53 = fmul contract double %49, %49
  %54 = fmul contract double %40, %53
  %55 = fmul contract double %50, %54
  %56 = fadd contract double %42, %55
  %57 = tail call contract float @llvm.fabs.f32(float %46)
  %58 = tail call contract float @llvm.maxnum.f32(float %43, float %57)
  %59 = add nuw nsw i64 %44, %16
  %60 = icmp slt i64 %59, %1
  br i1 %60, label %39, label %17, !llvm.loop !11

61:
  %62 = phi double [ %19, %32 ], [ %98, %97 ]
  %63 = phi double [ %20, %32 ], [ %99, %97 ]
  %64 = phi double [ %21, %32 ], [ %100, %97 ]
  %65 = icmp eq i32 %9, 0
  br i1 %65, label %103, label %118

66:
  %67 = phi i32 [ %101, %97 ], [ %37, %32 ]
  %68 = phi double [ %100, %97 ], [ %21, %32 ]
  %69 = phi double [ %99, %97 ], [ %20, %32 ]
  %70 = phi double [ %98, %97 ], [ %19, %32 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %71 = icmp samesign ult i32 %9, %67
  br i1 %71, label %72, label %97

72:
  %73 = add nuw nsw i32 %67, %9
  %74 = zext nneg i32 %73 to i64
  %75 = getelementptr inbounds nuw %struct.Moments, ptr addrspacecast (ptr addrspace(3) @_ZZ18moments_last_blockE4tree to ptr), i64 %74
  %76 = load double, ptr %75, align 8, !tbaa !7
  %77 = fcmp contract oeq double %76, 0.000000e+00
  br i1 %77, label %93, label %78

78:
  %79 = getelementptr inbounds nuw i8, ptr %75, i64 16
  %80 = load double, ptr %79, align 8, !tbaa !7
  %81 = getelementptr inbounds nuw i8, ptr %75, i64 8
  %82 = load double, ptr %81, align 8, !tbaa !7
  %83 = fadd contract double %68, %76
  %84 = fsub contract double %82, %69
  %85 = fdiv contract double %76, %83
  %86 = fmul contract double %85, %84
  %87 = fadd contract double %69, %86
  %88 = fadd contract double %70, %80
  %89 = fmul contract double %84, %84
  %90 = fmul contract double %68, %89
  %91 = fmul contract double %85, %90
  %92 = fadd contract double %88, %91
  br label %93

93:
  %94 = phi double [ %83, %78 ], [ %68, %72 ]
  %95 = phi double [ %87, %78 ], [ %69, %72 ]
  %96 = phi double [ %92, %78 ], [ %70, %72 ]
  store double %94, ptr %34, align 8, !tbaa !7
  store double %95, ptr %35, align 8, !tbaa !7
  store double %96, ptr %36, align 8, !tbaa !7
  br label %97

97:
  %98 = phi double [ %96, %93 ], [ %70, %66 ]
  %99 = phi double [ %95, %93 ], [ %69, %66 ]
  %100 = phi double [ %94, %93 ], [ %68, %66 ]
  %101 = lshr i32 %67, 1
  %102 = icmp eq i32 %101, 0
  br i1 %102, label %61, label %66, !llvm.loop !13

103:
  %104 = mul i32 %6, 3
  %105 = zext i32 %104 to i64
  %106 = getelementptr inbounds nuw double, ptr %2, i64 %105
  store volatile double %64, ptr %106, align 8, !tbaa !7
  %107 = add i32 %104, 1
  %108 = zext i32 %107 to i64
  %109 = getelementptr inbounds nuw double, ptr %2, i64 %108
  store volatile double %63, ptr %109, align 8, !tbaa !7
  %110 = add i32 %104, 2
  %111 = zext i32 %110 to i64
  %112 = getelementptr inbounds nuw double, ptr %2, i64 %111
  store volatile double %62, ptr %112, align 8, !tbaa !7
  tail call void @llvm.nvvm.membar.gl()
  %113 = tail call i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %114 = add nsw i32 %113, -1
  %115 = atomicrmw uinc_wrap ptr addrspacecast (ptr addrspace(1) @ticket to ptr), i32 %114 syncscope("device") monotonic, align 4
  %116 = icmp eq i32 %115, %114
  %117 = zext i1 %116 to i8
  store i8 %117, ptr addrspacecast (ptr addrspace(3) @_ZZ18moments_last_blockE6isLast to ptr), align 1, !tbaa !14
  br label %118

118:
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %119 = load i8, ptr addrspacecast (ptr addrspace(3) @_ZZ18moments_last_blockE6isLast to ptr), align 1, !tbaa !14, !range !16, !noundef !17
  %120 = trunc nuw i8 %119 to i1
  %121 = and i1 %65, %120
  br i1 %121, label %122, label %235

122:
  tail call void @llvm.nvvm.membar.gl()
  %123 = tail call i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %124 = and i32 %123, 1
  %125 = icmp eq i32 %123, 1
  br i1 %125, label %130, label %126

126:
  %127 = and i32 %123, 2147483646
  br label %169

128:
  %129 = icmp eq i32 %124, 0
  br i1 %129, label %160, label %130

130:
  %131 = phi i32 [ 0, %122 ], [ %232, %128 ]
  %132 = phi double [ 0.000000e+00, %122 ], [ %231, %128 ]
  %133 = phi double [ 0.000000e+00, %122 ], [ %230, %128 ]
  %134 = phi double [ 0.000000e+00, %122 ], [ %229, %128 ]
  %135 = icmp ne i32 %124, 0
  tail call void @llvm.assume(i1 %135)
  %136 = mul i32 %131, 3
  %137 = zext i32 %136 to i64
  %138 = getelementptr inbounds nuw double, ptr %2, i64 %137
  %139 = load volatile double, ptr %138, align 8, !tbaa !7
  %140 = add i32 %136, 1
  %141 = zext i32 %140 to i64
  %142 = getelementptr inbounds nuw double, ptr %2, i64 %141
  %143 = load volatile double, ptr %142, align 8, !tbaa !7
  %144 = add i32 %136, 2
  %145 = zext i32 %144 to i64
  %146 = getelementptr inbounds nuw double, ptr %2, i64 %145
  %147 = load volatile double, ptr %146, align 8, !tbaa !7
  %148 = fcmp contract oeq double %139, 0.000000e+00
  br i1 %148, label %160, label %149

149:
  %150 = fadd contract double %134, %139
  %151 = fsub contract double %143, %133
  %152 = fdiv contract double %139, %150
  %153 = fmul contract double %151, %152
  %154 = fadd contract double %133, %153
  %155 = fadd contract double %132, %147
  %156 = fmul contract double %151, %151
  %157 = fmul contract double %134, %156
  %158 = fmul contract double %152, %157
  %159 = fadd contract double %155, %158
  br label %160

160:
  %161 = phi double [ %229, %128 ], [ %150, %149 ], [ %134, %130 ]
  %162 = phi double [ %230, %128 ], [ %154, %149 ], [ %133, %130 ]
  %163 = phi double [ %231, %128 ], [ %159, %149 ], [ %132, %130 ]
  store double %162, ptr %3, align 8, !tbaa !7
  %164 = fadd contract double %161, -1.000000e+00
  %165 = fdiv contract double %163, %164
  %166 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store double %165, ptr %166, align 8, !tbaa !7
  %167 = tail call contract double @llvm.sqrt.f64(double %165)
  %168 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store double %167, ptr %168, align 8, !tbaa !7
  br label %235

169:
  %170 = phi i32 [ 0, %126 ], [ %232, %228 ]
  %171 = phi double [ 0.000000e+00, %126 ], [ %231, %228 ]
  %172 = phi double [ 0.000000e+00, %126 ], [ %230, %228 ]
  %173 = phi double [ 0.000000e+00, %126 ], [ %229, %228 ]
  %174 = phi i32 [ 0, %126 ], [ %233, %228 ]
  %175 = mul i32 %170, 3
  %176 = zext i32 %175 to i64
  %177 = getelementptr inbounds nuw double, ptr %2, i64 %176
  %178 = load volatile double, ptr %177, align 8, !tbaa !7
  %179 = or disjoint i32 %175, 1
  %180 = zext i32 %179 to i64
  %181 = getelementptr inbounds nuw double, ptr %2, i64 %180
  %182 = load volatile double, ptr %181, align 8, !tbaa !7
  %183 = add i32 %175, 2
  %184 = zext i32 %183 to i64
  %185 = getelementptr inbounds nuw double, ptr %2, i64 %184
  %186 = load volatile double, ptr %185, align 8, !tbaa !7
  %187 = fcmp contract oeq double %178, 0.000000e+00
  br i1 %187, label %199, label %188

188:
  %189 = fadd contract double %173, %178
  %190 = fsub contract double %182, %172
  %191 = fdiv contract double %178, %189
  %192 = fmul contract double %190, %191
  %193 = fadd contract double %172, %192
  %194 = fadd contract double %171, %186
  %195 = fmul contract double %190, %190
  %196 = fmul contract double %173, %195
  %197 = fmul contract double %191, %196
  %198 = fadd contract double %194, %197
  br label %199

199:
  %200 = phi double [ %189, %188 ], [ %173, %169 ]
  %201 = phi double [ %193, %188 ], [ %172, %169 ]
  %202 = phi double [ %198, %188 ], [ %171, %169 ]
  %203 = mul i32 %170, 3
  %204 = add i32 %203, 3
  %205 = zext i32 %204 to i64
  %206 = getelementptr inbounds nuw double, ptr %2, i64 %205
  %207 = load volatile double, ptr %206, align 8, !tbaa !7
  %208 = add i32 %203, 4
  %209 = zext i32 %208 to i64
  %210 = getelementptr inbounds nuw double, ptr %2, i64 %209
  %211 = load volatile double, ptr %210, align 8, !tbaa !7
  %212 = add i32 %203, 5
  %213 = zext i32 %212 to i64
  %214 = getelementptr inbounds nuw double, ptr %2, i64 %213
  %215 = load volatile double, ptr %214, align 8, !tbaa !7
  %216 = fcmp contract oeq double %207, 0.000000e+00
  br i1 %216, label %228, label %217

217:
  %218 = fadd contract double %200, %207
  %219 = fsub contract double %211, %201
  %220 = fdiv contract double %207, %218
  %221 = fmul contract double %219, %220
  %222 = fadd contract double %201, %221
  %223 = fadd contract double %202, %215
  %224 = fmul contract double %219, %219
  %225 = fmul contract double %200, %224
  %226 = fmul contract double %220, %225
  %227 = fadd contract double %223, %226
  br label %228

228:
  %229 = phi double [ %218, %217 ], [ %200, %199 ]
  %230 = phi double [ %222, %217 ], [ %201, %199 ]
  %231 = phi double [ %227, %217 ], [ %202, %199 ]
  %232 = add nuw nsw i32 %170, 2
  %233 = add i32 %174, 2
  %234 = icmp eq i32 %233, %127
  br i1 %234, label %128, label %169, !llvm.loop !18

235:
  ret void
}

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

declare float @llvm.fabs.f32(float) #2

declare float @llvm.maxnum.f32(float, float) #2

declare noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x() #1

declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #3

declare void @llvm.nvvm.membar.gl() #4

declare double @llvm.sqrt.f64(double) #2

declare void @llvm.assume(i1 noundef) #5

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent nocallback nounwind }
attributes #4 = { nocallback nounwind }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }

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
!9 = !{!10, !10, i64 0}
!10 = !{!"float", !5, i64 0}
!11 = distinct !{!11, !12}
!12 = !{!"llvm.loop.mustprogress"}
!13 = distinct !{!13, !12}
!14 = !{!15, !15, i64 0}
!15 = !{!"bool", !5, i64 0}
!16 = !{i8 0, i8 2}
!17 = !{}
!18 = distinct !{!18, !12}
