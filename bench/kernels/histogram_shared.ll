; ModuleID = 'histogram_shared.cu'
source_filename = "histogram_shared.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.uint4 = type { i32, i32, i32, i32 }

@_ZZ16histogram_sharedE5local = internal addrspace(3) global [3 x [256 x i32]] undef, align 4

define dso_local ptx_kernel void @histogram_shared(ptr noalias noundef readonly captures(none) %0, i32 noundef %1, ptr noalias noundef captures(none) %2) local_unnamed_addr #0 {
  %4 = tail call range(i32 0, 96) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %5 = and i32 %4, 31
  %6 = lshr i32 %4, 5
  %7 = zext nneg i32 %6 to i64
  %8 = getelementptr inbounds nuw [256 x i32], ptr addrspacecast (ptr addrspace(3) @_ZZ16histogram_sharedE5local to ptr), i64 %7
  %9 = zext nneg i32 %5 to i64
  %10 = getelementptr inbounds nuw i32, ptr %8, i64 %9
  store i32 0, ptr %10, align 4, !tbaa !3
  %11 = or disjoint i32 %5, 32
  %12 = zext nneg i32 %11 to i64
  %13 = getelementptr inbounds nuw i32, ptr %8, i64 %12
  store i32 0, ptr %13, align 4, !tbaa !3
  %14 = or disjoint i32 %5, 64
  %15 = zext nneg i32 %14 to i64
  %16 = getelementptr inbounds nuw i32, ptr %8, i64 %15
  store i32 0, ptr %16, align 4, !tbaa !3
  %17 = or i32 %4, 96
  %18 = zext nneg i32 %17 to i64
  %19 = getelementptr inbounds nuw i32, ptr %8, i64 %18
  store i32 0, ptr %19, align 4, !tbaa !3
  %20 = or disjoint i32 %5, 128
  %21 = zext nneg i32 %20 to i64
  %22 = getelementptr inbounds nuw i32, ptr %8, i64 %21
  store i32 0, ptr %22, align 4, !tbaa !3
  %23 = or disjoint i32 %5, 160
  %24 = zext nneg i32 %23 to i64
  %25 = getelementptr inbounds nuw i32, ptr %8, i64 %24
  store i32 0, ptr %25, align 4, !tbaa !3
  %26 = or disjoint i32 %5, 192
  %27 = zext nneg i32 %26 to i64
  %28 = getelementptr inbounds nuw i32, ptr %8, i64 %27
  store i32 0, ptr %28, align 4, !tbaa !3
  %29 = or i32 %4, 224
  %30 = zext nneg i32 %29 to i64
  %31 = getelementptr inbounds nuw i32, ptr %8, i64 %30
  store i32 0, ptr %31, align 4, !tbaa !3
  tail call void @llvm.nvvm.bar.warp.sync(i32 -1)
  %32 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %33 = tail call range(i32 1, 97) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %34 = mul i32 %32, %33
  %35 = add i32 %34, %4
  %36 = lshr i32 %1, 4
  %37 = and i32 %36, 268435454
  %38 = icmp ult i32 %35, %37
  br i1 %38, label %39, label %42

39:
  %40 = tail call i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %41 = mul i32 %40, %33
  br label %47

42:
  %43 = shl nuw i32 %37, 4
  %44 = add i32 %43, %35
  %45 = icmp ult i32 %44, %1
  %46 = tail call i32 @llvm.nvvm.vote.ballot.sync(i32 -1, i1 %45)
  br i1 %45, label %132, label %147

