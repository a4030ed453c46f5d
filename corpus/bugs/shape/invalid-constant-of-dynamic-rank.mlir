// kind: invalid
// rule: shape.concat::fold
// signature: shape.const_shape-materializer-f90c
// also: shape.any-fold-8c20 shape.split_at-fold-64b9 shape.concat-fold-e16e shape.split_at-fold-b45a shape.to_extent_tensor-fold-4a7a shape.broadcast-fold-3d1b
// former: shape.concat-fold-e16e
// fault: A folded shape becomes a const_shape of the old result type, which may not be dynamic or encoded.
// cause: ShapeDialect::materializeConstant
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @f() -> tensor<?xindex> {
  %a = shape.const_shape [2] : tensor<1xindex>
  %r = shape.concat %a, %a : tensor<1xindex>, tensor<1xindex> -> tensor<?xindex>
  return %r : tensor<?xindex>
}
