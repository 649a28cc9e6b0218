; ModuleID = 'miller_rabin64.cu'
source_filename = "miller_rabin64.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@_ZL5BASES = internal unnamed_addr addrspace(4) constant [3 x i32] [i32 2, i32 7, i32 61], align 4

define dso_local ptx_kernel void @miller_rabin64(ptr noalias noundef readonly captures(none) %0, i32 noundef %1, ptr noundef writeonly captures(none) %2, ptr noundef writeonly captures(none) %3) local_unnamed_addr #0 {
  %5 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = icmp slt i32 %9, %1
  br i1 %10, label %11, label %235

11:
  %12 = sext i32 %9 to i64
  %13 = getelementptr inbounds i64, ptr %0, i64 %12
  %14 = load i64, ptr %13, align 8, !tbaa !7
  %15 = icmp ult i64 %14, 2
  %16 = and i64 %14, 1
  %17 = icmp eq i64 %16, 0
  %18 = or i1 %15, %17
  %19 = urem i64 %14, 3
  %20 = icmp eq i64 %19, 0
  %21 = or i1 %20, %18
  %22 = urem i64 %14, 5
  %23 = icmp eq i64 %22, 0
  %24 = or i1 %23, %21
  %25 = urem i64 %14, 7
  %26 = icmp eq i64 %25, 0
  %27 = or i1 %26, %24
  %28 = urem i64 %14, 61
  %29 = icmp eq i64 %28, 0
  %30 = or i1 %29, %27
  br i1 %30, label %31, label %33

31:
  %32 = icmp ult i64 %14, 62
  br i1 %32, label %227, label %231

33:
  %34 = mul i64 %14, %14
  %35 = sub i64 2, %34
  %36 = mul i64 %35, %14
  %37 = mul i64 %36, %14
  %38 = sub i64 2, %37
  %39 = mul i64 %38, %36
  %40 = mul i64 %39, %14
  %41 = sub i64 2, %40
  %42 = mul i64 %41, %39
  %43 = mul i64 %42, %14
  %44 = sub i64 2, %43
  %45 = mul i64 %44, %42
  %46 = mul i64 %45, %14
  %47 = sub i64 2, %46
  %48 = mul i64 %47, %45
  %49 = sub nsw i64 0, %14
  %50 = urem i64 %49, %14
  %51 = zext i64 %50 to i128
  %52 = mul nuw i128 %51, %51
  %53 = zext i64 %14 to i128
  %54 = urem i128 %52, %53
  %55 = add nsw i64 %14, -1
  %56 = tail call range(i64 1, 65) i64 @llvm.cttz.i64(i64 %55, i1 true)
  %57 = trunc nuw nsw i64 %56 to i32
  %58 = sub i64 %14, %50
  %59 = lshr exact i64 %55, %56
  %60 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %59, i1 true)
  %61 = trunc nuw nsw i64 %60 to i32
  %62 = xor i32 %61, 63
  %63 = getelementptr inbounds i64, ptr %3, i64 %12
  %64 = icmp samesign ugt i64 %56, 1
  %65 = and i32 %61, 1
  %66 = icmp eq i32 %65, 0
  %67 = zext i64 %50 to i128
  %68 = mul nuw i128 %67, %67
  %69 = lshr i128 %68, 64
  %70 = trunc nuw i128 %69 to i64
  %71 = trunc i128 %68 to i64
  %72 = mul i64 %48, %71
  %73 = tail call i64 @llvm.nvvm.mulhi.ull(i64 %72, i64 %14)
  %74 = icmp ugt i64 %73, %70
  %75 = sub i64 %70, %73
  %76 = select i1 %74, i64 %14, i64 0
  %77 = add i64 %76, %75
  %78 = zext nneg i32 %62 to i64
  %79 = shl nuw nsw i64 1, %78
  %80 = and i64 %79, %59
  %81 = icmp eq i64 %80, 0
  %82 = zext i64 %77 to i128
  %83 = sub nsw i32 62, %61
  %84 = icmp eq i64 %60, 63
  br label %85

