// kind: miscompile
// pipeline: arith-expand
// rule: arith-expand
// signature: arith.floordivsi-arith_expand-fd97
// pattern: FloorDivSIOpConverter
// op: arith.floordivsi
// fault: The constant -1 is widened with zeros beyond 64 bits; 1 divided by -2 in i128 is -1 and becomes 2^64 - 1.
// cause: createConst, called by FloorDivSIOpConverter
// releases: 16 19 21 22
// confirmed: mlir-runner gives 2^64 - 1 for the expansion; mlir-opt folds the op itself to -1
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%a: i128, %b: i128) -> i128 {
  %r = arith.floordivsi %a, %b : i128
  return %r : i128
}
