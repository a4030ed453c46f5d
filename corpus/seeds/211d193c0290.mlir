func.func @f(%arg0: memref<2x1x5xi7>, %arg1: index, %arg2: index, %arg3: i7, %arg4: index) -> i7 {
  %cast = memref.cast %arg0 : memref<2x1x5xi7> to memref<2x?x5xi7>
  memref.prefetch %cast[%arg1, %arg2, %arg2], read, locality<3>, data : memref<2x?x5xi7>
  %c2 = arith.constant 2 : index
  %0 = memref.atomic_rmw ori %arg3, %cast[%arg1, %arg4, %c2] : (i7, memref<2x?x5xi7>) -> i7
  return %0 : i7
}
