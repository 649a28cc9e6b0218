; ModuleID = 'layernorm_half2.cu'
source_filename = "layernorm_half2.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.float2 = type { float, float }

@_ZZ15layernorm_half2E7partial = internal unnamed_addr addrspace(3) global [32 x float] undef, align 4

define dso_local ptx_kernel void @layernorm_half2(ptr noalias noundef readonly captures(none) %0, ptr noalias noundef readonly captures(none) %1, ptr noalias noundef readonly captures(none) %2, ptr noalias noundef readonly captures(none) %3, ptr noalias noundef writeonly captures(none) %4, ptr noalias noundef writeonly captures(none) %5, i32 noundef %6, float noundef %7) local_unnamed_addr #0 {
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %10 = zext nneg i32 %9 to i64
  %11 = sext i32 %6 to i64
  %12 = mul nsw i64 %11, %10
  %13 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %14 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %15 = icmp slt i32 %13, %6
  br i1 %15, label %103, label %117

16:
  %17 = bitcast i32 %208 to float
  %18 = fadd contract float %206, %17
  %19 = lshr exact i32 %13, 5
  %20 = zext nneg i32 %19 to i64
  %21 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ15layernorm_half2E7partial to ptr), i64 %20
  store float %18, ptr %21, align 4, !tbaa !7
  br label %22

22:
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %23 = lshr i32 %14, 5
  %24 = icmp samesign ult i32 %209, %23
  br i1 %24, label %25, label %29

25:
  %26 = zext nneg i32 %209 to i64
  %27 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ15layernorm_half2E7partial to ptr), i64 %26
  %28 = load float, ptr %27, align 4, !tbaa !7
  br label %29

29:
  %30 = phi contract float [ %28, %25 ], [ 0.000000e+00, %22 ]
  %31 = bitcast float %30 to i32
  %32 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %31, i32 range(i32 1, -2147483648) 16, i32 31)
  %33 = bitcast i32 %32 to float
  %34 = fadd contract float %30, %33
  %35 = bitcast float %34 to i32
  %36 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %35, i32 range(i32 1, -2147483648) 8, i32 31)
  %37 = bitcast i32 %36 to float
  %38 = fadd contract float %34, %37
  %39 = bitcast float %38 to i32
  %40 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %39, i32 range(i32 1, -2147483648) 4, i32 31)
  %41 = bitcast i32 %40 to float
  %42 = fadd contract float %38, %41
  %43 = bitcast float %42 to i32
  %44 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %43, i32 range(i32 1, -2147483648) 2, i32 31)
  %45 = bitcast i32 %44 to float
  %46 = fadd contract float %42, %45
  %47 = bitcast float %46 to i32
  %48 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %47, i32 range(i32 1, -2147483648) 1, i32 31)
  %49 = bitcast i32 %48 to float
  %50 = fadd contract float %46, %49
  %51 = shl nsw i32 %6, 1
  %52 = sitofp i32 %51 to float
  %53 = fdiv contract float %50, %52
  %54 = fsub contract float %120, %53
  %55 = fsub contract float %119, %53
  %56 = icmp ult i32 %13, %6
  %57 = fmul contract float %54, %54
  %58 = fmul contract float %55, %55
  %59 = fadd contract float %57, %58
  %60 = select i1 %56, float %59, float 0.000000e+00
  %61 = fsub contract float %142, %53
  %62 = fsub contract float %141, %53
  %63 = icmp ult i32 %123, %6
  %64 = fmul contract float %61, %61
  %65 = fmul contract float %62, %62
  %66 = fadd contract float %64, %65
  %67 = fadd contract float %60, %66
  %68 = select i1 %63, float %67, float %60
  %69 = fsub contract float %165, %53
  %70 = fsub contract float %164, %53
  %71 = icmp ult i32 %146, %6
  %72 = fmul contract float %69, %69
  %73 = fmul contract float %70, %70
  %74 = fadd contract float %72, %73
  %75 = fadd contract float %68, %74
  %76 = select i1 %71, float %75, float %68
  %77 = fsub contract float %188, %53
  %78 = fsub contract float %187, %53
  %79 = icmp ult i32 %169, %6
  %80 = fmul contract float %77, %77
  %81 = fmul contract float %78, %78
  %82 = fadd contract float %80, %81
  %83 = fadd contract float %76, %82
  %84 = select i1 %79, float %83, float %76
  %85 = bitcast float %84 to i32
  %86 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %85, i32 range(i32 1, -2147483648) 16, i32 31)
  %87 = bitcast i32 %86 to float
  %88 = fadd contract float %84, %87
  %89 = bitcast float %88 to i32
  %90 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %89, i32 range(i32 1, -2147483648) 8, i32 31)
  %91 = bitcast i32 %90 to float
  %92 = fadd contract float %88, %91
  %93 = bitcast float %92 to i32
  %94 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %93, i32 range(i32 1, -2147483648) 4, i32 31)
  %95 = bitcast i32 %94 to float
  %96 = fadd contract float %92, %95
  %97 = bitcast float %96 to i32
  %98 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %97, i32 range(i32 1, -2147483648) 2, i32 31)
  %99 = bitcast i32 %98 to float
  %100 = fadd contract float %96, %99
  %101 = bitcast float %100 to i32
  %102 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %101, i32 range(i32 1, -2147483648) 1, i32 31)
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %210, label %211, label %217

