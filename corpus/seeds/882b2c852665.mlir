func.func @f(%arg0: f32, %arg1: index, %arg2: tensor<?x?xf32, {bounds = [64, 64]}>, %arg3: tensor<?x?xf32, {bounds = [64, 64]}>, %arg4: memref<3x7xf32>, %arg5: memref<?x?xf32>, %arg6: tensor<?x?xf32, "packed">) -> tensor<?x?xf32, {bounds = [64, 64]}> {
  %0 = linalg.fill ins(%arg0 : f32) outs(%arg6 : tensor<?x?xf32, "packed">) -> tensor<?x?xf32, "packed">
  %c1 = arith.constant 1 : index
  %extracted = tensor.extract %0[%arg1, %c1] : tensor<?x?xf32, "packed">
  %1 = linalg.fill ins(%extracted : f32) outs(%arg3 : tensor<?x?xf32, {bounds = [64, 64]}>) -> tensor<?x?xf32, {bounds = [64, 64]}>
  %2 = linalg.elementwise kind=#linalg.elementwise_kind<sub> ins(%arg2, %arg2 : tensor<?x?xf32, {bounds = [64, 64]}>, tensor<?x?xf32, {bounds = [64, 64]}>) outs(%1 : tensor<?x?xf32, {bounds = [64, 64]}>) -> tensor<?x?xf32, {bounds = [64, 64]}>
  %cast = memref.cast %arg4 : memref<3x7xf32> to memref<?x?xf32>
  scf.execute_region {
    linalg.reciprocal ins(%arg5 : memref<?x?xf32>) outs(%cast : memref<?x?xf32>)
    scf.yield
  }
  return %2 : tensor<?x?xf32, {bounds = [64, 64]}>
}
