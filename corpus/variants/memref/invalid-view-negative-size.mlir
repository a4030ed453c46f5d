func.func @f(%arg0: memref<1xi8>, %arg1: index) -> memref<?x?xi8> {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %c0 = arith.constant 0 : index
  %view = memref.view %arg0[%arg1][%c-9223372036854775808, %c0] : memref<1xi8> to memref<?x?xi8>
  return %view : memref<?x?xi8>
}
// -----
func.func @f(%arg0: memref<?xi8>, %arg1: index) -> memref<?x?x?xi1> {
  %c-1 = arith.constant -1 : index
  %view = memref.view %arg0[%arg1][%c-1, %arg1, %arg1] : memref<?xi8> to memref<?x?x?xi1>
  return %view : memref<?x?x?xi1>
}
