; ModuleID = 'sgemm_tiled.cu'
source_filename = "sgemm_tiled.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@_ZZ11sgemm_tiledE2As = internal unnamed_addr addrspace(3) global [8 x [32 x float]] undef, align 16
@_ZZ11sgemm_tiledE2Bs = internal unnamed_addr addrspace(3) global [8 x [32 x float]] undef, align 16

define dso_local ptx_kernel void @sgemm_tiled(i32 noundef %0, i32 noundef %1, i32 noundef %2, float noundef %3, ptr noalias noundef readonly captures(none) %4, ptr noalias noundef readonly captures(none) %5, float noundef %6, ptr noalias noundef captures(none) %7) local_unnamed_addr #0 {
  %9 = tail call range(i32 0, 64) i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %10 = tail call range(i32 0, 64) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %11 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %12 = shl nuw nsw i32 %11, 5
  %13 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %14 = shl i32 %13, 5
  %15 = icmp sgt i32 %2, 0
  br i1 %15, label %19, label %16

16:
  %17 = shl nuw nsw i32 %9, 2
  %18 = shl nuw nsw i32 %10, 2
  br label %158

19:
  %20 = shl nuw nsw i32 %9, 3
  %21 = add nuw nsw i32 %20, %10
  %22 = and i32 %10, 7
  %23 = and i32 %21, 31
  %24 = zext nneg i32 %22 to i64
  %25 = getelementptr inbounds nuw [32 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ11sgemm_tiledE2As to ptr), i64 %24
  %26 = or disjoint i32 %23, %14
  %27 = icmp slt i32 %26, %1
  %28 = zext nneg i32 %23 to i64
  %29 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ11sgemm_tiledE2Bs to ptr), i64 %28
  %30 = shl nuw nsw i32 %9, 2
  %31 = zext nneg i32 %30 to i64
  %32 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ11sgemm_tiledE2As to ptr), i64 %31
  %33 = shl nuw nsw i32 %10, 2
  %34 = zext nneg i32 %33 to i64
  %35 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ11sgemm_tiledE2Bs to ptr), i64 %34
  %36 = lshr i32 %21, 3
  %37 = lshr i32 %21, 5
  %38 = add nuw nsw i32 %36, %12
  %39 = icmp slt i32 %38, %0
  %40 = mul nuw nsw i32 %38, %2
  %41 = zext nneg i32 %36 to i64
  %42 = getelementptr inbounds nuw float, ptr %25, i64 %41
  %43 = zext nneg i32 %37 to i64
  %44 = getelementptr inbounds nuw [32 x float], ptr %29, i64 %43
  %45 = add nuw nsw i32 %21, 64
  %46 = lshr i32 %45, 3
  %47 = lshr i32 %45, 5
  %48 = add nuw nsw i32 %46, %12
  %49 = icmp slt i32 %48, %0
  %50 = mul nuw nsw i32 %48, %2
  %51 = zext nneg i32 %46 to i64
  %52 = getelementptr inbounds nuw float, ptr %25, i64 %51
  %53 = zext nneg i32 %47 to i64
  %54 = getelementptr inbounds nuw [32 x float], ptr %29, i64 %53
  %55 = add nuw nsw i32 %21, 128
  %56 = lshr i32 %55, 3
  %57 = lshr i32 %55, 5
  %58 = add nuw nsw i32 %56, %12
  %59 = icmp slt i32 %58, %0
  %60 = mul nuw nsw i32 %58, %2
  %61 = zext nneg i32 %56 to i64
  %62 = getelementptr inbounds nuw float, ptr %25, i64 %61
  %63 = zext nneg i32 %57 to i64
  %64 = getelementptr inbounds nuw [32 x float], ptr %29, i64 %63
  %65 = add nuw nsw i32 %21, 192
  %66 = lshr i32 %65, 3
  %67 = lshr i32 %65, 5
  %68 = add nuw nsw i32 %66, %12
  %69 = icmp slt i32 %68, %0
  %70 = mul nuw nsw i32 %68, %2
  %71 = zext nneg i32 %66 to i64
  %72 = getelementptr inbounds nuw float, ptr %25, i64 %71
  %73 = zext nneg i32 %67 to i64
  %74 = getelementptr inbounds nuw [32 x float], ptr %29, i64 %73
  %75 = getelementptr inbounds nuw i8, ptr %32, i64 4
  %76 = getelementptr inbounds nuw i8, ptr %32, i64 8
  %77 = getelementptr inbounds nuw i8, ptr %32, i64 12
  %78 = getelementptr inbounds nuw i8, ptr %35, i64 4
  %79 = getelementptr inbounds nuw i8, ptr %35, i64 8
  %80 = getelementptr inbounds nuw i8, ptr %35, i64 12
  %81 = getelementptr inbounds nuw i8, ptr %32, i64 128
  %82 = getelementptr inbounds nuw i8, ptr %32, i64 132
  %83 = getelementptr inbounds nuw i8, ptr %32, i64 136
  %84 = getelementptr inbounds nuw i8, ptr %32, i64 140
  %85 = getelementptr inbounds nuw i8, ptr %35, i64 128
  %86 = getelementptr inbounds nuw i8, ptr %35, i64 132
  %87 = getelementptr inbounds nuw i8, ptr %35, i64 136
  %88 = getelementptr inbounds nuw i8, ptr %35, i64 140
  %89 = getelementptr inbounds nuw i8, ptr %32, i64 256
  %90 = getelementptr inbounds nuw i8, ptr %32, i64 260
  %91 = getelementptr inbounds nuw i8, ptr %32, i64 264
  %92 = getelementptr inbounds nuw i8, ptr %32, i64 268
  %93 = getelementptr inbounds nuw i8, ptr %35, i64 256
  %94 = getelementptr inbounds nuw i8, ptr %35, i64 260
  %95 = getelementptr inbounds nuw i8, ptr %35, i64 264
  %96 = getelementptr inbounds nuw i8, ptr %35, i64 268
  %97 = getelementptr inbounds nuw i8, ptr %32, i64 384
  %98 = getelementptr inbounds nuw i8, ptr %32, i64 388
  %99 = getelementptr inbounds nuw i8, ptr %32, i64 392
  %100 = getelementptr inbounds nuw i8, ptr %32, i64 396
  %101 = getelementptr inbounds nuw i8, ptr %35, i64 384
  %102 = getelementptr inbounds nuw i8, ptr %35, i64 388
  %103 = getelementptr inbounds nuw i8, ptr %35, i64 392
  %104 = getelementptr inbounds nuw i8, ptr %35, i64 396
  %105 = getelementptr inbounds nuw i8, ptr %32, i64 512
  %106 = getelementptr inbounds nuw i8, ptr %32, i64 516
  %107 = getelementptr inbounds nuw i8, ptr %32, i64 520
  %108 = getelementptr inbounds nuw i8, ptr %32, i64 524
  %109 = getelementptr inbounds nuw i8, ptr %35, i64 512
  %110 = getelementptr inbounds nuw i8, ptr %35, i64 516
  %111 = getelementptr inbounds nuw i8, ptr %35, i64 520
  %112 = getelementptr inbounds nuw i8, ptr %35, i64 524
  %113 = getelementptr inbounds nuw i8, ptr %32, i64 640
  %114 = getelementptr inbounds nuw i8, ptr %32, i64 644
  %115 = getelementptr inbounds nuw i8, ptr %32, i64 648
  %116 = getelementptr inbounds nuw i8, ptr %32, i64 652
  %117 = getelementptr inbounds nuw i8, ptr %35, i64 640
  %118 = getelementptr inbounds nuw i8, ptr %35, i64 644
  %119 = getelementptr inbounds nuw i8, ptr %35, i64 648
  %120 = getelementptr inbounds nuw i8, ptr %35, i64 652
  %121 = getelementptr inbounds nuw i8, ptr %32, i64 768
  %122 = getelementptr inbounds nuw i8, ptr %32, i64 772
  %123 = getelementptr inbounds nuw i8, ptr %32, i64 776
  %124 = getelementptr inbounds nuw i8, ptr %32, i64 780
  %125 = getelementptr inbounds nuw i8, ptr %35, i64 768
  %126 = getelementptr inbounds nuw i8, ptr %35, i64 772
  %127 = getelementptr inbounds nuw i8, ptr %35, i64 776
  %128 = getelementptr inbounds nuw i8, ptr %35, i64 780
  %129 = getelementptr inbounds nuw i8, ptr %32, i64 896
  %130 = getelementptr inbounds nuw i8, ptr %32, i64 900
  %131 = getelementptr inbounds nuw i8, ptr %32, i64 904
  %132 = getelementptr inbounds nuw i8, ptr %32, i64 908
  %133 = getelementptr inbounds nuw i8, ptr %35, i64 896
  %134 = getelementptr inbounds nuw i8, ptr %35, i64 900
  %135 = getelementptr inbounds nuw i8, ptr %35, i64 904
  %136 = getelementptr inbounds nuw i8, ptr %35, i64 908
  br label %137

