#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
func.func @f(%arg0: tensor<?x3x?xf32, "packed">, %arg1: tensor<?x3x?xf32, "packed">, %arg2: tensor<?x3x?xf32, "packed">, %arg3: f32) -> (tensor<?x3x?xf32, "packed">, f32) {
  %0 = linalg.exp ins(%arg0 : tensor<?x3x?xf32, "packed">) outs(%arg1 : tensor<?x3x?xf32, "packed">) -> tensor<?x3x?xf32, "packed">
  %1 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%0, %0 : tensor<?x3x?xf32, "packed">, tensor<?x3x?xf32, "packed">) outs(%arg2 : tensor<?x3x?xf32, "packed">) {
  ^bb0(%in: f32, %in_0: f32, %out: f32):
    %cst = arith.constant -3.350000e+01 : f32
    %3 = arith.divf %arg3, %cst : f32
    linalg.yield %3 : f32
  } -> tensor<?x3x?xf32, "packed">
  %c4 = arith.constant 4 : index
  %alloc = memref.alloc(%c4) {alignment = 64 : i64} : memref<?xf32>
  linalg.max ins(%alloc, %alloc : memref<?xf32>, memref<?xf32>) outs(%alloc : memref<?xf32>)
  %c2 = arith.constant 2 : index
  %2 = memref.load %alloc[%c2] : memref<?xf32>
  linalg.sub ins(%alloc, %alloc : memref<?xf32>, memref<?xf32>) outs(%alloc : memref<?xf32>)
  return %1, %2 : tensor<?x3x?xf32, "packed">, f32
}
