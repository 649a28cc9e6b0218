; ModuleID = 'nbody_step.cu'
source_filename = "nbody_step.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.float4 = type { float, float, float, float }

@_ZZ10nbody_stepE4tile = internal unnamed_addr addrspace(3) global [64 x %struct.float4] undef, align 16

define dso_local ptx_kernel void @nbody_step(ptr noalias noundef readonly captures(none) %0, ptr noalias noundef captures(none) %1, ptr noalias noundef writeonly captures(none) %2, i32 noundef %3, float noundef %4, float noundef %5, float noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %9 = shl i32 %8, 6
  %10 = tail call range(i32 0, 64) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %11 = or disjoint i32 %9, %10
  %12 = add nsw i32 %3, -1
  %13 = tail call noundef i32 @llvm.smin.i32(i32 %11, i32 range(i32 -2147483648, 2147483647) %12)
  %14 = sext i32 %13 to i64
  %15 = getelementptr inbounds %struct.float4, ptr %0, i64 %14
  %16 = load float, ptr %15, align 16, !tbaa !7
  %17 = getelementptr inbounds nuw i8, ptr %15, i64 4
  %18 = load float, ptr %17, align 4, !tbaa !7
  %19 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %20 = load float, ptr %19, align 8, !tbaa !7
  %21 = getelementptr inbounds nuw i8, ptr %15, i64 12
  %22 = load float, ptr %21, align 4, !tbaa !7
  %23 = icmp sgt i32 %3, 0
  br i1 %23, label %24, label %30

24:
  %25 = zext nneg i32 %10 to i64
  %26 = getelementptr inbounds nuw %struct.float4, ptr addrspacecast (ptr addrspace(3) @_ZZ10nbody_stepE4tile to ptr), i64 %25
  %27 = getelementptr inbounds nuw i8, ptr %26, i64 4
  %28 = getelementptr inbounds nuw i8, ptr %26, i64 8
  %29 = getelementptr inbounds nuw i8, ptr %26, i64 12
  br label %35

30:
  %31 = phi float [ 0.000000e+00, %7 ], [ %291, %57 ]
  %32 = phi float [ 0.000000e+00, %7 ], [ %293, %57 ]
  %33 = phi float [ 0.000000e+00, %7 ], [ %295, %57 ]
  %34 = icmp slt i32 %11, %3
  br i1 %34, label %298, label %325

35:
  %36 = phi float [ 0.000000e+00, %24 ], [ %295, %57 ]
  %37 = phi float [ 0.000000e+00, %24 ], [ %293, %57 ]
  %38 = phi float [ 0.000000e+00, %24 ], [ %291, %57 ]
  %39 = phi i32 [ 0, %24 ], [ %58, %57 ]
  %40 = or disjoint i32 %39, %10
  %41 = icmp slt i32 %40, %3
  br i1 %41, label %42, label %52

42:
  %43 = zext nneg i32 %40 to i64
  %44 = getelementptr inbounds nuw %struct.float4, ptr %0, i64 %43
  %45 = getelementptr inbounds nuw i8, ptr %44, i64 12
  %46 = getelementptr inbounds nuw i8, ptr %44, i64 8
  %47 = getelementptr inbounds nuw i8, ptr %44, i64 4
  %48 = load float, ptr %44, align 16, !tbaa !7
  %49 = load float, ptr %47, align 4, !tbaa !7
  %50 = load float, ptr %46, align 8, !tbaa !7
  %51 = load float, ptr %45, align 4, !tbaa !7
  br label %52

52:
  %53 = phi float [ %48, %42 ], [ 0.000000e+00, %35 ]
  %54 = phi float [ %49, %42 ], [ 0.000000e+00, %35 ]
  %55 = phi float [ %50, %42 ], [ 0.000000e+00, %35 ]
  %56 = phi float [ %51, %42 ], [ 0.000000e+00, %35 ]
  store float %53, ptr %26, align 16, !tbaa !7
  store float %54, ptr %27, align 4, !tbaa !7
  store float %55, ptr %28, align 8, !tbaa !7
  store float %56, ptr %29, align 4, !tbaa !7
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br label %60

57:
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %58 = add nuw nsw i32 %39, 64
  %59 = icmp slt i32 %58, %3
  br i1 %59, label %35, label %30, !llvm.loop !9

60:
  %61 = phi float [ %36, %52 ], [ %295, %60 ]
  %62 = phi float [ %37, %52 ], [ %293, %60 ]
  %63 = phi float [ %38, %52 ], [ %291, %60 ]
  %64 = phi i32 [ 0, %52 ], [ %296, %60 ]
  %65 = zext nneg i32 %64 to i64
  %66 = getelementptr inbounds nuw %struct.float4, ptr addrspacecast (ptr addrspace(3) @_ZZ10nbody_stepE4tile to ptr), i64 %65
  %67 = load float, ptr %66, align 16, !tbaa !7
  %68 = getelementptr inbounds nuw i8, ptr %66, i64 4
  %69 = load float, ptr %68, align 4, !tbaa !7
  %70 = getelementptr inbounds nuw i8, ptr %66, i64 8
  %71 = load float, ptr %70, align 8, !tbaa !7
  %72 = getelementptr inbounds nuw i8, ptr %66, i64 12
  %73 = load float, ptr %72, align 4, !tbaa !7
  %74 = fsub contract float %67, %16
  %75 = fsub contract float %69, %18
  %76 = fsub contract float %71, %20
  %77 = fmul contract float %74, %74
  %78 = fmul contract float %75, %75
  %79 = fadd contract float %77, %78
  %80 = fmul contract float %76, %76
  %81 = fadd contract float %79, %80
  %82 = fadd contract float %5, %81
  %83 = tail call contract float @llvm.nvvm.rsqrt.approx.f(float %82)
  %84 = fmul contract float %73, %83
  %85 = fmul contract float %83, %84
  %86 = fmul contract float %83, %85
  %87 = fmul contract float %74, %86
  %88 = fadd contract float %63, %87
  %89 = fmul contract float %75, %86
  %90 = fadd contract float %62, %89
  %91 = fmul contract float %76, %86
  %92 = fadd contract float %61, %91
  %93 = zext nneg i32 %64 to i64
  %94 = getelementptr inbounds nuw %struct.float4, ptr addrspacecast (ptr addrspace(3) @_ZZ10nbody_stepE4tile to ptr), i64 %93
  %95 = getelementptr inbounds nuw i8, ptr %94, i64 16
  %96 = load float, ptr %95, align 16, !tbaa !7
  %97 = getelementptr inbounds nuw i8, ptr %94, i64 20
  %98 = load float, ptr %97, align 4, !tbaa !7
  %99 = getelementptr inbounds nuw i8, ptr %94, i64 24
  %100 = load float, ptr %99, align 8, !tbaa !7
  %101 = getelementptr inbounds nuw i8, ptr %94, i64 28
  %102 = load float, ptr %101, align 4, !tbaa !7
  %103 = fsub contract float %96, %16
  %104 = fsub contract float %98, %18
  %105 = fsub contract float %100, %20
  %106 = fmul contract float %103, %103
  %107 = fmul contract float %104, %104
  %108 = fadd contract float %106, %107
  %109 = fmul contract float %105, %105
  %110 = fadd contract float %108, %109
  %111 = fadd contract float %5, %110
  %112 = tail call contract float @llvm.nvvm.rsqrt.approx.f(float %111)
  %113 = fmul contract float %102, %112
  %114 = fmul contract float %112, %113
  %115 = fmul contract float %112, %114
  %116 = fmul contract float %103, %115
  %117 = fadd contract float %88, %116
  %118 = fmul contract float %104, %115
  %119 = fadd contract float %90, %118
  %120 = fmul contract float %105, %115
  %121 = fadd contract float %92, %120
  %122 = zext nneg i32 %64 to i64
  %123 = getelementptr inbounds nuw %struct.float4, ptr addrspacecast (ptr addrspace(3) @_ZZ10nbody_stepE4tile to ptr), i64 %122
  %124 = getelementptr inbounds nuw i8, ptr %123, i64 32
  %125 = load float, ptr %124, align 16, !tbaa !7
  %126 = getelementptr inbounds nuw i8, ptr %123, i64 36
  %127 = load float, ptr %126, align 4, !tbaa !7
  %128 = getelementptr inbounds nuw i8, ptr %123, i64 40
  %129 = load float, ptr %128, align 8, !tbaa !7
  %130 = getelementptr inbounds nuw i8, ptr %123, i64 44
  %131 = load float, ptr %130, align 4, !tbaa !7
  %132 = fsub contract float %125, %16
  %133 = fsub contract float %127, %18
  %134 = fsub contract float %129, %20
  %135 = fmul contract float %132, %132
  %136 = fmul contract float %133, %133
  %137 = fadd contract float %135, %136
  %138 = fmul contract float %134, %134
  %139 = fadd contract float %137, %138
  %140 = fadd contract float %5, %139
  %141 = tail call contract float @llvm.nvvm.rsqrt.approx.f(float %140)
  %142 = fmul contract float %131, %141
  %143 = fmul contract float %141, %142
  %144 = fmul contract float %141, %143
  %145 = fmul contract float %132, %144
  %146 = fadd contract float %117, %145
  %147 = fmul contract float %133, %144
  %148 = fadd contract float %119, %147
  %149 = fmul contract float %134, %144
  %150 = fadd contract float %121, %149
  %151 = zext nneg i32 %64 to i64
  %152 = getelementptr inbounds nuw %struct.float4, ptr addrspacecast (ptr addrspace(3) @_ZZ10nbody_stepE4tile to ptr), i64 %151
  %153 = getelementptr inbounds nuw i8, ptr %152, i64 48
  %154 = load float, ptr %153, align 16, !tbaa !7
  %155 = getelementptr inbounds nuw i8, ptr %152, i64 52
  %156 = load float, ptr %155, align 4, !tbaa !7
  %157 = getelementptr inbounds nuw i8, ptr %152, i64 56
  %158 = load float, ptr %157, align 8, !tbaa !7
  %159 = getelementptr inbounds nuw i8, ptr %152, i64 60
  %160 = load float, ptr %159, align 4, !tbaa !7
  %161 = fsub contract float %154, %16
  %162 = fsub contract float %156, %18
  %163 = fsub contract float %158, %20
  %164 = fmul contract float %161, %161
  %165 = fmul contract float %162, %162
  %166 = fadd contract float %164, %165
  %167 = fmul contract float %163, %163
  %168 = fadd contract float %166, %167
  %169 = fadd contract float %5, %168
  %170 = tail call contract float @llvm.nvvm.rsqrt.approx.f(float %169)
  %171 = fmul contract float %160, %170
  %172 = fmul contract float %170, %171
  %173 = fmul contract float %170, %172
  %174 = fmul contract float %161, %173
  %175 = fadd contract float %146, %174
  %176 = fmul contract float %162, %173
  %177 = fadd contract float %148, %176
  %178 = fmul contract float %163, %173
  %179 = fadd contract float %150, %178
  %180 = zext nneg i32 %64 to i64
  %181 = getelementptr inbounds nuw %struct.float4, ptr addrspacecast (ptr addrspace(3) @_ZZ10nbody_stepE4tile to ptr), i64 %180
  %182 = getelementptr inbounds nuw i8, ptr %181, i64 64
  %183 = load float, ptr %182, align 16, !tbaa !7
  %184 = getelementptr inbounds nuw i8, ptr %181, i64 68
  %185 = load float, ptr %184, align 4, !tbaa !7
  %186 = getelementptr inbounds nuw i8, ptr %181, i64 72
  %187 = load float, ptr %186, align 8, !tbaa !7
  %188 = getelementptr inbounds nuw i8, ptr %181, i64 76
  %189 = load float, ptr %188, align 4, !tbaa !7
  %190 = fsub contract float %183, %16
  %191 = fsub contract float %185, %18
  %192 = fsub contract float %187, %20
  %193 = fmul contract float %190, %190
  %194 = fmul contract float %191, %191
  %195 = fadd contract float %193, %194
  %196 = fmul contract float %192, %192
  %197 = fadd contract float %195, %196
  %198 = fadd contract float %5, %197
  %199 = tail call contract float @llvm.nvvm.rsqrt.approx.f(float %198)
  %200 = fmul contract float %189, %199
  %201 = fmul contract float %199, %200
  %202 = fmul contract float %199, %201
  %203 = fmul contract float %190, %202
  %204 = fadd contract float %175, %203
  %205 = fmul contract float %191, %202
  %206 = fadd contract float %177, %205
  %207 = fmul contract float %192, %202
  %208 = fadd contract float %179, %207
  %209 = zext nneg i32 %64 to i64
  %210 = getelementptr inbounds nuw %struct.float4, ptr addrspacecast (ptr addrspace(3) @_ZZ10nbody_stepE4tile to ptr), i64 %209
  %211 = getelementptr inbounds nuw i8, ptr %210, i64 80
  %212 = load float, ptr %211, align 16, !tbaa !7
  %213 = getelementptr inbounds nuw i8, ptr %210, i64 84
  %214 = load float, ptr %213, align 4, !tbaa !7
  %215 = getelementptr inbounds nuw i8, ptr %210, i64 88
  %216 = load float, ptr %215, align 8, !tbaa !7
  %217 = getelementptr inbounds nuw i8, ptr %210, i64 92
  %218 = load float, ptr %217, align 4, !tbaa !7
  %219 = fsub contract float %212, %16
  %220 = fsub contract float %214, %18
  %221 = fsub contract float %216, %20
  %222 = fmul contract float %219, %219
  %223 = fmul contract float %220, %220
  %224 = fadd contract float %222, %223
  %225 = fmul contract float %221, %221
  %226 = fadd contract float %224, %225
  %227 = fadd contract float %5, %226
  %228 = tail call contract float @llvm.nvvm.rsqrt.approx.f(float %227)
  %229 = fmul contract float %218, %228
  %230 = fmul contract float %228, %229
  %231 = fmul contract float %228, %230
  %232 = fmul contract float %219, %231
  %233 = fadd contract float %204, %232
  %234 = fmul contract float %220, %231
  %235 = fadd contract float %206, %234
  %236 = fmul contract float %221, %231
  %237 = fadd contract float %208, %236
  %238 = zext nneg i32 %64 to i64
  %239 = getelementptr inbounds nuw %struct.float4, ptr addrspacecast (ptr addrspace(3) @_ZZ10nbody_stepE4tile to ptr), i64 %238
  %240 = getelementptr inbounds nuw i8, ptr %239, i64 96
  %241 = load float, ptr %240, align 16, !tbaa !7
  %242 = getelementptr inbounds nuw i8, ptr %239, i64 100
  %243 = load float, ptr %242, align 4, !tbaa !7
  %244 = getelementptr inbounds nuw i8, ptr %239, i64 104
  %245 = load float, ptr %244, align 8, !tbaa !7
  %246 = getelementptr inbounds nuw i8, ptr %239, i64 108
  %247 = load float, ptr %246, align 4, !tbaa !7
  %248 = fsub contract float %241, %16
  %249 = fsub contract float %243, %18
  %250 = fsub contract float %245, %20
  %251 = fmul contract float %248, %248
  %252 = fmul contract float %249, %249
  %253 = fadd contract float %251, %252
  %254 = fmul contract float %250, %250
  %255 = fadd contract float %253, %254
  %256 = fadd contract float %5, %255
  %257 = tail call contract float @llvm.nvvm.rsqrt.approx.f(float %256)
  %258 = fmul contract float %247, %257
  %259 = fmul contract float %257, %258
  %260 = fmul contract float %257, %259
  %261 = fmul contract float %248, %260
  %262 = fadd contract float %233, %261
  %263 = fmul contract float %249, %260
  %264 = fadd contract float %235, %263
  %265 = fmul contract float %250, %260
  %266 = fadd contract float %237, %265
  %267 = zext nneg i32 %64 to i64
  %268 = getelementptr inbounds nuw %struct.float4, ptr addrspacecast (ptr addrspace(3) @_ZZ10nbody_stepE4tile to ptr), i64 %267
  %269 = getelementptr inbounds nuw i8, ptr %268, i64 112
  %270 = load float, ptr %269, align 16, !tbaa !7
  %271 = getelementptr inbounds nuw i8, ptr %268, i64 116
  %272 = load float, ptr %271, align 4, !tbaa !7
  %273 = getelementptr inbounds nuw i8, ptr %268, i64 120
  %274 = load float, ptr %273, align 8, !tbaa !7
  %275 = getelementptr inbounds nuw i8, ptr %268, i64 124
  %276 = load float, ptr %275, align 4, !tbaa !7
  %277 = fsub contract float %270, %16
  %278 = fsub contract float %272, %18
  %279 = fsub contract float %274, %20
  %280 = fmul contract float %277, %277
  %281 = fmul contract float %278, %278
  %282 = fadd contract float %280, %281
  %283 = fmul contract float %279, %279
  %284 = fadd contract float %282, %283
  %285 = fadd contract float %5, %284
  %286 = tail call contract float @llvm.nvvm.rsqrt.approx.f(float %285)
  %287 = fmul contract float %276, %286
  %288 = fmul contract float %286, %287
  %289 = fmul contract float %286, %288
  %290 = fmul contract float %277, %289
  %291 = fadd contract float %262, %290
  %292 = fmul contract float %278, %289
  %293 = fadd contract float %264, %292
  %294 = fmul contract float %279, %289
  %295 = fadd contract float %266, %294
  %296 = add nuw nsw i32 %64, 8
  %297 = icmp eq i32 %296, 64
  br i1 %297, label %57, label %60, !llvm.loop !11

298:
  %299 = sext i32 %11 to i64
  %300 = getelementptr inbounds %struct.float4, ptr %1, i64 %299
  %301 = load float, ptr %300, align 16, !tbaa !7
  %302 = getelementptr inbounds nuw i8, ptr %300, i64 4
  %303 = load float, ptr %302, align 4, !tbaa !7
  %304 = getelementptr inbounds nuw i8, ptr %300, i64 8
  %305 = load float, ptr %304, align 8, !tbaa !7
  %306 = fmul contract float %4, %31
  %307 = fadd contract float %306, %301
  %308 = fmul contract float %6, %307
  %309 = fmul contract float %4, %32
  %310 = fadd contract float %309, %303
  %311 = fmul contract float %6, %310
  %312 = fmul contract float %4, %33
  %313 = fadd contract float %312, %305
  %314 = fmul contract float %6, %313
  store float %308, ptr %300, align 16, !tbaa !7
  store float %311, ptr %302, align 4, !tbaa !7
  store float %314, ptr %304, align 8, !tbaa !7
  %315 = fmul contract float %4, %308
  %316 = fadd contract float %16, %315
  %317 = fmul contract float %4, %311
  %318 = fadd contract float %18, %317
  %319 = fmul contract float %4, %314
  %320 = fadd contract float %20, %319
  %321 = getelementptr inbounds %struct.float4, ptr %2, i64 %299
  store float %316, ptr %321, align 16, !tbaa !7
  %322 = getelementptr inbounds nuw i8, ptr %321, i64 4
  store float %318, ptr %322, align 4, !tbaa !7
  %323 = getelementptr inbounds nuw i8, ptr %321, i64 8
  store float %320, ptr %323, align 8, !tbaa !7
  %324 = getelementptr inbounds nuw i8, ptr %321, i64 12
  store float %22, ptr %324, align 4, !tbaa !7
  br label %325

325:
  ret void
}

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #2

declare float @llvm.nvvm.rsqrt.approx.f(float) #3

declare i32 @llvm.smin.i32(i32, i32) #4

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "nvvm.maxntid"="64" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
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
!7 = !{!8, !8, i64 0}
!8 = !{!"float", !5, i64 0}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = distinct !{!11, !10, !12}
!12 = !{!"llvm.loop.unroll.disable"}
