; ModuleID = 'cpasync_mbarrier_fir.cu'
source_filename = "cpasync_mbarrier_fir.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@COEFFICIENTS = dso_local addrspace(4) externally_initialized constant [13 x i16] [i16 -412, i16 903, i16 -1877, i16 -3120, i16 6015, i16 14200, i16 21050, i16 13900, i16 5800, i16 -2950, i16 -1700, i16 850, i16 -333], align 2
@_ZZ20cpasync_mbarrier_firE5stage = internal addrspace(3) global [2 x [140 x i16]] undef, align 8
@_ZZ20cpasync_mbarrier_firE5ready = internal addrspace(3) global [2 x i64] undef, align 8
@llvm.compiler.used = appending global [1 x ptr] [ptr addrspacecast (ptr addrspace(4) @COEFFICIENTS to ptr)], section "llvm.metadata"

define dso_local ptx_kernel void @cpasync_mbarrier_fir(ptr noundef %0, ptr noalias noundef writeonly captures(none) %1, i32 noundef %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = tail call range(i32 0, 64) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %6 = add nsw i32 %2, 127
  %7 = sdiv i32 %6, 128
  %8 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %9 = mul i32 %3, %8
  %10 = zext i32 %9 to i64
  %11 = getelementptr inbounds nuw i16, ptr %0, i64 %10
  %12 = getelementptr inbounds nuw i16, ptr %1, i64 %10
  %13 = icmp samesign ult i32 %5, 2
  br i1 %13, label %14, label %18

14:
  %15 = zext nneg i32 %5 to i64
  %16 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ20cpasync_mbarrier_firE5ready to ptr), i64 %15
  %17 = addrspacecast ptr %16 to ptr addrspace(3)
  tail call void @llvm.nvvm.mbarrier.init.shared(ptr addrspace(3) %17, i32 64)
  br label %18

18:
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %19 = icmp samesign ult i32 %5, 35
  br i1 %19, label %20, label %34

20:
  %21 = shl nuw nsw i32 %5, 2
  %22 = sub nsw i32 %2, %21
  %23 = tail call noundef i32 @llvm.smax.i32(i32 %22, i32 0)
  %24 = tail call i32 @llvm.umin.i32(i32 %23, i32 4)
  %25 = zext nneg i32 %21 to i64
  %26 = getelementptr inbounds nuw i16, ptr addrspacecast (ptr addrspace(3) @_ZZ20cpasync_mbarrier_firE5stage to ptr), i64 %25
  %27 = icmp sgt i32 %22, 0
  %28 = select i1 %27, i32 %21, i32 0
  %29 = zext nneg i32 %28 to i64
  %30 = getelementptr inbounds nuw i16, ptr %11, i64 %29
  %31 = shl nuw nsw i32 %24, 1
  %32 = addrspacecast ptr %26 to ptr addrspace(3)
  %33 = addrspacecast ptr %30 to ptr addrspace(1)
  tail call void @llvm.nvvm.cp.async.ca.shared.global.8.s(ptr addrspace(3) %32, ptr addrspace(1) %33, i32 %31)
  br label %34

34:
  tail call void @llvm.nvvm.cp.async.mbarrier.arrive.shared(ptr addrspace(3) @_ZZ20cpasync_mbarrier_firE5ready)
  %35 = tail call noundef i64 @llvm.nvvm.mbarrier.arrive.shared(ptr addrspace(3) @_ZZ20cpasync_mbarrier_firE5ready)
  %36 = icmp sgt i32 %2, 0
  br i1 %36, label %37, label %68

