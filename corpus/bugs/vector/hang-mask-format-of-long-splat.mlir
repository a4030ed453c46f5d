// kind: hang
// rule: GatherFolder
// signature: vector.gather-GatherFolder-2770
// fault: A constant mask is read lane by lane even if it is a splat, which takes hours for a long vector.
// cause: getMaskFormat
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize does not end
// input: degenerate
// report: no report found
// source: campaign
func.func @f(%t: tensor<?xi1>, %i: index, %at: vector<1099511627776xindex>, %v: vector<1099511627776xi1>) -> vector<1099511627776xi1> {
  %off = arith.constant dense<false> : vector<1099511627776xi1>
  %r = vector.gather %t[%i] [%at], %off, %v : tensor<?xi1>, vector<1099511627776xindex>, vector<1099511627776xi1>, vector<1099511627776xi1> into vector<1099511627776xi1>
  return %r : vector<1099511627776xi1>
}
