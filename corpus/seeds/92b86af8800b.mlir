func.func @f(%arg0: index, %arg1: index, %arg2: i8, %arg3: tensor<3x1xindex, "packed">) -> tensor<?x?xindex, "packed"> {
  %0 = ub.poison : memref<1x0xindex>
  %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %0 : memref<1x0xindex> -> memref<index>, index, index, index, index, index
  %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%offset], sizes: [%sizes#0, %sizes#1], strides: [%strides#0, %strides#1] : memref<index> to memref<?x?xindex, strided<[?, ?], offset: ?>>
  %1:2 = scf.while (%arg4 = %reinterpret_cast, %arg5 = %reinterpret_cast) : (memref<?x?xindex, strided<[?, ?], offset: ?>>, memref<?x?xindex, strided<[?, ?], offset: ?>>) -> (i1, i1) {
    memref.store %arg0, %arg5[%arg1, %arg1] : memref<?x?xindex, strided<[?, ?], offset: ?>>
    %3 = arith.cmpi sge, %arg2, %arg2 : i8
    scf.condition(%3) %3, %3 : i1, i1
  } do {
  ^bb0(%arg4: i1, %arg5: i1):
    %c1 = arith.constant 1 : index
    %subview = memref.subview %reinterpret_cast[0, %arg1] [1, 1] [1, %c1] : memref<?x?xindex, strided<[?, ?], offset: ?>> to memref<index, strided<[], offset: ?>>
    %c1_1 = arith.constant 1 : index
    %reinterpret_cast_2 = memref.reinterpret_cast %subview to offset: [%arg1], sizes: [%arg0, %arg0, 1], strides: [%c1_1, %arg0, %arg0] : memref<index, strided<[], offset: ?>> to memref<?x?x1xindex, strided<[?, ?, ?], offset: ?>>
    scf.yield %reinterpret_cast, %reinterpret_cast : memref<?x?xindex, strided<[?, ?], offset: ?>>, memref<?x?xindex, strided<[?, ?], offset: ?>>
  }
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %2 = scf.forall (%arg4) in (%c3) shared_outs(%arg5 = %arg3) -> (tensor<3x1xindex, "packed">) {
    %c1 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %arg5[%arg4, 0] [%arg0, 1] [%c1, %arg0] : tensor<3x1xindex, "packed"> to tensor<?x1xindex, "packed">
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %extracted_slice into %arg5[%arg4, 0] [%arg0, 1] [%c1, %arg0] : tensor<?x1xindex, "packed"> into tensor<3x1xindex, "packed">
    }
  }
  %cast = tensor.cast %2 : tensor<3x1xindex, "packed"> to tensor<?x1xindex, "packed">
  %cast_0 = tensor.cast %cast : tensor<?x1xindex, "packed"> to tensor<?x?xindex, "packed">
  return %cast_0 : tensor<?x?xindex, "packed">
}