47:
  %48 = phi i32 [ %35, %39 ], [ %130, %47 ]
  %49 = zext nneg i32 %48 to i64
  %50 = getelementptr inbounds nuw %struct.uint4, ptr %0, i64 %49
  %51 = load i32, ptr %50, align 16, !tbaa !3
  %52 = getelementptr inbounds nuw i8, ptr %50, i64 4
  %53 = load i32, ptr %52, align 4, !tbaa !3
  %54 = getelementptr inbounds nuw i8, ptr %50, i64 8
  %55 = load i32, ptr %54, align 8, !tbaa !3
  %56 = getelementptr inbounds nuw i8, ptr %50, i64 12
  %57 = load i32, ptr %56, align 4, !tbaa !3
  %58 = and i32 %51, 255
  %59 = zext nneg i32 %58 to i64
  %60 = getelementptr inbounds nuw i32, ptr %8, i64 %59
  %61 = atomicrmw add ptr %60, i32 1 syncscope("device") monotonic, align 4
  %62 = lshr i32 %51, 8
  %63 = and i32 %62, 255
  %64 = zext nneg i32 %63 to i64
  %65 = getelementptr inbounds nuw i32, ptr %8, i64 %64
  %66 = atomicrmw add ptr %65, i32 1 syncscope("device") monotonic, align 4
  %67 = lshr i32 %51, 16
  %68 = and i32 %67, 255
  %69 = zext nneg i32 %68 to i64
  %70 = getelementptr inbounds nuw i32, ptr %8, i64 %69
  %71 = atomicrmw add ptr %70, i32 1 syncscope("device") monotonic, align 4
  %72 = lshr i32 %51, 24
  %73 = zext nneg i32 %72 to i64
  %74 = getelementptr inbounds nuw i32, ptr %8, i64 %73
  %75 = atomicrmw add ptr %74, i32 1 syncscope("device") monotonic, align 4
  %76 = and i32 %53, 255
  %77 = zext nneg i32 %76 to i64
  %78 = getelementptr inbounds nuw i32, ptr %8, i64 %77
  %79 = atomicrmw add ptr %78, i32 1 syncscope("device") monotonic, align 4
  %80 = lshr i32 %53, 8
  %81 = and i32 %80, 255
  %82 = zext nneg i32 %81 to i64
  %83 = getelementptr inbounds nuw i32, ptr %8, i64 %82
  %84 = atomicrmw add ptr %83, i32 1 syncscope("device") monotonic, align 4
  %85 = lshr i32 %53, 16
  %86 = and i32 %85, 255
  %87 = zext nneg i32 %86 to i64
  %88 = getelementptr inbounds nuw i32, ptr %8, i64 %87
  %89 = atomicrmw add ptr %88, i32 1 syncscope("device") monotonic, align 4
  %90 = lshr i32 %53, 24
  %91 = zext nneg i32 %90 to i64
  %92 = getelementptr inbounds nuw i32, ptr %8, i64 %91
  %93 = atomicrmw add ptr %92, i32 1 syncscope("device") monotonic, align 4
  %94 = and i32 %55, 255
  %95 = zext nneg i32 %94 to i64
  %96 = getelementptr inbounds nuw i32, ptr %8, i64 %95
  %97 = atomicrmw add ptr %96, i32 1 syncscope("device") monotonic, align 4
  %98 = lshr i32 %55, 8
  %99 = and i32 %98, 255
  %100 = zext nneg i32 %99 to i64
  %101 = getelementptr inbounds nuw i32, ptr %8, i64 %100
  %102 = atomicrmw add ptr %101, i32 1 syncscope("device") monotonic, align 4
  %103 = lshr i32 %55, 16
  %104 = and i32 %103, 255
  %105 = zext nneg i32 %104 to i64
  %106 = getelementptr inbounds nuw i32, ptr %8, i64 %105
  %107 = atomicrmw add ptr %106, i32 1 syncscope("device") monotonic, align 4
  %108 = lshr i32 %55, 24
  %109 = zext nneg i32 %108 to i64
  %110 = getelementptr inbounds nuw i32, ptr %8, i64 %109
  %111 = atomicrmw add ptr %110, i32 1 syncscope("device") monotonic, align 4
  %112 = and i32 %57, 255
  %113 = zext nneg i32 %112 to i64
  %114 = getelementptr inbounds nuw i32, ptr %8, i64 %113
  %115 = atomicrmw add ptr %114, i32 1 syncscope("device") monotonic, align 4
  %116 = lshr i32 %57, 8
  %117 = and i32 %116, 255
  %118 = zext nneg i32 %117 to i64
  %119 = getelementptr inbounds nuw i32, ptr %8, i64 %118
  %120 = atomicrmw add ptr %119, i32 1 syncscope("device") monotonic, align 4
  %121 = lshr i32 %57, 16
  %122 = and i32 %121, 255
  %123 = zext nneg i32 %122 to i64
  %124 = getelementptr inbounds nuw i32, ptr %8, i64 %123
  %125 = atomicrmw add ptr %124, i32 1 syncscope("device") monotonic, align 4
  %126 = lshr i32 %57, 24
  %127 = zext nneg i32 %126 to i64
  %128 = getelementptr inbounds nuw i32, ptr %8, i64 %127
  %129 = atomicrmw add ptr %128, i32 1 syncscope("device") monotonic, align 4
  %130 = add i32 %48, %41
  %131 = icmp ult i32 %130, %37
  br i1 %131, label %47, label %42, !llvm.loop !7

