; ModuleID = 'scan_rows_i64.cu'
source_filename = "scan_rows_i64.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@_ZZ13scan_rows_i64E9warpTotal = internal unnamed_addr addrspace(3) global [32 x i64] undef, align 8

define dso_local ptx_kernel void @scan_rows_i64(ptr noalias noundef readonly captures(none) %0, ptr noalias noundef writeonly captures(none) %1, ptr noalias noundef writeonly captures(none) %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %6 = lshr i32 %5, 5
  %7 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %8 = zext nneg i32 %7 to i64
  %9 = sext i32 %3 to i64
  %10 = mul nsw i64 %9, %8
  %11 = getelementptr inbounds nuw i32, ptr %0, i64 %10
  %12 = getelementptr inbounds nuw i64, ptr %1, i64 %10
  %13 = icmp sgt i32 %3, 0
  br i1 %13, label %14, label %32

14:
  %15 = and i32 %5, 31
  %16 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %17 = lshr i32 %16, 5
  %18 = mul nuw nsw i32 %5, 3
  %19 = icmp eq i32 %15, 31
  %20 = zext nneg i32 %6 to i64
  %21 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ13scan_rows_i64E9warpTotal to ptr), i64 %20
  %22 = icmp samesign ult i32 %15, %17
  %23 = zext nneg i32 %15 to i64
  %24 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ13scan_rows_i64E9warpTotal to ptr), i64 %23
  %25 = add nsw i32 %17, -1
  %26 = mul nuw nsw i32 %16, 3
  %27 = icmp eq i32 %15, 0
  %28 = icmp samesign ult i32 %15, 2
  %29 = icmp samesign ult i32 %15, 4
  %30 = icmp samesign ult i32 %15, 8
  %31 = icmp samesign ult i32 %15, 16
  br label %35

32:
  %33 = phi i64 [ 0, %4 ], [ %219, %218 ]
  %34 = icmp eq i32 %5, 0
  br i1 %34, label %222, label %224

35:
  %36 = phi i64 [ 0, %14 ], [ %219, %218 ]
  %37 = phi i32 [ 0, %14 ], [ %220, %218 ]
  %38 = add i32 %37, %18
  %39 = icmp slt i32 %38, %3
  br i1 %39, label %40, label %45

40:
  %41 = sext i32 %38 to i64
  %42 = getelementptr inbounds i32, ptr %11, i64 %41
  %43 = load i32, ptr %42, align 4, !tbaa !3
  %44 = sext i32 %43 to i64
  br label %45

45:
  %46 = phi i64 [ %44, %40 ], [ 0, %35 ]
  %47 = add nsw i32 %38, 1
  %48 = icmp slt i32 %47, %3
  br i1 %48, label %49, label %54

49:
  %50 = sext i32 %47 to i64
  %51 = getelementptr inbounds i32, ptr %11, i64 %50
  %52 = load i32, ptr %51, align 4, !tbaa !3
  %53 = sext i32 %52 to i64
  br label %54

54:
  %55 = phi i64 [ %53, %49 ], [ 0, %45 ]
  %56 = add nsw i64 %46, %55
  %57 = add nsw i32 %38, 2
  %58 = icmp slt i32 %57, %3
  br i1 %58, label %59, label %64

59:
  %60 = sext i32 %57 to i64
  %61 = getelementptr inbounds i32, ptr %11, i64 %60
  %62 = load i32, ptr %61, align 4, !tbaa !3
  %63 = sext i32 %62 to i64
  br label %64

