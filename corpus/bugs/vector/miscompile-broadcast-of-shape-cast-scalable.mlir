// kind: miscompile
// rule: vector.broadcast::fold
// signature: vector.broadcast-fold-d097
// former: vector.broadcast-fold-ac03
// fault: A shape_cast is taken to add only leading unit dimensions although it moves a scalable [1], so the broadcast repeats along the wrong dimension.
// cause: the part of BroadcastOp::fold that sees through a shape_cast
// releases: 16? 22
// confirmed: documentation: a dimension of [1] has vscale lanes; mlir-opt -canonicalize broadcasts the source of the cast
// input: ordinary
// report: no report found
// source: campaign
func.func @rows(%v: vector<[1]xi8>) -> vector<[1]x[1]xi8> {
  %column = vector.shape_cast %v : vector<[1]xi8> to vector<[1]x1xi8>
  %r = vector.broadcast %column : vector<[1]x1xi8> to vector<[1]x[1]xi8>
  return %r : vector<[1]x[1]xi8>
}
