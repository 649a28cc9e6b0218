; ModuleID = 'bytecode_vm.cu'
source_filename = "bytecode_vm.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define dso_local ptx_kernel void @bytecode_vm(ptr noalias noundef readonly captures(none) %0, ptr noalias noundef readonly captures(none) %1, ptr noalias noundef readonly captures(none) %2, i32 noundef %3, i32 noundef %4, ptr noundef writeonly captures(none) %5, ptr noundef writeonly captures(none) %6, ptr noundef writeonly captures(none) %7) local_unnamed_addr #0 {
  %9 = alloca [16 x i32], align 4
  %10 = alloca [8 x i32], align 4
  %11 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %12 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %13 = mul i32 %11, %12
  %14 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %15 = add i32 %13, %14
  %16 = icmp slt i32 %15, %3
  br i1 %16, label %17, label %252

17:
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #5
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #5
  %18 = getelementptr inbounds nuw i8, ptr %10, i64 8
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(24) %18, i8 0, i64 24, i1 false)
  %19 = sext i32 %15 to i64
  %20 = getelementptr inbounds i32, ptr %1, i64 %19
  %21 = load i32, ptr %20, align 4, !tbaa !3
  store i32 %21, ptr %10, align 4, !tbaa !3
  %22 = getelementptr inbounds nuw i8, ptr %10, i64 4
  %23 = getelementptr inbounds i32, ptr %2, i64 %19
  %24 = load i32, ptr %23, align 4, !tbaa !3
  store i32 %24, ptr %22, align 4, !tbaa !3
  %25 = add i32 %4, 1
  br label %26

26:
  %27 = phi i32 [ 0, %17 ], [ %235, %231 ]
  %28 = phi i32 [ 0, %17 ], [ %234, %231 ]
  %29 = phi i32 [ 0, %17 ], [ %30, %231 ]
  %30 = add nuw nsw i32 %29, 1
  %31 = icmp eq i32 %29, %4
  br i1 %31, label %236, label %32

32:
  %33 = add nsw i32 %28, 1
  %34 = sext i32 %28 to i64
  %35 = getelementptr inbounds i8, ptr %0, i64 %34
  %36 = load i8, ptr %35, align 1, !tbaa !7
  switch i8 %36, label %230 [
    i8 0, label %231
    i8 1, label %37
    i8 2, label %52
    i8 3, label %64
    i8 4, label %76
    i8 5, label %82
    i8 6, label %89
    i8 7, label %99
    i8 8, label %109
    i8 9, label %119
    i8 10, label %119
    i8 11, label %141
    i8 12, label %151
    i8 13, label %161
    i8 14, label %172
    i8 15, label %183
    i8 16, label %194
    i8 17, label %202
    i8 18, label %208
    i8 19, label %215
  ]

37:
  %38 = sext i32 %33 to i64
  %39 = getelementptr inbounds i8, ptr %0, i64 %38
  %40 = load i8, ptr %39, align 1, !tbaa !7
  %41 = zext i8 %40 to i16
  %42 = getelementptr i8, ptr %35, i64 2
  %43 = load i8, ptr %42, align 1, !tbaa !7
  %44 = zext i8 %43 to i16
  %45 = shl nuw i16 %44, 8
  %46 = or disjoint i16 %45, %41
  %47 = sext i16 %46 to i32
  %48 = add nsw i32 %27, 1
  %49 = sext i32 %27 to i64
  %50 = getelementptr inbounds i32, ptr %9, i64 %49
  store i32 %47, ptr %50, align 4, !tbaa !3
  %51 = add nsw i32 %28, 3
  br label %231

52:
  %53 = add nsw i32 %28, 2
  %54 = sext i32 %33 to i64
  %55 = getelementptr inbounds i8, ptr %0, i64 %54
  %56 = load i8, ptr %55, align 1, !tbaa !7
  %57 = and i8 %56, 7
  %58 = zext nneg i8 %57 to i64
  %59 = getelementptr inbounds nuw i32, ptr %10, i64 %58
  %60 = load i32, ptr %59, align 4, !tbaa !3
  %61 = add nsw i32 %27, 1
  %62 = sext i32 %27 to i64
  %63 = getelementptr inbounds i32, ptr %9, i64 %62
  store i32 %60, ptr %63, align 4, !tbaa !3
  br label %231

