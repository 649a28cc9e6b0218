; ModuleID = 'sketch_u8_atomics.cu'
source_filename = "sketch_u8_atomics.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define dso_local ptx_kernel void @sketch_u8_atomics(ptr noalias noundef readonly captures(none) %0, ptr noalias noundef readonly captures(none) %1, i32 noundef %2, ptr noundef captures(none) %3, ptr noundef captures(none) %4, ptr noundef captures(none) %5, ptr noundef captures(none) %6, ptr noundef captures(none) %7) local_unnamed_addr #0 {
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %10 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %11 = mul i32 %9, %10
  %12 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %13 = add i32 %11, %12
  %14 = icmp slt i32 %13, %2
  br i1 %14, label %15, label %142

15:
  %16 = sext i32 %13 to i64
  %17 = getelementptr inbounds i32, ptr %0, i64 %16
  %18 = load i32, ptr %17, align 4, !tbaa !3
  %19 = getelementptr inbounds i8, ptr %1, i64 %16
  %20 = load i8, ptr %19, align 1, !tbaa !7
  %21 = zext i8 %20 to i32
  %22 = xor i32 %18, 1
  %23 = mul i32 %22, -1640531535
  %24 = lshr i32 %23, 15
  %25 = xor i32 %24, %23
  %26 = mul i32 %25, -2048144777
  %27 = lshr i32 %26, 13
  %28 = xor i32 %27, %26
  %29 = urem i32 %28, 52
  %30 = zext nneg i32 %29 to i64
  %31 = getelementptr inbounds nuw i8, ptr %3, i64 %30
  %32 = load atomic i8, ptr %31 monotonic, align 1
  br label %33

33:
  %34 = phi i8 [ %32, %15 ], [ %43, %36 ]
  %35 = icmp eq i8 %34, -1
  br i1 %35, label %48, label %36

36:
  %37 = zext i8 %34 to i32
  %38 = add nuw nsw i32 %37, %21
  %39 = tail call noundef i32 @llvm.umin.i32(i32 %38, i32 255)
  %40 = trunc nuw i32 %39 to i8
  %41 = cmpxchg weak ptr %31, i8 %34, i8 %40 acq_rel monotonic, align 1
  %42 = extractvalue { i8, i1 } %41, 1
  %43 = extractvalue { i8, i1 } %41, 0
  br i1 %42, label %44, label %33, !llvm.loop !8

44:
  %45 = icmp samesign ugt i32 %38, 254
  br i1 %45, label %46, label %48

46:
  %47 = atomicrmw add ptr %6, i8 1 seq_cst, align 1
  br label %48

48:
  %49 = xor i32 %18, 2
  %50 = mul i32 %49, -1640531535
  %51 = lshr i32 %50, 15
  %52 = xor i32 %51, %50
  %53 = mul i32 %52, -2048144777
  %54 = lshr i32 %53, 13
  %55 = xor i32 %54, %53
  %56 = urem i32 %55, 52
  %57 = zext nneg i32 %56 to i64
  %58 = getelementptr inbounds nuw i8, ptr %3, i64 %57
  %59 = getelementptr inbounds nuw i8, ptr %58, i64 52
  %60 = load atomic i8, ptr %59 monotonic, align 1
  br label %61

61:
  %62 = phi i8 [ %60, %48 ], [ %71, %64 ]
  %63 = icmp eq i8 %62, -1
  br i1 %63, label %77, label %64

64:
  %65 = zext i8 %62 to i32
  %66 = add nuw nsw i32 %65, %21
  %67 = tail call noundef i32 @llvm.umin.i32(i32 %66, i32 255)
  %68 = trunc nuw i32 %67 to i8
  %69 = cmpxchg weak ptr %59, i8 %62, i8 %68 acq_rel monotonic, align 1
  %70 = extractvalue { i8, i1 } %69, 1
  %71 = extractvalue { i8, i1 } %69, 0
  br i1 %70, label %72, label %61, !llvm.loop !8

