// kind: crash
// rule: vector.mask::fold
// signature: vector.mask-fold-186c
// fault: An all-true mask around a region with no maskable op makes the folder use a null op.
// cause: MaskOp::fold
// releases: 16? 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: ordinary
// report: https://github.com/llvm/llvm-project/pull/183781
// source: campaign
func.func @masked_nothing(%a: vector<3xi16>, %b: vector<3xi16>) -> vector<3xi16> {
  %m = vector.constant_mask [3] : vector<3xi1>
  %r = vector.mask %m, %b { vector.yield %a : vector<3xi16> } : vector<3xi1> -> vector<3xi16>
  return %r : vector<3xi16>
}