103:
  %104 = zext nneg i32 %13 to i64
  %105 = add nsw i64 %12, %104
  %106 = getelementptr inbounds nuw <2 x half>, ptr %0, i64 %105
  %107 = load <2 x half>, ptr %106, align 4, !tbaa !9
  %108 = getelementptr inbounds nuw <2 x half>, ptr %1, i64 %105
  %109 = load <2 x half>, ptr %108, align 4, !tbaa !9
  %110 = fadd contract <2 x half> %107, %109
  %111 = extractelement <2 x half> %110, i64 0
  %112 = fpext contract half %111 to float
  %113 = extractelement <2 x half> %110, i64 1
  %114 = fpext contract half %113 to float
  %115 = insertvalue %struct.float2 poison, float %112, 0
  %116 = insertvalue %struct.float2 %115, float %114, 1
  br label %117

117:
  %118 = phi %struct.float2 [ %116, %103 ], [ zeroinitializer, %8 ]
  %119 = extractvalue %struct.float2 %118, 1
  %120 = extractvalue %struct.float2 %118, 0
  %121 = fadd contract float %120, %119
  %122 = fadd contract float %121, 0.000000e+00
  %123 = add nuw nsw i32 %14, %13
  %124 = icmp slt i32 %123, %6
  br i1 %124, label %125, label %139

125:
  %126 = zext nneg i32 %123 to i64
  %127 = add nsw i64 %12, %126
  %128 = getelementptr inbounds nuw <2 x half>, ptr %0, i64 %127
  %129 = load <2 x half>, ptr %128, align 4, !tbaa !9
  %130 = getelementptr inbounds nuw <2 x half>, ptr %1, i64 %127
  %131 = load <2 x half>, ptr %130, align 4, !tbaa !9
  %132 = fadd contract <2 x half> %129, %131
  %133 = extractelement <2 x half> %132, i64 0
  %134 = fpext contract half %133 to float
  %135 = extractelement <2 x half> %132, i64 1
  %136 = fpext contract half %135 to float
  %137 = insertvalue %struct.float2 poison, float %134, 0
  %138 = insertvalue %struct.float2 %137, float %136, 1
  br label %139

139:
  %140 = phi %struct.float2 [ %138, %125 ], [ zeroinitializer, %117 ]
  %141 = extractvalue %struct.float2 %140, 1
  %142 = extractvalue %struct.float2 %140, 0
  %143 = fadd contract float %142, %141
  %144 = fadd contract float %122, %143
  %145 = shl nuw nsw i32 %14, 1
  %146 = add nuw nsw i32 %145, %13
  %147 = icmp slt i32 %146, %6
  br i1 %147, label %148, label %162

148:
  %149 = zext nneg i32 %146 to i64
  %150 = add nsw i64 %12, %149
  %151 = getelementptr inbounds nuw <2 x half>, ptr %0, i64 %150
  %152 = load <2 x half>, ptr %151, align 4, !tbaa !9
  %153 = getelementptr inbounds nuw <2 x half>, ptr %1, i64 %150
  %154 = load <2 x half>, ptr %153, align 4, !tbaa !9
  %155 = fadd contract <2 x half> %152, %154
  %156 = extractelement <2 x half> %155, i64 0
  %157 = fpext contract half %156 to float
  %158 = extractelement <2 x half> %155, i64 1
  %159 = fpext contract half %158 to float
  %160 = insertvalue %struct.float2 poison, float %157, 0
  %161 = insertvalue %struct.float2 %160, float %159, 1
  br label %162

162:
  %163 = phi %struct.float2 [ %161, %148 ], [ zeroinitializer, %139 ]
  %164 = extractvalue %struct.float2 %163, 1
  %165 = extractvalue %struct.float2 %163, 0
  %166 = fadd contract float %165, %164
  %167 = fadd contract float %144, %166
  %168 = mul nuw nsw i32 %14, 3
  %169 = add nuw nsw i32 %168, %13
  %170 = icmp slt i32 %169, %6
  br i1 %170, label %171, label %185

