; ModuleID = 'orders_gather.cu'
source_filename = "orders_gather.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.Order = type { i64, i64, i32, i16, i8, i8, [37 x i8], i8, i8, i8 }
%struct.Pricing = type { [5 x i32], [3 x i8], i8 }

define dso_local %struct.Order @_Z7stamped5Order(ptr noundef readonly byval(%struct.Order) align 8 captures(none) %0) local_unnamed_addr #0 {
  %2 = load i64, ptr %0, align 8, !tbaa !7
  %3 = freeze i64 %2
  %4 = sdiv i64 %3, 86400
  %5 = mul i64 %4, 86400
  %6 = sub i64 %3, %5
  %7 = trunc nsw i64 %6 to i32
  %8 = icmp slt i64 %6, 0
  %9 = add nsw i32 %7, 86400
  %10 = select i1 %8, i32 %9, i32 %7
  %11 = ashr i64 %6, 63
  %12 = add nsw i64 %11, %4
  %13 = udiv i32 %10, 3600
  %14 = trunc i32 %13 to i8
  %15 = srem i64 %12, 7
  %16 = trunc nsw i64 %15 to i8
  %17 = add nsw i8 %16, 10
  %18 = urem i8 %17, 7
  %19 = trunc i64 %12 to i32
  %20 = shl i32 %19, 2
  %21 = add i32 %20, 2877875
  %22 = freeze i32 %21
  %23 = udiv i32 %22, 146097
  %24 = mul i32 %23, 146097
  %25 = sub i32 %22, %24
  %26 = or i32 %25, 3
  %27 = udiv i32 %26, 1461
  %28 = mul i32 %27, 1461
  %29 = sub i32 %26, %28
  %30 = lshr i32 %29, 2
  %31 = trunc nuw nsw i32 %30 to i16
  %32 = mul nuw nsw i16 %31, 5
  %33 = add nuw nsw i16 %32, 2
  %34 = freeze i16 %33
  %35 = udiv i16 %34, 153
  %36 = trunc nuw nsw i16 %35 to i8
  %37 = mul nuw nsw i32 %23, 100
  %38 = add nuw nsw i32 %27, %37
  %39 = icmp samesign ugt i32 %29, 1223
  %40 = zext i1 %39 to i32
  %41 = add nuw nsw i32 %38, %40
  %42 = trunc i32 %41 to i16
  %43 = icmp samesign ult i32 %29, 1224
  %44 = select i1 %43, i8 3, i8 -9
  %45 = add nsw i8 %44, %36
  %46 = mul i16 %35, 153
  %47 = sub i16 %34, %46
  %48 = trunc nuw i16 %47 to i8
  %49 = udiv i8 %48, 5
  %50 = add nuw nsw i8 %49, 1
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %52 = load i64, ptr %51, align 8, !tbaa !11
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %54 = load i32, ptr %53, align 8, !tbaa !3
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %56 = load i8, ptr %55, align 8
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 25
  %58 = load i8, ptr %57, align 1
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 26
  %60 = load i8, ptr %59, align 2
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 27
  %62 = load i8, ptr %61, align 1
  %63 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %64 = load i8, ptr %63, align 4
  %65 = getelementptr inbounds nuw i8, ptr %0, i64 29
  %66 = load i8, ptr %65, align 1
  %67 = getelementptr inbounds nuw i8, ptr %0, i64 30
  %68 = load i8, ptr %67, align 2
  %69 = getelementptr inbounds nuw i8, ptr %0, i64 31
  %70 = load i8, ptr %69, align 1
  %71 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %72 = load i8, ptr %71, align 8
  %73 = getelementptr inbounds nuw i8, ptr %0, i64 33
  %74 = load i8, ptr %73, align 1
  %75 = getelementptr inbounds nuw i8, ptr %0, i64 34
  %76 = load i8, ptr %75, align 2
  %77 = getelementptr inbounds nuw i8, ptr %0, i64 35
  %78 = load i8, ptr %77, align 1
  %79 = getelementptr inbounds nuw i8, ptr %0, i64 36
  %80 = load i8, ptr %79, align 4
  %81 = getelementptr inbounds nuw i8, ptr %0, i64 37
  %82 = load i8, ptr %81, align 1
  %83 = getelementptr inbounds nuw i8, ptr %0, i64 38
  %84 = load i8, ptr %83, align 2
  %85 = getelementptr inbounds nuw i8, ptr %0, i64 39
  %86 = load i8, ptr %85, align 1
  %87 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %88 = load i8, ptr %87, align 8
  %89 = getelementptr inbounds nuw i8, ptr %0, i64 41
  %90 = load i8, ptr %89, align 1
  %91 = getelementptr inbounds nuw i8, ptr %0, i64 42
  %92 = load i8, ptr %91, align 2
  %93 = getelementptr inbounds nuw i8, ptr %0, i64 43
  %94 = load i8, ptr %93, align 1
  %95 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %96 = load i8, ptr %95, align 4
  %97 = getelementptr inbounds nuw i8, ptr %0, i64 45
  %98 = load i8, ptr %97, align 1
  %99 = getelementptr inbounds nuw i8, ptr %0, i64 46
  %100 = load i8, ptr %99, align 2
  %101 = getelementptr inbounds nuw i8, ptr %0, i64 47
  %102 = load i8, ptr %101, align 1
  %103 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %104 = load i8, ptr %103, align 8
  %105 = getelementptr inbounds nuw i8, ptr %0, i64 49
  %106 = load i8, ptr %105, align 1
  %107 = getelementptr inbounds nuw i8, ptr %0, i64 50
  %108 = load i8, ptr %107, align 2
  %109 = getelementptr inbounds nuw i8, ptr %0, i64 51
  %110 = load i8, ptr %109, align 1
  %111 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %112 = load i8, ptr %111, align 4
  %113 = getelementptr inbounds nuw i8, ptr %0, i64 53
  %114 = load i8, ptr %113, align 1
  %115 = getelementptr inbounds nuw i8, ptr %0, i64 54
  %116 = load i8, ptr %115, align 2
  %117 = getelementptr inbounds nuw i8, ptr %0, i64 55
  %118 = load i8, ptr %117, align 1
  %119 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %120 = load i8, ptr %119, align 8
  %121 = getelementptr inbounds nuw i8, ptr %0, i64 57
  %122 = load i8, ptr %121, align 1
  %123 = getelementptr inbounds nuw i8, ptr %0, i64 58
  %124 = load i8, ptr %123, align 2
  %125 = getelementptr inbounds nuw i8, ptr %0, i64 59
  %126 = load i8, ptr %125, align 1
  %127 = getelementptr inbounds nuw i8, ptr %0, i64 60
  %128 = load i8, ptr %127, align 4, !tbaa !12
  %129 = getelementptr inbounds nuw i8, ptr %0, i64 63
  %130 = load i8, ptr %129, align 1, !tbaa !12
  %131 = insertvalue %struct.Order poison, i64 %2, 0
  %132 = insertvalue %struct.Order %131, i64 %52, 1
  %133 = insertvalue %struct.Order %132, i32 %54, 2
  %134 = insertvalue %struct.Order %133, i16 %42, 3
  %135 = insertvalue %struct.Order %134, i8 %45, 4
  %136 = insertvalue %struct.Order %135, i8 %50, 5
  %137 = insertvalue %struct.Order %136, i8 %56, 6, 0
  %138 = insertvalue %struct.Order %137, i8 %58, 6, 1
  %139 = insertvalue %struct.Order %138, i8 %60, 6, 2
  %140 = insertvalue %struct.Order %139, i8 %62, 6, 3
  %141 = insertvalue %struct.Order %140, i8 %64, 6, 4
  %142 = insertvalue %struct.Order %141, i8 %66, 6, 5
  %143 = insertvalue %struct.Order %142, i8 %68, 6, 6
  %144 = insertvalue %struct.Order %143, i8 %70, 6, 7
  %145 = insertvalue %struct.Order %144, i8 %72, 6, 8
  %146 = insertvalue %struct.Order %145, i8 %74, 6, 9
  %147 = insertvalue %struct.Order %146, i8 %76, 6, 10
  %148 = insertvalue %struct.Order %147, i8 %78, 6, 11
  %149 = insertvalue %struct.Order %148, i8 %80, 6, 12
  %150 = insertvalue %struct.Order %149, i8 %82, 6, 13
  %151 = insertvalue %struct.Order %150, i8 %84, 6, 14
  %152 = insertvalue %struct.Order %151, i8 %86, 6, 15
  %153 = insertvalue %struct.Order %152, i8 %88, 6, 16
  %154 = insertvalue %struct.Order %153, i8 %90, 6, 17
  %155 = insertvalue %struct.Order %154, i8 %92, 6, 18
  %156 = insertvalue %struct.Order %155, i8 %94, 6, 19
  %157 = insertvalue %struct.Order %156, i8 %96, 6, 20
  %158 = insertvalue %struct.Order %157, i8 %98, 6, 21
  %159 = insertvalue %struct.Order %158, i8 %100, 6, 22
  %160 = insertvalue %struct.Order %159, i8 %102, 6, 23
  %161 = insertvalue %struct.Order %160, i8 %104, 6, 24
  %162 = insertvalue %struct.Order %161, i8 %106, 6, 25
  %163 = insertvalue %struct.Order %162, i8 %108, 6, 26
  %164 = insertvalue %struct.Order %163, i8 %110, 6, 27
  %165 = insertvalue %struct.Order %164, i8 %112, 6, 28
  %166 = insertvalue %struct.Order %165, i8 %114, 6, 29
  %167 = insertvalue %struct.Order %166, i8 %116, 6, 30
  %168 = insertvalue %struct.Order %167, i8 %118, 6, 31
  %169 = insertvalue %struct.Order %168, i8 %120, 6, 32
  %170 = insertvalue %struct.Order %169, i8 %122, 6, 33
  %171 = insertvalue %struct.Order %170, i8 %124, 6, 34
  %172 = insertvalue %struct.Order %171, i8 %126, 6, 35
  %173 = insertvalue %struct.Order %172, i8 %128, 6, 36
  %174 = insertvalue %struct.Order %173, i8 %14, 7
  %175 = insertvalue %struct.Order %174, i8 %18, 8
  %176 = insertvalue %struct.Order %175, i8 %130, 9
  ret %struct.Order %176
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define dso_local ptx_kernel void @orders_gather(ptr noalias noundef readonly captures(none) %0, ptr noalias noundef readonly captures(none) %1, i32 noundef %2, ptr noundef readonly byval(%struct.Pricing) align 4 captures(none) %3, ptr noalias noundef writeonly captures(none) %4) local_unnamed_addr #3 {
  %6 = alloca %struct.Order, align 8
  %7 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %8 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %9 = mul i32 %7, %8
  %10 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %11 = add i32 %9, %10
  %12 = icmp slt i32 %11, %2
  br i1 %12, label %13, label %144