64:
  %65 = phi i64 [ %63, %59 ], [ 0, %54 ]
  %66 = add nsw i64 %56, %65
  %67 = trunc i64 %66 to i32
  %68 = lshr i64 %66, 32
  %69 = trunc nuw i64 %68 to i32
  %70 = tail call i32 @llvm.nvvm.shfl.sync.up.i32(i32 -1, i32 %67, i32 range(i32 -2147483648, 32) 1, i32 0)
  %71 = tail call i32 @llvm.nvvm.shfl.sync.up.i32(i32 -1, i32 %69, i32 range(i32 -2147483648, 32) 1, i32 0)
  %72 = zext i32 %71 to i64
  %73 = shl nuw i64 %72, 32
  %74 = zext i32 %70 to i64
  %75 = or disjoint i64 %73, %74
  %76 = select i1 %27, i64 0, i64 %75
  %77 = add nsw i64 %76, %66
  %78 = trunc i64 %77 to i32
  %79 = lshr i64 %77, 32
  %80 = trunc nuw i64 %79 to i32
  %81 = tail call i32 @llvm.nvvm.shfl.sync.up.i32(i32 -1, i32 %78, i32 range(i32 -2147483648, 32) 2, i32 0)
  %82 = tail call i32 @llvm.nvvm.shfl.sync.up.i32(i32 -1, i32 %80, i32 range(i32 -2147483648, 32) 2, i32 0)
  %83 = zext i32 %82 to i64
  %84 = shl nuw i64 %83, 32
  %85 = zext i32 %81 to i64
  %86 = or disjoint i64 %84, %85
  %87 = select i1 %28, i64 0, i64 %86
  %88 = add nsw i64 %87, %77
  %89 = trunc i64 %88 to i32
  %90 = lshr i64 %88, 32
  %91 = trunc nuw i64 %90 to i32
  %92 = tail call i32 @llvm.nvvm.shfl.sync.up.i32(i32 -1, i32 %89, i32 range(i32 -2147483648, 32) 4, i32 0)
  %93 = tail call i32 @llvm.nvvm.shfl.sync.up.i32(i32 -1, i32 %91, i32 range(i32 -2147483648, 32) 4, i32 0)
  %94 = zext i32 %93 to i64
  %95 = shl nuw i64 %94, 32
  %96 = zext i32 %92 to i64
  %97 = or disjoint i64 %95, %96
  %98 = select i1 %29, i64 0, i64 %97
  %99 = add nsw i64 %98, %88
  %100 = trunc i64 %99 to i32
  %101 = lshr i64 %99, 32
  %102 = trunc nuw i64 %101 to i32
  %103 = tail call i32 @llvm.nvvm.shfl.sync.up.i32(i32 -1, i32 %100, i32 range(i32 -2147483648, 32) 8, i32 0)
  %104 = tail call i32 @llvm.nvvm.shfl.sync.up.i32(i32 -1, i32 %102, i32 range(i32 -2147483648, 32) 8, i32 0)
  %105 = zext i32 %104 to i64
  %106 = shl nuw i64 %105, 32
  %107 = zext i32 %103 to i64
  %108 = or disjoint i64 %106, %107
  %109 = select i1 %30, i64 0, i64 %108
  %110 = add nsw i64 %109, %99
  %111 = trunc i64 %110 to i32
  %112 = lshr i64 %110, 32
  %113 = trunc nuw i64 %112 to i32
  %114 = tail call i32 @llvm.nvvm.shfl.sync.up.i32(i32 -1, i32 %111, i32 range(i32 -2147483648, 32) 16, i32 0)
  %115 = tail call i32 @llvm.nvvm.shfl.sync.up.i32(i32 -1, i32 %113, i32 range(i32 -2147483648, 32) 16, i32 0)
  %116 = zext i32 %115 to i64
  %117 = shl nuw i64 %116, 32
  %118 = zext i32 %114 to i64
  %119 = or disjoint i64 %117, %118
  %120 = select i1 %31, i64 0, i64 %119
  %121 = add nsw i64 %120, %110
  br i1 %19, label %122, label %123

122:
  store i64 %121, ptr %21, align 8, !tbaa !7
  br label %123

123:
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %22, label %124, label %126

124:
  %125 = load i64, ptr %24, align 8, !tbaa !7
  br label %126

