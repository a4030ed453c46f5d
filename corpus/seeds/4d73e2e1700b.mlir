func.func @f(%arg0: i1, %arg1: i1, %arg2: i1, %arg3: memref<?x?x?xi1>) -> (i1, i1) {
  %0 = arith.select %arg0, %arg1, %arg0 : i1
  %false = arith.constant false
  %1 = arith.subi %arg2, %false : i1
  %true = arith.constant true
  %2 = arith.subi %true, %1 : i1
  %false_0 = arith.constant false
  %3 = arith.minui %false_0, %2 : i1
  %4 = arith.maxui %3, %3 : i1
  %true_1 = arith.constant true
  %5 = arith.minsi %true_1, %4 : i1
  %6 = arith.minui %5, %3 : i1
  %c2 = arith.constant 2 : index
  %c2_2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %alloc = memref.alloc(%c2, %c2_2, %c3) : memref<?x?x?xi1>
  %7 = bufferization.dealloc (%alloc : memref<?x?x?xi1>) if (%6) retain (%arg3 : memref<?x?x?xi1>)
  return %0, %7 : i1, i1
}
