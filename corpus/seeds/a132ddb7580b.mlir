func.func @f(%arg0: i1, %arg1: memref<2x1x1x?x1xi1>, %arg2: memref<1x1x1x2x1xi1>) -> memref<1x?x1x?x?xi1> {
  %false = arith.constant false
  %0 = arith.addi %false, %arg0 : i1
  %true = arith.constant true
  %1 = arith.addi %0, %true overflow<nsw, nuw> : i1
  %2 = arith.subi %0, %1 : i1
  %3 = arith.addi %2, %arg0 overflow<nsw, nuw> : i1
  %true_0 = arith.constant true
  %4 = arith.subi %3, %true_0 overflow<nsw> : i1
  %true_1 = arith.constant true
  %5 = arith.addi %4, %true_1 : i1
  %6 = arith.addi %5, %4 overflow<nsw, nuw> : i1
  %7 = arith.addi %5, %6 overflow<nuw> : i1
  %8 = arith.addi %7, %6 overflow<nsw, nuw> : i1
  %9 = ub.poison : memref<1x1x?x2x?xi1>
  %cast = memref.cast %arg1 : memref<2x1x1x?x1xi1> to memref<2x1x1x?x?xi1>
  %true_2 = arith.constant true
  linalg.conv_2d_nhwgc_gfhwc_q ins(%9, %cast, %8, %true_2 : memref<1x1x?x2x?xi1>, memref<2x1x1x?x?xi1>, i1, i1) outs(%arg2 : memref<1x1x1x2x1xi1>)
  %cast_3 = memref.cast %arg2 : memref<1x1x1x2x1xi1> to memref<1x?x1x?x?xi1>
  return %cast_3 : memref<1x?x1x?x?xi1>
}