137:
  %138 = phi float [ 0.000000e+00, %19 ], [ %547, %256 ]
  %139 = phi float [ 0.000000e+00, %19 ], [ %549, %256 ]
  %140 = phi float [ 0.000000e+00, %19 ], [ %551, %256 ]
  %141 = phi float [ 0.000000e+00, %19 ], [ %553, %256 ]
  %142 = phi float [ 0.000000e+00, %19 ], [ %555, %256 ]
  %143 = phi float [ 0.000000e+00, %19 ], [ %557, %256 ]
  %144 = phi float [ 0.000000e+00, %19 ], [ %559, %256 ]
  %145 = phi float [ 0.000000e+00, %19 ], [ %561, %256 ]
  %146 = phi float [ 0.000000e+00, %19 ], [ %563, %256 ]
  %147 = phi float [ 0.000000e+00, %19 ], [ %565, %256 ]
  %148 = phi float [ 0.000000e+00, %19 ], [ %567, %256 ]
  %149 = phi float [ 0.000000e+00, %19 ], [ %569, %256 ]
  %150 = phi float [ 0.000000e+00, %19 ], [ %571, %256 ]
  %151 = phi float [ 0.000000e+00, %19 ], [ %573, %256 ]
  %152 = phi float [ 0.000000e+00, %19 ], [ %575, %256 ]
  %153 = phi float [ 0.000000e+00, %19 ], [ %577, %256 ]
  %154 = phi i32 [ 0, %19 ], [ %578, %256 ]
  %155 = or disjoint i32 %154, %22
  %156 = icmp slt i32 %155, %2
  %157 = select i1 %39, i1 %156, i1 false
  br i1 %157, label %183, label %188