13:
  %14 = sext i32 %11 to i64
  %15 = getelementptr inbounds i32, ptr %1, i64 %14
  %16 = load i32, ptr %15, align 4, !tbaa !3
  %17 = icmp slt i32 %16, 0
  br i1 %17, label %18, label %20

18:
  %19 = getelementptr inbounds %struct.Order, ptr %4, i64 %14
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(64) %19, i8 0, i64 64, i1 false)
  br label %144

20:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #7
  %21 = zext nneg i32 %16 to i64
  %22 = getelementptr inbounds nuw %struct.Order, ptr %0, i64 %21
  %23 = tail call %struct.Order @_Z7stamped5Order(ptr noundef nonnull byval(%struct.Order) align 8 %22) #8
  %24 = extractvalue %struct.Order %23, 0
  store i64 %24, ptr %6, align 8
  %25 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %26 = extractvalue %struct.Order %23, 1
  store i64 %26, ptr %25, align 8
  %27 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %28 = extractvalue %struct.Order %23, 2
  store i32 %28, ptr %27, align 8
  %29 = getelementptr inbounds nuw i8, ptr %6, i64 20
  %30 = extractvalue %struct.Order %23, 3
  store i16 %30, ptr %29, align 4
  %31 = getelementptr inbounds nuw i8, ptr %6, i64 22
  %32 = extractvalue %struct.Order %23, 4
  store i8 %32, ptr %31, align 2
  %33 = getelementptr inbounds nuw i8, ptr %6, i64 23
  %34 = extractvalue %struct.Order %23, 5
  store i8 %34, ptr %33, align 1
  %35 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %36 = extractvalue %struct.Order %23, 6
  %37 = extractvalue [37 x i8] %36, 0
  store i8 %37, ptr %35, align 8
  %38 = extractvalue [37 x i8] %36, 1
  %39 = getelementptr inbounds nuw i8, ptr %6, i64 25
  store i8 %38, ptr %39, align 1
  %40 = extractvalue [37 x i8] %36, 2
  %41 = getelementptr inbounds nuw i8, ptr %6, i64 26
  store i8 %40, ptr %41, align 2
  %42 = extractvalue [37 x i8] %36, 3
  %43 = getelementptr inbounds nuw i8, ptr %6, i64 27
  store i8 %42, ptr %43, align 1
  %44 = extractvalue [37 x i8] %36, 4
  %45 = getelementptr inbounds nuw i8, ptr %6, i64 28
  store i8 %44, ptr %45, align 4
  %46 = extractvalue [37 x i8] %36, 5
  %47 = getelementptr inbounds nuw i8, ptr %6, i64 29
  store i8 %46, ptr %47, align 1
  %48 = extractvalue [37 x i8] %36, 6
  %49 = getelementptr inbounds nuw i8, ptr %6, i64 30
  store i8 %48, ptr %49, align 2
  %50 = extractvalue [37 x i8] %36, 7
  %51 = getelementptr inbounds nuw i8, ptr %6, i64 31
  store i8 %50, ptr %51, align 1
  %52 = extractvalue [37 x i8] %36, 8
  %53 = getelementptr inbounds nuw i8, ptr %6, i64 32
  store i8 %52, ptr %53, align 8
  %54 = extractvalue [37 x i8] %36, 9
  %55 = getelementptr inbounds nuw i8, ptr %6, i64 33
  store i8 %54, ptr %55, align 1
  %56 = extractvalue [37 x i8] %36, 10
  %57 = getelementptr inbounds nuw i8, ptr %6, i64 34
  store i8 %56, ptr %57, align 2
  %58 = extractvalue [37 x i8] %36, 11
  %59 = getelementptr inbounds nuw i8, ptr %6, i64 35
  store i8 %58, ptr %59, align 1
  %60 = extractvalue [37 x i8] %36, 12
  %61 = getelementptr inbounds nuw i8, ptr %6, i64 36
  store i8 %60, ptr %61, align 4
  %62 = extractvalue [37 x i8] %36, 13
  %63 = getelementptr inbounds nuw i8, ptr %6, i64 37
  store i8 %62, ptr %63, align 1
  %64 = extractvalue [37 x i8] %36, 14
  %65 = getelementptr inbounds nuw i8, ptr %6, i64 38
  store i8 %64, ptr %65, align 2
  %66 = extractvalue [37 x i8] %36, 15
  %67 = getelementptr inbounds nuw i8, ptr %6, i64 39
  store i8 %66, ptr %67, align 1
  %68 = extractvalue [37 x i8] %36, 16
  %69 = getelementptr inbounds nuw i8, ptr %6, i64 40
  store i8 %68, ptr %69, align 8
  %70 = extractvalue [37 x i8] %36, 17
  %71 = getelementptr inbounds nuw i8, ptr %6, i64 41
  store i8 %70, ptr %71, align 1
  %72 = extractvalue [37 x i8] %36, 18
  %73 = getelementptr inbounds nuw i8, ptr %6, i64 42
  store i8 %72, ptr %73, align 2
  %74 = extractvalue [37 x i8] %36, 19
  %75 = getelementptr inbounds nuw i8, ptr %6, i64 43
  store i8 %74, ptr %75, align 1
  %76 = extractvalue [37 x i8] %36, 20
  %77 = getelementptr inbounds nuw i8, ptr %6, i64 44
  store i8 %76, ptr %77, align 4
  %78 = extractvalue [37 x i8] %36, 21
  %79 = getelementptr inbounds nuw i8, ptr %6, i64 45
  store i8 %78, ptr %79, align 1
  %80 = extractvalue [37 x i8] %36, 22
  %81 = getelementptr inbounds nuw i8, ptr %6, i64 46
  store i8 %80, ptr %81, align 2
  %82 = extractvalue [37 x i8] %36, 23
  %83 = getelementptr inbounds nuw i8, ptr %6, i64 47
  store i8 %82, ptr %83, align 1
  %84 = extractvalue [37 x i8] %36, 24
  %85 = getelementptr inbounds nuw i8, ptr %6, i64 48
  store i8 %84, ptr %85, align 8
  %86 = extractvalue [37 x i8] %36, 25
  %87 = getelementptr inbounds nuw i8, ptr %6, i64 49
  store i8 %86, ptr %87, align 1
  %88 = extractvalue [37 x i8] %36, 26
  %89 = getelementptr inbounds nuw i8, ptr %6, i64 50
  store i8 %88, ptr %89, align 2
  %90 = extractvalue [37 x i8] %36, 27
  %91 = getelementptr inbounds nuw i8, ptr %6, i64 51
  store i8 %90, ptr %91, align 1
  %92 = extractvalue [37 x i8] %36, 28
  %93 = getelementptr inbounds nuw i8, ptr %6, i64 52
  store i8 %92, ptr %93, align 4
  %94 = extractvalue [37 x i8] %36, 29
  %95 = getelementptr inbounds nuw i8, ptr %6, i64 53
  store i8 %94, ptr %95, align 1
  %96 = extractvalue [37 x i8] %36, 30
  %97 = getelementptr inbounds nuw i8, ptr %6, i64 54
  store i8 %96, ptr %97, align 2
  %98 = extractvalue [37 x i8] %36, 31
  %99 = getelementptr inbounds nuw i8, ptr %6, i64 55
  store i8 %98, ptr %99, align 1
  %100 = extractvalue [37 x i8] %36, 32
  %101 = getelementptr inbounds nuw i8, ptr %6, i64 56
  store i8 %100, ptr %101, align 8
  %102 = extractvalue [37 x i8] %36, 33
  %103 = getelementptr inbounds nuw i8, ptr %6, i64 57
  store i8 %102, ptr %103, align 1
  %104 = extractvalue [37 x i8] %36, 34
  %105 = getelementptr inbounds nuw i8, ptr %6, i64 58
  store i8 %104, ptr %105, align 2
  %106 = extractvalue [37 x i8] %36, 35
  %107 = getelementptr inbounds nuw i8, ptr %6, i64 59
  store i8 %106, ptr %107, align 1
  %108 = extractvalue [37 x i8] %36, 36
  %109 = getelementptr inbounds nuw i8, ptr %6, i64 60
  store i8 %108, ptr %109, align 4
  %110 = getelementptr inbounds nuw i8, ptr %6, i64 61
  %111 = extractvalue %struct.Order %23, 7
  store i8 %111, ptr %110, align 1
  %112 = getelementptr inbounds nuw i8, ptr %6, i64 62
  %113 = extractvalue %struct.Order %23, 8
  store i8 %113, ptr %112, align 2
  %114 = getelementptr inbounds nuw i8, ptr %6, i64 63
  %115 = extractvalue %struct.Order %23, 9
  %116 = urem i32 %28, 5
  %117 = zext nneg i32 %116 to i64
  %118 = getelementptr inbounds nuw i32, ptr %3, i64 %117
  %119 = load i32, ptr %118, align 4, !tbaa !3
  %120 = sext i32 %119 to i64
  %121 = mul nsw i64 %26, %120
  %122 = freeze i64 %121
  %123 = sdiv i64 %122, 10000
  %124 = getelementptr inbounds nuw i8, ptr %3, i64 23
  %125 = load i8, ptr %124, align 1, !tbaa !13, !range !16, !noundef !17
  %126 = trunc nuw i8 %125 to i1
  br i1 %126, label %127, label %132

