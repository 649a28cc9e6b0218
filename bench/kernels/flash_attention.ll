; ModuleID = 'flash_attention.cu'
source_filename = "flash_attention.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@smem = external dso_local local_unnamed_addr addrspace(3) global [0 x float], align 16

define dso_local ptx_kernel void @flash_attention(ptr noalias noundef readonly captures(none) %0, ptr noalias noundef readonly captures(none) %1, ptr noalias noundef readonly captures(none) %2, ptr noalias noundef writeonly captures(none) %3, ptr noalias noundef writeonly captures(none) %4, i32 noundef %5, float noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %9 = lshr i32 %8, 2
  %10 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %11 = mul i32 %9, %10
  %12 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %13 = lshr i32 %12, 2
  %14 = add i32 %11, %13
  %15 = shl nuw nsw i32 %12, 2
  %16 = and i32 %15, 12
  %17 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %18 = mul i32 %5, %17
  %19 = icmp slt i32 %14, %5
  %20 = add i32 %18, %14
  %21 = shl i32 %20, 4
  %22 = or disjoint i32 %21, %16
  br i1 %19, label %152, label %159

23:
  %24 = icmp samesign ult i32 %12, 128
  %25 = zext nneg i32 %16 to i64
  %26 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 %25
  %27 = zext nneg i32 %16 to i64
  %28 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %27
  %29 = getelementptr inbounds nuw i8, ptr %28, i64 448
  %30 = getelementptr inbounds nuw i8, ptr %26, i64 4
  %31 = getelementptr inbounds nuw i8, ptr %26, i64 8
  %32 = getelementptr inbounds nuw i8, ptr %26, i64 12
  %33 = getelementptr inbounds nuw i8, ptr %26, i64 64
  %34 = getelementptr inbounds nuw i8, ptr %26, i64 68
  %35 = getelementptr inbounds nuw i8, ptr %26, i64 72
  %36 = getelementptr inbounds nuw i8, ptr %26, i64 76
  %37 = getelementptr inbounds nuw i8, ptr %26, i64 128
  %38 = getelementptr inbounds nuw i8, ptr %26, i64 132
  %39 = getelementptr inbounds nuw i8, ptr %26, i64 136
  %40 = getelementptr inbounds nuw i8, ptr %26, i64 140
  %41 = getelementptr inbounds nuw i8, ptr %26, i64 192
  %42 = getelementptr inbounds nuw i8, ptr %26, i64 196
  %43 = getelementptr inbounds nuw i8, ptr %26, i64 200
  %44 = getelementptr inbounds nuw i8, ptr %26, i64 204
  %45 = getelementptr inbounds nuw i8, ptr %26, i64 256
  %46 = getelementptr inbounds nuw i8, ptr %26, i64 260
  %47 = getelementptr inbounds nuw i8, ptr %26, i64 264
  %48 = getelementptr inbounds nuw i8, ptr %26, i64 268
  %49 = getelementptr inbounds nuw i8, ptr %26, i64 320
  %50 = getelementptr inbounds nuw i8, ptr %26, i64 324
  %51 = getelementptr inbounds nuw i8, ptr %26, i64 328
  %52 = getelementptr inbounds nuw i8, ptr %26, i64 332
  %53 = getelementptr inbounds nuw i8, ptr %26, i64 384
  %54 = getelementptr inbounds nuw i8, ptr %26, i64 388
  %55 = getelementptr inbounds nuw i8, ptr %26, i64 392
  %56 = getelementptr inbounds nuw i8, ptr %26, i64 396
  %57 = getelementptr inbounds nuw i8, ptr %26, i64 448
  %58 = getelementptr inbounds nuw i8, ptr %26, i64 452
  %59 = getelementptr inbounds nuw i8, ptr %26, i64 456
  %60 = getelementptr inbounds nuw i8, ptr %26, i64 460
  %61 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %25
  %62 = zext nneg i32 %16 to i64
  %63 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %62
  %64 = getelementptr inbounds nuw i8, ptr %63, i64 4
  %65 = zext nneg i32 %16 to i64
  %66 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %65
  %67 = getelementptr inbounds nuw i8, ptr %66, i64 8
  %68 = zext nneg i32 %16 to i64
  %69 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %68
  %70 = getelementptr inbounds nuw i8, ptr %69, i64 12
  %71 = zext nneg i32 %16 to i64
  %72 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %71
  %73 = getelementptr inbounds nuw i8, ptr %72, i64 64
  %74 = zext nneg i32 %16 to i64
  %75 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %74
  %76 = getelementptr inbounds nuw i8, ptr %75, i64 68
  %77 = zext nneg i32 %16 to i64
  %78 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %77
  %79 = getelementptr inbounds nuw i8, ptr %78, i64 72
  %80 = zext nneg i32 %16 to i64
  %81 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %80
  %82 = getelementptr inbounds nuw i8, ptr %81, i64 76
  %83 = zext nneg i32 %16 to i64
  %84 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %83
  %85 = getelementptr inbounds nuw i8, ptr %84, i64 128
  %86 = zext nneg i32 %16 to i64
  %87 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %86
  %88 = getelementptr inbounds nuw i8, ptr %87, i64 132
  %89 = zext nneg i32 %16 to i64
  %90 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %89
  %91 = getelementptr inbounds nuw i8, ptr %90, i64 136
  %92 = zext nneg i32 %16 to i64
  %93 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %92
  %94 = getelementptr inbounds nuw i8, ptr %93, i64 140
  %95 = zext nneg i32 %16 to i64
  %96 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %95
  %97 = getelementptr inbounds nuw i8, ptr %96, i64 192
  %98 = zext nneg i32 %16 to i64
  %99 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %98
  %100 = getelementptr inbounds nuw i8, ptr %99, i64 196
  %101 = zext nneg i32 %16 to i64
  %102 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %101
  %103 = getelementptr inbounds nuw i8, ptr %102, i64 200
  %104 = zext nneg i32 %16 to i64
  %105 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %104
  %106 = getelementptr inbounds nuw i8, ptr %105, i64 204
  %107 = zext nneg i32 %16 to i64
  %108 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %107
  %109 = getelementptr inbounds nuw i8, ptr %108, i64 256
  %110 = zext nneg i32 %16 to i64
  %111 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %110
  %112 = getelementptr inbounds nuw i8, ptr %111, i64 260
  %113 = zext nneg i32 %16 to i64
  %114 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %113
  %115 = getelementptr inbounds nuw i8, ptr %114, i64 264
  %116 = zext nneg i32 %16 to i64
  %117 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %116
  %118 = getelementptr inbounds nuw i8, ptr %117, i64 268
  %119 = zext nneg i32 %16 to i64
  %120 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %119
  %121 = getelementptr inbounds nuw i8, ptr %120, i64 320
  %122 = zext nneg i32 %16 to i64
  %123 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %122
  %124 = getelementptr inbounds nuw i8, ptr %123, i64 324
  %125 = zext nneg i32 %16 to i64
  %126 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %125
  %127 = getelementptr inbounds nuw i8, ptr %126, i64 328
  %128 = zext nneg i32 %16 to i64
  %129 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %128
  %130 = getelementptr inbounds nuw i8, ptr %129, i64 332
  %131 = zext nneg i32 %16 to i64
  %132 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %131
  %133 = getelementptr inbounds nuw i8, ptr %132, i64 384
  %134 = zext nneg i32 %16 to i64
  %135 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %134
  %136 = getelementptr inbounds nuw i8, ptr %135, i64 388
  %137 = zext nneg i32 %16 to i64
  %138 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %137
  %139 = getelementptr inbounds nuw i8, ptr %138, i64 392
  %140 = zext nneg i32 %16 to i64
  %141 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %140
  %142 = getelementptr inbounds nuw i8, ptr %141, i64 396
  %143 = zext nneg i32 %16 to i64
  %144 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %143
  %145 = getelementptr inbounds nuw i8, ptr %144, i64 452
  %146 = zext nneg i32 %16 to i64
  %147 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %146
  %148 = getelementptr inbounds nuw i8, ptr %147, i64 456
  %149 = zext nneg i32 %16 to i64
  %150 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %149
  %151 = getelementptr inbounds nuw i8, ptr %150, i64 460
  br label %203

152:
  %153 = sext i32 %22 to i64
  %154 = getelementptr inbounds bfloat, ptr %0, i64 %153
  %155 = load bfloat, ptr %154, align 2, !tbaa !7
  %156 = fpext contract bfloat %155 to float
  %157 = fmul contract float %6, %156
  %158 = fmul contract float %157, 0x3FF7154760000000
  br label %159

159:
  %160 = phi contract float [ %158, %152 ], [ 0.000000e+00, %7 ]
  br i1 %19, label %161, label %169

161:
  %162 = sext i32 %22 to i64
  %163 = getelementptr bfloat, ptr %0, i64 %162
  %164 = getelementptr i8, ptr %163, i64 2
  %165 = load bfloat, ptr %164, align 2, !tbaa !7
  %166 = fpext contract bfloat %165 to float
  %167 = fmul contract float %6, %166
  %168 = fmul contract float %167, 0x3FF7154760000000
  br label %169

169:
  %170 = phi contract float [ %168, %161 ], [ 0.000000e+00, %159 ]
  br i1 %19, label %171, label %179

171:
  %172 = sext i32 %22 to i64
  %173 = getelementptr bfloat, ptr %0, i64 %172
  %174 = getelementptr i8, ptr %173, i64 4
  %175 = load bfloat, ptr %174, align 2, !tbaa !7
  %176 = fpext contract bfloat %175 to float
  %177 = fmul contract float %6, %176
  %178 = fmul contract float %177, 0x3FF7154760000000
  br label %179

179:
  %180 = phi contract float [ %178, %171 ], [ 0.000000e+00, %169 ]
  br i1 %19, label %181, label %189

181:
  %182 = sext i32 %22 to i64
  %183 = getelementptr bfloat, ptr %0, i64 %182
  %184 = getelementptr i8, ptr %183, i64 6
  %185 = load bfloat, ptr %184, align 2, !tbaa !7
  %186 = fpext contract bfloat %185 to float
  %187 = fmul contract float %6, %186
  %188 = fmul contract float %187, 0x3FF7154760000000
  br label %189

189:
  %190 = phi contract float [ %188, %181 ], [ 0.000000e+00, %179 ]
  %191 = shl i32 %18, 4
  %192 = add nuw nsw i32 %10, 1
  %193 = mul nuw nsw i32 %192, %9
  %194 = tail call noundef i32 @llvm.smin.i32(i32 %5, i32 range(i32 0, -2147483648) %193)
  %195 = icmp sgt i32 %194, 0
  br i1 %195, label %23, label %196

196:
  %197 = phi float [ 0.000000e+00, %189 ], [ %522, %214 ]
  %198 = phi float [ 0.000000e+00, %189 ], [ %519, %214 ]
  %199 = phi float [ 0.000000e+00, %189 ], [ %516, %214 ]
  %200 = phi float [ 0.000000e+00, %189 ], [ %513, %214 ]
  %201 = phi float [ 0.000000e+00, %189 ], [ %523, %214 ]
  %202 = phi float [ 0xFFF0000000000000, %189 ], [ %396, %214 ]
  br i1 %19, label %552, label %575

203:
  %204 = phi float [ 0.000000e+00, %23 ], [ %522, %214 ]
  %205 = phi float [ 0.000000e+00, %23 ], [ %519, %214 ]
  %206 = phi float [ 0.000000e+00, %23 ], [ %516, %214 ]
  %207 = phi float [ 0.000000e+00, %23 ], [ %513, %214 ]
  %208 = phi float [ 0xFFF0000000000000, %23 ], [ %396, %214 ]
  %209 = phi float [ 0.000000e+00, %23 ], [ %523, %214 ]
  %210 = phi i32 [ 0, %23 ], [ %524, %214 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %24, label %211, label %214

211:
  %212 = add i32 %210, %18
  %213 = shl i32 %212, 4
  br label %526

214:
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %215 = load float, ptr %26, align 16, !tbaa !9
  %216 = load float, ptr %30, align 4, !tbaa !9
  %217 = load float, ptr %31, align 8, !tbaa !9
  %218 = load float, ptr %32, align 4, !tbaa !9
  %219 = fmul contract float %215, %160
  %220 = fmul contract float %216, %170
  %221 = fadd contract float %219, %220
  %222 = fmul contract float %217, %180
  %223 = fadd contract float %221, %222
  %224 = fmul contract float %218, %190
  %225 = fadd contract float %223, %224
  %226 = bitcast float %225 to i32
  %227 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %226, i32 1, i32 31)
  %228 = bitcast i32 %227 to float
  %229 = fadd contract float %225, %228
  %230 = bitcast float %229 to i32
  %231 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %230, i32 2, i32 31)
  %232 = bitcast i32 %231 to float
  %233 = fadd contract float %229, %232
  %234 = icmp sgt i32 %210, %14
  %235 = select contract i1 %234, float 0xFFF0000000000000, float %233
  %236 = tail call contract float @llvm.maxnum.f32(float %208, float %235)
  %237 = load float, ptr %33, align 16, !tbaa !9
  %238 = load float, ptr %34, align 4, !tbaa !9
  %239 = load float, ptr %35, align 8, !tbaa !9
  %240 = load float, ptr %36, align 4, !tbaa !9
  %241 = fmul contract float %237, %160
  %242 = fmul contract float %238, %170
  %243 = fadd contract float %241, %242
  %244 = fmul contract float %239, %180
  %245 = fadd contract float %243, %244
  %246 = fmul contract float %240, %190
  %247 = fadd contract float %245, %246
  %248 = bitcast float %247 to i32
  %249 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %248, i32 1, i32 31)
  %250 = bitcast i32 %249 to float
  %251 = fadd contract float %247, %250
  %252 = bitcast float %251 to i32
  %253 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %252, i32 2, i32 31)
  %254 = bitcast i32 %253 to float
  %255 = fadd contract float %251, %254
  %256 = icmp slt i32 %210, %14
  %257 = select contract i1 %256, float %255, float 0xFFF0000000000000
  %258 = tail call contract float @llvm.maxnum.f32(float %236, float %257)
  %259 = load float, ptr %37, align 16, !tbaa !9
  %260 = load float, ptr %38, align 4, !tbaa !9
  %261 = load float, ptr %39, align 8, !tbaa !9
  %262 = load float, ptr %40, align 4, !tbaa !9
  %263 = fmul contract float %259, %160
  %264 = fmul contract float %260, %170
  %265 = fadd contract float %263, %264
  %266 = fmul contract float %261, %180
  %267 = fadd contract float %265, %266
  %268 = fmul contract float %262, %190
  %269 = fadd contract float %267, %268
  %270 = bitcast float %269 to i32
  %271 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %270, i32 1, i32 31)
  %272 = bitcast i32 %271 to float
  %273 = fadd contract float %269, %272
  %274 = bitcast float %273 to i32
  %275 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %274, i32 2, i32 31)
  %276 = bitcast i32 %275 to float
  %277 = fadd contract float %273, %276
  %278 = or disjoint i32 %210, 2
  %279 = icmp sgt i32 %278, %14
  %280 = select contract i1 %279, float 0xFFF0000000000000, float %277
  %281 = tail call contract float @llvm.maxnum.f32(float %258, float %280)
  %282 = load float, ptr %41, align 16, !tbaa !9
  %283 = load float, ptr %42, align 4, !tbaa !9
  %284 = load float, ptr %43, align 8, !tbaa !9
  %285 = load float, ptr %44, align 4, !tbaa !9
  %286 = fmul contract float %282, %160
  %287 = fmul contract float %283, %170
  %288 = fadd contract float %286, %287
  %289 = fmul contract float %284, %180
  %290 = fadd contract float %288, %289
  %291 = fmul contract float %285, %190
  %292 = fadd contract float %290, %291
  %293 = bitcast float %292 to i32
  %294 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %293, i32 1, i32 31)
  %295 = bitcast i32 %294 to float
  %296 = fadd contract float %292, %295
  %297 = bitcast float %296 to i32
  %298 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %297, i32 2, i32 31)
  %299 = bitcast i32 %298 to float
  %300 = fadd contract float %296, %299
  %301 = or disjoint i32 %210, 3
  %302 = icmp sgt i32 %301, %14
  %303 = select contract i1 %302, float 0xFFF0000000000000, float %300
  %304 = tail call contract float @llvm.maxnum.f32(float %281, float %303)
  %305 = load float, ptr %45, align 16, !tbaa !9
  %306 = load float, ptr %46, align 4, !tbaa !9
  %307 = load float, ptr %47, align 8, !tbaa !9
  %308 = load float, ptr %48, align 4, !tbaa !9
  %309 = fmul contract float %305, %160
  %310 = fmul contract float %306, %170
  %311 = fadd contract float %309, %310
  %312 = fmul contract float %307, %180
  %313 = fadd contract float %311, %312
  %314 = fmul contract float %308, %190
  %315 = fadd contract float %313, %314
  %316 = bitcast float %315 to i32
  %317 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %316, i32 1, i32 31)
  %318 = bitcast i32 %317 to float
  %319 = fadd contract float %315, %318
  %320 = bitcast float %319 to i32
  %321 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %320, i32 2, i32 31)
  %322 = bitcast i32 %321 to float
  %323 = fadd contract float %319, %322
  %324 = or disjoint i32 %210, 4
  %325 = icmp sgt i32 %324, %14
  %326 = select contract i1 %325, float 0xFFF0000000000000, float %323
  %327 = tail call contract float @llvm.maxnum.f32(float %304, float %326)
  %328 = load float, ptr %49, align 16, !tbaa !9
  %329 = load float, ptr %50, align 4, !tbaa !9
  %330 = load float, ptr %51, align 8, !tbaa !9
  %331 = load float, ptr %52, align 4, !tbaa !9
  %332 = fmul contract float %328, %160
  %333 = fmul contract float %329, %170
  %334 = fadd contract float %332, %333
  %335 = fmul contract float %330, %180
  %336 = fadd contract float %334, %335
  %337 = fmul contract float %331, %190
  %338 = fadd contract float %336, %337
  %339 = bitcast float %338 to i32
  %340 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %339, i32 1, i32 31)
  %341 = bitcast i32 %340 to float
  %342 = fadd contract float %338, %341
  %343 = bitcast float %342 to i32
  %344 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %343, i32 2, i32 31)
  %345 = bitcast i32 %344 to float
  %346 = fadd contract float %342, %345
  %347 = or disjoint i32 %210, 5
  %348 = icmp sgt i32 %347, %14
  %349 = select contract i1 %348, float 0xFFF0000000000000, float %346
  %350 = tail call contract float @llvm.maxnum.f32(float %327, float %349)
  %351 = load float, ptr %53, align 16, !tbaa !9
  %352 = load float, ptr %54, align 4, !tbaa !9
  %353 = load float, ptr %55, align 8, !tbaa !9
  %354 = load float, ptr %56, align 4, !tbaa !9
  %355 = fmul contract float %351, %160
  %356 = fmul contract float %352, %170
  %357 = fadd contract float %355, %356
  %358 = fmul contract float %353, %180
  %359 = fadd contract float %357, %358
  %360 = fmul contract float %354, %190
  %361 = fadd contract float %359, %360
  %362 = bitcast float %361 to i32
  %363 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %362, i32 1, i32 31)
  %364 = bitcast i32 %363 to float
  %365 = fadd contract float %361, %364
  %366 = bitcast float %365 to i32
  %367 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %366, i32 2, i32 31)
  %368 = bitcast i32 %367 to float
  %369 = fadd contract float %365, %368
  %370 = or disjoint i32 %210, 6
  %371 = icmp sgt i32 %370, %14
  %372 = select contract i1 %371, float 0xFFF0000000000000, float %369
  %373 = tail call contract float @llvm.maxnum.f32(float %350, float %372)
  %374 = load float, ptr %57, align 16, !tbaa !9
  %375 = load float, ptr %58, align 4, !tbaa !9
  %376 = load float, ptr %59, align 8, !tbaa !9
  %377 = load float, ptr %60, align 4, !tbaa !9
  %378 = fmul contract float %374, %160
  %379 = fmul contract float %375, %170
  %380 = fadd contract float %378, %379
  %381 = fmul contract float %376, %180
  %382 = fadd contract float %380, %381
  %383 = fmul contract float %377, %190
  %384 = fadd contract float %382, %383
  %385 = bitcast float %384 to i32
  %386 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %385, i32 1, i32 31)
  %387 = bitcast i32 %386 to float
  %388 = fadd contract float %384, %387
  %389 = bitcast float %388 to i32
  %390 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %389, i32 2, i32 31)
  %391 = bitcast i32 %390 to float
  %392 = fadd contract float %388, %391
  %393 = or disjoint i32 %210, 7
  %394 = icmp sgt i32 %393, %14
  %395 = select contract i1 %394, float 0xFFF0000000000000, float %392
  %396 = tail call contract float @llvm.maxnum.f32(float %373, float %395)
  %397 = fsub contract float %208, %396
  %398 = tail call contract float @llvm.nvvm.ex2.approx.f32(float %397)
  %399 = fmul contract float %398, %207
  %400 = fmul contract float %398, %206
  %401 = fmul contract float %398, %205
  %402 = fmul contract float %398, %204
  %403 = fmul contract float %209, %398
  %404 = fsub contract float %235, %396
  %405 = tail call contract float @llvm.nvvm.ex2.approx.f32(float %404)
  %406 = load float, ptr %61, align 4, !tbaa !9
  %407 = fmul contract float %405, %406
  %408 = fadd contract float %399, %407
  %409 = load float, ptr %64, align 4, !tbaa !9
  %410 = fmul contract float %405, %409
  %411 = fadd contract float %400, %410
  %412 = load float, ptr %67, align 4, !tbaa !9
  %413 = fmul contract float %405, %412
  %414 = fadd contract float %401, %413
  %415 = load float, ptr %70, align 4, !tbaa !9
  %416 = fmul contract float %405, %415
  %417 = fadd contract float %402, %416
  %418 = fadd contract float %403, %405
  %419 = fsub contract float %257, %396
  %420 = tail call contract float @llvm.nvvm.ex2.approx.f32(float %419)
  %421 = load float, ptr %73, align 4, !tbaa !9
  %422 = fmul contract float %420, %421
  %423 = fadd contract float %408, %422
  %424 = load float, ptr %76, align 4, !tbaa !9
  %425 = fmul contract float %420, %424
  %426 = fadd contract float %411, %425
  %427 = load float, ptr %79, align 4, !tbaa !9
  %428 = fmul contract float %420, %427
  %429 = fadd contract float %414, %428
  %430 = load float, ptr %82, align 4, !tbaa !9
  %431 = fmul contract float %420, %430
  %432 = fadd contract float %417, %431
  %433 = fadd contract float %418, %420
  %434 = fsub contract float %280, %396
  %435 = tail call contract float @llvm.nvvm.ex2.approx.f32(float %434)
  %436 = load float, ptr %85, align 4, !tbaa !9
  %437 = fmul contract float %435, %436
  %438 = fadd contract float %423, %437
  %439 = load float, ptr %88, align 4, !tbaa !9
  %440 = fmul contract float %435, %439
  %441 = fadd contract float %426, %440
  %442 = load float, ptr %91, align 4, !tbaa !9
  %443 = fmul contract float %435, %442
  %444 = fadd contract float %429, %443
  %445 = load float, ptr %94, align 4, !tbaa !9
  %446 = fmul contract float %435, %445
  %447 = fadd contract float %432, %446
  %448 = fadd contract float %433, %435
  %449 = fsub contract float %303, %396
  %450 = tail call contract float @llvm.nvvm.ex2.approx.f32(float %449)
  %451 = load float, ptr %97, align 4, !tbaa !9
  %452 = fmul contract float %450, %451
  %453 = fadd contract float %438, %452
  %454 = load float, ptr %100, align 4, !tbaa !9
  %455 = fmul contract float %450, %454
  %456 = fadd contract float %441, %455
  %457 = load float, ptr %103, align 4, !tbaa !9
  %458 = fmul contract float %450, %457
  %459 = fadd contract float %444, %458
  %460 = load float, ptr %106, align 4, !tbaa !9
  %461 = fmul contract float %450, %460
  %462 = fadd contract float %447, %461
  %463 = fadd contract float %448, %450
  %464 = fsub contract float %326, %396
  %465 = tail call contract float @llvm.nvvm.ex2.approx.f32(float %464)
  %466 = load float, ptr %109, align 4, !tbaa !9
  %467 = fmul contract float %465, %466
  %468 = fadd contract float %453, %467
  %469 = load float, ptr %112, align 4, !tbaa !9
  %470 = fmul contract float %465, %469
  %471 = fadd contract float %456, %470
  %472 = load float, ptr %115, align 4, !tbaa !9
  %473 = fmul contract float %465, %472
  %474 = fadd contract float %459, %473
  %475 = load float, ptr %118, align 4, !tbaa !9
  %476 = fmul contract float %465, %475
  %477 = fadd contract float %462, %476
  %478 = fadd contract float %463, %465
  %479 = fsub contract float %349, %396
  %480 = tail call contract float @llvm.nvvm.ex2.approx.f32(float %479)
  %481 = load float, ptr %121, align 4, !tbaa !9
  %482 = fmul contract float %480, %481
  %483 = fadd contract float %468, %482
  %484 = load float, ptr %124, align 4, !tbaa !9
  %485 = fmul contract float %480, %484
  %486 = fadd contract float %471, %485
  %487 = load float, ptr %127, align 4, !tbaa !9
  %488 = fmul contract float %480, %487
  %489 = fadd contract float %474, %488
  %490 = load float, ptr %130, align 4, !tbaa !9
  %491 = fmul contract float %480, %490
  %492 = fadd contract float %477, %491
  %493 = fadd contract float %478, %480
  %494 = fsub contract float %372, %396
  %495 = tail call contract float @llvm.nvvm.ex2.approx.f32(float %494)
  %496 = load float, ptr %133, align 4, !tbaa !9
  %497 = fmul contract float %495, %496
  %498 = fadd contract float %483, %497
  %499 = load float, ptr %136, align 4, !tbaa !9
  %500 = fmul contract float %495, %499
  %501 = fadd contract float %486, %500
  %502 = load float, ptr %139, align 4, !tbaa !9
  %503 = fmul contract float %495, %502
  %504 = fadd contract float %489, %503
  %505 = load float, ptr %142, align 4, !tbaa !9
  %506 = fmul contract float %495, %505
  %507 = fadd contract float %492, %506
  %508 = fadd contract float %493, %495
  %509 = fsub contract float %395, %396
  %510 = tail call contract float @llvm.nvvm.ex2.approx.f32(float %509)
  %511 = load float, ptr %29, align 4, !tbaa !9
  %512 = fmul contract float %510, %511
  %513 = fadd contract float %498, %512
  %514 = load float, ptr %145, align 4, !tbaa !9
  %515 = fmul contract float %510, %514
  %516 = fadd contract float %501, %515
  %517 = load float, ptr %148, align 4, !tbaa !9
  %518 = fmul contract float %510, %517
  %519 = fadd contract float %504, %518
  %520 = load float, ptr %151, align 4, !tbaa !9
  %521 = fmul contract float %510, %520
  %522 = fadd contract float %507, %521
  %523 = fadd contract float %508, %510
  %524 = add nuw nsw i32 %210, 8
  %525 = icmp slt i32 %524, %194
  br i1 %525, label %203, label %196, !llvm.loop !11