158:
  %159 = phi i32 [ %18, %16 ], [ %33, %256 ]
  %160 = phi i32 [ %17, %16 ], [ %30, %256 ]
  %161 = phi float [ 0.000000e+00, %16 ], [ %547, %256 ]
  %162 = phi float [ 0.000000e+00, %16 ], [ %549, %256 ]
  %163 = phi float [ 0.000000e+00, %16 ], [ %551, %256 ]
  %164 = phi float [ 0.000000e+00, %16 ], [ %553, %256 ]
  %165 = phi float [ 0.000000e+00, %16 ], [ %555, %256 ]
  %166 = phi float [ 0.000000e+00, %16 ], [ %557, %256 ]
  %167 = phi float [ 0.000000e+00, %16 ], [ %559, %256 ]
  %168 = phi float [ 0.000000e+00, %16 ], [ %561, %256 ]
  %169 = phi float [ 0.000000e+00, %16 ], [ %563, %256 ]
  %170 = phi float [ 0.000000e+00, %16 ], [ %565, %256 ]
  %171 = phi float [ 0.000000e+00, %16 ], [ %567, %256 ]
  %172 = phi float [ 0.000000e+00, %16 ], [ %569, %256 ]
  %173 = phi float [ 0.000000e+00, %16 ], [ %571, %256 ]
  %174 = phi float [ 0.000000e+00, %16 ], [ %573, %256 ]
  %175 = phi float [ 0.000000e+00, %16 ], [ %575, %256 ]
  %176 = phi float [ 0.000000e+00, %16 ], [ %577, %256 ]
  %177 = add nuw nsw i32 %12, %160
  %178 = add i32 %14, %159
  %179 = icmp slt i32 %177, %0
  %180 = mul nsw i32 %177, %1
  %181 = icmp slt i32 %178, %1
  %182 = select i1 %179, i1 %181, i1 false
  br i1 %182, label %580, label %588

183:
  %184 = add nuw i32 %155, %40
  %185 = sext i32 %184 to i64
  %186 = getelementptr inbounds float, ptr %4, i64 %185
  %187 = load float, ptr %186, align 4, !tbaa !7
  br label %188

188:
  %189 = phi contract float [ %187, %183 ], [ 0.000000e+00, %137 ]
  store float %189, ptr %42, align 4, !tbaa !7
  %190 = add nuw nsw i32 %37, %154
  %191 = icmp slt i32 %190, %2
  %192 = select i1 %191, i1 %27, i1 false
  br i1 %192, label %193, label %199

193:
  %194 = mul nsw i32 %190, %1
  %195 = add i32 %26, %194
  %196 = sext i32 %195 to i64
  %197 = getelementptr inbounds float, ptr %5, i64 %196
  %198 = load float, ptr %197, align 4, !tbaa !7
  br label %199

199:
  %200 = phi contract float [ %198, %193 ], [ 0.000000e+00, %188 ]
  store float %200, ptr %44, align 4, !tbaa !7
  %201 = select i1 %49, i1 %156, i1 false
  br i1 %201, label %202, label %207

202:
  %203 = add nuw i32 %155, %50
  %204 = sext i32 %203 to i64
  %205 = getelementptr inbounds float, ptr %4, i64 %204
  %206 = load float, ptr %205, align 4, !tbaa !7
  br label %207

207:
  %208 = phi contract float [ %206, %202 ], [ 0.000000e+00, %199 ]
  store float %208, ptr %52, align 4, !tbaa !7
  %209 = add nuw nsw i32 %47, %154
  %210 = icmp slt i32 %209, %2
  %211 = select i1 %210, i1 %27, i1 false
  br i1 %211, label %212, label %218

212:
  %213 = mul nsw i32 %209, %1
  %214 = add i32 %26, %213
  %215 = sext i32 %214 to i64
  %216 = getelementptr inbounds float, ptr %5, i64 %215
  %217 = load float, ptr %216, align 4, !tbaa !7
  br label %218

218:
  %219 = phi contract float [ %217, %212 ], [ 0.000000e+00, %207 ]
  store float %219, ptr %54, align 4, !tbaa !7
  %220 = select i1 %59, i1 %156, i1 false
  br i1 %220, label %221, label %226

221:
  %222 = add nuw i32 %155, %60
  %223 = sext i32 %222 to i64
  %224 = getelementptr inbounds float, ptr %4, i64 %223
  %225 = load float, ptr %224, align 4, !tbaa !7
  br label %226

226:
  %227 = phi contract float [ %225, %221 ], [ 0.000000e+00, %218 ]
  store float %227, ptr %62, align 4, !tbaa !7
  %228 = add nuw nsw i32 %57, %154
  %229 = icmp slt i32 %228, %2
  %230 = select i1 %229, i1 %27, i1 false
  br i1 %230, label %231, label %237

