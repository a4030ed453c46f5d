// kind: invalid
// rule: shape.concat::fold
// signature: shape.concat-fold-e16e
// also: shape.any-fold-8c20 shape.broadcast-fold-3d1b shape.split_at-fold-b45a shape.to_extent_tensor-fold-4a7a shape.split_at-fold-64b9
// fault: A folded shape becomes a const_shape of the old result type, which may not be dynamic or encoded.
// cause: ShapeDialect::materializeConstant
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// report: no report found
// source: campaign
func.func @f() -> tensor<?xindex> {
  %a = shape.const_shape [2] : tensor<1xindex>
  %r = shape.concat %a, %a : tensor<1xindex>, tensor<1xindex> -> tensor<?xindex>
  return %r : tensor<?xindex>
}
