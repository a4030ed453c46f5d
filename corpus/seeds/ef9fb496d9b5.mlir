func.func @f(%arg0: memref<4xi8>, %arg1: memref<1xi8>) -> (index, memref<4xi8>) {
  %cast = memref.cast %arg0 : memref<4xi8> to memref<?xi8>
  %c0 = arith.constant 0 : index
  %view = memref.view %cast[%c0][] : memref<?xi8> to memref<4xi8>
  %0 = memref.rank %arg1 : memref<1xi8>
  %c-1291636666492346283 = arith.constant -1291636666492346283 : index
  %1 = arith.addi %0, %c-1291636666492346283 : index
  %reinterpret_cast = memref.reinterpret_cast %view to offset: [0], sizes: [4], strides: [1] : memref<4xi8> to memref<4xi8, strided<[1]>>
  %2 = scf.execute_region -> memref<4xi8> {
    %reinterpret_cast_0 = memref.reinterpret_cast %reinterpret_cast to offset: [0], sizes: [4], strides: [1] : memref<4xi8, strided<[1]>> to memref<4xi8>
    scf.yield %reinterpret_cast_0 : memref<4xi8>
  }
  return %1, %2 : index, memref<4xi8>
}
