// kind: miscompile
// rule: ShapeOfOpToConstShapeOp
// signature: shape.shape_of-ShapeOfOpToConstShapeOp-1dd0
// former: shape.shape_of-ShapeOfOpToConstShapeOp-e592
// fault: A scalable vector is taken to have a static shape, that of its least length.
// cause: ShapeOfOpToConstShapeOp
// releases: 16 19 21 22
// confirmed: documentation: vector<[4]xi8> has 4 * vscale lanes, and mlir-opt -canonicalize prints [4]
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%v: vector<[4]xi8>) -> tensor<1xindex> {
  %r = shape.shape_of %v : vector<[4]xi8> -> tensor<1xindex>
  return %r : tensor<1xindex>
}
