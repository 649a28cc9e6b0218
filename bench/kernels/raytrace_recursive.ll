; ModuleID = 'raytrace_recursive.cu'
source_filename = "raytrace_recursive.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.Hit = type { float, i32 }
%struct.Vec = type { float, float, float }
%struct.Sphere = type { %struct.Vec, float, %struct.Vec, float }
%struct.Scene = type { [4 x %struct.Sphere], %struct.Vec, %struct.Vec, i8, i8, i16, i32 }

define dso_local %struct.Hit @_Z9intersectRK5Scene3VecS2_i(ptr noundef nonnull readonly align 4 captures(none) dereferenceable(160) %0, ptr noundef readonly byval(%struct.Vec) align 4 captures(none) %1, ptr noundef readonly byval(%struct.Vec) align 4 captures(none) %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %6 = load i8, ptr %5, align 4, !tbaa !7
  %7 = zext i8 %6 to i32
  %8 = icmp eq i8 %6, 0
  br i1 %8, label %68, label %9

9:
  %10 = load float, ptr %1, align 4, !tbaa !12
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 4
  %12 = load float, ptr %11, align 4, !tbaa !12
  %13 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %14 = load float, ptr %13, align 4, !tbaa !12
  %15 = load float, ptr %2, align 4, !tbaa !12
  %16 = getelementptr inbounds nuw i8, ptr %2, i64 4
  %17 = load float, ptr %16, align 4, !tbaa !12
  %18 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %19 = load float, ptr %18, align 4, !tbaa !12
  %20 = and i32 %7, 1
  %21 = icmp eq i8 %6, 1
  br i1 %21, label %26, label %22

22:
  %23 = and i32 %7, 254
  br label %73

24:
  %25 = icmp eq i32 %20, 0
  br i1 %25, label %68, label %26

26:
  %27 = phi i32 [ -1, %9 ], [ %158, %24 ]
  %28 = phi float [ 0x46293E5940000000, %9 ], [ %157, %24 ]
  %29 = phi i32 [ 0, %9 ], [ %159, %24 ]
  %30 = icmp ne i32 %20, 0
  tail call void @llvm.assume(i1 %30)
  %31 = zext nneg i32 %29 to i64
  %32 = getelementptr inbounds nuw %struct.Sphere, ptr %0, i64 %31
  %33 = load float, ptr %32, align 4, !tbaa !12
  %34 = getelementptr inbounds nuw i8, ptr %32, i64 4
  %35 = load float, ptr %34, align 4, !tbaa !12
  %36 = getelementptr inbounds nuw i8, ptr %32, i64 8
  %37 = load float, ptr %36, align 4, !tbaa !12
  %38 = fsub contract float %33, %10
  %39 = fsub contract float %35, %12
  %40 = fsub contract float %37, %14
  %41 = fmul contract float %38, %15
  %42 = fmul contract float %39, %17
  %43 = fadd contract float %41, %42
  %44 = fmul contract float %40, %19
  %45 = fadd contract float %43, %44
  %46 = getelementptr inbounds nuw i8, ptr %32, i64 12
  %47 = load float, ptr %46, align 4, !tbaa !13
  %48 = fmul contract float %45, %45
  %49 = fmul contract float %38, %38
  %50 = fmul contract float %39, %39
  %51 = fadd contract float %49, %50
  %52 = fmul contract float %40, %40
  %53 = fadd contract float %51, %52
  %54 = fsub contract float %48, %53
  %55 = fmul contract float %47, %47
  %56 = fadd contract float %55, %54
  %57 = icmp eq i32 %29, %3
  %58 = fcmp contract ole float %56, 0.000000e+00
  %59 = select i1 %57, i1 true, i1 %58
  br i1 %59, label %68, label %60

60:
  %61 = tail call contract float @llvm.nvvm.sqrt.rn.f(float %56)
  %62 = fsub contract float %45, %61
  %63 = fcmp contract ogt float %62, 0.000000e+00
  %64 = fcmp contract olt float %62, %28
  %65 = select i1 %63, i1 %64, i1 false
  %66 = select i1 %65, float %62, float %28
  %67 = select i1 %65, i32 %29, i32 %27
  br label %68

68:
  %69 = phi float [ 0x46293E5940000000, %4 ], [ %157, %24 ], [ %66, %60 ], [ %28, %26 ]
  %70 = phi i32 [ -1, %4 ], [ %158, %24 ], [ %67, %60 ], [ %27, %26 ]
  %71 = insertvalue %struct.Hit poison, float %69, 0
  %72 = insertvalue %struct.Hit %71, i32 %70, 1
  ret %struct.Hit %72

73:
  %74 = phi i32 [ -1, %22 ], [ %158, %156 ]
  %75 = phi float [ 0x46293E5940000000, %22 ], [ %157, %156 ]
  %76 = phi i32 [ 0, %22 ], [ %159, %156 ]
  %77 = phi i32 [ 0, %22 ], [ %160, %156 ]
  %78 = zext nneg i32 %76 to i64
  %79 = getelementptr inbounds nuw %struct.Sphere, ptr %0, i64 %78
  %80 = load float, ptr %79, align 4, !tbaa !12
  %81 = getelementptr inbounds nuw i8, ptr %79, i64 4
  %82 = load float, ptr %81, align 4, !tbaa !12
  %83 = getelementptr inbounds nuw i8, ptr %79, i64 8
  %84 = load float, ptr %83, align 4, !tbaa !12
  %85 = fsub contract float %80, %10
  %86 = fsub contract float %82, %12
  %87 = fsub contract float %84, %14
  %88 = fmul contract float %85, %15
  %89 = fmul contract float %86, %17
  %90 = fadd contract float %88, %89
  %91 = fmul contract float %87, %19
  %92 = fadd contract float %90, %91
  %93 = getelementptr inbounds nuw i8, ptr %79, i64 12
  %94 = load float, ptr %93, align 4, !tbaa !13
  %95 = fmul contract float %92, %92
  %96 = fmul contract float %85, %85
  %97 = fmul contract float %86, %86
  %98 = fadd contract float %96, %97
  %99 = fmul contract float %87, %87
  %100 = fadd contract float %98, %99
  %101 = fsub contract float %95, %100
  %102 = fmul contract float %94, %94
  %103 = fadd contract float %102, %101
  %104 = icmp eq i32 %76, %3
  %105 = fcmp contract ole float %103, 0.000000e+00
  %106 = select i1 %104, i1 true, i1 %105
  br i1 %106, label %115, label %107

107:
  %108 = tail call contract float @llvm.nvvm.sqrt.rn.f(float %103)
  %109 = fsub contract float %92, %108
  %110 = fcmp contract ogt float %109, 0.000000e+00
  %111 = fcmp contract olt float %109, %75
  %112 = select i1 %110, i1 %111, i1 false
  %113 = select i1 %112, float %109, float %75
  %114 = select i1 %112, i32 %76, i32 %74
  br label %115

115:
  %116 = phi float [ %113, %107 ], [ %75, %73 ]
  %117 = phi i32 [ %114, %107 ], [ %74, %73 ]
  %118 = or disjoint i32 %76, 1
  %119 = zext nneg i32 %118 to i64
  %120 = getelementptr inbounds nuw %struct.Sphere, ptr %0, i64 %119
  %121 = load float, ptr %120, align 4, !tbaa !12
  %122 = getelementptr inbounds nuw i8, ptr %120, i64 4
  %123 = load float, ptr %122, align 4, !tbaa !12
  %124 = getelementptr inbounds nuw i8, ptr %120, i64 8
  %125 = load float, ptr %124, align 4, !tbaa !12
  %126 = fsub contract float %121, %10
  %127 = fsub contract float %123, %12
  %128 = fsub contract float %125, %14
  %129 = fmul contract float %126, %15
  %130 = fmul contract float %127, %17
  %131 = fadd contract float %129, %130
  %132 = fmul contract float %128, %19
  %133 = fadd contract float %131, %132
  %134 = getelementptr inbounds nuw i8, ptr %120, i64 12
  %135 = load float, ptr %134, align 4, !tbaa !13
  %136 = fmul contract float %133, %133
  %137 = fmul contract float %126, %126
  %138 = fmul contract float %127, %127
  %139 = fadd contract float %137, %138
  %140 = fmul contract float %128, %128
  %141 = fadd contract float %139, %140
  %142 = fsub contract float %136, %141
  %143 = fmul contract float %135, %135
  %144 = fadd contract float %143, %142
  %145 = icmp eq i32 %118, %3
  %146 = fcmp contract ole float %144, 0.000000e+00
  %147 = select i1 %145, i1 true, i1 %146
  br i1 %147, label %156, label %148

148:
  %149 = tail call contract float @llvm.nvvm.sqrt.rn.f(float %144)
  %150 = fsub contract float %133, %149
  %151 = fcmp contract ogt float %150, 0.000000e+00
  %152 = fcmp contract olt float %150, %116
  %153 = select i1 %151, i1 %152, i1 false
  %154 = select i1 %153, float %150, float %116
  %155 = select i1 %153, i32 %118, i32 %117
  br label %156

156:
  %157 = phi float [ %154, %148 ], [ %116, %115 ]
  %158 = phi i32 [ %155, %148 ], [ %117, %115 ]
  %159 = add nuw nsw i32 %76, 2
  %160 = add i32 %77, 2
  %161 = icmp eq i32 %160, %23
  br i1 %161, label %24, label %73, !llvm.loop !15
}

