#map = affine_map<(d0, d1, d2) -> (d2, d1, d0)>
func.func @f(%arg0: tensor<3x3x2xvector<1xi64>, "packed">, %arg1: i1, %arg2: tensor<3x3x2xvector<1xi64>, "packed">, %arg3: memref<1x1x3xvector<1xi64>, strided<[?, ?, ?], offset: 1>>, %arg4: memref<?x1x?xindex, strided<[?, ?, 1], offset: ?>>, %arg5: memref<1x1x3xf32, strided<[?, ?, ?]>>, %arg6: memref<1x1x3xindex, strided<[3, ?, ?], offset: ?>>, %arg7: memref<i1>) -> tensor<3x3x2xvector<1xi64>, "packed"> {
  %0 = ub.poison : tensor<1xvector<1xi64>, "packed">
  cf.cond_br %arg1, ^bb1, ^bb1
^bb1:  // 2 preds: ^bb0, ^bb0
  %c-1_i64 = arith.constant -1 : i64
  cf.br ^bb2(%arg1, %arg2 : i1, tensor<3x3x2xvector<1xi64>, "packed">)
^bb2(%1: i1, %2: tensor<3x3x2xvector<1xi64>, "packed">):  // pred: ^bb1
  cf.switch %c-1_i64 : i64, [
    default: ^bb3,
    2: ^bb3,
    0: ^bb3,
    3: ^bb4
  ]
^bb3:  // 3 preds: ^bb2, ^bb2, ^bb2
  %true = arith.constant true
  %3 = arith.addi %1, %true : i1
  cf.br ^bb4
^bb4:  // 2 preds: ^bb2, ^bb3
  cf.br ^bb5(%1, %2 : i1, tensor<3x3x2xvector<1xi64>, "packed">)
^bb5(%4: i1, %5: tensor<3x3x2xvector<1xi64>, "packed">):  // pred: ^bb4
  %true_0 = arith.constant true
  cf.cond_br %true_0, ^bb6, ^bb7
^bb6:  // pred: ^bb5
  %true_1 = arith.constant true
  %6 = arith.addi %4, %true_1 : i1
  cf.br ^bb9(%5, %2 : tensor<3x3x2xvector<1xi64>, "packed">, tensor<3x3x2xvector<1xi64>, "packed">)
^bb7:  // pred: ^bb5
  %false = arith.constant false
  %7 = arith.addi %1, %false : i1
  cf.cond_br %true_0, ^bb8(%5, %5 : tensor<3x3x2xvector<1xi64>, "packed">, tensor<3x3x2xvector<1xi64>, "packed">), ^bb9(%5, %arg0 : tensor<3x3x2xvector<1xi64>, "packed">, tensor<3x3x2xvector<1xi64>, "packed">)
^bb8(%8: tensor<3x3x2xvector<1xi64>, "packed">, %9: tensor<3x3x2xvector<1xi64>, "packed">):  // pred: ^bb7
  %cast = memref.cast %arg3 : memref<1x1x3xvector<1xi64>, strided<[?, ?, ?], offset: 1>> to memref<?x1x?xvector<1xi64>, strided<[?, ?, ?], offset: 1>>
  %cast_2 = memref.cast %arg5 : memref<1x1x3xf32, strided<[?, ?, ?]>> to memref<?x?x3xf32, strided<[?, ?, ?]>>
  linalg.generic {indexing_maps = [#map, #map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg4, %arg4, %cast_2 : memref<?x1x?xindex, strided<[?, ?, 1], offset: ?>>, memref<?x1x?xindex, strided<[?, ?, 1], offset: ?>>, memref<?x?x3xf32, strided<[?, ?, ?]>>) outs(%arg6 : memref<1x1x3xindex, strided<[3, ?, ?], offset: ?>>) {
  ^bb0(%in: index, %in_3: index, %in_4: f32, %out: index):
    %12 = linalg.index 1 : index
    %13 = arith.select %7, %12, %in_3 : index
    %14 = arith.xori %13, %in_3 : index
    %15 = arith.subi %14, %in : index
    linalg.yield %15 : index
  }
  memref.store %true_0, %arg7[] : memref<i1>
  cf.br ^bb9(%9, %9 : tensor<3x3x2xvector<1xi64>, "packed">, tensor<3x3x2xvector<1xi64>, "packed">)
^bb9(%10: tensor<3x3x2xvector<1xi64>, "packed">, %11: tensor<3x3x2xvector<1xi64>, "packed">):  // 3 preds: ^bb6, ^bb7, ^bb8
  return %10 : tensor<3x3x2xvector<1xi64>, "packed">
}
