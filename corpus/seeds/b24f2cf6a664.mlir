func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: tensor<?x?x?x?xindex>, %arg4: index, %arg5: index, %arg6: memref<?x?xi1>, %arg7: i1, %arg8: i32, %arg9: i32, %arg10: memref<3x1xi1>) -> (index, index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %cast = memref.cast %arg10 : memref<3x1xi1> to memref<?x?xi1>
  scf.execute_region {
    linalg.quantized_matmul ins(%cast, %arg6, %arg7, %arg7 : memref<?x?xi1>, memref<?x?xi1>, i1, i1) outs(%arg6 : memref<?x?xi1>)
    scf.yield
  }
  %0 = affine.linearize_index disjoint [%arg1, %arg1] by (3, 1) : index
  %1:2 = affine.delinearize_index %0 into (2, 1) : index, index
  %2 = affine.linearize_index disjoint [%arg2, %1#0, %1#1] by (2, 1) : index
  %3 = affine.delinearize_index %c0 into () : index
  %4 = bufferization.to_buffer %arg3 read_only : tensor<?x?x?x?xindex> to memref<?x?x?x?xindex>
  %5 = memref.load %4[%3, %arg0, %3, %arg4] : memref<?x?x?x?xindex>
  %6:3 = affine.delinearize_index %2 into (%arg5, 2, 1) : index, index, index
  %7 = affine.linearize_index disjoint [%6#1, %6#2] by (1) : index
  %c6 = arith.constant 6 : index
  return %3, %5, %6#0, %6#2, %7, %c6 : index, index, index, index, index, index
}
