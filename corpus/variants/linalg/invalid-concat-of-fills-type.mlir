func.func @f(%arg0: i8, %arg1: tensor<1xi8, "packed">) -> tensor<2xi8, "packed"> {
  %0 = linalg.fill ins(%arg0 : i8) outs(%arg1 : tensor<1xi8, "packed">) -> tensor<1xi8, "packed">
  %concat = tensor.concat dim(0) %0, %0 : (tensor<1xi8, "packed">, tensor<1xi8, "packed">) -> tensor<2xi8, "packed">
  return %concat : tensor<2xi8, "packed">
}
// -----
func.func @f(%arg0: i8, %arg1: tensor<?x?xi8>) -> tensor<?x6xi8> {
  %0 = linalg.fill ins(%arg0 : i8) outs(%arg1 : tensor<?x?xi8>) -> tensor<?x?xi8>
  %concat = tensor.concat dim(0) %0 : (tensor<?x?xi8>) -> tensor<?x6xi8>
  return %concat : tensor<?x6xi8>
}
// -----
func.func @f(%arg0: index, %arg1: tensor<?x?xindex>, %arg2: tensor<1x?xindex>) -> tensor<?x?xindex> {
  %0 = linalg.fill ins(%arg0 : index) outs(%arg1 : tensor<?x?xindex>) -> tensor<?x?xindex>
  %1 = linalg.fill ins(%arg0 : index) outs(%arg2 : tensor<1x?xindex>) -> tensor<1x?xindex>
  %concat = tensor.concat dim(1) %0, %1 : (tensor<?x?xindex>, tensor<1x?xindex>) -> tensor<?x?xindex>
  return %concat : tensor<?x?xindex>
}