85:
  %86 = phi i32 [ 0, %33 ], [ %224, %222 ]
  %87 = zext nneg i32 %86 to i64
  %88 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(4) @_ZL5BASES to ptr), i64 %87
  %89 = load i32, ptr %88, align 4, !tbaa !3
  %90 = zext i32 %89 to i64
  %91 = urem i64 %90, %14
  %92 = zext nneg i64 %91 to i128
  %93 = mul nuw nsw i128 %54, %92
  %94 = lshr i128 %93, 64
  %95 = trunc nuw nsw i128 %94 to i64
  %96 = trunc i128 %93 to i64
  %97 = mul i64 %48, %96
  %98 = tail call i64 @llvm.nvvm.mulhi.ull(i64 %97, i64 %14)
  %99 = sub i64 %95, %98
  %100 = icmp ugt i64 %98, %95
  %101 = select i1 %100, i64 %14, i64 0
  %102 = add i64 %99, %101
  %103 = zext i64 %102 to i128
  %104 = select i1 %66, i1 true, i1 %81
  %105 = select i1 %66, i64 poison, i64 %77
  %106 = select i1 %66, i32 %62, i32 %83
  %107 = select i1 %66, i64 %50, i64 %77
  br i1 %104, label %119, label %108

108:
  %109 = mul nuw i128 %82, %103
  %110 = lshr i128 %109, 64
  %111 = trunc nuw i128 %110 to i64
  %112 = trunc i128 %109 to i64
  %113 = mul i64 %48, %112
  %114 = tail call i64 @llvm.nvvm.mulhi.ull(i64 %113, i64 %14)
  %115 = icmp ugt i64 %114, %111
  %116 = sub i64 %111, %114
  %117 = select i1 %115, i64 %14, i64 0
  %118 = add i64 %116, %117
  br label %119

119:
  %120 = phi i64 [ %105, %85 ], [ %118, %108 ]
  %121 = phi i32 [ %106, %85 ], [ %83, %108 ]
  %122 = phi i64 [ %107, %85 ], [ %118, %108 ]
  br i1 %84, label %187, label %123

123:
  %124 = phi i32 [ %185, %183 ], [ %121, %119 ]
  %125 = phi i64 [ %184, %183 ], [ %122, %119 ]
  %126 = zext i64 %125 to i128
  %127 = mul nuw i128 %126, %126
  %128 = lshr i128 %127, 64
  %129 = trunc nuw i128 %128 to i64
  %130 = trunc i128 %127 to i64
  %131 = mul i64 %48, %130
  %132 = tail call i64 @llvm.nvvm.mulhi.ull(i64 %131, i64 %14)
  %133 = icmp ugt i64 %132, %129
  %134 = sub i64 %129, %132
  %135 = select i1 %133, i64 %14, i64 0
  %136 = add i64 %135, %134
  %137 = zext nneg i32 %124 to i64
  %138 = shl nuw i64 1, %137
  %139 = and i64 %138, %59
  %140 = icmp eq i64 %139, 0
  br i1 %140, label %153, label %141

141:
  %142 = zext i64 %136 to i128
  %143 = mul nuw i128 %142, %103
  %144 = lshr i128 %143, 64
  %145 = trunc nuw i128 %144 to i64
  %146 = trunc i128 %143 to i64
  %147 = mul i64 %48, %146
  %148 = tail call i64 @llvm.nvvm.mulhi.ull(i64 %147, i64 %14)
  %149 = icmp ugt i64 %148, %145
  %150 = sub i64 %145, %148
  %151 = select i1 %149, i64 %14, i64 0
  %152 = add i64 %150, %151
  br label %153

153:
  %154 = phi i64 [ %152, %141 ], [ %136, %123 ]
  %155 = add nsw i32 %124, -1
  %156 = zext i64 %154 to i128
  %157 = mul nuw i128 %156, %156
  %158 = lshr i128 %157, 64
  %159 = trunc nuw i128 %158 to i64
  %160 = trunc i128 %157 to i64
  %161 = mul i64 %48, %160
  %162 = tail call i64 @llvm.nvvm.mulhi.ull(i64 %161, i64 %14)
  %163 = icmp ugt i64 %162, %159
  %164 = sub i64 %159, %162
  %165 = select i1 %163, i64 %14, i64 0
  %166 = add i64 %165, %164
  %167 = zext nneg i32 %155 to i64
  %168 = shl nuw i64 1, %167
  %169 = and i64 %168, %59
  %170 = icmp eq i64 %169, 0
  br i1 %170, label %183, label %171