declare float @llvm.nvvm.sqrt.rn.f(float) #1

define dso_local %struct.Vec @_Z5traceRK5Scene3VecS2_ii(ptr noundef nonnull readonly align 4 captures(none) dereferenceable(160) %0, ptr noundef readonly byval(%struct.Vec) align 4 captures(none) %1, ptr noundef readonly byval(%struct.Vec) align 4 captures(none) %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #2 {
  %6 = alloca %struct.Vec, align 4
  %7 = alloca %struct.Vec, align 4
  %8 = alloca %struct.Vec, align 4
  %9 = alloca %struct.Vec, align 4
  %10 = tail call %struct.Hit @_Z9intersectRK5Scene3VecS2_i(ptr noundef nonnull align 4 dereferenceable(160) %0, ptr noundef nonnull byval(%struct.Vec) align 4 %1, ptr noundef nonnull byval(%struct.Vec) align 4 %2, i32 noundef %3) #7
  %11 = extractvalue %struct.Hit %10, 1
  %12 = icmp slt i32 %11, 0
  br i1 %12, label %13, label %21

13:
  %14 = getelementptr inbounds nuw i8, ptr %2, i64 4
  %15 = load float, ptr %14, align 4, !tbaa !17
  %16 = fmul contract float %15, 0x3FD99999A0000000
  %17 = fadd contract float %16, 0x3FE3333340000000
  %18 = fmul contract float %17, 0x3FD99999A0000000
  %19 = fmul contract float %17, 0x3FE3333340000000
  %20 = fmul contract float %17, 0x3FECCCCCC0000000
  br label %137

21:
  %22 = extractvalue %struct.Hit %10, 0
  %23 = zext nneg i32 %11 to i64
  %24 = getelementptr inbounds nuw %struct.Sphere, ptr %0, i64 %23
  %25 = load float, ptr %24, align 4, !tbaa !12
  %26 = getelementptr inbounds nuw i8, ptr %24, i64 4
  %27 = load float, ptr %26, align 4, !tbaa !12
  %28 = getelementptr inbounds nuw i8, ptr %24, i64 8
  %29 = load float, ptr %28, align 4, !tbaa !12
  %30 = getelementptr inbounds nuw i8, ptr %24, i64 16
  %31 = load float, ptr %30, align 4, !tbaa !12
  %32 = getelementptr inbounds nuw i8, ptr %24, i64 20
  %33 = load float, ptr %32, align 4, !tbaa !12
  %34 = getelementptr inbounds nuw i8, ptr %24, i64 24
  %35 = load float, ptr %34, align 4, !tbaa !12
  %36 = getelementptr inbounds nuw i8, ptr %24, i64 28
  %37 = load float, ptr %36, align 4, !tbaa !12
  %38 = load float, ptr %1, align 4, !tbaa !12
  %39 = getelementptr inbounds nuw i8, ptr %1, i64 4
  %40 = load float, ptr %39, align 4, !tbaa !12
  %41 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %42 = load float, ptr %41, align 4, !tbaa !12
  %43 = load float, ptr %2, align 4, !tbaa !12
  %44 = getelementptr inbounds nuw i8, ptr %2, i64 4
  %45 = load float, ptr %44, align 4, !tbaa !12
  %46 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %47 = load float, ptr %46, align 4, !tbaa !12
  %48 = fmul contract float %22, %43
  %49 = fmul contract float %22, %45
  %50 = fmul contract float %22, %47
  %51 = fadd contract float %38, %48
  %52 = fadd contract float %40, %49
  %53 = fadd contract float %42, %50
  %54 = fsub contract float %51, %25
  %55 = fsub contract float %52, %27
  %56 = fsub contract float %53, %29
  %57 = fmul contract float %54, %54
  %58 = fmul contract float %55, %55
  %59 = fadd contract float %57, %58
  %60 = fmul contract float %56, %56
  %61 = fadd contract float %59, %60
  %62 = tail call contract float @llvm.nvvm.rsqrt.approx.f(float %61)
  %63 = fmul contract float %54, %62
  %64 = fmul contract float %62, %55
  %65 = fmul contract float %62, %56
  %66 = getelementptr inbounds nuw i8, ptr %0, i64 140
  %67 = load float, ptr %66, align 4, !tbaa !12
  %68 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %69 = load float, ptr %68, align 4, !tbaa !12
  %70 = getelementptr inbounds nuw i8, ptr %0, i64 148
  %71 = load float, ptr %70, align 4, !tbaa !12
  %72 = fsub contract float %67, %51
  %73 = fsub contract float %69, %52
  %74 = fsub contract float %71, %53
  %75 = fmul contract float %72, %72
  %76 = fmul contract float %73, %73
  %77 = fadd contract float %75, %76
  %78 = fmul contract float %74, %74
  %79 = fadd contract float %77, %78
  %80 = tail call contract float @llvm.nvvm.rsqrt.approx.f(float %79)
  %81 = fmul contract float %72, %80
  %82 = fmul contract float %73, %80
  %83 = fmul contract float %74, %80
  store float %51, ptr %6, align 4, !tbaa !12
  %84 = getelementptr inbounds nuw i8, ptr %6, i64 4
  store float %52, ptr %84, align 4, !tbaa !12
  %85 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store float %53, ptr %85, align 4, !tbaa !12
  store float %81, ptr %7, align 4, !tbaa !12
  %86 = getelementptr inbounds nuw i8, ptr %7, i64 4
  store float %82, ptr %86, align 4, !tbaa !12
  %87 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store float %83, ptr %87, align 4, !tbaa !12
  %88 = tail call %struct.Hit @_Z9intersectRK5Scene3VecS2_i(ptr noundef nonnull align 4 dereferenceable(160) %0, ptr noundef nonnull byval(%struct.Vec) align 4 %6, ptr noundef nonnull byval(%struct.Vec) align 4 %7, i32 noundef %11) #7
  %89 = extractvalue %struct.Hit %88, 1
  %90 = icmp sgt i32 %89, -1
  %91 = fmul contract float %63, %81
  %92 = fmul contract float %64, %82
  %93 = fadd contract float %91, %92
  %94 = fmul contract float %65, %83
  %95 = fadd contract float %94, %93
  %96 = tail call contract float @llvm.maxnum.f32(float %95, float 0.000000e+00)
  %97 = fadd contract float %96, 0x3FC3333340000000
  %98 = select i1 %90, float 0x3FC3333340000000, float %97
  %99 = fmul contract float %31, %98
  %100 = fmul contract float %33, %98
  %101 = fmul contract float %35, %98
  %102 = icmp eq i32 %4, 0
  %103 = fcmp contract oeq float %37, 0.000000e+00
  %104 = select i1 %102, i1 true, i1 %103
  br i1 %104, label %137, label %105

105:
  store float %51, ptr %8, align 4, !tbaa !12
  %106 = getelementptr inbounds nuw i8, ptr %8, i64 4
  store float %52, ptr %106, align 4, !tbaa !12
  %107 = getelementptr inbounds nuw i8, ptr %8, i64 8
  store float %53, ptr %107, align 4, !tbaa !12
  %108 = fmul contract float %43, %63
  %109 = fmul contract float %45, %64
  %110 = fadd contract float %108, %109
  %111 = fmul contract float %47, %65
  %112 = fadd contract float %110, %111
  %113 = fmul contract float %112, 2.000000e+00
  %114 = fmul contract float %63, %113
  %115 = fmul contract float %64, %113
  %116 = fmul contract float %65, %113
  %117 = fsub contract float %43, %114
  %118 = fsub contract float %45, %115
  %119 = fsub contract float %47, %116
  store float %117, ptr %9, align 4
  %120 = getelementptr inbounds nuw i8, ptr %9, i64 4
  store float %118, ptr %120, align 4
  %121 = getelementptr inbounds nuw i8, ptr %9, i64 8
  store float %119, ptr %121, align 4
  %122 = add nsw i32 %4, -1
  %123 = tail call %struct.Vec @_Z5traceRK5Scene3VecS2_ii(ptr noundef nonnull align 4 dereferenceable(160) %0, ptr noundef nonnull byval(%struct.Vec) align 4 %8, ptr noundef nonnull byval(%struct.Vec) align 4 %9, i32 noundef %11, i32 noundef %122) #7
  %124 = extractvalue %struct.Vec %123, 0
  %125 = extractvalue %struct.Vec %123, 1
  %126 = extractvalue %struct.Vec %123, 2
  %127 = fsub contract float 1.000000e+00, %37
  %128 = fmul contract float %127, %99
  %129 = fmul contract float %127, %100
  %130 = fmul contract float %127, %101
  %131 = fmul contract float %37, %124
  %132 = fmul contract float %37, %125
  %133 = fmul contract float %37, %126
  %134 = fadd contract float %128, %131
  %135 = fadd contract float %129, %132
  %136 = fadd contract float %130, %133
  br label %137

137:
  %138 = phi float [ %18, %13 ], [ %134, %105 ], [ %99, %21 ]
  %139 = phi float [ %19, %13 ], [ %135, %105 ], [ %100, %21 ]
  %140 = phi float [ %20, %13 ], [ %136, %105 ], [ %101, %21 ]
  %141 = insertvalue %struct.Vec poison, float %138, 0
  %142 = insertvalue %struct.Vec %141, float %139, 1
  %143 = insertvalue %struct.Vec %142, float %140, 2
  ret %struct.Vec %143
}