72:
  %73 = icmp samesign ugt i32 %66, 254
  br i1 %73, label %74, label %77

74:
  %75 = getelementptr inbounds nuw i8, ptr %6, i64 1
  %76 = atomicrmw add ptr %75, i8 1 seq_cst, align 1
  br label %77

77:
  %78 = xor i32 %18, 3
  %79 = mul i32 %78, -1640531535
  %80 = lshr i32 %79, 15
  %81 = xor i32 %80, %79
  %82 = mul i32 %81, -2048144777
  %83 = lshr i32 %82, 13
  %84 = xor i32 %83, %82
  %85 = urem i32 %84, 52
  %86 = zext nneg i32 %85 to i64
  %87 = getelementptr inbounds nuw i8, ptr %3, i64 %86
  %88 = getelementptr inbounds nuw i8, ptr %87, i64 104
  %89 = load atomic i8, ptr %88 monotonic, align 1
  br label %90

90:
  %91 = phi i8 [ %89, %77 ], [ %100, %93 ]
  %92 = icmp eq i8 %91, -1
  br i1 %92, label %106, label %93

93:
  %94 = zext i8 %91 to i32
  %95 = add nuw nsw i32 %94, %21
  %96 = tail call noundef i32 @llvm.umin.i32(i32 %95, i32 255)
  %97 = trunc nuw i32 %96 to i8
  %98 = cmpxchg weak ptr %88, i8 %91, i8 %97 acq_rel monotonic, align 1
  %99 = extractvalue { i8, i1 } %98, 1
  %100 = extractvalue { i8, i1 } %98, 0
  br i1 %99, label %101, label %90, !llvm.loop !8

101:
  %102 = icmp samesign ugt i32 %95, 254
  br i1 %102, label %103, label %106

103:
  %104 = getelementptr inbounds nuw i8, ptr %6, i64 2
  %105 = atomicrmw add ptr %104, i8 1 seq_cst, align 1
  br label %106

106:
  %107 = xor i32 %18, 77
  %108 = mul i32 %107, -1640531535
  %109 = lshr i32 %108, 15
  %110 = xor i32 %109, %108
  %111 = mul i32 %110, -2048144777
  %112 = lshr i32 %111, 13
  %113 = xor i32 %112, %111
  %114 = and i32 %113, 31
  %115 = zext nneg i32 %114 to i64
  %116 = getelementptr inbounds nuw i8, ptr %4, i64 %115
  %117 = or i32 %113, 31
  %118 = tail call range(i32 0, 28) i32 @llvm.ctlz.i32(i32 %117, i1 true)
  %119 = trunc nuw nsw i32 %118 to i8
  %120 = add nuw nsw i8 %119, 1
  %121 = atomicrmw umax ptr %116, i8 %120 monotonic, align 1
  %122 = xor i32 %18, 99
  %123 = mul i32 %122, -1640531535
  %124 = lshr i32 %123, 15
  %125 = xor i32 %124, %123
  %126 = mul i32 %125, -2048144777
  %127 = lshr i32 %126, 13
  %128 = xor i32 %127, %126
  %129 = urem i32 %128, 1504
  %130 = and i32 %129, 7
  %131 = shl nuw nsw i32 1, %130
  %132 = trunc nuw i32 %131 to i8
  %133 = lshr i32 %129, 3
  %134 = zext nneg i32 %133 to i64
  %135 = getelementptr inbounds nuw i8, ptr %5, i64 %134
  %136 = atomicrmw or ptr %135, i8 %132 release, align 1
  %137 = zext i8 %136 to i32
  %138 = and i32 %131, %137
  %139 = icmp eq i32 %138, 0
  br i1 %139, label %140, label %142

140:
  %141 = atomicrmw add ptr %7, i32 1 syncscope("device") monotonic, align 4
  br label %142

142:
  ret void
}

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #1

declare i32 @llvm.umin.i32(i32, i32) #2

attributes #0 = { mustprogress nofree noinline norecurse nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
