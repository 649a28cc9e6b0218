; ModuleID = 'philox_dropout.cu'
source_filename = "philox_dropout.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define dso_local ptx_kernel void @philox_dropout(ptr noalias noundef readonly captures(none) %0, ptr noalias noundef readonly captures(none) %1, ptr noalias noundef writeonly captures(none) %2, ptr noalias noundef writeonly captures(none) %3, i32 noundef %4, i32 noundef %5, float noundef %6, i64 noundef %7, i64 noundef %8) local_unnamed_addr #0 {
  %10 = fsub contract float 1.000000e+00, %6
  %11 = fdiv contract float 1.000000e+00, %10
  %12 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %13 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %14 = mul i32 %12, %13
  %15 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %16 = add i32 %14, %15
  %17 = shl i32 %16, 2
  %18 = icmp ult i32 %17, %4
  br i1 %18, label %19, label %43

19:
  %20 = trunc i64 %7 to i32
  %21 = lshr i64 %7, 32
  %22 = trunc nuw i64 %21 to i32
  %23 = tail call i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %24 = mul i32 %23, %13
  %25 = add i32 %20, -1640531527
  %26 = add i32 %22, -1150833019
  %27 = add i32 %20, 1013904242
  %28 = add i32 %22, 1993301258
  %29 = add i32 %20, -626627285
  %30 = add i32 %22, 842468239
  %31 = add i32 %20, 2027808484
  %32 = add i32 %22, -308364780
  %33 = add i32 %20, 387276957
  %34 = add i32 %22, -1459197799
  %35 = add i32 %20, -1253254570
  %36 = add i32 %22, 1684936478
  %37 = add i32 %20, 1401181199
  %38 = add i32 %22, 534103459
  %39 = add i32 %20, -239350328
  %40 = add i32 %22, -616729560
  %41 = add i32 %22, -1767562579
  %42 = add i32 %20, -1879881855
  br label %44

43:
  ret void

44:
  %45 = phi i32 [ %17, %19 ], [ %272, %270 ]
  %46 = phi i32 [ %16, %19 ], [ %271, %270 ]
  %47 = zext i32 %46 to i64
  %48 = add i64 %8, %47
  %49 = trunc i64 %48 to i32
  %50 = lshr i64 %48, 32
  %51 = tail call i32 @llvm.nvvm.mulhi.ui(i32 -766435501, i32 %49)
  %52 = mul i32 %49, -766435501
  %53 = xor i64 %7, %50
  %54 = trunc i64 %53 to i32
  %55 = xor i32 %51, %22
  %56 = tail call i32 @llvm.nvvm.mulhi.ui(i32 -766435501, i32 %54)
  %57 = mul i32 %54, -766435501
  %58 = zext i32 %55 to i64
  %59 = mul nuw i64 %58, 3449720151
  %60 = lshr i64 %59, 32
  %61 = trunc nuw i64 %60 to i32
  %62 = xor i32 %25, %61
  %63 = xor i32 %52, %56
  %64 = xor i32 %63, %26
  %65 = tail call i32 @llvm.nvvm.mulhi.ui(i32 -766435501, i32 %62)
  %66 = mul i32 %62, -766435501
  %67 = zext i32 %64 to i64
  %68 = mul nuw i64 %67, 3449720151
  %69 = lshr i64 %68, 32
  %70 = xor i64 %69, %59
  %71 = trunc i64 %70 to i32
  %72 = xor i32 %27, %71
  %73 = xor i32 %57, %65
  %74 = xor i32 %73, %28
  %75 = tail call i32 @llvm.nvvm.mulhi.ui(i32 -766435501, i32 %72)
  %76 = mul i32 %72, -766435501
  %77 = zext i32 %74 to i64
  %78 = mul nuw i64 %77, 3449720151
  %79 = lshr i64 %78, 32
  %80 = xor i64 %79, %68
  %81 = trunc i64 %80 to i32
  %82 = xor i32 %29, %81
  %83 = xor i32 %66, %75
  %84 = xor i32 %83, %30
  %85 = tail call i32 @llvm.nvvm.mulhi.ui(i32 -766435501, i32 %82)
  %86 = mul i32 %82, -766435501
  %87 = zext i32 %84 to i64
  %88 = mul nuw i64 %87, 3449720151
  %89 = lshr i64 %88, 32
  %90 = xor i64 %89, %78
  %91 = trunc i64 %90 to i32
  %92 = xor i32 %31, %91
  %93 = xor i32 %76, %85
  %94 = xor i32 %93, %32
  %95 = tail call i32 @llvm.nvvm.mulhi.ui(i32 -766435501, i32 %92)
  %96 = mul i32 %92, -766435501
  %97 = zext i32 %94 to i64
  %98 = mul nuw i64 %97, 3449720151
  %99 = lshr i64 %98, 32
  %100 = xor i64 %99, %88
  %101 = trunc i64 %100 to i32
  %102 = xor i32 %33, %101
  %103 = xor i32 %86, %95
  %104 = xor i32 %103, %34
  %105 = tail call i32 @llvm.nvvm.mulhi.ui(i32 -766435501, i32 %102)
  %106 = mul i32 %102, -766435501
  %107 = zext i32 %104 to i64
  %108 = mul nuw i64 %107, 3449720151
  %109 = lshr i64 %108, 32
  %110 = xor i64 %109, %98
  %111 = trunc i64 %110 to i32
  %112 = xor i32 %35, %111
  %113 = xor i32 %96, %105
  %114 = xor i32 %113, %36
  %115 = tail call i32 @llvm.nvvm.mulhi.ui(i32 -766435501, i32 %112)
  %116 = mul i32 %112, -766435501
  %117 = zext i32 %114 to i64
  %118 = mul nuw i64 %117, 3449720151
  %119 = lshr i64 %118, 32
  %120 = xor i64 %119, %108
  %121 = trunc i64 %120 to i32
  %122 = xor i32 %37, %121
  %123 = xor i32 %106, %115
  %124 = xor i32 %123, %38
  %125 = tail call i32 @llvm.nvvm.mulhi.ui(i32 -766435501, i32 %122)
  %126 = mul i32 %122, -766435501
  %127 = zext i32 %124 to i64
  %128 = mul nuw i64 %127, 3449720151
  %129 = lshr i64 %128, 32
  %130 = xor i64 %129, %118
  %131 = trunc i64 %130 to i32
  %132 = xor i32 %39, %131
  %133 = xor i32 %116, %125
  %134 = xor i32 %133, %40
  %135 = tail call i32 @llvm.nvvm.mulhi.ui(i32 -766435501, i32 %132)
  %136 = mul i32 %132, -766435501
  %137 = zext i32 %134 to i64
  %138 = mul nuw i64 %137, 3449720151
  %139 = xor i32 %126, %135
  %140 = xor i32 %139, %41
  %141 = trunc i64 %138 to i32
  %142 = tail call i32 @llvm.usub.sat.i32(i32 %4, i32 %45)
  %143 = icmp ugt i32 %4, %45
  br i1 %143, label %144, label %270