132:
  %133 = zext i32 %44 to i64
  %134 = getelementptr inbounds nuw i8, ptr %0, i64 %133
  %135 = load i8, ptr %134, align 1, !tbaa !9
  %136 = zext i8 %135 to i32
  %137 = tail call i32 @llvm.nvvm.match.any.sync.i32(i32 %46, i32 %136)
  %138 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %137, i1 true)
  %139 = icmp ne i32 %137, 0
  %140 = icmp eq i32 %138, %5
  %141 = select i1 %139, i1 %140, i1 false
  br i1 %141, label %142, label %147

142:
  %143 = tail call range(i32 1, 33) i32 @llvm.ctpop.i32(i32 %137)
  %144 = zext i8 %135 to i64
  %145 = getelementptr inbounds nuw i32, ptr %8, i64 %144
  %146 = atomicrmw add ptr %145, i32 %143 syncscope("device") monotonic, align 4
  br label %147

147:
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br label %148

148:
  %149 = phi i32 [ %4, %147 ], [ %165, %164 ]
  %150 = zext nneg i32 %149 to i64
  %151 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ16histogram_sharedE5local to ptr), i64 %150
  %152 = load i32, ptr %151, align 4, !tbaa !3
  %153 = getelementptr inbounds nuw i8, ptr %151, i64 1024
  %154 = load i32, ptr %153, align 4, !tbaa !3
  %155 = add i32 %154, %152
  %156 = getelementptr inbounds nuw i8, ptr %151, i64 2048
  %157 = load i32, ptr %156, align 4, !tbaa !3
  %158 = add i32 %157, %155
  %159 = icmp eq i32 %158, 0
  br i1 %159, label %164, label %161

160:
  ret void

161:
  %162 = getelementptr inbounds nuw i32, ptr %2, i64 %150
  %163 = atomicrmw add ptr %162, i32 %158 syncscope("device") monotonic, align 4
  br label %164

164:
  %165 = add nuw nsw i32 %149, %33
  %166 = icmp samesign ult i32 %165, 256
  br i1 %166, label %148, label %160, !llvm.loop !10
}

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

declare noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x() #1

declare i32 @llvm.nvvm.vote.ballot.sync(i32, i1) #2

declare i32 @llvm.nvvm.match.any.sync.i32(i32, i32) #2

declare i32 @llvm.cttz.i32(i32, i1 immarg) #1

declare i32 @llvm.ctpop.i32(i32) #3

declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #4

declare void @llvm.nvvm.bar.warp.sync(i32) #4

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "nvvm.maxntid"="96" "nvvm.minctasm"="2" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nounwind memory(inaccessiblemem: readwrite) }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { convergent nocallback nounwind }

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
!9 = !{!5, !5, i64 0}
!10 = distinct !{!10, !8}
