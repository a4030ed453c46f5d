// kind: miscompile
// rule: shape.dim::fold
// signature: shape.dim-fold-929a
// former: shape.dim-fold-6980
// fault: The size of a scalable dimension is folded to its least length.
// cause: shape::DimOp::fold
// releases: 16 19 21 22
// confirmed: documentation: vector<[4]xi8> has 4 * vscale lanes, and mlir-opt -canonicalize prints 4
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%v: vector<[4]xi8>) -> index {
  %zero = arith.constant 0 : index
  %r = shape.dim %v, %zero : vector<[4]xi8>, index -> index
  return %r : index
}