126:
  %127 = phi i64 [ %125, %124 ], [ 0, %123 ]
  %128 = trunc i64 %127 to i32
  %129 = lshr i64 %127, 32
  %130 = trunc nuw i64 %129 to i32
  %131 = tail call i32 @llvm.nvvm.shfl.sync.up.i32(i32 -1, i32 %128, i32 range(i32 -2147483648, 32) 1, i32 0)
  %132 = tail call i32 @llvm.nvvm.shfl.sync.up.i32(i32 -1, i32 %130, i32 range(i32 -2147483648, 32) 1, i32 0)
  %133 = zext i32 %132 to i64
  %134 = shl nuw i64 %133, 32
  %135 = zext i32 %131 to i64
  %136 = or disjoint i64 %134, %135
  %137 = select i1 %27, i64 0, i64 %136
  %138 = add nsw i64 %137, %127
  %139 = trunc i64 %138 to i32
  %140 = lshr i64 %138, 32
  %141 = trunc nuw i64 %140 to i32
  %142 = tail call i32 @llvm.nvvm.shfl.sync.up.i32(i32 -1, i32 %139, i32 range(i32 -2147483648, 32) 2, i32 0)
  %143 = tail call i32 @llvm.nvvm.shfl.sync.up.i32(i32 -1, i32 %141, i32 range(i32 -2147483648, 32) 2, i32 0)
  %144 = zext i32 %143 to i64
  %145 = shl nuw i64 %144, 32
  %146 = zext i32 %142 to i64
  %147 = or disjoint i64 %145, %146
  %148 = select i1 %28, i64 0, i64 %147
  %149 = add nsw i64 %148, %138
  %150 = trunc i64 %149 to i32
  %151 = lshr i64 %149, 32
  %152 = trunc nuw i64 %151 to i32
  %153 = tail call i32 @llvm.nvvm.shfl.sync.up.i32(i32 -1, i32 %150, i32 range(i32 -2147483648, 32) 4, i32 0)
  %154 = tail call i32 @llvm.nvvm.shfl.sync.up.i32(i32 -1, i32 %152, i32 range(i32 -2147483648, 32) 4, i32 0)
  %155 = zext i32 %154 to i64
  %156 = shl nuw i64 %155, 32
  %157 = zext i32 %153 to i64
  %158 = or disjoint i64 %156, %157
  %159 = select i1 %29, i64 0, i64 %158
  %160 = add nsw i64 %159, %149
  %161 = trunc i64 %160 to i32
  %162 = lshr i64 %160, 32
  %163 = trunc nuw i64 %162 to i32
  %164 = tail call i32 @llvm.nvvm.shfl.sync.up.i32(i32 -1, i32 %161, i32 range(i32 -2147483648, 32) 8, i32 0)
  %165 = tail call i32 @llvm.nvvm.shfl.sync.up.i32(i32 -1, i32 %163, i32 range(i32 -2147483648, 32) 8, i32 0)
  %166 = zext i32 %165 to i64
  %167 = shl nuw i64 %166, 32
  %168 = zext i32 %164 to i64
  %169 = or disjoint i64 %167, %168
  %170 = select i1 %30, i64 0, i64 %169
  %171 = add nsw i64 %170, %160
  %172 = trunc i64 %171 to i32
  %173 = lshr i64 %171, 32
  %174 = trunc nuw i64 %173 to i32
  %175 = tail call i32 @llvm.nvvm.shfl.sync.up.i32(i32 -1, i32 %172, i32 range(i32 -2147483648, 32) 16, i32 0)
  %176 = tail call i32 @llvm.nvvm.shfl.sync.up.i32(i32 -1, i32 %174, i32 range(i32 -2147483648, 32) 16, i32 0)
  %177 = zext i32 %176 to i64
  %178 = shl nuw i64 %177, 32
  %179 = zext i32 %175 to i64
  %180 = or disjoint i64 %178, %179
  %181 = select i1 %31, i64 0, i64 %180
  %182 = add nsw i64 %181, %171
  %183 = sub nsw i64 %182, %127
  %184 = trunc i64 %183 to i32
  %185 = lshr i64 %183, 32
  %186 = trunc nuw i64 %185 to i32
  %187 = tail call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 -1, i32 %184, i32 range(i32 -1, 32) %6, i32 31)
  %188 = tail call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 -1, i32 %186, i32 range(i32 -1, 32) %6, i32 31)
  %189 = zext i32 %188 to i64
  %190 = shl nuw i64 %189, 32
  %191 = zext i32 %187 to i64
  %192 = or disjoint i64 %190, %191
  %193 = trunc i64 %182 to i32
  %194 = lshr i64 %182, 32
  %195 = trunc nuw i64 %194 to i32
  %196 = tail call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 -1, i32 %193, i32 range(i32 -1, 32) %25, i32 31)
  %197 = tail call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 -1, i32 %195, i32 range(i32 -1, 32) %25, i32 31)
  %198 = sub i64 %36, %66
  %199 = add i64 %198, %121
  %200 = add i64 %199, %192
  %201 = zext i32 %197 to i64
  %202 = shl nuw i64 %201, 32
  %203 = zext i32 %196 to i64
  %204 = or disjoint i64 %202, %203
  br i1 %39, label %205, label %208

205:
  %206 = sext i32 %38 to i64
  %207 = getelementptr inbounds i64, ptr %12, i64 %206
  store i64 %200, ptr %207, align 8, !tbaa !7
  br label %208

208:
  %209 = add nsw i64 %200, %46
  br i1 %48, label %210, label %213

210:
  %211 = sext i32 %47 to i64
  %212 = getelementptr inbounds i64, ptr %12, i64 %211
  store i64 %209, ptr %212, align 8, !tbaa !7
  br label %213

213:
  br i1 %58, label %214, label %218

214:
  %215 = add nsw i64 %209, %55
  %216 = sext i32 %57 to i64
  %217 = getelementptr inbounds i64, ptr %12, i64 %216
  store i64 %215, ptr %217, align 8, !tbaa !7
  br label %218

218:
  %219 = add nsw i64 %204, %36
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %220 = add i32 %37, %26
  %221 = icmp slt i32 %220, %3
  br i1 %221, label %35, label %32, !llvm.loop !9

222:
  %223 = getelementptr inbounds nuw i64, ptr %2, i64 %8
  store i64 %33, ptr %223, align 8, !tbaa !7
  br label %224

224:
  ret void
}

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #2

declare i32 @llvm.nvvm.shfl.sync.up.i32(i32, i32, i32, i32) #3

declare i32 @llvm.nvvm.shfl.sync.idx.i32(i32, i32, i32, i32) #3

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nounwind }
attributes #3 = { convergent nocallback nounwind memory(inaccessiblemem: readwrite) }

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
!8 = !{!"long long", !5, i64 0}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