144:
  %145 = lshr i64 %138, 32
  %146 = xor i64 %145, %128
  %147 = trunc i64 %146 to i32
  %148 = xor i32 %42, %147
  %149 = zext i32 %45 to i64
  %150 = getelementptr inbounds nuw half, ptr %0, i64 %149
  %151 = load half, ptr %150, align 2, !tbaa !7
  %152 = urem i32 %45, %5
  %153 = zext i32 %152 to i64
  %154 = getelementptr inbounds nuw half, ptr %1, i64 %153
  %155 = load half, ptr %154, align 2, !tbaa !7
  %156 = fadd contract half %151, %155
  %157 = fpext contract half %156 to float
  %158 = fmul contract float %157, 0x3FA6E4E260000000
  %159 = fmul contract float %158, %157
  %160 = fmul contract float %159, %157
  %161 = fadd contract float %160, %157
  %162 = fmul contract float %161, 0xBFF9884540000000
  %163 = fmul contract float %162, 0x3FF7154760000000
  %164 = tail call contract float @llvm.nvvm.ex2.approx.f32(float %163)
  %165 = fadd contract float %164, 1.000000e+00
  %166 = fdiv contract float %157, %165
  %167 = lshr i32 %148, 8
  %168 = uitofp nneg i32 %167 to float
  %169 = fmul contract float %168, 0x3E70000000000000
  %170 = fcmp contract oge float %169, %6
  %171 = zext i1 %170 to i8
  %172 = getelementptr inbounds nuw i8, ptr %3, i64 %149
  store i8 %171, ptr %172, align 1, !tbaa !9
  %173 = fmul contract float %11, %166
  %174 = select contract i1 %170, float %173, float 0.000000e+00
  %175 = fptrunc contract float %174 to half
  %176 = getelementptr inbounds nuw half, ptr %2, i64 %149
  store half %175, ptr %176, align 2, !tbaa !7
  %177 = icmp eq i32 %142, 1
  br i1 %177, label %270, label %178

178:
  %179 = or disjoint i32 %45, 1
  %180 = zext i32 %179 to i64
  %181 = getelementptr inbounds nuw half, ptr %0, i64 %180
  %182 = load half, ptr %181, align 2, !tbaa !7
  %183 = urem i32 %179, %5
  %184 = zext i32 %183 to i64
  %185 = getelementptr inbounds nuw half, ptr %1, i64 %184
  %186 = load half, ptr %185, align 2, !tbaa !7
  %187 = fadd contract half %182, %186
  %188 = fpext contract half %187 to float
  %189 = fmul contract float %188, 0x3FA6E4E260000000
  %190 = fmul contract float %189, %188
  %191 = fmul contract float %190, %188
  %192 = fadd contract float %191, %188
  %193 = fmul contract float %192, 0xBFF9884540000000
  %194 = fmul contract float %193, 0x3FF7154760000000
  %195 = tail call contract float @llvm.nvvm.ex2.approx.f32(float %194)
  %196 = fadd contract float %195, 1.000000e+00
  %197 = fdiv contract float %188, %196
  %198 = lshr i32 %141, 8
  %199 = uitofp nneg i32 %198 to float
  %200 = fmul contract float %199, 0x3E70000000000000
  %201 = fcmp contract oge float %200, %6
  %202 = zext i1 %201 to i8
  %203 = getelementptr inbounds nuw i8, ptr %3, i64 %180
  store i8 %202, ptr %203, align 1, !tbaa !9
  %204 = fmul contract float %11, %197
  %205 = select contract i1 %201, float %204, float 0.000000e+00
  %206 = fptrunc contract float %205 to half
  %207 = getelementptr inbounds nuw half, ptr %2, i64 %180
  store half %206, ptr %207, align 2, !tbaa !7
  %208 = icmp eq i32 %142, 2
  br i1 %208, label %270, label %209

