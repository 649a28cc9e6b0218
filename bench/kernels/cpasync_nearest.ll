; ModuleID = 'cpasync_nearest.cu'
source_filename = "cpasync_nearest.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.float4 = type { float, float, float, float }

@_ZZ15cpasync_nearestE4tile = internal addrspace(3) global [2 x [32 x %struct.float4]] undef, align 16
@_ZZ15cpasync_nearestE5extra = internal addrspace(3) global [2 x [16 x float]] undef, align 4

define dso_local ptx_kernel void @cpasync_nearest(ptr noalias noundef readonly captures(none) %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, i32 noundef %4, ptr noalias noundef writeonly captures(none) %5, ptr noalias noundef writeonly captures(none) %6) local_unnamed_addr #0 {
  %8 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %10 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %11 = mul i32 %9, %10
  %12 = add i32 %11, %8
  %13 = add nsw i32 %4, 15
  %14 = sdiv i32 %13, 16
  %15 = icmp samesign ult i32 %8, 32
  br i1 %15, label %16, label %28

16:
  %17 = lshr i32 %8, 1
  %18 = icmp slt i32 %17, %4
  %19 = zext nneg i32 %8 to i64
  %20 = getelementptr inbounds nuw %struct.float4, ptr addrspacecast (ptr addrspace(3) @_ZZ15cpasync_nearestE4tile to ptr), i64 %19
  %21 = shl nuw nsw i32 %8, 2
  %22 = select i1 %18, i32 16, i32 0
  %23 = select i1 %18, i32 %21, i32 0
  %24 = zext nneg i32 %23 to i64
  %25 = getelementptr inbounds nuw float, ptr %2, i64 %24
  %26 = addrspacecast ptr %20 to ptr addrspace(3)
  %27 = addrspacecast ptr %25 to ptr addrspace(1)
  tail call void @llvm.nvvm.cp.async.cg.shared.global.16.s(ptr addrspace(3) %26, ptr addrspace(1) %27, i32 %22)
  br label %41

28:
  %29 = icmp samesign ult i32 %8, 48
  %30 = add nsw i32 %8, -32
  %31 = icmp slt i32 %30, %4
  %32 = select i1 %29, i1 %31, i1 false
  br i1 %32, label %33, label %41

33:
  %34 = zext nneg i32 %8 to i64
  %35 = getelementptr inbounds nuw float, ptr %3, i64 %34
  %36 = getelementptr inbounds i8, ptr %35, i64 -128
  %37 = addrspacecast ptr %36 to ptr addrspace(1)
  %38 = getelementptr float, ptr addrspacecast (ptr addrspace(3) @_ZZ15cpasync_nearestE5extra to ptr), i64 %34
  %39 = getelementptr i8, ptr %38, i64 -128
  %40 = addrspacecast ptr %39 to ptr addrspace(3)
  tail call void @llvm.nvvm.cp.async.ca.shared.global.4(ptr addrspace(3) %40, ptr addrspace(1) %37)
  br label %41

41:
  tail call void @llvm.nvvm.cp.async.commit.group()
  %42 = add nsw i32 %1, -1
  %43 = tail call noundef i32 @llvm.smin.i32(i32 %12, i32 %42)
  %44 = shl nsw i32 %43, 1
  %45 = sext i32 %44 to i64
  %46 = getelementptr inbounds %struct.float4, ptr %0, i64 %45
  %47 = load float, ptr %46, align 16, !tbaa !7
  %48 = getelementptr inbounds nuw i8, ptr %46, i64 4
  %49 = load float, ptr %48, align 4, !tbaa !7
  %50 = getelementptr inbounds nuw i8, ptr %46, i64 8
  %51 = load float, ptr %50, align 8, !tbaa !7
  %52 = getelementptr inbounds nuw i8, ptr %46, i64 12
  %53 = load float, ptr %52, align 4, !tbaa !7
  %54 = getelementptr i8, ptr %46, i64 16
  %55 = load float, ptr %54, align 16, !tbaa !7
  %56 = getelementptr i8, ptr %46, i64 20
  %57 = load float, ptr %56, align 4, !tbaa !7
  %58 = getelementptr i8, ptr %46, i64 24
  %59 = load float, ptr %58, align 8, !tbaa !7
  %60 = getelementptr i8, ptr %46, i64 28
  %61 = load float, ptr %60, align 4, !tbaa !7
  %62 = icmp sgt i32 %4, 0
  br i1 %62, label %63, label %73