171:
  %172 = zext i64 %166 to i128
  %173 = mul nuw i128 %172, %103
  %174 = lshr i128 %173, 64
  %175 = trunc nuw i128 %174 to i64
  %176 = trunc i128 %173 to i64
  %177 = mul i64 %48, %176
  %178 = tail call i64 @llvm.nvvm.mulhi.ull(i64 %177, i64 %14)
  %179 = icmp ugt i64 %178, %175
  %180 = sub i64 %175, %178
  %181 = select i1 %179, i64 %14, i64 0
  %182 = add i64 %180, %181
  br label %183

183:
  %184 = phi i64 [ %182, %171 ], [ %166, %153 ]
  %185 = add nsw i32 %124, -2
  %186 = icmp eq i32 %155, 0
  br i1 %186, label %187, label %123, !llvm.loop !9

187:
  %188 = phi i64 [ %120, %119 ], [ %184, %183 ]
  %189 = icmp eq i32 %86, 0
  br i1 %189, label %190, label %196

190:
  %191 = mul i64 %188, %48
  %192 = tail call i64 @llvm.nvvm.mulhi.ull(i64 %191, i64 %14)
  %193 = icmp eq i64 %192, 0
  %194 = select i1 %193, i64 0, i64 %14
  %195 = sub i64 %194, %192
  store i64 %195, ptr %63, align 8, !tbaa !7
  br label %196

196:
  %197 = icmp eq i64 %188, %50
  br i1 %197, label %222, label %198

198:
  %199 = icmp ne i64 %188, %58
  %200 = select i1 %64, i1 %199, i1 false
  br i1 %200, label %204, label %201

201:
  %202 = phi i64 [ %188, %198 ], [ %217, %204 ]
  %203 = icmp eq i64 %202, %58
  br label %222

204:
  %205 = phi i32 [ %218, %204 ], [ 1, %198 ]
  %206 = phi i64 [ %217, %204 ], [ %188, %198 ]
  %207 = zext i64 %206 to i128
  %208 = mul nuw i128 %207, %207
  %209 = lshr i128 %208, 64
  %210 = trunc nuw i128 %209 to i64
  %211 = trunc i128 %208 to i64
  %212 = mul i64 %48, %211
  %213 = tail call i64 @llvm.nvvm.mulhi.ull(i64 %212, i64 %14)
  %214 = icmp ugt i64 %213, %210
  %215 = sub i64 %210, %213
  %216 = select i1 %214, i64 %14, i64 0
  %217 = add i64 %215, %216
  %218 = add nuw nsw i32 %205, 1
  %219 = icmp samesign ult i32 %218, %57
  %220 = icmp ne i64 %217, %58
  %221 = select i1 %219, i1 %220, i1 false
  br i1 %221, label %204, label %201, !llvm.loop !11

222:
  %223 = phi i1 [ %203, %201 ], [ true, %196 ]
  %224 = add nuw nsw i32 %86, 1
  %225 = icmp samesign ult i32 %86, 2
  %226 = select i1 %225, i1 %223, i1 false
  br i1 %226, label %85, label %231, !llvm.loop !12

227:
  %228 = trunc nuw i64 %14 to i62
  %229 = lshr i62 -2305843009213693780, %228
  %230 = trunc i62 %229 to i1
  br label %231

231:
  %232 = phi i1 [ %230, %227 ], [ false, %31 ], [ %223, %222 ]
  %233 = zext i1 %232 to i8
  %234 = getelementptr inbounds i8, ptr %2, i64 %12
  store i8 %233, ptr %234, align 1, !tbaa !13
  br label %235

235:
  ret void
}

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

declare i64 @llvm.cttz.i64(i64, i1 immarg) #1

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #1

declare i64 @llvm.nvvm.mulhi.ull(i64, i64) #1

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
!8 = !{!"long", !5, i64 0}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = distinct !{!11, !10}
!12 = distinct !{!12, !10}
!13 = !{!5, !5, i64 0}
