func.func @f(%arg0: memref<1x1x2xi16>, %arg1: memref<?x2x1xi16>, %arg2: memref<1x?x1xi16>, %arg3: memref<1x1x?xi16>) -> tensor<2x1xi16, 7 : i32> {
  %cast = memref.cast %arg0 : memref<1x1x2xi16> to memref<1x?x2xi16>
  linalg.batch_matmul ins(%cast, %arg1 : memref<1x?x2xi16>, memref<?x2x1xi16>) outs(%arg2 : memref<1x?x1xi16>)
  %cst = arith.constant dense_resource<r38555x4> : tensor<1x2xi16, 7 : i32>
  %0 = tensor.empty() : tensor<2x1xi16, 7 : i32>
  %transposed = linalg.transpose ins(%cst : tensor<1x2xi16, 7 : i32>) outs(%0 : tensor<2x1xi16, 7 : i32>) permutation = [1, 0] 
  linalg.transpose ins(%arg2 : memref<1x?x1xi16>) outs(%arg3 : memref<1x1x?xi16>) permutation = [2, 0, 1] 
  return %transposed : tensor<2x1xi16, 7 : i32>
}

{-#
  dialect_resources: {
    builtin: {
      r38555x4: "0x10000000768CDDF3"
    }
  }
#-}