63:
  %64 = icmp samesign ult i32 %8, 48
  %65 = add nsw i32 %8, -32
  %66 = zext nneg i32 %8 to i64
  %67 = getelementptr float, ptr addrspacecast (ptr addrspace(3) @_ZZ15cpasync_nearestE5extra to ptr), i64 %66
  %68 = getelementptr inbounds nuw float, ptr %3, i64 %66
  %69 = lshr i32 %8, 1
  %70 = getelementptr inbounds nuw %struct.float4, ptr addrspacecast (ptr addrspace(3) @_ZZ15cpasync_nearestE4tile to ptr), i64 %66
  %71 = shl nuw nsw i32 %8, 2
  %72 = tail call i32 @llvm.smax.i32(i32 %14, i32 1)
  br label %77

73:
  %74 = phi i32 [ -1, %41 ], [ %127, %126 ]
  %75 = phi float [ 0x47EFFFFFE0000000, %41 ], [ %128, %126 ]
  %76 = icmp slt i32 %12, %1
  br i1 %76, label %186, label %190

77:
  %78 = phi i32 [ %4, %63 ], [ %129, %126 ]
  %79 = phi float [ 0x47EFFFFFE0000000, %63 ], [ %128, %126 ]
  %80 = phi i32 [ -1, %63 ], [ %127, %126 ]
  %81 = phi i32 [ 0, %63 ], [ %84, %126 ]
  %82 = tail call i32 @llvm.smax.i32(i32 %78, i32 1)
  %83 = tail call i32 @llvm.umin.i32(i32 %82, i32 16)
  %84 = add nuw nsw i32 %81, 1
  %85 = icmp slt i32 %84, %14
  br i1 %85, label %86, label %117

86:
  %87 = shl nsw i32 %84, 4
  br i1 %15, label %88, label %102

88:
  %89 = or disjoint i32 %87, %69
  %90 = icmp slt i32 %89, %4
  %91 = and i32 %84, 1
  %92 = zext nneg i32 %91 to i64
  %93 = getelementptr inbounds nuw [32 x %struct.float4], ptr %70, i64 %92
  %94 = shl nsw i32 %84, 7
  %95 = or disjoint i32 %94, %71
  %96 = select i1 %90, i32 16, i32 0
  %97 = select i1 %90, i32 %95, i32 0
  %98 = zext nneg i32 %97 to i64
  %99 = getelementptr inbounds nuw float, ptr %2, i64 %98
  %100 = addrspacecast ptr %93 to ptr addrspace(3)
  %101 = addrspacecast ptr %99 to ptr addrspace(1)
  tail call void @llvm.nvvm.cp.async.cg.shared.global.16.s(ptr addrspace(3) %100, ptr addrspace(1) %101, i32 %96)
  br label %116

102:
  %103 = add nsw i32 %65, %87
  %104 = icmp slt i32 %103, %4
  %105 = select i1 %64, i1 %104, i1 false
  br i1 %105, label %106, label %116

106:
  %107 = and i32 %84, 1
  %108 = zext nneg i32 %107 to i64
  %109 = getelementptr [16 x float], ptr %67, i64 %108
  %110 = getelementptr i8, ptr %109, i64 -128
  %111 = zext nneg i32 %87 to i64
  %112 = getelementptr inbounds nuw float, ptr %68, i64 %111
  %113 = getelementptr inbounds i8, ptr %112, i64 -128
  %114 = addrspacecast ptr %110 to ptr addrspace(3)
  %115 = addrspacecast ptr %113 to ptr addrspace(1)
  tail call void @llvm.nvvm.cp.async.ca.shared.global.4(ptr addrspace(3) %114, ptr addrspace(1) %115)
  br label %116

116:
  tail call void @llvm.nvvm.cp.async.commit.group()
  tail call void @llvm.nvvm.cp.async.wait.group(i32 1)
  br label %118

117:
  tail call void @llvm.nvvm.cp.async.wait.group(i32 0)
  br label %118

118:
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %119 = shl nsw i32 %81, 4
  %120 = icmp sgt i32 %4, %119
  br i1 %120, label %121, label %126

121:
  %122 = and i32 %81, 1
  %123 = zext nneg i32 %122 to i64
  %124 = getelementptr inbounds nuw [32 x %struct.float4], ptr addrspacecast (ptr addrspace(3) @_ZZ15cpasync_nearestE4tile to ptr), i64 %123
  %125 = getelementptr inbounds nuw [16 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ15cpasync_nearestE5extra to ptr), i64 %123
  br label %131