64:
  %65 = add nsw i32 %27, -1
  %66 = sext i32 %65 to i64
  %67 = getelementptr inbounds i32, ptr %9, i64 %66
  %68 = load i32, ptr %67, align 4, !tbaa !3
  %69 = add nsw i32 %28, 2
  %70 = sext i32 %33 to i64
  %71 = getelementptr inbounds i8, ptr %0, i64 %70
  %72 = load i8, ptr %71, align 1, !tbaa !7
  %73 = and i8 %72, 7
  %74 = zext nneg i8 %73 to i64
  %75 = getelementptr inbounds nuw i32, ptr %10, i64 %74
  store i32 %68, ptr %75, align 4, !tbaa !3
  br label %231

76:
  %77 = sext i32 %27 to i64
  %78 = getelementptr i32, ptr %9, i64 %77
  %79 = getelementptr i8, ptr %78, i64 -4
  %80 = load i32, ptr %79, align 4, !tbaa !3
  store i32 %80, ptr %78, align 4, !tbaa !3
  %81 = add nsw i32 %27, 1
  br label %231

82:
  %83 = sext i32 %27 to i64
  %84 = getelementptr i32, ptr %9, i64 %83
  %85 = getelementptr i8, ptr %84, i64 -4
  %86 = load i32, ptr %85, align 4, !tbaa !3
  %87 = getelementptr i8, ptr %84, i64 -8
  %88 = load i32, ptr %87, align 4, !tbaa !3
  store i32 %88, ptr %85, align 4, !tbaa !3
  store i32 %86, ptr %87, align 4, !tbaa !3
  br label %231

89:
  %90 = add nsw i32 %27, -1
  %91 = sext i32 %27 to i64
  %92 = getelementptr i32, ptr %9, i64 %91
  %93 = getelementptr i8, ptr %92, i64 -8
  %94 = load i32, ptr %93, align 4, !tbaa !3
  %95 = sext i32 %90 to i64
  %96 = getelementptr inbounds i32, ptr %9, i64 %95
  %97 = load i32, ptr %96, align 4, !tbaa !3
  %98 = add i32 %97, %94
  store i32 %98, ptr %93, align 4, !tbaa !3
  br label %231

99:
  %100 = add nsw i32 %27, -1
  %101 = sext i32 %27 to i64
  %102 = getelementptr i32, ptr %9, i64 %101
  %103 = getelementptr i8, ptr %102, i64 -8
  %104 = load i32, ptr %103, align 4, !tbaa !3
  %105 = sext i32 %100 to i64
  %106 = getelementptr inbounds i32, ptr %9, i64 %105
  %107 = load i32, ptr %106, align 4, !tbaa !3
  %108 = sub i32 %104, %107
  store i32 %108, ptr %103, align 4, !tbaa !3
  br label %231

109:
  %110 = add nsw i32 %27, -1
  %111 = sext i32 %27 to i64
  %112 = getelementptr i32, ptr %9, i64 %111
  %113 = getelementptr i8, ptr %112, i64 -8
  %114 = load i32, ptr %113, align 4, !tbaa !3
  %115 = sext i32 %110 to i64
  %116 = getelementptr inbounds i32, ptr %9, i64 %115
  %117 = load i32, ptr %116, align 4, !tbaa !3
  %118 = mul i32 %117, %114
  store i32 %118, ptr %113, align 4, !tbaa !3
  br label %231

119:
  %120 = add nsw i32 %27, -1
  %121 = sext i32 %120 to i64
  %122 = getelementptr inbounds i32, ptr %9, i64 %121
  %123 = load i32, ptr %122, align 4, !tbaa !3
  %124 = sext i32 %27 to i64
  %125 = getelementptr i32, ptr %9, i64 %124
  %126 = getelementptr i8, ptr %125, i64 -8
  %127 = load i32, ptr %126, align 4, !tbaa !3
  %128 = icmp eq i32 %123, 0
  br i1 %128, label %231, label %129

129:
  %130 = icmp eq i32 %123, -1
  %131 = icmp eq i32 %127, -2147483648
  %132 = select i1 %130, i1 %131, i1 false
  br i1 %132, label %231, label %133

133:
  %134 = icmp eq i8 %36, 9
  br i1 %134, label %135, label %137

135:
  %136 = sdiv i32 %127, %123
  br label %139

137:
  %138 = srem i32 %127, %123
  br label %139

139:
  %140 = phi i32 [ %136, %135 ], [ %138, %137 ]
  store i32 %140, ptr %126, align 4, !tbaa !3
  br label %231

