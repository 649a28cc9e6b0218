; ModuleID = 'bfs_frontier.cu'
source_filename = "bfs_frontier.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define dso_local ptx_kernel void @bfs_frontier(ptr noalias noundef readonly captures(none) %0, ptr noalias noundef readonly captures(none) %1, ptr noalias noundef readonly captures(none) %2, i32 noundef %3, ptr noundef readonly captures(none) %4, ptr noundef captures(none) %5, ptr noundef captures(none) %6, ptr noundef writeonly captures(none) %7, i32 noundef %8, ptr noundef captures(none) %9) local_unnamed_addr #0 {
  %11 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %12 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %13 = mul i32 %11, %12
  %14 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %15 = add i32 %13, %14
  %16 = and i32 %14, 31
  %17 = icmp slt i32 %15, %3
  br i1 %17, label %18, label %29

18:
  %19 = sext i32 %15 to i64
  %20 = getelementptr inbounds i32, ptr %2, i64 %19
  %21 = load i32, ptr %20, align 4, !tbaa !3
  %22 = zext i32 %21 to i64
  %23 = getelementptr inbounds nuw i32, ptr %0, i64 %22
  %24 = load i32, ptr %23, align 4, !tbaa !3
  %25 = add i32 %21, 1
  %26 = zext i32 %25 to i64
  %27 = getelementptr inbounds nuw i32, ptr %0, i64 %26
  %28 = load i32, ptr %27, align 4, !tbaa !3
  br label %29

29:
  %30 = phi i32 [ %28, %18 ], [ 0, %10 ]
  %31 = phi i32 [ %24, %18 ], [ 0, %10 ]
  %32 = phi i32 [ %21, %18 ], [ 0, %10 ]
  br label %33

33:
  %34 = phi i32 [ %31, %29 ], [ %81, %80 ]
  %35 = phi i32 [ 0, %29 ], [ %82, %80 ]
  %36 = sub nsw i32 %30, %34
  %37 = icmp sgt i32 %36, 15
  %38 = tail call i32 @llvm.nvvm.vote.ballot.sync(i32 -1, i1 %37)
  %39 = icmp eq i32 %38, 0
  br i1 %39, label %80, label %40

40:
  %41 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %38, i1 true)
  %42 = tail call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 -1, i32 %32, i32 range(i32 0, 32) %41, i32 31)
  %43 = tail call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 -1, i32 %34, i32 range(i32 0, 32) %41, i32 31)
  %44 = tail call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 -1, i32 %30, i32 range(i32 0, 32) %41, i32 31)
  %45 = add nsw i32 %43, %16
  %46 = icmp slt i32 %45, %44
  br i1 %46, label %51, label %47

47:
  %48 = phi i32 [ %35, %40 ], [ %77, %75 ]
  %49 = icmp eq i32 %16, %41
  %50 = select i1 %49, i32 %30, i32 %34
  br label %80

51:
  %52 = phi i32 [ %77, %75 ], [ %35, %40 ]
  %53 = phi i32 [ %78, %75 ], [ %45, %40 ]
  %54 = sext i32 %53 to i64
  %55 = getelementptr inbounds i32, ptr %1, i64 %54
  %56 = load i32, ptr %55, align 4, !tbaa !3
  %57 = and i32 %56, 31
  %58 = shl nuw i32 1, %57
  %59 = lshr i32 %56, 5
  %60 = zext nneg i32 %59 to i64
  %61 = getelementptr inbounds nuw i32, ptr %4, i64 %60
  %62 = load i32, ptr %61, align 4, !tbaa !3
  %63 = and i32 %58, %62
  %64 = icmp eq i32 %63, 0
  br i1 %64, label %65, label %75