37:
  %38 = shl nuw nsw i32 %5, 2
  %39 = zext nneg i32 %38 to i64
  %40 = getelementptr inbounds nuw i16, ptr addrspacecast (ptr addrspace(3) @_ZZ20cpasync_mbarrier_firE5stage to ptr), i64 %39
  %41 = tail call i32 @llvm.smax.i32(i32 %7, i32 1)
  %42 = load i16, ptr addrspacecast (ptr addrspace(4) @COEFFICIENTS to ptr), align 2
  %43 = sext i16 %42 to i64
  %44 = load i16, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(4) @COEFFICIENTS to ptr), i64 2), align 2
  %45 = sext i16 %44 to i64
  %46 = load i16, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(4) @COEFFICIENTS to ptr), i64 4), align 2
  %47 = sext i16 %46 to i64
  %48 = load i16, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(4) @COEFFICIENTS to ptr), i64 6), align 2
  %49 = sext i16 %48 to i64
  %50 = load i16, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(4) @COEFFICIENTS to ptr), i64 8), align 2
  %51 = sext i16 %50 to i64
  %52 = load i16, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(4) @COEFFICIENTS to ptr), i64 10), align 2
  %53 = sext i16 %52 to i64
  %54 = load i16, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(4) @COEFFICIENTS to ptr), i64 12), align 2
  %55 = sext i16 %54 to i64
  %56 = load i16, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(4) @COEFFICIENTS to ptr), i64 14), align 2
  %57 = sext i16 %56 to i64
  %58 = load i16, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(4) @COEFFICIENTS to ptr), i64 16), align 2
  %59 = sext i16 %58 to i64
  %60 = load i16, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(4) @COEFFICIENTS to ptr), i64 18), align 2
  %61 = sext i16 %60 to i64
  %62 = load i16, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(4) @COEFFICIENTS to ptr), i64 20), align 2
  %63 = sext i16 %62 to i64
  %64 = load i16, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(4) @COEFFICIENTS to ptr), i64 22), align 2
  %65 = sext i16 %64 to i64
  %66 = load i16, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(4) @COEFFICIENTS to ptr), i64 24), align 2
  %67 = sext i16 %66 to i64
  br label %69

68:
  br i1 %13, label %216, label %220

69:
  %70 = phi i32 [ 0, %37 ], [ %72, %214 ]
  %71 = phi i64 [ %35, %37 ], [ %100, %214 ]
  %72 = add nuw nsw i32 %70, 1
  %73 = icmp slt i32 %72, %7
  br i1 %73, label %74, label %99

74:
  br i1 %19, label %78, label %75

75:
  %76 = and i32 %72, 1
  %77 = zext nneg i32 %76 to i64
  br label %94

78:
  %79 = shl nsw i32 %72, 7
  %80 = add nuw nsw i32 %79, %38
  %81 = sub nsw i32 %2, %80
  %82 = tail call noundef i32 @llvm.smax.i32(i32 %81, i32 0)
  %83 = tail call i32 @llvm.umin.i32(i32 %82, i32 4)
  %84 = and i32 %72, 1
  %85 = zext nneg i32 %84 to i64
  %86 = getelementptr inbounds nuw [140 x i16], ptr %40, i64 %85
  %87 = icmp sgt i32 %81, 0
  %88 = select i1 %87, i32 %80, i32 0
  %89 = zext nneg i32 %88 to i64
  %90 = getelementptr inbounds nuw i16, ptr %11, i64 %89
  %91 = shl nuw nsw i32 %83, 1
  %92 = addrspacecast ptr %86 to ptr addrspace(3)
  %93 = addrspacecast ptr %90 to ptr addrspace(1)
  tail call void @llvm.nvvm.cp.async.ca.shared.global.8.s(ptr addrspace(3) %92, ptr addrspace(1) %93, i32 %91)
  br label %94

94:
  %95 = phi i64 [ %77, %75 ], [ %85, %78 ]
  %96 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ20cpasync_mbarrier_firE5ready to ptr), i64 %95
  %97 = addrspacecast ptr %96 to ptr addrspace(3)
  tail call void @llvm.nvvm.cp.async.mbarrier.arrive.shared(ptr addrspace(3) %97)
  %98 = tail call noundef i64 @llvm.nvvm.mbarrier.arrive.shared(ptr addrspace(3) %97)
  br label %99

99:
  %100 = phi i64 [ %98, %94 ], [ 0, %69 ]
  %101 = and i32 %70, 1
  %102 = zext nneg i32 %101 to i64
  %103 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ20cpasync_mbarrier_firE5ready to ptr), i64 %102
  %104 = addrspacecast ptr %103 to ptr addrspace(3)
  br label %105

105:
  %106 = tail call noundef i1 @llvm.nvvm.mbarrier.test.wait.shared(ptr addrspace(3) %104, i64 %71)
  br i1 %106, label %107, label %105, !llvm.loop !7

