func.func @f(%arg0: i1) -> (i1, i1) {
  %alloc = memref.alloc() : memref<4xi1>
  %true = arith.constant true
  %0 = arith.cmpi eq, %true, %arg0 : i1
  %1:2 = bufferization.dealloc (%alloc, %alloc : memref<4xi1>, memref<4xi1>) if (%0, %0) retain (%alloc, %alloc : memref<4xi1>, memref<4xi1>)
  return %1#0, %1#1 : i1, i1
}
