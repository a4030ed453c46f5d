func.func @f(%arg0: tensor<?xindex>, %arg1: index) -> tensor<?xindex> {
  %c-1 = arith.constant -1 : index
  %0 = linalg.fill ins(%arg1 : index) outs(%arg0 : tensor<?xindex>) -> tensor<?xindex>
  %padded = tensor.pad %arg0 low[0] high[1] {
  ^bb0(%arg2: index):
    tensor.yield %arg1 : index
  } : tensor<?xindex> to tensor<?xindex>
  %inserted_slice = tensor.insert_slice %padded into %0[%c-1] [%arg1] [1] : tensor<?xindex> into tensor<?xindex>
  return %inserted_slice : tensor<?xindex>
}
