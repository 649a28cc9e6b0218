; ModuleID = 'transpose_batched.cu'
source_filename = "transpose_batched.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@_ZZ17transpose_batchedE4tile = internal unnamed_addr addrspace(3) global [32 x [33 x float]] undef, align 4

define dso_local ptx_kernel void @transpose_batched(ptr noalias noundef writeonly captures(none) %0, ptr noalias noundef readonly captures(none) %1, i32 noundef %2, i32 noundef %3, i64 noundef %4, i64 noundef %5) local_unnamed_addr #0 {
  %7 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.z()
  %8 = mul i32 %2, %7
  %9 = zext i32 %8 to i64
  %10 = mul i64 %4, %9
  %11 = getelementptr inbounds nuw float, ptr %1, i64 %10
  %12 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %13 = shl i32 %12, 5
  %14 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %15 = add i32 %13, %14
  %16 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %17 = shl nuw nsw i32 %16, 5
  %18 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %19 = add nuw nsw i32 %17, %18
  %20 = icmp slt i32 %15, %3
  %21 = sext i32 %15 to i64
  %22 = getelementptr float, ptr %11, i64 %21
  %23 = zext nneg i32 %14 to i64
  %24 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ17transpose_batchedE4tile to ptr), i64 %23
  %25 = icmp slt i32 %19, %2
  %26 = select i1 %20, i1 %25, i1 false
  br i1 %26, label %27, label %34

27:
  %28 = zext nneg i32 %19 to i64
  %29 = mul i64 %4, %28
  %30 = getelementptr float, ptr %22, i64 %29
  %31 = load float, ptr %30, align 4, !tbaa !7
  %32 = zext nneg i32 %18 to i64
  %33 = getelementptr inbounds nuw [33 x float], ptr %24, i64 %32
  store float %31, ptr %33, align 4, !tbaa !7
  br label %34

34:
  br i1 %20, label %35, label %112

35:
  %36 = add nuw nsw i32 %19, 4
  %37 = icmp slt i32 %36, %2
  br i1 %37, label %38, label %46

38:
  %39 = zext nneg i32 %36 to i64
  %40 = mul i64 %4, %39
  %41 = getelementptr float, ptr %22, i64 %40
  %42 = load float, ptr %41, align 4, !tbaa !7
  %43 = zext nneg i32 %18 to i64
  %44 = getelementptr inbounds nuw [33 x float], ptr %24, i64 %43
  %45 = getelementptr inbounds nuw i8, ptr %44, i64 528
  store float %42, ptr %45, align 4, !tbaa !7
  br label %46

46:
  %47 = add nuw nsw i32 %19, 8
  %48 = icmp slt i32 %47, %2
  br i1 %48, label %49, label %57

49:
  %50 = zext nneg i32 %47 to i64
  %51 = mul i64 %4, %50
  %52 = getelementptr float, ptr %22, i64 %51
  %53 = load float, ptr %52, align 4, !tbaa !7
  %54 = zext nneg i32 %18 to i64
  %55 = getelementptr inbounds nuw [33 x float], ptr %24, i64 %54
  %56 = getelementptr inbounds nuw i8, ptr %55, i64 1056
  store float %53, ptr %56, align 4, !tbaa !7
  br label %57

57:
  %58 = add nuw nsw i32 %19, 12
  %59 = icmp slt i32 %58, %2
  br i1 %59, label %60, label %68

60:
  %61 = zext nneg i32 %58 to i64
  %62 = mul i64 %4, %61
  %63 = getelementptr float, ptr %22, i64 %62
  %64 = load float, ptr %63, align 4, !tbaa !7
  %65 = zext nneg i32 %18 to i64
  %66 = getelementptr inbounds nuw [33 x float], ptr %24, i64 %65
  %67 = getelementptr inbounds nuw i8, ptr %66, i64 1584
  store float %64, ptr %67, align 4, !tbaa !7
  br label %68

68:
  %69 = add nuw nsw i32 %19, 16
  %70 = icmp slt i32 %69, %2
  br i1 %70, label %71, label %79