107:
  %108 = shl nsw i32 %70, 7
  %109 = getelementptr inbounds nuw [140 x i16], ptr addrspacecast (ptr addrspace(3) @_ZZ20cpasync_mbarrier_firE5stage to ptr), i64 %102
  br label %110

110:
  %111 = phi i32 [ %5, %107 ], [ %212, %114 ]
  %112 = add nuw nsw i32 %111, %108
  %113 = icmp slt i32 %112, %2
  br i1 %113, label %114, label %214

114:
  %115 = zext nneg i32 %111 to i64
  %116 = getelementptr inbounds nuw i16, ptr %109, i64 %115
  %117 = load i16, ptr %116, align 2, !tbaa !9
  %118 = sext i16 %117 to i64
  %119 = mul nsw i64 %118, %43
  %120 = add nsw i64 %119, 16384
  %121 = zext nneg i32 %111 to i64
  %122 = getelementptr inbounds nuw i16, ptr %109, i64 %121
  %123 = getelementptr inbounds nuw i8, ptr %122, i64 2
  %124 = load i16, ptr %123, align 2, !tbaa !9
  %125 = sext i16 %124 to i64
  %126 = mul nsw i64 %125, %45
  %127 = add nsw i64 %126, %120
  %128 = zext nneg i32 %111 to i64
  %129 = getelementptr inbounds nuw i16, ptr %109, i64 %128
  %130 = getelementptr inbounds nuw i8, ptr %129, i64 4
  %131 = load i16, ptr %130, align 2, !tbaa !9
  %132 = sext i16 %131 to i64
  %133 = mul nsw i64 %132, %47
  %134 = add nsw i64 %133, %127
  %135 = zext nneg i32 %111 to i64
  %136 = getelementptr inbounds nuw i16, ptr %109, i64 %135
  %137 = getelementptr inbounds nuw i8, ptr %136, i64 6
  %138 = load i16, ptr %137, align 2, !tbaa !9
  %139 = sext i16 %138 to i64
  %140 = mul nsw i64 %139, %49
  %141 = add nsw i64 %140, %134
  %142 = zext nneg i32 %111 to i64
  %143 = getelementptr inbounds nuw i16, ptr %109, i64 %142
  %144 = getelementptr inbounds nuw i8, ptr %143, i64 8
  %145 = load i16, ptr %144, align 2, !tbaa !9
  %146 = sext i16 %145 to i64
  %147 = mul nsw i64 %146, %51
  %148 = add nsw i64 %147, %141
  %149 = zext nneg i32 %111 to i64
  %150 = getelementptr inbounds nuw i16, ptr %109, i64 %149
  %151 = getelementptr inbounds nuw i8, ptr %150, i64 10
  %152 = load i16, ptr %151, align 2, !tbaa !9
  %153 = sext i16 %152 to i64
  %154 = mul nsw i64 %153, %53
  %155 = add nsw i64 %154, %148
  %156 = zext nneg i32 %111 to i64
  %157 = getelementptr inbounds nuw i16, ptr %109, i64 %156
  %158 = getelementptr inbounds nuw i8, ptr %157, i64 12
  %159 = load i16, ptr %158, align 2, !tbaa !9
  %160 = sext i16 %159 to i64
  %161 = mul nsw i64 %160, %55
  %162 = add nsw i64 %161, %155
  %163 = zext nneg i32 %111 to i64
  %164 = getelementptr inbounds nuw i16, ptr %109, i64 %163
  %165 = getelementptr inbounds nuw i8, ptr %164, i64 14
  %166 = load i16, ptr %165, align 2, !tbaa !9
  %167 = sext i16 %166 to i64
  %168 = mul nsw i64 %167, %57
  %169 = add nsw i64 %168, %162
  %170 = zext nneg i32 %111 to i64
  %171 = getelementptr inbounds nuw i16, ptr %109, i64 %170
  %172 = getelementptr inbounds nuw i8, ptr %171, i64 16
  %173 = load i16, ptr %172, align 2, !tbaa !9
  %174 = sext i16 %173 to i64
  %175 = mul nsw i64 %174, %59
  %176 = add nsw i64 %175, %169
  %177 = zext nneg i32 %111 to i64
  %178 = getelementptr inbounds nuw i16, ptr %109, i64 %177
  %179 = getelementptr inbounds nuw i8, ptr %178, i64 18
  %180 = load i16, ptr %179, align 2, !tbaa !9
  %181 = sext i16 %180 to i64
  %182 = mul nsw i64 %181, %61
  %183 = add nsw i64 %182, %176
  %184 = zext nneg i32 %111 to i64
  %185 = getelementptr inbounds nuw i16, ptr %109, i64 %184
  %186 = getelementptr inbounds nuw i8, ptr %185, i64 20
  %187 = load i16, ptr %186, align 2, !tbaa !9
  %188 = sext i16 %187 to i64
  %189 = mul nsw i64 %188, %63
  %190 = add nsw i64 %189, %183
  %191 = zext nneg i32 %111 to i64
  %192 = getelementptr inbounds nuw i16, ptr %109, i64 %191
  %193 = getelementptr inbounds nuw i8, ptr %192, i64 22
  %194 = load i16, ptr %193, align 2, !tbaa !9
  %195 = sext i16 %194 to i64
  %196 = mul nsw i64 %195, %65
  %197 = add nsw i64 %196, %190
  %198 = zext nneg i32 %111 to i64
  %199 = getelementptr inbounds nuw i16, ptr %109, i64 %198
  %200 = getelementptr inbounds nuw i8, ptr %199, i64 24
  %201 = load i16, ptr %200, align 2, !tbaa !9
  %202 = sext i16 %201 to i64
  %203 = mul nsw i64 %202, %67
  %204 = add nsw i64 %203, %197
  %205 = lshr i64 %204, 15
  %206 = trunc i64 %205 to i32
  %207 = tail call noundef i32 @llvm.smax.i32(i32 %206, i32 -32768)
  %208 = tail call noundef i32 @llvm.smin.i32(i32 %207, i32 32767)
  %209 = trunc nsw i32 %208 to i16
  %210 = zext nneg i32 %112 to i64
  %211 = getelementptr inbounds nuw i16, ptr %12, i64 %210
  store i16 %209, ptr %211, align 2, !tbaa !9
  %212 = add nuw nsw i32 %111, 64
  %213 = icmp samesign ult i32 %111, 64
  br i1 %213, label %110, label %214, !llvm.loop !11

