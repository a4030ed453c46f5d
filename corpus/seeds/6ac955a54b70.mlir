func.func @f(%arg0: i32, %arg1: index, %arg2: memref<?x2x4xi32, "scratch">) -> (i32, index, index, index, index, index) {
  %alloca = memref.alloca() : memref<4xi32, 1>
  memref.store %arg0, %alloca[%arg1] : memref<4xi32, 1>
  %0 = memref.load %alloca[%arg1] : memref<4xi32, 1>
  %subview = memref.subview %alloca[%arg1] [1] [1] : memref<4xi32, 1> to memref<1xi32, strided<[1], offset: ?>, 1>
  %alloc = memref.alloc() : memref<i32, "scratch">
  %cast = memref.cast %alloc : memref<i32, "scratch"> to memref<i32, strided<[]>, "scratch">
  %base_buffer, %offset = memref.extract_strided_metadata %cast : memref<i32, strided<[]>, "scratch"> -> memref<i32, "scratch">, index
  %cast_0 = memref.cast %subview : memref<1xi32, strided<[1], offset: ?>, 1> to memref<?xi32, strided<[1], offset: ?>, 1>
  %base_buffer_1, %offset_2, %sizes, %strides = memref.extract_strided_metadata %cast_0 : memref<?xi32, strided<[1], offset: ?>, 1> -> memref<i32, 1>, index, index, index
  %reinterpret_cast = memref.reinterpret_cast %base_buffer_1 to offset: [%offset_2], sizes: [%sizes], strides: [%strides] : memref<i32, 1> to memref<?xi32, strided<[?], offset: ?>, 1>
  %base_buffer_3, %offset_4, %sizes_5, %strides_6 = memref.extract_strided_metadata %reinterpret_cast : memref<?xi32, strided<[?], offset: ?>, 1> -> memref<i32, 1>, index, index, index
  %reinterpret_cast_7 = memref.reinterpret_cast %base_buffer_3 to offset: [%offset_4], sizes: [%sizes_5], strides: [%strides_6] : memref<i32, 1> to memref<?xi32, strided<[?], offset: ?>, 1>
  %base_buffer_8, %offset_9, %sizes_10:3, %strides_11:3 = memref.extract_strided_metadata %arg2 : memref<?x2x4xi32, "scratch"> -> memref<i32, "scratch">, index, index, index, index, index, index, index
  %base_buffer_12, %offset_13, %sizes_14, %strides_15 = memref.extract_strided_metadata %reinterpret_cast_7 : memref<?xi32, strided<[?], offset: ?>, 1> -> memref<i32, 1>, index, index, index
  %alloca_16 = memref.alloca() : memref<4x4x4xi32, 3>
  %subview_17 = memref.subview %alloca_16[0, 0, 0] [4, 4, 4] [1, 1, 1] : memref<4x4x4xi32, 3> to memref<4x4x4xi32, strided<[16, 4, 1]>, 3>
  return %0, %offset, %offset_9, %sizes_10#0, %sizes_10#1, %strides_11#0 : i32, index, index, index, index, index
}