141:
  %142 = add nsw i32 %27, -1
  %143 = sext i32 %142 to i64
  %144 = getelementptr inbounds i32, ptr %9, i64 %143
  %145 = load i32, ptr %144, align 4, !tbaa !3
  %146 = sext i32 %27 to i64
  %147 = getelementptr i32, ptr %9, i64 %146
  %148 = getelementptr i8, ptr %147, i64 -8
  %149 = load i32, ptr %148, align 4, !tbaa !3
  %150 = and i32 %149, %145
  store i32 %150, ptr %148, align 4, !tbaa !3
  br label %231

151:
  %152 = add nsw i32 %27, -1
  %153 = sext i32 %152 to i64
  %154 = getelementptr inbounds i32, ptr %9, i64 %153
  %155 = load i32, ptr %154, align 4, !tbaa !3
  %156 = sext i32 %27 to i64
  %157 = getelementptr i32, ptr %9, i64 %156
  %158 = getelementptr i8, ptr %157, i64 -8
  %159 = load i32, ptr %158, align 4, !tbaa !3
  %160 = xor i32 %159, %155
  store i32 %160, ptr %158, align 4, !tbaa !3
  br label %231

161:
  %162 = add nsw i32 %27, -1
  %163 = sext i32 %27 to i64
  %164 = getelementptr i32, ptr %9, i64 %163
  %165 = getelementptr i8, ptr %164, i64 -8
  %166 = load i32, ptr %165, align 4, !tbaa !3
  %167 = sext i32 %162 to i64
  %168 = getelementptr inbounds i32, ptr %9, i64 %167
  %169 = load i32, ptr %168, align 4, !tbaa !3
  %170 = and i32 %169, 31
  %171 = shl i32 %166, %170
  store i32 %171, ptr %165, align 4, !tbaa !3
  br label %231

172:
  %173 = add nsw i32 %27, -1
  %174 = sext i32 %173 to i64
  %175 = getelementptr inbounds i32, ptr %9, i64 %174
  %176 = load i32, ptr %175, align 4, !tbaa !3
  %177 = and i32 %176, 31
  %178 = sext i32 %27 to i64
  %179 = getelementptr i32, ptr %9, i64 %178
  %180 = getelementptr i8, ptr %179, i64 -8
  %181 = load i32, ptr %180, align 4, !tbaa !3
  %182 = ashr i32 %181, %177
  store i32 %182, ptr %180, align 4, !tbaa !3
  br label %231

183:
  %184 = add nsw i32 %27, -1
  %185 = sext i32 %27 to i64
  %186 = getelementptr i32, ptr %9, i64 %185
  %187 = getelementptr i8, ptr %186, i64 -8
  %188 = load i32, ptr %187, align 4, !tbaa !3
  %189 = sext i32 %184 to i64
  %190 = getelementptr inbounds i32, ptr %9, i64 %189
  %191 = load i32, ptr %190, align 4, !tbaa !3
  %192 = icmp slt i32 %188, %191
  %193 = zext i1 %192 to i32
  store i32 %193, ptr %187, align 4, !tbaa !3
  br label %231

194:
  %195 = sext i32 %27 to i64
  %196 = getelementptr i32, ptr %9, i64 %195
  %197 = getelementptr i8, ptr %196, i64 -4
  %198 = load i32, ptr %197, align 4, !tbaa !3
  %199 = icmp slt i32 %198, 0
  br i1 %199, label %200, label %231

200:
  %201 = sub i32 0, %198
  store i32 %201, ptr %197, align 4, !tbaa !3
  br label %231

202:
  %203 = sext i32 %27 to i64
  %204 = getelementptr i32, ptr %9, i64 %203
  %205 = getelementptr i8, ptr %204, i64 -4
  %206 = load i32, ptr %205, align 4, !tbaa !3
  %207 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %206)
  store i32 %207, ptr %205, align 4, !tbaa !3
  br label %231

208:
  %209 = sext i32 %33 to i64
  %210 = getelementptr inbounds i8, ptr %0, i64 %209
  %211 = load i8, ptr %210, align 1, !tbaa !7
  %212 = sext i8 %211 to i32
  %213 = add i32 %28, 2
  %214 = add i32 %213, %212
  br label %231

