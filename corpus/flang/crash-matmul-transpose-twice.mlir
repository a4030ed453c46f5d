// kind: crash
// rule: pattern#0
// signature: hlfir.matmul-pattern_0-4293
// fault: A transpose that is both factors of a product is merged into the left one and erased, while the right one still uses it.
// cause: hlfir::MatmulOp::canonicalize
// confirmed: fir-opt -canonicalize crashes
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%a: !fir.ref<!fir.array<4x4xf32>>) -> !hlfir.expr<4x4xf32> {
  %t = hlfir.transpose %a : (!fir.ref<!fir.array<4x4xf32>>) -> !hlfir.expr<4x4xf32>
  %r = hlfir.matmul %t %t : (!hlfir.expr<4x4xf32>, !hlfir.expr<4x4xf32>) -> !hlfir.expr<4x4xf32>
  return %r : !hlfir.expr<4x4xf32>
}