127:
  %128 = mul i64 %123, 10000
  %129 = sub i64 %122, %128
  %130 = icmp sgt i64 %129, 0
  %131 = zext i1 %130 to i64
  br label %132

132:
  %133 = phi i64 [ 0, %20 ], [ %131, %127 ]
  %134 = add nsw i64 %133, %123
  store i64 %134, ptr %25, align 8, !tbaa !18
  %135 = tail call i8 @llvm.umin.i8(i8 %115, i8 34)
  %136 = zext nneg i8 %135 to i64
  %137 = getelementptr inbounds nuw i8, ptr %35, i64 %136
  %138 = getelementptr inbounds nuw i8, ptr %3, i64 20
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %137, ptr noundef nonnull align 4 dereferenceable(3) %138, i64 3, i1 false)
  %139 = add nuw nsw i8 %135, 3
  store i8 %139, ptr %114, align 1, !tbaa !19
  %140 = zext nneg i8 %139 to i64
  %141 = getelementptr inbounds nuw i8, ptr %35, i64 %140
  %142 = sub nuw nsw i64 37, %140
  call void @llvm.memset.p0.i64(ptr nonnull align 1 %141, i8 32, i64 %142, i1 false)
  %143 = getelementptr inbounds %struct.Order, ptr %4, i64 %14
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(64) %143, ptr noundef nonnull align 8 dereferenceable(64) %6, i64 64, i1 false), !tbaa.struct !20
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #7
  br label %144