65:
  %66 = zext i32 %56 to i64
  %67 = getelementptr inbounds nuw i32, ptr %6, i64 %66
  %68 = atomicrmw umin ptr %67, i32 %42 syncscope("device") monotonic, align 4
  %69 = getelementptr inbounds nuw i32, ptr %5, i64 %60
  %70 = atomicrmw or ptr %69, i32 %58 syncscope("device") monotonic, align 4
  %71 = and i32 %70, %58
  %72 = icmp eq i32 %71, 0
  br i1 %72, label %73, label %75

73:
  %74 = getelementptr inbounds nuw i32, ptr %7, i64 %66
  store i32 %8, ptr %74, align 4, !tbaa !3
  br label %75

75:
  %76 = phi i32 [ 1, %73 ], [ 0, %51 ], [ 0, %65 ]
  %77 = add i32 %76, %52
  %78 = add nsw i32 %53, 32
  %79 = icmp slt i32 %78, %44
  br i1 %79, label %51, label %47, !llvm.loop !7

80:
  %81 = phi i32 [ %50, %47 ], [ %34, %33 ]
  %82 = phi i32 [ %48, %47 ], [ %35, %33 ]
  br i1 %39, label %83, label %33

83:
  %84 = icmp slt i32 %81, %30
  br i1 %84, label %85, label %121

85:
  %86 = sub i32 %30, %81
  %87 = add i32 %81, 1
  %88 = and i32 %86, 1
  %89 = icmp eq i32 %88, 0
  br i1 %89, label %116, label %90

90:
  %91 = sext i32 %81 to i64
  %92 = getelementptr inbounds i32, ptr %1, i64 %91
  %93 = load i32, ptr %92, align 4, !tbaa !3
  %94 = and i32 %93, 31
  %95 = shl nuw i32 1, %94
  %96 = lshr i32 %93, 5
  %97 = zext nneg i32 %96 to i64
  %98 = getelementptr inbounds nuw i32, ptr %4, i64 %97
  %99 = load i32, ptr %98, align 4, !tbaa !3
  %100 = and i32 %95, %99
  %101 = icmp eq i32 %100, 0
  br i1 %101, label %102, label %112

102:
  %103 = zext i32 %93 to i64
  %104 = getelementptr inbounds nuw i32, ptr %6, i64 %103
  %105 = atomicrmw umin ptr %104, i32 %32 syncscope("device") monotonic, align 4
  %106 = getelementptr inbounds nuw i32, ptr %5, i64 %97
  %107 = atomicrmw or ptr %106, i32 %95 syncscope("device") monotonic, align 4
  %108 = and i32 %107, %95
  %109 = icmp eq i32 %108, 0
  br i1 %109, label %110, label %112

110:
  %111 = getelementptr inbounds nuw i32, ptr %7, i64 %103
  store i32 %8, ptr %111, align 4, !tbaa !3
  br label %112

112:
  %113 = phi i32 [ 1, %110 ], [ 0, %90 ], [ 0, %102 ]
  %114 = add i32 %113, %82
  %115 = add nsw i32 %81, 1
  br label %116

116:
  %117 = phi i32 [ poison, %85 ], [ %114, %112 ]
  %118 = phi i32 [ %82, %85 ], [ %114, %112 ]
  %119 = phi i32 [ %81, %85 ], [ %115, %112 ]
  %120 = icmp eq i32 %30, %87
  br i1 %120, label %121, label %125

121:
  %122 = phi i32 [ %82, %83 ], [ %117, %116 ], [ %176, %174 ]
  %123 = icmp ne i32 %122, 0
  %124 = tail call i1 @llvm.nvvm.vote.any.sync(i32 -1, i1 %123)
  br i1 %124, label %179, label %184

125:
  %126 = phi i32 [ %176, %174 ], [ %118, %116 ]
  %127 = phi i32 [ %177, %174 ], [ %119, %116 ]
  %128 = sext i32 %127 to i64
  %129 = getelementptr inbounds i32, ptr %1, i64 %128
  %130 = load i32, ptr %129, align 4, !tbaa !3
  %131 = and i32 %130, 31
  %132 = shl nuw i32 1, %131
  %133 = lshr i32 %130, 5
  %134 = zext nneg i32 %133 to i64
  %135 = getelementptr inbounds nuw i32, ptr %4, i64 %134
  %136 = load i32, ptr %135, align 4, !tbaa !3
  %137 = and i32 %132, %136
  %138 = icmp eq i32 %137, 0
  br i1 %138, label %139, label %149

