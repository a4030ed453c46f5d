func.func @f(%arg0: tensor<0xf16>, %arg1: tensor<0xf16>, %arg2: tensor<0xf16>, %arg3: index, %arg4: memref<0xi8>, %arg5: memref<i8>, %arg6: tensor<?x?x?x2xi8, "tiled">, %arg7: tensor<2x?x2x2xi8, {bounds = [64, 64, 64, 64]}>, %arg8: index, %arg9: index) -> (tensor<0xf16>, index, index, tensor<?x?x?x2xi8, "tiled">) {
  %concat = tensor.concat dim(0) %arg0, %arg1, %arg2 : (tensor<0xf16>, tensor<0xf16>, tensor<0xf16>) -> tensor<0xf16>
  %0 = index.sub %arg8, %arg9
  %1 = index.sizeof
  %2 = index.ceildivs %1, %arg3
  %cast = memref.cast %arg4 : memref<0xi8> to memref<?xi8>
  linalg.dot ins(%cast, %cast : memref<?xi8>, memref<?xi8>) outs(%arg5 : memref<i8>)
  %cast_0 = tensor.cast %arg7 : tensor<2x?x2x2xi8, {bounds = [64, 64, 64, 64]}> to tensor<?x?x2x?xi8, {bounds = [64, 64, 64, 64]}>
  %3 = linalg.mmt4d ins(%arg6, %cast_0 : tensor<?x?x?x2xi8, "tiled">, tensor<?x?x2x?xi8, {bounds = [64, 64, 64, 64]}>) outs(%arg6 : tensor<?x?x?x2xi8, "tiled">) -> tensor<?x?x?x2xi8, "tiled">
  return %concat, %2, %0, %3 : tensor<0xf16>, index, index, tensor<?x?x?x2xi8, "tiled">
}