526:
  %527 = phi i32 [ %12, %211 ], [ %550, %547 ]
  %528 = lshr i32 %527, 4
  %529 = or disjoint i32 %528, %210
  %530 = icmp slt i32 %529, %5
  br i1 %530, label %531, label %537

531:
  %532 = add nsw i32 %527, %213
  %533 = sext i32 %532 to i64
  %534 = getelementptr inbounds bfloat, ptr %1, i64 %533
  %535 = load bfloat, ptr %534, align 2, !tbaa !7
  %536 = fpext contract bfloat %535 to float
  br label %537

537:
  %538 = phi contract float [ %536, %531 ], [ 0.000000e+00, %526 ]
  %539 = zext nneg i32 %527 to i64
  %540 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 %539
  store float %538, ptr %540, align 4, !tbaa !9
  br i1 %530, label %541, label %547

541:
  %542 = add nsw i32 %527, %213
  %543 = sext i32 %542 to i64
  %544 = getelementptr inbounds bfloat, ptr %2, i64 %543
  %545 = load bfloat, ptr %544, align 2, !tbaa !7
  %546 = fpext contract bfloat %545 to float
  br label %547

547:
  %548 = phi contract float [ %546, %541 ], [ 0.000000e+00, %537 ]
  %549 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @smem to ptr), i64 512), i64 %539
  store float %548, ptr %549, align 4, !tbaa !9
  %550 = add nuw nsw i32 %527, %8
  %551 = icmp samesign ult i32 %550, 128
  br i1 %551, label %526, label %214, !llvm.loop !13

