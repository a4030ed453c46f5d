func.func @f(%arg0: memref<?xi8>) -> memref<1xi8, strided<[?]>> {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %subview = memref.subview %arg0[0] [1] [%c-9223372036854775808] : memref<?xi8> to memref<1xi8, strided<[?]>>
  return %subview : memref<1xi8, strided<[?]>>
}
// -----
func.func @f(%arg0: memref<index>) {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  scf.forall (%arg1, %arg2) in (0, %c-9223372036854775808) {
    memref.store %arg2, %arg0[] : memref<index>
  }
  return
}
// -----
func.func @f(%arg0: memref<index>, %arg1: index) {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  scf.forall (%arg2, %arg3) in (1, %c-9223372036854775808) {
    memref.store %arg1, %arg0[] : memref<index>
  }
  return
}
// -----
func.func @f(%arg0: index, %arg1: memref<index>) {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  scf.forall (%arg2, %arg3) in (%c-9223372036854775808, 1) {
    memref.store %arg0, %arg1[] : memref<index>
  }
  return
}
// -----
func.func @f(%arg0: tensor<1xi8>) -> tensor<1xi8> {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %inserted_slice = tensor.insert_slice %arg0 into %arg0[0] [1] [%c-9223372036854775808] : tensor<1xi8> into tensor<1xi8>
  return %inserted_slice : tensor<1xi8>
}
// -----
func.func @f(%arg0: tensor<?xi8>, %arg1: tensor<1xi8>) -> tensor<?xi8> {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %inserted_slice = tensor.insert_slice %arg1 into %arg0[0] [1] [%c-9223372036854775808] : tensor<1xi8> into tensor<?xi8>
  return %inserted_slice : tensor<?xi8>
}
// -----
func.func @f(%arg0: tensor<1xi8>) -> tensor<1xi8> {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %extracted_slice = tensor.extract_slice %arg0[0] [1] [%c-9223372036854775808] : tensor<1xi8> to tensor<1xi8>
  return %extracted_slice : tensor<1xi8>
}
