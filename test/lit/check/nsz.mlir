// REQUIRES: mlir-22.1.8
// A rewrite that changes only the sign of a zero is disputed if that zero came
// through an op with nsz, and definite otherwise.

// RUN: foldfuzz check --json %s \
// RUN:   | jq -e '.findings[0] | .certainty == "disputed" and (.message | test("nsz"))'
// RUN: %exits 1 foldfuzz check --json %root/corpus/bugs/arith/miscompile-truncf-extf-negative-zero.mlir \
// RUN:   | jq -e '.findings[0].certainty == "definite"'

func.func @f(%x: f64) -> f64 {
  %0 = arith.negf %x fastmath<nsz> : f64
  %1 = arith.negf %0 : f64
  %2 = arith.mulf %0, %1 : f64
  return %2 : f64
}