215:
  %216 = add nsw i32 %27, -1
  %217 = sext i32 %216 to i64
  %218 = getelementptr inbounds i32, ptr %9, i64 %217
  %219 = load i32, ptr %218, align 4, !tbaa !3
  %220 = icmp eq i32 %219, 0
  br i1 %220, label %221, label %227

221:
  %222 = sext i32 %33 to i64
  %223 = getelementptr inbounds i8, ptr %0, i64 %222
  %224 = load i8, ptr %223, align 1, !tbaa !7
  %225 = sext i8 %224 to i32
  %226 = add nsw i32 %225, 1
  br label %227

227:
  %228 = phi i32 [ %226, %221 ], [ 1, %215 ]
  %229 = add nsw i32 %228, %33
  br label %231

230:
  br label %231

231:
  %232 = phi i1 [ false, %230 ], [ true, %227 ], [ true, %37 ], [ true, %52 ], [ true, %64 ], [ true, %76 ], [ true, %82 ], [ true, %89 ], [ true, %99 ], [ true, %109 ], [ false, %32 ], [ true, %141 ], [ true, %151 ], [ true, %161 ], [ true, %172 ], [ true, %183 ], [ true, %200 ], [ true, %194 ], [ true, %202 ], [ true, %208 ], [ true, %139 ], [ false, %129 ], [ false, %119 ]
  %233 = phi i8 [ -3, %230 ], [ 1, %227 ], [ 1, %37 ], [ 1, %52 ], [ 1, %64 ], [ 1, %76 ], [ 1, %82 ], [ 1, %89 ], [ 1, %99 ], [ 1, %109 ], [ %36, %32 ], [ 1, %141 ], [ 1, %151 ], [ 1, %161 ], [ 1, %172 ], [ 1, %183 ], [ 1, %200 ], [ 1, %194 ], [ 1, %202 ], [ 1, %208 ], [ 1, %139 ], [ -1, %129 ], [ -1, %119 ]
  %234 = phi i32 [ %33, %230 ], [ %229, %227 ], [ %51, %37 ], [ %53, %52 ], [ %69, %64 ], [ %33, %76 ], [ %33, %82 ], [ %33, %89 ], [ %33, %99 ], [ %33, %109 ], [ %33, %32 ], [ %33, %141 ], [ %33, %151 ], [ %33, %161 ], [ %33, %172 ], [ %33, %183 ], [ %33, %200 ], [ %33, %194 ], [ %33, %202 ], [ %214, %208 ], [ %33, %139 ], [ %33, %129 ], [ %33, %119 ]
  %235 = phi i32 [ %27, %230 ], [ %216, %227 ], [ %48, %37 ], [ %61, %52 ], [ %65, %64 ], [ %81, %76 ], [ %27, %82 ], [ %90, %89 ], [ %100, %99 ], [ %110, %109 ], [ %27, %32 ], [ %142, %141 ], [ %152, %151 ], [ %162, %161 ], [ %173, %172 ], [ %184, %183 ], [ %27, %200 ], [ %27, %194 ], [ %27, %202 ], [ %27, %208 ], [ %120, %139 ], [ %120, %129 ], [ %120, %119 ]
  br i1 %232, label %26, label %236, !llvm.loop !8

236:
  %237 = phi i32 [ %25, %26 ], [ %30, %231 ]
  %238 = phi i32 [ %27, %26 ], [ %235, %231 ]
  %239 = phi i8 [ -2, %26 ], [ %233, %231 ]
  %240 = icmp eq i8 %239, 0
  br i1 %240, label %241, label %246

241:
  %242 = sext i32 %238 to i64
  %243 = getelementptr i32, ptr %9, i64 %242
  %244 = getelementptr i8, ptr %243, i64 -4
  %245 = load i32, ptr %244, align 4, !tbaa !3
  br label %246

246:
  %247 = phi i32 [ %245, %241 ], [ 0, %236 ]
  %248 = getelementptr inbounds i32, ptr %5, i64 %19
  store i32 %247, ptr %248, align 4, !tbaa !3
  %249 = getelementptr inbounds i8, ptr %6, i64 %19
  store i8 %239, ptr %249, align 1, !tbaa !7
  %250 = trunc i32 %237 to i16
  %251 = getelementptr inbounds i16, ptr %7, i64 %19
  store i16 %250, ptr %251, align 2, !tbaa !10
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #5
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #5
  br label %252

252:
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #3

declare i32 @llvm.ctpop.i32(i32) #4

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #4 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nounwind }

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
