func.func @f(%arg0: i3, %arg1: i3, %arg2: memref<5x?xi3, "scratch">, %arg3: memref<?x?xi3, strided<[1, 1], offset: 1>, 1>, %arg4: i3) -> (i3, i3) {
  %false = arith.constant false
  %true = arith.constant true
  %0 = arith.xori %false, %true : i1
  %1:3 = scf.if %0 -> (i3, i3, i3) {
    %cast = memref.cast %arg2 : memref<5x?xi3, "scratch"> to memref<?x?xi3, "scratch">
    linalg.copy ins(%cast : memref<?x?xi3, "scratch">) outs(%arg3 : memref<?x?xi3, strided<[1, 1], offset: 1>, 1>)
    scf.yield %arg1, %arg4, %arg1 : i3, i3, i3
  } else {
    scf.yield %arg0, %arg1, %arg1 : i3, i3, i3
  }
  return %1#1, %1#2 : i3, i3
}
