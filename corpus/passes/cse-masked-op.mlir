// kind: miscompile
// pipeline: cse
// rule: cse
// signature: vector.reduction-cse-7434
// op: vector.reduction
// former: vector.mask-cse-3e73
// fault: The op inside a vector.mask is replaced by an equal op outside it, which has no mask.
// cause: CSEDriver::simplifyOperation
// releases: 16 19 21 22
// confirmed: documentation (VectorOps.td): masked-off lanes take no part in the reduction, and mlir-opt -cse yields the unmasked one
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%arg0: vector<1xi8>, %arg1: i8, %arg2: vector<1xi1>) -> (i8, i8) {
  %0 = vector.reduction <xor>, %arg0, %arg1 : vector<1xi8> into i8
  %1 = vector.mask %arg2 { vector.reduction <xor>, %arg0, %arg1 : vector<1xi8> into i8 } : vector<1xi1> -> i8
  return %0, %1 : i8, i8
}
