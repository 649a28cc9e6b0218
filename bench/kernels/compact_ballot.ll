; ModuleID = 'compact_ballot.cu'
source_filename = "compact_ballot.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@_ZZ14compact_ballotE9warpCount = internal unnamed_addr addrspace(3) global [32 x i32] undef, align 4

define dso_local ptx_kernel void @compact_ballot(ptr noalias noundef readonly captures(none) %0, ptr noalias noundef readonly captures(none) %1, i32 noundef %2, i32 noundef %3, i16 noundef signext %4, i16 noundef signext %5, ptr noundef writeonly captures(none) %6, ptr noundef writeonly captures(none) %7, ptr noundef writeonly captures(none) %8, ptr noundef writeonly captures(none) %9) local_unnamed_addr #0 {
  %11 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %12 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %13 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %14 = mul i32 %3, %13
  %15 = add nsw i32 %14, %3
  %16 = tail call noundef i32 @llvm.smin.i32(i32 %2, i32 %15)
  %17 = icmp slt i32 %14, %16
  br i1 %17, label %18, label %31

18:
  %19 = lshr i32 %12, 5
  %20 = lshr i32 %11, 5
  %21 = and i32 %11, 31
  %22 = icmp eq i32 %21, 0
  %23 = zext nneg i32 %20 to i64
  %24 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ14compact_ballotE9warpCount to ptr), i64 %23
  %25 = icmp samesign ult i32 %21, %19
  %26 = zext nneg i32 %21 to i64
  %27 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ14compact_ballotE9warpCount to ptr), i64 %26
  %28 = icmp samesign ult i32 %21, %20
  %29 = shl nsw i32 -1, %21
  %30 = xor i32 %29, -1
  br label %34

31:
  %32 = phi i32 [ 0, %10 ], [ %87, %86 ]
  %33 = icmp eq i32 %11, 0
  br i1 %33, label %90, label %93

34:
  %35 = phi i32 [ 0, %18 ], [ %87, %86 ]
  %36 = phi i32 [ %14, %18 ], [ %88, %86 ]
  %37 = add i32 %36, %11
  %38 = icmp slt i32 %37, %16
  br i1 %38, label %39, label %55

39:
  %40 = sdiv i32 %37, 32
  %41 = sext i32 %40 to i64
  %42 = getelementptr inbounds i32, ptr %1, i64 %41
  %43 = load i32, ptr %42, align 4, !tbaa !3
  %44 = and i32 %37, 31
  %45 = shl nuw i32 1, %44
  %46 = and i32 %43, %45
  %47 = icmp eq i32 %46, 0
  br i1 %47, label %48, label %55

48:
  %49 = sext i32 %37 to i64
  %50 = getelementptr inbounds i16, ptr %0, i64 %49
  %51 = load i16, ptr %50, align 2, !tbaa !7
  %52 = icmp sge i16 %51, %4
  %53 = icmp slt i16 %51, %5
  %54 = and i1 %52, %53
  br label %55

55:
  %56 = phi i1 [ false, %39 ], [ %54, %48 ], [ false, %34 ]
  %57 = phi i16 [ 0, %39 ], [ %51, %48 ], [ 0, %34 ]
  %58 = tail call i32 @llvm.nvvm.vote.ballot.sync(i32 -1, i1 %56)
  br i1 %22, label %59, label %65

59:
  %60 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %58)
  store i32 %60, ptr %24, align 4, !tbaa !3
  br i1 %38, label %61, label %65

61:
  %62 = sdiv i32 %37, 32
  %63 = sext i32 %62 to i64
  %64 = getelementptr inbounds i32, ptr %8, i64 %63
  store i32 %58, ptr %64, align 4, !tbaa !3
  br label %65

65:
  %66 = tail call i1 @llvm.nvvm.barrier.cta.red.or.aligned.all(i32 0, i1 %56)
  br i1 %66, label %67, label %86

67:
  br i1 %25, label %68, label %70

68:
  %69 = load i32, ptr %27, align 4, !tbaa !3
  br label %70

70:
  %71 = phi i32 [ %69, %68 ], [ 0, %67 ]
  %72 = select i1 %28, i32 %71, i32 0
  %73 = tail call i32 @llvm.nvvm.redux.sync.add(i32 %72, i32 -1)
  br i1 %56, label %74, label %83

74:
  %75 = add nsw i32 %35, %14
  %76 = and i32 %58, %30
  %77 = tail call range(i32 0, 32) i32 @llvm.ctpop.i32(i32 %76)
  %78 = add i32 %75, %77
  %79 = add i32 %78, %73
  %80 = sext i32 %79 to i64
  %81 = getelementptr inbounds i16, ptr %6, i64 %80
  store i16 %57, ptr %81, align 2, !tbaa !7
  %82 = getelementptr inbounds i32, ptr %7, i64 %80
  store i32 %37, ptr %82, align 4, !tbaa !3
  br label %83

83:
  %84 = tail call i32 @llvm.nvvm.redux.sync.add(i32 %71, i32 -1)
  %85 = add nsw i32 %84, %35
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br label %86

86:
  %87 = phi i32 [ %85, %83 ], [ %35, %65 ]
  %88 = add i32 %36, %12
  %89 = icmp slt i32 %88, %16
  br i1 %89, label %34, label %31, !llvm.loop !9

90:
  %91 = zext nneg i32 %13 to i64
  %92 = getelementptr inbounds nuw i32, ptr %9, i64 %91
  store i32 %32, ptr %92, align 4, !tbaa !3
  br label %93

93:
  ret void
}

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

declare i32 @llvm.nvvm.vote.ballot.sync(i32, i1) #2

declare i32 @llvm.ctpop.i32(i32) #3

declare i1 @llvm.nvvm.barrier.cta.red.or.aligned.all(i32, i1) #4

declare i32 @llvm.nvvm.redux.sync.add(i32, i32) #2

declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #4

declare i32 @llvm.smin.i32(i32, i32) #5

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nounwind memory(inaccessiblemem: readwrite) }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { convergent nocallback nounwind }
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
!8 = !{!"short", !5, i64 0}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