209:
  %210 = or disjoint i32 %45, 2
  %211 = zext i32 %210 to i64
  %212 = getelementptr inbounds nuw half, ptr %0, i64 %211
  %213 = load half, ptr %212, align 2, !tbaa !7
  %214 = urem i32 %210, %5
  %215 = zext i32 %214 to i64
  %216 = getelementptr inbounds nuw half, ptr %1, i64 %215
  %217 = load half, ptr %216, align 2, !tbaa !7
  %218 = fadd contract half %213, %217
  %219 = fpext contract half %218 to float
  %220 = fmul contract float %219, 0x3FA6E4E260000000
  %221 = fmul contract float %220, %219
  %222 = fmul contract float %221, %219
  %223 = fadd contract float %222, %219
  %224 = fmul contract float %223, 0xBFF9884540000000
  %225 = fmul contract float %224, 0x3FF7154760000000
  %226 = tail call contract float @llvm.nvvm.ex2.approx.f32(float %225)
  %227 = fadd contract float %226, 1.000000e+00
  %228 = fdiv contract float %219, %227
  %229 = lshr i32 %140, 8
  %230 = uitofp nneg i32 %229 to float
  %231 = fmul contract float %230, 0x3E70000000000000
  %232 = fcmp contract oge float %231, %6
  %233 = zext i1 %232 to i8
  %234 = getelementptr inbounds nuw i8, ptr %3, i64 %211
  store i8 %233, ptr %234, align 1, !tbaa !9
  %235 = fmul contract float %11, %228
  %236 = select contract i1 %232, float %235, float 0.000000e+00
  %237 = fptrunc contract float %236 to half
  %238 = getelementptr inbounds nuw half, ptr %2, i64 %211
  store half %237, ptr %238, align 2, !tbaa !7
  %239 = icmp eq i32 %142, 3
  br i1 %239, label %270, label %240

240:
  %241 = or disjoint i32 %45, 3
  %242 = zext i32 %241 to i64
  %243 = getelementptr inbounds nuw half, ptr %0, i64 %242
  %244 = load half, ptr %243, align 2, !tbaa !7
  %245 = urem i32 %241, %5
  %246 = zext i32 %245 to i64
  %247 = getelementptr inbounds nuw half, ptr %1, i64 %246
  %248 = load half, ptr %247, align 2, !tbaa !7
  %249 = fadd contract half %244, %248
  %250 = fpext contract half %249 to float
  %251 = fmul contract float %250, 0x3FA6E4E260000000
  %252 = fmul contract float %251, %250
  %253 = fmul contract float %252, %250
  %254 = fadd contract float %253, %250
  %255 = fmul contract float %254, 0xBFF9884540000000
  %256 = fmul contract float %255, 0x3FF7154760000000
  %257 = tail call contract float @llvm.nvvm.ex2.approx.f32(float %256)
  %258 = fadd contract float %257, 1.000000e+00
  %259 = fdiv contract float %250, %258
  %260 = lshr i32 %136, 8
  %261 = uitofp nneg i32 %260 to float
  %262 = fmul contract float %261, 0x3E70000000000000
  %263 = fcmp contract oge float %262, %6
  %264 = zext i1 %263 to i8
  %265 = getelementptr inbounds nuw i8, ptr %3, i64 %242
  store i8 %264, ptr %265, align 1, !tbaa !9
  %266 = fmul contract float %11, %259
  %267 = select contract i1 %263, float %266, float 0.000000e+00
  %268 = fptrunc contract float %267 to half
  %269 = getelementptr inbounds nuw half, ptr %2, i64 %242
  store half %268, ptr %269, align 2, !tbaa !7
  br label %270

270:
  %271 = add i32 %46, %24
  %272 = shl i32 %271, 2
  %273 = icmp ult i32 %272, %4
  br i1 %273, label %44, label %43, !llvm.loop !11
}

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

declare float @llvm.nvvm.ex2.approx.f32(float) #2

declare noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x() #1

declare i32 @llvm.nvvm.mulhi.ui(i32, i32) #1

declare i32 @llvm.usub.sat.i32(i32, i32) #3

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
!8 = !{!"_Float16", !5, i64 0}
!9 = !{!10, !10, i64 0}
!10 = !{!"bool", !5, i64 0}
!11 = distinct !{!11, !12}
!12 = !{!"llvm.loop.mustprogress"}