231:
  %232 = mul nsw i32 %228, %1
  %233 = add i32 %26, %232
  %234 = sext i32 %233 to i64
  %235 = getelementptr inbounds float, ptr %5, i64 %234
  %236 = load float, ptr %235, align 4, !tbaa !7
  br label %237

237:
  %238 = phi contract float [ %236, %231 ], [ 0.000000e+00, %226 ]
  store float %238, ptr %64, align 4, !tbaa !7
  %239 = select i1 %69, i1 %156, i1 false
  br i1 %239, label %240, label %245

240:
  %241 = add nuw i32 %155, %70
  %242 = sext i32 %241 to i64
  %243 = getelementptr inbounds float, ptr %4, i64 %242
  %244 = load float, ptr %243, align 4, !tbaa !7
  br label %245

245:
  %246 = phi contract float [ %244, %240 ], [ 0.000000e+00, %237 ]
  store float %246, ptr %72, align 4, !tbaa !7
  %247 = add nuw nsw i32 %67, %154
  %248 = icmp slt i32 %247, %2
  %249 = select i1 %248, i1 %27, i1 false
  br i1 %249, label %250, label %256

250:
  %251 = mul nsw i32 %247, %1
  %252 = add i32 %26, %251
  %253 = sext i32 %252 to i64
  %254 = getelementptr inbounds float, ptr %5, i64 %253
  %255 = load float, ptr %254, align 4, !tbaa !7
  br label %256