declare float @llvm.maxnum.f32(float, float) #3

define dso_local ptx_kernel void @raytrace_recursive(ptr noundef readonly byval(%struct.Scene) align 4 captures(none) %0, ptr noundef writeonly captures(none) %1) local_unnamed_addr #4 {
  %3 = alloca %struct.Vec, align 4
  %4 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %5 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %6 = mul i32 %4, %5
  %7 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %8 = add i32 %6, %7
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %10 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  %11 = mul nuw nsw i32 %9, %10
  %12 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %13 = add nuw nsw i32 %11, %12
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 154
  %15 = load i16, ptr %14, align 2, !tbaa !18
  %16 = sext i16 %15 to i32
  %17 = icmp slt i32 %8, %16
  br i1 %17, label %18, label %66

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 156
  %20 = load i32, ptr %19, align 4, !tbaa !19
  %21 = icmp slt i32 %13, %20
  br i1 %21, label %22, label %66

22:
  %23 = sitofp i32 %8 to float
  %24 = fadd contract float %23, 5.000000e-01
  %25 = sitofp i16 %15 to float
  %26 = fmul contract float %25, 5.000000e-01
  %27 = fsub contract float %24, %26
  %28 = uitofp nneg i32 %20 to float
  %29 = fdiv contract float %27, %28
  %30 = uitofp nneg i32 %13 to float
  %31 = fadd contract float %30, 5.000000e-01
  %32 = fdiv contract float %31, %28
  %33 = fsub contract float 5.000000e-01, %32
  %34 = fmul contract float %29, %29
  %35 = fmul contract float %33, %33
  %36 = fadd contract float %34, %35
  %37 = fadd contract float %36, 1.000000e+00
  %38 = tail call contract float @llvm.nvvm.rsqrt.approx.f(float %37)
  %39 = fmul contract float %29, %38
  %40 = fmul contract float %33, %38
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 128
  store float %39, ptr %3, align 4, !tbaa !12
  %42 = getelementptr inbounds nuw i8, ptr %3, i64 4
  store float %40, ptr %42, align 4, !tbaa !12
  %43 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store float %38, ptr %43, align 4, !tbaa !12
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 153
  %45 = load i8, ptr %44, align 1, !tbaa !20
  %46 = zext i8 %45 to i32
  %47 = call %struct.Vec @_Z5traceRK5Scene3VecS2_ii(ptr noundef nonnull align 4 dereferenceable(160) %0, ptr noundef nonnull byval(%struct.Vec) align 4 %41, ptr noundef nonnull byval(%struct.Vec) align 4 %3, i32 noundef -1, i32 noundef %46) #7
  %48 = extractvalue %struct.Vec %47, 0
  %49 = extractvalue %struct.Vec %47, 1
  %50 = extractvalue %struct.Vec %47, 2
  %51 = tail call contract float @llvm.nvvm.lg2.approx.f(float %48)
  %52 = fmul contract float %51, 0x3FDD1745C0000000
  %53 = tail call contract float @llvm.nvvm.ex2.approx.f32(float %52)
  %54 = tail call contract float @llvm.nvvm.lg2.approx.f(float %49)
  %55 = fmul contract float %54, 0x3FDD1745C0000000
  %56 = tail call contract float @llvm.nvvm.ex2.approx.f32(float %55)
  %57 = tail call contract float @llvm.nvvm.lg2.approx.f(float %50)
  %58 = fmul contract float %57, 0x3FDD1745C0000000
  %59 = tail call contract float @llvm.nvvm.ex2.approx.f32(float %58)
  %60 = mul nsw i32 %13, %16
  %61 = add nsw i32 %60, %8
  %62 = sext i32 %61 to i64
  %63 = getelementptr inbounds %struct.Vec, ptr %1, i64 %62
  store float %53, ptr %63, align 4, !tbaa !12
  %64 = getelementptr inbounds nuw i8, ptr %63, i64 4
  store float %56, ptr %64, align 4, !tbaa !12
  %65 = getelementptr inbounds nuw i8, ptr %63, i64 8
  store float %59, ptr %65, align 4, !tbaa !12
  br label %66