71:
  %72 = zext nneg i32 %69 to i64
  %73 = mul i64 %4, %72
  %74 = getelementptr float, ptr %22, i64 %73
  %75 = load float, ptr %74, align 4, !tbaa !7
  %76 = zext nneg i32 %18 to i64
  %77 = getelementptr inbounds nuw [33 x float], ptr %24, i64 %76
  %78 = getelementptr inbounds nuw i8, ptr %77, i64 2112
  store float %75, ptr %78, align 4, !tbaa !7
  br label %79

79:
  %80 = add nuw nsw i32 %19, 20
  %81 = icmp slt i32 %80, %2
  br i1 %81, label %82, label %90

82:
  %83 = zext nneg i32 %80 to i64
  %84 = mul i64 %4, %83
  %85 = getelementptr float, ptr %22, i64 %84
  %86 = load float, ptr %85, align 4, !tbaa !7
  %87 = zext nneg i32 %18 to i64
  %88 = getelementptr inbounds nuw [33 x float], ptr %24, i64 %87
  %89 = getelementptr inbounds nuw i8, ptr %88, i64 2640
  store float %86, ptr %89, align 4, !tbaa !7
  br label %90

90:
  %91 = add nuw nsw i32 %19, 24
  %92 = icmp slt i32 %91, %2
  br i1 %92, label %93, label %101

93:
  %94 = zext nneg i32 %91 to i64
  %95 = mul i64 %4, %94
  %96 = getelementptr float, ptr %22, i64 %95
  %97 = load float, ptr %96, align 4, !tbaa !7
  %98 = zext nneg i32 %18 to i64
  %99 = getelementptr inbounds nuw [33 x float], ptr %24, i64 %98
  %100 = getelementptr inbounds nuw i8, ptr %99, i64 3168
  store float %97, ptr %100, align 4, !tbaa !7
  br label %101

101:
  %102 = add nuw nsw i32 %19, 28
  %103 = icmp slt i32 %102, %2
  br i1 %103, label %104, label %112

104:
  %105 = zext nneg i32 %102 to i64
  %106 = mul i64 %4, %105
  %107 = getelementptr float, ptr %22, i64 %106
  %108 = load float, ptr %107, align 4, !tbaa !7
  %109 = zext nneg i32 %18 to i64
  %110 = getelementptr inbounds nuw [33 x float], ptr %24, i64 %109
  %111 = getelementptr inbounds nuw i8, ptr %110, i64 3696
  store float %108, ptr %111, align 4, !tbaa !7
  br label %112

112:
  %113 = mul i32 %3, %7
  %114 = zext i32 %113 to i64
  %115 = mul i64 %5, %114
  %116 = getelementptr inbounds nuw float, ptr %0, i64 %115
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %117 = add nuw nsw i32 %17, %14
  %118 = add i32 %13, %18
  %119 = icmp slt i32 %117, %2
  %120 = getelementptr inbounds nuw [33 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ17transpose_batchedE4tile to ptr), i64 %23
  %121 = zext nneg i32 %117 to i64
  %122 = getelementptr float, ptr %116, i64 %121
  %123 = icmp slt i32 %118, %3
  %124 = and i1 %119, %123
  br i1 %124, label %125, label %132

125:
  %126 = zext nneg i32 %18 to i64
  %127 = getelementptr inbounds nuw float, ptr %120, i64 %126
  %128 = load float, ptr %127, align 4, !tbaa !7
  %129 = sext i32 %118 to i64
  %130 = mul i64 %5, %129
  %131 = getelementptr float, ptr %122, i64 %130
  store float %128, ptr %131, align 4, !tbaa !7
  br label %132

132:
  br i1 %119, label %133, label %210

133:
  %134 = add nsw i32 %118, 4
  %135 = icmp slt i32 %134, %3
  br i1 %135, label %136, label %144

136:
  %137 = zext nneg i32 %18 to i64
  %138 = getelementptr inbounds nuw float, ptr %120, i64 %137
  %139 = getelementptr inbounds nuw i8, ptr %138, i64 16
  %140 = load float, ptr %139, align 4, !tbaa !7
  %141 = sext i32 %134 to i64
  %142 = mul i64 %5, %141
  %143 = getelementptr float, ptr %122, i64 %142
  store float %140, ptr %143, align 4, !tbaa !7
  br label %144

