#set = affine_set<()[s0] : (s0 == 0)>
func.func @f(%arg0: tensor<5x?x1x4xi4>, %arg1: index, %arg2: i1) -> tensor<5x?x1x4xi4> {
  %0 = bufferization.to_buffer %arg0 : tensor<5x?x1x4xi4> to memref<5x?x1x4xi4>
  %1 = bufferization.to_tensor %0 writable : memref<5x?x1x4xi4> to tensor<5x?x1x4xi4>
  %c0 = arith.constant 0 : index
  %2 = affine.if #set()[%c0] -> tensor<5x?x1x4xi4> {
    %cast = memref.cast %0 : memref<5x?x1x4xi4> to memref<?x4x?x?xi4, strided<[?, ?, 4, 1]>>
    %true = arith.constant true
    scf.if %true {
      scf.if %arg2 {
        %3 = bufferization.clone %cast : memref<?x4x?x?xi4, strided<[?, ?, 4, 1]>> to memref<?x4x?x?xi4, strided<[?, ?, 4, 1]>>
        %c4_i4 = arith.constant 4 : i4
        %c1 = arith.constant 1 : index
        memref.store %c4_i4, %3[%arg1, %arg1, %arg1, %c1] : memref<?x4x?x?xi4, strided<[?, ?, 4, 1]>>
        memref.dealloc %3 : memref<?x4x?x?xi4, strided<[?, ?, 4, 1]>>
      } else {
      }
    } else {
    }
    affine.yield %1 : tensor<5x?x1x4xi4>
  } else {
    affine.yield %1 : tensor<5x?x1x4xi4>
  }
  return %2 : tensor<5x?x1x4xi4>
}