66:
  ret void
}

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #5

declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #5

declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #5

declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y() #5

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #5

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y() #5

declare float @llvm.nvvm.lg2.approx.f(float) #1

declare float @llvm.nvvm.ex2.approx.f32(float) #1

declare float @llvm.nvvm.rsqrt.approx.f(float) #1

declare void @llvm.assume(i1 noundef) #6

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: read) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { mustprogress nofree noinline nosync nounwind willreturn memory(argmem: read) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #5 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #7 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1, !2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C++ TBAA"}
!7 = !{!8, !5, i64 152}
!8 = !{!"_ZTS5Scene", !5, i64 0, !9, i64 128, !9, i64 140, !5, i64 152, !5, i64 153, !11, i64 154, !4, i64 156}
!9 = !{!"_ZTS3Vec", !10, i64 0, !10, i64 4, !10, i64 8}
!10 = !{!"float", !5, i64 0}
!11 = !{!"short", !5, i64 0}
!12 = !{!10, !10, i64 0}
!13 = !{!14, !10, i64 12}
!14 = !{!"_ZTS6Sphere", !9, i64 0, !10, i64 12, !9, i64 16, !10, i64 28}
!15 = distinct !{!15, !16}
!16 = !{!"llvm.loop.mustprogress"}
!17 = !{!9, !10, i64 4}
!18 = !{!8, !11, i64 154}
!19 = !{!8, !4, i64 156}
!20 = !{!8, !5, i64 153}