256:
  %257 = phi contract float [ %255, %250 ], [ 0.000000e+00, %245 ]
  store float %257, ptr %74, align 4, !tbaa !7
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %258 = load float, ptr %32, align 4, !tbaa !7
  %259 = load float, ptr %75, align 4, !tbaa !7
  %260 = load float, ptr %76, align 4, !tbaa !7
  %261 = load float, ptr %77, align 4, !tbaa !7
  %262 = load float, ptr %35, align 4, !tbaa !7
  %263 = load float, ptr %78, align 4, !tbaa !7
  %264 = load float, ptr %79, align 4, !tbaa !7
  %265 = load float, ptr %80, align 4, !tbaa !7
  %266 = fmul contract float %258, %262
  %267 = fadd contract float %138, %266
  %268 = fmul contract float %258, %263
  %269 = fadd contract float %139, %268
  %270 = fmul contract float %258, %264
  %271 = fadd contract float %140, %270
  %272 = fmul contract float %258, %265
  %273 = fadd contract float %141, %272
  %274 = fmul contract float %259, %262
  %275 = fadd contract float %142, %274
  %276 = fmul contract float %259, %263
  %277 = fadd contract float %143, %276
  %278 = fmul contract float %259, %264
  %279 = fadd contract float %144, %278
  %280 = fmul contract float %259, %265
  %281 = fadd contract float %145, %280
  %282 = fmul contract float %260, %262
  %283 = fadd contract float %146, %282
  %284 = fmul contract float %260, %263
  %285 = fadd contract float %147, %284
  %286 = fmul contract float %260, %264
  %287 = fadd contract float %148, %286
  %288 = fmul contract float %260, %265
  %289 = fadd contract float %149, %288
  %290 = fmul contract float %261, %262
  %291 = fadd contract float %150, %290
  %292 = fmul contract float %261, %263
  %293 = fadd contract float %151, %292
  %294 = fmul contract float %261, %264
  %295 = fadd contract float %152, %294
  %296 = fmul contract float %261, %265
  %297 = fadd contract float %153, %296
  %298 = load float, ptr %81, align 4, !tbaa !7
  %299 = load float, ptr %82, align 4, !tbaa !7
  %300 = load float, ptr %83, align 4, !tbaa !7
  %301 = load float, ptr %84, align 4, !tbaa !7
  %302 = load float, ptr %85, align 4, !tbaa !7
  %303 = load float, ptr %86, align 4, !tbaa !7
  %304 = load float, ptr %87, align 4, !tbaa !7
  %305 = load float, ptr %88, align 4, !tbaa !7
  %306 = fmul contract float %298, %302
  %307 = fadd contract float %267, %306
  %308 = fmul contract float %298, %303
  %309 = fadd contract float %269, %308
  %310 = fmul contract float %298, %304
  %311 = fadd contract float %271, %310
  %312 = fmul contract float %298, %305
  %313 = fadd contract float %273, %312
  %314 = fmul contract float %299, %302
  %315 = fadd contract float %275, %314
  %316 = fmul contract float %299, %303
  %317 = fadd contract float %277, %316
  %318 = fmul contract float %299, %304
  %319 = fadd contract float %279, %318
  %320 = fmul contract float %299, %305
  %321 = fadd contract float %281, %320
  %322 = fmul contract float %300, %302
  %323 = fadd contract float %283, %322
  %324 = fmul contract float %300, %303
  %325 = fadd contract float %285, %324
  %326 = fmul contract float %300, %304
  %327 = fadd contract float %287, %326
  %328 = fmul contract float %300, %305
  %329 = fadd contract float %289, %328
  %330 = fmul contract float %301, %302
  %331 = fadd contract float %291, %330
  %332 = fmul contract float %301, %303
  %333 = fadd contract float %293, %332
  %334 = fmul contract float %301, %304
  %335 = fadd contract float %295, %334
  %336 = fmul contract float %301, %305
  %337 = fadd contract float %297, %336
  %338 = load float, ptr %89, align 4, !tbaa !7
  %339 = load float, ptr %90, align 4, !tbaa !7
  %340 = load float, ptr %91, align 4, !tbaa !7
  %341 = load float, ptr %92, align 4, !tbaa !7
  %342 = load float, ptr %93, align 4, !tbaa !7
  %343 = load float, ptr %94, align 4, !tbaa !7
  %344 = load float, ptr %95, align 4, !tbaa !7
  %345 = load float, ptr %96, align 4, !tbaa !7
  %346 = fmul contract float %338, %342
  %347 = fadd contract float %307, %346
  %348 = fmul contract float %338, %343
  %349 = fadd contract float %309, %348
  %350 = fmul contract float %338, %344
  %351 = fadd contract float %311, %350
  %352 = fmul contract float %338, %345
  %353 = fadd contract float %313, %352
  %354 = fmul contract float %339, %342
  %355 = fadd contract float %315, %354
  %356 = fmul contract float %339, %343
  %357 = fadd contract float %317, %356
  %358 = fmul contract float %339, %344
  %359 = fadd contract float %319, %358
  %360 = fmul contract float %339, %345
  %361 = fadd contract float %321, %360
  %362 = fmul contract float %340, %342
  %363 = fadd contract float %323, %362
  %364 = fmul contract float %340, %343
  %365 = fadd contract float %325, %364
  %366 = fmul contract float %340, %344
  %367 = fadd contract float %327, %366
  %368 = fmul contract float %340, %345
  %369 = fadd contract float %329, %368
  %370 = fmul contract float %341, %342
  %371 = fadd contract float %331, %370
  %372 = fmul contract float %341, %343
  %373 = fadd contract float %333, %372
  %374 = fmul contract float %341, %344
  %375 = fadd contract float %335, %374
  %376 = fmul contract float %341, %345
  %377 = fadd contract float %337, %376
  %378 = load float, ptr %97, align 4, !tbaa !7
  %379 = load float, ptr %98, align 4, !tbaa !7
  %380 = load float, ptr %99, align 4, !tbaa !7
  %381 = load float, ptr %100, align 4, !tbaa !7
  %382 = load float, ptr %101, align 4, !tbaa !7
  %383 = load float, ptr %102, align 4, !tbaa !7
  %384 = load float, ptr %103, align 4, !tbaa !7
  %385 = load float, ptr %104, align 4, !tbaa !7
  %386 = fmul contract float %378, %382
  %387 = fadd contract float %347, %386
  %388 = fmul contract float %378, %383
  %389 = fadd contract float %349, %388
  %390 = fmul contract float %378, %384
  %391 = fadd contract float %351, %390
  %392 = fmul contract float %378, %385
  %393 = fadd contract float %353, %392
  %394 = fmul contract float %379, %382
  %395 = fadd contract float %355, %394
  %396 = fmul contract float %379, %383
  %397 = fadd contract float %357, %396
  %398 = fmul contract float %379, %384
  %399 = fadd contract float %359, %398
  %400 = fmul contract float %379, %385
  %401 = fadd contract float %361, %400
  %402 = fmul contract float %380, %382
  %403 = fadd contract float %363, %402
  %404 = fmul contract float %380, %383
  %405 = fadd contract float %365, %404
  %406 = fmul contract float %380, %384
  %407 = fadd contract float %367, %406
  %408 = fmul contract float %380, %385
  %409 = fadd contract float %369, %408
  %410 = fmul contract float %381, %382
  %411 = fadd contract float %371, %410
  %412 = fmul contract float %381, %383
  %413 = fadd contract float %373, %412
  %414 = fmul contract float %381, %384
  %415 = fadd contract float %375, %414
  %416 = fmul contract float %381, %385
  %417 = fadd contract float %377, %416
  %418 = load float, ptr %105, align 4, !tbaa !7
  %419 = load float, ptr %106, align 4, !tbaa !7
  %420 = load float, ptr %107, align 4, !tbaa !7
  %421 = load float, ptr %108, align 4, !tbaa !7
  %422 = load float, ptr %109, align 4, !tbaa !7
  %423 = load float, ptr %110, align 4, !tbaa !7
  %424 = load float, ptr %111, align 4, !tbaa !7
  %425 = load float, ptr %112, align 4, !tbaa !7
  %426 = fmul contract float %418, %422
  %427 = fadd contract float %387, %426
  %428 = fmul contract float %418, %423
  %429 = fadd contract float %389, %428
  %430 = fmul contract float %418, %424
  %431 = fadd contract float %391, %430
  %432 = fmul contract float %418, %425
  %433 = fadd contract float %393, %432
  %434 = fmul contract float %419, %422
  %435 = fadd contract float %395, %434
  %436 = fmul contract float %419, %423
  %437 = fadd contract float %397, %436
  %438 = fmul contract float %419, %424
  %439 = fadd contract float %399, %438
  %440 = fmul contract float %419, %425
  %441 = fadd contract float %401, %440
  %442 = fmul contract float %420, %422
  %443 = fadd contract float %403, %442
  %444 = fmul contract float %420, %423
  %445 = fadd contract float %405, %444
  %446 = fmul contract float %420, %424
  %447 = fadd contract float %407, %446
  %448 = fmul contract float %420, %425
  %449 = fadd contract float %409, %448
  %450 = fmul contract float %421, %422
  %451 = fadd contract float %411, %450
  %452 = fmul contract float %421, %423
  %453 = fadd contract float %413, %452
  %454 = fmul contract float %421, %424
  %455 = fadd contract float %415, %454
  %456 = fmul contract float %421, %425
  %457 = fadd contract float %417, %456
  %458 = load float, ptr %113, align 4, !tbaa !7
  %459 = load float, ptr %114, align 4, !tbaa !7
  %460 = load float, ptr %115, align 4, !tbaa !7
  %461 = load float, ptr %116, align 4, !tbaa !7
  %462 = load float, ptr %117, align 4, !tbaa !7
  %463 = load float, ptr %118, align 4, !tbaa !7
  %464 = load float, ptr %119, align 4, !tbaa !7
  %465 = load float, ptr %120, align 4, !tbaa !7
  %466 = fmul contract float %458, %462
  %467 = fadd contract float %427, %466
  %468 = fmul contract float %458, %463
  %469 = fadd contract float %429, %468
  %470 = fmul contract float %458, %464
  %471 = fadd contract float %431, %470
  %472 = fmul contract float %458, %465
  %473 = fadd contract float %433, %472
  %474 = fmul contract float %459, %462
  %475 = fadd contract float %435, %474
  %476 = fmul contract float %459, %463
  %477 = fadd contract float %437, %476
  %478 = fmul contract float %459, %464
  %479 = fadd contract float %439, %478
  %480 = fmul contract float %459, %465
  %481 = fadd contract float %441, %480
  %482 = fmul contract float %460, %462
  %483 = fadd contract float %443, %482
  %484 = fmul contract float %460, %463
  %485 = fadd contract float %445, %484
  %486 = fmul contract float %460, %464
  %487 = fadd contract float %447, %486
  %488 = fmul contract float %460, %465
  %489 = fadd contract float %449, %488
  %490 = fmul contract float %461, %462
  %491 = fadd contract float %451, %490
  %492 = fmul contract float %461, %463
  %493 = fadd contract float %453, %492
  %494 = fmul contract float %461, %464
  %495 = fadd contract float %455, %494
  %496 = fmul contract float %461, %465
  %497 = fadd contract float %457, %496
  %498 = load float, ptr %121, align 4, !tbaa !7
  %499 = load float, ptr %122, align 4, !tbaa !7
  %500 = load float, ptr %123, align 4, !tbaa !7
  %501 = load float, ptr %124, align 4, !tbaa !7
  %502 = load float, ptr %125, align 4, !tbaa !7
  %503 = load float, ptr %126, align 4, !tbaa !7
  %504 = load float, ptr %127, align 4, !tbaa !7
  %505 = load float, ptr %128, align 4, !tbaa !7
  %506 = fmul contract float %498, %502
  %507 = fadd contract float %467, %506
  %508 = fmul contract float %498, %503
  %509 = fadd contract float %469, %508
  %510 = fmul contract float %498, %504
  %511 = fadd contract float %471, %510
  %512 = fmul contract float %498, %505
  %513 = fadd contract float %473, %512
  %514 = fmul contract float %499, %502
  %515 = fadd contract float %475, %514
  %516 = fmul contract float %499, %503
  %517 = fadd contract float %477, %516
  %518 = fmul contract float %499, %504
  %519 = fadd contract float %479, %518
  %520 = fmul contract float %499, %505
  %521 = fadd contract float %481, %520
  %522 = fmul contract float %500, %502
  %523 = fadd contract float %483, %522
  %524 = fmul contract float %500, %503
  %525 = fadd contract float %485, %524
  %526 = fmul contract float %500, %504
  %527 = fadd contract float %487, %526
  %528 = fmul contract float %500, %505
  %529 = fadd contract float %489, %528
  %530 = fmul contract float %501, %502
  %531 = fadd contract float %491, %530
  %532 = fmul contract float %501, %503
  %533 = fadd contract float %493, %532
  %534 = fmul contract float %501, %504
  %535 = fadd contract float %495, %534
  %536 = fmul contract float %501, %505
  %537 = fadd contract float %497, %536
  %538 = load float, ptr %129, align 4, !tbaa !7
  %539 = load float, ptr %130, align 4, !tbaa !7
  %540 = load float, ptr %131, align 4, !tbaa !7
  %541 = load float, ptr %132, align 4, !tbaa !7
  %542 = load float, ptr %133, align 4, !tbaa !7
  %543 = load float, ptr %134, align 4, !tbaa !7
  %544 = load float, ptr %135, align 4, !tbaa !7
  %545 = load float, ptr %136, align 4, !tbaa !7
  %546 = fmul contract float %538, %542
  %547 = fadd contract float %507, %546
  %548 = fmul contract float %538, %543
  %549 = fadd contract float %509, %548
  %550 = fmul contract float %538, %544
  %551 = fadd contract float %511, %550
  %552 = fmul contract float %538, %545
  %553 = fadd contract float %513, %552
  %554 = fmul contract float %539, %542
  %555 = fadd contract float %515, %554
  %556 = fmul contract float %539, %543
  %557 = fadd contract float %517, %556
  %558 = fmul contract float %539, %544
  %559 = fadd contract float %519, %558
  %560 = fmul contract float %539, %545
  %561 = fadd contract float %521, %560
  %562 = fmul contract float %540, %542
  %563 = fadd contract float %523, %562
  %564 = fmul contract float %540, %543
  %565 = fadd contract float %525, %564
  %566 = fmul contract float %540, %544
  %567 = fadd contract float %527, %566
  %568 = fmul contract float %540, %545
  %569 = fadd contract float %529, %568
  %570 = fmul contract float %541, %542
  %571 = fadd contract float %531, %570
  %572 = fmul contract float %541, %543
  %573 = fadd contract float %533, %572
  %574 = fmul contract float %541, %544
  %575 = fadd contract float %535, %574
  %576 = fmul contract float %541, %545
  %577 = fadd contract float %537, %576
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %578 = add nuw nsw i32 %154, 8
  %579 = icmp slt i32 %578, %2
  br i1 %579, label %137, label %158, !llvm.loop !9

