func.func @f(%arg0: tensor<1xi8>, %arg1: tensor<index>) -> tensor<?xindex> {
  %reshape = tensor.reshape %arg1(%arg0) : (tensor<index>, tensor<1xi8>) -> tensor<?xindex>
  %0 = shape.shape_of %reshape : tensor<?xindex> -> tensor<?xindex>
  return %0 : tensor<?xindex>
}
