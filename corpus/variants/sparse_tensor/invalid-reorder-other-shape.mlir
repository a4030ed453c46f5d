#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton) }>
func.func @f(%arg0: tensor<2x1xi8, #sparse>) -> tensor<1x1xi8, #sparse> {
  %0 = sparse_tensor.reorder_coo  heap_sort %arg0 : tensor<2x1xi8, #sparse> to tensor<1x1xi8, #sparse>
  return %0 : tensor<1x1xi8, #sparse>
}