580:
  %581 = fmul contract float %3, %161
  %582 = add nsw i32 %178, %180
  %583 = sext i32 %582 to i64
  %584 = getelementptr inbounds float, ptr %7, i64 %583
  %585 = load float, ptr %584, align 4, !tbaa !7
  %586 = fmul contract float %6, %585
  %587 = fadd contract float %581, %586
  store float %587, ptr %584, align 4, !tbaa !7
  br label %588

588:
  %589 = or disjoint i32 %178, 1
  %590 = icmp slt i32 %589, %1
  %591 = select i1 %179, i1 %590, i1 false
  br i1 %591, label %592, label %600

592:
  %593 = fmul contract float %3, %162
  %594 = add nsw i32 %589, %180
  %595 = sext i32 %594 to i64
  %596 = getelementptr inbounds float, ptr %7, i64 %595
  %597 = load float, ptr %596, align 4, !tbaa !7
  %598 = fmul contract float %6, %597
  %599 = fadd contract float %593, %598
  store float %599, ptr %596, align 4, !tbaa !7
  br label %600

600:
  %601 = or disjoint i32 %178, 2
  %602 = icmp slt i32 %601, %1
  %603 = select i1 %179, i1 %602, i1 false
  br i1 %603, label %604, label %612

604:
  %605 = fmul contract float %3, %163
  %606 = add nsw i32 %601, %180
  %607 = sext i32 %606 to i64
  %608 = getelementptr inbounds float, ptr %7, i64 %607
  %609 = load float, ptr %608, align 4, !tbaa !7
  %610 = fmul contract float %6, %609
  %611 = fadd contract float %605, %610
  store float %611, ptr %608, align 4, !tbaa !7
  br label %612

