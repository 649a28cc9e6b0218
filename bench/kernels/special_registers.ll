; ModuleID = 'special_registers.cu'
source_filename = "special_registers.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.uint4 = type { i32, i32, i32, i32 }

define dso_local ptx_kernel void @special_registers(ptr noalias noundef writeonly captures(none) %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.z()
  %4 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  %5 = mul nuw nsw i32 %3, %4
  %6 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %7 = add nuw nsw i32 %5, %6
  %8 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %9 = mul nuw nsw i32 %7, %8
  %10 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %11 = add nuw nsw i32 %9, %10
  %12 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.z()
  %13 = tail call i32 @llvm.nvvm.read.ptx.sreg.nctaid.y()
  %14 = mul nuw i32 %12, %13
  %15 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %16 = add nuw i32 %14, %15
  %17 = tail call i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %18 = mul i32 %16, %17
  %19 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %20 = add i32 %18, %19
  %21 = tail call i32 @llvm.nvvm.read.ptx.sreg.lanemask.lt()
  %22 = and i32 %1, %21
  %23 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %22)
  %24 = tail call i32 @llvm.nvvm.read.ptx.sreg.lanemask.gt()
  %25 = and i32 %1, %24
  %26 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %25)
  %27 = tail call i32 @llvm.nvvm.read.ptx.sreg.lanemask.eq()
  %28 = and i32 %1, %27
  %29 = icmp eq i32 %28, 0
  %30 = shl nuw nsw i32 %6, 10
  %31 = shl nuw nsw i32 %3, 20
  %32 = or disjoint i32 %30, %31
  %33 = or disjoint i32 %32, %10
  %34 = tail call i32 @llvm.nvvm.read.ptx.sreg.nctaid.z()
  %35 = sub nsw i32 %34, %12
  %36 = shl nuw nsw i32 %15, 10
  %37 = shl i32 %35, 20
  %38 = or i32 %36, %37
  %39 = or i32 %38, %19
  %40 = shl nuw nsw i32 %26, 10
  %41 = or disjoint i32 %40, %23
  %42 = select i1 %29, i32 0, i32 1048576
  %43 = or disjoint i32 %41, %42
  %44 = tail call i32 @llvm.nvvm.read.ptx.sreg.laneid()
  %45 = shl nuw nsw i32 %11, 5
  %46 = and i32 %45, 2147482624
  %47 = or disjoint i32 %46, %44
  %48 = mul nuw nsw i32 %8, %4
  %49 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.z()
  %50 = mul nuw nsw i32 %48, %49
  %51 = mul i32 %50, %20
  %52 = add i32 %51, %11
  %53 = zext i32 %52 to i64
  %54 = getelementptr inbounds nuw %struct.uint4, ptr %0, i64 %53
  store i32 %33, ptr %54, align 16, !tbaa !3
  %55 = getelementptr inbounds nuw i8, ptr %54, i64 4
  store i32 %39, ptr %55, align 4, !tbaa !3
  %56 = getelementptr inbounds nuw i8, ptr %54, i64 8
  store i32 %43, ptr %56, align 8, !tbaa !3
  %57 = getelementptr inbounds nuw i8, ptr %54, i64 12
  store i32 %47, ptr %57, align 4, !tbaa !3
  ret void
}

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y() #1

declare noundef range(i32 0, 64) i32 @llvm.nvvm.read.ptx.sreg.tid.z() #1

declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y() #1

declare noundef range(i32 1, 65) i32 @llvm.nvvm.read.ptx.sreg.ntid.z() #1

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #1

declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.z() #1

declare noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x() #1

declare noundef range(i32 1, 65536) i32 @llvm.nvvm.read.ptx.sreg.nctaid.y() #1

declare noundef range(i32 1, 65536) i32 @llvm.nvvm.read.ptx.sreg.nctaid.z() #1

declare noundef i32 @llvm.nvvm.read.ptx.sreg.lanemask.lt() #1

declare i32 @llvm.ctpop.i32(i32) #2

declare noundef i32 @llvm.nvvm.read.ptx.sreg.lanemask.gt() #1

declare noundef i32 @llvm.nvvm.read.ptx.sreg.lanemask.eq() #1

declare noundef range(i32 0, 32) i32 @llvm.nvvm.read.ptx.sreg.laneid() #1

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: write) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C++ TBAA"}
