func.func @f(%arg0: index, %arg1: i1, %arg2: i2, %arg3: memref<i2>, %arg4: i2) {
  cf.cond_br %arg1, ^bb3, ^bb2(%arg0 : index)
^bb1:  // pred: ^bb2
  %c-2_i2 = arith.constant -2 : i2
  %0 = arith.addi %arg2, %c-2_i2 : i2
  %c-1_i2 = arith.constant -1 : i2
  %1 = arith.addi %0, %c-1_i2 : i2
  memref.store %1, %arg3[] : memref<i2>
  cf.cond_br %arg1, ^bb8(%arg0 : index), ^bb2(%arg0 : index)
^bb2(%2: index):  // 2 preds: ^bb0, ^bb1
  cf.cond_br %arg1 weights([3, 1]), ^bb1, ^bb3
^bb3:  // 2 preds: ^bb0, ^bb2
  %false = arith.constant false
  cf.cond_br %false, ^bb4(%arg3 : memref<i2>), ^bb6(%arg3 : memref<i2>)
^bb4(%3: memref<i2>):  // 2 preds: ^bb3, ^bb4
  cf.br ^bb4(%3 : memref<i2>)
^bb5:  // no predecessors
  %4 = arith.cmpi sgt, %arg2, %arg4 : i2
  cf.cond_br %4, ^bb6(%arg3 : memref<i2>), ^bb6(%arg3 : memref<i2>)
^bb6(%5: memref<i2>):  // 3 preds: ^bb3, ^bb5, ^bb5
  %c-2_i2_0 = arith.constant -2 : i2
  %6 = arith.cmpi uge, %arg4, %c-2_i2_0 : i2
  cf.br ^bb7(%5 : memref<i2>)
^bb7(%7: memref<i2>):  // pred: ^bb6
  %cast = memref.cast %7 : memref<i2> to memref<i2>
  cf.cond_br %6, ^bb8(%arg0 : index), ^bb8(%arg0 : index)
^bb8(%8: index):  // 3 preds: ^bb1, ^bb7, ^bb7
  return
}