126:
  %127 = phi i32 [ %80, %118 ], [ %182, %131 ]
  %128 = phi float [ %79, %118 ], [ %183, %131 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %129 = add i32 %78, -16
  %130 = icmp eq i32 %84, %72
  br i1 %130, label %73, label %77, !llvm.loop !9

131:
  %132 = phi float [ %79, %121 ], [ %183, %131 ]
  %133 = phi i32 [ %80, %121 ], [ %182, %131 ]
  %134 = phi i32 [ 0, %121 ], [ %184, %131 ]
  %135 = shl nuw nsw i32 %134, 1
  %136 = zext nneg i32 %135 to i64
  %137 = getelementptr inbounds nuw %struct.float4, ptr %124, i64 %136
  %138 = load float, ptr %137, align 16, !tbaa !7
  %139 = getelementptr inbounds nuw i8, ptr %137, i64 4
  %140 = load float, ptr %139, align 4, !tbaa !7
  %141 = getelementptr inbounds nuw i8, ptr %137, i64 8
  %142 = load float, ptr %141, align 8, !tbaa !7
  %143 = getelementptr inbounds nuw i8, ptr %137, i64 12
  %144 = load float, ptr %143, align 4, !tbaa !7
  %145 = getelementptr inbounds nuw i8, ptr %137, i64 16
  %146 = load float, ptr %145, align 16, !tbaa !7
  %147 = getelementptr inbounds nuw i8, ptr %137, i64 20
  %148 = load float, ptr %147, align 4, !tbaa !7
  %149 = getelementptr inbounds nuw i8, ptr %137, i64 24
  %150 = load float, ptr %149, align 8, !tbaa !7
  %151 = getelementptr inbounds nuw i8, ptr %137, i64 28
  %152 = load float, ptr %151, align 4, !tbaa !7
  %153 = fsub contract float %47, %138
  %154 = fsub contract float %49, %140
  %155 = fsub contract float %51, %142
  %156 = fsub contract float %53, %144
  %157 = fsub contract float %55, %146
  %158 = fsub contract float %57, %148
  %159 = fsub contract float %59, %150
  %160 = fsub contract float %61, %152
  %161 = zext nneg i32 %134 to i64
  %162 = getelementptr inbounds nuw float, ptr %125, i64 %161
  %163 = load float, ptr %162, align 4, !tbaa !7
  %164 = fmul contract float %153, %153
  %165 = fadd contract float %163, %164
  %166 = fmul contract float %154, %154
  %167 = fadd contract float %165, %166
  %168 = fmul contract float %155, %155
  %169 = fadd contract float %167, %168
  %170 = fmul contract float %156, %156
  %171 = fadd contract float %169, %170
  %172 = fmul contract float %157, %157
  %173 = fadd contract float %171, %172
  %174 = fmul contract float %158, %158
  %175 = fadd contract float %173, %174
  %176 = fmul contract float %159, %159
  %177 = fadd contract float %175, %176
  %178 = fmul contract float %160, %160
  %179 = fadd contract float %177, %178
  %180 = fcmp contract olt float %179, %132
  %181 = add nuw nsw i32 %134, %119
  %182 = select i1 %180, i32 %181, i32 %133
  %183 = select i1 %180, float %179, float %132
  %184 = add nuw nsw i32 %134, 1
  %185 = icmp eq i32 %184, %83
  br i1 %185, label %126, label %131, !llvm.loop !11

186:
  %187 = sext i32 %12 to i64
  %188 = getelementptr inbounds float, ptr %6, i64 %187
  %189 = getelementptr inbounds i32, ptr %5, i64 %187
  store i32 %74, ptr %189, align 4, !tbaa !3
  store float %75, ptr %188, align 4, !tbaa !7
  br label %190

190:
  ret void
}

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #2

declare void @llvm.nvvm.cp.async.cg.shared.global.16.s(ptr addrspace(3) noalias writeonly, ptr addrspace(1) noalias readonly, i32) #3

declare void @llvm.nvvm.cp.async.ca.shared.global.4(ptr addrspace(3) noalias writeonly, ptr addrspace(1) noalias readonly) #3

declare void @llvm.nvvm.cp.async.commit.group() #4

declare void @llvm.nvvm.cp.async.wait.group(i32 immarg) #4

declare i32 @llvm.smin.i32(i32, i32) #5

declare i32 @llvm.smax.i32(i32, i32) #5

declare i32 @llvm.umin.i32(i32, i32) #5

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nounwind }
attributes #3 = { nocallback nounwind memory(argmem: readwrite) }
attributes #4 = { nounwind }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
!11 = distinct !{!11, !10}