171:
  %172 = zext nneg i32 %169 to i64
  %173 = add nsw i64 %12, %172
  %174 = getelementptr inbounds nuw <2 x half>, ptr %0, i64 %173
  %175 = load <2 x half>, ptr %174, align 4, !tbaa !9
  %176 = getelementptr inbounds nuw <2 x half>, ptr %1, i64 %173
  %177 = load <2 x half>, ptr %176, align 4, !tbaa !9
  %178 = fadd contract <2 x half> %175, %177
  %179 = extractelement <2 x half> %178, i64 0
  %180 = fpext contract half %179 to float
  %181 = extractelement <2 x half> %178, i64 1
  %182 = fpext contract half %181 to float
  %183 = insertvalue %struct.float2 poison, float %180, 0
  %184 = insertvalue %struct.float2 %183, float %182, 1
  br label %185

185:
  %186 = phi %struct.float2 [ %184, %171 ], [ zeroinitializer, %162 ]
  %187 = extractvalue %struct.float2 %186, 1
  %188 = extractvalue %struct.float2 %186, 0
  %189 = fadd contract float %188, %187
  %190 = fadd contract float %167, %189
  %191 = bitcast float %190 to i32
  %192 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %191, i32 range(i32 1, -2147483648) 16, i32 31)
  %193 = bitcast i32 %192 to float
  %194 = fadd contract float %190, %193
  %195 = bitcast float %194 to i32
  %196 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %195, i32 range(i32 1, -2147483648) 8, i32 31)
  %197 = bitcast i32 %196 to float
  %198 = fadd contract float %194, %197
  %199 = bitcast float %198 to i32
  %200 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %199, i32 range(i32 1, -2147483648) 4, i32 31)
  %201 = bitcast i32 %200 to float
  %202 = fadd contract float %198, %201
  %203 = bitcast float %202 to i32
  %204 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %203, i32 range(i32 1, -2147483648) 2, i32 31)
  %205 = bitcast i32 %204 to float
  %206 = fadd contract float %202, %205
  %207 = bitcast float %206 to i32
  %208 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %207, i32 range(i32 1, -2147483648) 1, i32 31)
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %209 = and i32 %13, 31
  %210 = icmp eq i32 %209, 0
  br i1 %210, label %16, label %22

211:
  %212 = bitcast i32 %102 to float
  %213 = fadd contract float %100, %212
  %214 = lshr exact i32 %13, 5
  %215 = zext nneg i32 %214 to i64
  %216 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ15layernorm_half2E7partial to ptr), i64 %215
  store float %213, ptr %216, align 4, !tbaa !7
  br label %217

217:
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %24, label %218, label %222

218:
  %219 = zext nneg i32 %209 to i64
  %220 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ15layernorm_half2E7partial to ptr), i64 %219
  %221 = load float, ptr %220, align 4, !tbaa !7
  br label %222

222:
  %223 = phi contract float [ %221, %218 ], [ 0.000000e+00, %217 ]
  %224 = bitcast float %223 to i32
  %225 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %224, i32 range(i32 1, -2147483648) 16, i32 31)
  %226 = bitcast i32 %225 to float
  %227 = fadd contract float %223, %226
  %228 = bitcast float %227 to i32
  %229 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %228, i32 range(i32 1, -2147483648) 8, i32 31)
  %230 = bitcast i32 %229 to float
  %231 = fadd contract float %227, %230
  %232 = bitcast float %231 to i32
  %233 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %232, i32 range(i32 1, -2147483648) 4, i32 31)
  %234 = bitcast i32 %233 to float
  %235 = fadd contract float %231, %234
  %236 = bitcast float %235 to i32
  %237 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %236, i32 range(i32 1, -2147483648) 2, i32 31)
  %238 = bitcast i32 %237 to float
  %239 = fadd contract float %235, %238
  %240 = bitcast float %239 to i32
  %241 = tail call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %240, i32 range(i32 1, -2147483648) 1, i32 31)
  %242 = bitcast i32 %241 to float
  %243 = fadd contract float %239, %242
  %244 = fdiv contract float %243, %52
  %245 = fadd contract float %7, %244
  %246 = tail call contract float @llvm.nvvm.rsqrt.approx.f(float %245)
  %247 = getelementptr <2 x half>, ptr %4, i64 %12
  br i1 %15, label %248, label %262

