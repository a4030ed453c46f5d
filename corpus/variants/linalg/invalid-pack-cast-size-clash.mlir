func.func @f(%arg0: i1, %arg1: tensor<2xi1>, %arg2: tensor<1xi1>) -> tensor<?xi1> {
  %cast = tensor.cast %arg1 : tensor<2xi1> to tensor<?xi1>
  %pack = linalg.pack %arg2 padding_value(%arg0 : i1) inner_dims_pos = [] inner_tiles = [] into %cast : tensor<1xi1> -> tensor<?xi1>
  return %pack : tensor<?xi1>
}
// -----
func.func @f(%arg0: tensor<1x1x1xi8>, %arg1: tensor<1x1x2x1xi8>) -> tensor<1x1x2x1xi8> {
  %cast = tensor.cast %arg0 : tensor<1x1x1xi8> to tensor<1x1x?xi8>
  %pack = linalg.pack %cast inner_dims_pos = [0] inner_tiles = [1] into %arg1 : tensor<1x1x?xi8> -> tensor<1x1x2x1xi8>
  return %pack : tensor<1x1x2x1xi8>
}
// -----
func.func @f(%arg0: index, %arg1: tensor<1xi8>, %arg2: tensor<2x1xi8>) -> tensor<1xi8> {
  %cast = tensor.cast %arg2 : tensor<2x1xi8> to tensor<2x?xi8>
  %unpack = linalg.unpack %cast inner_dims_pos = [0] inner_tiles = [%arg0] into %arg1 : tensor<2x?xi8> -> tensor<1xi8>
  return %unpack : tensor<1xi8>
}
// -----
func.func @f(%arg0: tensor<1xindex>, %arg1: tensor<2x1xindex>) -> tensor<?xindex> {
  %cast = tensor.cast %arg1 : tensor<2x1xindex> to tensor<?x1xindex>
  %cast_0 = tensor.cast %arg0 : tensor<1xindex> to tensor<?xindex>
  %unpack = linalg.unpack %cast inner_dims_pos = [0] inner_tiles = [1] into %cast_0 : tensor<?x1xindex> -> tensor<?xindex>
  return %unpack : tensor<?xindex>
}
// -----
func.func @f(%arg0: tensor<2x?x1xi8>, %arg1: index, %arg2: tensor<1x1x?x1xi8>) -> tensor<?x?x?xi8> {
  %cast = tensor.cast %arg0 : tensor<2x?x1xi8> to tensor<?x?x?xi8>
  %cast_0 = tensor.cast %arg2 : tensor<1x1x?x1xi8> to tensor<1x?x?x?xi8>
  %unpack = linalg.unpack %cast_0 inner_dims_pos = [0] inner_tiles = [%arg1] into %cast : tensor<1x?x?x?xi8> -> tensor<?x?x?xi8>
  return %unpack : tensor<?x?x?xi8>
}