552:
  %553 = fdiv contract float 1.000000e+00, %201
  %554 = fmul contract float %553, %200
  %555 = fmul contract float %553, %199
  %556 = fmul contract float %553, %198
  %557 = fmul contract float %553, %197
  %558 = sext i32 %191 to i64
  %559 = getelementptr inbounds float, ptr %3, i64 %558
  %560 = shl nsw i32 %14, 4
  %561 = sext i32 %560 to i64
  %562 = getelementptr inbounds float, ptr %559, i64 %561
  %563 = zext nneg i32 %16 to i64
  %564 = getelementptr inbounds nuw float, ptr %562, i64 %563
  store float %554, ptr %564, align 16, !tbaa !9
  %565 = getelementptr inbounds nuw i8, ptr %564, i64 4
  store float %555, ptr %565, align 4, !tbaa !9
  %566 = getelementptr inbounds nuw i8, ptr %564, i64 8
  store float %556, ptr %566, align 8, !tbaa !9
  %567 = getelementptr inbounds nuw i8, ptr %564, i64 12
  store float %557, ptr %567, align 4, !tbaa !9
  %568 = icmp eq i32 %16, 0
  br i1 %568, label %569, label %575

569:
  %570 = zext i32 %20 to i64
  %571 = getelementptr inbounds nuw float, ptr %4, i64 %570
  %572 = tail call contract float @llvm.nvvm.lg2.approx.f(float %201)
  %573 = fadd contract float %202, %572
  %574 = fmul contract float %573, 0x3FE62E4300000000
  store float %574, ptr %571, align 4, !tbaa !9
  br label %575

575:
  ret void
}

declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #1

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #2

declare float @llvm.maxnum.f32(float, float) #3

declare float @llvm.nvvm.ex2.approx.f32(float) #4

declare float @llvm.nvvm.lg2.approx.f(float) #4

declare i32 @llvm.nvvm.shfl.sync.bfly.i32(i32, i32, i32, i32) #5

declare i32 @llvm.smin.i32(i32, i32) #6

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nounwind }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { convergent nocallback nounwind memory(inaccessiblemem: readwrite) }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
!8 = !{!"__bf16", !5, i64 0}
!9 = !{!10, !10, i64 0}
!10 = !{!"float", !5, i64 0}
!11 = distinct !{!11, !12}
!12 = !{!"llvm.loop.mustprogress"}
!13 = distinct !{!13, !12}