612:
  %613 = or disjoint i32 %178, 3
  %614 = icmp slt i32 %613, %1
  %615 = select i1 %179, i1 %614, i1 false
  br i1 %615, label %616, label %624

616:
  %617 = fmul contract float %3, %164
  %618 = add nsw i32 %613, %180
  %619 = sext i32 %618 to i64
  %620 = getelementptr inbounds float, ptr %7, i64 %619
  %621 = load float, ptr %620, align 4, !tbaa !7
  %622 = fmul contract float %6, %621
  %623 = fadd contract float %617, %622
  store float %623, ptr %620, align 4, !tbaa !7
  br label %624

624:
  %625 = or disjoint i32 %177, 1
  %626 = icmp slt i32 %625, %0
  %627 = mul nsw i32 %625, %1
  %628 = select i1 %626, i1 %181, i1 false
  br i1 %628, label %629, label %637

629:
  %630 = fmul contract float %3, %165
  %631 = add nsw i32 %178, %627
  %632 = sext i32 %631 to i64
  %633 = getelementptr inbounds float, ptr %7, i64 %632
  %634 = load float, ptr %633, align 4, !tbaa !7
  %635 = fmul contract float %6, %634
  %636 = fadd contract float %630, %635
  store float %636, ptr %633, align 4, !tbaa !7
  br label %637

637:
  %638 = select i1 %626, i1 %590, i1 false
  br i1 %638, label %639, label %647

639:
  %640 = fmul contract float %3, %166
  %641 = add nsw i32 %589, %627
  %642 = sext i32 %641 to i64
  %643 = getelementptr inbounds float, ptr %7, i64 %642
  %644 = load float, ptr %643, align 4, !tbaa !7
  %645 = fmul contract float %6, %644
  %646 = fadd contract float %640, %645
  store float %646, ptr %643, align 4, !tbaa !7
  br label %647

647:
  %648 = select i1 %626, i1 %602, i1 false
  br i1 %648, label %649, label %657

649:
  %650 = fmul contract float %3, %167
  %651 = add nsw i32 %601, %627
  %652 = sext i32 %651 to i64
  %653 = getelementptr inbounds float, ptr %7, i64 %652
  %654 = load float, ptr %653, align 4, !tbaa !7
  %655 = fmul contract float %6, %654
  %656 = fadd contract float %650, %655
  store float %656, ptr %653, align 4, !tbaa !7
  br label %657

