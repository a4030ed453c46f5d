// kind: invalid
// rule: ShapeOfFromReshape
// signature: shape.shape_of-ShapeOfFromReshape-9edc
// fault: The shape operand of a reshape is cast to the result type of shape_of without a check that one cast can do so.
// cause: ShapeOfFromReshape
// releases: 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%t: tensor<*xf32>, %s: tensor<2xi32>) -> tensor<?xindex> {
  %u = tensor.reshape %t(%s) : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
  %r = shape.shape_of %u : tensor<*xf32> -> tensor<?xindex>
  return %r : tensor<?xindex>
}