248:
  %249 = fmul contract float %246, %54
  %250 = fmul contract float %246, %55
  %251 = fptrunc contract float %249 to half
  %252 = insertelement <2 x half> poison, half %251, i64 0
  %253 = fptrunc contract float %250 to half
  %254 = insertelement <2 x half> %252, half %253, i64 1
  %255 = zext nneg i32 %13 to i64
  %256 = getelementptr inbounds nuw <2 x half>, ptr %2, i64 %255
  %257 = load <2 x half>, ptr %256, align 4, !tbaa !9
  %258 = getelementptr inbounds nuw <2 x half>, ptr %3, i64 %255
  %259 = load <2 x half>, ptr %258, align 4, !tbaa !9
  %260 = tail call contract <2 x half> @llvm.fma.v2f16(<2 x half> %254, <2 x half> %257, <2 x half> %259)
  %261 = getelementptr <2 x half>, ptr %247, i64 %255
  store <2 x half> %260, ptr %261, align 4, !tbaa !9
  br label %262

262:
  br i1 %124, label %263, label %277

263:
  %264 = fmul contract float %246, %61
  %265 = fmul contract float %246, %62
  %266 = fptrunc contract float %264 to half
  %267 = insertelement <2 x half> poison, half %266, i64 0
  %268 = fptrunc contract float %265 to half
  %269 = insertelement <2 x half> %267, half %268, i64 1
  %270 = zext nneg i32 %123 to i64
  %271 = getelementptr inbounds nuw <2 x half>, ptr %2, i64 %270
  %272 = load <2 x half>, ptr %271, align 4, !tbaa !9
  %273 = getelementptr inbounds nuw <2 x half>, ptr %3, i64 %270
  %274 = load <2 x half>, ptr %273, align 4, !tbaa !9
  %275 = tail call contract <2 x half> @llvm.fma.v2f16(<2 x half> %269, <2 x half> %272, <2 x half> %274)
  %276 = getelementptr <2 x half>, ptr %247, i64 %270
  store <2 x half> %275, ptr %276, align 4, !tbaa !9
  br label %277

277:
  br i1 %147, label %278, label %292

278:
  %279 = fmul contract float %246, %69
  %280 = fmul contract float %246, %70
  %281 = fptrunc contract float %279 to half
  %282 = insertelement <2 x half> poison, half %281, i64 0
  %283 = fptrunc contract float %280 to half
  %284 = insertelement <2 x half> %282, half %283, i64 1
  %285 = zext nneg i32 %146 to i64
  %286 = getelementptr inbounds nuw <2 x half>, ptr %2, i64 %285
  %287 = load <2 x half>, ptr %286, align 4, !tbaa !9
  %288 = getelementptr inbounds nuw <2 x half>, ptr %3, i64 %285
  %289 = load <2 x half>, ptr %288, align 4, !tbaa !9
  %290 = tail call contract <2 x half> @llvm.fma.v2f16(<2 x half> %284, <2 x half> %287, <2 x half> %289)
  %291 = getelementptr <2 x half>, ptr %247, i64 %285
  store <2 x half> %290, ptr %291, align 4, !tbaa !9
  br label %292

292:
  br i1 %170, label %293, label %307

293:
  %294 = fmul contract float %246, %77
  %295 = fmul contract float %246, %78
  %296 = fptrunc contract float %294 to half
  %297 = insertelement <2 x half> poison, half %296, i64 0
  %298 = fptrunc contract float %295 to half
  %299 = insertelement <2 x half> %297, half %298, i64 1
  %300 = zext nneg i32 %169 to i64
  %301 = getelementptr inbounds nuw <2 x half>, ptr %2, i64 %300
  %302 = load <2 x half>, ptr %301, align 4, !tbaa !9
  %303 = getelementptr inbounds nuw <2 x half>, ptr %3, i64 %300
  %304 = load <2 x half>, ptr %303, align 4, !tbaa !9
  %305 = tail call contract <2 x half> @llvm.fma.v2f16(<2 x half> %299, <2 x half> %302, <2 x half> %304)
  %306 = getelementptr <2 x half>, ptr %247, i64 %300
  store <2 x half> %305, ptr %306, align 4, !tbaa !9
  br label %307

307:
  %308 = icmp eq i32 %13, 0
  br i1 %308, label %309, label %312

309:
  %310 = getelementptr inbounds nuw %struct.float2, ptr %5, i64 %10
  %311 = getelementptr inbounds nuw i8, ptr %310, i64 4
  store float %53, ptr %310, align 8, !tbaa !7
  store float %246, ptr %311, align 4, !tbaa !7
  br label %312

312:
  ret void
}

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

declare float @llvm.nvvm.rsqrt.approx.f(float) #2

declare <2 x half> @llvm.fma.v2f16(<2 x half>, <2 x half>, <2 x half>) #3

declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #4

declare i32 @llvm.nvvm.shfl.sync.down.i32(i32, i32, i32, i32) #5

declare i32 @llvm.nvvm.shfl.sync.bfly.i32(i32, i32, i32, i32) #5

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { convergent nocallback nounwind }
attributes #5 = { convergent nocallback nounwind memory(inaccessiblemem: readwrite) }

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