657:
  %658 = select i1 %626, i1 %614, i1 false
  br i1 %658, label %659, label %667

659:
  %660 = fmul contract float %3, %168
  %661 = add nsw i32 %613, %627
  %662 = sext i32 %661 to i64
  %663 = getelementptr inbounds float, ptr %7, i64 %662
  %664 = load float, ptr %663, align 4, !tbaa !7
  %665 = fmul contract float %6, %664
  %666 = fadd contract float %660, %665
  store float %666, ptr %663, align 4, !tbaa !7
  br label %667

667:
  %668 = or disjoint i32 %177, 2
  %669 = icmp slt i32 %668, %0
  %670 = mul nsw i32 %668, %1
  %671 = select i1 %669, i1 %181, i1 false
  br i1 %671, label %672, label %680

672:
  %673 = fmul contract float %3, %169
  %674 = add nsw i32 %178, %670
  %675 = sext i32 %674 to i64
  %676 = getelementptr inbounds float, ptr %7, i64 %675
  %677 = load float, ptr %676, align 4, !tbaa !7
  %678 = fmul contract float %6, %677
  %679 = fadd contract float %673, %678
  store float %679, ptr %676, align 4, !tbaa !7
  br label %680

680:
  %681 = select i1 %669, i1 %590, i1 false
  br i1 %681, label %682, label %690

682:
  %683 = fmul contract float %3, %170
  %684 = add nsw i32 %589, %670
  %685 = sext i32 %684 to i64
  %686 = getelementptr inbounds float, ptr %7, i64 %685
  %687 = load float, ptr %686, align 4, !tbaa !7
  %688 = fmul contract float %6, %687
  %689 = fadd contract float %683, %688
  store float %689, ptr %686, align 4, !tbaa !7
  br label %690

690:
  %691 = select i1 %669, i1 %602, i1 false
  br i1 %691, label %692, label %700

692:
  %693 = fmul contract float %3, %171
  %694 = add nsw i32 %601, %670
  %695 = sext i32 %694 to i64
  %696 = getelementptr inbounds float, ptr %7, i64 %695
  %697 = load float, ptr %696, align 4, !tbaa !7
  %698 = fmul contract float %6, %697
  %699 = fadd contract float %693, %698
  store float %699, ptr %696, align 4, !tbaa !7
  br label %700

700:
  %701 = select i1 %669, i1 %614, i1 false
  br i1 %701, label %702, label %710

702:
  %703 = fmul contract float %3, %172
  %704 = add nsw i32 %613, %670
  %705 = sext i32 %704 to i64
  %706 = getelementptr inbounds float, ptr %7, i64 %705
  %707 = load float, ptr %706, align 4, !tbaa !7
  %708 = fmul contract float %6, %707
  %709 = fadd contract float %703, %708
  store float %709, ptr %706, align 4, !tbaa !7
  br label %710

710:
  %711 = or disjoint i32 %177, 3
  %712 = icmp slt i32 %711, %0
  %713 = mul nsw i32 %711, %1
  %714 = select i1 %712, i1 %181, i1 false
  br i1 %714, label %715, label %723

715:
  %716 = fmul contract float %3, %173
  %717 = add nsw i32 %178, %713
  %718 = sext i32 %717 to i64
  %719 = getelementptr inbounds float, ptr %7, i64 %718
  %720 = load float, ptr %719, align 4, !tbaa !7
  %721 = fmul contract float %6, %720
  %722 = fadd contract float %716, %721
  store float %722, ptr %719, align 4, !tbaa !7
  br label %723

723:
  %724 = select i1 %712, i1 %590, i1 false
  br i1 %724, label %725, label %733

725:
  %726 = fmul contract float %3, %174
  %727 = add nsw i32 %589, %713
  %728 = sext i32 %727 to i64
  %729 = getelementptr inbounds float, ptr %7, i64 %728
  %730 = load float, ptr %729, align 4, !tbaa !7
  %731 = fmul contract float %6, %730
  %732 = fadd contract float %726, %731
  store float %732, ptr %729, align 4, !tbaa !7
  br label %733

733:
  %734 = select i1 %712, i1 %602, i1 false
  br i1 %734, label %735, label %743

735:
  %736 = fmul contract float %3, %175
  %737 = add nsw i32 %601, %713
  %738 = sext i32 %737 to i64
  %739 = getelementptr inbounds float, ptr %7, i64 %738
  %740 = load float, ptr %739, align 4, !tbaa !7
  %741 = fmul contract float %6, %740
  %742 = fadd contract float %736, %741
  store float %742, ptr %739, align 4, !tbaa !7
  br label %743

743:
  %744 = select i1 %712, i1 %614, i1 false
  br i1 %744, label %745, label %753

745:
  %746 = fmul contract float %3, %176
  %747 = add nsw i32 %613, %713
  %748 = sext i32 %747 to i64
  %749 = getelementptr inbounds float, ptr %7, i64 %748
  %750 = load float, ptr %749, align 4, !tbaa !7
  %751 = fmul contract float %6, %750
  %752 = fadd contract float %746, %751
  store float %752, ptr %749, align 4, !tbaa !7
  br label %753

753:
  ret void
}

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y() #1

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #1

declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #2

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "nvvm.maxntid"="64" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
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