144:
  %145 = add nsw i32 %118, 8
  %146 = icmp slt i32 %145, %3
  br i1 %146, label %147, label %155

147:
  %148 = zext nneg i32 %18 to i64
  %149 = getelementptr inbounds nuw float, ptr %120, i64 %148
  %150 = getelementptr inbounds nuw i8, ptr %149, i64 32
  %151 = load float, ptr %150, align 4, !tbaa !7
  %152 = sext i32 %145 to i64
  %153 = mul i64 %5, %152
  %154 = getelementptr float, ptr %122, i64 %153
  store float %151, ptr %154, align 4, !tbaa !7
  br label %155

155:
  %156 = add nsw i32 %118, 12
  %157 = icmp slt i32 %156, %3
  br i1 %157, label %158, label %166

158:
  %159 = zext nneg i32 %18 to i64
  %160 = getelementptr inbounds nuw float, ptr %120, i64 %159
  %161 = getelementptr inbounds nuw i8, ptr %160, i64 48
  %162 = load float, ptr %161, align 4, !tbaa !7
  %163 = sext i32 %156 to i64
  %164 = mul i64 %5, %163
  %165 = getelementptr float, ptr %122, i64 %164
  store float %162, ptr %165, align 4, !tbaa !7
  br label %166

166:
  %167 = add nsw i32 %118, 16
  %168 = icmp slt i32 %167, %3
  br i1 %168, label %169, label %177

169:
  %170 = zext nneg i32 %18 to i64
  %171 = getelementptr inbounds nuw float, ptr %120, i64 %170
  %172 = getelementptr inbounds nuw i8, ptr %171, i64 64
  %173 = load float, ptr %172, align 4, !tbaa !7
  %174 = sext i32 %167 to i64
  %175 = mul i64 %5, %174
  %176 = getelementptr float, ptr %122, i64 %175
  store float %173, ptr %176, align 4, !tbaa !7
  br label %177

177:
  %178 = add nsw i32 %118, 20
  %179 = icmp slt i32 %178, %3
  br i1 %179, label %180, label %188

180:
  %181 = zext nneg i32 %18 to i64
  %182 = getelementptr inbounds nuw float, ptr %120, i64 %181
  %183 = getelementptr inbounds nuw i8, ptr %182, i64 80
  %184 = load float, ptr %183, align 4, !tbaa !7
  %185 = sext i32 %178 to i64
  %186 = mul i64 %5, %185
  %187 = getelementptr float, ptr %122, i64 %186
  store float %184, ptr %187, align 4, !tbaa !7
  br label %188

188:
  %189 = add nsw i32 %118, 24
  %190 = icmp slt i32 %189, %3
  br i1 %190, label %191, label %199

191:
  %192 = zext nneg i32 %18 to i64
  %193 = getelementptr inbounds nuw float, ptr %120, i64 %192
  %194 = getelementptr inbounds nuw i8, ptr %193, i64 96
  %195 = load float, ptr %194, align 4, !tbaa !7
  %196 = sext i32 %189 to i64
  %197 = mul i64 %5, %196
  %198 = getelementptr float, ptr %122, i64 %197
  store float %195, ptr %198, align 4, !tbaa !7
  br label %199

199:
  %200 = add nsw i32 %118, 28
  %201 = icmp slt i32 %200, %3
  br i1 %201, label %202, label %210

202:
  %203 = zext nneg i32 %18 to i64
  %204 = getelementptr inbounds nuw float, ptr %120, i64 %203
  %205 = getelementptr inbounds nuw i8, ptr %204, i64 112
  %206 = load float, ptr %205, align 4, !tbaa !7
  %207 = sext i32 %200 to i64
  %208 = mul i64 %5, %207
  %209 = getelementptr float, ptr %122, i64 %208
  store float %206, ptr %209, align 4, !tbaa !7
  br label %210

210:
  ret void
}

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #1

declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.z() #1

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y() #1

declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #2

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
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
