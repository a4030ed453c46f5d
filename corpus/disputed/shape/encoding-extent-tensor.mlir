// kind: encoding
// rule: ShapeOfOpToConstShapeOp
// signature: shape.shape_of-ShapeOfOpToConstShapeOp-84ef
// also: shape.broadcast-BroadcastConcretizeResultTypePattern-cacb shape.broadcast-BroadcastForwardSingleOperandPattern-9d8f shape.shape_of-ShapeOfFromReshape-dcae
// fault: An extent tensor is rebuilt without its encoding, and cast back.
// cause: ShapeOfOpToConstShapeOp, and other patterns of shape
// releases: 19 21 22
// confirmed: mlir-opt -canonicalize prints a const_shape without the encoding
// report: no report found
// source: campaign
// disputed: The shape dialect gives the encoding of an extent tensor no meaning.
func.func @f(%t: tensor<6xi8>) -> tensor<?xindex, "packed"> {
  %r = shape.shape_of %t : tensor<6xi8> -> tensor<?xindex, "packed">
  return %r : tensor<?xindex, "packed">
}
