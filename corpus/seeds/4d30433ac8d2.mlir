func.func @f(%arg0: tensor<1x1x1x?xindex>) -> (tensor<?x1xi8>, tensor<3xi8>, tensor<index>, index) {
  %cst = arith.constant dense<-1> : tensor<3x1xi8>
  %cast = tensor.cast %cst : tensor<3x1xi8> to tensor<?x1xi8>
  %0 = tensor.empty() : tensor<3xi8>
  %unpack = linalg.unpack %cast outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [1] into %0 : tensor<?x1xi8> -> tensor<3xi8>
  %extracted_slice = tensor.extract_slice %arg0[0, 0, 0, 0] [1, 1, 1, 1] [1, 1, 1, 1] : tensor<1x1x1x?xindex> to tensor<index>
  %cast_0 = tensor.cast %cast : tensor<?x1xi8> to tensor<3x?xi8>
  %rank = tensor.rank %cast_0 : tensor<3x?xi8>
  return %cast, %unpack, %extracted_slice, %rank : tensor<?x1xi8>, tensor<3xi8>, tensor<index>, index
}
