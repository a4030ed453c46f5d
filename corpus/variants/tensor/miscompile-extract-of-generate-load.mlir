func.func @f(%arg0: memref<i8>, %arg1: i8) -> i8 {
  %generated = tensor.generate  {
    %0 = memref.load %arg0[] : memref<i8>
    tensor.yield %0 : i8
  } : tensor<i8>
  memref.store %arg1, %arg0[] : memref<i8>
  %extracted = tensor.extract %generated[] : tensor<i8>
  return %extracted : i8
}
