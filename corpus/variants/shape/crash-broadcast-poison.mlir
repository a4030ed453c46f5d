func.func @f() -> tensor<3xindex> {
  %cst = arith.constant dense_resource<r44375x24_1_1_9_2_6> : tensor<3xindex>
  %0 = shape.any %cst : tensor<3xindex> -> tensor<3xindex>
  return %0 : tensor<3xindex>
}
{-#
  dialect_resources: {
    builtin: {
      r44375x24_1_1_9_2_6: "0x1000000093FD0E2AD68CE926510B07949D49F9DF9A08E59198713096"
    }
  }
#-}
// -----
func.func @f() -> !shape.witness {
  %0 = ub.poison : !shape.witness
  %1 = shape.assuming_all %0
  return %1 : !shape.witness
}
// -----
func.func @f(%arg0: tensor<?xindex>) -> !shape.shape {
  %0 = ub.poison : tensor<1xindex>
  %1 = shape.broadcast %0, %arg0 : tensor<1xindex>, tensor<?xindex> -> !shape.shape
  return %1 : !shape.shape
}
// -----
func.func @f(%arg0: tensor<1xindex>) -> tensor<1xindex> {
  %0 = ub.poison : tensor<1xindex>
  %1 = shape.broadcast %0, %arg0 : tensor<1xindex>, tensor<1xindex> -> tensor<1xindex>
  return %1 : tensor<1xindex>
}
// -----
func.func @f() -> tensor<1xindex> {
  %cst = arith.constant dense<0> : tensor<1xindex>
  %0 = ub.poison : tensor<1xindex>
  %1 = shape.concat %cst, %0 : tensor<1xindex>, tensor<1xindex> -> tensor<1xindex>
  return %1 : tensor<1xindex>
}
// -----
func.func @f(%arg0: !shape.shape) {
  %0 = ub.poison : tensor<1xindex>
  %1 = shape.cstr_broadcastable %arg0, %0 : !shape.shape, tensor<1xindex>
  return
}
// -----
func.func @f(%arg0: tensor<1xindex>) {
  %0 = ub.poison : tensor<1xindex>
  %1 = shape.cstr_broadcastable %arg0, %0 : tensor<1xindex>, tensor<1xindex>
  return
}
// -----
func.func @f(%arg0: tensor<?xindex>) {
  %0 = ub.poison : tensor<?xindex>
  %1 = shape.cstr_broadcastable %arg0, %0 : tensor<?xindex>, tensor<?xindex>
  return
}
// -----
func.func @f() -> !shape.shape {
  %0 = ub.poison : index
  %1 = shape.from_extents %0 : index
  return %1 : !shape.shape
}
// -----
func.func @f() -> index {
  %0 = ub.poison : tensor<1xindex>
  %1 = shape.num_elements %0 : tensor<1xindex> -> index
  return %1 : index
}
// -----
func.func @f() -> !shape.size {
  %0 = ub.poison : tensor<1xindex>
  %1 = shape.num_elements %0 : tensor<1xindex> -> !shape.size
  return %1 : !shape.size
}
// -----
func.func @f() -> !shape.shape {
  %0 = ub.poison : index
  %1 = shape.const_shape [0] : !shape.shape
  %head, %tail = "shape.split_at"(%1, %0) : (!shape.shape, index) -> (!shape.shape, !shape.shape)
  return %head : !shape.shape
}
// -----
func.func @f() -> tensor<index> {
  %0 = ub.poison : !shape.shape
  %1 = shape.to_extent_tensor %0 : !shape.shape -> tensor<index>
  return %1 : tensor<index>
}
