func.func @f(%arg0: tensor<2xi8>) -> tensor<1xi8> {
  %unpack = linalg.unpack %arg0 inner_dims_pos = [] inner_tiles = [] into %arg0 : tensor<2xi8> -> tensor<2xi8>
  %extracted_slice = tensor.extract_slice %unpack[0] [1] [1] : tensor<2xi8> to tensor<1xi8>
  return %extracted_slice : tensor<1xi8>
}