144:
  ret void
}

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #4

declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #4

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #4

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #5

declare i8 @llvm.umin.i8(i8, i8) #6

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: read) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nounwind }
attributes #8 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1, !2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C++ TBAA"}
!7 = !{!8, !9, i64 0}
!8 = !{!"_ZTS5Order", !9, i64 0, !9, i64 8, !4, i64 16, !10, i64 20, !5, i64 22, !5, i64 23, !5, i64 24, !5, i64 61, !5, i64 62, !5, i64 63}
!9 = !{!"long", !5, i64 0}
!10 = !{!"short", !5, i64 0}
!11 = !{!9, !9, i64 0}
!12 = !{!5, !5, i64 0}
!13 = !{!14, !15, i64 23}
!14 = !{!"_ZTS7Pricing", !5, i64 0, !5, i64 20, !15, i64 23}
!15 = !{!"bool", !5, i64 0}
!16 = !{i8 0, i8 2}
!17 = !{}
!18 = !{!8, !9, i64 8}
!19 = !{!8, !5, i64 63}
!20 = !{i64 0, i64 8, !11, i64 8, i64 8, !11, i64 16, i64 4, !3, i64 20, i64 2, !21, i64 22, i64 1, !12, i64 23, i64 1, !12, i64 24, i64 37, !12, i64 61, i64 1, !12, i64 62, i64 1, !12, i64 63, i64 1, !12}
!21 = !{!10, !10, i64 0}