214:
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %215 = icmp eq i32 %72, %41
  br i1 %215, label %68, label %69, !llvm.loop !12

216:
  %217 = zext nneg i32 %5 to i64
  %218 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ20cpasync_mbarrier_firE5ready to ptr), i64 %217
  %219 = addrspacecast ptr %218 to ptr addrspace(3)
  tail call void @llvm.nvvm.mbarrier.inval.shared(ptr addrspace(3) %219)
  br label %220

220:
  ret void
}

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #2

declare void @llvm.nvvm.mbarrier.init.shared(ptr addrspace(3), i32) #2

declare void @llvm.nvvm.cp.async.ca.shared.global.8.s(ptr addrspace(3) noalias writeonly, ptr addrspace(1) noalias readonly, i32) #3

declare void @llvm.nvvm.cp.async.mbarrier.arrive.shared(ptr addrspace(3)) #2

declare i64 @llvm.nvvm.mbarrier.arrive.shared(ptr addrspace(3)) #2

declare i1 @llvm.nvvm.mbarrier.test.wait.shared(ptr addrspace(3), i64) #2

declare void @llvm.nvvm.mbarrier.inval.shared(ptr addrspace(3) writeonly captures(none)) #4

declare i32 @llvm.smin.i32(i32, i32) #5

declare i32 @llvm.smax.i32(i32, i32) #5

declare i32 @llvm.umin.i32(i32, i32) #5

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "nvvm.maxntid"="64" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nounwind }
attributes #3 = { nocallback nounwind memory(argmem: readwrite) }
attributes #4 = { convergent nocallback nounwind memory(argmem: write) }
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
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.mustprogress"}
!9 = !{!10, !10, i64 0}
!10 = !{!"short", !5, i64 0}
!11 = distinct !{!11, !8}
!12 = distinct !{!12, !8}
