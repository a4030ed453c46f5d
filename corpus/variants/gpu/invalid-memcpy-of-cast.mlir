func.func @f(%arg0: memref<2xi8>, %arg1: memref<1xi8>) {
  %cast = memref.cast %arg0 : memref<2xi8> to memref<?xi8>
  gpu.memcpy  %cast, %arg1 : memref<?xi8>, memref<1xi8>
  return
}
// -----
func.func @f(%arg0: memref<2xi8>, %arg1: memref<1xi8>) {
  %cast = memref.cast %arg0 : memref<2xi8> to memref<?xi8>
  %0 = gpu.memcpy async %cast, %arg1 : memref<?xi8>, memref<1xi8>
  return
}