139:
  %140 = zext i32 %130 to i64
  %141 = getelementptr inbounds nuw i32, ptr %6, i64 %140
  %142 = atomicrmw umin ptr %141, i32 %32 syncscope("device") monotonic, align 4
  %143 = getelementptr inbounds nuw i32, ptr %5, i64 %134
  %144 = atomicrmw or ptr %143, i32 %132 syncscope("device") monotonic, align 4
  %145 = and i32 %144, %132
  %146 = icmp eq i32 %145, 0
  br i1 %146, label %147, label %149

147:
  %148 = getelementptr inbounds nuw i32, ptr %7, i64 %140
  store i32 %8, ptr %148, align 4, !tbaa !3
  br label %149

149:
  %150 = phi i32 [ 1, %147 ], [ 0, %125 ], [ 0, %139 ]
  %151 = add i32 %150, %126
  %152 = sext i32 %127 to i64
  %153 = getelementptr i32, ptr %1, i64 %152
  %154 = getelementptr i8, ptr %153, i64 4
  %155 = load i32, ptr %154, align 4, !tbaa !3
  %156 = and i32 %155, 31
  %157 = shl nuw i32 1, %156
  %158 = lshr i32 %155, 5
  %159 = zext nneg i32 %158 to i64
  %160 = getelementptr inbounds nuw i32, ptr %4, i64 %159
  %161 = load i32, ptr %160, align 4, !tbaa !3
  %162 = and i32 %157, %161
  %163 = icmp eq i32 %162, 0
  br i1 %163, label %164, label %174

164:
  %165 = zext i32 %155 to i64
  %166 = getelementptr inbounds nuw i32, ptr %6, i64 %165
  %167 = atomicrmw umin ptr %166, i32 %32 syncscope("device") monotonic, align 4
  %168 = getelementptr inbounds nuw i32, ptr %5, i64 %159
  %169 = atomicrmw or ptr %168, i32 %157 syncscope("device") monotonic, align 4
  %170 = and i32 %169, %157
  %171 = icmp eq i32 %170, 0
  br i1 %171, label %172, label %174

172:
  %173 = getelementptr inbounds nuw i32, ptr %7, i64 %165
  store i32 %8, ptr %173, align 4, !tbaa !3
  br label %174

174:
  %175 = phi i32 [ 1, %172 ], [ 0, %149 ], [ 0, %164 ]
  %176 = add i32 %175, %151
  %177 = add nsw i32 %127, 2
  %178 = icmp eq i32 %177, %30
  br i1 %178, label %121, label %125, !llvm.loop !9

179:
  %180 = tail call i32 @llvm.nvvm.redux.sync.add(i32 %122, i32 -1)
  %181 = icmp eq i32 %16, 0
  br i1 %181, label %182, label %184

182:
  %183 = atomicrmw add ptr %9, i32 %180 syncscope("device") monotonic, align 4
  br label %184

184:
  ret void
}

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

declare i32 @llvm.nvvm.vote.ballot.sync(i32, i1) #2

declare i32 @llvm.cttz.i32(i32, i1 immarg) #1

declare i1 @llvm.nvvm.vote.any.sync(i32, i1) #2

declare i32 @llvm.nvvm.redux.sync.add(i32, i32) #2

declare i32 @llvm.nvvm.shfl.sync.idx.i32(i32, i32, i32, i32) #2

attributes #0 = { convergent mustprogress noinline norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nounwind memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1, !2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C++ TBAA"}
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.mustprogress"}
!9 = distinct !{!9, !8}
