#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1, d2)>
func.func @f(%arg0: tensor<0x1x0x1xbf16>, %arg1: tensor<1x0x1x0xbf16>) -> (tensor<?x?x?x1xbf16>, tensor<1x0x1x0xbf16>) {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %0 = linalg.max ins(%arg1, %arg1 : tensor<1x0x1x0xbf16>, tensor<1x0x1x0xbf16>) outs(%arg1 : tensor<1x0x1x0xbf16>) -> tensor<1x0x1x0xbf16>
  %transposed = linalg.transpose ins(%0 : tensor<1x0x1x0xbf16>) outs(%arg0 : tensor<0x1x0x1xbf16>) permutation = [3, 0, 1, 2] 
  %cast = tensor.cast %transposed : tensor<0x1x0x1xbf16> to tensor<?x?x?x1xbf16>
  %alloc = memref.alloc(%c-9223372036854775808) : memref<3x1x1x?xbf16>
  %cast_0 = memref.cast %alloc : memref<3x1x1x?xbf16> to memref<3x1x1x0xbf16>
  linalg.log ins(%cast_0 : memref<3x1x1x0xbf16>) outs(%cast_0 : memref<3x1x1x0xbf16>)
  linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cast_0 : memref<3x1x1x0xbf16>) outs(%cast_0 : memref<3x1x1x0xbf16>) {
  ^bb0(%in: bf16, %out: bf16):
    linalg.yield %out : bf16
  }
  %transposed_1 = linalg.transpose ins(%transposed : tensor<0x1x0x1xbf16>) outs(%0 : tensor<1x0x1x0xbf16>) permutation = [1, 2, 3, 0] 
  return %cast, %transposed_1 : tensor<?x?x?x1xbf16>, tensor<1x0x1x0xbf16>
}
